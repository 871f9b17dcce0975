#pragma once

#include "analysis/spawn_survey.h"
#include "jobs/latest_job.h"

namespace fauna {

/// Gives the panels of a biome's page the shares that its world really spawns, without ever making them wait.
class BackgroundSurvey : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Nothing if they are not known yet. It then measures them on another thread, one moment at a time, and
    /// signals `measured`. `biome` must be the catalog's.
    [[nodiscard]] std::optional<SpawnedRows> at(const CatalogPtr& catalog, const BiomePlan& biome,
                                                Moment moment);
    /// For other work on the same results.
    [[nodiscard]] const std::shared_ptr<SpawnSurvey>& survey() const { return m_survey; }

Q_SIGNALS:
    /// It is time to ask again.
    void measured();

private:
    std::shared_ptr<SpawnSurvey> m_survey = std::make_shared<SpawnSurvey>();
    CatalogPtr m_measuring; ///< Null while no job runs.
    LatestJob m_job{tr("Measuring what spawns"), QThread::NormalPriority};
};

} // namespace fauna
