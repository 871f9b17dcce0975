#include "evolve/traits/trial_view.h"

namespace fauna {

TrialView::TrialView(const CatalogPtr& catalog, const TrialSetup& setup, const std::vector<TrialRole>& roles,
                     Vec2 middle, int height)
    : m_scene(catalog, {.biome = setup.biome,
                        .seed = setup.seed,
                        .spawning = false,
                        .focus = Place{} + (middle - Vec2{0, 2.0 * height})}),
      m_height(height) {
    for (const TrialRole& role : roles)
        m_firstProfiles.push_back(m_scene.world().firstProfileOf(role.species));
}

void TrialView::show(const std::vector<TrialAnimal>& sources, const std::vector<Vec2>& food) {
    std::vector<Animal> animals;
    auto before = m_animals.begin();
    for (const TrialAnimal& source : sources) {
        while (before != m_animals.end() && before->id < source.id)
            ++before;
        animals.push_back(
            animalFor(source, before != m_animals.end() && before->id == source.id ? &*before : nullptr));
    }
    m_animals = std::move(animals);
    m_specks.clear();
    const bool isPond = m_height == heightOf(waterLevel);
    for (const Vec2 plant : food) {
        m_specks.emplace_back(Place{} + plant, Ink::Shadow);
        m_specks.emplace_back(Place{} + (plant - Vec2{0, 2}), isPond ? Ink::Ground : Ink::Bright);
    }
}

Animal TrialView::animalFor(const TrialAnimal& source, const Animal* before) const {
    Animal animal;
    animal.id = source.id;
    animal.profile = m_firstProfiles[source.role] + static_cast<int>(source.id % seedsInRun);
    const AnimalProfile& profile = m_scene.world().profileOf(animal);
    animal.position = Place{} + source.at;
    animal.altitude = mix(profile.height.low, profile.height.high, unitOf(keyed(0, source.id)));
    animal.z = m_height + animal.altitude;
    animal.heading = source.heading;
    animal.facing = facingFor(source.heading, before != nullptr ? before->facing : Facing::East);
    animal.leansWest = source.heading.x < 0;
    animal.speedTier = source.doing == TrialAnimal::Doing::Running ? SpeedTier::Sprint : SpeedTier::Stroll;
    animal.cycle = fraction(source.travelled / std::max(animal.gaitSpeedOf(profile).stride, 1.0));
    animal.isMoving = source.speed > 0 || profile.moves != Movement::Walk;
    if (source.doing == TrialAnimal::Doing::Feeding && !animal.isMoving) {
        animal.pose = profile.poseIndex(StockPose::Graze);
        animal.poseAmount = 1;
    }
    return animal;
}

} // namespace fauna
