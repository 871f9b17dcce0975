#include "preview/seed_strip.h"

#include "widgets/specimen_grid.h"

#include "document/showcase.h"
#include <QVBoxLayout>

namespace fauna {

SeedStrip::SeedStrip(Workspace workspace) : LiveView(workspace, Urgency::Trailing), m_grid(new SpecimenGrid) {
    (new QVBoxLayout(this))->addWidget(m_grid);
    layout()->setContentsMargins(2, 0, 2, 2);
    connect(m_grid, &SpecimenGrid::chose, this, [this] {
        previewSettings().setRecipe({m_first + static_cast<Seed>(m_grid->choices().front())});
    });
}

void SeedStrip::refresh() {
    const auto count =
        static_cast<Seed>(std::max(width() / std::clamp(height() - fontMetrics().height(), 70, 160), 1));
    if (previewSettings().seed() - m_first >= count)
        m_first = previewSettings().seed();
    std::vector<Specimen> recipes;
    QStringList captions;
    for (Seed seed = m_first; seed != m_first + count; ++seed) {
        recipes.push_back({seed});
        captions << QString::number(seed);
    }
    m_grid->setSpecimen(showcaseFor(catalog(), selection().entity()), recipes, captions);
    m_grid->setChoice(static_cast<int>(previewSettings().seed() - m_first));
}

void SeedStrip::animate(int ticks) {
    m_grid->advance(ticks);
}

} // namespace fauna
