#pragma once

#include "pack/pack.h"

#include <QListWidget>

namespace fauna {

/// A drag from the shelf carries the id of a shelf's kit.
inline constexpr const char* shelfMimeType = "application/x-faunakit-shelf";

/// Ready-made parts, to drag on to the canvas or to activate.
class ShelfList : public QListWidget {
    Q_OBJECT
public:
    ShelfList();

    /// Null if the shelf has no such kit.
    [[nodiscard]] const Kit* shelved(const QString& id) const;

Q_SIGNALS:
    void picked(const QString& id);

private:
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

    Pack m_shelf;
};

} // namespace fauna
