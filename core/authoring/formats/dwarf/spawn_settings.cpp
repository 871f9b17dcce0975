#include "formats/dwarf/spawn_settings.h"

#include <cmath>

namespace fauna::dwarf {
namespace {

/// The flags combine. A creature with none is taken to be always about.
std::vector<Period> activePeriodsOf(const Creature& creature) {
    const std::array<std::pair<Period, Names>, 4> flagsByPeriod{
        {{Period::Dawn, {"CREPUSCULAR", "MATUTINAL"}},
         {Period::Day, {"DIURNAL"}},
         {Period::Dusk, {"CREPUSCULAR", "VESPERTINE"}},
         {Period::Night, {"NOCTURNAL"}}}};
    std::vector<Period> periods;
    for (const auto& [period, flags] : flagsByPeriod)
        if (!creature.flagsAmong(flags).empty())
            periods.push_back(period);
    return periods.empty() || creature.has("ALL_ACTIVE") ? Species().active : periods;
}

std::vector<Season> seasonsOf(const Creature& creature) {
    constexpr std::array<std::pair<Season, std::string_view>, 4> absences{{{Season::Spring, "NO_SPRING"},
                                                                           {Season::Summer, "NO_SUMMER"},
                                                                           {Season::Autumn, "NO_AUTUMN"},
                                                                           {Season::Winter, "NO_WINTER"}}};
    std::vector<Season> seasons;
    for (const auto& [season, absence] : absences)
        if (!creature.has(absence))
            seasons.push_back(season);
    return seasons;
}

/// The game draws vermin apart from large animals, which they would otherwise crowd out.
std::string categoryOf(const Creature& creature, Movement moves) {
    const bool isVermin = creature.isVermin();
    if (moves == Movement::Swim || creature.has("AQUATIC"))
        return isVermin ? "water_ambient" : "water_creature";
    if (moves == Movement::Fly)
        return "ambient";
    return isVermin ? "vermin" : "creature";
}

} // namespace

Species withSpawnSettings(Species species, const Creature& creature, Movement moves) {
    species.name = asWords(creature.name.empty() ? lowered(creature.id) : creature.name);
    species.category = categoryOf(creature, moves);
    species.active = activePeriodsOf(creature);
    species.seasons = seasonsOf(creature);
    if (creature.has("AQUATIC") && moves == Movement::Walk)
        species.habitat = standardWater();
    for (const std::string& flag : creature.flagsAmong({"SAVAGE", "GOOD", "EVIL"}))
        species.tags.push_back(lowered(flag));
    return species;
}

Spawn spawnOf(const Creature& creature, const std::string& speciesId) {
    constexpr double commonest = 100;
    constexpr int maxGroup = 10000;
    const bool isUbiquitous = creature.has("UBIQUITOUS");
    const auto [fewest, most] = std::minmax(creature.cluster.low, creature.cluster.high);
    return {.species = speciesId,
            .weight =
                isUbiquitous ? commonest : std::round(std::min(creature.frequency, commonest) * 1e4) / 1e4,
            .group = {std::clamp(fewest, 1, maxGroup), std::clamp(most, 1, maxGroup)},
            .cluster = creature.has("LOOSE_CLUSTERS") ? Cluster::Loose : Cluster::Tight,
            .stock = std::min(std::max(creature.population.low, creature.population.high), maxAnimals),
            .ubiquitous = isUbiquitous};
}

} // namespace fauna::dwarf
