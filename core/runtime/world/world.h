#pragma once

#include "base/digest.h"
#include "world/behaviour/senses.h"
#include "world/spawning/spawner.h"

namespace fauna {

/// Rises whenever a seed gives other pixels or motion.
inline constexpr int simulationVersion = 2;

struct WorldSetup {
    std::string biome; ///< An id, or several with commas between, to be placed by climate.
    Seed seed = 1;
    Moment moment = {};
    bool spawning = true;
    Place focus = {};
    int day = 0; ///< Populations have run this long when it opens.
    bool operator==(const WorldSetup&) const = default;
};

/// The parts of a world's state that refer to nothing in its pack.
struct WorldProgress {
    bool isSpawning = true;
    int herdsPlaced = 0;
    Moment moment;
    Place focus;
    std::optional<Place> player;
    std::int64_t playerMoved = 0; ///< The tick at which the player last did.
    int reach = regionReach;
    std::int64_t tick = 0;
    std::vector<Wear::Cell> wear;
    std::array<FlowField::Coverage, attractorNames.size()> fields; ///< By Attractor.
};

/// Everything in a world that its catalog, biomes and seed do not give.
struct WorldState {
    WorldProgress progress;
    std::vector<Census::State> censuses; ///< By biome.
    Herds herds;
    Spawner::State spawner;
};

/// The biomes that a setup names, each once, or an error for one that the catalog lacks.
[[nodiscard]] Result<std::vector<const BiomePlan*>> findBiomes(const Catalog& catalog, std::string_view ids);

/// Endless land with its animals. The same setup and calls give the same state on every platform.
class World {
public:
    /// `findBiomes` must accept the setup's.
    World(const CatalogPtr& catalog, const WorldSetup& setup);

    /// Advances by a sixtieth of a second.
    void step();

    /// Adds a herd near the focus, outside any cap. It takes the species' habitat or, if there is none
    /// near, any ground that its kit can cross. Gives an error, and adds nothing, if it cannot.
    [[nodiscard]] Diagnostics place(std::string_view speciesId, int count, std::optional<Place> near = {});
    /// Lifts an animal to a place, if it can be there, and holds it for a moment. Others take it for a hunter
    /// at the charge.
    void carry(std::uint32_t id, Place to);

    // Chunks and herds follow these at the next step.
    /// Moves the player, round whom animals spawn.
    void setFocus(Place focus);
    /// Moves the frame and the loaded land, and puts the player elsewhere.
    void setFocus(Place focus, std::optional<Place> player);
    /// Parts the player from the focus, until the next `setFocus`. With none, animals have no one to heed.
    void setPlayer(std::optional<Place> player);
    /// From `regionReach` to `widestReach`. Caps grow with the loaded area.
    void setReach(int chunks) { m_stage.reach = chunks; }
    /// Herds whose time has passed leave once they are out of sight.
    void setMoment(Moment moment) { m_stage.moment = moment; }

    /// Moves populations on. Play does so too, by a day in the pack's `day_seconds`.
    void passDays(std::int64_t days);
    /// In the region and biome of the focus, as for Census.
    [[nodiscard]] std::optional<double> count(int species) const;
    bool setCount(int species, double animals);
    [[nodiscard]] std::int64_t day() const { return m_stage.censuses.front().day(); }

    /// Takes an edited catalog and carries on, if the edit leaves the land and the spawn tables alone.
    [[nodiscard]] bool adopt(const CatalogPtr& catalog);

    [[nodiscard]] WorldState state() const;
    /// Makes a new world that has spawned nothing carry on from a state. It trusts that every index in the
    /// state is valid for its own catalog and biomes; `restoreWorld` is the way in for bytes from outside.
    void setState(WorldState state);
    [[nodiscard]] Seed seed() const { return m_seed; }

    /// Covers the state, but no id: renaming changes nothing.
    void addTo(Digest& digest) const;

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] const Spawner& spawner() const { return m_spawner; }
    [[nodiscard]] const Catalog& catalog() const { return *m_stage.catalog; }
    [[nodiscard]] const Terrain& terrain() const { return m_stage.terrain; }
    [[nodiscard]] const std::vector<Animal>& animals() const { return m_herds.animals; }
    [[nodiscard]] const std::vector<Herd>& herds() const { return m_herds.herds; }
    [[nodiscard]] const std::vector<Body>& bodies() const { return m_herds.bodies; }
    [[nodiscard]] int firstBodyOf(int species) { return m_herds.firstBodyOf(m_stage, species); }
    [[nodiscard]] Place focus() const { return m_stage.focus; }
    [[nodiscard]] std::int64_t tick() const { return m_stage.tick; }
    [[nodiscard]] bool isAwake(const Animal& animal) const { return herds()[animal.herd].isAwake; }
    /// Null if it has gone.
    [[nodiscard]] const Animal* find(std::uint32_t id) const;
    [[nodiscard]] const std::vector<Carcass>& carcasses() const { return m_herds.carcasses; }
    [[nodiscard]] const Commons& commons() const { return m_commons; }
    /// The latest 4,096 at least, oldest first, for the caller to take.
    [[nodiscard]] std::vector<Event>& events() { return m_herds.events; }

private:
    void lookAbout();
    void moveHerds();
    void buryDead();

    Seed m_seed;
    Stage m_stage;
    bool m_isSpawning;
    Herds m_herds;
    Spawner m_spawner;
    Lookout m_lookout;
    Commons m_commons;
    int m_herdsPlaced = 0;
};

} // namespace fauna
