#pragma once

#include "creature/figure.h"
#include "raster/image.h"
#include "raster/shapes.h"

namespace fauna {

/// What the painter knows of one pixel of a sprite.
struct Cell {
    Vec3 normal = {};
    double depth = 0;
    float along = 0;          ///< Pixels from the start of its tube.
    float joint = 0;          ///< The point of its stroke that it belongs to; between two, a fraction.
    std::int16_t stroke = -1; ///< In the figure; -1 if nothing is here.
    std::int16_t group = -1;  ///< Twice the part's group, plus its side.
    Material material = 0;
    bool isLine = false;      ///< Part of a one-pixel line, which is its own outline.
    bool isHalfLined = false; ///< A line with a dark pixel on its trailing side.
    bool isKept = false;      ///< A tip or edge that clean-up must not touch.
    bool isPainted = false;   ///< Under a flat patch.

    [[nodiscard]] bool isFilled() const { return stroke >= 0; }
    /// Masses get outlines and contours; lines do not.
    [[nodiscard]] bool isMass() const { return isFilled() && !isLine; }
};

/// The state that the painter's passes share.
struct Canvas {
    /// Passes look this far from a filled pixel without checking the bounds.
    static constexpr int margin = 3;

    const Rig& rig;
    const Figure& figure;
    std::vector<Ramp> ramps; ///< By Material.
    Grid<Cell> cells;
    Image inks;
    Grid<std::int16_t> parts;                                        ///< As Sprite::parts.
    std::vector<bool> isShown = std::vector<bool>(rig.parts.size()); ///< As Sprite::isShown.
    Box filled = {};                                                 ///< Round every filled cell.
    std::vector<Pixel> filledPixels = {};                            ///< Row by row, as of `listFilled`.
    int eyesPlaced = 0;

    [[nodiscard]] const Stroke& strokeAt(Pixel at) const { return figure.strokes[cells[at].stroke]; }
    [[nodiscard]] const Part& styleAt(Pixel at) const { return strokeAt(at).part->style(); }
    [[nodiscard]] const Ramp& rampAt(Pixel at) const { return ramps[cells[at].material]; }
    [[nodiscard]] Ink outlineInk() const { return ramps[Materials::outline].base; }

    [[nodiscard]] bool hasInk(Pixel at, Ink ink) const { return inks[at] == static_cast<std::uint8_t>(ink); }
    void setInk(Pixel at, Ink ink) { inks[at] = static_cast<std::uint8_t>(ink); }

    void claim(Pixel at, const RigPart& part) {
        parts[at] = static_cast<std::int16_t>(&part - rig.parts.data());
        isShown[parts[at]] = true;
    }

    /// Whether a patch, dots or an eye may colour the pixel.
    [[nodiscard]] bool isCoveredBy(Pixel at, const RigPart& part) const {
        return cells[at].isFilled() && part.plan->covers[cells[at].group / 2];
    }

    /// Call it once cells have been filled or emptied.
    void listFilled() {
        filledPixels.resize(static_cast<std::size_t>(filled.width()) * filled.height());
        std::size_t count = 0;
        forEachPixel(filled, [&](Pixel at) {
            filledPixels[count] = at;
            count += cells[at].isFilled() ? 1 : 0;
        });
        filledPixels.resize(count);
    }
};

/// Below this scale, eyes are one pixel and legs lose a line weight.
inline constexpr double smallScale = 0.7;

// The passes, in order. `paintSprite` runs them.

/// Depth-tests every ball, tube, leg and polygon into the cells.
void drawSolids(Canvas& canvas);
/// Shaves one-pixel pimples and fills one-pixel dents.
void tidySilhouette(Canvas& canvas);
/// Evens out the steps of slopes, so that no run is shorter than both its neighbours.
void evenSteps(Canvas& canvas);
/// Sets each cell's material from countershading, bands, patterns and patches.
void applyMarkings(Canvas& canvas);
/// Lays one of the species' patterns; `applyMarkings` calls it.
void applyPattern(Canvas& canvas, const RigPattern& pattern);
/// Picks each cell's ink from its ramp. Lines too close in value to `backdrop` turn dark.
void applyTones(Canvas& canvas, const InkColours& colours, Ink backdrop);
/// Gives a pixel with no like neighbour the ink around it.
void removeOrphans(Canvas& canvas);
/// Lines the places where one group passes in front of another.
void drawContours(Canvas& canvas);
/// Stamps spots, noses and eyes.
void drawStamps(Canvas& canvas);
/// Outlines the masses.
void drawOutline(Canvas& canvas);

} // namespace fauna
