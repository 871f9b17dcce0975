#include "biome/goals_panel.h"

#include "analysis/spawn_goals.h"
#include "document/qt_strings.h"
#include "widgets/empty_hint.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace fauna {

GoalsPanel::GoalsPanel(Workspace workspace, EntityRef biome, BackgroundSurvey& survey)
    : SurveyedView(workspace, std::move(biome), survey), m_goals(new QTreeWidget) {
    hintWhenEmpty(*m_goals, tr("No goals yet."));
    m_goals->setObjectName("goals");
    m_goals->setAccessibleName(tr("Goals"));
    m_goals->setColumnCount(3);
    m_goals->setHeaderHidden(true);
    m_goals->setRootIsDecorated(false);
    m_goals->header()->setStretchLastSection(false);
    m_goals->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_goals->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto open = [this](QTreeWidgetItem* item) {
        selection().select(entity(), Path{"goals"} / m_goals->indexOfTopLevelItem(item));
    };
    connect(m_goals, &QTreeWidget::itemClicked, this, open);
    connect(m_goals, &QTreeWidget::itemActivated, this, open);
    QPushButton* add = menuButton(tr("Add a goal"), [this](QMenu& menu) { listSpecies(menu); });
    add->setObjectName("add-goal");

    auto* footer = new QHBoxLayout;
    footer->addWidget(hintLabel(tr("A goal records the share that a species should have. The check "
                                   "command fails once one is missed.")),
                      1);
    footer->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_goals, 1);
    layout->addLayout(footer);
}

void GoalsPanel::listSpecies(QMenu& menu) {
    constexpr double leeway = 2;
    const Moment moment = previewSettings().moment();
    if (plan() == nullptr || !spawnedAt(moment)) {
        menu.addAction(plan() == nullptr ? tr("Mend the errors in Problems first")
                                         : tr("Still measuring what spawns…"))
            ->setEnabled(false);
        return;
    }
    for (const SpeciesOdds& odds : bySpecies(catalog(), *plan(), *spawnedAt(moment))) {
        const double percent = std::round(100 * odds.shares.groups);
        const Goal goal{odds.id,
                        Measure::Groups,
                        {std::max(percent - leeway, 0.0), std::min(percent + leeway, 100.0)},
                        moment.hour,
                        moment.season};
        menu.addAction(asCaption(toQt(nameOfSpecies(odds.id))), this, [this, goal] {
            edit(tr("Add a goal"), [&](Biome& own) { own.goals.push_back(goal); });
            selection().select(entity(), Path{"goals"} / (countOf(biome()->goals) - 1));
        });
    }
    if (menu.isEmpty())
        menu.addAction(tr("The table is empty"))->setEnabled(false);
}

void GoalsPanel::refresh() {
    m_goals->clear();
    for (int index = 0; plan() != nullptr && index < countOf(plan()->source->goals); ++index) {
        const Goal& goal = plan()->source->goals[index];
        const std::optional<SpawnedRows> spawned = spawnedAt(momentOf(goal));
        const GoalReport report =
            checkGoal(catalog(), *plan(), goal, spawned.value_or(SpawnedRows(plan()->source->spawns.size())));
        const QString verdict =
            (report.isMet ? tr("Met: %1%") : tr("Missed: %1%")).arg(report.percent, 0, 'f', 1);
        auto* item =
            new QTreeWidgetItem(m_goals, {toQt(report.statement), spawned ? verdict : tr("Measuring…")});
        if (spawned)
            item->setIcon(0, icon(report.isMet ? "met" : "error"));
        item->setSelected(selection().path() == Path{"goals"} / index);
        QToolButton* remove = iconButton("remove", tr("Remove this goal"));
        connect(remove, &QToolButton::clicked, this,
                [this, index] { document().remove(entity(), Path{"goals"} / index); });
        m_goals->setItemWidget(item, 2, remove);
    }
}

} // namespace fauna
