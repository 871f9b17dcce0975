#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace fauna {

/// Makes a tree's rows as tall as their text, wrapped to its column. A tree alone would cut it short.
class WrappingDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    explicit WrappingDelegate(QTreeView& tree);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QTreeView& m_tree;
};

} // namespace fauna
