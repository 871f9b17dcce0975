#include "kit/kit_editor.h"

#include "document/qt_strings.h"
#include "kit/gene_bar.h"
#include "kit/health_panel.h"
#include "kit/kit_canvas.h"
#include "kit/kit_outline.h"
#include "kit/kit_toolbar.h"
#include "kit/pixel_panel.h"
#include "kit/shelf_list.h"
#include "timeline/clip_gallery.h"
#include "timeline/pose_canvas.h"
#include "timeline/timeline_commands.h"
#include "timeline/timeline_panel.h"
#include "widgets/pixel_view.h"
#include "widgets/specimen_views.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QTabWidget>

namespace fauna {
namespace {

// Positions among the panels.
constexpr int shelfTab = 1, galleryTab = 4;

} // namespace

KitEditor::KitEditor(Workspace workspace, const EntityRef& kit)
    : EntityView(workspace, kit), m_context(workspace, kit), m_session(workspace, kit),
      m_canvas(new KitCanvas(m_context)), m_toolBar(new KitToolBar(m_context, *m_canvas, *this)),
      m_genes(new GeneBar(m_context)), m_outline(new KitOutline(m_context)),
      m_pixels(new PixelPanel(m_context, m_session)), m_health(new HealthPanel(m_context)),
      m_meter(new QProgressBar), m_facings(new PixelView), m_panels(new QTabWidget),
      m_poseCanvas(new PoseCanvas(m_session)), m_timeline(new TimelinePanel(m_session)),
      m_gallery(new ClipGallery(m_session)), m_shapeCommands(actions()) {
    connect(m_toolBar, &KitToolBar::modeChanged, this, &KitEditor::switchMode);
    connect(m_toolBar, &KitToolBar::sideChanged, m_canvas, &KitCanvas::setSide);
    connect(m_toolBar, &KitToolBar::sideChanged, m_poseCanvas, &PoseCanvas::setSide);
    connect(&m_session, &ClipSession::changed, this, &KitEditor::refreshTimeline);
    connect(m_genes, &GeneBar::recordingChanged, this, &KitEditor::catchUp);
    m_meter->setToolTip(tr("The most shapes that one specimen can have, against the kit's budget"));
    m_facings->setFixedHeight(116);
    m_facings->setAccessibleName(tr("All eight facings"));
    m_canvas->addActions(m_toolBar->selectionCommands());
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_outline->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_poseCanvas->addActions(m_timeline->commands().forKeys());
    m_poseCanvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    fillPanels();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 2, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_toolBar, 0, 0, 1, 2);
    layout->addWidget(m_canvas, 1, 0);
    layout->addWidget(m_poseCanvas, 1, 0);
    layout->addWidget(m_genes, 2, 0);
    layout->addWidget(m_panels, 1, 1);
    layout->addWidget(m_meter, 2, 1);
    layout->addWidget(m_facings, 3, 0, 1, 2);
    layout->addWidget(m_timeline, 3, 0, 1, 2);
    layout->setRowStretch(1, 5);
    layout->setColumnStretch(0, 1);
    showMode();
}

/// The panels outlive the context by a moment, and must not call back to it.
KitEditor::~KitEditor() {
    for (QWidget* child : findChildren<QWidget*>())
        child->blockSignals(true);
}

void KitEditor::fillPanels() {
    auto* shelf = new ShelfList;
    const auto attach = [this, shelf](const QString& id, const AttachPoint& attachPoint) {
        if (const Kit* shelved = shelf->shelved(id))
            m_context.build(tr("Add: %1").arg(toQt(shelved->name)),
                            [&](Kit& kit) { return attachParts(kit, *shelved, attachPoint); });
    };
    connect(m_canvas, &KitCanvas::dropped, this, attach);
    connect(shelf, &ShelfList::picked, this,
            [this, attach](const QString& id) { attach(id, m_context.selectedSite()); });

    m_panels->setObjectName("panels");
    m_panels->setFixedWidth(fontMetrics().horizontalAdvance(tr("Parts Shelf Pixels Health (9)")) + 92);
    m_panels->addTab(m_outline, tr("Parts"));
    m_panels->addTab(shelf, tr("Shelf"));
    m_panels->addTab(m_pixels, tr("Pixels"));
    const int health = m_panels->addTab(m_health, tr("Health"));
    m_panels->addTab(m_gallery, tr("Play"));
    if (!m_context.kit()->mask.side.empty())
        m_panels->setCurrentWidget(m_pixels);
    connect(m_panels, &QTabWidget::currentChanged, m_pixels, &PixelPanel::refresh);
    connect(m_health, &HealthPanel::checked, this, [this, health](int findings) {
        m_panels->setTabText(health, findings > 0 ? tr("Health (%1)").arg(findings) : tr("Health"));
    });
}

