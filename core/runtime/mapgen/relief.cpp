#include "mapgen/relief.h"

#include "base/noise.h"

namespace fauna {
namespace {

/// The rise in elevation for each tile away from the middle of a river.
constexpr double valleySlope = 0.13;

} // namespace

double Relief::elevation(Vec2 at) const {
    double height = 0;
    if (m_islandSpacing > 0)
        height = islands(at);
    else
        height = m_hills == Hills::Mesas ? mesas(at) : slopes(at);
    return m_riverBed ? std::min(height, *m_riverBed + valleySlope * riverDistance(at)) : height;
}

// Rivers run side by side along the tiles' second axis, and meander so much that they do not look it.
double Relief::riverDistance(Vec2 at) const {
    constexpr double spacing = 26, meander = 6.5, bendLength = 7;
    const double across = at.x + meander * noise(m_seed + 5, {at.x * (1 / spacing), at.y * (1 / bendLength)});
    return std::abs(fraction(across * (1 / spacing)) - 0.5) * spacing;
}

void Relief::carveRivers(double halfWidth, double bankElevation) {
    m_riverBed = bankElevation - valleySlope * halfWidth;
}

// Cliffs show only when they face the viewer. So the land climbs slowly away from the viewer, then drops at
// once.
double Relief::slopes(Vec2 at) const {
    constexpr double tilesPerClimb = 46;
    const double climb = fraction((9 * noise(m_seed, at * (1 / 17.0)) - at.x - at.y) / tilesPerClimb);
    return climb + 0.2 * noise(m_seed + 1, at * (1 / 7.0));
}

double Relief::mesas(Vec2 at) const {
    return 0.5 + 0.5 * noise(m_seed, at * (1 / 9.0)) + 0.12 * noise(m_seed + 1, at * (1 / 4.0));
}

// Each square of a lattice has one peak, somewhere near its middle. The land falls away from the nearest.
double Relief::islands(Vec2 at) const {
    constexpr double maxShift = 0.22, raggedness = 0.13, baysPerIsland = 4;
    const Vec2 squares = at * (1.0 / m_islandSpacing);
    double nearest = 1;
    for (const int u : {floorToInt(squares.x - 0.5), floorToInt(squares.x + 0.5)})
        for (const int v : {floorToInt(squares.y - 0.5), floorToInt(squares.y + 0.5)}) {
            const Vec2 shift{2 * unitOf(keyed(m_seed, u, v)) - 1, 2 * unitOf(keyed(m_seed + 4, u, v)) - 1};
            nearest = std::min(nearest, length(Vec2{u + 0.5, v + 0.5} + shift * maxShift - squares));
        }
    return 1 - 1.5 * nearest + raggedness * noise(m_seed + 1, squares * baysPerIsland);
}

} // namespace fauna
