#pragma once

#include "document/specimen_player.h"
#include "kit/kit_editor_context.h"
#include "widgets/entity_view.h"

class QProgressBar;
class QTabWidget;

namespace fauna {

class GeneBar;
class HealthPanel;
class KitCanvas;
class KitOutline;
class KitToolBar;
class PixelPanel;
class PixelView;

/// A body plan under construction: the canvas, its panels, and all eight facings in motion.
class KitEditor : public EntityView {
    Q_OBJECT
public:
    KitEditor(Workspace workspace, const EntityRef& kit);
    ~KitEditor() override;

private:
    [[nodiscard]] QTabWidget* makePanels();
    void refresh() override;
    void animate(int ticks) override;
    void showComplexity();

    KitEditorContext m_context;
    KitCanvas* m_canvas;
    KitToolBar* m_toolBar;
    GeneBar* m_genes;
    KitOutline* m_outline;
    PixelPanel* m_pixels;
    HealthPanel* m_health;
    QProgressBar* m_meter;
    PixelView* m_facings;
    SpecimenPlayer m_player;
};

} // namespace fauna
