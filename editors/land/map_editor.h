#pragma once

#include "analysis/map_review.h"
#include "land/level_artwork.h"
#include "modelling/map_edits.h"
#include "widgets/entity_view.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QSpinBox;
class QTabBar;

namespace fauna {

class PaintList;

/// Paints a map's five layers while its animals live on it. Each stroke is one undo step.
class MapEditor : public EntityView {
    Q_OBJECT
public:
    MapEditor(Workspace workspace, EntityRef map);

private:
    enum class Tool { Brush, Fill, Rectangle, Picker };

    [[nodiscard]] QLayout* makeTools();
    [[nodiscard]] QLayout* makeFooter();
    void listCommands(QMenu& menu);
    void refresh() override;
    void animate(int ticks) override;
    void listSpecies();
    void showArtwork();
    void review();
    [[nodiscard]] TileTint tint() const;
    void describe(TileCoord tile);

    /// Null unless the map is as the pack has it, and so can be painted.
    [[nodiscard]] const MapPlan* plan() const;
    [[nodiscard]] PaintLayer layer() const;
    void press(TileCoord tile, Gesture gesture, Qt::KeyboardModifiers modifiers);
    void drag(TileCoord from, TileCoord to, Gesture gesture);
    /// Makes the map `base` with those tiles painted.
    void paint(Map base, std::span<const TileCoord> tiles, Gesture gesture);
    void askForSize();

    std::optional<std::pair<MapProjection, int>> m_tileShape; ///< With the size, as last shown.
    LivingMap m_living;
    LevelArtwork m_levelArt;
    MapCanvas* m_canvas;
    PaintList* m_paints;
    QTabBar* m_layers;
    QButtonGroup* m_tools;
    QSpinBox* m_brushWidth;
    QCheckBox* m_showsArt;
    QComboBox* m_species;
    QLabel *m_status, *m_findings;
    QTimer m_reviewDelay;
    MapReview m_review; ///< It trails the map by a moment.

    struct Stroke {
        Tool tool = Tool::Picker;
        TileCoord start;
        Shared<Map> before;
    } m_stroke;
};

} // namespace fauna
