#include "analysis/simulated_walk.h"

namespace fauna {

std::vector<SeenCounts> simulateWalk(const CatalogPtr& catalog, const WorldSetup& setup,
                                     const std::atomic_bool& cancelled) {
    constexpr int ticks = 10 * 60 * ticksPerSecond, ticksPerLook = 20;
    constexpr double pace = 30.0 / ticksPerSecond, swerve = 0.15;
    World world = generateWorld(catalog, setup);
    std::vector<SeenCounts> seen(world.environment().biomes.front()->source->spawns.size());
    std::set<std::uint32_t> animals;
    std::set<Seed> groups;
    for (int tick = 0; tick < ticks && !cancelled; ++tick) {
        world.setFocus(world.focus() + direction(swerve * sinTurns(3.0 * tick / ticks)) * pace);
        world.step();
        if (tick % ticksPerLook != 0)
            continue;
        for (const Animal& animal : world.animals()) {
            const SpawnGroup& group = world.herds()[animal.herd].group;
            if (group.biome != 0 ||
                !isWithin(animal.position - world.focus() -
                              Vec2{0, setup.viewport.projection.southPerRow() * animal.z},
                          setup.viewport.groundReach()) ||
                !animals.insert(animal.id).second)
                continue;
            SeenCounts& row = seen[rowOf(world.environment(), group).index];
            ++row.animals;
            row.groups += groups.insert(group.seed).second ? 1 : 0;
        }
    }
    return seen;
}

} // namespace fauna
