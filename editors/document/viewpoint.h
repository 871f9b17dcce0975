#pragma once

#include "analysis/vision.h"
#include "base/random.h"
#include "formats/series_file.h"
#include "pack/entity.h"

#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QTimer>

namespace fauna {

/// A scene that a page lends to the preview, in place of the world.
struct Exhibit {
    std::function<QImage()> draw;
    std::function<void(Vec2 pixels)> pan;
};

/// What the designer is looking at. None of it is saved in the pack, or undone.
class Viewpoint : public QObject {
    Q_OBJECT
public:
    Viewpoint();

    [[nodiscard]] const EntityRef& entity() const { return m_entity; }
    /// The selection inside the entity; empty for the whole of it.
    [[nodiscard]] const Path& path() const { return m_path; }
    /// The species that was last selected; it may have gone.
    [[nodiscard]] const std::string& lastSpecies() const { return m_lastSpecies; }
    [[nodiscard]] Seed seed() const { return m_recipe.seed; }
    /// The seed, with any traits that a gallery or a health check has fixed. They lapse with the entity.
    [[nodiscard]] const Specimen& recipe() const { return m_recipe; }
    [[nodiscard]] Moment moment() const { return m_moment; }
    [[nodiscard]] Vision vision() const { return m_vision; }
    /// The day of the population chart that the preview shows. It lapses with the biome.
    [[nodiscard]] int day() const { return m_day; }
    /// Real counts laid over the population chart.
    [[nodiscard]] const std::optional<SeriesFile>& series() const { return m_series; }
    [[nodiscard]] const std::optional<Exhibit>& exhibit() const { return m_exhibit; }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }

    void select(EntityRef entity, Path path = {});
    void setSeed(Seed seed) { setRecipe({seed}); }
    void setRecipe(Specimen recipe);
    void setMoment(Moment moment);
    void setVision(Vision vision);
    void setDay(int day);
    void setSeries(std::optional<SeriesFile> series);
    void setExhibit(std::optional<Exhibit> exhibit);
    void setPlaying(bool playing);
    /// 1 is real time.
    void setSpeed(double speed) { m_speed = speed; }

    /// Moves every animation on by ticks of 1/60 s.
    void advance(int ticks) { Q_EMIT ticked(ticks); }

Q_SIGNALS:
    void selected();
    void seedChanged();
    void momentChanged();
    void visionChanged();
    void playingChanged();
    void exhibitChanged();
    void ticked(int ticks);
    /// A page would like a group of this species put in the preview.
    void placingWanted(const std::string& species);

private:
    void followClock();

    EntityRef m_entity;
    Path m_path;
    std::string m_lastSpecies, m_lastBiome;
    Specimen m_recipe{1};
    Moment m_moment;
    int m_day = 0;
    std::optional<SeriesFile> m_series;
    std::optional<Exhibit> m_exhibit;
    Vision m_vision = Vision::Normal;
    double m_speed = 1;
    double m_ticksOwed = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace fauna
