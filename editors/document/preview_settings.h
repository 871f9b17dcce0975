#pragma once

#include "analysis/colour_vision.h"
#include "base/random.h"
#include "document/selection.h"
#include "formats/series_file.h"

#include <QImage>

namespace fauna {

/// A picture that a page shows in the preview, in place of the world.
struct PreviewOverride {
    std::function<QImage()> draw;
    std::function<void(Vec2 pixels)> pan;
};

/// How the pack is being shown: the seed, the time and the kind of vision. None of it is saved in the pack,
/// or undone.
class PreviewSettings : public QObject {
    Q_OBJECT
public:
    /// It must be made before any view, so that it hears of a new selection first.
    explicit PreviewSettings(const Selection& selection);

    [[nodiscard]] Seed seed() const { return m_recipe.seed; }
    /// The seed of worlds. It is the last that was given to `setSeed`, so picking a specimen leaves the land.
    [[nodiscard]] Seed worldSeed() const { return m_worldSeed; }
    /// The seed, with any traits that a gallery or a health check has fixed. Selecting another entity frees
    /// them.
    [[nodiscard]] const Specimen& recipe() const { return m_recipe; }
    [[nodiscard]] Moment moment() const { return m_moment; }
    [[nodiscard]] Vision vision() const { return m_vision; }
    /// The day of the population chart that the preview shows. Selecting another biome returns it to 0.
    [[nodiscard]] int day() const { return m_day; }
    /// Real counts to lay over the population chart.
    [[nodiscard]] const std::optional<SeriesFile>& series() const { return m_series; }
    [[nodiscard]] const std::optional<PreviewOverride>& pictureOverride() const { return m_pictureOverride; }
    /// The biome or map that the preview shows. It names none of the pack's while several biomes are shown.
    [[nodiscard]] const EntityRef& land() const { return m_land; }

    void setLand(EntityRef land) { m_land = std::move(land); }
    void setSeed(Seed seed);
    void setRecipe(Specimen recipe);
    void setMoment(Moment moment);
    void setVision(Vision vision);
    void setDay(int day);
    void setSeries(std::optional<SeriesFile> series);
    void setPictureOverride(std::optional<PreviewOverride> picture);

Q_SIGNALS:
    void seedChanged();
    /// The moment, the day or the series has changed.
    void momentChanged();
    void visionChanged();
    void pictureOverrideChanged();
    /// A page would like a group of this species put in the preview.
    void placingWanted(const std::string& species);

private:
    void followSelection(const EntityRef& entity);

    EntityRef m_lastEntity, m_land;
    std::string m_lastBiome;
    Specimen m_recipe{1};
    Seed m_worldSeed = 1;
    Moment m_moment;
    Vision m_vision = Vision::Normal;
    int m_day = 0;
    std::optional<SeriesFile> m_series;
    std::optional<PreviewOverride> m_pictureOverride;
};

} // namespace fauna
