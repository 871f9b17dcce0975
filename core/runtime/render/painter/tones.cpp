#include "render/painter/canvas.h"

// Light comes from above and ahead of the animal, so a mirrored sprite is lit correctly.
namespace fauna {
namespace {

/// Smoothing mostly sideways turns the edge of the shade into level runs.
Vec3 smoothNormal(const Cells& cells, const Cell& cell) {
    Vec3 sum;
    const auto add = [&](int step, double weight) {
        if (const Cell& other = cells[cell.spot + step]; other.group == cell.group)
            sum = sum + Vec3{1.0 * other.normal[0], 1.0 * other.normal[1], 1.0 * other.normal[2]} * weight;
    };
    for (const int step : {-1, 0, 1})
        add(step, 2);
    for (const int step : {-cells.down(), cells.down()})
        add(step, 0.5);
    return normalised(sum);
}

/// One offset for each clump of 4 x 2 pixels, laid like bricks.
double clumpNoise(Pixel at) {
    const int row = floorDivide(at.y, 2);
    return unitOf(keyed(0, floorDivide(at.x + 2 * row, 4), row)) - 0.5;
}

/// A far limb is all shade, unless that would lose it: then only the row under the body is. Any limb is lost
/// in the outline's ink, and a slender leg in that of the shadow that it stands in.
Ink farTone(const Canvas& canvas, const Cell& cell, const Stroke& stroke) {
    constexpr double slenderGirth = 2;
    const Ramp& ramp = canvas.rampOf(cell);
    const bool isLost = ramp.shade == canvas.outlineInk() ||
                        (ramp.shade == Ink::Shadow && stroke.style->shape == Shape::Leg &&
                         stroke.part->points.back().radius.x * canvas.rig.scale < slenderGirth);
    if (!isLost || !cell.isMass())
        return ramp.shade;
    const Cell& above = canvas.cells[cell.spot - canvas.cells.down()];
    return above.isMass() && above.group != cell.group ? ramp.shade : ramp.base;
}

/// A band of shade along the underside and the trailing edge, deeper on a bulkier part. It follows the whole
/// silhouette, so it runs unbroken from a rump down a leg, where shading by normals would give dark shorts.
Ink crescentTone(const Canvas& canvas, const Cell& cell, const Stroke& stroke) {
    constexpr double bulkyGirth = 4.5;
    const Ramp& ramp = canvas.rampOf(cell);
    const auto isOpen = [&](int step) {
        const Cell& other = canvas.cells[cell.spot + step];
        return other.stroke != cell.stroke && (!other.isFilled() || canvas.strokeOf(other).isFar);
    };
    const int down = canvas.cells.down();
    const bool isBulky = stroke.part->points.front().radius.z * canvas.rig.scale >= bulkyGirth;
    if (!isOpen(isBulky ? 2 * down - 2 : down - 1) && !(isBulky && isOpen(2 * down)))
        return ramp.base;
    // Shade in the outline's ink would only thicken the outline, and a slender limb has no room for any.
    const bool isSlender = isOpen(2) && isOpen(-1);
    return ramp.shade == canvas.outlineInk() || isSlender || isOpen(-down) ? ramp.base : ramp.shade;
}

Ink shadedTone(const Canvas& canvas, const Cell& cell) {
    constexpr double undersideFrom = 0.58, rimFrom = -0.62, highlightFrom = 0.85;
    const Part& style = canvas.styleOf(cell);
    const Ramp& ramp = canvas.rampOf(cell);
    const Vec3 normal = smoothNormal(canvas.cells, cell);
    const double down = normal.y + clumpNoise(cell.pixel()) * style.roughness;
    if (down > undersideFrom)
        return ramp.shade;
    const bool onRim = style.shading == Shading::Rim && down < rimFrom &&
                       !canvas.cells[cell.spot - canvas.cells.down()].isMass();
    const bool inHighlight = style.shading == Shading::Lit && normal.z * 0.6 - down * 0.8 > highlightFrom;
    return onRim || inHighlight ? ramp.light : ramp.base;
}

} // namespace

void applyTones(Canvas& canvas) {
    const Stroke* const strokes = canvas.figure.strokes.data();
    const Ramp* const ramps = canvas.paints.ramps.data();
    std::uint8_t* const inks = &canvas.inks[0];
    for (const Cell& cell : canvas.cells) {
        const Stroke& stroke = strokes[cell.stroke];
        const bool isFlat = stroke.style->shading == Shading::Flat || cell.isPainted || !cell.isMass();
        Ink ink = ramps[cell.material].base;
        if (stroke.isFar)
            ink = farTone(canvas, cell, stroke);
        else if (!isFlat)
            ink = hasCrescent(*stroke.style) ? crescentTone(canvas, cell, stroke) : shadedTone(canvas, cell);
        inks[cell.spot] =
            static_cast<std::uint8_t>(cell.fill == Fill::Line ? canvas.paints.lineInks[indexOf(ink)] : ink);
    }
}

} // namespace fauna
