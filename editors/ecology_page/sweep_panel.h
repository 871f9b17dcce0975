#pragma once

#include "charts/line_chart.h"
#include "ecology_page/population_run.h"
#include "jobs/latest_job.h"
#include "populations/parameter_sweep.h"

class QComboBox;
class QProgressBar;
class QPushButton;

namespace fauna {

class NumberField;

/// Tries one parameter over a range on a worker, and charts where cycles and extinctions begin.
class SweepPanel : public QWidget {
    Q_OBJECT
public:
    SweepPanel();

    /// A sweep under way keeps its own copy, so editing goes on.
    void follow(RunPtr run);
    /// Offers the parameter at that path in the biome.
    void suggest(const Path& path);

private:
    void proposeRange();
    void startOrCancel();
    void setRunning(bool isRunning);
    void show(const PopulationRun& run, const QString& label, const ParameterSweep& sweep);

    QComboBox* m_choice;
    NumberField *m_from, *m_to;
    QPushButton* m_start;
    QProgressBar* m_progress;
    LineChart* m_chart;
    RunPtr m_run;
    std::vector<Parameter> m_parameters;
    bool m_isRunning = false;
    LatestJob m_job{tr("Sweeping"), QThread::NormalPriority};
};

} // namespace fauna
