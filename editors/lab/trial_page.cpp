#include "lab/trial_page.h"

#include "charts/line_chart.h"
#include "document/qt_strings.h"
#include "evolve/traits/trial_results.h"
#include "lab/run_bar.h"
#include "lab/trait_strips.h"
#include "save/export_writer.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace fauna {

constexpr std::array<QRgb, maxRosterSize> roleColours{0xe6c15c, 0xd1607a, 0x7f9dc4,
                                                      0x4fb3ab, 0xb07cc0, 0xdc7b36};

/// What the worker says of its trial.
struct TrialPage::Report {
    explicit Report(const Trial& trial)
        : tick(trial.tick()), animals(trial.world().animals()), carcasses(trial.world().carcasses()),
          food(trial.food()), latest(trial.sample()), history(trial.history()) {}

    std::int64_t tick;
    std::vector<Animal> animals;
    std::vector<Carcass> carcasses;
    std::vector<Vec2> food;
    TrialSample latest;
    SampleHistory<TrialSample> history;
};

TrialPage::TrialPage(Workspace workspace)
    : LiveView(workspace), m_biome(choiceBox(tr("Biome"), 7)), m_hasPredators(new QCheckBox(tr("Predators"))),
      m_hasSelection(new QCheckBox(tr("Selection"))),
      m_bar(new RunBar(playback(), {{tr("1×"), 1}, {tr("4×"), 4}, {tr("16×"), 16}}, 0, ticksPerSecond / 10)),
      m_apply(new QAction(tr("Apply to species"), this)), m_counts(new LineChart(tr("Counts over time"))),
      m_strips(new TraitStrips), m_note(hintLabel()), m_warnings(warningLabel()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeSetup());
    layout->addWidget(m_bar);
    layout->addWidget(m_warnings);
    layout->addWidget(m_strips, 5);
    layout->addWidget(m_counts, 2);
    layout->addWidget(m_note);
    m_counts->setMinimumHeight(110);
    m_note->setObjectName("trial-note");
    makeCommands();
    connect(m_bar, &RunBar::stepWanted, this, &TrialPage::advance);
    connect(&document(), &Document::replaced, this, [this] {
        m_chosen.clear();
        m_biome->clear();
        m_hasStarted = false;
        catchUp();
    });
}

QLayout* TrialPage::makeSetup() {
    m_biome->setObjectName("trial-biome");
    m_hasPredators->setObjectName("predators");
    m_hasPredators->setToolTip(tr("Without them, the hunters are left out"));
    m_hasSelection->setToolTip(
        tr("Without it, each child takes the traits of any founder, however well its parent did"));
    connect(m_biome, &QComboBox::activated, this, [this] {
        m_chosen.clear();
        restart();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_biome, 1);
    row->addWidget(menuButton(tr("Species"), [this](QMenu& menu) { listSpecies(menu); }));
    for (QCheckBox* box : {m_hasPredators, m_hasSelection}) {
        box->setChecked(true);
        connect(box, &QCheckBox::clicked, this, [this] { restart(); });
        row->addWidget(box);
    }
    return row;
}

void TrialPage::makeCommands() {
    auto *again = new QAction(tr("Restart"), this), *csv = new QAction(tr("Export CSV…"), this);
    connect(again, &QAction::triggered, this, [this] { restart(); });
    connect(m_apply, &QAction::triggered, this, &TrialPage::apply);
    connect(csv, &QAction::triggered, this, [this] {
        exportCsv(
            QFileDialog::getSaveFileName(this, tr("Export the trial"), "trial.csv", tr("Tables (*.csv)")));
    });
    addActions(m_bar->actions() << again << m_apply << csv);

    auto* trial = menuButton(tr("Trial"), [again, csv](QMenu& menu) { menu.addActions({again, csv}); });
    auto* apply = new QPushButton(m_apply->text());
    apply->setObjectName("apply-traits");
    apply->setToolTip(tr("Give each surviving species the ranges of the traits that have evolved"));
    connect(apply, &QPushButton::clicked, m_apply, &QAction::trigger);
    connect(m_apply, &QAction::enabledChanged, apply, &QWidget::setEnabled);
    // There is nothing to apply until the trial has started.
    m_apply->setEnabled(false);
    m_bar->addControl(trial);
    m_bar->addControl(apply);
}

Names TrialPage::chosenSpecies() const {
    const BiomePlan* biome = findPlan(catalog().biomes, m_biome->currentData().toString().toStdString());
    return m_chosen.empty() && biome != nullptr ? defaultRoster(catalog(), *biome) : m_chosen;
}

void TrialPage::listSpecies(QMenu& menu) {
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }");
    const Names chosen = chosenSpecies();
    for (const bool isChosen : {true, false})
        for (const SpeciesPlan& species : catalog().species) {
            if ((indexOf(chosen, species.id) >= 0) != isChosen)
                continue;
            QAction* action = menu.addAction(asCaption(toQt(displayName(species.id, *species.source))), this,
                                             [this, chosen, id = species.id] {
                                                 m_chosen = chosen;
                                                 if (std::erase(m_chosen, id) == 0)
                                                     m_chosen.push_back(id);
                                                 restart();
                                             });
            action->setCheckable(true);
            action->setChecked(isChosen);
        }
}

