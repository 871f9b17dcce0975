#pragma once

#include "base/digest.h"
#include "world/spawning/spawner.h"
#include "world/steering/crowd.h"

namespace fauna {

/// Rises whenever a seed gives other pixels or motion.
inline constexpr int simulationVersion = 1;

/// The focus stays within this many chunks of the origin on both axes, and chunks are loaded no further from
/// it than `widestReach`.
inline constexpr int farthestChunk = 2'500'000, widestReach = 8;

struct WorldSetup {
    std::string biome; ///< An id, or several with commas between, to be placed by climate.
    Seed seed = 1;
    Moment moment = {};
    bool spawning = true;
    Place focus = {};
    bool operator==(const WorldSetup&) const = default;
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
    [[nodiscard]] Diagnostics place(std::string_view speciesId, int count);

    // Chunks and herds follow these at the next step.
    /// Moves the player, round whom animals spawn.
    void setFocus(Place focus);
    /// From `regionReach` to `widestReach`. Caps grow with the loaded area.
    void setReach(int chunks) { m_stage.reach = chunks; }
    /// Herds whose time has passed leave once they are out of sight.
    void setMoment(Moment moment) { m_stage.moment = moment; }

    /// Takes an edited catalog and carries on, if the edit leaves the land and the spawn tables alone.
    [[nodiscard]] bool adopt(const CatalogPtr& catalog);

    /// Covers the state, but no id: renaming changes nothing.
    void addTo(Digest& digest) const;

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] const Spawner& spawner() const { return m_spawner; }
    [[nodiscard]] const Catalog& catalog() const { return *m_stage.catalog; }
    [[nodiscard]] const Terrain& terrain() const { return m_stage.terrain; }
    [[nodiscard]] const std::vector<Animal>& animals() const { return m_herds.animals; }
    [[nodiscard]] const std::vector<Herd>& herds() const { return m_herds.herds; }
    [[nodiscard]] const std::vector<Body>& bodies() const { return m_herds.bodies; }
    [[nodiscard]] Place focus() const { return m_stage.focus; }
    [[nodiscard]] std::int64_t tick() const { return m_stage.tick; }
    [[nodiscard]] bool isAwake(const Animal& animal) const {
        return isWithin(animal.position - m_stage.focus, m_stage.wakingReach());
    }

private:
    void moveHerds();
    void moveAnimals();

    Stage m_stage;
    bool m_isSpawning;
    Herds m_herds;
    Spawner m_spawner;
    Crowd m_crowd;
};

} // namespace fauna
