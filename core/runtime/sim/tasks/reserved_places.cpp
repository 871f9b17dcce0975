#include "sim/tasks/reserved_places.h"

namespace fauna {
namespace {

/// Keeps the place that costs least, where a cost is in ground pixels of walking.
class CheapestPlace {
public:
    /// A place that is more crowded than `maxCrowding` is taken.
    CheapestPlace(const HerdContext& context, const Animal& animal, Place centre, double range,
                  double maxCrowding)
        : m_context(context), m_animal(animal), m_centre(centre), m_maxCrowding(maxCrowding),
          m_others(context.neighbourhoodOf(animal, centre, range, Neighbourhood::By::RestingPlace)) {}

    /// `reachedFrom` must have a clear way to it.
    void offer(Place place, Place reachedFrom, double cost) {
        constexpr double costOfCrowding = 150;
        const double crowding = m_others.crowdingAt(place - m_centre);
        cost += costOfCrowding * crowding;
        if (crowding > m_maxCrowding || (m_best && cost >= m_cost) ||
            !isFreeOfWalkers(m_context.store, place, m_context.profileOf(m_animal).footprint, m_animal.id) ||
            !isClearWay(m_context.map(), reachedFrom, place, m_context.mobilityOf(m_animal)))
            return;
        m_best = place;
        m_cost = cost;
    }

    [[nodiscard]] std::optional<Place> best() const { return m_best; }

private:
    const HerdContext& m_context;
    const Animal& m_animal;
    Place m_centre;
    double m_maxCrowding;
    Neighbourhood m_others;
    std::optional<Place> m_best;
    double m_cost = 0;
};

} // namespace

std::optional<Place> freePlaceAt(const HerdContext& context, const Animal& animal, Attractor attractor,
                                 TileCoord end) {
    // A walker stops just short of the footing's end, whatever the size of the tile.
    constexpr double range = 56, maxCrowding = 0.1, shortOfShore = 6.5;
    const TileMap& map = context.map();
    const FlowField& field = context.field(attractor);
    const Place centre = placeAt(map.centreOf(end), animal.position);
    const double towardsShore = std::max(map.layout().spacing() / 2 - shortOfShore, 0.0);
    const int tiles = std::max(floorToInt(range / map.layout().size()), 1) + 1;
    CheapestPlace places(context, animal, centre, tiles * map.layout().size() + towardsShore, maxCrowding);
    for (int u = -tiles; u <= tiles; ++u)
        for (int v = -tiles; v <= tiles; ++v) {
            const TileCoord tile = end + TileCoord{u, v};
            if (!field.isGoal(tile) || map.at(tile).level != map.at(end).level)
                continue;
            const Vec2 shift =
                attractor == Attractor::Water ? directionToWater(map, tile) * towardsShore : Vec2{};
            // Shelter is under a tree's branches, on any side of its trunk.
            const double room = context.profileOf(animal).footprint + map.at(tile).trunkRadius() + 1;
            const bool hasTrunk = attractor != Attractor::Water && map.at(tile).sceneryRadius > 0;
            const Vec2 beside = normalised(animal.position.onGround() - map.at(tile).sceneryAt) * room;
            const Place place =
                placeAt(hasTrunk ? map.at(tile).sceneryAt + beside : map.centreOf(tile) + shift, centre);
            places.offer(place, centre, length(place - centre));
        }
    return places.best();
}

std::optional<Place> freePlaceAt(const HerdContext& context, const Animal& animal, const Carcass& carcass) {
    // Diners put up with each other at closer quarters than usual, and look best from the side.
    constexpr double maxCrowding = 0.45, endOnCost = 25, shareOfLength = 0.8;
    const AnimalProfile& profile = context.profileOf(animal);
    const double reach = std::max(shareOfLength * profile.size.halfLength, profile.footprint + 1);
    CheapestPlace places(context, animal, carcass.position, reach, maxCrowding);
    for (std::size_t index = 0; index < facingNames.size(); ++index) {
        const auto side = static_cast<Facing>(index);
        const Place place = carcass.position + headingOf(side) * reach;
        places.offer(place, carcass.position,
                     length(place - animal.position) + (isEndOn(side) ? endOnCost : 0));
    }
    return places.best();
}

} // namespace fauna
