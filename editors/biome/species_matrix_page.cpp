#include "biome/species_matrix_page.h"

#include "analysis/spawn_odds.h"
#include "document/qt_strings.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace fauna {

SpeciesMatrixPage::SpeciesMatrixPage(Workspace workspace, EntityRef biome)
    : BiomeView(workspace, std::move(biome), Urgency::Trailing), m_table(new QTableWidget) {
    m_table->setObjectName("matrix");
    m_table->setAccessibleName(tr("Species by biome"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->horizontalHeader()->setMinimumSectionSize(58);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(m_table, &QTableWidget::cellActivated, this, &SpeciesMatrixPage::open);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(
        hintLabel(tr("Each species' chance within its category, over a year. Double-click a cell to "
                     "open its row, or to add one.")));
}

void SpeciesMatrixPage::refresh() {
    const Catalog& all = catalog();
    m_table->setRowCount(countOf(all.species));
    m_table->setColumnCount(countOf(all.biomes));
    std::vector<bool> isHoused(all.species.size());
    for (int column = 0; column < countOf(all.biomes); ++column) {
        const BiomePlan& own = all.biomes[column];
        m_table->setHorizontalHeaderItem(column,
                                         new QTableWidgetItem(toQt(displayName(own.id, *own.source))));
        const std::map<std::string, double> odds = yearRoundOdds(all, own);
        for (int row = 0; row < countOf(all.species); ++row) {
            const auto found = odds.find(all.species[row].id);
            const double share = found != odds.end() ? found->second : 0;
            auto* item = new QTableWidgetItem;
            if (share > 0)
                item->setText(tr("%1%").arg(100 * share, 0, 'f', share < 0.0095 ? 1 : 0));
            else if (spawnsIn(*own.source, all.species[row].id))
                item->setText(tr("never"));
            QColor heat = palette().color(QPalette::Highlight);
            heat.setAlphaF(static_cast<float>(0.7 * std::sqrt(std::min(share, 1.0))));
            item->setBackground(heat);
            item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, item);
            isHoused[row] = isHoused[row] || share > 0;
        }
    }
    for (int row = 0; row < countOf(all.species); ++row) {
        auto* name = new QTableWidgetItem(isHoused[row] ? QIcon() : icon("warning"),
                                          toQt(nameOfSpecies(all.species[row].id)));
        name->setToolTip(isHoused[row] ? QString() : tr("It can spawn nowhere"));
        m_table->setVerticalHeaderItem(row, name);
    }
}

void SpeciesMatrixPage::open(int row, int column) {
    if (document().isStale() || row >= countOf(catalog().species) || column >= countOf(catalog().biomes))
        return;
    const std::string species = catalog().species[row].id;
    const EntityRef owner{Section::Biomes, catalog().biomes[column].id};
    const std::vector<Spawn> rows = catalog().biomes[column].source->spawns;
    const auto found =
        std::find_if(rows.begin(), rows.end(), [&](const Spawn& spawn) { return spawn.species == species; });
    if (found == rows.end())
        document().edit(tr("Add %1").arg(toQt(nameOfSpecies(species))), [&](Pack& pack) {
            pack.biomes.at(owner.id).update([&](Biome& own) { own.spawns.push_back(newRowFor(species)); });
        });
    selection().select(owner, Path{"spawns"} / static_cast<int>(found - rows.begin()));
}

} // namespace fauna
