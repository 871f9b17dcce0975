#include "studio/export_actions.h"

#include "document/qt_strings.h"
#include "formats/palette_export.h"
#include "studio/busy_indicator.h"
#include "studio/export_dialog.h"
#include "studio/export_presets.h"
#include "studio/export_progress.h"
#include "studio/export_record.h"
#include "studio/message_boxes.h"
#include "studio/site_server.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QUrlQuery>

namespace fauna {
namespace {

/// The palette that an entity is, or is drawn in.
const PalettePlan& paletteOf(const Catalog& catalog, const EntityRef& entity) {
    if (entity.section == Section::Palettes)
        return *findPlan(catalog.palettes, entity.id);
    if (entity.section == Section::Biomes)
        return findPlan(catalog.biomes, entity.id)->palette;
    return defaultBiomePalette(catalog);
}

} // namespace

ExportActions::ExportActions(Workspace workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_selection(workspace.selection),
      m_previewSettings(workspace.previewSettings), m_window(window),
      m_presets(new ExportPresets(m_document, this)), m_server(new SiteServer(this)) {}

bool ExportActions::isFitToExport() {
    finishTyping(*m_window);
    return succeeded(m_window, tr("The pack has errors. Mend them, then export it."), m_document.problems());
}

/// It is of what the designer is looking at.
ExportJob ExportActions::newJob(ExportKind kind) const {
    constexpr int usualSeconds = 5, usualClipScale = 4;
    const Catalog& catalog = *m_document.catalog();
    ExportJob job{.kind = kind,
                  .output = {},
                  .recipe = {m_previewSettings.seed()},
                  .scale = kind == ExportKind::Gif ? usualClipScale : 1};
    for (const PackItem& item : m_selection.items())
        if (item.entity.section == Section::Species && indexOf(job.species, item.entity.id) < 0)
            job.species.push_back(item.entity.id);
    if (job.species.size() == 1)
        job.recipe = m_previewSettings.recipe();
    if (job.species.empty() && !catalog.species.empty())
        job.species = {findPlan(catalog.species, m_selection.lastSpecies()) != nullptr
                           ? m_selection.lastSpecies()
                           : catalog.species.front().id};
    if (kind == ExportKind::Gif && job.species.size() > 1)
        job.species.resize(1);

    job.scene = {.seed = m_previewSettings.worldSeed(),
                 .moment = m_previewSettings.moment(),
                 .ticks = usualSeconds * ticksPerSecond};
    const EntityRef land = landInView();
    (land.section == Section::Maps ? job.scene.map : job.scene.biome) = land.id;
    return job;
}

EntityRef ExportActions::landInView() const {
    const Catalog& catalog = *m_document.catalog();
    for (const EntityRef& entity : {m_selection.entity(), m_previewSettings.land()})
        if ((entity.section == Section::Biomes || entity.section == Section::Maps) &&
            contains(catalog.pack, entity))
            return entity;
    const BiomePlan* usual = defaultBiome(catalog);
    return {Section::Biomes, usual != nullptr ? usual->id : ""};
}

void ExportActions::askAndRun(ExportKind kind) {
    if (!isFitToExport())
        return;
    std::optional<QString> report;
    const auto run = [&](const ExportJob& job, const FilePath& agreed) {
        report = deliver({job}, agreed);
        return report.has_value();
    };
    ExportDialog(m_document, *m_presets, newJob(kind), run, m_window).exec();
    if (report)
        Q_EMIT announced(*report);
}

bool ExportActions::mayReplace(const std::vector<Output>& files, const FilePath& agreed) {
    constexpr int maxListed = 12;
    QStringList changed;
    for (const Output& file : files)
        if (file.path != agreed && replacesOthersWork(file))
            changed << toQt(file.path.string());
    if (changed.size() > maxListed)
        changed = changed.mid(0, maxListed) << tr("and %1 more").arg(changed.size() - maxListed);
    return changed.isEmpty() ||
           ask(m_window, QMessageBox::Warning,
               tr("These files have changed since the studio wrote them, or it never did. Replace them?"),
               changed.join('\n'), QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

std::optional<QString> ExportActions::deliver(const QList<ExportJob>& jobs, const FilePath& agreed) {
    if (!isFitToExport())
        return std::nullopt;
    auto plans = planWithProgress(m_document.catalog(), jobs, m_window);
    if (!plans) {
        Q_EMIT reported(tr("The export was cancelled, and nothing was written."));
        return std::nullopt;
    }
    std::vector<Output> files;
    QStringList report;
    Diagnostics problems;
    for (int index = 0; index < jobs.size(); ++index) {
        Result<PlannedExport>& planned = (*plans)[index];
        for (Diagnostic& problem : planned.problems)
            problem.file = jobs[index].output;
        append(problems, planned.problems);
        if (planned) {
            std::ranges::move(planned->files, std::back_inserter(files));
            report << toQt(planned->words);
        }
    }
    // The designer's answer takes the place of --force.
    const OverwriteRules rules{.openPack = m_document.stored(), .force = true};
    append(problems, refusalOfOutputs(files, rules));
    if (!succeeded(m_window, tr("Nothing was exported."), problems) || !mayReplace(files, agreed))
        return std::nullopt;

    problems = whileWaiting([&] { return writeOutputs(files, rules); });
    const bool wroteSome = !problems.empty() && problems.back().severity == Severity::Note;
    if (!succeeded(m_window,
                   wroteSome
                       ? tr("The export stopped at an error, and %1.").arg(toQt(problems.back().message))
                       : tr("Nothing was exported."),
                   problems))
        return std::nullopt;
    recordExported(files);
    return jobs.size() == 1 ? report.front() : tr("Ran %1 exports.").arg(jobs.size());
}

bool ExportActions::run(const ExportJob& job) {
    const std::optional<QString> report = deliver({job});
    if (report) {
        m_presets->remember(job);
        Q_EMIT reported(*report);
    }
    return report.has_value();
}

bool ExportActions::runAll() {
    const std::optional<QString> report = deliver(m_presets->jobs());
    if (report)
        Q_EMIT reported(*report);
    return report.has_value();
}

void ExportActions::repeat() {
    if (const QList<ExportJob> presets = m_presets->jobs(); presets.isEmpty())
        askAndRun(ExportKind::Pack);
    else
        run(presets.front());
}

void ExportActions::listPresets(QMenu& menu) {
    const QList<ExportJob> presets = m_presets->jobs();
    menu.clear();
    for (const ExportJob& job : presets)
        menu.addAction(asCaption(titleOf(job)), this, [this, job] { run(job); })
            ->setStatusTip(toQt(job.output));
    menu.addSeparator();
    menu.addAction(presets.isEmpty() ? tr("Each export that you make is kept here") : tr("Run them &all"),
                   this, [this] { runAll(); })
        ->setEnabled(!presets.isEmpty());
}

void ExportActions::exportPalette() {
    if (!isFitToExport())
        return;
    const Catalog& catalog = *m_document.catalog();
    const EntityRef& selected = m_selection.entity();
    const PalettePlan& plan = paletteOf(catalog, selected);
    const Palette palette = *plan.source;
    const std::string name = displayName(plan.id, palette);
    const QString path = QFileDialog::getSaveFileName(m_window, tr("Export a palette"),
                                                      pathBeside(m_document, toQt(toId(name)) + ".gpl"),
                                                      tr("Palettes (*.gpl *.hex)"));
    if (!path.isEmpty() &&
        succeeded(m_window, tr("The file was not written."),
                  writeOutputs({{path.toStdString(), path.endsWith(".hex", Qt::CaseInsensitive)
                                                         ? hexText(palette)
                                                         : gplText(palette, name)}},
                               {m_document.stored()})))
        Q_EMIT reported(tr("Wrote %1.").arg(path));
}

void ExportActions::playInBrowser() {
    if (!isFitToExport())
        return;
    QUrl url = m_server->serve(m_document.pack());
    Diagnostics problems;
    if (url.isEmpty())
        problems = failure("no port on this machine could be opened; export a web site instead").problems;
    else if (m_document.pack().biomes.empty())
        problems = failure("it has no biome; add one").problems;
    if (!succeeded(m_window, tr("The pack cannot be played."), problems))
        return;
    const Moment moment = m_previewSettings.moment();
    QUrlQuery query{{"seed", QString::number(m_previewSettings.worldSeed())},
                    {"hour", QString::number(moment.hour)},
                    {"season", toQt(nameOf(moment.season))}};
    const EntityRef land = landInView();
    query.addQueryItem(toQt(nounOf(land.section)), toQt(land.id));
    url.setQuery(query);
    Q_EMIT reported((QDesktopServices::openUrl(url) ? tr("Playing at %1") : tr("No browser opened. Go to %1"))
                        .arg(url.toString()));
}

} // namespace fauna
