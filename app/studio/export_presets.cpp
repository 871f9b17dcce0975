#include "studio/export_presets.h"

#include "document/strings.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace fauna {
namespace {

QString settingFor(const QString& packPath) {
    return "exports/" + QCryptographicHash::hash(packPath.toUtf8(), QCryptographicHash::Sha1).toHex();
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

QList<ExportJob> presetsOf(const QString& packPath) {
    QList<ExportJob> jobs;
    for (const QVariant& entry : QSettings().value(settingFor(packPath)).toList())
        jobs << asJob(entry.toMap());
    return jobs;
}

void rememberPreset(const QString& packPath, const ExportJob& job) {
    constexpr int mostPresets = 20;
    QVariantList entries{asVariant(job)};
    for (const ExportJob& other : presetsOf(packPath))
        if (other.output != job.output && entries.size() < mostPresets)
            entries << asVariant(other);
    QSettings().setValue(settingFor(packPath), entries);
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
