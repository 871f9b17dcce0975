// A* over a lattice of points. The lattice has a point in the middle of each tile. For a body that is wider
// than a tile it has them on the tiles' sides and corners too, so that the body can pass through the middle
// of a gap that is two tiles wide.
#include "map/route_search.h"

#include <bit>

namespace fauna {
namespace {

constexpr int straightCost = 10, diagonalCost = 14, leapCost = 24;
constexpr std::array<TileCoord, 9> stepsAndRest{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {0, 0}}};

} // namespace

RouteSearch::RouteSearch(const Mobility& mobility, const RouteRequest& request, const TileMap& map)
    : m_layout(map.layout()), m_mobility(mobility), m_request(request),
      m_pointsPerTile(2 * mobility.halfWidth >= m_layout.spacing() ? 2 : 1),
      m_goal(latticePointOf(request.to)), m_least(latticePointOf(request.from)), m_most(m_least),
      m_table(std::bit_ceil(2 * static_cast<std::size_t>(request.maxNodes) + 64), none) {
    assert(request.maxNodes >= 0 && request.maxNodes <= maxRouteNodes);
    // The point nearest to a body that stands against a wall may be in the wall, so its neighbours start too.
    const TileCoord start = latticePointOf(request.from);
    for (const TileCoord step : stepsAndRest) {
        const int node = nodeAt(map, start + step);
        if (m_nodes[node].isOpen && canJoin(map, request.from, start, step))
            reach(node, none, step == TileCoord{} ? 0 : diagonalCost);
    }
}

int RouteSearch::advance(const TileMap& map, int maxSteps) {
    const int before = m_stepsTaken;
    while (m_stepsTaken - before < maxSteps && !isFinished()) {
        const auto node = static_cast<int>(m_frontier.top() & 0xffffffff);
        m_frontier.pop();
        if (std::exchange(m_nodes[node].isDone, true))
            continue;
        ++m_stepsTaken;
        if (isAtGoal(map, m_nodes[node].point))
            m_last = node;
        else
            expand(map, node);
    }
    return m_stepsTaken - before;
}

bool RouteSearch::isFinished() const {
    return m_last != none || m_frontier.empty() || countOf(m_nodes) >= m_request.maxNodes;
}

std::vector<Place> RouteSearch::corners() const {
    std::vector<Place> corners;
    TileCoord stepAfter;
    for (int index = m_last; index != none; index = m_nodes[index].parent) {
        const Node& node = m_nodes[index];
        const TileCoord before = node.parent != none ? m_nodes[node.parent].point : node.point;
        const TileCoord step{node.point.u - before.u, node.point.v - before.v};
        if (index == m_last || step != stepAfter)
            corners.push_back(placeOf(node.point));
        stepAfter = step;
    }
    return corners;
}

bool RouteSearch::hasRead(TileCoord tile) const {
    // From a node it looks as far as the body reaches, a leap goes or the goal may lie. Two tiles more cover
    // the trunks that stand in other tiles.
    const double reach = m_mobility.halfWidth + m_mobility.footprint + leapLength + m_request.nearEnough;
    const int margin = (floorToInt(reach / m_layout.spacing()) + 3) * m_pointsPerTile;
    const TileCoord point{tile.u * m_pointsPerTile, tile.v * m_pointsPerTile};
    return point.u >= m_least.u - margin && point.u <= m_most.u + margin && point.v >= m_least.v - margin &&
           point.v <= m_most.v + margin;
}

TileCoord RouteSearch::latticePointOf(Place place) const {
    const Vec2 tiles = m_layout.toTileSpace(place.onGround()) - Vec2{0.5, 0.5};
    return {floorToInt(tiles.x * m_pointsPerTile + 0.5), floorToInt(tiles.y * m_pointsPerTile + 0.5)};
}

Place RouteSearch::placeOf(TileCoord point) const {
    const Vec2 tiles = Vec2{1.0 * point.u, 1.0 * point.v} * (1.0 / m_pointsPerTile) + Vec2{0.5, 0.5};
    return placeAt(m_layout.toGround(tiles), m_request.from);
}

