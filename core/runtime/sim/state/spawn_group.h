#pragma once

#include "base/random.h"
#include "map/place.h"
#include "pack/field_table.h"

#include <array>

namespace fauna {

/// How a herd came into the world.
enum class Arrival {
    Placed,     ///< A game or a tool asked for it.
    Drawn,      ///< It was drawn from the spawn table when its chunk was loaded.
    Ubiquitous, ///< Its row gives every region one group.
    ToppedUp    ///< It was drawn later, to fill a cap.
};
inline constexpr std::array<std::string_view, 4> arrivalNames{"placed", "drawn", "ubiquitous", "topped_up"};
constexpr const auto& names(Tag<Arrival>) {
    return arrivalNames;
}

/// What a herd was spawned from, and where. It names its row by indices and not by a pointer, so it stays
/// valid when an edit that leaves the spawn tables alone replaces the catalog.
struct SpawnGroup {
    Arrival arrival = Arrival::Placed;
    int species = 0;   ///< An index into Catalog::species.
    int biome = -1;    ///< An index into the world's biomes; -1 if it was placed.
    int category = -1; ///< An index into that biome's categories.
    int row = -1;      ///< An index into that category's rows.
    int size = 0;
    int drawnSize = 0; ///< The size before any cap or stock cut it.
    Place at = {};     ///< Where it appeared. It counts against the stock of that region.
    Seed seed = 0;

    /// Whether the spawner owns it: it counts against caps, and is removed when it is left behind.
    [[nodiscard]] bool isSpawned() const { return arrival != Arrival::Placed; }
};

/// A draw from the spawn table that gave no herd.
struct RefusedSpawn {
    enum class Cause { Ground, InSight, Stock, Cap };
    Cause cause = Cause::Ground;
    int species = 0;
    Place at;
    std::int64_t tick = 0;
};

} // namespace fauna
