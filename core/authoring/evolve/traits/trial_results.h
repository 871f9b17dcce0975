#pragma once

#include "evolve/traits/trial.h"

namespace fauna {

/// A trait has evolved once its mean has moved this far from the founders'. Chance alone seldom moves it so.
inline constexpr double minEvolvedShift = 0.1;

/// For each trait that has evolved in a surviving species, gives the species the range that now holds the
/// middle 80%. Gives the ids of the species that it changed.
Names applyTraits(Pack& pack, const Names& species, const TrialSample& first, const TrialSample& last);

[[nodiscard]] Names speciesIn(const Trial& trial);

/// A row for each second and species, with its count and the mean, low and high of each trait.
[[nodiscard]] std::string trialCsv(const Names& species, const SampleHistory<TrialSample>& history);

} // namespace fauna