/// Whether an end of the route can be joined to the point `step` from its `nearest` one. A diagonal must
/// not squeeze between two corners.
bool RouteSearch::canJoin(const TileMap& map, Place end, TileCoord nearest, TileCoord step) const {
    const Place point = placeOf(nearest + step);
    if (step.u != 0 && step.v != 0)
        return isEasyLine(map, end, point, m_mobility);
    return isOpenLine(map, end, point, m_mobility);
}

bool RouteSearch::isAtGoal(const TileMap& map, TileCoord point) const {
    const bool isBeside = std::abs(point.u - m_goal.u) <= 1 && std::abs(point.v - m_goal.v) <= 1;
    if (isBeside && canJoin(map, m_request.to, m_goal, {point.u - m_goal.u, point.v - m_goal.v}))
        return true;
    return point == m_goal || (length(placeOf(point) - m_request.to) <= m_request.nearEnough &&
                               !isBlockedBetween(map, placeOf(point), m_request.to));
}

/// The index of a point's node, which it adds if it is new.
int RouteSearch::nodeAt(const TileMap& map, TileCoord point) {
    std::size_t slot = keyed(0, point.u, point.v) & (m_table.size() - 1);
    while (m_table[slot] != none && m_nodes[m_table[slot]].point != point)
        slot = (slot + 1) & (m_table.size() - 1);
    if (m_table[slot] == none) {
        m_table[slot] = countOf(m_nodes);
        m_least = {std::min(m_least.u, point.u), std::min(m_least.v, point.v)};
        m_most = {std::max(m_most.u, point.u), std::max(m_most.v, point.v)};
        const Place place = placeOf(point);
        m_nodes.push_back({point, map.at(place).surface(), isFooting(map, place, m_mobility)});
    }
    return m_table[slot];
}

void RouteSearch::reach(int index, int parent, int cost) {
    Node& node = m_nodes[index];
    if (cost >= node.cost)
        return;
    node.cost = cost;
    node.parent = parent;
    const std::int64_t across = std::abs(node.point.u - m_goal.u), down = std::abs(node.point.v - m_goal.v);
    const std::int64_t left =
        straightCost * std::max(across, down) + (diagonalCost - straightCost) * std::min(across, down);
    // Counting what is left a fifth too high keeps the search narrow on open ground.
    m_frontier.push(static_cast<std::uint64_t>(cost + left + left / 5) << 32 |
                    static_cast<std::uint32_t>(index));
}

/// A leap starts a few pixels before the edge, and needs footing on the far level where it ends.
bool RouteSearch::canLeap(const TileMap& map, const Node& from, const Node& to) const {
    constexpr double runUp = 6;
    if (canWalk(from.surface, to.surface, m_mobility) || !canStep(from.surface, to.surface, m_mobility))
        return false;
    const Vec2 way = placeOf(to.point) - placeOf(from.point);
    const Place edge = placeOf(from.point) + way * 0.5;
    const Place landing = edge + normalised(way) * (leapLength - runUp);
    return map.at(landing).level == to.surface.level &&
           isClearWay(map, placeOf(from.point), landing, m_mobility);
}

void RouteSearch::expand(const TileMap& map, int parent) {
    const Node here = m_nodes[parent];
    const auto isWalkable = [&](TileCoord step) {
        const Node& there = m_nodes[nodeAt(map, here.point + step)];
        return there.isOpen && canWalk(here.surface, there.surface, m_mobility);
    };
    for (const TileCoord step : std::span(stepsAndRest).first(8)) {
        const int next = nodeAt(map, here.point + step);
        if (step.u != 0 && step.v != 0) {
            if (isWalkable(step) && isWalkable({step.u, 0}) && isWalkable({0, step.v}))
                reach(next, parent, here.cost + diagonalCost);
        } else if (isWalkable(step)) {
            reach(next, parent, here.cost + straightCost);
        } else {
            // A leap goes a whole tile, since the points on a terrace's edge have no footing.
            const int beyond =
                nodeAt(map, here.point + TileCoord{step.u * m_pointsPerTile, step.v * m_pointsPerTile});
            if (m_nodes[beyond].isOpen && canLeap(map, here, m_nodes[beyond]))
                reach(beyond, parent, here.cost + straightCost * m_pointsPerTile + leapCost);
        }
    }
}

} // namespace fauna
