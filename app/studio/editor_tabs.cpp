#include "studio/editor_tabs.h"

#include "biome/biome_editor.h"
#include "document/qt_strings.h"
#include "gait/gait_editor.h"
#include "kit/kit_editor.h"
#include "lab/lab.h"
#include "land/map_editor.h"
#include "land/terrain_editor.h"
#include "palette/palette_editor.h"
#include "species/species_editor.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace fauna {
namespace {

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
    case Section::Terrains:
        return new TerrainEditor(workspace, entity);
    case Section::Maps:
        return new MapEditor(workspace, entity);
    default:
        return new BiomeEditor(workspace, entity);
    }
}

/// A species and its kit often share a name, as do a biome and its palette.
QString titleOf(const Pack& pack, const EntityRef& entity) {
    const bool isPlain = entity.section == Section::Species || entity.section == Section::Biomes;
    return toQt(entityName(pack, entity)) + (isPlain ? QString() : " " + toQt(nounOf(entity.section)));
}

} // namespace

EditorTabs::EditorTabs(Workspace workspace) : m_workspace(workspace) {
    setDocumentMode(true);
    setMovable(true);
    setUsesScrollButtons(true);
    fitHeightToCurrentPage(*findChild<QStackedWidget*>());
    connect(&workspace.selection, &Selection::selected, this, &EditorTabs::followSelection);
    connect(&workspace.document, &Document::changed, this, &EditorTabs::followRename);
    connect(&workspace.document, &Document::changed, this, &EditorTabs::followPack);
    connect(this, &QTabWidget::currentChanged, this, &EditorTabs::selectCurrent);
}

void EditorTabs::closePage(int index) {
    EntityView* closed = page(index);
    removeTab(index);
    if (closed != nullptr)
        closed->deleteLater();
}

void EditorTabs::addPage(QWidget* opened, const QString& title) {
    QToolButton* close = iconButton("remove", tr("Close"));
    close->setFixedSize(18, 18);
    connect(close, &QToolButton::clicked, this, [this, opened] { closePage(indexOf(opened)); });
    tabBar()->setTabButton(addTab(opened, title), QTabBar::RightSide, close);
}

Lab& EditorTabs::openLab() {
    if (m_lab == nullptr) {
        m_lab = new Lab(m_workspace);
        connect(m_lab, &Lab::turned, this, &EditorTabs::turned);
    }
    if (indexOf(m_lab) < 0)
        addPage(m_lab, tr("Lab"));
    setCurrentWidget(m_lab);
    return *m_lab;
}

/// The lab leaves the selection as it was, if that is still there.
void EditorTabs::selectCurrent() {
    const EntityRef selected = m_workspace.selection.entity();
    EntityRef entity;
    if (page(currentIndex()) != nullptr)
        entity = page(currentIndex())->entity();
    else if (count() > 0 && contains(m_workspace.document.pack(), selected))
        entity = selected;
    if (entity != selected)
        m_workspace.selection.select(entity);
    Q_EMIT turned();
}

void EditorTabs::followSelection() {
    const EntityRef entity = m_workspace.selection.entity();
    if (entity.isSettings() || !contains(m_workspace.document.pack(), entity))
        return;
    {
        const QSignalBlocker quiet(this);
        int index = 0;
        while (index < count() && (page(index) == nullptr || page(index)->entity() != entity))
            ++index;
        if (index == count())
            addPage(makePage(m_workspace, entity), {});
        setCurrentIndex(index);
    }
    followPack();
    Q_EMIT turned();
}

/// Undoing or redoing a rename takes the selection along.
void EditorTabs::followRename(const Pack& before, const Pack& after) {
    const EntityRef selected = m_workspace.selection.entity();
    if (contains(after, selected) || !contains(before, selected))
        return;
    Names added = idsOf(after, selected.section);
    const std::size_t count = added.size();
    std::erase_if(added, [&](const std::string& id) { return contains(before, {selected.section, id}); });
    if (added.size() == 1 && count == idsOf(before, selected.section).size())
        m_workspace.selection.select({selected.section, added.front()});
}

void EditorTabs::followPack() {
    const Pack& pack = m_workspace.document.pack();
    {
        const QSignalBlocker quiet(this);
        for (int index = count() - 1; index >= 0; --index) {
            if (page(index) == nullptr)
                continue;
            const EntityRef& entity = page(index)->entity();
            if (!contains(pack, entity)) {
                closePage(index);
                continue;
            }
            // Setting it repaints the bar, which would slow a drag.
            if (const QString title = asCaption(titleOf(pack, entity)); title != tabText(index))
                setTabText(index, title);
            setTabToolTip(index, asTip(toQt(fileOfEntity(entity))));
        }
    }
    if (!contains(pack, m_workspace.selection.entity()))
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
