#include "species/actions_page.h"

#include "analysis/health.h"
#include "document/strings.h"
#include "widgets/specimen_grid.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fauna {

ActionsPage::ActionsPage(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species), Urgency::Trailing), m_grid(new SpecimenGrid),
      m_hint(hintLabel()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_hint);
}

void ActionsPage::refresh() {
    constexpr int seeds = 24;
    const std::optional<Model> model = modelFor(catalog(), entity());
    if (!model)
        return m_grid->cast(model, {}, {});
    QStringList captions{tr("Idle")};
    bool hasAction = false;
    for (const auto& pose : posesOf(*model->species.kit)) {
        const bool isAction = findAction(pose.first) != nullptr;
        captions << toQt(asWords(pose.first)) +
                        (isAction
                             ? tr(" %1%").arg(100 * seedsThatReach(model->species, pose.first, seeds) / seeds)
                             : QString());
        hasAction = hasAction || isAction;
    }
    m_grid->cast(model, std::vector(captions.size(), viewpoint().recipe()), captions);
    for (int cell = 0; cell < countOf(captions); ++cell)
        m_grid->setPose(cell, cell - 1);
    m_hint->setText(hasAction ? tr("Percentages are of 24 seeds that reach the action's target. To shape an "
                                   "action, record a pose of the same name in the kit.")
                              : tr("Give a part of the kit the capability “mouth”, and it will graze, drink, "
                                   "look up, sleep, pounce and pick things up."));
}

void ActionsPage::animate(int ticks) {
    m_grid->advance(ticks);
}

} // namespace fauna
