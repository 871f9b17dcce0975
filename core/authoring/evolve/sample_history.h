#pragma once

#include <cstdint>
#include <vector>

namespace fauna {

/// Samples at even steps. When it is full it drops every other one, so a run of any length fits.
template <class T> struct SampleHistory {
    static constexpr std::size_t maxSamples = 1024;

    std::int64_t stride = 1; ///< The steps between samples. The first is of step 0.
    std::vector<T> samples = {};

    [[nodiscard]] std::int64_t stepOf(std::size_t sample) const {
        return static_cast<std::int64_t>(sample) * stride;
    }
    [[nodiscard]] bool isDue(std::int64_t step) const { return step >= stepOf(samples.size()); }

    void add(T sample) {
        samples.push_back(std::move(sample));
        if (samples.size() <= maxSamples)
            return;
        std::vector<T> kept;
        for (std::size_t i = 0; i < samples.size(); i += 2)
            kept.push_back(std::move(samples[i]));
        samples = std::move(kept);
        stride *= 2;
    }
};

} // namespace fauna