void TrialPage::refresh() {
    constexpr int exampleSeconds = 480;
    const BiomePlan* usual = defaultBiome(catalog());
    const QVariant chosen =
        m_biome->count() > 0 || usual == nullptr ? m_biome->currentData() : toQt(usual->id);
    m_biome->clear();
    for (const BiomePlan& biome : catalog().biomes)
        m_biome->addItem(toQt(displayName(biome.id, *biome.source)), toQt(biome.id));
    m_biome->setCurrentIndex(std::max(m_biome->findData(chosen), 0));
    if (!std::exchange(m_hasStarted, true))
        restart(exampleSeconds);
    pictureOverride();
}

void TrialPage::restart(int headStart) {
    struct Opening {
        Diagnostics problems;
        Names species = {};
        std::function<std::unique_ptr<TrialView>()> makeView = {};
    };
    std::erase_if(m_chosen,
                  [this](const std::string& id) { return findPlan(catalog().species, id) == nullptr; });
    const TrialSetup setup{m_biome->currentData().toString().toStdString(), m_chosen,
                           previewSettings().seed(), m_hasPredators->isChecked(),
                           m_hasSelection->isChecked()};
    m_bar->setStatus(tr("Starting…"));
    m_worker.ask(
        [setup, headStart, catalog = document().catalog()](Result<Trial>& trial) {
            trial = catalog->biomes.empty() ? failure("a trial needs a biome; add one with Pack › New biome")
                                            : Trial::start(catalog, setup);
            if (!trial)
                return Opening{trial.problems};
            while (trial->tick() < std::int64_t{headStart} * ticksPerSecond)
                trial->step();
            return Opening{{},
                           speciesIn(*trial),
                           [catalog, setup, roles = trial->roles(), middle = trial->area().middle(),
                            height = trial->area().height()] {
                               return std::make_unique<TrialView>(catalog, setup, roles, middle, height);
                           }};
        },
        [this](const Opening& opening) {
            showWarnings(*m_warnings, opening.problems.empty()
                                          ? QStringList()
                                          : QStringList{asSentence(opening.problems.front().message)});
            m_species = opening.species;
            m_view = opening.makeView ? opening.makeView() : nullptr;
            m_history = {};
            m_apply->setEnabled(false);
            m_bar->setStatus({});
            m_bar->setRunning(m_view != nullptr);
            m_note->setText(tr("The animals are in the preview. Each child inherits its parent's traits, a "
                               "little changed."));
            plot();
            m_sincePlot.invalidate();
            pictureOverride();
            advance(0);
        });
}

void TrialPage::animate(int ticks) {
    if (const int steps = m_bar->stepsAfter(ticks, m_worker.isBusy()); steps > 0)
        advance(steps);
}

