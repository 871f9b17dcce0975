#include "biome/biome_editor.h"

#include "analysis/spawn_goals.h"
#include "analysis/spawn_odds.h"
#include "biome/day_panel.h"
#include "biome/goals_panel.h"
#include "biome/hour_map.h"
#include "biome/land_page.h"
#include "biome/roll_panel.h"
#include "biome/spawn_table.h"
#include "biome/species_matrix_page.h"
#include "biome/why_panel.h"
#include "document/qt_strings.h"
#include "ecology_page/population_page.h"
#include "formats/spawn_table_csv.h"
#include "widgets/commands.h"
#include "widgets/pixel_view.h"
#include "widgets/species_mime.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

#include <numeric>

namespace fauna {

BiomeEditor::BiomeEditor(Workspace workspace, const EntityRef& biome)
    : BiomeView(workspace, biome), m_survey(new BackgroundSurvey(this)),
      m_table(new SpawnTable(workspace, biome, *m_survey)), m_warnings(warningLabel()) {
    setAcceptDrops(true);
    makeCommands();
    auto* buttons = new QHBoxLayout(new QWidget);
    buttons->setContentsMargins({});
    QPushButton* add = menuButton(tr("Add species"), [this](QMenu& menu) { listSpecies(menu); });
    add->setObjectName("add-species");
    buttons->addWidget(add);
    buttons->addWidget(menuButton(tr("Rows"), [this](QMenu& menu) { menu.addActions(actions()); }));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(switchedPages("biome-pages",
                                    {{tr("Spawns"), makeSpawnPage(workspace)},
                                     {tr("Land"), new LandPage(workspace, biome)},
                                     {tr("Populations"), new PopulationPage(workspace, biome)},
                                     {tr("All biomes"), new SpeciesMatrixPage(workspace, biome)}},
                                    buttons->parentWidget()),
                      1);
    layout->addWidget(m_warnings);
    connect(&document(), &Document::changed, this, [this] {
        m_pasteProblems.clear();
        catchUp();
    });
    connect(m_survey, &BackgroundSurvey::measured, this, &BiomeEditor::catchUp);
    connect(&selection(), &Selection::selected, this, &BiomeEditor::turnToSelection);
    connect(findChild<QTabBar*>("biome-pages"), &QTabBar::currentChanged, buttons->parentWidget(),
            [buttons](int page) { buttons->parentWidget()->setVisible(page == 0); });
    turnToSelection();
}

void BiomeEditor::turnToSelection() {
    constexpr int spawnsPage = 0, populationsPage = 2;
    const Path& path = selection().path();
    if (selectedRow() >= 0 || (selection().entity() == entity() && !path.empty() && path[0] == "ecology"))
        findChild<QTabBar*>("biome-pages")
            ->setCurrentIndex(selectedRow() >= 0 ? spawnsPage : populationsPage);
}

QWidget* BiomeEditor::makeSpawnPage(Workspace workspace) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(
        switchedPages("spawn-panels", {{tr("Why?"), new WhyPanel(workspace, entity(), *m_survey)},
                                       {tr("Day"), new DayPanel(workspace, entity(), *m_survey)},
                                       {tr("Year"), new HourMap(workspace, entity(), *m_survey)},
                                       {tr("Roll"), new RollPanel(workspace, entity())},
                                       {tr("Goals"), new GoalsPanel(workspace, entity(), *m_survey)}}));
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 400});
    return splitter;
}

