#include "biome/roll_panel.h"

#include "analysis/spawn_odds.h"
#include "document/qt_strings.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fauna {

RollPanel::RollPanel(Workspace workspace, EntityRef biome)
    : BiomeView(workspace, std::move(biome), Urgency::Trailing), m_tallies(new QTreeWidget) {
    m_tallies->setObjectName("tallies");
    m_tallies->setAccessibleName(tr("Roll"));
    m_tallies->setHeaderLabels({tr("Species"), tr("Groups drawn"), tr("Expected"), tr("Animals")});
    m_tallies->headerItem()->setToolTip(
        2, tr("With three standard deviations, which 99.7% of rolls keep within"));
    m_tallies->setRootIsDecorated(false);
    m_tallies->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tallies, 1);
    layout->addWidget(hintLabel(tr("10,000 draws in each category. Reroll the seed for another.")));
}

void RollPanel::refresh() {
    constexpr int draws = 10000;
    m_tallies->clear();
    if (plan() == nullptr)
        return;
    for (const Tally& tally :
         rollOf(catalog(), *plan(), previewSettings().moment(), draws, previewSettings().seed())) {
        const double share = tally.expected.shares.groups,
                     spread = 3 * std::sqrt(std::max(draws * share * (1 - share), 0.0));
        auto* item = new QTreeWidgetItem(
            m_tallies, {toQt(nameOfSpecies(tally.expected.id)), QString::number(tally.groups),
                        tr("%1 ± %2").arg(roundToInt(draws * share)).arg(ceilToInt(spread)),
                        QString::number(tally.animals)});
        item->setToolTip(0, asTip(toQt(tally.expected.category)));
    }
}

} // namespace fauna