void TrialPage::advance(int ticks) {
    m_worker.ask(
        [ticks](Result<Trial>& trial) {
            stepBriefly(trial ? ticks : 0, [&] {
                trial->step();
                return true;
            });
            return trial ? std::make_shared<const Report>(*trial) : nullptr;
        },
        [this](const std::shared_ptr<const Report>& report) {
            if (report != nullptr && m_view != nullptr)
                take(*report);
        });
}

void TrialPage::take(const Report& report) {
    constexpr int plotEveryMs = 250;
    m_view->show(report.animals, report.carcasses, report.food);
    m_latest = report.latest;
    m_apply->setEnabled(!report.animals.empty());
    if (report.animals.empty())
        m_bar->setRunning(false);
    const auto seconds = static_cast<int>(report.tick / ticksPerSecond);
    m_bar->setStatus(tr("%1:%2, generation %3")
                         .arg(seconds / 60)
                         .arg(seconds % 60, 2, 10, QChar('0'))
                         .arg(roundToInt(m_latest.roles.front().generation)));
    if (!m_bar->isRunning() || !m_sincePlot.isValid() || m_sincePlot.hasExpired(plotEveryMs)) {
        m_history = report.history;
        plot();
    }
    if (!playback().isPlaying())
        playback().advance(0);
}

void TrialPage::plot() {
    m_sincePlot.start();
    std::vector<TraitStrips::Series> series;
    std::vector<LineChart::Curve> curves;
    for (std::size_t role = 0; role < m_species.size(); ++role) {
        series.push_back(
            {toQt(entityName(m_view->scene().world().catalog().pack, {Section::Species, m_species[role]})),
             roleColours[role]});
        LineChart::Curve& curve =
            curves.emplace_back(LineChart::Curve{{}, QPen(QColor(roleColours[role]), 1.6)});
        for (std::size_t i = 0; i < m_history.samples.size(); ++i)
            curve.points << QPointF(static_cast<double>(m_history.stepOf(i)) / 60,
                                    m_history.samples[i].roles[role].count);
    }
    m_strips->plot(std::move(series), m_history);
    m_counts->plot(std::move(curves), tr("Minutes"), tr("Animals"));
}

void TrialPage::apply() {
    Names changed;
    document().edit(tr("Apply evolved traits"), [&](Pack& pack) {
        changed = applyTraits(pack, m_species, m_history.samples.front(), m_latest);
    });
    QStringList names;
    for (const std::string& id : changed)
        names << toQt(entityName(document().pack(), {Section::Species, id}));
    m_note->setText(
        names.isEmpty()
            ? tr("No trait of the pack's species has evolved yet.")
            : tr("The traits of %1 are in the pack. Undo takes them out again.").arg(names.join(", ")));
}

void TrialPage::exportCsv(const QString& path) {
    const Diagnostics problems =
        path.isEmpty()
            ? Diagnostics()
            : writeOutputs({{path.toStdString(), trialCsv(m_species, m_history)}}, {document().stored()});
    showWarnings(*m_warnings,
                 problems.empty() ? QStringList() : QStringList{toQt(describe(problems.front()))});
}

void TrialPage::pictureOverride() {
    const auto draw = [this] {
        m_view->scene().world().setMoment(previewSettings().moment());
        const Image& frame = m_view->draw();
        return toQImage(frame, seenWith(m_view->scene().colours(), previewSettings().vision()));
    };
    const auto pan = [this](Vec2 by) {
        World& world = m_view->scene().world();
        world.setFocus(world.focus() + Vec2{by.x, 2 * by.y});
    };
    previewSettings().setPictureOverride(
        m_view != nullptr && isVisible() ? std::optional(PreviewOverride{draw, pan}) : std::nullopt);
}

void TrialPage::hideEvent(QHideEvent* /*event*/) {
    previewSettings().setPictureOverride({});
}

} // namespace fauna
