#pragma once

#include "pack/field_table.h"

#include <array>

// The fixed vocabulary of time.
namespace fauna {

enum class Period { Dawn, Day, Dusk, Night };
inline constexpr std::array<std::string_view, 4> periodNames{"dawn", "day", "dusk", "night"};
constexpr const auto& names(Tag<Period>) {
    return periodNames;
}

enum class Season { Spring, Summer, Autumn, Winter };
inline constexpr std::array<std::string_view, 4> seasonNames{"spring", "summer", "autumn", "winter"};
constexpr const auto& names(Tag<Season>) {
    return seasonNames;
}

/// `hour` runs from 0 to 24. Each period includes its start.
[[nodiscard]] constexpr Period periodAt(double hour) {
    // The C API carries the hour as a float, so every platform compares it as one.
    const auto time = static_cast<float>(hour);
    if (time < 4.5F || time >= static_cast<float>(22 + 5 / 60.0))
        return Period::Night;
    if (time < 6)
        return Period::Dawn;
    return time < 20 ? Period::Day : Period::Dusk;
}

struct Moment {
    double hour = 12;
    Season season = Season::Summer;
    bool operator==(const Moment&) const = default;
};

/// The enumerator with that name, or `fallback`.
template <Choice T> constexpr T choiceNamed(std::string_view name, T fallback = {}) {
    const auto& all = names(Tag<T>{});
    for (std::size_t i = 0; i < all.size(); ++i)
        if (all[i] == name)
            return static_cast<T>(i);
    return fallback;
}

} // namespace fauna
