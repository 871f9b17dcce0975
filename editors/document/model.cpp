#include "document/model.h"

#include "creature/footfall.h"
#include "world/animal.h"

namespace fauna {
namespace {

std::optional<SpeciesPlan> speciesForGait(const Catalog& catalog, const std::string& id) {
    const auto gait = catalog.pack.gaits.find(id);
    if (gait == catalog.pack.gaits.end())
        return std::nullopt;
    const auto suitability = [&](const SpeciesPlan& species) {
        const bool hasIt = std::any_of(species.gaits.begin(), species.gaits.end(),
                                       [&](const GaitPlan& own) { return own.id == id; });
        const int phases = countOf(gait->second->footPhases);
        const bool fits = species.kit->feet > 0 && (phases == 0 || phases == species.kit->feet);
        const bool isInPreview =
            usualBiome(catalog) != nullptr && spawnsIn(*usualBiome(catalog)->source, species.id);
        return std::tuple(species.gaits.front().id == id, hasIt, fits, isInPreview);
    };
    const auto best = std::max_element(
        catalog.species.begin(), catalog.species.end(),
        [&](const SpeciesPlan& a, const SpeciesPlan& b) { return suitability(a) < suitability(b); });
    if (best == catalog.species.end())
        return std::nullopt;
    return movingIn(catalog, *best, id);
}

std::optional<SpeciesPlan> speciesFor(const Catalog& catalog, const EntityRef& entity) {
    if (entity.section == Section::Gaits)
        return speciesForGait(catalog, entity.id);
    if (entity.section == Section::Kits) {
        if (!catalog.kits.contains(entity.id))
            return std::nullopt;
        return planSpecies(catalog, entity.id,
                           Species{.name = catalog.pack.kits.at(entity.id)->name, .kit = entity.id});
    }
    std::string id = entity.id;
    if (entity.section != Section::Species) {
        const BiomePlan* biome = entity.section == Section::Biomes ? findPlan(catalog.biomes, id) : nullptr;
        biome = biome != nullptr ? biome : usualBiome(catalog);
        id = biome != nullptr && !biome->source->spawns.empty() ? biome->source->spawns.front().species : "";
    }
    const SpeciesPlan* species = findPlan(catalog.species, id);
    return species != nullptr ? std::optional(*species) : std::nullopt;
}

} // namespace

std::optional<Model> modelFor(const Catalog& catalog, const EntityRef& entity) {
    std::optional<SpeciesPlan> species = speciesFor(catalog, entity);
    if (!species)
        return std::nullopt;
    const PalettePlan* own =
        entity.section == Section::Palettes ? findPlan(catalog.palettes, entity.id) : nullptr;
    return Model{*species, own != nullptr ? *own : usualPalette(catalog)};
}

SpeciesPlan movingIn(const Catalog& catalog, SpeciesPlan species, const std::string& gaitId) {
    std::erase_if(species.gaits, [&](const GaitPlan& own) {
        return own.id == gaitId || !catalog.pack.gaits.contains(own.id);
    });
    species.gaits.insert(species.gaits.begin(), {gaitId, catalog.pack.gaits.at(gaitId)});
    return species;
}

void Performer::cast(const std::optional<Model>& model, const Specimen& recipe) {
    const Specimen specimen = model ? completeSpecimen(model->species, recipe) : Specimen{};
    if (!model)
        return m_sprites.reset();
    const bool isSameAnimal =
        m_sprites && m_sprites->species().id == model->species.id && m_sprites->specimen() == specimen;
    if (isSameAnimal && m_sprites->matches(model->species, model->palette, 1))
        return;
    m_lastEdit = isSameAnimal ? m_ticks : -1;
    m_sprites.emplace(model->species, specimen, model->palette);
}

void Performer::advance(int ticks) {
    m_ticks += ticks;
    if (m_sprites && !isStill())
        seek(m_cycle + pace().cadence * ticks / ticksPerSecond);
}

void Performer::seek(double cycle) {
    m_distance += (cycle - m_cycle) * stride();
    m_cycle = fraction(cycle);
}

Pace Performer::pace() const {
    if (!m_speed)
        return usualPace(m_sprites->species());
    // Sprites are cached by stride, so it moves in steps.
    constexpr double strideSteps = 20;
    Pace pace = paceAt(m_sprites->species(), *m_speed);
    pace.stride = roundToInt(pace.stride * strideSteps) / strideSteps;
    return pace;
}

double Performer::distance() const {
    return m_distance - (m_sprites->rig().feet > 0 ? sinceFrame(gait(), m_cycle) * stride() : 0);
}

const Sprite& Performer::sprite(Facing facing, int framesAhead) {
    constexpr double ticksInPose = 3 * ticksPerSecond;
    if (m_pose) {
        const double amount =
            std::clamp(0.9 - 1.6 * cosTurns(static_cast<double>(m_ticks) / ticksInPose + 0.5), 0.0, 1.0);
        return m_sprites->sprite(
            {.facing = facing,
             .pose = *m_pose,
             .poseAmount = amount,
             .idling = *m_pose < 0 ? idlingAt(m_sprites->specimen().seed, m_ticks) : Idling{}});
    }
    return m_sprites->sprite({.facing = facing,
                              .gait = isStill() ? -1 : pace().gait,
                              .cycle = m_cycle + 1.0 * framesAhead / gait().frames,
                              .stride = pace().stride});
}

Box Performer::reach(Facing facing) {
    const int altitude = displayAltitude(m_sprites->species());
    Box& box = m_reaches[indexOf(facing)];
    if (m_lastEdit >= 0 && m_ticks < m_lastEdit + ticksPerSecond && !box.isEmpty())
        return box = box.unitedWith(boxWithShadow(sprite(facing), altitude));
    box = boxWithShadow(m_sprites->sprite({.facing = facing, .pose = m_pose.value_or(-1)}), altitude);
    for (const double cycle : {0.25, 0.75})
        box = box.unitedWith(
            boxWithShadow(m_sprites->sprite({.facing = facing,
                                             .gait = isStill() ? -1 : 0,
                                             .cycle = cycle,
                                             .stride = usualPace(m_sprites->species()).stride}),
                          altitude));
    return box = box.unitedWith({0, 0, 1, 1});
}

} // namespace fauna
