#pragma once

#include "ecology_page/population_run.h"
#include "ecology_page/series_preview.h"
#include "jobs/latest_job.h"
#include "widgets/entity_view.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace fauna {

class LineChart;
class NumberField;
class PyramidView;
class RatesTree;
class SweepPanel;
class WebDiagram;

/// A biome's food web: its charts above, and its verdicts and rates below.
class PopulationPage : public EntityView {
    Q_OBJECT
public:
    PopulationPage(Workspace workspace, const EntityRef& biome);

    /// The chart's own numbers. Any failure shows on the page.
    void exportCsv(const QString& path);
    void laySeries(const QString& path, Previewing previewing = Previewing::IfNeeded);

private:
    [[nodiscard]] QLayout* makeControls();
    void connectViews();
    void refresh() override;
    /// A short run finishes before the next starts, so that a drag cannot cancel them for ever.
    void startRun();
    void takeRun(const RunPtr& run);
    void plot();
    void plotPhase(int picked);
    void toggleLink(const std::string& hunter, const std::string& prey);

    LineChart *m_counts, *m_phase;
    PyramidView* m_pyramid;
    WebDiagram* m_web;
    SweepPanel* m_sweep;
    RatesTree* m_rates;
    NumberField* m_years;
    QCheckBox* m_isLogarithmic;
    QPushButton* m_cancel;
    QLabel *m_note, *m_warnings;

    RunPtr m_run, m_ghost;
    Gesture m_gesture = Gesture::None; ///< That `m_run` came of.
    std::tuple<CatalogPtr, Seed, int> m_asked;
    bool m_isRunning = false;
    LatestJob m_runner{tr("Running the food web"), QThread::NormalPriority};
    LatestJob m_judge{tr("Looking for cycles"), QThread::NormalPriority};
};

} // namespace fauna
