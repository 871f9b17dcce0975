#pragma once

#include "base/random.h"
#include "pack/fields.h"
#include "world/terrain/place.h"

namespace fauna {

/// How a herd came to be.
enum class Arrival { Placed, Drawn, Ubiquitous, ToppedUp };
inline constexpr std::array<std::string_view, 4> arrivalNames{"placed", "drawn", "ubiquitous", "topped_up"};
constexpr const auto& names(Tag<Arrival>) {
    return arrivalNames;
}

/// A herd's papers. They name rows by position, so they outlast an edit that leaves the tables alone.
struct Group {
    Arrival arrival = Arrival::Placed;
    int species = 0;   ///< In Catalog::species.
    int biome = -1;    ///< Among the world's; -1 if it was placed.
    int category = -1; ///< In that biome's categories.
    int row = -1;      ///< In that category's rows.
    int size = 0;
    int drawnSize = 0; ///< Before any cap or stock cut it.
    Place at = {};     ///< Where it appeared. Its stock is that region's.
    Seed seed = 0;
};

/// A draw that came to nothing.
struct RefusedSpawn {
    enum class Cause { Ground, InSight, Stock, Cap };
    Cause cause = Cause::Ground;
    int species = 0;
    Place at;
    std::int64_t tick = 0;
};

} // namespace fauna
