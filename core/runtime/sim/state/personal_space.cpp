#include "sim/state/personal_space.h"

namespace fauna {
namespace {

// The shares of two bodies' lengths, and of the nearer one's height, that may not be in line with the other.
constexpr double shareOfLength = 0.85, shareOfHeight = 0.95;
/// What even the smallest like between their footprints, and the most that the largest ask for, in ground
/// pixels.
constexpr double minGap = 3, maxSpace = 80;

} // namespace

Neighbourhood::Neighbourhood(const Environment& environment, const AnimalStore& store,
                             const AnimalProfile& profile, std::uint32_t self, Place centre, double range,
                             By by) {
    const double southPerHeight = environment.areas.southPerHeight;
    const auto spaceOf = [&](double footprints, double wanted) {
        return std::max(footprints + minGap, std::min(wanted, maxSpace));
    };
    const auto widthWith = [&](double footprints, BodySize other) {
        return spaceOf(footprints, shareOfLength * (profile.size.halfLength + other.halfLength));
    };
    const auto depthBehind = [&](double footprints, BodySize nearer) {
        return spaceOf(footprints, shareOfHeight * southPerHeight * nearer.height);
    };
    const BodySize largest = store.walkers.largest;
    const double widest = profile.footprint + largest.halfLength;
    const Vec2 reach{range + widthWith(widest, largest),
                     range + std::max(depthBehind(widest, largest), depthBehind(widest, profile.size))};
    const double ownHeight = environment.map.heightAt(centre);

    const SpatialGrid& grid = by == By::Position ? store.walkers.bodies : store.walkers.claims;
    grid.forEachWithin(centre.onGround(), reach, [&](int index) {
        const Animal& other = store.animals[index];
        if (m_count == maxCount || other.id == self || (by == By::Position && other.mode == Movement::Fly))
            return;
        Vec2 offset = (by == By::Position ? other.position : other.restingPlace()) - centre;
        if (!isWithin(offset, reach))
            return;
        // One on higher ground shows further north.
        if (other.mode != Movement::Fly)
            offset.y -= southPerHeight * (other.z - ownHeight);
        const AnimalProfile& theirs = store.profileOf(other);
        const double footprints = profile.footprint + theirs.footprint;
        const Neighbour neighbour{offset, widthWith(footprints, theirs.size),
                                  depthBehind(footprints, theirs.size),
                                  depthBehind(footprints, profile.size)};
        const double depth = offset.y > 0 ? neighbour.north : neighbour.south;
        if (isWithin(offset, {range + neighbour.width, range + depth}))
            m_neighbours[m_count++] = neighbour;
    });
}

double Neighbourhood::Neighbour::crowdingAt(Vec2 spot) const {
    const Vec2 gap = spot - offset;
    if (std::abs(gap.x) >= width || gap.y <= -north || gap.y >= south)
        return 0;
    const Vec2 shares{gap.x / width, gap.y / (gap.y < 0 ? north : south)};
    const double square = dot(shares, shares);
    return square < 1 ? 1 - std::sqrt(square) : 0;
}

double Neighbourhood::crowdingAt(Vec2 offset) const {
    double worst = 0;
    for (const Neighbour& neighbour : std::span(m_neighbours).first(m_count))
        worst = std::max(worst, neighbour.crowdingAt(offset));
    return worst;
}

Vec2 Neighbourhood::pressure() const {
    Vec2 push;
    for (const Neighbour& neighbour : std::span(m_neighbours).first(m_count))
        push = push - normalised(neighbour.offset) * neighbour.crowdingAt({});
    return push;
}

} // namespace fauna
