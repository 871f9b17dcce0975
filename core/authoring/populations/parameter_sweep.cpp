#include "populations/parameter_sweep.h"

#include "base/number.h"

namespace fauna {

ParameterSweep sweepOf(const Catalog& catalog, const BiomePlan& biome, const Parameter& parameter,
                       Interval<double> range, const std::atomic_bool& cancelled,
                       const std::function<void(double)>& progress) {
    constexpr int steps = 40, halvings = 9;
    constexpr std::size_t maxThresholds = 8;
    const FoodWeb usual = foodWebOf(catalog, biome);
    const auto outlookAt = [&](double value) {
        BiomePlan tried = biome;
        tried.source.update([&](Biome& own) { parameter.set(own.ecology, value); });
        return outlookOf(foodWebOf(catalog, tried), cancelled);
    };
    ParameterSweep sweep;
    // Where a test of the outlook changes, between the last two values.
    const auto closeIn = [&](const std::function<bool(const Outlook&)>& holds, const std::string& rising,
                             const std::string& falling) {
        const bool heldBefore = holds(sweep.outlooks.end()[-2]);
        if (holds(sweep.outlooks.back()) == heldBefore || sweep.thresholds.size() == maxThresholds)
            return false;
        double low = sweep.values.end()[-2], high = sweep.values.back();
        for (int i = 0; i < halvings; ++i) {
            const double middle = (low + high) / 2;
            if (holds(outlookAt(middle)) == heldBefore)
                low = middle;
            else
                high = middle;
        }
        sweep.thresholds.push_back(
            {high,
             (heldBefore ? falling : rising) +
                 (high >= 0.1 && high < 1 ? formatNumber(std::round(100 * high) / 100) : roughly(high))});
        return true;
    };
    for (int step = 0; step <= steps && !cancelled; ++step) {
        sweep.values.push_back(mix(range.low, range.high, 1.0 * step / steps));
        sweep.outlooks.push_back(outlookAt(sweep.values.back()));
        bool hasLoss = false;
        for (std::size_t member = 0; member < usual.members.size() && step > 0; ++member) {
            const std::string name = nameOf(catalog, usual.members[member]);
            hasLoss = closeIn([member](const Outlook& outlook) { return outlook.courses[member].survives; },
                              name + " survives above ", name + " dies out above ") ||
                      hasLoss;
        }
        if (step > 0 && !(hasLoss && sweep.outlooks.end()[-2].cycles))
            closeIn([](const Outlook& outlook) { return outlook.cycles; }, "Cycles begin at ",
                    "Cycles end at ");
        if (progress)
            progress(1.0 * step / steps);
    }
    return sweep;
}

} // namespace fauna
