#include "studio/export_actions.h"

#include "document/qt_strings.h"
#include "formats/palette_export.h"
#include "studio/busy_indicator.h"
#include "studio/export_presets.h"
#include "studio/export_record.h"
#include "studio/message_boxes.h"
#include "studio/site_server.h"

#include "document/showcase.h"
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>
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

void ExportActions::askAndRun(ExportKind kind) {
    if (!isFitToExport())
        return;
    ExportJob job{kind, {}};
    if (kind == ExportKind::Sheet || kind == ExportKind::Gif) {
        const std::optional<Showcase> showcase = showcaseFor(*m_document.catalog(), m_selection.entity());
        const bool isSpecies = showcase && m_selection.entity().section != Section::Kits &&
                               contains(m_document.pack(), {Section::Species, showcase->species.id});
        if (!succeeded(m_window, tr("There is nothing to draw."),
                       isSpecies ? Diagnostics() : failure("select a species first").problems))
            return;
        job.species = showcase->species.id;
        job.recipe = m_previewSettings.recipe();
        if (kind == ExportKind::Gif && !askGifOptions(job, showcase->species))
            return;
    }
    const QString extension = std::array{".yaml", "", ".png", ".gif"}[indexOf(kind)];
    const QString proposal = pathBeside(
        m_document,
        toQt(job.species.empty() ? toId(entityName(m_document.pack(), {})) : job.species) + extension);
    QString path = kind == ExportKind::Site
                       ? QFileDialog::getExistingDirectory(m_window, tr("Choose a folder for the site"),
                                                           pathBeside(m_document, {}))
                       : QFileDialog::getSaveFileName(m_window, tr("Export"), proposal, "*" + extension);
    job.output = (path.endsWith(extension, Qt::CaseInsensitive) ? path : path + extension).toStdString();
    if (path.isEmpty())
        return;
    // The dialog has asked about the name as it was typed, and about no other.
    if (const std::optional<QString> report = deliver({job}, path.toStdString())) {
        m_presets->remember(job);
        Q_EMIT announced(*report);
    }
}

bool ExportActions::askGifOptions(ExportJob& job, const SpeciesPlan& species) {
    QDialog dialog(m_window);
    dialog.setWindowTitle(tr("Export a GIF"));
    auto *gait = new QComboBox, *facing = new QComboBox;
    auto *scale = new QSpinBox, *rate = new QSpinBox;
    for (const GaitPlan& plan : species.gaits)
        if (!plan.id.empty())
            gait->addItem(toQt(displayName(plan.id, *plan.gait)),
                          contains(m_document.pack(), {Section::Gaits, plan.id}) ? toQt(plan.id) : QString());
    for (const std::string_view name : facingNames)
        facing->addItem(toQt(name).toUpper());
    scale->setRange(1, 16);
    scale->setValue(4);
    scale->setSuffix("×");
    rate->setRange(0, 50);
    rate->setSpecialValueText(tr("The gait's own"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Gait"), gait);
    form->addRow(tr("Facing"), facing);
    form->addRow(tr("Scale"), scale);
    form->addRow(tr("Frames a second"), rate);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    job.gait = gait->currentData().toString().toStdString();
    job.facing = static_cast<Facing>(facing->currentIndex());
    job.scale = scale->value();
    job.framesPerSecond = rate->value();
    return true;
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
    std::vector<Output> files;
    QStringList report;
    Diagnostics problems;
    for (const ExportJob& job : jobs) {
        Result<PlannedExport> planned = whileWaiting([&] { return planExport(*m_document.catalog(), job); });
        for (Diagnostic& problem : planned.problems)
            problem.file = job.output;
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

    problems = writeOutputs(files, rules);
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
    if (m_selection.entity().section == Section::Biomes)
        query.addQueryItem("biome", toQt(m_selection.entity().id));
    url.setQuery(query);
    Q_EMIT reported((QDesktopServices::openUrl(url) ? tr("Playing at %1") : tr("No browser opened. Go to %1"))
                        .arg(url.toString()));
}

} // namespace fauna
