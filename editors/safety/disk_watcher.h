#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace fauna {

/// Has a document reload once its files have stopped changing, and no dialog is open.
class DiskWatcher : public QObject {
    Q_OBJECT
public:
    explicit DiskWatcher(Document& document, QObject* parent = nullptr);

Q_SIGNALS:
    /// With the errors that stopped the reload, if any did.
    void checked(const fauna::Diagnostics& problems);

private:
    /// Programs that save by replacing a file end its watch, so this follows every reload.
    void watch();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
};

} // namespace fauna
