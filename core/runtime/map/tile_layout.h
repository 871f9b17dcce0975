#pragma once

#include "base/vector.h"

#include <array>
#include <cassert>

namespace fauna {

/// A tile's column (u) and row (v).
struct TileCoord {
    int u = 0, v = 0;
    bool operator==(const TileCoord&) const = default;
};

[[nodiscard]] constexpr TileCoord operator+(TileCoord a, TileCoord b) {
    return {a.u + b.u, a.v + b.v};
}

/// The steps to the four tiles that share a side with one.
inline constexpr std::array<TileCoord, 4> tileSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A rectangle of tiles that includes both corners.
struct TileRange {
    TileCoord first, last;
};

/// How tiles lie on the ground. In tile space, tile (u, v) is the unit square whose least corner is (u, v).
class TileLayout {
public:
    /// Isometric tiles, `size` ground pixels from corner to corner. u runs south-east, and v south-west.
    [[nodiscard]] static constexpr TileLayout diamonds(int size) { return {true, size}; }
    /// Top-down tiles, `size` ground pixels a side. u runs east, and v south.
    [[nodiscard]] static constexpr TileLayout squares(int size) { return {false, size}; }

    [[nodiscard]] constexpr Vec2 toTileSpace(Vec2 ground) const {
        return (m_isDiamond ? Vec2{ground.y + ground.x, ground.y - ground.x} : ground) * m_tilesPerPixel;
    }
    [[nodiscard]] constexpr Vec2 toGround(Vec2 tiles) const {
        return m_isDiamond ? Vec2{tiles.x - tiles.y, tiles.x + tiles.y} * (m_size / 2) : tiles * m_size;
    }
    [[nodiscard]] constexpr TileCoord tileOf(Vec2 ground) const {
        const Vec2 tiles = toTileSpace(ground);
        return {floorToInt(tiles.x), floorToInt(tiles.y)};
    }
    [[nodiscard]] constexpr Vec2 centreOf(TileCoord tile) const {
        return toGround({tile.u + 0.5, tile.v + 0.5});
    }

    /// The smallest range that holds every tile under the box of ground from `low` to `high`.
    [[nodiscard]] constexpr TileRange tilesCovering(Vec2 low, Vec2 high) const {
        if (!m_isDiamond)
            return {tileOf(low), tileOf(high)};
        return {{tileOf(low).u, tileOf({high.x, low.y}).v}, {tileOf(high).u, tileOf({low.x, high.y}).v}};
    }

    /// The distance between the centres of two tiles that share a side, in ground pixels.
    [[nodiscard]] constexpr double spacing() const {
        constexpr double rootOfAHalf = 0.7071067811865476;
        return m_isDiamond ? m_size * rootOfAHalf : m_size;
    }
    /// The ground that a tile covers, in square pixels.
    [[nodiscard]] constexpr double area() const { return m_size * m_size * (m_isDiamond ? 0.5 : 1); }
    /// A distance on the ground, in tile space.
    [[nodiscard]] constexpr double inTiles(double pixels) const {
        constexpr double rootOfTwo = 1.4142135623730951;
        return pixels * m_tilesPerPixel * (m_isDiamond ? rootOfTwo : 1);
    }
    [[nodiscard]] constexpr bool isDiamond() const { return m_isDiamond; }
    /// A tile's width, in ground pixels.
    [[nodiscard]] constexpr int size() const { return static_cast<int>(m_size); }

private:
    constexpr TileLayout(bool isDiamond, int size)
        : m_isDiamond(isDiamond), m_size(size), m_tilesPerPixel(1.0 / size) {
        assert(size > 0);
    }

    bool m_isDiamond;
    double m_size, m_tilesPerPixel;
};

} // namespace fauna
