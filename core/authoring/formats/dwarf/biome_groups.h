#pragma once

#include "pack/pack.h"

namespace fauna::dwarf {

/// One of the few kinds of country into which the game's 51 biomes are gathered.
struct BiomeGroup {
    std::string id;
    Names words;           ///< A biome token with any of these words belongs here.
    IdMap<double> terrain; ///< Percentages.
    Climate climate;
    bool isWater = false; ///< Its walkers keep to the shore.
};

[[nodiscard]] const std::vector<BiomeGroup>& biomeGroups();

/// Whether a biome token, or a group such as NOT_FREEZING, takes in any of this land.
[[nodiscard]] bool reaches(std::string_view biomeToken, const BiomeGroup& land);

/// It has no animals yet, and takes its colours and scenery from the pack's most similar biome.
[[nodiscard]] Biome biomeFor(const BiomeGroup& land, const Pack& pack);

} // namespace fauna::dwarf
