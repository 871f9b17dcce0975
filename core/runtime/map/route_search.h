#pragma once

#include "map/footing.h"

#include <queue>

namespace fauna {

struct RouteRequest {
    Place from, to;
    double nearEnough = 0; ///< The route may end this many ground pixels short of `to`.
    int maxNodes = 0;      ///< The search gives up after it has looked at about this many places.
    bool operator==(const RouteRequest&) const = default;
};

inline constexpr int maxRouteNodes = 60'000;

/// A search for a way round obstacles, which can be spread over many ticks. The way has room for the body
/// throughout, and is at most a little longer than the shortest.
///
/// The result does not depend on how the steps are shared among calls. No tile that the search `hasRead` may
/// change.
class RouteSearch {
public:
    RouteSearch(const Mobility& mobility, const RouteRequest& request, const TileMap& map);

    /// Goes on from at most `maxSteps` more places, and gives the number of steps that it took.
    int advance(const TileMap& map, int maxSteps);

    [[nodiscard]] const RouteRequest& request() const { return m_request; }
    [[nodiscard]] int stepsTaken() const { return m_stepsTaken; }
    [[nodiscard]] bool isFinished() const;
    /// The corners of the way, from the last to the first; none if it has found no way.
    [[nodiscard]] std::vector<Place> corners() const;
    /// Whether what it has done so far may depend on a tile.
    [[nodiscard]] bool hasRead(TileCoord tile) const;

private:
    static constexpr int none = -1;

    struct Node {
        TileCoord point;
        Surface surface;
        bool isOpen = false, isDone = false;
        int cost = 1 << 30;
        int parent = none;
    };

    [[nodiscard]] TileCoord latticePointOf(Place place) const;
    [[nodiscard]] Place placeOf(TileCoord point) const;
    [[nodiscard]] bool canJoin(const TileMap& map, Place end, TileCoord nearest, TileCoord step) const;
    [[nodiscard]] bool isAtGoal(const TileMap& map, TileCoord point) const;
    [[nodiscard]] bool canLeap(const TileMap& map, const Node& from, const Node& to) const;
    int nodeAt(const TileMap& map, TileCoord point);
    void reach(int index, int parent, int cost);
    void expand(const TileMap& map, int parent);

    TileLayout m_layout;
    Mobility m_mobility;
    RouteRequest m_request;
    int m_pointsPerTile;
    TileCoord m_goal;
    TileCoord m_least, m_most; ///< The corners of the box round all its nodes.
    int m_stepsTaken = 0;
    int m_last = none; ///< The node at which it reached the goal.
    std::vector<Node> m_nodes;
    std::vector<int> m_table; ///< Indices into `m_nodes`, hashed by their points with open addressing.
    /// Each entry has a node's estimated total cost in its high half and its index in its low half, so none
    /// tie.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> m_frontier;
};

} // namespace fauna
