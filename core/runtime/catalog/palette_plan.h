#pragma once

#include "pack/palette.h"

namespace fauna {

/// Colours in Ink's order.
using InkColours = std::array<Colour, inkNames.size()>;

/// A palette in one season, on one kind of land.
struct PalettePlan {
    std::string id;
    Shared<Palette> source;
    IdMap<Ramp> ramps;                     ///< Every ramp that the pack names.
    TerrainKind land = TerrainKind::Grass; ///< What camouflage hides against.
    std::array<InkColours, periodNames.size()> colours = {};
    std::array<Ink, terrainNames.size()> terrainInks = {};

    [[nodiscard]] const InkColours& coloursAt(Period period) const { return colours[indexOf(period)]; }
    [[nodiscard]] Ink inkOf(TerrainKind kind) const { return terrainInks[indexOf(kind)]; }
};

/// In summer, on grass. `ramps` are those that the palette may borrow.
[[nodiscard]] PalettePlan planPalette(const std::string& id, const Shared<Palette>& palette,
                                      IdMap<Ramp> ramps);

/// The same palette in another season. Change `land` first to move it to other ground.
[[nodiscard]] PalettePlan inSeason(PalettePlan palette, Season season);

/// `base` with the likest lighter and darker inks. The ground's ink is left out.
[[nodiscard]] Ramp rampAround(const InkColours& colours, Ink base);

/// The ink that looks most like `ink` and can still be told from it; never the ground's or the outline's.
[[nodiscard]] Ink oneStepOff(const InkColours& colours, Ink ink);

} // namespace fauna
