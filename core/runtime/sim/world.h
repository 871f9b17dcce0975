#pragma once

#include "base/digest.h"
#include "sim/director.h"
#include "sim/locomotion/flock_locomotion.h"
#include "sim/perception/perception.h"
#include "sim/spawning/spawner.h"
#include "sim/state/route_planner.h"

namespace fauna {

/// Rises whenever a seed gives other pixels or motion.
inline constexpr int simulationVersion = 3;

/// All that a new world needs besides its catalog and its map.
struct WorldDefinition {
    std::vector<const BiomePlan*> biomes; ///< At least one, from the catalog. `Tile::biome` is an index here.
    Seed seed = 1;
    Moment moment = {};
    bool spawning = true; ///< Without it, the only animals are those that are placed.
    Place focus = {};
    bool hasPlayer = true;   ///< At the focus.
    int reach = regionReach; ///< As for `World::setReach`.
    int day = 0;             ///< Populations have already run for this long when the world opens.
    AreaRules areas = {};
    std::shared_ptr<const Director> director = {}; ///< Null for none.
    std::string mapId = {};                        ///< Empty unless the map is one of the pack's.
};

/// The parts of a world's state that refer to nothing in its pack.
struct WorldProgress {
    bool isSpawning = true;
    int herdsPlaced = 0;
    Moment moment;
    Place focus;
    std::optional<Place> player;
    std::int64_t playerMoved = 0; ///< The tick at which the player last moved.
    int reach = regionReach;
    std::int64_t tick = 0;
    std::vector<TrailWear::Cell> wear;
    std::array<FieldCoverage, attractorNames.size()> fields; ///< By Attractor.
};

/// Everything in a world that its catalog, map, biomes and seed do not give.
struct WorldState {
    WorldProgress progress;
    std::vector<Census::State> censuses; ///< By biome.
    AnimalStore store;
    Spawner::State spawner;
};

struct TileChange {
    TileCoord coord;
    MapCell cell;
};

/// The simulation: animals living on a map. It knows nothing of how the map was made, or of how it is drawn.
/// The same definition and the same calls give the same state on every platform.
class World {
public:
    World(CatalogPtr catalog, TileMap map, const WorldDefinition& definition);

    /// Advances by one tick, which is a sixtieth of a second.
    void step();

    /// Adds a herd near the focus, or near a given place, outside any cap. It takes the species' habitat or,
    /// if there is none near, any ground that its kit can cross. Gives an error, and adds nothing, if it
    /// cannot.
    [[nodiscard]] Diagnostics place(std::string_view speciesId, int count, std::optional<Place> near = {});
    /// Lifts an animal to a place, if it can be there, and holds it for a moment. Animals that fear it react
    /// as they would to a charge.
    void carry(std::uint32_t id, Place to);

    // What a game can do to animals. They are in world_verbs.cpp. Each that can fail changes nothing if it
    // does.
    /// Adds one animal there or, if a walker or a trunk is in the way, at the nearest place with room. It
    /// gives the animal's id. `look` is the seed of its specimen.
    [[nodiscard]] Result<std::uint32_t> spawnAt(std::string_view speciesId, Place at,
                                                std::optional<Seed> look = {});
    /// Takes away an animal, a carcass or a lure. An animal that leaves so is not counted as a death.
    [[nodiscard]] Diagnostics remove(std::uint32_t id);
    /// Takes `amount` off an animal's health. If the blow comes from where the player is, or from nowhere
    /// that is given, the animal blames the player.
    [[nodiscard]] Diagnostics hurt(std::uint32_t id, double amount, std::optional<Place> from = {});
    /// Makes the animals within `radius` ground pixels run away, unless they are under command.
    void scare(Place at, double radius);
    /// Gives the id that the lure has been given.
    [[nodiscard]] Result<std::uint32_t> addLure(Lure lure);
    /// Takes an animal out of its herd, keeps it for good, and has it do as it is told. With no command, it
    /// goes back to its own will.
    [[nodiscard]] Diagnostics command(std::uint32_t id, std::optional<Command> command);
    /// Changes tiles of a finite map. An animal that can no longer be there is moved to footing nearby, or
    /// leaves.
    void setTiles(std::span<const TileChange> changes);
    void setTile(TileCoord coord, MapCell cell) { setTiles(std::array{TileChange{coord, cell}}); }
    /// From now on, reports these kinds of event besides Spawned, Killed and Left.
    void listen(SetOf<Event::Kind> kinds);

    // For simulations of breeding, which decide births and appetites themselves.
    /// Adds an animal that never rests, as near to a place as there is room, and gives its id. It joins the
    /// herd of the animal `herdMate`, which must be a placed one of its species, or else starts a herd.
    std::uint32_t addOffspring(int species, Place near, const Traits& traits, const Animal* herdMate);
    /// Makes a hunter look for prey now, however lately it has eaten.
    void makeHungry(std::uint32_t id);

    /// Runs the clock and the spawner for some ticks, with every animal standing still. It is for tools that
    /// count what spawns, and is hundreds of times quicker than stepping.
    void skipAhead(int ticks);

