// A* over a lattice of points. The lattice has a point in the middle of each tile. For a body that is wider
// than a tile it has them on the tiles' sides and corners too, so that the body can pass through the middle
// of a gap that is two tiles wide.
#include "map/route_search.h"

#include <bit>
#include <queue>

namespace fauna {
namespace {

class RouteSearch {
public:
    RouteSearch(const TileMap& map, const Mobility& mobility, const RouteRequest& request)
        : m_map(map), m_mobility(mobility), m_request(request),
          m_pointsPerTile(2 * mobility.halfWidth >= map.layout().spacing() ? 2 : 1),
          m_goal(latticePointOf(request.to)),
          m_table(std::bit_ceil(2 * static_cast<std::size_t>(request.maxNodes) + 64), none) {}

    std::optional<std::vector<Place>> run() {
        // The point nearest to a body that stands against a wall may be in the wall, so its neighbours start
        // too.
        const TileCoord start = latticePointOf(m_request.from);
        for (const TileCoord step : stepsAndRest)
            if (const int node = nodeAt(start + step);
                m_nodes[node].isOpen && canJoin(m_request.from, start, step))
                reach(node, none, step == TileCoord{} ? 0 : diagonalCost);
        while (!m_frontier.empty() && countOf(m_nodes) < m_request.maxNodes) {
            const auto node = static_cast<int>(m_frontier.top() & 0xffffffff);
            m_frontier.pop();
            if (std::exchange(m_nodes[node].isDone, true))
                continue;
            if (isAtGoal(m_nodes[node].point))
                return cornersTo(node);
            expand(node);
        }
        return std::nullopt;
    }

private:
    static constexpr int none = -1, straightCost = 10, diagonalCost = 14, leapCost = 24;
    static constexpr std::array<TileCoord, 9> stepsAndRest{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {0, 0}}};

    struct Node {
        TileCoord point;
        int level = 0;
        bool isOpen = false, isDone = false;
        int cost = 1 << 30;
        int parent = none;
    };

    [[nodiscard]] TileCoord latticePointOf(Place place) const {
        const Vec2 tiles = m_map.layout().toTileSpace(place.onGround()) - Vec2{0.5, 0.5};
        return {floorToInt(tiles.x * m_pointsPerTile + 0.5), floorToInt(tiles.y * m_pointsPerTile + 0.5)};
    }

    [[nodiscard]] Place placeOf(TileCoord point) const {
        const Vec2 tiles = Vec2{1.0 * point.u, 1.0 * point.v} * (1.0 / m_pointsPerTile) + Vec2{0.5, 0.5};
        return placeAt(m_map.layout().toGround(tiles), m_request.from);
    }

    /// Whether an end of the route can be joined to the point `step` from its `nearest` one. A diagonal must
    /// not squeeze between two corners.
    [[nodiscard]] bool canJoin(Place end, TileCoord nearest, TileCoord step) const {
        const Place point = placeOf(nearest + step);
        if (step.u != 0 && step.v != 0)
            return isEasyLine(m_map, end, point, m_mobility);
        return isOpenLine(m_map, end, point, m_mobility);
    }

    [[nodiscard]] bool isAtGoal(TileCoord point) const {
        const bool isBeside = std::abs(point.u - m_goal.u) <= 1 && std::abs(point.v - m_goal.v) <= 1;
        if (isBeside && canJoin(m_request.to, m_goal, {point.u - m_goal.u, point.v - m_goal.v}))
            return true;
        return point == m_goal || (length(placeOf(point) - m_request.to) <= m_request.nearEnough &&
                                   !isBlockedBetween(m_map, placeOf(point), m_request.to));
    }

    /// The index of a point's node, which it adds if it is new.
    int nodeAt(TileCoord point) {
        std::size_t slot = keyed(0, point.u, point.v) & (m_table.size() - 1);
        while (m_table[slot] != none && m_nodes[m_table[slot]].point != point)
            slot = (slot + 1) & (m_table.size() - 1);
        if (m_table[slot] == none) {
            m_table[slot] = countOf(m_nodes);
            const Place place = placeOf(point);
            m_nodes.push_back({point, m_map.at(place).level, isFooting(m_map, place, m_mobility)});
        }
        return m_table[slot];
    }

