#include "widgets/outline_model.h"

#include "widgets/species_mime.h"

#include <QFont>
#include <QMimeData>

namespace fauna {

void OutlineModel::setEntries(std::vector<OutlineEntry> entries) {
    const auto isInSamePlace = [](const OutlineEntry& a, const OutlineEntry& b) {
        return a.item == b.item && a.parent == b.parent;
    };
    if (std::ranges::equal(entries, m_entries, isInSamePlace)) {
        m_entries.swap(entries);
        for (int i = 0; i < countOf(entries); ++i)
            if (entries[i] != m_entries[i])
                Q_EMIT dataChanged(indexAt(i), indexAt(i));
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    m_children.assign(m_entries.size() + 1, {});
    m_rows.clear();
    m_positions.clear();
    for (int i = 0; i < countOf(m_entries); ++i) {
        std::vector<int>& siblings = m_children[m_entries[i].parent + 1];
        m_rows.push_back(countOf(siblings));
        siblings.push_back(i);
        m_positions[m_entries[i].item] = i;
    }
    endResetModel();
}

void OutlineModel::forgetIcons(const std::function<bool(const PackItem&)>& isStale) {
    std::vector<QModelIndex> changed;
    std::erase_if(m_icons, [&](const auto& icon) {
        if (!isStale(icon.first))
            return false;
        changed.push_back(find(icon.first));
        return true;
    });
    for (const QModelIndex& row : changed)
        if (row.isValid())
            Q_EMIT dataChanged(row, row, {Qt::DecorationRole});
}

QModelIndex OutlineModel::indexAt(int position) const {
    return position >= 0 ? createIndex(m_rows[position], 0, position) : QModelIndex();
}

const std::vector<int>& OutlineModel::childrenOf(const QModelIndex& parent) const {
    return m_children[parent.isValid() ? parent.internalId() + 1 : 0];
}

QModelIndex OutlineModel::find(const PackItem& item) const {
    const auto found = m_positions.find(item);
    return indexAt(found != m_positions.end() ? found->second : -1);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return indexAt(hasIndex(row, column, parent) ? childrenOf(parent)[row] : -1);
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return indexAt(child.isValid() ? entryAt(child).parent : -1);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return countOf(childrenOf(parent));
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const OutlineEntry& entry = entryAt(index);
    if (role == Qt::DisplayRole)
        return entry.text;
    if (role == Qt::ToolTipRole && !entry.tip.isEmpty())
        return entry.tip;
    if (role == Qt::SizeHintRole && entry.height > 0)
        return QSize(0, entry.height);
    if (role == Qt::FontRole && entry.isHeading) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DecorationRole || !iconOf || entry.isHeading)
        return {};
    if (!m_icons.contains(entry.item))
        m_icons[entry.item] = iconOf(entry.item);
    return m_icons[entry.item];
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || entryAt(index).isHeading)
        return Qt::ItemIsEnabled;
    const bool isSpecies = entryAt(index).item.entity.section == Section::Species;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isSpecies ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& indexes) const {
    Names ids;
    for (const QModelIndex& index : indexes)
        ids.push_back(entryAt(index).item.entity.id);
    auto* dragged = new QMimeData;
    dragged->setData(speciesMimeType, QByteArray::fromStdString(joined(ids, "\n")));
    return dragged;
}

} // namespace fauna
