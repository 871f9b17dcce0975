#pragma once

#include "edits/pack_item.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace fauna {

/// One row of an outline.
struct OutlineEntry {
    PackItem item;   ///< No two entries may have the same.
    int parent = -1; ///< The position of an earlier entry; -1 at the top.
    QString text = {};
    QString tip = {};
    int height = 0;         ///< In logical pixels; 0 for that of a line.
    bool isHeading = false; ///< It is bold, and cannot be selected.
    bool startsOpen = false;
    bool operator==(const OutlineEntry&) const = default;
};

/// A tree of things in a pack, for Qt's views. Its species can be dragged.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// It is asked only for the rows that are shown, and once for each, so a large pack opens quickly.
    std::function<QIcon(const PackItem&)> iconOf;

    /// It resets the model only if rows have come, gone or moved.
    void setEntries(std::vector<OutlineEntry> entries);
    void forgetIcons(const std::function<bool(const PackItem&)>& isStale);

    [[nodiscard]] const std::vector<OutlineEntry>& entries() const { return m_entries; }
    [[nodiscard]] const OutlineEntry& entryAt(const QModelIndex& index) const {
        return m_entries[index.internalId()];
    }
    /// Invalid if it has no such row.
    [[nodiscard]] QModelIndex find(const PackItem& item) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    [[nodiscard]] QModelIndex indexAt(int position) const;
    [[nodiscard]] const std::vector<int>& childrenOf(const QModelIndex& parent) const;

    std::vector<OutlineEntry> m_entries;
    std::vector<std::vector<int>> m_children{1}; ///< Those at the top, and then each entry's.
    std::vector<int> m_rows;                     ///< Each entry's row under its parent.
    std::map<PackItem, int> m_positions;
    mutable std::map<PackItem, QIcon> m_icons;
};

} // namespace fauna
