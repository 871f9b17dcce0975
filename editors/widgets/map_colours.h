#pragma once

#include "pack/pack.h"

#include <QColor>

namespace fauna {

/// The colour of a terrain on plans and charts, where the eight inks would not tell them all apart.
[[nodiscard]] inline QColor planColourOf(const Terrain& terrain) {
    return terrain.planColour.rgb;
}

/// A colour that stands for one species of a biome, wherever it is charted.
[[nodiscard]] inline QColor chartColour(const Biome& biome, std::string_view speciesId) {
    constexpr std::array<QRgb, 20> colours{
        0xdc7b36, 0xc9a227, 0x7f9dc4, 0x6fae6a, 0xb07cc0, 0x4fb3ab, 0xd1607a, 0xa58464, 0x9aab36, 0x8f8a9e,
        0xc2452d, 0x3f7fbf, 0xe89ab5, 0x3f8f5a, 0x7a5fc0, 0x8f7420, 0x45aec6, 0x9c4f78, 0x58b886, 0xe0a888};
    const auto row = std::find_if(biome.spawns.begin(), biome.spawns.end(),
                                  [&](const Spawn& spawn) { return spawn.species == speciesId; });
    return colours[static_cast<std::size_t>(row - biome.spawns.begin()) % colours.size()];
}

} // namespace fauna