    /// Replaces the areas and the director, as when a view changes its size.
    void setAreas(const AreaRules& areas, std::shared_ptr<const Director> director);
    /// Loads and stocks the chunks round the focus now, and not at the next step.
    void followFocus();

    // Chunks and herds follow these changes at the next step.
    /// Moves the loaded area and the player together.
    void setFocus(Place focus);
    /// Moves the loaded area, and puts the player elsewhere or nowhere.
    void setFocus(Place focus, std::optional<Place> player);
    /// Moves the player alone. With no player, animals have no one to flee, follow or hunt.
    void setPlayer(std::optional<Place> player);
    /// Sets how many chunks are loaded on each side of the focus, from `regionReach` to `maxReach`. Caps grow
    /// with the loaded area.
    void setReach(int chunks);
    /// Herds whose hours or season have passed leave once they are outside the no-spawn area.
    void setMoment(Moment moment) { m_environment.moment = moment; }

    /// Moves populations on. Stepping does so too, by one day in the pack's `day_seconds`.
    void passDays(std::int64_t days);
    /// A species' count in the region and biome of the player, or of the focus if there is none; nothing if
    /// it is not in that food web.
    [[nodiscard]] std::optional<double> population(int species) const;
    /// Gives false if the species is not in that food web.
    bool setPopulation(int species, double animals);
    [[nodiscard]] std::int64_t day() const { return m_environment.censuses.front().day(); }

    /// Carries on with an edited catalog. Gives false, and changes nothing, if the edit touches generated
    /// land, the size of the world's map, or the spawn tables. Tiles that are repainted change in the world.
    [[nodiscard]] bool adopt(const CatalogPtr& catalog);

    [[nodiscard]] WorldState state() const;
    /// Makes a new world that has spawned nothing carry on from a state. It trusts that every index in the
    /// state is valid for its own catalog and biomes; `restoreWorld` is the way in for bytes from outside.
    void setState(WorldState state);

    /// Adds the state to a hash. It leaves out every id, so that renaming things in a pack changes nothing.
    void addTo(Digest& digest) const;

    [[nodiscard]] Seed seed() const { return m_seed; }
    [[nodiscard]] const Environment& environment() const { return m_environment; }
    [[nodiscard]] const Catalog& catalog() const { return *m_environment.catalog; }
    [[nodiscard]] const TileMap& map() const { return m_environment.map; }
    [[nodiscard]] Place focus() const { return m_environment.focus; }
    [[nodiscard]] std::int64_t tick() const { return m_environment.tick; }
    [[nodiscard]] const Spawner& spawner() const { return m_spawner; }
    [[nodiscard]] const Navigation& navigation() const { return m_navigation; }

    [[nodiscard]] const std::vector<Animal>& animals() const { return m_store.animals; }
    [[nodiscard]] const std::vector<Herd>& herds() const { return m_store.herds; }
    [[nodiscard]] const std::vector<Carcass>& carcasses() const { return m_store.carcasses; }
    [[nodiscard]] const std::vector<Lure>& lures() const { return m_store.lures; }
    [[nodiscard]] const std::vector<AnimalProfile>& profiles() const { return m_store.profiles; }
    [[nodiscard]] const AnimalProfile& profileOf(const Animal& animal) const {
        return m_store.profileOf(animal);
    }
    [[nodiscard]] int firstProfileOf(int species) { return m_store.firstProfileOf(m_environment, species); }
    [[nodiscard]] bool isAwake(const Animal& animal) const { return herds()[animal.herd].isAwake; }
    /// Null if it has gone.
    [[nodiscard]] const Animal* find(std::uint32_t id) const;
    /// At least the latest 4,096, oldest first. The caller removes those that it has read.
    [[nodiscard]] std::vector<Event>& events() { return m_store.events; }

private:
    // The phases of a step, in order. They are in world_step.cpp.
    void advanceClock();
    void spawn();
    void perceive();
    void planRoutes();
    void updateTasks();
    void moveAnimals();
    void ageCarcasses();
    void advanceClips();
    void removeDead();
    void prepareAhead();

    [[nodiscard]] HerdContext contextOf(Herd& herd) { return {m_environment, m_store, m_navigation, herd}; }
    /// Makes an animal the game's own, in a herd by itself. The reference that it gives replaces `animal`.
    Animal& keep(Animal& animal);
    /// Sets an animal on the map as it is now, after a tile under it or ahead of it has changed.
    void settle(Animal& animal);

    Seed m_seed;
    Environment m_environment;
    std::shared_ptr<const Director> m_director;
    bool m_isSpawning;
    int m_herdsPlaced = 0;
    int m_biomesPrepared = 0,
        m_rowsPrepared = 0; ///< How far `prepareAhead` has got through the spawn tables.
    AnimalStore m_store;
    Spawner m_spawner;
    Navigation m_navigation;
    RoutePlanner m_routePlanner;
    Perception m_perception;
    FlockWorkspace m_flockWorkspace;
};

} // namespace fauna
