#pragma once

#include "creature/specimen.h"

#include <set>

// These give recipes: specimens that name only what is fixed, for `completeSpecimen` to finish.
namespace fauna {

/// What a reroll, a mutation or a cross must leave alone.
struct TraitLocks {
    std::set<std::string> genes, slots;
    bool variant = false;

    [[nodiscard]] bool includes(const TraitLocks& other) const;
    void set(const TraitLocks& other, bool isLocked);
};

/// All that shapes the silhouette: the genes, the variant, and each slot that adds a solid or holds one that
/// does.
[[nodiscard]] TraitLocks bodyLocks(const KitPlan& kit);
/// The other slots.
[[nodiscard]] TraitLocks coatLocks(const KitPlan& kit);

/// A new seed with the locked traits of `parent`.
[[nodiscard]] Specimen reroll(const Specimen& parent, const TraitLocks& locks, Seed seed);

/// Like `parent`, but each free gene drifts within its range and each free slot may be drawn again.
[[nodiscard]] Specimen mutate(const SpeciesPlan& species, const Specimen& parent, const TraitLocks& locks,
                              Seed seed);

/// Each gene lies between the parents', and each choice is one of theirs. Locked traits are the first's.
[[nodiscard]] Specimen crossOf(const Specimen& first, const Specimen& second, const TraitLocks& locks,
                               Seed seed);

} // namespace fauna
