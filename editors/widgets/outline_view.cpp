#include "widgets/outline_view.h"

#include "document/qt_strings.h"
#include "load/pack_source.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace fauna {

OutlineView::OutlineView() : m_model(new OutlineModel(this)) {
    setModel(m_model);
    setHeaderHidden(true);
    setIndentation(11);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    connect(this, &QTreeView::clicked, this, &OutlineView::announce);
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(this, signal, this, [this](const QModelIndex& index) {
            m_isOpen[m_model->entryAt(index).item] = isExpanded(index);
        });
    // The view has been reset by the time that this is called, since `setModel` connected it first.
    connect(m_model, &OutlineModel::modelReset, this, [this] {
        for (const OutlineEntry& entry : m_model->entries())
            if (m_isOpen.contains(entry.item) ? m_isOpen[entry.item] : entry.startsOpen)
                expand(m_model->find(entry.item));
    });
}

void OutlineView::setEntries(std::vector<OutlineEntry> entries) {
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_model->setEntries(std::move(entries));
    if (!m_filter.isEmpty())
        applyFilter();
}

void OutlineView::setFilter(const QString& text) {
    m_filter = text.trimmed();
    applyFilter();
}

void OutlineView::applyFilter() {
    const std::vector<OutlineEntry>& entries = m_model->entries();
    std::vector<bool> matches, isShown(entries.size());
    for (const OutlineEntry& entry : entries) {
        const bool hasText = entry.text.contains(m_filter, Qt::CaseInsensitive) ||
                             toQt(entry.item.entity.id).contains(m_filter, Qt::CaseInsensitive);
        matches.push_back(m_filter.isEmpty() || (hasText && !entry.isHeading) ||
                          (entry.parent >= 0 && matches[entry.parent]));
    }
    for (int i = countOf(entries) - 1; i >= 0; --i) {
        const QModelIndex index = m_model->find(entries[i].item);
        isShown[i] = isShown[i] || matches[i] || (m_keepsSelectedRows && selectionModel()->isSelected(index));
        if (isShown[i] && entries[i].parent >= 0)
            isShown[entries[i].parent] = true;
        setRowHidden(index.row(), index.parent(), !isShown[i]);
    }
}

PackItems OutlineView::selectedItems() const {
    PackItems items;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        if (!isIndexHidden(index))
            items.push_back(m_model->entryAt(index).item);
    return items;
}

void OutlineView::showSelection(const PackItems& items) {
    const QScopedValueRollback quiet(m_isQuiet, true);
    QItemSelection rows;
    PackItems shown;
    for (PackItem item : items) {
        while (!m_model->find(item).isValid() && !item.path.empty())
            item.path.pop_back();
        if (const QModelIndex index = m_model->find(item); index.isValid()) {
            rows.append(QItemSelectionRange(index));
            shown.push_back(item);
        }
    }
    if (shown == selectedItems())
        return;
    setCurrentIndex(shown.empty() ? QModelIndex() : m_model->find(shown.back()));
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void OutlineView::announce() {
    if (const PackItems items = selectedItems(); !items.empty() && !m_isQuiet)
        Q_EMIT picked(items);
}

/// A press may start a drag, so the left button picks nothing until it is let go.
void OutlineView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (QApplication::mouseButtons() != Qt::LeftButton || state() == DragSelectingState)
        announce();
}

std::vector<OutlineEntry> outlineOf(const Pack& pack, bool withSettings) {
    constexpr int lineHeight = 26, portraitHeight = 34;
    std::vector<OutlineEntry> entries;
    const auto add = [&](const EntityRef& entity, int parent) {
        const bool hasPortrait = entity.section == Section::Species || entity.section == Section::Kits;
        entries.push_back({{entity},
                           parent,
                           toQt(entityName(pack, entity)),
                           asTip(toQt(fileOfEntity(entity))),
                           hasPortrait ? portraitHeight : lineHeight});
    };
    if (withSettings)
        add({}, -1);
    for (const Section section : {Section::Biomes, Section::Maps, Section::Species, Section::Kits,
                                  Section::Gaits, Section::Terrains, Section::Palettes}) {
        const int heading = countOf(entries);
        entries.push_back({.item = {{section, ""}},
                           .text = toQt(asWords(folderOf(section))),
                           .height = lineHeight,
                           .isHeading = true,
                           .startsOpen = true});
        Names ids = idsOf(pack, section);
        std::ranges::stable_sort(ids, {}, [&](const std::string& id) {
            return lowered(entityName(pack, {section, id}));
        });
        for (const std::string& id : ids)
            add({section, id}, heading);
    }
    return entries;
}

} // namespace fauna
