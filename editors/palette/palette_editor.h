#pragma once

#include "widgets/entity_view.h"

class QMenu;
class QToolButton;

namespace fauna {

class PixelView;

/// A palette's eight inks, over the pack's animals drawn in them.
class PaletteEditor : public EntityView {
    Q_OBJECT
public:
    PaletteEditor(Workspace workspace, EntityRef palette);

private:
    void refresh() override;
    void pickInk(std::size_t ink);
    void listBiomes(QMenu& menu);

    std::vector<QToolButton*> m_swatches; ///< By Ink.
    PixelView* m_lineUp;
};

} // namespace fauna
