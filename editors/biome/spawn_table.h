#pragma once

#include "analysis/simulated_walk.h"
#include "biome/biome_view.h"
#include "biome/spawn_rows_model.h"
#include "inspector/value_editors.h"
#include "jobs/latest_job.h"

class QTableView;

namespace fauna {

class NumberField;
class SpawnRowDelegate;

/// A biome's rows, with what each weight means at the preview's hour and season.
class SpawnTable : public SurveyedView {
    Q_OBJECT
public:
    SpawnTable(Workspace workspace, EntityRef biome, BackgroundSurvey& survey);

    /// In order.
    [[nodiscard]] std::vector<int> selectedRows() const;

private:
    /// Only rows that have been in view have fields.
    struct Fields {
        ValueEditor weight, group;
        std::array<NumberField*, measureNames.size()> shares{};
    };

    void refresh() override;
    void animate(int ticks) override;
    void rememberShares();
    [[nodiscard]] SpawnRowsModel::Row describeRow(int row) const;
    void selectEditedRow(int row);
    void showSelection();
    void announceSelection();
    void showVisibleFields();
    [[nodiscard]] Fields makeFields(int row);
    void setShare(int row, Measure measure, double percent, Gesture gesture);
    void explainUnreachable(double nearestShare);
    void takeWalk();

    QTableView* m_table;
    SpawnRowsModel* m_model;
    SpawnRowDelegate* m_delegate;
    std::map<int, Fields> m_fields;
    std::vector<Shares> m_shares, m_sharesBefore; ///< As last measured, and before the last edit.
    std::vector<Shares> m_draws;
    bool m_isRefreshing = false;
    bool m_isMeasuring = false;
    int m_solvingRow = -1; ///< The one whose share has been typed, until its weight is known.
    Moment m_moment;
    Gesture m_gesture = Gesture::None;
    CatalogPtr m_walked; ///< With `m_walk`, what the SeenCounts column is for.
    WorldSetup m_walk;
    LatestJob m_job{tr("Counting sightings"), QThread::NormalPriority};
    LatestJob m_solver{tr("Finding the weight"), QThread::NormalPriority};
};

} // namespace fauna
