#pragma once

#include "evolve/traits/trial.h"
#include "play/scene.h"

namespace fauna {

/// Draws a trial whose world is stepped on another thread, from copies of its animals.
class TrialView {
public:
    /// `middle` and `height` are the trial area's.
    TrialView(const CatalogPtr& catalog, const TrialSetup& setup, const std::vector<TrialRole>& roles,
              Vec2 middle, int height);

    [[nodiscard]] Scene& scene() { return m_scene; }
    void show(std::vector<Animal> animals, std::vector<Carcass> carcasses, const std::vector<Vec2>& food);
    /// It lasts until the next call.
    const Image& draw() {
        return m_scene.renderer().draw(m_scene.world(), {m_animals, m_carcasses}, m_specks);
    }

private:
    Scene m_scene;
    int m_height;
    std::vector<Animal> m_animals;
    std::vector<Carcass> m_carcasses;
    std::vector<std::pair<Place, Ink>> m_specks;
};

} // namespace fauna
