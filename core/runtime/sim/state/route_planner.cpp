#include "sim/state/route_planner.h"

namespace fauna {
namespace {

/// A step takes about a microsecond. Setting up a search counts as some steps too.
constexpr int stepsPerTick = 600, stepsToBegin = 60;

/// The id of the animal that has waited longest; 0 if none is waiting.
std::uint32_t firstInQueue(const AnimalStore& store) {
    std::uint32_t first = 0;
    std::int64_t earliest = 0;
    for (const auto& [animal, order] : store.orders) {
        const PendingSearch& search = order.route.search;
        if (search.isWanted && (first == 0 || search.askedAt < earliest)) {
            first = animal;
            earliest = search.askedAt;
        }
    }
    return first;
}

void takeResult(Route& route, const RouteSearch& search, std::int64_t tick) {
    route.corners = search.corners();
    route.isKnown = !route.corners.empty();
    route.lastCorner = search.request().from;
    route.goal = search.request().to;
    route.nextSearch = tick + ticksPerSecond;
    route.search = {};
}

} // namespace

void RoutePlanner::update(const Environment& environment, AnimalStore& store) {
    for (int stepsLeft = stepsPerTick; stepsLeft > 0;) {
        const std::uint32_t animal = firstInQueue(store);
        if (animal == 0)
            return m_search.reset();
        Route& route = store.orders.at(animal).route;
        if (route.search.stepsTaken == 0) {
            route.search.request.from = store.animals[store.indexOf(animal)].position;
            route.isStale = false;
            stepsLeft -= stepsToBegin;
        }
        // Each restart doubles its pace, so it ends even in a game that changes its tiles on every tick.
        RouteSearch& search = searchFor(environment, store, animal);
        stepsLeft -= search.advance(environment.map, std::max(stepsLeft, 1) << route.search.restarts);
        route.search.stepsTaken = search.stepsTaken();
        if (search.isFinished())
            takeResult(route, search, environment.tick);
    }
}

void RoutePlanner::noteChangedTile(const Environment& environment, AnimalStore& store, TileCoord tile) {
    for (auto& entry : store.orders) {
        entry.second.route.isStale = true;
        entry.second.route.nextSearch = 0;
    }
    const std::uint32_t animal = firstInQueue(store);
    if (animal == 0)
        return;
    PendingSearch& pending = store.orders.at(animal).route.search;
    if (pending.stepsTaken > 0 && searchFor(environment, store, animal).hasRead(tile)) {
        pending.stepsTaken = 0;
        pending.restarts = std::min(pending.restarts + 1, PendingSearch::maxRestarts);
    }
}

RouteSearch& RoutePlanner::searchFor(const Environment& environment, const AnimalStore& store,
                                     std::uint32_t animal) {
    const PendingSearch& pending = store.orders.at(animal).route.search;
    const bool isUnderWay = pending.stepsTaken > 0 && m_search && m_animal == animal &&
                            m_search->request() == pending.request &&
                            m_search->stepsTaken() == pending.stepsTaken;
    if (!isUnderWay) {
        const Animal& traveller = store.animals[store.indexOf(animal)];
        const Mobility mobility = store.profileOf(traveller).mobilityIn(store.herds[traveller.herd].habitat);
        m_search.emplace(mobility, pending.request, environment.map);
        m_search->advance(environment.map, pending.stepsTaken);
        m_animal = animal;
    }
    return *m_search;
}

} // namespace fauna
