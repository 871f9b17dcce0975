#include "widgets/wrapping_delegate.h"

#include <QHeaderView>
#include <QTreeView>

namespace fauna {

WrappingDelegate::WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree) {
    tree.setWordWrap(true);
    connect(tree.header(), &QHeaderView::sectionResized, this, [this] { Q_EMIT sizeHintChanged({}); });
}

QSize WrappingDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem bounded = option;
    bounded.rect = {0, 0, m_tree.columnWidth(index.column()), 1};
    constexpr int gapBetweenRows = 6;
    return QStyledItemDelegate::sizeHint(bounded, index) + QSize(0, gapBetweenRows);
}

} // namespace fauna
