#include "safety/disk_watcher.h"

#include "document/qt_strings.h"

#include <QApplication>
#include <QDir>
#include <QSet>
#include <QThread>

namespace fauna {

DiskWatcher::DiskWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_calm.setSingleShot(true);
    m_calm.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_calm, qOverload<>(&QTimer::start));
    connect(&document, &Document::replaced, this, &DiskWatcher::watch);
    connect(&document, &Document::saved, this, &DiskWatcher::watch);
    connect(&m_calm, &QTimer::timeout, this, [this] {
        // Whatever opened a dialog or a menu expects to find the pack as it left it.
        if (QApplication::activeModalWidget() != nullptr || QThread::currentThread()->loopLevel() > 1)
            return m_calm.start();
        watch();
        Q_EMIT checked(m_document.stored() != nullptr ? m_document.reload() : Diagnostics());
    });
}

void DiskWatcher::watch() {
    QSet<QString> wanted;
    if (const StoredPack* stored = m_document.stored()) {
        const QDir root(toQt(stored->path().string()));
        wanted = {root.path(), stored->source().isExport ? QFileInfo(root.path()).absolutePath()
                                                         : root.filePath("pack.yaml")};
        for (const Section section : sections)
            if (const QDir folder(root.filePath(toQt(folderOf(section)))); folder.exists()) {
                wanted << folder.path();
                for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
                    wanted << file.filePath();
            }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace fauna
