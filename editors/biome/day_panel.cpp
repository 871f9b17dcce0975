#include "biome/day_panel.h"

#include "analysis/spawn_odds.h"
#include "charts/day_chart.h"
#include "document/qt_strings.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fauna {

DayPanel::DayPanel(Workspace workspace, EntityRef biome, BackgroundSurvey& survey)
    : SurveyedView(workspace, std::move(biome), survey, Urgency::Trailing), m_title(hintLabel()),
      m_chart(new DayChart) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(m_chart, 1);
}

void DayPanel::refresh() {
    const BiomePlan* own = plan();
    m_chart->setVisible(own != nullptr && !own->categories.empty());
    if (own == nullptr || own->categories.empty())
        return m_title->setText(own == nullptr
                                    ? tr("Mend the errors in Problems first.")
                                    : tr("Nothing lives here yet. Drag a species in from the pack."));
    const std::string& category = rowAt(*own, std::max(selectedRow(), 0)).first.name;
    const Season season = previewSettings().moment().season;
    std::vector<std::vector<SpeciesOdds>> periods;
    for (std::size_t edge = 0; edge + 1 < periodEdges.size(); ++edge) {
        const std::optional<SpawnedRows> spawned = spawnedAt({periodEdges[edge], season});
        if (!spawned)
            return m_title->setText(tr("Measuring what spawns through the day…"));
        periods.push_back(bySpecies(catalog(), *own, *spawned));
    }
    m_title->setText(tr("The groups of “%1” that spawn through a day in %2, in the table's colours")
                         .arg(toQt(category), toQt(nameOf(season))));
    m_chart->plot(catalog(), *own, category, periods);
}

} // namespace fauna
