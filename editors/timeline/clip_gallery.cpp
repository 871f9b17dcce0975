#include "timeline/clip_gallery.h"

#include "widgets/pixel_view.h"
#include "widgets/specimen_grid.h"
#include "widgets/specimen_views.h"

#include <QVBoxLayout>

namespace fauna {
namespace {

constexpr Seed seedsShown = 4;

std::optional<Showcase> showcaseOf(const ClipSession& session) {
    if (!session.sprites())
        return std::nullopt;
    return Showcase{session.sprites()->species(), session.sprites()->palette()};
}

} // namespace

ClipGallery::ClipGallery(ClipSession& session)
    : m_session(session), m_facings(new PixelView), m_seeds(new SpecimenGrid) {
    m_facings->setAccessibleName(tr("The clip in all eight facings"));
    m_seeds->setAccessibleName(tr("The clip for several seeds"));
    connect(m_seeds, &SpecimenGrid::chose, this, [this] {
        m_session.workspace.previewSettings.setRecipe({firstSeed() + m_seeds->choices().back()});
    });
    m_seedDelay.setSingleShot(true);
    m_seedDelay.setInterval(120);
    connect(&m_seedDelay, &QTimer::timeout, this, &ClipGallery::refreshSeeds);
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
    m_player.setSpecimen(showcaseOf(m_session),
                         m_session.sprites() ? m_session.sprites()->specimen() : Specimen{});
    m_player.setClip(m_session.clipIndex());
    if (m_session.workspace.document.lastGesture() == Gesture::None)
        refreshSeeds();
    else if (!m_seedDelay.isActive())
        m_seedDelay.start();
}

void ClipGallery::refreshSeeds() {
    const std::optional<Showcase> showcase = showcaseOf(m_session);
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
    if (ticks > 0)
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
