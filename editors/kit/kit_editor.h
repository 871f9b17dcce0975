#pragma once

#include "document/specimen_player.h"
#include "kit/kit_editor_context.h"
#include "timeline/clip_session.h"
#include "widgets/entity_view.h"

class QProgressBar;
class QTabWidget;

namespace fauna {

class ClipGallery;
class GeneBar;
class HealthPanel;
class KitCanvas;
class KitOutline;
class KitToolBar;
class PixelPanel;
class PixelView;
class PoseCanvas;
class TimelinePanel;

/// A body plan under construction: the canvas, its panels, and all eight facings in motion. It is in one of
/// two modes: Shape edits the body, and Animate edits its clips.
class KitEditor : public EntityView {
    Q_OBJECT
public:
    KitEditor(Workspace workspace, const EntityRef& kit);
    ~KitEditor() override;

private:
    void fillPanels();
    void showMode();
    void switchMode();
    [[nodiscard]] bool isClipSelected() const;
    void refreshTimeline();
    void refresh() override;
    void animate(int ticks) override;
    void showComplexity();

    KitEditorContext m_context;
    ClipSession m_session;
    KitCanvas* m_canvas;
    KitToolBar* m_toolBar;
    GeneBar* m_genes;
    KitOutline* m_outline;
    PixelPanel* m_pixels;
    HealthPanel* m_health;
    QProgressBar* m_meter;
    PixelView* m_facings;
    QTabWidget* m_panels;
    PoseCanvas* m_poseCanvas;
    TimelinePanel* m_timeline;
    ClipGallery* m_gallery;
    QList<QAction*> m_shapeCommands;
    SpecimenPlayer m_player;
    /// The options that were last on show, which stay on while keys are selected.
    IdMap<std::string> m_wornChoices;
};

} // namespace fauna
