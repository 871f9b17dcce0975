#pragma once

#include "widgets/entity_view.h"

#include <QTimer>

class QLineEdit;

namespace fauna {

class OutlineView;

/// Every entity of the pack, with thumbnails and a search box.
class PackTree : public LiveView {
    Q_OBJECT
public:
    explicit PackTree(Workspace workspace);

    void focusSearch();

private:
    void refresh() override;
    void dropStaleThumbnails();

    QLineEdit* m_search;
    OutlineView* m_tree;
    CatalogPtr m_drawn; ///< The one that the thumbnails show.
    QTimer m_thumbnailDelay;
};

} // namespace fauna
