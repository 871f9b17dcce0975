#pragma once

#include "map/footing.h"

namespace fauna {

struct RouteRequest {
    Place from, to;
    double nearEnough = 0; ///< The route may end this many ground pixels short of `to`.
    int maxNodes = 0;      ///< The search gives up after it has looked at about this many places.
};

/// The corners of a way round obstacles, from the last to the first; nothing if none was found. The way has
/// room for the body throughout, and is at most a little longer than the shortest.
[[nodiscard]] std::optional<std::vector<Place>> findRoute(const TileMap& map, const Mobility& mobility,
                                                          const RouteRequest& request);

} // namespace fauna
