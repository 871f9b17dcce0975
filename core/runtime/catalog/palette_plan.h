#pragma once

#include "base/diagnostic.h"
#include "catalog/ink_choice.h"
#include "catalog/terrain_table.h"

#include <functional>

namespace fauna {

/// The ramps and extra inks of all a pack's palettes. Any palette can borrow one that another defines, so any
/// coat works in any biome. Where two define a name, the first by id lends it.
struct SharedColours {
    IdMap<RampInks> ramps = standardRamps();
    IdMap<Colour> extraInks = {};
    TerrainTable terrains{}; ///< Each palette gives them their inks.
};

[[nodiscard]] SharedColours sharedColoursOf(const Pack& pack);

/// A palette in one season, on one kind of land.
struct PalettePlan {
    std::string id;
    Shared<Palette> source;
    IdMap<Ink> inks = {};   ///< Every ink that the pack names. Another palette's is this one's likest.
    IdMap<Ramp> ramps = {}; ///< Every ramp that the pack names.
    TerrainIndex land = {}; ///< What camouflage hides against.
    std::array<InkColours, periodNames.size()> colours = {};
    std::vector<Ramp> terrainRamps = {}; ///< By terrain.
    std::vector<Ink> shadowInks = {};    ///< By Ink: what a shadow turns it into.

    [[nodiscard]] const InkColours& coloursAt(Period period) const { return colours[indexOf(period)]; }
    [[nodiscard]] Ink inkOf(TerrainIndex terrain) const { return terrainRamps[indexOf(terrain)].base; }
    /// In any letter case. A name that the pack lacks gives the outline's.
    [[nodiscard]] Ink inkNamed(std::string_view name) const;
    /// Changes every use of an extra ink. It leaves the colours as they are.
    void replaceExtraInks(const std::function<Ink(Ink)>& replacementOf);
};

/// What a shadow turns each of the eight jobs' inks into.
inline constexpr std::array jobShadowInks{Ink::Outline, Ink::Outline, Ink::Shadow, Ink::Outline,
                                          Ink::Earth,   Ink::Water,   Ink::Shadow, Ink::Shadow};

/// In summer, on grass.
[[nodiscard]] PalettePlan planPalette(const std::string& id, const Shared<Palette>& palette,
                                      const SharedColours& shared = {});

/// The same palette in another season. Change `land` first to move it to other ground.
[[nodiscard]] PalettePlan inSeason(PalettePlan palette, Season season);

/// Reports the names of inks that a palette uses and does not have, and extra inks that are badly named.
void checkPalette(const Palette& palette, const Path& path, Diagnostics& problems);

} // namespace fauna
