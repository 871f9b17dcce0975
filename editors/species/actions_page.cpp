#include "species/actions_page.h"

#include "analysis/health_check.h"
#include "document/qt_strings.h"
#include "widgets/specimen_grid.h"
#include "widgets/theme.h"

#include "document/showcase.h"
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace fauna {

ActionsPage::ActionsPage(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species), Urgency::Trailing), m_grid(new SpecimenGrid),
      m_hint(hintLabel()), m_edit(new QPushButton(tr("Edit in the timeline"))) {
    // A lunge needs more room ahead than above.
    m_grid->setAspect(1.4);
    m_edit->setObjectName("edit-clip");
    connect(m_grid, &SpecimenGrid::chose, this, &ActionsPage::showChoice);
    connect(m_edit, &QPushButton::clicked, this, [this] {
        selection().select({Section::Kits, m_kit}, {"clips", m_keyedClips[m_grid->choices().back()]});
    });
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_hint, 1);
    footer->addWidget(m_edit);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid, 1);
    layout->addLayout(footer);
}

void ActionsPage::showChoice() {
    const int cell = m_grid->choices().back();
    m_edit->setEnabled(isIndex(cell, m_keyedClips) && !m_keyedClips[cell].empty());
}

void ActionsPage::refresh() {
    constexpr int seeds = 24;
    const std::optional<Showcase> showcase = showcaseFor(catalog(), entity());
    m_keyedClips.clear();
    if (!showcase) {
        m_grid->setSpecimen(showcase, {}, {});
        return showChoice();
    }
    const SpeciesPlan& species = showcase->species;
    m_kit = species.source->kit;
    const std::vector<ClipPlan> clips = clipsOf(species);
    QStringList captions;
    std::vector<int> shown;
    bool hasAction = false, fallsShort = false;
    for (int index = 0; index < countOf(clips); ++index) {
        const ClipPlan& clip = clips[index];
        // Gaits have pages of their own.
        if (clip.pace)
            continue;
        const bool isAction =
            findAction(clip.id) != nullptr && posesOf(*species.kit).find(clip.id) != nullptr;
        const int percent = isAction ? 100 * seedsThatReach(species, clip.id, seeds) / seeds : 100;
        captions << toQt(asWords(clip.id)) + (percent < 100 ? tr(" %1%").arg(percent) : QString());
        fallsShort = fallsShort || percent < 100;
        shown.push_back(index);
        m_keyedClips.push_back(clip.keyed != nullptr ? clip.id : std::string());
        hasAction = hasAction || isAction;
    }
    m_grid->setSpecimen(showcase, std::vector(shown.size(), previewSettings().recipe()), captions);
    for (int cell = 0; cell < countOf(shown); ++cell)
        m_grid->setClip(cell, shown[cell]);
    showChoice();
    if (fallsShort)
        m_hint->setText(tr("Percentages are of 24 seeds that reach the action's target. To shape an action, "
                           "record a pose of the same name in the kit."));
    else if (hasAction)
        m_hint->setText(tr("To shape an action such as Graze, record a pose of the same name in the kit."));
    else
        m_hint->setText(tr("Give a part of the kit the capability “mouth”, and it will graze, drink, look "
                           "up, sleep, pounce and pick things up."));
}

void ActionsPage::animate(int ticks) {
    m_grid->advance(ticks);
}

} // namespace fauna
