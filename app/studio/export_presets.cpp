#include "studio/export_presets.h"

#include "document/qt_strings.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace fauna {
namespace {

/// A key of a preset that holds an id, and the key of the ids that it had before. Those serve if a rename is
/// never saved.
struct IdKey {
    Section section;
    const char *current, *former;
};
constexpr std::array idKeys{IdKey{Section::Species, "species", "former_species"},
                            IdKey{Section::Gaits, "gait", "former_gaits"}};

/// The old and the new id, if an edit swapped one for another that has the same source text.
std::optional<std::pair<QString, QString>> renameBetween(const Pack& before, const Pack& after,
                                                         Section section) {
    const Names was = idsOf(before, section), now = idsOf(after, section);
    Names gone, added;
    std::ranges::set_difference(was, now, std::back_inserter(gone));
    std::ranges::set_difference(now, was, std::back_inserter(added));
    if (gone.size() != 1 || added.size() != 1)
        return std::nullopt;
    const Provenance from = provenanceOf(before, {section, gone.front()}),
                     to = provenanceOf(after, {section, added.front()});
    if (from != to && !(from && to && *from == *to))
        return std::nullopt;
    return std::pair(toQt(gone.front()), toQt(added.front()));
}

QVariantMap asVariant(const ExportJob& job) {
    QVariantMap genes, choices;
    for (const auto& gene : job.recipe.genes)
        genes[toQt(gene.first)] = gene.second;
    for (const auto& choice : job.recipe.choices)
        choices[toQt(choice.first)] = toQt(choice.second);
    return {{"kind", toQt(nameOf(job.kind))},
            {"output", toQt(job.output)},
            {"species", toQt(job.species)},
            {"seed", job.recipe.seed},
            {"variant", toQt(job.recipe.variant)},
            {"genes", genes},
            {"choices", choices},
            {"gait", toQt(job.gait)},
            {"facing", toQt(nameOf(job.facing))},
            {"scale", job.scale},
            {"fps", job.framesPerSecond}};
}

ExportJob asJob(const QVariantMap& map) {
    const auto text = [&](const char* key) { return map[key].toString().toStdString(); };
    ExportJob job{
        choiceNamed<ExportKind>(text("kind")),   text("output"),       text("species"),
        {map["seed"].toUInt(), text("variant")}, text("gait"),         choiceNamed<Facing>(text("facing")),
        std::clamp(map["scale"].toInt(), 1, 16), map["fps"].toDouble()};
    const QVariantMap genes = map["genes"].toMap(), choices = map["choices"].toMap();
    for (auto gene = genes.begin(); gene != genes.end(); ++gene)
        job.recipe.genes[gene.key().toStdString()] = gene->toDouble();
    for (auto choice = choices.begin(); choice != choices.end(); ++choice)
        job.recipe.choices[choice.key().toStdString()] = choice->toString().toStdString();
    return job;
}

} // namespace

ExportPresets::ExportPresets(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, &ExportPresets::followRenames);
    connect(&document, &Document::replaced, this, [this] { m_ofUnsavedPack.clear(); });
    connect(&document, &Document::saved, this, [this] {
        if (!m_ofUnsavedPack.isEmpty())
            store(std::exchange(m_ofUnsavedPack, {}));
    });
}

QList<ExportJob> ExportPresets::jobs() const {
    QList<ExportJob> jobs;
    for (const QVariant& stored : entries()) {
        QVariantMap entry = stored.toMap();
        for (const IdKey& key : idKeys) {
            const QStringList ids =
                QStringList{entry.value(key.current).toString()} + entry.value(key.former).toStringList();
            const auto known = std::ranges::find_if(ids, [&](const QString& id) {
                return contains(m_document.pack(), {key.section, id.toStdString()});
            });
            if (known != ids.end())
                entry[key.current] = *known;
        }
        jobs << asJob(entry);
    }
    return jobs;
}

void ExportPresets::remember(const ExportJob& job) {
    constexpr int maxPresets = 20;
    QVariantMap newest = asVariant(job);
    QVariantList others;
    for (const QVariant& stored : entries()) {
        const QVariantMap entry = stored.toMap();
        if (entry["output"] != newest["output"]) {
            others << entry;
            continue;
        }
        for (const IdKey& key : idKeys)
            if (entry[key.current] == newest[key.current])
                newest[key.former] = entry[key.former].toStringList();
    }
    store(QVariantList{newest} + others.mid(0, maxPresets - 1));
}

QString ExportPresets::setting() const {
    const StoredPack* stored = m_document.stored();
    if (stored == nullptr)
        return {};
    const QByteArray path = QFileInfo(toQt(stored->path().string())).canonicalFilePath().toUtf8();
    if (path.isEmpty())
        return {};
    return "exports/" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
}

QVariantList ExportPresets::entries() const {
    return setting().isEmpty() ? m_ofUnsavedPack : QSettings().value(setting()).toList();
}

void ExportPresets::store(const QVariantList& entries) {
    if (setting().isEmpty())
        m_ofUnsavedPack = entries;
    else
        QSettings().setValue(setting(), entries);
}

void ExportPresets::followRenames(const Pack& before, const Pack& after) {
    for (const IdKey& key : idKeys) {
        const auto rename = renameBetween(before, after, key.section);
        if (!rename)
            continue;
        QVariantList all = entries();
        for (QVariant& stored : all) {
            QVariantMap entry = stored.toMap();
            if (entry[key.current] != rename->first)
                continue;
            QStringList former = QStringList{rename->first} + entry[key.former].toStringList();
            former.removeDuplicates();
            entry[key.former] = former;
            entry[key.current] = rename->second;
            stored = entry;
        }
        if (!all.isEmpty())
            store(all);
    }
}

QString titleOf(const ExportJob& job) {
    const std::array kinds{QObject::tr("Pack"), QObject::tr("Web site"), QObject::tr("Sprite sheet"),
                           QObject::tr("GIF")};
    return kinds[indexOf(job.kind)] +
           (job.species.empty()
                ? QString()
                : QObject::tr(" of %1, seed %2").arg(toQt(job.species), QString::number(job.recipe.seed))) +
           ": " + QFileInfo(toQt(job.output)).fileName();
}

} // namespace fauna
