#pragma once

#include "base/random.h"
#include "catalog/catalog.h"

namespace fauna {

/// What one seed drew for a species.
///
/// Every draw is keyed by the seed and by the id of its gene, slot or option. Reordering, renaming
/// the species, or adding something else therefore leaves it alone.
struct Specimen {
    Seed seed = 0;
    IdMap<double> genes;
    IdMap<std::string> choices; ///< The option of each slot that has one, by slot id.
    bool operator==(const Specimen&) const = default;
};

/// Each aligned run of this many seeds covers every gene's range evenly.
inline constexpr Seed seedsInRun = 12;

[[nodiscard]] Specimen drawSpecimen(const SpeciesPlan& species, Seed seed);

/// The options that a specimen chose, in slot order.
[[nodiscard]] std::vector<const OptionPlan*> chosenOptions(const KitPlan& kit, const Specimen& specimen);

} // namespace fauna
