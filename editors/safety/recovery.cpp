#include "safety/recovery.h"

#include "bundled/bundled.h"
#include "document/strings.h"
#include "save/export.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <set>

namespace fauna {
namespace {

constexpr int recoveryFormat = 1;
constexpr std::string_view headerOpening = "# Faunakit recovery: ";

/// Only the death of its holder frees it.
std::unique_ptr<QLockFile> lockFor(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

QJsonObject headerOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly)
               ? QJsonDocument::fromJson(file.readLine().mid(headerOpening.size())).object()
               : QJsonObject();
}

std::set<EntityRef> differences(const Pack& a, const Pack& b) {
    std::set<EntityRef> entities;
    for (const Pack* pack : {&a, &b})
        for (const EntityRef& entity : entitiesOf(*pack))
            if (!sameEntity(a, b, entity))
                entities.insert(entity);
    return entities;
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
    QJsonArray edited;
    for (const EntityRef& entity : differences(m_document.savedPack(), m_document.pack()))
        edited << toQt(entity.text());
    const StoredPack* stored = m_document.stored();
    const QJsonObject header{
        {"format", recoveryFormat},
        {"name", toQt(entityName(m_document.pack(), {}))},
        {"path", stored != nullptr ? QFileInfo(toQt(stored->path().string())).absoluteFilePath() : QString()},
        {"edited", edited}};
    const std::string text = std::string(headerOpening) +
                             QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + "\n" +
                             exportText(m_document.pack());
    if (const Diagnostics problems = changeFiles({{m_file.toStdString(), text}}); !problems.empty())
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
        if (const QJsonObject header = headerOf(file.filePath());
            header["format"] == recoveryFormat && lockFor(file.filePath())->tryLock())
            all << Orphan{file.filePath(), header["name"].toString(), header["path"].toString(),
                          file.lastModified()};
    return all;
}

Diagnostics Recovery::restore(const Orphan& orphan) {
    const Result<StoredPack> copy = StoredPack::open(orphan.file.toStdString());
    if (!copy || !copy->source().files.at({})->tree)
        return copy ? copy->withFullNames(locate(copy->source(), {})) : copy.problems;
    const Pack recovered = packOf(copy->source());
    // Only the edited entities are taken, so that what has changed on disk meanwhile stays. With no pack on
    // disk, the starter lends its comments.
    Result<StoredPack> stored =
        orphan.packPath.isEmpty() ? Result<StoredPack>() : StoredPack::open(orphan.packPath.toStdString());
    const bool takesAll = !stored;
    stored ? m_document.open(std::move(*stored)) : m_document.start(starterPack());
    const QJsonArray edited = headerOf(orphan.file)["edited"].toArray();
    m_document.edit(tr("Restore unsaved work"), [&](Pack& pack) {
        for (const EntityRef& entity : differences(pack, recovered))
            if (takesAll || edited.contains(toQt(entity.text())))
                contains(recovered, entity) ? setEntity(pack, entity, entityTree(recovered, entity))
                                            : eraseEntity(pack, entity);
    });
    hold(orphan.file);
    return {};
}

} // namespace fauna
