#include "species/species_editor.h"

#include "analysis/specimen_description.h"
#include "behaviour/behaviour_page.h"
#include "document/qt_strings.h"
#include "edits/entity_edits.h"
#include "species/actions_page.h"
#include "species/coat_page.h"
#include "species/gene_ranges_panel.h"
#include "species/legibility_page.h"
#include "species/seed_gallery.h"
#include "species/touch_up_page.h"
#include "widgets/footfall_chart.h"
#include "widgets/pixel_view.h"
#include "widgets/specimen_views.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>

#include <QTabBar>
#include <QVBoxLayout>

namespace fauna {
namespace {

bool isShared(const Catalog& catalog, const std::string& gait) {
    return std::count_if(catalog.species.begin(), catalog.species.end(), [&](const SpeciesPlan& species) {
               return std::any_of(species.gaits.begin(), species.gaits.end(),
                                  [&](const GaitPlan& own) { return own.id == gait; });
           }) > 1;
}

} // namespace

SpeciesEditor::SpeciesEditor(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species)), m_stage(new PixelView), m_description(hintLabel()),
      m_kit(new QPushButton), m_gait(new QPushButton), m_unshare(new QPushButton(tr("Own copy"))),
      m_chart(new FootfallChart(document())) {
    m_stage->setHint(tr("This species will show once the errors in Problems are mended."));
    m_kit->setToolTip(tr("Open the body plan that this species is built on"));
    m_gait->setToolTip(tr("Open the gait charted below. Every species that has it shares your changes."));
    connect(m_kit, &QPushButton::clicked, this, [this] {
        selection().select({Section::Kits, m_player.sprites().species().source->kit});
    });
    connect(m_gait, &QPushButton::clicked, this, [this] {
        selection().select({Section::Gaits, m_player.sprites().species().gaits.front().id});
    });

    m_unshare->setObjectName("own-gait");
    m_unshare->setToolTip(tr("Give this species a copy of the gait, so that your changes move no other"));
    connect(m_unshare, &QPushButton::clicked, this, [this] {
        document().edit(tr("Copy a shared gait"), [&](Pack& pack) { unshareGait(pack, entity().id); });
    });
    connect(m_chart, &FootfallChart::scrubbed, this, [this](double cycle) {
        playback().setPlaying(false);
        if (m_player)
            m_player.seek(cycle);
        animate(0);
    });

    auto* links = new QHBoxLayout;
    links->addWidget(m_kit);
    links->addStretch();
    links->addWidget(m_gait);
    links->addWidget(m_unshare);
    auto* facings = new QVBoxLayout(new QWidget);
    facings->setContentsMargins({});
    facings->addWidget(m_stage, 1);
    facings->addWidget(m_description);
    facings->addLayout(links);
    facings->addWidget(m_chart);

    (new QVBoxLayout(this))
        ->addWidget(
            switchedPages("species-modes", {{tr("Facings"), facings->parentWidget()},
                                            {tr("Gallery"), new SeedGallery(workspace, entity())},
                                            {tr("Genes"), new GeneRangesPanel(workspace, entity())},
                                            {tr("Coat"), new CoatPage(workspace, entity())},
                                            {tr("Legibility"), new LegibilityPage(workspace, entity())},
                                            {tr("Actions"), new ActionsPage(workspace, entity())},
                                            {tr("Behaviour"), makeBehaviourPage(workspace, entity())},
                                            {tr("Touch up"), new TouchUpPage(workspace, entity())}}));
    connect(findChild<QTabBar*>("species-modes"), &QTabBar::currentChanged, this, &SpeciesEditor::catchUp);
    connect(&selection(), &Selection::selected, this, &SpeciesEditor::turnToSelection);
    turnToSelection();
}

void SpeciesEditor::turnToSelection() {
    auto* modes = findChild<QTabBar*>("species-modes");
    if (selection().entity() == entity() && !selection().path().empty() &&
        selection().path()[0] == "touch_ups")
        modes->setCurrentIndex(modes->count() - 1);
}

void SpeciesEditor::refresh() {
    m_player.setSpecimen(showcaseFor(catalog(), entity()), previewSettings().recipe());
    const SpeciesPlan* species = m_player ? &m_player.sprites().species() : nullptr;
    const bool hasGait =
        species != nullptr && contains(catalog().pack, {Section::Gaits, species->gaits.front().id});
    m_kit->setVisible(species != nullptr);
    m_gait->setVisible(hasGait);
    const bool sharesGait = hasGait && isShared(catalog(), species->gaits.front().id);
    m_unshare->setVisible(sharesGait);
    m_unshare->setEnabled(!document().isStale());
    m_chart->setVisible(hasGait && m_player.sprites().rig().feet > 0);
    m_description->setText(species != nullptr ? toQt(describe(*species, m_player.sprites().specimen()))
                                              : QString());
    if (species == nullptr)
        return;
    m_kit->setText(
        asCaption(tr("Kit: %1").arg(toQt(displayName(species->source->kit, *species->kit->source)))));
    m_gait->setText(asCaption((sharesGait ? tr("Shared gait: %1") : tr("Gait: %1"))
                                  .arg(toQt(displayName(species->gaits.front().id, m_player.gait())))));
}

void SpeciesEditor::animate(int ticks) {
    m_player.advance(ticks);
    m_chart->follow(m_player);
    m_stage->setPicture(m_player && m_stage->isVisible() ? facingSheet(m_player, m_stage->size()) : QImage());
}

} // namespace fauna
