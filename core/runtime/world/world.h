#pragma once

#include "base/digest.h"
#include "world/animal.h"
#include "world/spawning/table.h"
#include "world/steering/crowd.h"
#include "world/terrain/terrain.h"

namespace fauna {

/// Rises whenever a seed gives other pixels or motion.
inline constexpr int simulationVersion = 1;

/// The focus stays within this distance of the origin on both axes.
inline constexpr double farthestFocus = 1e8;

struct WorldSetup {
    std::string biome;
    Seed seed = 1;
    Moment moment = {};
    bool spawning = true;
    bool operator==(const WorldSetup&) const = default;
};

/// One biome with its animals. The same setup and calls give the same state on every platform.
class World {
public:
    /// The catalog must have the biome.
    World(CatalogPtr catalog, WorldSetup setup);

    /// Advances by a sixtieth of a second.
    void step();

    /// Adds a herd near the focus, outside any cap. It takes the species' habitat or, if the biome has
    /// none, any ground that its kit can cross. Gives an error, and adds nothing, if it cannot.
    [[nodiscard]] Diagnostics place(std::string_view speciesId, int count);

    /// Moves the player, round whom animals spawn. `ground` must be finite.
    void setFocus(Vec2 ground);

    /// Takes an edited catalog and carries on, if the edit leaves the land and the spawn table alone.
    [[nodiscard]] bool adopt(const CatalogPtr& catalog);

    /// Covers the state, but no id: renaming changes nothing.
    void addTo(Digest& digest) const;

    [[nodiscard]] const Catalog& catalog() const { return *m_catalog; }
    [[nodiscard]] const BiomePlan& biome() const { return *m_biome; }
    [[nodiscard]] const WorldSetup& setup() const { return m_setup; }
    [[nodiscard]] const Terrain& terrain() const { return m_terrain; }
    [[nodiscard]] const std::vector<Animal>& animals() const { return m_animals; }
    [[nodiscard]] const std::vector<Herd>& herds() const { return m_herds; }
    [[nodiscard]] const std::vector<Body>& bodies() const { return m_bodies; }
    [[nodiscard]] Vec2 focus() const { return m_focus; }
    [[nodiscard]] std::int64_t tick() const { return m_tick; }

private:
    enum class Sight { InView, OutOfView };

    // In spawning/population.cpp.
    void fillCaps(Sight sight);
    void dropDistantHerds();
    [[nodiscard]] std::optional<Vec2> findSpawnPoint(SetOf<TerrainKind> habitat, Sight sight);
    void addHerd(int species, int category, int size, SetOf<TerrainKind> habitat, Vec2 at);
    [[nodiscard]] Body makeBody(int species, Seed seed) const;
    [[nodiscard]] int firstBodyOf(int species);

    void moveHerds();
    void moveAnimals();

    CatalogPtr m_catalog;
    WorldSetup m_setup;
    const BiomePlan* m_biome;
    Terrain m_terrain;
    std::vector<OpenRows> m_tables; ///< By category.
    Random m_random;
    Vec2 m_focus;
    std::int64_t m_tick = 0;
    std::vector<Body> m_bodies; ///< One run of seeds for each species that has appeared.
    std::vector<Herd> m_herds;
    std::vector<Animal> m_animals;
    Crowd m_crowd;
};

} // namespace fauna
