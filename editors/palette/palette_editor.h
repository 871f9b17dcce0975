#pragma once

#include "widgets/entity_view.h"

class QLabel;
class QMenu;
class QTabBar;

namespace fauna {

class InkBoard;
class PixelView;

/// A palette's inks, ramps and remaps, over the pack's animals drawn in them.
class PaletteEditor : public EntityView {
    Q_OBJECT
public:
    PaletteEditor(Workspace workspace, EntityRef palette);

private:
    void refresh() override;
    void addRamp();
    void listBiomes(QMenu& menu);

    QTabBar* m_lower;
    InkBoard* m_board;
    QLabel* m_hint;
    PixelView* m_lineUp;
};

} // namespace fauna
