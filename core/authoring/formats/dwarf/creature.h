#pragma once

#include "formats/dwarf/tokens.h"
#include "pack/values.h"

#include <set>

namespace fauna::dwarf {

/// What a creature's tokens say of its body and its place in the wild, with the game's defaults.
struct Creature {
    std::string id;
    TextPosition position = {};
    std::string copyFrom = {};                 ///< Empty unless it is derived.
    std::string name = {};                     ///< Singular; may be empty.
    double frequency = 50;                     ///< After CHANGE_FREQUENCY_PERC, and not rounded.
    std::optional<double> frequencyToken = {}; ///< The last FREQUENCY as written.
    Interval<int> cluster = {1, 1}, population = {1, 1};
    Names biomes = {};                             ///< As written; groups are not expanded.
    std::set<std::string, std::less<>> flags = {}; ///< Every token with no arguments, from any caste.
    IdMap<std::optional<double>> adultSizes = {};  ///< In cm³, by caste, or under DEFAULT if it has none.
    std::optional<double> adultSize = {};          ///< The largest of them.
    std::string body = {};                         ///< The largest caste's parts, as in QUADRUPED:TAIL.
    bool hasScales = false;
    Names unresolved = {}; ///< Parents and variations that were not found, so that the rest is incomplete.

    [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
    [[nodiscard]] bool isVermin() const;
    /// Whether the game lists it among the animals that wander onto a map. Megabeasts and pets are not.
    [[nodiscard]] bool isWildlife() const { return has("LARGE_ROAMING") || isVermin(); }
    /// Those of `wanted` that it has, in that order.
    [[nodiscard]] Names flagsAmong(Names wanted) const;
};

/// Reads tokens whose copies and variations have been expanded. Problems in tokens from other files are
/// placed at the heading.
[[nodiscard]] Result<Creature> readCreature(const Token& heading, const Tokens& tokens);

} // namespace fauna::dwarf
