#pragma once

#include "evolve/traits/trial.h"

namespace fauna {

/// Gives each surviving species the range that holds the middle 80% of each trait. Gives their ids.
Names applyTraits(Pack& pack, const Names& species, const TrialSample& sample);

[[nodiscard]] Names speciesIn(const Trial& trial);

/// A row for each second and species, with its count and the mean, low and high of each trait.
[[nodiscard]] std::string trialCsv(const Names& species, const SampleHistory<TrialSample>& history);

} // namespace fauna
