#pragma once

#include "populations/population_history.h"

namespace fauna {

/// Where a web is heading, from a long run with no weather and from its equilibrium.
struct Outlook {
    struct Course {
        bool survives = false;
        double level = 0, low = 0, high = 0; ///< In animals.
        std::vector<double> peaks = {};      ///< Years; none unless it cycles.
    };
    std::vector<Course> courses; ///< By member.
    bool cycles = false;
};

[[nodiscard]] Outlook outlookOf(FoodWeb web, const std::atomic_bool& cancelled = false);

enum class Fate { Steady, Cycles, Extinct };
inline constexpr std::array<std::string_view, 3> fateNames{"steady", "cycles", "extinct"};
constexpr const auto& names(Tag<Fate>) {
    return fateNames;
}

struct Verdict {
    Fate fate = Fate::Steady;
    std::optional<double> period = {}, lag = {}; ///< Years. A hunter's lag is behind its main prey.
    std::string words = {};                      ///< To follow the species' name: "is steady, at 417".
};

/// By member. Extinctions are the run's own; the rest is judged without weather, which would hide it.
[[nodiscard]] std::vector<Verdict> verdictsOn(const Catalog& catalog, const FoodWeb& web,
                                              const History& history,
                                              const std::atomic_bool& cancelled = false);

/// A species with fewer animals often dies out by chance.
inline constexpr double minSafePopulation = 50;

/// Hunters with no food, species too rare to last, rates too fast to follow, and a missed `survive_years`.
[[nodiscard]] Diagnostics adviceOnPopulations(const Catalog& catalog, const BiomePlan& biome);

} // namespace fauna
