#pragma once

#include "catalog/catalog.h"
#include "edits/pack_item.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace fauna {

class OutlineView;
class PixelView;

/// Browses the starter or another pack, down to the parts of its kits, and picks things to borrow.
class BorrowDialog : public QDialog {
    Q_OBJECT
public:
    /// `kitName` is that of the open kit, to which pieces of kits would go; empty if none is open.
    BorrowDialog(QString kitName, QWidget* window);

    /// Says why if the pack cannot be shown.
    void openPack(const QString& path);

    [[nodiscard]] const Pack& lender() const { return m_catalog->pack; }
    [[nodiscard]] PackItems chosen() const;

private:
    void showPack(const Pack& pack);
    void showChoice();

    QString m_kitName;
    CatalogPtr m_catalog;
    QLabel *m_title, *m_summary;
    OutlineView* m_tree;
    PixelView* m_picture;
    QPushButton* m_borrow = nullptr;
};

} // namespace fauna
