#include "analysis/backstory.h"

#include "analysis/odds.h"
#include "base/number.h"

namespace fauna {

std::string backstoryOf(const World& world, const Animal& animal) {
    const Group& group = world.herds()[animal.herd].group;
    const SpeciesPlan& species = world.catalog().species[group.species];
    std::string story = displayName(species.id, *species.source) + ", seed " +
                        std::to_string(world.bodies()[animal.body].specimen.seed) + ", " +
                        (group.size == 1 ? "alone" : "one of " + std::to_string(group.size)) +
                        (group.size < group.drawnSize
                             ? " (cut from " + std::to_string(group.drawnSize) + " by a cap or stock)"
                             : "") +
                        ", " + (world.bodies()[animal.body].moves == Movement::Fly ? "over " : "in ") +
                        std::string(nameOf(world.terrain().at(animal.position).kind)) +
                        ". Intent: " + std::string(nameOf(animal.errand.intent)) + ". ";
    if (group.arrival == Arrival::Placed)
        return story + "It was placed by hand.";
    const BiomePlan& biome = *world.stage().biomes[group.biome];
    const SpawnRow& row = rowOf(world.stage(), group);
    story += group.arrival == Arrival::Ubiquitous ? "Every region starts with some, by"
             : group.arrival == Arrival::Drawn    ? "It came with its chunk, by"
                                                  : "It arrived out of sight, by";
    return story + " row " + std::to_string(row.index + 1) + " of " + displayName(biome.id, *biome.source) +
           ": weight " + formatNumber(row.spawn->weight) + ", now " +
           formatNumber(std::round(1000 * oddsByRow(biome, world.stage().moment)[row.index].groups) / 10) +
           "% of " + biome.categories[group.category].name + " groups.";
}

} // namespace fauna
