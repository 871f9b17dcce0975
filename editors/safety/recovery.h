#pragma once

#include "document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace fauna {

/// Keeps a copy of unsaved work, which outlives a crash.
class Recovery : public QObject {
    Q_OBJECT
public:
    /// A copy that no running studio holds.
    struct Orphan {
        QString file, name, packPath; ///< The path is empty for a pack that was never saved.
        QDateTime written;
    };

    /// Copies are kept in `folder`, every 30 seconds.
    Recovery(Document& document, QString folder, QObject* parent = nullptr);

    /// Writes the copy now, if there are unsaved edits.
    void keep();
    /// Removes the copy: the work has been saved, or the designer has let it go.
    void drop();

    /// Newest first.
    [[nodiscard]] QList<Orphan> orphans() const;
    /// Opens its pack, and redoes its edits as one step. The copy stays until they are saved.
    [[nodiscard]] Diagnostics restore(const Orphan& orphan);

Q_SIGNALS:
    void failed(const fauna::Diagnostics& problems);

private:
    void hold(const QString& file);

    Document& m_document;
    QString m_folder, m_file;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<Pack> m_kept;
    QTimer m_timer;
};

} // namespace fauna
