#pragma once

#include "sim/state/animal_store.h"

namespace fauna {

/// Finds the routes that animals with orders have asked for, first come first served, with a fixed amount of
/// work in each tick. The work is counted in steps, not time, so that every platform agrees.
class RoutePlanner {
public:
    /// One tick's work. It writes each finished search's result to its `Route`.
    void update(const Environment& environment, AnimalStore& store);

    /// Call it just before a tile changes. It marks every route as stale, and restarts the search under way
    /// if the tile could matter to it.
    void noteChangedTile(const Environment& environment, AnimalStore& store, TileCoord tile);

private:
    /// The search for an animal's request, brought to the step that its route records. It has to catch up
    /// only after a world has been restored.
    RouteSearch& searchFor(const Environment& environment, const AnimalStore& store, std::uint32_t animal);

    std::optional<RouteSearch> m_search;
    std::uint32_t m_animal = 0; ///< Whose search that is.
};

} // namespace fauna
