#pragma once

#include "base/random.h"
#include "catalog/catalog.h"

// Every draw is keyed by the seed and by the id of its gene, slot, option or variant. Reordering,
// renaming the species, or adding something else therefore leaves it alone.
namespace fauna {

/// The species' pin with that seed, or else what the seed draws.
[[nodiscard]] Specimen drawSpecimen(const SpeciesPlan& species, Seed seed);

/// Keeps what `wanted` names, where the kit still has it, and takes the rest from its seed.
[[nodiscard]] Specimen completeSpecimen(const SpeciesPlan& species, const Specimen& wanted);

/// The values that a gene of the kit draws from, once the species and the variant have narrowed it.
[[nodiscard]] Interval<double> rangeOfGene(const SpeciesPlan& species, std::string_view variant,
                                           std::string_view gene);

/// The options that a specimen chose, in slot order.
[[nodiscard]] std::vector<const OptionPlan*> chosenOptions(const KitPlan& kit, const Specimen& specimen);

} // namespace fauna
