#pragma once

#include "pack/entity.h"
#include "sim/spawning/spawn_rules.h"

namespace fauna {

/// One edit that would open a gate.
struct Remedy {
    std::string label;
    Tree value; ///< For the gate's field.
};

/// One condition of spawning, with what it finds.
struct GateReport {
    std::string gate;   ///< A Gate's name, `listed` or `cap`.
    std::string family; ///< The coarser name that scripts get: light is `hour`, water and tags `habitat`,
                        ///< stock `population`.
    bool isOpen = false;
    std::string finding;
    EntityRef entity; ///< With `field`, what decides it.
    Path field;
    std::optional<Remedy> remedy = {};
    bool isCutting = false; ///< Open, but it cuts some groups short.
};

struct Explanation {
    int row = -1; ///< In the biome's table; -1 if the species has none.
    std::vector<GateReport> gates;

    /// The families of the closed gates, each once. With none, it spawns.
    [[nodiscard]] Names failed() const;
};

[[nodiscard]] Explanation explainRow(const Catalog& catalog, const BiomePlan& biome, int row, Moment moment);

/// Of a species' rows, the one with the fewest closed gates.
[[nodiscard]] Explanation explainSpecies(const Catalog& catalog, const BiomePlan& biome,
                                         const SpeciesPlan& species, Moment moment);

/// "21:15".
[[nodiscard]] std::string clockTime(double hour);

} // namespace fauna