void BiomeEditor::makeCommands() {
    const auto command = [this](const QString& name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& run) {
        addAction(makeCommand(*this, name, text, keys, run));
    };
    command("cut-rows", tr("Cut rows"), QKeySequence::Cut, [this] {
        if (const PackItems rows = itemsOf(m_table->selectedRows()); copyItems(document().pack(), rows))
            deleteItems(workspace(), rows);
    });
    command("copy-rows", tr("Copy rows, for a biome or a spreadsheet"), QKeySequence::Copy,
            [this] { copyItems(document().pack(), itemsOf(rowsInHand())); });
    command("paste-rows", tr("Paste rows"), QKeySequence::Paste, [this] { pasteRows(); });
    command("duplicate-rows", tr("Duplicate rows"), {"Ctrl+Shift+D"},
            [this] { duplicateItems(workspace(), itemsOf(m_table->selectedRows())); });
    command("move-rows-up", tr("Move up"), {"Alt+Up"}, [this] { moveRows(-1); });
    command("move-rows-down", tr("Move down"), {"Alt+Down"}, [this] { moveRows(1); });
    command("zero-weights", tr("Zero the weights"), {}, [this] {
        edit(tr("Zero the weights"), [rows = rowsInHand()](Biome& own) {
            for (const int row : rows)
                own.spawns[row].weight = 0;
        });
    });
    command("remove-rows", tr("Remove the selected rows"), QKeySequence::Delete,
            [this] { deleteItems(workspace(), itemsOf(m_table->selectedRows())); });
    m_table->addActions(actions());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void BiomeEditor::refresh() {
    QStringList warnings = m_pasteProblems;
    if (const BiomePlan* own = plan()) {
        const std::vector<Shares> shares = oddsByRow(*own, previewSettings().moment());
        const std::vector<Spawn>& rows = own->source->spawns;
        if (!rows.empty() &&
            std::all_of(shares.begin(), shares.end(), [](Shares row) { return row.groups == 0; }))
            warnings << (std::all_of(rows.begin(), rows.end(),
                                     [](const Spawn& row) { return row.weight == 0; })
                             ? tr("Every weight is 0, so this biome is empty.")
                             : tr("This biome is empty at this hour and season."));
        for (const Goal& goal : own->source->goals) {
            const std::optional<SpawnedRows> spawned =
                m_survey->at(document().catalog(), *own, momentOf(goal));
            if (!spawned)
                continue;
            if (const GoalReport report = checkGoal(catalog(), *own, goal, *spawned); !report.isMet)
                warnings << tr("Missed: %1. It is %2%.")
                                .arg(toQt(report.statement))
                                .arg(report.percent, 0, 'f', 1);
        }
    }
    showWarnings(*m_warnings, warnings);
}

std::vector<int> BiomeEditor::rowsInHand() const {
    std::vector<int> rows = m_table->selectedRows();
    if (rows.empty()) {
        rows.resize(biome()->spawns.size());
        std::iota(rows.begin(), rows.end(), 0);
    }
    return rows;
}

PackItems BiomeEditor::itemsOf(const std::vector<int>& rows) const {
    PackItems items;
    for (const int row : rows)
        items.push_back({entity(), Path{"spawns"} / row});
    return items;
}

void BiomeEditor::moveRows(int step) {
    std::vector<int> rows = m_table->selectedRows();
    if (rows.empty())
        return;
    edit(tr("Move rows"), [&](Biome& own) { rows = moveSpawnRows(own, rows, step); });
    selection().selectAll(itemsOf(rows));
}

void BiomeEditor::pasteRows() {
    if (clipboardHoldsItems())
        return pasteItems(workspace(), this);
    const Result<std::vector<Spawn>> pasted =
        readSpawnSheet(QApplication::clipboard()->text().toStdString(), document().pack());
    std::vector<int> replaced = m_table->selectedRows();
    replaced.resize(replaced.size() > 1 ? replaced.size() : 0);
    if (pasted)
        edit(tr("Paste rows"), [&](Biome& own) { replaceSpawnRows(own, replaced, *pasted); });
    m_pasteProblems.clear();
    for (const Diagnostic& problem : pasted.problems)
        m_pasteProblems << (pasted ? tr("Line %1: %2.") : tr("Nothing was pasted. Line %1: %2."))
                               .arg(problem.line)
                               .arg(toQt(problem.message));
    catchUp();
}

void BiomeEditor::addRows(const Names& species) {
    edit(tr("Add %1").arg(toQt(nameOfSpecies(species.front()))), [&](Biome& own) {
        std::transform(species.begin(), species.end(), std::back_inserter(own.spawns), newRowFor);
    });
    selection().select(entity(), Path{"spawns"} / (countOf(biome()->spawns) - 1));
}

void BiomeEditor::listSpecies(QMenu& menu) {
    for (const auto& [id, species] : document().pack().species)
        menu.addAction(thumbnailOf(catalog(), {Section::Species, id}),
                       asCaption(toQt(displayName(id, *species))), this,
                       [this, chosen = id] { addRows({chosen}); });
    if (menu.isEmpty())
        menu.addAction(tr("There are no species"))->setEnabled(false);
}

void BiomeEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!event->mimeData()->data(speciesMimeType).isEmpty());
}

void BiomeEditor::dropEvent(QDropEvent* event) {
    event->accept();
    addRows(split(event->mimeData()->data(speciesMimeType).toStdString(), '\n'));
}

} // namespace fauna
