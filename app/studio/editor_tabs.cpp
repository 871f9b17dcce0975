#include "studio/editor_tabs.h"

#include "biome/biome_editor.h"
#include "document/strings.h"
#include "gait/gait_editor.h"
#include "kit/kit_editor.h"
#include "palette/palette_editor.h"
#include "species/species_editor.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QTabBar>
#include <QToolButton>

namespace fauna {
namespace {

/// Opening one more closes the oldest.
constexpr int mostPages = 4;

EntityView* makePage(Workspace workspace, const EntityRef& entity) {
    switch (entity.section) {
    case Section::Palettes:
        return new PaletteEditor(workspace, entity);
    case Section::Kits:
        return new KitEditor(workspace, entity);
    case Section::Gaits:
        return new GaitEditor(workspace, entity);
    case Section::Species:
        return new SpeciesEditor(workspace, entity);
    default:
        return new BiomeEditor(workspace, entity);
    }
}

} // namespace

EditorTabs::EditorTabs(Workspace workspace) : m_workspace(workspace) {
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    connect(&workspace.viewpoint, &Viewpoint::selected, this, &EditorTabs::followSelection);
    connect(&workspace.document, &Document::changed, this, &EditorTabs::followPack);
    connect(this, &QTabWidget::currentChanged, this, &EditorTabs::selectCurrent);
}

void EditorTabs::closePage(int index) {
    if (EntityView* closed = page(index)) {
        removeTab(index);
        closed->deleteLater();
    }
}

void EditorTabs::selectCurrent() {
    const EntityRef entity = count() > 0 ? page(currentIndex())->entity() : EntityRef{};
    if (entity != m_workspace.viewpoint.entity())
        m_workspace.viewpoint.select(entity);
}

void EditorTabs::followSelection() {
    const EntityRef entity = m_workspace.viewpoint.entity();
    if (entity.isSettings() || !contains(m_workspace.document.pack(), entity))
        return;
    const QSignalBlocker quiet(this);
    int index = 0;
    while (index < count() && page(index)->entity() != entity)
        ++index;
    if (index == count()) {
        EntityView* opened = makePage(m_workspace, entity);
        QToolButton* close = iconButton("remove", tr("Close"));
        close->setFixedSize(18, 18);
        connect(close, &QToolButton::clicked, this, [this, opened] { closePage(indexOf(opened)); });
        tabBar()->setTabButton(addTab(opened, {}), QTabBar::RightSide, close);
    }
    setCurrentIndex(index);
    if (count() > mostPages)
        closePage(0);
    followPack();
}

void EditorTabs::followPack() {
    const Pack& pack = m_workspace.document.pack();
    {
        const QSignalBlocker quiet(this);
        for (int index = count() - 1; index >= 0; --index) {
            const EntityRef& entity = page(index)->entity();
            if (!contains(pack, entity)) {
                closePage(index);
                continue;
            }
            setTabText(index, asCaption(toQt(entityName(pack, entity))));
            setTabToolTip(index, asTip(toQt(fileOfEntity(entity))));
        }
    }
    if (!contains(pack, m_workspace.viewpoint.entity()))
        selectCurrent();
}

void EditorTabs::paintEvent(QPaintEvent* event) {
    QTabWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Pick something in the pack, or add it from the Pack menu."));
}

} // namespace fauna