    void reach(int index, int parent, int cost) {
        Node& node = m_nodes[index];
        if (cost >= node.cost)
            return;
        node.cost = cost;
        node.parent = parent;
        const std::int64_t across = std::abs(node.point.u - m_goal.u),
                           down = std::abs(node.point.v - m_goal.v);
        const std::int64_t left =
            straightCost * std::max(across, down) + (diagonalCost - straightCost) * std::min(across, down);
        // Counting what is left a fifth too high keeps the search narrow on open ground.
        m_frontier.push(static_cast<std::uint64_t>(cost + left + left / 5) << 32 |
                        static_cast<std::uint32_t>(index));
    }

    /// A leap starts a few pixels before the edge, and needs footing on the far level where it ends.
    [[nodiscard]] bool canLeap(const Node& from, const Node& to) const {
        constexpr double runUp = 6;
        if (canWalk(from.level, to.level, m_mobility) || !canStep(from.level, to.level, m_mobility))
            return false;
        const Vec2 way = placeOf(to.point) - placeOf(from.point);
        const Place edge = placeOf(from.point) + way * 0.5;
        const Place landing = edge + normalised(way) * (leapLength - runUp);
        return m_map.at(landing).level == to.level &&
               isClearWay(m_map, placeOf(from.point), landing, m_mobility);
    }

    void expand(int parent) {
        const Node here = m_nodes[parent];
        const auto isWalkable = [&](TileCoord step) {
            const Node& there = m_nodes[nodeAt(here.point + step)];
            return there.isOpen && canWalk(here.level, there.level, m_mobility);
        };
        for (const TileCoord step : std::span(stepsAndRest).first(8)) {
            const int next = nodeAt(here.point + step);
            if (step.u != 0 && step.v != 0) {
                if (isWalkable(step) && isWalkable({step.u, 0}) && isWalkable({0, step.v}))
                    reach(next, parent, here.cost + diagonalCost);
            } else if (isWalkable(step)) {
                reach(next, parent, here.cost + straightCost);
            } else {
                // A leap goes a whole tile, since the points on a terrace's edge have no footing.
                const int beyond =
                    nodeAt(here.point + TileCoord{step.u * m_pointsPerTile, step.v * m_pointsPerTile});
                if (m_nodes[beyond].isOpen && canLeap(here, m_nodes[beyond]))
                    reach(beyond, parent, here.cost + straightCost * m_pointsPerTile + leapCost);
            }
        }
    }

    [[nodiscard]] std::vector<Place> cornersTo(int last) const {
        std::vector<Place> corners;
        TileCoord stepAfter;
        for (int index = last; index != none; index = m_nodes[index].parent) {
            const Node& node = m_nodes[index];
            const TileCoord before = node.parent != none ? m_nodes[node.parent].point : node.point;
            const TileCoord step{node.point.u - before.u, node.point.v - before.v};
            if (index == last || step != stepAfter)
                corners.push_back(placeOf(node.point));
            stepAfter = step;
        }
        return corners;
    }

    const TileMap& m_map;
    const Mobility& m_mobility;
    const RouteRequest& m_request;
    int m_pointsPerTile;
    TileCoord m_goal;
    std::vector<Node> m_nodes;
    std::vector<int> m_table; ///< Indices into `m_nodes`, hashed by their points with open addressing.
    /// Each entry has a node's estimated total cost in its high half and its index in its low half, so none
    /// tie.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> m_frontier;
};

} // namespace

std::optional<std::vector<Place>> findRoute(const TileMap& map, const Mobility& mobility,
                                            const RouteRequest& request) {
    assert(request.maxNodes > 0);
    return RouteSearch(map, mobility, request).run();
}

} // namespace fauna
