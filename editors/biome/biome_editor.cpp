#include "biome/biome_editor.h"

#include "analysis/odds.h"
#include "charts/day_chart.h"
#include "document/strings.h"
#include "edits/values.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace fauna {
namespace {

enum Column {
    SpeciesColumn,
    WeightColumn,
    GroupColumn,
    GroupsColumn,
    AnimalsColumn,
    RemoveColumn,
    ColumnCount
};

/// Why a row takes no part in the draw.
QString closedBecause(const Gates& gates) {
    QStringList reasons;
    const std::array<std::pair<bool, QString>, 4> all{
        {{gates.weight, BiomeEditor::tr("its weight is 0")},
         {gates.hour, BiomeEditor::tr("it is not active at this hour")},
         {gates.season, BiomeEditor::tr("it is absent in this season")},
         {gates.habitat, BiomeEditor::tr("the biome has none of its habitat")}}};
    for (const auto& [isOpen, reason] : all)
        if (!isOpen)
            reasons << reason;
    return BiomeEditor::tr("It does not spawn: %1.").arg(reasons.join("; "));
}

} // namespace

BiomeEditor::BiomeEditor(Workspace workspace, EntityRef biome)
    : EntityView(workspace, std::move(biome)), m_table(new QTableWidget(0, ColumnCount)),
      m_chartTitle(hintLabel()), m_chart(new DayChart) {
    m_table->setHorizontalHeaderLabels(
        {tr("Species"), tr("Weight"), tr("Group size"), tr("Groups"), tr("Animals"), {}});
    m_table->horizontalHeaderItem(GroupsColumn)
        ->setToolTip(tr("The species' share of its category's groups"));
    m_table->horizontalHeaderItem(AnimalsColumn)
        ->setToolTip(tr("The species' share of its category's animals"));
    m_table->horizontalHeader()->setMinimumSectionSize(20);
    m_table->horizontalHeader()->setSectionResizeMode(SpeciesColumn, QHeaderView::Stretch);
    for (const auto& [column, width] : {std::pair{WeightColumn, 60},
                                        {GroupColumn, 96},
                                        {GroupsColumn, 76},
                                        {AnimalsColumn, 62},
                                        {RemoveColumn, 26}})
        m_table->setColumnWidth(column, width);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(36);
    m_table->setIconSize({32, 32});
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_table, &QTableWidget::cellClicked, this,
            [this](int row) { viewpoint().select(entity(), Path{"spawns"} / row); });

    auto* add = new QPushButton(icon("add"), tr("Add species"));
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { listSpecies(*add->menu()); });
    auto* between = new QHBoxLayout;
    between->addWidget(m_chartTitle, 1);
    between->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table, 1);
    layout->addLayout(between);
    layout->addWidget(m_chart);
}

void BiomeEditor::refresh() {
    const auto found = document().pack().biomes.find(entity().id);
    if (found == document().pack().biomes.end())
        return;
    const Biome& biome = *found->second;
    if (!std::equal(m_rows.begin(), m_rows.end(), biome.spawns.begin(), biome.spawns.end(),
                    [](const Row& row, const Spawn& spawn) { return row.species == spawn.species; }))
        rebuildRows(biome);
    for (int i = 0; i < countOf(m_rows); ++i) {
        const Spawn& spawn = biome.spawns[i];
        const EntityRef species{Section::Species, spawn.species};
        m_rows[i].weight.show(Tree::ofNumber(spawn.weight));
        m_rows[i].group.show(
            Tree::ofList({Tree::ofNumber(spawn.group.low), Tree::ofNumber(spawn.group.high)}));
        m_table->item(i, SpeciesColumn)
            ->setText(toQt(contains(document().pack(), species) ? entityName(document().pack(), species)
                                                                : species.id));
        m_table->item(i, SpeciesColumn)->setIcon(thumbnailOf(catalog(), species));
        for (const Column column : {GroupsColumn, AnimalsColumn})
            m_table->item(i, column)->setText({});
    }
    const BiomePlan* plan = findPlan(catalog().biomes, entity().id);
    m_chart->setVisible(plan != nullptr && !plan->categories.empty());
    m_chartTitle->setText(biome.spawns.empty() ? tr("Nothing lives here yet.") : QString());
    if (plan != nullptr && !document().isStale() && !plan->categories.empty())
        showShares(*plan);
}

