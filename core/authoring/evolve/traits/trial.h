#pragma once

#include "evolve/sample_history.h"
#include "evolve/traits/neighbour_grid.h"
#include "evolve/traits/trial_roster.h"
#include "sim/state/habit_defaults.h"

namespace fauna {

/// An animal in a trial. Lengths are in pixels of ground, and times in ticks.
struct TrialAnimal {
    enum class Doing : std::uint8_t { Roaming, Feeding, Running, Dead };

    std::uint32_t id = 0;
    int role = 0;
    Traits traits;
    Vec2 at, heading{1, 0}, wish{1, 0};
    Doing doing = Doing::Roaming;
    double speed = 0, wantedSpeed = 0, travelled = 0;
    double energy = 1; ///< A child costs 1.
    double breath = 1; ///< A sprint spends it, down to 0.
    bool isWinded = false;
    std::uint32_t target = 0; ///< The id of the one that it is charging.
    int ticksToLive = 0, ticksBusy = 0, generation = 0;
};

/// How one trait varies in a population.
struct Spread {
    double mean = 0, low = 0, high = 0; ///< Low and high are the 10th and 90th percentiles.
};

/// One role at one time.
struct RoleSample {
    int count = 0;
    double generation = 0; ///< The mean.
    std::array<Spread, traitNames.size()> traits{};
};

struct TrialSample {
    int food = 0;
    std::vector<RoleSample> roles;
};

/// Species that eat, breed with mutation and die in a trial area, with finite food. The same setup gives the
/// same run.
class Trial {
public:
    [[nodiscard]] static Result<Trial> start(const CatalogPtr& catalog, const TrialSetup& setup);

    /// A sixtieth of a second.
    void step();

    [[nodiscard]] const CatalogPtr& catalog() const { return m_catalog; }
    [[nodiscard]] const TrialSetup& setup() const { return m_setup; }
    [[nodiscard]] const std::vector<TrialRole>& roles() const { return m_roles; }
    [[nodiscard]] const SpeciesPlan& speciesOf(int role) const {
        return m_catalog->species[m_roles[role].species];
    }
    [[nodiscard]] const TrialArea& area() const { return m_area; }
    [[nodiscard]] const std::vector<TrialAnimal>& animals() const { return m_animals; }
    [[nodiscard]] std::vector<Vec2> food() const;
    [[nodiscard]] std::int64_t tick() const { return m_tick; }
    [[nodiscard]] TrialSample sample() const;
    /// Its steps are seconds.
    [[nodiscard]] const SampleHistory<TrialSample>& history() const { return m_history; }

private:
    class Decision;

    Trial(CatalogPtr catalog, TrialSetup setup, std::vector<TrialRole> roles, TrialArea area);
    void addFounders(int role);
    void growFood();
    void move(TrialAnimal& animal) const;
    void breed(TrialAnimal& parent);
    [[nodiscard]] TrialAnimal newborn(int role, Vec2 at, const Traits& traits);

    CatalogPtr m_catalog;
    TrialSetup m_setup;
    std::vector<TrialRole> m_roles;
    TrialArea m_area;
    std::vector<TrialAnimal> m_animals, m_newborns;
    std::vector<std::vector<Traits>> m_founders; ///< By role.
    NeighbourGrid<int> m_near;                   ///< Places in `m_animals`.
    NeighbourGrid<Vec2> m_food;
    int m_foodCount = 0;
    std::array<int, maxRosterSize> m_counts{}; ///< By role, newborns included.
    SampleHistory<TrialSample> m_history;
    std::int64_t m_tick = 0;
    std::uint32_t m_lastId = 0;
    Random m_random;
};

} // namespace fauna
