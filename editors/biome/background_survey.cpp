#include "biome/background_survey.h"

namespace fauna {

std::optional<SpawnedRows> BackgroundSurvey::at(const CatalogPtr& catalog, const BiomePlan& biome,
                                                Moment moment) {
    std::optional<SpawnedRows> known = m_survey->recall(*catalog, biome, moment);
    if (known || m_measuring == catalog)
        return known;
    m_measuring = catalog;
    m_job.start(
        [survey = m_survey, catalog, plan = &biome, moment](const std::atomic_bool& cancelled) {
            return survey->measure(*catalog, *plan, moment, cancelled);
        },
        [this](const SpawnedRows& /*rows*/) {
            m_measuring.reset();
            Q_EMIT measured();
        });
    return std::nullopt;
}

} // namespace fauna
