#pragma once

#include "base/diagnostic.h"
#include "formats/json_reader.h"
#include "pack/values.h"

namespace fauna {

/// A Minecraft Java biome, in either layout, or a Forge or NeoForge biome modifier.
struct MinecraftFile {
    struct Spawn {
        std::string category; ///< As written; empty in a modifier.
        std::string id;       ///< With its namespace.
        double weight = 0;
        int min = 1, max = 1;
    };
    struct Cost {
        double charge = 0, energyBudget = 0;
    };

    std::string layout;
    std::vector<Spawn> spawns; ///< In file order; an id may repeat.
    IdMap<Cost> spawnCosts;
    std::optional<double> creatureSpawnProbability, temperature, downfall;
    std::string modifierType; ///< Empty for a biome.
    Names biomes;             ///< The ids and #tags that a modifier applies to.
};

/// `root` is the parsed `text`.
[[nodiscard]] Result<MinecraftFile> readMinecraftFile(std::string_view text, const Tree& root);

} // namespace fauna
