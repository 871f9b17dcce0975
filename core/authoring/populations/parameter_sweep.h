#pragma once

#include "populations/ecology_parameters.h"
#include "populations/verdicts.h"

namespace fauna {

struct ParameterSweep {
    struct Threshold {
        double value = 0;
        std::string words; ///< "Cycles begin at 1.25".
    };
    std::vector<double> values;
    std::vector<Outlook> outlooks; ///< By value.
    std::vector<Threshold> thresholds;
};

/// Tries a parameter over a range, and closes in on where cycles and extinctions begin. `progress` goes from
/// 0 to 1.
[[nodiscard]] ParameterSweep sweepOf(const Catalog& catalog, const BiomePlan& biome,
                                     const Parameter& parameter, Interval<double> range,
                                     const std::atomic_bool& cancelled = false,
                                     const std::function<void(double)>& progress = {});

} // namespace fauna
