#pragma once

#include "evolve/traits/trial_view.h"
#include "jobs/worker.h"
#include "widgets/entity_view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;

namespace fauna {

class LineChart;
class RunBar;
class TraitStrips;

/// Trait evolution: its setup and charts. The animals themselves show in the preview.
class TrialPage : public LiveView {
    Q_OBJECT
public:
    explicit TrialPage(Workspace workspace);

    [[nodiscard]] const SampleHistory<TrialSample>& history() const { return m_history; }
    void exportCsv(const QString& path);

private:
    struct Report;

    [[nodiscard]] QLayout* makeSetup();
    void makeCommands();
    void listSpecies(QMenu& menu);
    [[nodiscard]] Names chosenSpecies() const;

    /// It runs `headStart` seconds before it shows.
    void restart(int headStart = 0);
    void advance(int ticks);
    void take(const Report& report);
    void plot();
    void apply();
    void pictureOverride();

    void refresh() override;
    void animate(int ticks) override;
    void hideEvent(QHideEvent* event) override;

    QComboBox* m_biome;
    QCheckBox *m_hasPredators, *m_hasSelection;
    RunBar* m_bar;
    QAction* m_apply;
    LineChart* m_counts;
    TraitStrips* m_strips;
    QLabel *m_note, *m_warnings;

    Names m_chosen; ///< Empty for the biome's usual cast.
    bool m_hasStarted = false;
    Names m_species; ///< Of the trial on show, by role.
    std::unique_ptr<TrialView> m_view;
    TrialSample m_latest;
    SampleHistory<TrialSample> m_history;
    QElapsedTimer m_sincePlot;
    Worker<Result<Trial>> m_worker;
};

} // namespace fauna
