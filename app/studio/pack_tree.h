#pragma once

#include "widgets/entity_view.h"

#include <QTimer>

#include <set>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace fauna {

/// Every entity of the pack, with thumbnails and a search box.
class PackTree : public LiveView {
    Q_OBJECT
public:
    explicit PackTree(Workspace workspace);

    void focusSearch();

private:
    void refresh() override;
    void rebuild();
    void applySearch();
    void drawThumbnails();

    QLineEdit* m_search;
    QTreeWidget* m_tree;
    std::vector<EntityRef> m_listed;
    std::map<EntityRef, QTreeWidgetItem*> m_items;
    CatalogPtr m_drawn;
    std::set<EntityRef> m_current; ///< Those whose thumbnails show `m_drawn`.
    QTimer m_thumbnailDelay;
};

} // namespace fauna
