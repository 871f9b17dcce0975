#pragma once

#include "creature/posed_figure.h"
#include "raster/image.h"
#include "raster/shapes.h"
#include "render/painter/pixel_cell.h"
#include "render/specimen_inks.h"

namespace fauna {

/// The state that the painter's passes share.
struct Canvas {
    /// Passes look this far from a filled pixel without checking the bounds.
    static constexpr int margin = 3;

    const Rig& rig;
    const Figure& figure;
    const SpecimenInks& paints;
    Cells cells;
    Image inks{cells.box(), clear};
    Grid<std::int16_t> parts{cells.box(), -1};                       ///< As Sprite::parts.
    std::vector<bool> isShown = std::vector<bool>(rig.parts.size()); ///< As Sprite::isShown.
    Box drawn = {};                                                  ///< Round every filled cell and stamp.
    int eyesPlaced = 0;

    [[nodiscard]] const Stroke& strokeOf(const Cell& cell) const { return figure.strokes[cell.stroke]; }
    [[nodiscard]] const Part& styleOf(const Cell& cell) const { return *strokeOf(cell).style; }
    [[nodiscard]] const Ramp& rampOf(const Cell& cell) const { return paints.ramps[cell.material]; }
    [[nodiscard]] Ink outlineInk() const { return paints.ramps[Materials::outline].base; }
    [[nodiscard]] std::int16_t numberOf(const RigPart& part) const {
        return static_cast<std::int16_t>(&part - rig.parts.data());
    }

    /// `at` is a Spot or a Pixel.
    template <class At> [[nodiscard]] bool hasInk(At at, Ink ink) const {
        return inks[at] == static_cast<std::uint8_t>(ink);
    }
    template <class At> void setInk(At at, Ink ink) { inks[at] = static_cast<std::uint8_t>(ink); }
};

/// Whether a patch, dots or an eye may colour the cell.
[[nodiscard]] inline bool isCoveredBy(const Cell& cell, const RigPart& part) {
    return cell.isFilled() && part.plan->covers[cell.group >> 1];
}

/// A smooth round part is shaded by its silhouette alone, and needs no normals.
[[nodiscard]] inline bool hasCrescent(const Part& style) {
    return style.shading == Shading::Round && style.roughness == 0;
}

/// Anything thinner than twice this is drawn as a line: solids that thin clog or break.
inline constexpr double thinRadius = 0.8;
/// Below this scale, eyes are one pixel.
inline constexpr double smallScale = 0.7;

// The passes, in order. `paintSprite` runs them.

/// Depth-tests every ball, tube, leg and polygon into the cells.
void drawSolids(Canvas& canvas);
/// Shaves one-pixel pimples, fills one-pixel dents, and evens out the steps of slopes, so that no run is
/// shorter than both its neighbours.
void tidySilhouette(Canvas& canvas);
/// Sets each cell's material from countershading, bands, patterns and patches.
void applyMarkings(Canvas& canvas);
/// Lays one of the species' patterns; `applyMarkings` calls it.
void applyPattern(Canvas& canvas, const RigPattern& pattern);
/// Picks each cell's ink from its ramp.
void applyTones(Canvas& canvas);
/// Gives a pixel with no like neighbour the ink around it.
void removeOrphans(Canvas& canvas);
/// Lines the places where one group passes in front of another.
void drawContours(Canvas& canvas);
/// Stamps spots, noses and eyes.
void drawStamps(Canvas& canvas);
/// Outlines the masses.
void drawOutline(Canvas& canvas);

} // namespace fauna
