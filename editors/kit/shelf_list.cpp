#include "kit/shelf_list.h"

#include "bundled/bundled_files.h"
#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "widgets/pixel_view.h"

#include <QMimeData>

namespace fauna {

ShelfList::ShelfList() : m_shelf(shelf()) {
    setViewMode(QListView::IconMode);
    setResizeMode(QListView::Adjust);
    setMovement(QListView::Static);
    setDragDropMode(QAbstractItemView::DragOnly);
    setIconSize({32, 32});
    setGridSize({76, 40 + 2 * fontMetrics().height()});
    setWordWrap(true);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Shelf"));
    const CatalogPtr catalog = *compile(m_shelf);
    for (const auto& [id, kit] : m_shelf.kits) {
        auto* item = new QListWidgetItem(thumbnailOf(*catalog, {Section::Kits, id}), toQt(kit->name), this);
        item->setData(Qt::UserRole, toQt(id));
        item->setToolTip(tr("Drag it on to the body, or double-click to add it to the selection"));
    }
    connect(this, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { Q_EMIT picked(item->data(Qt::UserRole).toString()); });
}

const Kit* ShelfList::shelved(const QString& id) const {
    const auto found = m_shelf.kits.find(id.toStdString());
    return found != m_shelf.kits.end() ? &*found->second : nullptr;
}

QMimeData* ShelfList::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* data = new QMimeData;
    data->setData(shelfMimeType, items.front()->data(Qt::UserRole).toByteArray());
    return data;
}

} // namespace fauna
