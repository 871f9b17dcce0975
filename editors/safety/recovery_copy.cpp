#include "safety/recovery_copy.h"

#include "bundled/bundled_files.h"
#include "document/qt_strings.h"
#include "save/pack_export.h"
#include "save/patch_source.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace fauna {
namespace {

constexpr int recoveryFormat = 1;
constexpr std::string_view headerOpening = "# Faunakit recovery: ";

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

/// As base64, since a file need not be UTF-8.
QJsonObject asJson(const SourceFile& file) {
    return {{"name", toQt(file.name)}, {"bytes", QString(QByteArray::fromStdString(*file.bytes).toBase64())}};
}

std::optional<NamedBytes> asFile(const QJsonValue& json) {
    if (!json.isObject())
        return std::nullopt;
    return NamedBytes{json["name"].toString().toStdString(),
                      QByteArray::fromBase64(json["bytes"].toString().toLatin1()).toStdString()};
}

/// The entity whose file holds this one.
EntityRef fileHolding(const EntityRef& entity, const PackSource& source) {
    return source.isExport ? EntityRef{} : entity;
}

Pack onlyThese(const Pack& pack, const std::set<EntityRef>& entities) {
    Pack part;
    for (const EntityRef& entity : entities)
        if (contains(pack, entity))
            setEntity(part, entity, entityTree(pack, entity));
    return part;
}

class Restorer {
public:
    Restorer(const QString& file, Pack recovered)
        : m_header(headerOf(file)), m_written(QFileInfo(file).lastModified()),
          m_recovered(std::move(recovered)) {
        for (const auto& text : m_header["edited"].toArray())
            m_edited.insert(entityAt(split(text.toString().toStdString(), '/')));
    }

    Diagnostics restoreInto(Document& document) const {
        const std::string path = m_header["path"].toString().toStdString();
        Result<StoredPack> stored = path.empty() ? Result<StoredPack>() : StoredPack::open(path);
        const bool takesAll = (!stored || stored->source().isExport) && !m_header["partial"].toBool();
        if (stored) {
            rebase(*stored);
            document.open(std::move(*stored));
        } else {
            // With no pack on disk, the starter lends its comments.
            document.start(starterPack());
        }
        document.edit(QObject::tr("Restore unsaved work"), [&](Pack& pack) {
            const Pack before = pack;
            for (const EntityRef& entity : takesAll ? differences(before, m_recovered) : m_edited) {
                if (contains(m_recovered, entity))
                    setEntity(pack, entity, entityTree(m_recovered, entity), originOf(entity, before));
                else if (contains(pack, entity))
                    eraseEntity(pack, entity);
            }
        });
        return document.stored() != nullptr ? document.reload() : Diagnostics();
    }

private:
    void rebase(StoredPack& stored) const {
        for (const EntityRef& edited : m_edited) {
            const EntityRef entity = fileHolding(edited, stored.source());
            const SourceFilePtr onDisk = fileIn(stored.source(), entity);
            // With no record of the base, a file newer than the copy is given an empty one, so that it
            // clashes.
            if (m_header.contains("base"))
                stored.rebase(entity, asFile(m_header["base"][toQt(entity.text())]));
            else if (onDisk &&
                     QFileInfo(toQt(stored.pathOf(onDisk->name).string())).lastModified() > m_written)
                stored.rebase(entity, NamedBytes{onDisk->name, ""});
            if (stored.source().isExport)
                break;
        }
    }

    /// The text that the entity's comments come from; null if it is its own file's.
    [[nodiscard]] Provenance originOf(const EntityRef& entity, const Pack& before) const {
        if (const std::optional<NamedBytes> origin = asFile(m_header["origins"][toQt(entity.text())]))
            return std::make_shared<const std::string>(origin->bytes);
        if (m_header.contains("origins") || contains(before, entity))
            return nullptr;
        // With no record of it, one id gone and one new in a section are taken for a rename.
        std::vector<EntityRef> gone, added;
        for (const EntityRef& other : m_edited)
            if (other.section == entity.section && contains(before, other) != contains(m_recovered, other))
                (contains(before, other) ? gone : added).push_back(other);
        return gone.size() == 1 && added.size() == 1 ? provenanceOf(before, gone.front()) : nullptr;
    }

    QJsonObject m_header;
    QDateTime m_written;
    Pack m_recovered;
    std::set<EntityRef> m_edited;
};

} // namespace

std::string recoveryCopyOf(const Document& document) {
    const Pack& pack = document.pack();
    const PackSource& saved = document.savedSource();
    const std::set<EntityRef> entities = differences(packOf(saved), pack);
    QJsonArray edited;
    QJsonObject base, origins;
    for (const EntityRef& entity : entities) {
        edited << toQt(entity.text());
        const EntityRef holder = fileHolding(entity, saved);
        const SourceFilePtr own = fileIn(saved, holder);
        if (own && !base.contains(toQt(holder.text())))
            base[toQt(holder.text())] = asJson(*own);
        if (!saved.isExport && contains(pack, entity))
            if (const SourceFilePtr origin = fileBehind(saved, pack, entity); origin != own)
                origins[toQt(entity.text())] = asJson(*origin);
    }

    // An export of any more could pass the limit on one file's values, and then it would not load.
    constexpr std::size_t maxWholeBytes = 2'500'000;
    const StoredPack* stored = document.stored();
    const std::string whole = exportText(pack);
    const bool isPartial = whole.size() > maxWholeBytes && stored != nullptr && !saved.isExport;
    const QJsonObject header{
        {"format", recoveryFormat},
        {"name", toQt(entityName(pack, {}))},
        {"path", stored != nullptr ? QFileInfo(toQt(stored->path().string())).absoluteFilePath() : QString()},
        {"edited", edited},
        {"base", base},
        {"origins", origins},
        {"partial", isPartial}};
    return std::string(headerOpening) + QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() +
           "\n" + (isPartial ? exportText(onlyThese(pack, entities)) : whole);
}

std::optional<RecoveryLabel> labelOfRecoveryCopy(const QString& file) {
    const QJsonObject header = headerOf(file);
    if (header["format"] != recoveryFormat)
        return std::nullopt;
    return RecoveryLabel{header["name"].toString(), header["path"].toString()};
}

Diagnostics restoreRecoveryCopy(const QString& file, Document& document) {
    const Result<StoredPack> copy = StoredPack::open(file.toStdString());
    if (!copy)
        return copy.problems;
    if (!copy->source().files.at({})->tree)
        return copy->withFullNames(locate(copy->source(), {}));
    return Restorer(file, packOf(copy->source())).restoreInto(document);
}

} // namespace fauna
