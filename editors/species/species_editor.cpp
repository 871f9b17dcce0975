#include "species/species_editor.h"

#include "analysis/description.h"
#include "document/strings.h"
#include "species/narrowing_panel.h"
#include "species/seed_gallery.h"
#include "widgets/footfall_chart.h"
#include "widgets/pixel_view.h"
#include "widgets/stages.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace fauna {

SpeciesEditor::SpeciesEditor(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species)), m_stage(new PixelView), m_description(hintLabel()),
      m_kit(new QPushButton), m_gait(new QPushButton), m_chart(new FootfallChart(document())) {
    m_stage->setHint(tr("This species will show once the errors in Problems are mended."));
    m_kit->setToolTip(tr("Open the body plan that this species is built on"));
    m_gait->setToolTip(tr("Open the gait charted below. Every species that has it shares your changes."));
    connect(m_kit, &QPushButton::clicked, this, [this] {
        viewpoint().select({Section::Kits, m_performer.sprites().species().source->kit});
    });
    connect(m_gait, &QPushButton::clicked, this, [this] {
        viewpoint().select({Section::Gaits, m_performer.sprites().species().gaits.front().id});
    });

    auto* links = new QHBoxLayout;
    QTabBar* modes = segmentedSwitch({tr("Facings"), tr("Gallery"), tr("Genes")});
    modes->setObjectName("species-modes");
    links->addWidget(modes);
    links->addStretch();
    links->addWidget(m_kit);
    links->addWidget(m_gait);
    auto* facings = new QVBoxLayout(new QWidget);
    facings->setContentsMargins({});
    facings->addWidget(m_stage, 1);
    facings->addWidget(m_description);
    facings->addWidget(m_chart);

    auto* pages = new QStackedWidget;
    pages->addWidget(facings->parentWidget());
    pages->addWidget(new SeedGallery(workspace, entity()));
    pages->addWidget(new NarrowingPanel(workspace, entity()));
    connect(modes, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(modes, &QTabBar::currentChanged, this, &SpeciesEditor::catchUp);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(links);
    layout->addWidget(pages, 1);
}

void SpeciesEditor::refresh() {
    m_performer.cast(modelFor(catalog(), entity()), viewpoint().recipe());
    const SpeciesPlan* species = m_performer ? &m_performer.sprites().species() : nullptr;
    const bool hasGait =
        species != nullptr && contains(catalog().pack, {Section::Gaits, species->gaits.front().id});
    m_kit->setVisible(species != nullptr);
    m_gait->setVisible(hasGait);
    m_chart->setVisible(hasGait && m_performer.sprites().rig().feet > 0);
    m_description->setText(species != nullptr ? toQt(describe(*species, m_performer.sprites().specimen()))
                                              : QString());
    if (species == nullptr)
        return;
    m_kit->setText(
        asCaption(tr("Kit: %1").arg(toQt(displayName(species->source->kit, *species->kit->source)))));
    m_gait->setText(
        asCaption(tr("Gait: %1").arg(toQt(displayName(species->gaits.front().id, m_performer.gait())))));
}

void SpeciesEditor::animate(int ticks) {
    m_performer.advance(ticks);
    m_chart->follow(m_performer);
    m_stage->setPicture(m_performer && m_stage->isVisible() ? facingSheet(m_performer, m_stage->size())
                                                            : QImage());
}

} // namespace fauna
