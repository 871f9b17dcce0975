#pragma once

#include "land/terrain_swatch.h"
#include "widgets/entity_view.h"

class QButtonGroup;
class QComboBox;
class QLabel;

namespace fauna {

class MarksCanvas;
class PixelView;

/// A terrain's live swatch, and its ground marks to paint. The inspector has its other fields.
class TerrainEditor : public EntityView {
    Q_OBJECT
public:
    TerrainEditor(Workspace workspace, EntityRef terrain);

private:
    [[nodiscard]] QLayout* makeInks();
    void refresh() override;
    void animate(int ticks) override;
    void listPalettes();
    void paintMark(int mark, Pixel at, Gesture gesture);

    PixelView* m_view;
    MarksCanvas* m_marks;
    QComboBox* m_palettes;
    QButtonGroup* m_inks; ///< Each button's id is its letter.
    QLabel* m_summary;
    std::optional<TerrainSwatch> m_swatch;
    InkColours m_colours;
    std::int64_t m_tick = 0;
};

} // namespace fauna
