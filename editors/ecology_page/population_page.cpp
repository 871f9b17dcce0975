#include "ecology_page/population_page.h"

#include "ecology_page/pyramid_view.h"
#include "ecology_page/rates_tree.h"
#include "ecology_page/run_curves.h"
#include "ecology_page/sweep_panel.h"
#include "ecology_page/web_diagram.h"
#include "formats/population_export.h"
#include "save/export_writer.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include "modelling/species_edits.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

namespace fauna {

constexpr int longestShortRun = 300;

PopulationPage::PopulationPage(Workspace workspace, const EntityRef& biome)
    : EntityView(workspace, biome), m_counts(new LineChart(tr("Counts over time"))),
      m_phase(new LineChart(tr("Phase plot"))), m_pyramid(new PyramidView), m_web(new WebDiagram),
      m_sweep(new SweepPanel), m_rates(new RatesTree(document(), biome)),
      m_years(new NumberField({1, maxYears}, true, "years")), m_isLogarithmic(new QCheckBox(tr("Log"))),
      m_cancel(new QPushButton(tr("Cancel the run"))), m_note(hintLabel()), m_warnings(warningLabel()) {
    m_counts->setObjectName("counts");
    m_note->setObjectName("chart-note");
    m_cancel->setObjectName("cancel-run");
    m_cancel->hide();
    auto* controls = new QWidget;
    controls->setLayout(makeControls());
    auto* charts = new QVBoxLayout(new QWidget);
    charts->setContentsMargins({});
    charts->addWidget(switchedPages("population-views",
                                    {{tr("Counts"), m_counts},
                                     {tr("Phase"), m_phase},
                                     {tr("Pyramid"), m_pyramid},
                                     {tr("Web"), m_web},
                                     {tr("Sweep"), m_sweep}},
                                    controls),
                      1);
    for (QWidget* notice : std::initializer_list<QWidget*>{m_note, m_cancel, m_warnings})
        charts->addWidget(notice);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(charts->parentWidget());
    splitter->addWidget(m_rates);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({650, 350});
    (new QVBoxLayout(this))->addWidget(splitter);
    layout()->setContentsMargins({});
    connectViews();
}

QLayout* PopulationPage::makeControls() {
    m_years->setAccessibleName(tr("Years to run"));
    m_years->setValue(50);
    m_years->setFixedWidth(fontMetrics().horizontalAdvance("1000years") + 17);
    m_isLogarithmic->setToolTip(tr("A logarithmic scale, which shows rare and common species together"));
    QPushButton* data = menuButton(tr("Data"), [this](QMenu& menu) {
        menu.addAction(tr("Lay a real series over the chart…"), this, [this] {
            laySeries(QFileDialog::getOpenFileName(this, tr("Open a series"), {},
                                                   tr("Series (*.csv *.tsv *.txt);;All files (*)")),
                      Previewing::Always);
        });
        menu.addAction(tr("Take the series away"), this, [this] { previewSettings().setSeries({}); })
            ->setEnabled(previewSettings().series().has_value());
        menu.addAction(tr("Export CSV…"), this,
                       [this] {
                           exportCsv(QFileDialog::getSaveFileName(this, tr("Export the chart"),
                                                                  toQt(entity().id) + ".csv",
                                                                  tr("Tables (*.csv)")));
                       })
            ->setEnabled(m_run != nullptr);
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_years, m_isLogarithmic, data})
        row->addWidget(control);
    return row;
}

void PopulationPage::connectViews() {
    connect(m_years, &NumberField::edited, this, [this](double years) {
        m_years->setValue(years);
        catchUp();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_runner.cancel();
        m_isRunning = false;
        m_cancel->hide();
    });
    connect(m_isLogarithmic, &QCheckBox::clicked, this, &PopulationPage::plot);
    connect(findChild<QTabBar*>("population-views"), &QTabBar::currentChanged, this, &PopulationPage::plot);
    connect(findChild<QTabBar*>("population-views"), &QTabBar::currentChanged, this,
            [this](int view) { m_isLogarithmic->setEnabled(view == 0); });
    connect(m_rates, &QTreeWidget::currentItemChanged, this, &PopulationPage::plot);
    connect(m_rates, &RatesTree::edited, m_sweep, &SweepPanel::suggest);
    connect(m_counts, &LineChart::chosen, this, [this](double year) {
        previewSettings().setDay(roundToInt(year * samplesPerYear) * (daysPerYear / samplesPerYear));
    });
    connect(m_web, &WebDiagram::linked, this, &PopulationPage::toggleLink);
    connect(m_web, &WebDiagram::picked, this, [this](const std::string& id) {
        m_rates->pick(m_run->web.memberOf(
            static_cast<int>(findPlan(m_run->catalog->species, id) - m_run->catalog->species.data())));
    });
    m_counts->describe = [this](int member, double year) { return birthsAndDeathsOf(*m_run, member, year); };
}

void PopulationPage::refresh() {
    if (!m_isRunning || *m_years->value() > longestShortRun || std::get<2>(m_asked) > longestShortRun)
        startRun();
    plot();
}

void PopulationPage::startRun() {
    const std::tuple wanted{document().catalog(), previewSettings().worldSeed(),
                            roundToInt(*m_years->value())};
    if (std::exchange(m_asked, wanted) == wanted || findPlan(catalog().biomes, entity().id) == nullptr)
        return;
    const BiomePlan* biome = findPlan(catalog().biomes, entity().id);
    m_isRunning = true;
    m_cancel->setVisible(std::get<2>(wanted) > longestShortRun);
    m_runner.start(
        [asked =
             PopulationRun{
                 document().catalog(), biome, {}, previewSettings().worldSeed(), std::get<2>(wanted), {}}](
            const std::atomic_bool& cancelled) {
            auto run = std::make_shared<PopulationRun>(asked);
            run->web = foodWebOf(*run->catalog, *run->biome);
            run->history = runPopulations(run->web, run->years, run->seed, cancelled);
            return RunPtr(run);
        },
        [this](const RunPtr& run) { takeRun(run); });
}

/// A drag is one edit, so its ghost is the run from before the drag.
void PopulationPage::takeRun(const RunPtr& run) {
    const Gesture gesture = document().lastGesture();
    if (m_run == nullptr)
        m_isLogarithmic->setChecked(run->members() > 3);
    else if (m_run->seed != run->seed || m_run->years != run->years)
        m_ghost.reset();
    else if (m_run->web != run->web && (gesture == Gesture::None || gesture != m_gesture))
        m_ghost = m_run;
    m_gesture = gesture;
    m_run = run;
    m_isRunning = false;
    m_cancel->hide();
    m_rates->follow(*run);
    m_sweep->follow(run);
    QStringList warnings;
    for (const Diagnostic& problem : problemsOf(*run->catalog, *run->biome, run->web, run->history))
        warnings << asSentence(problem.message);
    for (int member = 0; member < run->members() && warnings.isEmpty(); ++member)
        if (const double count = run->history.counts[member].front(); count < minSafePopulation)
            warnings << tr("%1 starts with %2 animals. Under 50 often die out by chance: raise the area or "
                           "the abundance.")
                            .arg(run->nameOf(member), toQt(roughly(count)));
    showWarnings(*m_warnings, warnings);
    m_judge.start(
        [run](const std::atomic_bool& cancelled) {
            return verdictsOn(*run->catalog, run->web, run->history, cancelled);
        },
        [this](const std::vector<Verdict>& verdicts) { m_rates->setVerdicts(verdicts); });
    refresh();
}

void PopulationPage::plot() {
    if (m_run == nullptr)
        return;
    const int picked = m_rates->pickedMember();
    const double year = 1.0 * previewSettings().day() / daysPerYear;
    const std::optional<SeriesFile>& series = previewSettings().series();
    QString note;
    if (m_counts->isVisible()) {
        std::vector<LineChart::Curve> curves = countCurves(*m_run, picked);
        for (const auto& more : {m_ghost ? ghostCurves(*m_ghost) : decltype(curves)(),
                                 series ? seriesCurves(*m_run, *series, picked) : decltype(curves)()})
            curves.insert(curves.end(), more.begin(), more.end());
        m_counts->plot(std::move(curves), {}, {}, m_isLogarithmic->isChecked());
        m_counts->setMarks(year > 0 ? std::vector<LineChart::Mark>{{year, tr("Preview")}}
                                    : std::vector<LineChart::Mark>());
        note =
            series
                ? periodsOf(*series)
                : tr("Animals by year. Click to preview a year, drag to zoom in, right-click to zoom out.");
    } else if (m_phase->isVisible()) {
        plotPhase(picked);
        note = m_run->web.links.empty()
                   ? tr("Nothing here eats anything else.")
                   : tr("Select a species below to plot it against its hunter or its prey.");
    } else if (m_web->isVisible()) {
        m_web->plot(m_run, picked);
        note = tr("Drag from a hunter to its prey to make or break their link.");
    } else if (m_sweep->isVisible()) {
        note = tr("A sweep tries one number over a range. Where a species' two curves part, it cycles.");
    }
    m_pyramid->plot(m_run, year);
    m_note->setText(m_run->members() == 0
                        ? tr("Add species to the spawn table, and their food web will show here.")
                        : note);
    m_note->setHidden(m_note->text().isEmpty());
}

void PopulationPage::plotPhase(int picked) {
    const std::vector<Link>& links = m_run->web.links;
    if (links.empty())
        return m_phase->plot({}, {}, {});
    const Link& link = *std::max_element(links.begin(), links.end(), [picked](const Link& a, const Link& b) {
        return std::pair(a.hunter == picked, a.prey == picked) <
               std::pair(b.hunter == picked, b.prey == picked);
    });
    m_phase->plot({phaseCurve(*m_run, link)}, m_run->nameOf(link.prey), m_run->nameOf(link.hunter));
}

void PopulationPage::toggleLink(const std::string& hunter, const std::string& prey) {
    if (!contains(document().pack(), {Section::Species, hunter}))
        return;
    const bool eats = document().pack().species.at(hunter)->eats.find(prey) != nullptr;
    if (eats)
        document().edit(tr("Break a link of the food web"),
                        [&](Pack& pack) { removePrey(pack, hunter, prey); });
    else
        document().edit(tr("Add a link to the food web"), [&](Pack& pack) { addPrey(pack, hunter, prey); });
}

void PopulationPage::exportCsv(const QString& path) {
    const Diagnostics problems =
        path.isEmpty()
            ? Diagnostics()
            : writeOutputs({{path.toStdString(), populationCsv(*m_run->catalog, m_run->web, m_run->history)}},
                           {document().stored()});
    showWarnings(*m_warnings,
                 problems.empty() ? QStringList() : QStringList{toQt(describe(problems.front()))});
}

void PopulationPage::laySeries(const QString& path, Previewing previewing) {
    if (path.isEmpty())
        return;
    const Result<SeriesFile> series = readSeriesAsking(this, path.toStdString(), previewing);
    QStringList warnings;
    for (const Diagnostic& problem : series.problems)
        warnings << toQt(describe(problem));
    showWarnings(*m_warnings, warnings);
    if (series)
        previewSettings().setSeries(*series);
}

} // namespace fauna
