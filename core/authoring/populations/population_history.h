#pragma once

#include "ecology/population_model.h"

#include <atomic>

namespace fauna {

inline constexpr int samplesPerYear = 24;

struct Extinction {
    double year = 0;
    Cause cause = Cause::Age; ///< `Prey` is for too little of it.
    int other = 0;            ///< The member that hunted it most.
};

/// One run of a web.
struct History {
    std::vector<std::vector<double>> counts; ///< In animals, by member and then by sample, from year 0.
    std::vector<std::optional<Extinction>> extinctions; ///< By member: the first.
    int samples = 0;
    int tooFast = -1; ///< The member whose rates cut the run short, if any did.

    [[nodiscard]] static double yearOf(int sample) { return 1.0 * sample / samplesPerYear; }
};

[[nodiscard]] History runPopulations(const FoodWeb& web, int years, Seed seed,
                                     const std::atomic_bool& cancelled = false);

/// An error, with a path, if a run was cut short.
[[nodiscard]] Diagnostics problemsOf(const Catalog& catalog, const BiomePlan& biome, const FoodWeb& web,
                                     const History& history);

[[nodiscard]] std::string nameOf(const Catalog& catalog, const Member& member);

/// Animals a year, gained or lost in one way.
struct Flow {
    std::string cause;
    double animals = 0;
};

/// They sum to the slope of the member's curve at that sample.
[[nodiscard]] std::vector<Flow> flowsAt(const Catalog& catalog, const FoodWeb& web, Seed seed,
                                        const History& history, int sample, int member);

/// To three figures, or whole from 100 up, with commas between thousands.
[[nodiscard]] std::string roughly(double value);

} // namespace fauna
