#pragma once

#include "base/random.h"
#include "catalog/catalog.h"

namespace fauna {

inline constexpr int maxRosterSize = 6;

struct TrialSetup {
    std::string biome;
    Names species = {}; ///< If empty, the biome's `defaultRoster`.
    Seed seed = 1;
    bool hasPredators = true;
    /// Without it, each child takes its traits from any founder, however well its parent did.
    bool hasSelection = true;
    bool operator==(const TrialSetup&) const = default;
};

/// One species of a trial.
struct TrialRole {
    int species = 0; ///< In Catalog::species.
    bool hunts = false;
    std::array<bool, maxRosterSize> eats{}; ///< By role.
};

struct Roster {
    std::vector<TrialRole> roles;
    TerrainSet ground; ///< Where all of them can move.
};

/// A plant-eater of the biome, and a hunter of it that moves as it does; failing that, any one
/// species.
[[nodiscard]] Names defaultRoster(const Catalog& catalog, const BiomePlan& biome);

/// Refuses unknown species, too many, and ones that can share no ground.
[[nodiscard]] Result<Roster> rosterOf(const Catalog& catalog, const TrialSetup& setup);

} // namespace fauna
