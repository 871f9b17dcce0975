#pragma once

#include "ecology/food_web.h"

namespace fauna {

/// By member, in the web's units.
using Counts = std::vector<double>;

/// What seasons and weather multiply the plant-eaters' rates by.
struct Forcing {
    double growth = 1, capacity = 1;
    bool operator==(const Forcing&) const = default;
};

/// A web's flows with their constants multiplied out, for the inner loop of a run.
class RateTable {
public:
    explicit RateTable(const FoodWeb& web);

    void force(Forcing forcing);

    /// Births and deaths for each animal in a year. Each array has an item for each member.
    void find(const double* counts, double* births, double* deaths) const {
        for (std::size_t i = 0; i < m_alone.size(); ++i) {
            births[i] = m_alone[i].births;
            deaths[i] = m_alone[i].deaths + m_alone[i].crowding * counts[i];
        }
        const Meal* first = m_meals.data();
        for (const Hunter& hunter : m_hunters) {
            const Meal* const end = m_meals.data() + hunter.mealsEnd;
            double busy = hunter.idle, fed = hunter.fromPlants;
            for (const Meal* meal = first; meal != end; ++meal) {
                busy += meal->busy * counts[meal->prey];
                fed += meal->feeds * counts[meal->prey];
            }
            const double searching = 1 / busy, searchers = searching * counts[hunter.member];
            births[hunter.member] += fed * searching;
            for (; first != end; ++first)
                deaths[first->prey] += first->attack * searchers;
        }
    }

private:
    /// A member's rates with no hunters and no prey. Crowding is for each of its own kind.
    struct Alone {
        double births = 0, deaths = 0, crowding = 0;
        double unforcedGrowth = 0, growthOverCapacity = 0, unforcedCrowding = 0;
    };
    struct Hunter {
        int member = 0, mealsEnd = 0;
        double idle = 1, fromPlants = 0;
    };
    struct Meal {
        int prey = 0;
        double attack = 0, busy = 0, feeds = 0;
    };

    std::vector<Alone> m_alone;
    std::vector<Hunter> m_hunters;
    std::vector<Meal> m_meals;
};

/// Keeps a division by a capacity finite.
inline constexpr double minCapacity = 1e-100;

} // namespace fauna
