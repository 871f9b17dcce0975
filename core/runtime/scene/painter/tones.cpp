#include "scene/painter/canvas.h"

// Light comes from straight above, so a mirrored sprite is lit correctly.
namespace fauna {
namespace {

constexpr Pixel up{0, -1};

/// Smoothing mostly sideways turns the edge of the shade into level runs.
Vec3 smoothNormal(const Canvas& canvas, Pixel at) {
    const Cell& cell = canvas.cells[at];
    Vec3 sum = normalised(cell.normal) * 2;
    for (const Pixel step : edgeSteps)
        if (const Cell& other = canvas.cells[at + step]; other.group == cell.group)
            sum = sum + normalised(other.normal) * (step.y == 0 ? 2 : 0.5);
    return normalised(sum);
}

/// One offset for each clump of 4 x 2 pixels, laid like bricks.
double clumpNoise(Pixel at) {
    const int row = floorDivide(at.y, 2);
    return unitOf(keyed(0, floorDivide(at.x + 2 * row, 4), row)) - 0.5;
}

/// A far limb is all shade, unless that is the outline ink: then only the part under the body is.
Ink farTone(const Canvas& canvas, Pixel at) {
    const Cell& cell = canvas.cells[at];
    const Ramp& ramp = canvas.rampAt(at);
    const auto isOverhung = [&](Pixel by) {
        return canvas.cells[by].isMass() && canvas.cells[by].group != cell.group;
    };
    const bool shaded =
        ramp.shade != canvas.outlineInk() || cell.isLine || isOverhung(at + up) || isOverhung(at + up + up);
    return shaded ? ramp.shade : ramp.base;
}

Ink toneAt(const Canvas& canvas, Pixel at) {
    constexpr double undersideFrom = 0.58, rimFrom = -0.62, highlightFrom = 0.85;
    const Cell& cell = canvas.cells[at];
    const Part& style = canvas.styleAt(at);
    const Ramp& ramp = canvas.rampAt(at);
    if (canvas.strokeAt(at).isFar)
        return farTone(canvas, at);
    if (style.shading == Shading::Flat || cell.isPainted || cell.isLine)
        return ramp.base;

    const Vec3 normal = smoothNormal(canvas, at);
    const double down = normal.y + clumpNoise(at) * style.roughness;
    if (down > undersideFrom)
        return ramp.shade;
    const bool onRim = style.shading == Shading::Rim && down < rimFrom && !canvas.cells[at + up].isMass();
    const bool inHighlight = style.shading == Shading::Lit && normal.z * 0.6 - down * 0.8 > highlightFrom;
    return onRim || inHighlight ? ramp.light : ramp.base;
}

} // namespace

void applyTones(Canvas& canvas, const InkColours& colours, Ink backdrop) {
    constexpr double leastContrast = 0.14;
    const auto vanishes = [&](Ink ink) {
        return std::abs(colours[static_cast<std::size_t>(ink)].luma() -
                        colours[static_cast<std::size_t>(backdrop)].luma()) < leastContrast;
    };
    for (const Pixel at : canvas.filledPixels) {
        const Cell& cell = canvas.cells[at];
        const Ink ink = toneAt(canvas, at);
        const bool isLost = cell.isLine && !cell.isHalfLined && vanishes(ink);
        canvas.setInk(at, !isLost ? ink : vanishes(Ink::Earth) ? Ink::Outline : Ink::Earth);
    }
}

} // namespace fauna
