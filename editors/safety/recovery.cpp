#include "safety/recovery.h"

#include "safety/recovery_copy.h"
#include "save/export_writer.h"

#include <QDir>
#include <QUuid>

namespace fauna {
namespace {

/// Only the death of its holder frees it.
std::unique_ptr<QLockFile> lockFor(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace

Recovery::Recovery(Document& document, QString folder, QObject* parent)
    : QObject(parent), m_document(document), m_folder(std::move(folder)) {
    // A coarse timer could come a second and a half late.
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(std::chrono::seconds(30) - std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &Recovery::keep);
    connect(&document, &Document::saved, this, &Recovery::drop);
    connect(&document, &Document::replaced, this, &Recovery::drop);
}

void Recovery::hold(const QString& file) {
    QDir().mkpath(m_folder);
    m_file = file;
    m_lock = lockFor(file);
    m_lock->tryLock();
}

void Recovery::keep() {
    if (!m_document.isModified())
        return drop();
    if (m_kept == m_document.pack())
        return;
    if (m_file.isEmpty())
        hold(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".yaml"));
    if (const Diagnostics problems = writeOutputs({{m_file.toStdString(), recoveryCopyOf(m_document)}});
        !problems.empty())
        Q_EMIT failed(problems);
    else
        m_kept = m_document.pack();
}

void Recovery::drop() {
    if (!m_file.isEmpty())
        QFile::remove(std::exchange(m_file, {}));
    m_lock.reset();
    m_kept.reset();
}

QList<Recovery::Orphan> Recovery::orphans() const {
    QList<Orphan> all;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.yaml"}, QDir::Files, QDir::Time))
        if (const std::optional<RecoveryLabel> label = labelOfRecoveryCopy(file.filePath());
            label && lockFor(file.filePath())->tryLock())
            all << Orphan{file.filePath(), label->name, label->packPath, file.lastModified()};
    return all;
}

Diagnostics Recovery::restore(const Orphan& orphan) {
    Diagnostics problems = restoreRecoveryCopy(orphan.file, m_document);
    if (problems.empty())
        hold(orphan.file);
    return problems;
}

} // namespace fauna
