#include "lab/arena_page.h"

#include "charts/line_chart.h"
#include "document/qt_strings.h"
#include "evolve/arena/arena_file.h"
#include "evolve/arena/assembly.h"
#include "evolve/arena/lineage_adoption.h"
#include "lab/arena_animal_panel.h"
#include "lab/arena_tools.h"
#include "lab/family_tree.h"
#include "lab/genome_library.h"
#include "lab/genome_table.h"
#include "lab/run_bar.h"
#include "modelling/beast_generator.h"
#include "save/export_writer.h"
#include "save/transaction.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

namespace fauna {

ArenaPage::ArenaPage(Workspace workspace)
    : LiveView(workspace),
      m_bar(new RunBar(playback(), {{tr("6/s"), 0.1}, {tr("60/s"), 1}, {tr("240/s"), 4}}, 1, 1)),
      m_canvas(new ArenaCanvas(m_controller)), m_chart(new LineChart(tr("Animals and food over time"))),
      m_warnings(warningLabel()) {
    makeCommands();
    auto* splitter = new QSplitter;
    splitter->addWidget(m_canvas);
    splitter->addWidget(makeSide());
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(arenaTools(*m_canvas));
    layout->addWidget(m_warnings);
    layout->addWidget(splitter, 1);

    connect(m_bar, &RunBar::stepWanted, &m_controller, &ArenaController::advance);
    connect(&m_controller, &ArenaController::failed, this, &ArenaPage::warnOf);
    connect(&m_controller, &ArenaController::reported, this, &ArenaPage::showStatus);
    connect(&m_controller, &ArenaController::lineagesChanged, this, &ArenaPage::plot);
}

QWidget* ArenaPage::makeSide() {
    QWidget* pages = switchedPages("arena-views", {{tr("Genomes"), new GenomeTable(m_controller)},
                                                   {tr("Tree"), new FamilyTree(m_controller)},
                                                   {tr("Animal"), new ArenaAnimalPanel(m_controller)},
                                                   {tr("Rules"), rulesForm(m_controller)}});
    connect(m_canvas, &ArenaCanvas::animalPicked, pages,
            [pages] { pages->findChild<QTabBar*>("arena-views")->setCurrentIndex(2); });
    QPushButton* genome = menuButton(tr("Genome"), [this](QMenu& menu) {
        menu.addActions(m_genomeCommands);
        listLibrary(menu);
    });
    genome->setObjectName("genome-menu");
    auto* adopt = new QPushButton(m_adopt->text());
    adopt->setObjectName("adopt");
    adopt->setToolTip(tr("Add the selected genome's lineage to the pack, with a coat from its hue and habits "
                         "from its record"));
    connect(adopt, &QPushButton::clicked, m_adopt, &QAction::trigger);
    connect(m_adopt, &QAction::enabledChanged, adopt, &QWidget::setEnabled);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(genome);
    buttons->addWidget(adopt, 1);
    m_chart->setMinimumHeight(120);
    m_chart->setHint(tr("Run the arena to chart its counts."));
    m_chart->describe = [this](int curve, double step) {
        const SampleHistory<Headcount>& history = m_controller.history();
        const Headcount count = history.samples[std::clamp(
            roundToInt(step / static_cast<double>(history.stride)), 0, countOf(history.samples) - 1)];
        return curve == 0 ? tr("%1 animals").arg(count.animals) : tr("%1 cells of food").arg(count.food);
    };
    auto* side = new QVBoxLayout(new QWidget);
    side->setContentsMargins({});
    side->addWidget(pages, 3);
    side->addLayout(buttons);
    side->addWidget(m_chart, 1);
    side->addWidget(hintLabel(tr("Animals (blue) and food (green), by step")));
    return side->parentWidget();
}

void ArenaPage::makeCommands() {
    const auto command = [this](const QString& text, const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    const QList<QAction*> onArena{
        command(tr("New arena…"), [this] { makeNew(); }),
        command(tr("Open the example"), [this] { openExample(); }),
        command(tr("Open an arena…"),
                [this] {
                    open(QFileDialog::getOpenFileName(this, tr("Open an arena"), {},
                                                      tr("Arenas (*.arena);;All files (*)")));
                }),
        command(tr("Save the arena…"), [this] { askToSave(); }), command(tr("Export CSV…"), [this] {
            if (const QString path = QFileDialog::getSaveFileName(this, tr("Export the chart"), "arena.csv",
                                                                  tr("Tables (*.csv)"));
                !path.isEmpty())
                warnOf(writeOutputs({{path.toStdString(), arenaCsv(m_controller.history())}},
                                    {document().stored()}));
        })};
    m_genomeCommands = {
        command(tr("Write a genome, starting from this one…"), [this] { writeGenome(); }),
        command(tr("Keep in the library"), [this] {
            const Genome& genome = *m_controller.selected();
            warnOf(keepInLibrary({*genome.program, genome.comment.empty()
                                                       ? tr("Genome %1").arg(genome.id).toStdString()
                                                       : genome.comment}));
        })};
    m_adopt = command(tr("Adopt as species"), [this] { adopt(); });
    addActions(m_bar->actions() << onArena << m_genomeCommands << m_adopt);
    QPushButton* arena = menuButton(tr("Arena"), [onArena](QMenu& menu) { menu.addActions(onArena); });
    arena->setObjectName("arena-menu");
    m_bar->addControl(arena);
}

void ArenaPage::listLibrary(QMenu& menu) {
    Diagnostics problems;
    const std::vector<KeptGenome> library = genomeLibrary(problems);
    warnOf(problems);
    if (library.empty())
        return;
    menu.addSection(tr("Library"));

    for (const KeptGenome& kept : library) {
        QMenu* entry = menu.addMenu(asCaption(toQt(kept.genome.comment)));
        entry->addAction(tr("Add to the arena"), this,
                         [this, kept] { m_controller.addGenome(kept.genome.program, kept.genome.comment); });
        entry->addAction(tr("Remove from the library"), this, [this, kept] {
            const FilePath file = kept.path.toStdString();
            warnOf(changeFiles(parentOf(file), {{file.filename().string(), std::nullopt}}));
        });
    }
}

bool ArenaPage::mayDiscard() {
    if (!m_controller.isEdited())
        return true;
    const auto answer = QMessageBox::question(
        this, tr("Faunakit"), tr("The lab's arena has changed or run since it was saved. Save it?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && askToSave());
}

bool ArenaPage::askToSave() {
    return save(
        QFileDialog::getSaveFileName(this, tr("Save the arena"), "lab.arena", tr("Arenas (*.arena)")));
}

bool ArenaPage::save(const QString& path) {
    if (path.isEmpty())
        return false;
    const Diagnostics problems = m_controller.save(path.toStdString());
    warnOf(problems);
    return problems.empty();
}

void ArenaPage::open(const QString& path) {
    if (path.isEmpty() || !mayDiscard())
        return;
    m_hasStarted = true;
    m_bar->setRunning(false);
    m_bar->setStatus(tr("Opening…"));
    m_controller.replace([file = path.toStdString()] {
        Result<std::string> bytes = readLargeFile(file, maxArenaBytes);
        return bytes ? decodeArena(*bytes, file) : Failure{std::move(bytes.problems)};
    });
}

void ArenaPage::makeNew() {
    const std::optional<ArenaSetup> setup =
        askForArena(this, {.seed = previewSettings().seed(), .rules = m_controller.report().rules});
    if (!setup || !mayDiscard())
        return;
    m_bar->setRunning(false);
    m_bar->setStatus(tr("Making the arena…"));
    m_controller.replace([setup] { return Result<Arena>{stockedArena(*setup, defaultGenome(), "Default")}; });
}

void ArenaPage::openExample() {
    if (!mayDiscard())
        return;
    connect(
        &m_controller, &ArenaController::replaced, this, [this] { m_bar->setRunning(true); },
        Qt::SingleShotConnection);
    m_controller.replace([seed = previewSettings().seed()] { return Result<Arena>{exampleArena(seed)}; });
}

void ArenaPage::writeGenome() {
    const Genome* genome = m_controller.selected();
    if (const std::optional<WrittenGenome> written = askForGenome(
            this, toQt(genome != nullptr ? disassemble(*genome->program) : defaultGenomeText()), {}))
        m_controller.addGenome(written->program, written->comment);
}

void ArenaPage::adopt() {
    const Genome genome = *m_controller.selected();
    const LineageStats stats = m_controller.deedsOfLineage(genome.id);
    if (stats.steps == 0 || document().isStale())
        return warnOf(failure(stats.steps == 0
                                  ? "this genome has no record yet; scatter some of its animals, and run"
                                  : "the pack has errors; mend those in Problems first")
                          .problems);
    const std::string name =
        genome.comment.empty() ? inventName(keyed(previewSettings().seed(), genome.id)) : genome.comment;
    Result<std::string> id;
    document().edit(tr("Adopt %1").arg(toQt(name)), [&](Pack& pack) {
        id = adoptLineage(pack, catalog(), name, genome.hue, lifestyleOf(stats));
    });
    warnOf(id.problems);
    if (id)
        selection().select({Section::Species, *id});
}

void ArenaPage::refresh() {
    if (!std::exchange(m_hasStarted, true))
        openExample();
}

void ArenaPage::animate(int ticks) {
    if (const int steps = m_bar->stepsAfter(ticks, m_controller.isBusy()); steps > 0)
        m_controller.advance(steps);
}

void ArenaPage::showStatus() {
    const ArenaReport& report = m_controller.report();
    if (report.hasStopped)
        m_bar->setRunning(false);
    m_bar->setStatus(
        tr("Step %L1: %L2 animals, %L3 genomes")
            .arg(report.steps)
            .arg(report.count.animals)
            .arg(report.count.genomes) +
        (report.hasStopped ? tr(". Stopped, with fewer than %L1.").arg(report.rules.stopBelow) : QString()));
}

void ArenaPage::plot() {
    m_adopt->setEnabled(m_controller.selected() != nullptr);
    m_genomeCommands.back()->setEnabled(m_adopt->isEnabled());
    std::vector<LineChart::Curve> curves{{{}, QPen(QColor(0x7f9dc4), 1.6)},
                                         {{}, QPen(QColor(arenaFood), 1.6)}};
    const SampleHistory<Headcount>& history = m_controller.history();
    for (std::size_t i = 0; i < history.samples.size(); ++i) {
        curves[0].points << QPointF(static_cast<double>(history.stepOf(i)), history.samples[i].animals);
        curves[1].points << QPointF(static_cast<double>(history.stepOf(i)), history.samples[i].food);
    }
    m_chart->plot(std::move(curves), {}, {}, true);
}

void ArenaPage::warnOf(const Diagnostics& problems) {
    QStringList lines;
    for (const Diagnostic& problem : problems)
        lines << (problem.file.empty() ? asSentence(problem.message) : toQt(describe(problem)));
    showWarnings(*m_warnings, lines);
    showStatus();
}

} // namespace fauna
