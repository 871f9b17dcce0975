#include "lab/lab.h"

#include "lab/arena_page.h"
#include "lab/trial_page.h"
#include "widgets/theme.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace fauna {

Lab::Lab(Workspace workspace) : m_arena(new ArenaPage(workspace)) {
    auto* trial = new TrialPage(workspace);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->addWidget(
        switchedPages("experiment", {{tr("Trait evolution"), trial}, {tr("Genome arena"), m_arena}}));
    m_switch = findChild<QTabBar*>("experiment");
    addActions(trial->actions());
    connect(m_switch, &QTabBar::currentChanged, this, [this, trial] {
        for (QAction* action : actions())
            removeAction(action);
        addActions(showsArena() ? m_arena->actions() : trial->actions());
        Q_EMIT turned();
    });
}

bool Lab::showsArena() const {
    return m_switch->currentIndex() == 1;
}

void Lab::showArena() {
    m_switch->setCurrentIndex(1);
}

} // namespace fauna
