#include "ecology_page/sweep_panel.h"

#include "pack/entity.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace fauna {

SweepPanel::SweepPanel()
    : m_choice(choiceBox(tr("The parameter to sweep"), 14)), m_from(new NumberField(rateRange, false)),
      m_to(new NumberField(rateRange, false)), m_start(new QPushButton), m_progress(new QProgressBar),
      m_chart(new LineChart(tr("Sweep"))) {
    m_choice->setObjectName("swept");
    m_start->setObjectName("sweep");
    m_chart->setObjectName("sweep-chart");
    m_chart->setHint(tr("Choose a number and its range, then press Sweep."));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_from->setAccessibleName(tr("From"));
    m_to->setAccessibleName(tr("To"));
    for (NumberField* field : {m_from, m_to})
        connect(field, &NumberField::edited, field, [field](double value) { field->setValue(value); });
    connect(m_choice, &QComboBox::activated, this, &SweepPanel::proposeRange);
    connect(m_start, &QPushButton::clicked, this, &SweepPanel::startOrCancel);
    auto* row = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_choice, m_from, plainLabel(tr("to")), m_to, m_start})
        row->addWidget(control, control == m_choice ? 1 : 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_progress);
    layout->addWidget(m_chart, 1);
    setRunning(false);
}

void SweepPanel::follow(RunPtr run) {
    const Path chosen = m_choice->currentIndex() >= 0 ? m_parameters[m_choice->currentIndex()].path : Path{};
    const double before = m_choice->currentIndex() >= 0 ? m_parameters[m_choice->currentIndex()].value : 0;
    m_run = std::move(run);
    m_parameters = parametersOf(*m_run->catalog, m_run->web);
    m_choice->clear();
    int current = -1;
    for (const Parameter& parameter : m_parameters) {
        current =
            parameter.path == chosen || (chosen.empty() && current < 0 && parameter.path.back() == "capacity")
                ? m_choice->count()
                : current;
        m_choice->addItem(parameter.member < 0
                              ? toQt(parameter.label)
                              : m_run->nameOf(parameter.member) + ": " + toQt(parameter.label).toLower());
    }
    m_choice->setCurrentIndex(std::max(current, 0));
    const Parameter& now = m_parameters[m_choice->currentIndex()];
    if (now.path != chosen ||
        (now.value != before && (now.value < *m_from->value() || now.value > *m_to->value())))
        proposeRange();
}

void SweepPanel::suggest(const Path& path) {
    for (int i = 0; i < countOf(m_parameters); ++i)
        if (m_parameters[i].path == path && i != m_choice->currentIndex()) {
            m_choice->setCurrentIndex(i);
            proposeRange();
        }
}

void SweepPanel::proposeRange() {
    const double value = m_parameters[m_choice->currentIndex()].value,
                 step = std::pow(10, std::floor(std::log10(value > 0 ? value : 1)) - 1);
    m_from->setValue(roundedTo(value / 8, step));
    m_to->setValue(value > 0 ? roundedTo(2 * value, step) : 1);
}

void SweepPanel::startOrCancel() {
    setRunning(!m_isRunning && m_run != nullptr);
    if (!m_isRunning)
        return m_job.cancel();
    const Parameter parameter = m_parameters[m_choice->currentIndex()];
    const Range allowed = schemaOf(Section::Biomes).at(parameter.path)->info.range;
    const auto [low, high] = std::minmax({std::clamp(*m_from->value(), allowed.min, allowed.max),
                                          std::clamp(*m_to->value(), allowed.min, allowed.max)});
    m_job.start(
        [run = m_run, parameter, range = Interval<double>{low, high},
         bar = m_progress](const std::atomic_bool& cancelled) {
            return sweepOf(*run->catalog, *run->biome, parameter, range, cancelled, [bar](double done) {
                QMetaObject::invokeMethod(bar, "setValue", Qt::QueuedConnection,
                                          Q_ARG(int, roundToInt(100 * done)));
            });
        },
        [this, run = m_run, label = m_choice->currentText()](const ParameterSweep& sweep) {
            show(*run, label, sweep);
        });
}

void SweepPanel::setRunning(bool isRunning) {
    m_isRunning = isRunning;
    m_start->setText(isRunning ? tr("Cancel") : tr("Sweep"));
    m_progress->setValue(0);
    m_progress->setVisible(isRunning);
}

/// Each member has two curves, its lowest and its highest, which part where it cycles.
void SweepPanel::show(const PopulationRun& run, const QString& label, const ParameterSweep& sweep) {
    setRunning(false);
    std::vector<LineChart::Curve> curves;
    for (int member = 0; member < run.members(); ++member)
        for (const auto bound : {&Outlook::Course::low, &Outlook::Course::high}) {
            LineChart::Curve& curve =
                curves.emplace_back(LineChart::Curve{{}, QPen(run.colourOf(member), 1.8)});
            for (std::size_t step = 0; step < sweep.values.size(); ++step) {
                const Outlook::Course& course = sweep.outlooks[step].courses[member];
                curve.points << QPointF(sweep.values[step],
                                        course.peaks.empty() ? course.level : course.*bound);
            }
        }
    std::vector<LineChart::Mark> marks;
    QStringList words;
    for (const ParameterSweep::Threshold& threshold : sweep.thresholds) {
        marks.push_back({threshold.value, toQt(threshold.words)});
        words << marks.back().text;
    }
    m_chart->plot(std::move(curves),
                  words.isEmpty() ? tr("%1: no cycle or extinction begins here").arg(label) : label,
                  tr("Fewest and most"), run.members() > 3);
    m_chart->setMarks(std::move(marks));
    m_chart->setAccessibleDescription(words.join(". "));
}

} // namespace fauna
