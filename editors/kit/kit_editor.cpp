#include "kit/kit_editor.h"

#include "document/qt_strings.h"
#include "kit/gene_bar.h"
#include "kit/health_panel.h"
#include "kit/kit_canvas.h"
#include "kit/kit_outline.h"
#include "kit/kit_toolbar.h"
#include "kit/pixel_panel.h"
#include "kit/shelf_list.h"
#include "widgets/pixel_view.h"
#include "widgets/specimen_views.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QTabWidget>

namespace fauna {

KitEditor::KitEditor(Workspace workspace, const EntityRef& kit)
    : EntityView(workspace, kit), m_context(workspace, kit), m_canvas(new KitCanvas(m_context)),
      m_toolBar(new KitToolBar(m_context, *m_canvas, *this)), m_genes(new GeneBar(m_context)),
      m_outline(new KitOutline(m_context)), m_pixels(new PixelPanel(m_context)),
      m_health(new HealthPanel(m_context)), m_meter(new QProgressBar), m_facings(new PixelView) {
    connect(m_genes, &GeneBar::recordingChanged, this, &KitEditor::catchUp);
    m_meter->setToolTip(tr("The most shapes that one specimen can have, against the kit's budget"));
    m_facings->setFixedHeight(116);
    m_facings->setAccessibleName(tr("All eight facings"));
    m_canvas->addActions(actions());
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_outline->addActions(actions());
    m_outline->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 2, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_toolBar, 0, 0);
    layout->addWidget(m_canvas, 1, 0);
    layout->addWidget(m_genes, 2, 0);
    layout->addWidget(makePanels(), 0, 1, 2, 1);
    layout->addWidget(m_meter, 2, 1);
    layout->addWidget(m_facings, 3, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
}

/// The panels outlive the context by a moment, and must not call back to it.
KitEditor::~KitEditor() {
    for (QWidget* child : findChildren<QWidget*>())
        child->blockSignals(true);
}

QTabWidget* KitEditor::makePanels() {
    auto* shelf = new ShelfList;
    const auto attach = [this, shelf](const QString& id, const AttachPoint& attachPoint) {
        if (const Kit* shelved = shelf->shelved(id))
            m_context.build(tr("Add: %1").arg(toQt(shelved->name)),
                            [&](Kit& kit) { return attachParts(kit, *shelved, attachPoint); });
    };
    connect(m_canvas, &KitCanvas::dropped, this, attach);
    connect(shelf, &ShelfList::picked, this,
            [this, attach](const QString& id) { attach(id, m_context.selectedSite()); });

    auto* panels = new QTabWidget;
    panels->setObjectName("panels");
    panels->setFixedWidth(fontMetrics().horizontalAdvance(tr("Parts Shelf Pixels Health (9)")) + 92);
    panels->addTab(m_outline, tr("Parts"));
    panels->addTab(shelf, tr("Shelf"));
    panels->addTab(m_pixels, tr("Pixels"));
    const int health = panels->addTab(m_health, tr("Health"));
    if (!m_context.kit()->mask.side.empty())
        panels->setCurrentWidget(m_pixels);
    connect(panels, &QTabWidget::currentChanged, m_pixels, &PixelPanel::refresh);
    connect(m_health, &HealthPanel::checked, panels, [panels, health](int findings) {
        panels->setTabText(health, findings > 0 ? tr("Health (%1)").arg(findings) : tr("Health"));
    });
    return panels;
}

void KitEditor::refresh() {
    m_genes->refresh();
    m_canvas->refresh();
    m_toolBar->refresh();
    m_outline->refresh();
    m_pixels->refresh();
    m_health->refresh();
    showComplexity();
    m_player.setSpecimen(showcaseFor(catalog(), entity()), m_context.shownSpecimen());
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
    m_player.advance(ticks);
    m_facings->setPicture(m_player ? facingSheet(m_player, m_facings->size()) : QImage());
}

} // namespace fauna