void KitEditor::showMode() {
    const bool isAnimating = m_toolBar->isAnimating();
    // What goes is hidden first, so that the page never asks for room for both.
    const QList<QWidget*> forShape{m_canvas, m_genes, m_meter, m_facings}, forClips{m_poseCanvas, m_timeline};
    for (QWidget* widget : isAnimating ? forShape : forClips)
        widget->hide();
    for (QWidget* widget : isAnimating ? forClips : forShape)
        widget->show();
    static_cast<QGridLayout*>(layout())->setRowStretch(3, isAnimating ? 3 : 0);

    if (m_panels->currentWidget() == m_gallery)
        m_panels->setCurrentWidget(m_outline);
    m_panels->setTabVisible(shelfTab, !isAnimating);
    m_panels->setTabVisible(galleryTab, isAnimating);
    if (isAnimating)
        m_panels->setCurrentWidget(m_gallery);
    m_pixels->setPaintsClip(isAnimating);

    for (QWidget* holder : std::initializer_list<QWidget*>{this, m_outline})
        for (QAction* action : holder->actions())
            holder->removeAction(action);
    addActions(isAnimating ? m_timeline->commands().all() : m_shapeCommands);
    if (!isAnimating)
        m_outline->addActions(m_toolBar->selectionCommands());
}

void KitEditor::switchMode() {
    const bool isAnimating = m_toolBar->isAnimating();
    if (isAnimating)
        m_session.refresh(m_context.shownSpecimen());
    else
        m_session.seek(m_session.frame());
    showMode();
    if (isAnimating && !isClipSelected())
        m_session.inspect();
    else if (!isAnimating && isClipSelected())
        m_context.select({});
    else
        catchUp();
}

bool KitEditor::isClipSelected() const {
    const Path path = m_context.selectedPath();
    return path.size() > 1 && path[0] == "clips";
}

void KitEditor::refresh() {
    // Selecting a clip, as a line of Problems may, opens it in the timeline.
    if (isClipSelected() && !m_toolBar->isAnimating())
        return m_toolBar->setAnimating(true);
    m_health->refresh();
    Specimen specimen = m_context.shownSpecimen();
    if (isClipSelected())
        specimen.choices = m_wornChoices;
    m_wornChoices = specimen.choices;
    if (m_toolBar->isAnimating()) {
        m_session.refresh(specimen);
        m_outline->refresh(isClipSelected() ? std::vector<Path>{m_session.posedPath()}
                                            : m_context.selectedPaths());
        selection().setRecording(entity(), {});
        refreshTimeline();
        m_session.keepInspecting();
        return;
    }
    m_genes->refresh();
    selection().setRecording(entity(), m_context.recording);
    m_canvas->refresh();
    m_toolBar->refresh();
    m_outline->refresh(m_context.selectedPaths());
    m_pixels->refresh();
    showComplexity();
    m_player.setSpecimen(showcaseFor(catalog(), entity()), m_context.shownSpecimen());
}

void KitEditor::refreshTimeline() {
    if (!m_toolBar->isAnimating())
        return;
    m_poseCanvas->refresh();
    m_timeline->refresh();
    m_gallery->refresh();
    m_pixels->refresh();
}

void KitEditor::showComplexity() {
    const int shapes = complexityOf(*m_context.kit()), budget = m_context.kit()->shapeBudget;
    m_meter->setRange(0, std::max(budget, 1));
    m_meter->setValue(std::min(shapes, budget));
    m_meter->setFormat((shapes > budget ? tr("Over budget: %1 of %2 shapes") : tr("%1 of %2 shapes"))
                           .arg(shapes)
                           .arg(budget));
}

void KitEditor::animate(int ticks) {
    if (m_toolBar->isAnimating()) {
        m_session.advance(ticks);
        m_gallery->advance(ticks);
        return;
    }
    m_player.advance(ticks);
    m_facings->setPicture(m_player ? facingSheet(m_player, m_facings->size()) : QImage());
}

} // namespace fauna
