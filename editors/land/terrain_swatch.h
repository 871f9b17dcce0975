#pragma once

#include "render/land_cache.h"

namespace fauna {

/// A small scene that shows one terrain as the world paints it: on the flat, on a terrace, by water, and
/// where it meets another.
class TerrainSwatch {
public:
    TerrainSwatch(const Catalog& catalog, TerrainIndex terrain, const PalettePlan& palette);

    /// Its glints are as they are at that tick.
    [[nodiscard]] Image picture(std::int64_t tick) const;

private:
    LandCache m_land;
};

} // namespace fauna
