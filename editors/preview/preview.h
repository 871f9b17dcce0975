#pragma once

#include "document/specimen_player.h"
#include "preview/world_preview.h"
#include "widgets/entity_view.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QSlider;
class QTabBar;
class QToolButton;

namespace fauna {

class PixelView;
class WorldTools;

/// The live picture: the selected animal on moving ground, or a biome as a phone would show it, or its map.
class Preview : public LiveView {
    Q_OBJECT
public:
    enum class Mode { Animal, World, Map };

    explicit Preview(Workspace workspace);

    void setMode(Mode mode);
    /// At first it is no taller than the picture that fits its width, so that a dock below can use the rest.
    void setHugsPicture(bool hugs);
    /// Null if there is no biome to show.
    [[nodiscard]] Scene* scene() { return m_world.scene(); }

private:
    [[nodiscard]] QLayout* makeControls();
    void connectControls();
    void fitPicture();
    [[nodiscard]] Mode mode() const;

    void refresh() override;
    void animate(int ticks) override;
    void listBiomes();

    /// Dragging carries an animal or the player, pans the world, or turns the lone animal. A click picks one.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void followMouse(const QMouseEvent& event);
    void place(const std::string& species, std::optional<Pixel> at);
    [[nodiscard]] Pixel pixelAt(QPointF position) const;
    void drag(QPointF pixels);
    void pick(QPointF position);

    PixelView* m_view;
    QLabel *m_stale, *m_caption;
    QTabBar* m_modes;
    QComboBox *m_biomes, *m_speed, *m_season;
    QToolButton* m_play;
    QSlider* m_hour;
    QLabel* m_clock;
    QBoxLayout* m_controls = nullptr;

    std::string m_biome;
    IdMap<std::string> m_listed; ///< The biomes and maps that can be chosen.
    EntityRef m_followed;        ///< The selection that last chose the biome.
    WorldPreview m_world;
    WorldTools* m_tools;
    bool m_hugsPicture = true;
    SpecimenPlayer m_player;
    double m_turn = 0; ///< The animal's facing, in eighths of a circle.
    QPointF m_pointer, m_pressedAt;
};

} // namespace fauna
