#include "timeline/clip_gallery.h"

#include "widgets/pixel_view.h"
#include "widgets/specimen_grid.h"
#include "widgets/specimen_views.h"

#include <QVBoxLayout>

namespace fauna {
namespace {

constexpr Seed seedsShown = 4;

} // namespace

ClipGallery::ClipGallery(ClipSession& session)
    : m_session(session), m_facings(new PixelView), m_seeds(new SpecimenGrid) {
    m_facings->setAccessibleName(tr("The clip in all eight facings"));
    m_seeds->setAccessibleName(tr("The clip for several seeds"));
    connect(m_seeds, &SpecimenGrid::chose, this,
            [this] { m_session.workspace.previewSettings.setSeed(firstSeed() + m_seeds->choices().back()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_facings, 2);
    layout->addWidget(m_seeds, 1);
}

Seed ClipGallery::firstSeed() const {
    const Seed seed = m_session.workspace.previewSettings.seed();
    return seed == 0 ? 0 : (seed - 1) / seedsShown * seedsShown + 1;
}

void ClipGallery::refresh() {
    if (!isVisible())
        return;
    const std::shared_ptr<SpriteSet>& sprites = m_session.sprites();
    std::optional<Showcase> showcase;
    if (sprites)
        showcase = Showcase{sprites->species(), sprites->palette()};
    m_player.setSpecimen(showcase, sprites ? sprites->specimen() : Specimen{});
    m_player.setClip(m_session.clipIndex());

    std::vector<Specimen> recipes;
    QStringList captions;
    for (Seed step = 0; step < seedsShown; ++step) {
        recipes.push_back({firstSeed() + step});
        captions << QString::number(recipes.back().seed);
    }
    m_seeds->setSpecimen(showcase, recipes, captions);
    for (int cell = 0; showcase && cell < countOf(recipes); ++cell)
        m_seeds->setClip(cell, m_session.clipIndex());
    m_seeds->setChoice(static_cast<int>(m_session.workspace.previewSettings.seed() - firstSeed()));
}

void ClipGallery::advance(int ticks) {
    if (!isVisible())
        return;
    m_player.advance(ticks);
    m_seeds->advance(ticks);
    m_facings->setPicture(m_player ? facingSheet(m_player, m_facings->size()) : QImage());
}

void ClipGallery::showEvent(QShowEvent* /*event*/) {
    refresh();
    advance(0);
}

void ClipGallery::resizeEvent(QResizeEvent* /*event*/) {
    advance(0);
}

} // namespace fauna
