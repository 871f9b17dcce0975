#include "evolve/traits/trial_view.h"

namespace fauna {

TrialView::TrialView(const CatalogPtr& catalog, const TrialSetup& setup, const std::vector<Role>& roles,
                     Vec2 middle, int height)
    : m_scene(catalog, {.biome = setup.biome,
                        .seed = setup.seed,
                        .spawning = false,
                        .focus = Place{} + (middle - Vec2{0, 2.0 * height})}),
      m_height(height) {
    for (const Role& role : roles)
        m_firstBodies.push_back(m_scene.world().firstBodyOf(role.species));
}

void TrialView::show(const std::vector<Entrant>& entrants, const std::vector<Vec2>& food) {
    std::vector<Animal> animals;
    auto before = m_animals.begin();
    for (const Entrant& entrant : entrants) {
        while (before != m_animals.end() && before->id < entrant.id)
            ++before;
        animals.push_back(
            animalFor(entrant, before != m_animals.end() && before->id == entrant.id ? &*before : nullptr));
    }
    m_animals = std::move(animals);
    m_specks.clear();
    const bool isPond = m_height == heightOf(waterLevel);
    for (const Vec2 plant : food) {
        m_specks.emplace_back(Place{} + plant, Ink::Shadow);
        m_specks.emplace_back(Place{} + (plant - Vec2{0, 2}), isPond ? Ink::Ground : Ink::Bright);
    }
}

Animal TrialView::animalFor(const Entrant& entrant, const Animal* before) const {
    Animal animal;
    animal.id = entrant.id;
    animal.body = m_firstBodies[entrant.role] + static_cast<int>(entrant.id % seedsInRun);
    const Body& body = m_scene.world().bodies()[animal.body];
    animal.position = Place{} + entrant.at;
    animal.altitude = mix(body.height.low, body.height.high, unitOf(keyed(0, entrant.id)));
    animal.z = m_height + animal.altitude;
    animal.heading = entrant.heading;
    animal.facing = facingFor(entrant.heading, before != nullptr ? before->facing : Facing::East);
    animal.leansWest = entrant.heading.x < 0;
    animal.haste = entrant.doing == Entrant::Doing::Running ? Haste::Sprint : Haste::Stroll;
    animal.cycle = fraction(entrant.travelled / std::max(animal.gearOf(body).stride, 1.0));
    animal.isMoving = entrant.speed > 0 || body.moves != Movement::Walk;
    if (entrant.doing == Entrant::Doing::Feeding && !animal.isMoving) {
        animal.pose = body.poses.graze;
        animal.poseAmount = 1;
    }
    return animal;
}

} // namespace fauna
