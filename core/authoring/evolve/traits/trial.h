#pragma once

#include "evolve/sample_history.h"
#include "evolve/traits/trial_area.h"
#include "evolve/traits/trial_roster.h"
#include "sim/world.h"

namespace fauna {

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

/// Species that eat, breed with mutation and die, with finite food. They live in a World, which decides how
/// they move, flock, flee and hunt. The trial adds only plants, energy, births and old age. The same setup
/// gives the same run.
class Trial {
public:
    [[nodiscard]] static Result<Trial> start(const CatalogPtr& catalog, const TrialSetup& setup);

    /// A sixtieth of a second.
    void step();

    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] const TrialSetup& setup() const { return m_setup; }
    [[nodiscard]] const std::vector<TrialRole>& roles() const { return m_roles; }
    [[nodiscard]] const SpeciesPlan& speciesOf(int role) const {
        return m_world.catalog().species[m_roles[role].species];
    }
    [[nodiscard]] const TrialArea& area() const { return m_area; }
    /// Where each plant is, as for `Place::onGround`.
    [[nodiscard]] std::vector<Vec2> food() const;
    [[nodiscard]] std::int64_t tick() const { return m_world.tick(); }
    [[nodiscard]] TrialSample sample() const;
    /// Its steps are seconds.
    [[nodiscard]] const SampleHistory<TrialSample>& history() const { return m_history; }

private:
    /// What the trial knows of an animal that the world does not.
    struct Life {
        int role = 0, generation = 0;
        double energy = 0;                     ///< A child costs 1.
        std::int64_t diesAt = 0, nextMeal = 0; ///< Ticks.
    };

    Trial(const CatalogPtr& catalog, TrialSetup setup, std::vector<TrialRole> roles, TileMap map,
          TrialArea area);
    void addFounders(int role);
    /// `herdMate` is an id; 0 for none.
    std::uint32_t addAnimal(int role, Place near, const Traits& traits, std::uint32_t herdMate);
    void growPlants(int ticks);
    void feedKillers();
    /// One step of an animal's life. It may remove the animal, or add its child.
    void live(std::uint32_t id);
    void eatPlant(const Animal& animal, Life& life);
    void breed(const Animal& parent, Life& life);
    [[nodiscard]] int countIn(int role) const;

    TrialSetup m_setup;
    std::vector<TrialRole> m_roles;
    TrialArea m_area;
    World m_world;
    std::map<std::uint32_t, Life> m_lives;       ///< By the animal's id.
    std::vector<std::vector<Traits>> m_founders; ///< By role.
    Grid<std::uint8_t> m_hasPlant;               ///< By the area's cells.
    SampleHistory<TrialSample> m_history;
    Random m_random;
};

} // namespace fauna
