#pragma once

#include "evolve/traits/trial.h"
#include "play/scene.h"

namespace fauna {

/// Draws a trial's animals in its biome, as the world's own animals are drawn.
class TrialView {
public:
    /// `middle` and `height` are the trial area's.
    TrialView(const CatalogPtr& catalog, const TrialSetup& setup, const std::vector<TrialRole>& roles,
              Vec2 middle, int height);

    [[nodiscard]] Scene& scene() { return m_scene; }
    void show(const std::vector<TrialAnimal>& sources, const std::vector<Vec2>& food);
    /// It lasts until the next call.
    const Image& draw() { return m_scene.renderer().draw(m_scene.world(), m_animals, m_specks); }

private:
    [[nodiscard]] Animal animalFor(const TrialAnimal& source, const Animal* before) const;

    Scene m_scene;
    int m_height;
    std::vector<int> m_firstProfiles; ///< By role.
    std::vector<Animal> m_animals;
    std::vector<std::pair<Place, Ink>> m_specks;
};

} // namespace fauna