void BiomeEditor::rebuildRows(const Biome& biome) {
    m_rows.clear();
    m_table->setRowCount(0);
    m_table->setRowCount(countOf(biome.spawns));
    for (int i = 0; i < countOf(biome.spawns); ++i) {
        const auto addEditor = [&](Column column, std::string_view key) {
            const Path path = Path{"spawns"} / i / key;
            ValueEditor editor = makeValueEditor(*schemaOf(Section::Biomes).at(path), {},
                                                 [this, path](const Tree& value, Gesture gesture) {
                                                     document().set(entity(), path, value, gesture);
                                                 });
            editor.widget->setObjectName(toQt(joined(path, ".")));
            editor.widget->setContentsMargins(2, 0, 2, 0);
            m_table->setCellWidget(i, column, editor.widget);
            return editor;
        };
        m_rows.push_back(
            {biome.spawns[i].species, addEditor(WeightColumn, "weight"), addEditor(GroupColumn, "group")});
        for (const Column column : {SpeciesColumn, GroupsColumn, AnimalsColumn}) {
            m_table->setItem(i, column, new QTableWidgetItem);
            if (column != SpeciesColumn)
                m_table->item(i, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        QToolButton* remove = iconButton("remove", tr("Remove this row"));
        connect(remove, &QToolButton::clicked, this,
                [this, i] { document().remove(entity(), Path{"spawns"} / i); });
        m_table->setCellWidget(i, RemoveColumn, remove);
    }
}

/// The chart follows the category of the selected row.
void BiomeEditor::showShares(const BiomePlan& biome) {
    const Moment moment = viewpoint().moment();
    const std::vector<SpeciesOdds> odds = oddsOf(catalog(), biome, moment);
    const Path& selected = viewpoint().path();
    std::string charted = biome.categories.front().name;
    for (int i = 0; i < countOf(m_rows); ++i) {
        const Spawn& spawn = biome.source->spawns[i];
        const SpeciesPlan* species = findPlan(catalog().species, spawn.species);
        const std::string& category = spawn.category.empty() ? species->source->category : spawn.category;
        const Shares shares = std::find_if(odds.begin(), odds.end(), [&](const SpeciesOdds& entry) {
                                  return entry.id == spawn.species && entry.category == category;
                              })->shares;
        const Gates gates = gatesOf(
            catalog(), biome,
            {static_cast<int>(species - catalog().species.data()), spawn.weight, spawn.group}, moment);
        for (const auto& [column, share] :
             {std::pair{GroupsColumn, shares.groups}, {AnimalsColumn, shares.animals}}) {
            m_table->item(i, column)->setText(gates.areOpen() ? tr("%1%").arg(100 * share, 0, 'f', 1) : "–");
            m_table->item(i, column)->setToolTip(
                asTip(gates.areOpen() ? tr("Of the category %1").arg(toQt(category)) : closedBecause(gates)));
        }
        QPixmap key(8, 20);
        key.fill(chartColour(*biome.source, spawn.species));
        m_table->item(i, GroupsColumn)->setIcon(key);
        if (selected.size() > 1 && selected[0] == "spawns" && positionOf(selected[1]) == i)
            charted = category;
    }
    m_chartTitle->setText(tr("Groups of the category “%1” through a day in %2")
                              .arg(toQt(charted), toQt(nameOf(moment.season))));
    m_chart->plot(catalog(), biome, charted, moment.season);
}

void BiomeEditor::listSpecies(QMenu& menu) {
    constexpr double usualWeight = 10;
    menu.clear();
    for (const auto& [id, species] : document().pack().species) {
        Tree row = Tree::ofMap();
        row.add("species", Tree::ofText(id));
        row.add("weight", Tree::ofNumber(usualWeight));
        menu.addAction(thumbnailOf(catalog(), {Section::Species, id}),
                       asCaption(toQt(displayName(id, *species))), this,
                       [this, row] { document().set(entity(), Path{"spawns"} / countOf(m_rows), row); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("There are no species"))->setEnabled(false);
}

} // namespace fauna
