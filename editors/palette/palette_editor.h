#pragma once

#include "widgets/entity_view.h"

class QLabel;
class QMenu;
class QPushButton;
class QScrollArea;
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
    void askForInk();
    void addRamp();
    void listBiomes(QMenu& menu);

    QTabBar* m_lower;
    InkBoard* m_board;
    QScrollArea* m_scroll = nullptr;
    QPushButton* m_addInk = nullptr;
    QLabel* m_hint;
    PixelView* m_lineUp;
};

} // namespace fauna
