#include "analysis/spawn_explanation.h"

#include "analysis/spawn_odds.h"
#include "base/number.h"

namespace fauna {

std::string explainSpawnOf(const World& world, const Animal& animal) {
    const SpawnGroup& group = world.herds()[animal.herd].group;
    const SpeciesPlan& species = world.catalog().species[group.species];
    std::string story = displayName(species.id, *species.source) + ", seed " +
                        std::to_string(world.profileOf(animal).specimen.seed) + ", " +
                        (group.size == 1 ? "alone" : "one of " + std::to_string(group.size)) +
                        (group.size < group.drawnSize
                             ? " (cut from " + std::to_string(group.drawnSize) + " by a cap or stock)"
                             : "") +
                        ", " + (world.profileOf(animal).moves == Movement::Fly ? "over " : "in ") +
                        world.catalog().terrains->idOf(world.map().at(animal.position).terrain) +
                        ". Intent: " + std::string(nameOf(animal.task.activity)) + ". ";
    if (!group.isSpawned())
        return story + "It was placed by hand.";
    const BiomePlan& biome = *world.environment().biomes[group.biome];
    const SpawnRow& row = rowOf(world.environment(), group);
    if (group.arrival == Arrival::Ubiquitous)
        story += "Every region starts with some, by";
    else if (group.arrival == Arrival::Drawn)
        story += "It came with its chunk, by";
    else
        story += "It arrived out of sight, by";
    return story + " row " + std::to_string(row.index + 1) + " of " + displayName(biome.id, *biome.source) +
           ": weight " + formatNumber(row.spawn->weight) + ", now a " +
           formatNumber(std::round(1000 * oddsByRow(biome, world.environment().moment)[row.index].groups) /
                        10) +
           "% chance in each draw of " + biome.categories[group.category].name + ".";
}

} // namespace fauna
