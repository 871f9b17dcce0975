#pragma once

#include "base/vector.h"

#include <cstdlib>
#include <tuple>

// Positions on the ground. The ground plane is measured in ground pixels, with x to the east and y to the
// south; z is up. It is divided into chunks, which are loaded and stocked with animals one at a time.
namespace fauna {

inline constexpr Vec2 chunkSize{120, 180};

/// Chunk (0, 0) has the origin in its middle.
struct Chunk {
    int x = 0, y = 0;
    bool operator==(const Chunk&) const = default;
    bool operator<(const Chunk& other) const { return std::tie(x, y) < std::tie(other.x, other.y); }
};

/// The larger of the two distances along the axes, in chunks.
[[nodiscard]] inline int distanceBetween(Chunk a, Chunk b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// A region is the square of chunks within `regionReach` of its middle one. A pack's caps, stocks and
/// population counts are each given for one region.
inline constexpr int regionReach = 2;
inline constexpr int regionSpan = 2 * regionReach + 1;
inline constexpr int chunksInRegion = regionSpan * regionSpan;

/// The middle chunk of the region that holds `chunk`.
[[nodiscard]] constexpr Chunk regionOf(Chunk chunk) {
    return {floorDivide(chunk.x + regionReach, regionSpan) * regionSpan,
            floorDivide(chunk.y + regionReach, regionSpan) * regionSpan};
}

/// Visits the square of chunks within `reach` of `middle`, row by row.
template <class Visit> void forEachChunk(Chunk middle, int reach, Visit&& visit) {
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            visit(Chunk{middle.x + x, middle.y + y});
}

/// A point on the ground. It is stored as an offset from the middle of its chunk, so it is as precise a
/// million chunks out as at the origin.
struct Place {
    Chunk chunk = {};
    Vec2 offset = {}; ///< At most half a chunk on each axis.

    /// The point as a distance from the origin. That is precise enough to find a tile or a pixel, but not to
    /// be stored.
    [[nodiscard]] constexpr Vec2 onGround() const {
        return {chunk.x * chunkSize.x + offset.x, chunk.y * chunkSize.y + offset.y};
    }
    bool operator==(const Place&) const = default;
};

[[nodiscard]] constexpr Place operator+(Place place, Vec2 step) {
    const Vec2 offset = place.offset + step;
    if (isWithin(offset, chunkSize * 0.5))
        return {place.chunk, offset};
    const int across = floorToInt(offset.x / chunkSize.x + 0.5);
    const int down = floorToInt(offset.y / chunkSize.y + 0.5);
    return {{place.chunk.x + across, place.chunk.y + down},
            {offset.x - across * chunkSize.x, offset.y - down * chunkSize.y}};
}

/// The inverse of `Place::onGround`. Going by way of a place `near` the point keeps the precision.
[[nodiscard]] constexpr Place placeAt(Vec2 ground, Place near) {
    return near + (ground - near.onGround());
}

[[nodiscard]] constexpr Vec2 operator-(Place to, Place from) {
    return {(to.chunk.x - from.chunk.x) * chunkSize.x + (to.offset.x - from.offset.x),
            (to.chunk.y - from.chunk.y) * chunkSize.y + (to.offset.y - from.offset.y)};
}

} // namespace fauna
