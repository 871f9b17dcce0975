#include "studio/export_presets.h"

#include "document/qt_strings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace fauna {
namespace {

/// The keys of a preset that hold ids, with the section of each.
constexpr std::array<std::pair<Section, const char*>, 4> idKeys{{{Section::Species, "species"},
                                                                 {Section::Gaits, "gait"},
                                                                 {Section::Biomes, "biome"},
                                                                 {Section::Maps, "map"}}};

/// The key under which a preset lists the ids that an entity had before. Those serve if a rename is never
/// saved.
QString formerIdsKey(const char* key, const QString& id) {
    return QString("former %1 %2").arg(key, id);
}

QStringList idsIn(const QVariant& value) {
    QStringList ids = value.toStringList();
    ids.removeAll(QString());
    return ids;
}

QStringList asQtList(const Names& names) {
    QStringList list;
    for (const std::string& name : names)
        list << toQt(name);
    return list;
}

bool isSamePreset(const QVariantMap& entry, const ExportJob& job) {
    return entry["name"].toString() == toQt(job.name) &&
           (!job.name.empty() || entry["output"].toString() == toQt(job.output));
}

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
            {"name", toQt(job.name)},
            {"species", asQtList(job.species)},
            {"seed", job.recipe.seed},
            {"variant", toQt(job.recipe.variant)},
            {"genes", genes},
            {"choices", choices},
            {"gait", toQt(job.gait)},
            {"facing", toQt(nameOf(job.facing))},
            {"scale", job.scale},
            {"fps", job.framesPerSecond},
            {"clip", toQt(job.clip)},
            {"all", job.takesAllSpecies},
            {"pins", job.takesPins},
            {"seeds", job.seeds},
            {"godot", job.writesGodot},
            {"clips", asQtList(job.sheet.clips)},
            {"max_size", job.sheet.maxSize},
            {"facings", job.sheet.facings},
            {"layout", toQt(nameOf(job.sheet.layout))},
            {"padding", job.sheet.padding},
            {"biome", asQtList(split(job.scene.biome, ','))},
            {"map", toQt(job.scene.map)},
            {"world_seed", job.scene.seed},
            {"hour", job.scene.moment.hour},
            {"season", toQt(nameOf(job.scene.moment.season))},
            {"ticks", job.scene.ticks},
            {"width", job.scene.view.width},
            {"height", job.scene.view.height}};
}

/// A key that an earlier release did not write takes its default.
ExportJob asJob(const QVariantMap& map) {
    const auto text = [&](const char* key) { return map[key].toString().toStdString(); };
    const auto ids = [&](const char* key) {
        Names found;
        for (const QString& id : idsIn(map[key]))
            found.push_back(id.toStdString());
        return found;
    };
    const auto whole = [&](const char* key, int usual, int least, int most) {
        return std::clamp(map.value(key, usual).toInt(), least, most);
    };
    const Viewport view{map["width"].toInt(), map["height"].toInt()};
    const int facings = map["facings"].toInt();
    ExportJob job{.kind = choiceNamed<ExportKind>(text("kind")),
                  .output = text("output"),
                  .species = ids("species"),
                  .recipe = {map["seed"].toUInt(), text("variant")},
                  .scale = whole("scale", 1, 1, maxExportScale),
                  .gait = joined(ids("gait"), ""),
                  .clip = text("clip"),
                  .facing = choiceNamed<Facing>(text("facing")),
                  .framesPerSecond = map["fps"].toDouble(),
                  .takesAllSpecies = map["all"].toBool(),
                  .takesPins = map["pins"].toBool(),
                  .seeds = whole("seeds", 1, 1, maxSeedsInExport),
                  .writesGodot = map["godot"].toBool(),
                  .sheet = {.clips = ids("clips"),
                            .maxSize = whole("max_size", defaultMaxSheetSize, minSheetSize, maxSheetSize),
                            .facings = facings == 2 || facings == 4 ? facings : SheetOptions{}.facings,
                            .layout = choiceNamed<SheetLayout>(text("layout")),
                            .padding = whole("padding", 0, 0, maxSheetPadding)},
                  .scene = {.biome = joined(ids("biome"), ","),
                            .map = joined(ids("map"), ""),
                            .seed = map.value("world_seed", 1).toUInt(),
                            .moment = {map.value("hour", Moment{}.hour).toDouble(),
                                       choiceNamed(text("season"), Moment{}.season)},
                            .ticks = whole("ticks", 0, 0, maxFilmedTicks),
                            .view = view.isValid() ? view : Viewport{}},
                  .name = text("name")};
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
        for (const auto& [section, key] : idKeys) {
            QStringList ids = idsIn(entry[key]);
            for (QString& id : ids)
                for (const QString& former : entry.value(formerIdsKey(key, id)).toStringList())
                    if (!contains(m_document.pack(), {section, id.toStdString()}) &&
                        contains(m_document.pack(), {section, former.toStdString()}))
                        id = former;
            entry[key] = ids;
        }
        jobs << asJob(entry);
    }
    return jobs;
}

void ExportPresets::remember(const ExportJob& job) {
    constexpr int maxUnnamed = 20;
    QVariantMap newest;
    QVariantList others;
    int unnamed = 1;
    for (const QVariant& stored : entries()) {
        const QVariantMap entry = stored.toMap();
        // Starting from the old entry keeps its former ids.
        if (isSamePreset(entry, job))
            newest = entry;
        else if (!entry["name"].toString().isEmpty() || ++unnamed <= maxUnnamed)
            others << entry;
    }
    newest.insert(asVariant(job));
    store(QVariantList{newest} + others);
}

void ExportPresets::forget(const ExportJob& job) {
    QVariantList kept = entries();
    kept.removeIf([&](const QVariant& stored) { return isSamePreset(stored.toMap(), job); });
    store(kept);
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
    for (const auto& [section, key] : idKeys) {
        const auto rename = renameBetween(before, after, section);
        if (!rename)
            continue;
        const auto& [from, to] = *rename;
        QVariantList all = entries();
        for (QVariant& stored : all) {
            QVariantMap entry = stored.toMap();
            QStringList ids = idsIn(entry[key]);
            if (!ids.contains(from))
                continue;
            QStringList former = QStringList{from} + entry.take(formerIdsKey(key, from)).toStringList();
            former.removeDuplicates();
            entry[formerIdsKey(key, to)] = former;
            ids[ids.indexOf(from)] = to;
            entry[key] = ids;
            stored = entry;
        }
        if (!all.isEmpty())
            store(all);
    }
}

QString titleOf(const ExportJob& job) {
    if (!job.name.empty())
        return toQt(job.name);
    const std::array kinds{QObject::tr("Pack"), QObject::tr("Web site"), QObject::tr("Sprite sheet"),
                           QObject::tr("GIF"), QObject::tr("GIF of the scene")};
    QString title = kinds[indexOf(job.kind)];
    if (job.takesAllSpecies || job.species.size() > 1)
        title = job.takesAllSpecies ? QObject::tr("Sheets of every species")
                                    : QObject::tr("Sheets of %1 species").arg(job.species.size());
    else if (!job.species.empty())
        title +=
            QObject::tr(" of %1, seed %2").arg(toQt(job.species.front()), QString::number(job.recipe.seed));
    return title + ": " + QDir(toQt(job.output)).dirName();
}

} // namespace fauna
