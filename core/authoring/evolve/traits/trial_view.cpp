#include "evolve/traits/trial_view.h"

namespace fauna {

TrialView::TrialView(const CatalogPtr& catalog, const TrialSetup& setup, const std::vector<TrialRole>& roles,
                     Vec2 middle, int height)
    : m_scene(catalog, {.biome = setup.biome,
                        .seed = setup.seed,
                        .spawning = false,
                        .focus = Place{} + (middle - Vec2{0, 2.0 * height})}),
      m_height(height) {
    // The trial's world made its profiles in this order too, so its animals' indices hold here.
    for (const TrialRole& role : roles)
        static_cast<void>(m_scene.world().firstProfileOf(role.species));
}

void TrialView::show(std::vector<Animal> animals, std::vector<Carcass> carcasses,
                     const std::vector<Vec2>& food) {
    m_animals = std::move(animals);
    m_carcasses = std::move(carcasses);
    m_specks.clear();
    const bool isPond = m_height == heightOf(waterLevel);
    for (const Vec2 plant : food) {
        m_specks.emplace_back(Place{} + plant, Ink::Shadow);
        m_specks.emplace_back(Place{} + (plant - Vec2{0, 2}), isPond ? Ink::Ground : Ink::Bright);
    }
}

} // namespace fauna
