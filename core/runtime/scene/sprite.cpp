#include "scene/sprite.h"

#include "creature/footfall.h"
#include "scene/painter/canvas.h"

namespace fauna {
namespace {

/// How much flatter a shadow looks than it is.
constexpr double shadowSquash = 0.4;

/// Whichever of the flank's tones, or the role's own ramp, is nearest `strength` of the way from one to the
/// other.
Ramp weakened(const Ramp& role, const Ramp& flank, double strength, const InkColours& colours) {
    const auto luma = [&](Ink ink) { return colours[indexOf(ink)].luma(); };
    const double wanted = mix(luma(flank.base), luma(role.base), strength);
    const Ramp shade{flank.base, flank.shade, flank.shade, flank.edge},
        light{flank.light, flank.light, flank.base, flank.edge};
    return std::min({flank, role, shade, light}, [&](const Ramp& a, const Ramp& b) {
        return std::abs(luma(a.base) - wanted) < std::abs(luma(b.base) - wanted);
    });
}

std::vector<Ramp> rampsOf(const Rig& rig, const PalettePlan& palette) {
    std::vector<Ramp> ramps;
    for (const std::string& name : rig.materials.ramps())
        ramps.push_back(*palette.ramps.find(name));
    if (const double strength = rig.countershading.strength; strength < 1)
        for (const Material role : {Materials::back, Materials::belly})
            ramps[role] =
                weakened(ramps[role], ramps[Materials::flank], strength, palette.coloursAt(Period::Day));
    return ramps;
}

Box canvasBox(const Figure& figure) {
    // Room for a curve to swing wide of its points.
    constexpr double slack = 3;
    Box box{0, 0, 1, 1};
    for (const Stroke& stroke : figure.strokes)
        for (std::size_t i = 0; i < stroke.points.size() && stroke.part->style().shape != Shape::Patch; ++i) {
            const double reach =
                largest(stroke.part->points[i].radius) * figure.frameOf(stroke, i).scale + slack;
            box = box.unitedWith(boxAround(stroke.points[i], {reach, reach}));
        }
    return box.clippedTo(largestSprite.grown(-1)).grown(Canvas::margin);
}

Sprite paintRig(const Rig& rig, const View& view, Motion motion, const PalettePlan& palette) {
    const Figure figure = poseRig(rig, view, motion);
    const Box box = canvasBox(figure);
    Canvas canvas{
        rig, figure, rampsOf(rig, palette), Grid<Cell>(box), Image(box, clear), Grid<std::int16_t>(box, -1)};

    drawSolids(canvas);
    canvas.listFilled();
    tidySilhouette(canvas);
    evenSteps(canvas);
    canvas.listFilled();
    applyMarkings(canvas);
    applyTones(canvas, palette.coloursAt(Period::Day),
               rig.kit->source->moves == Movement::Swim ? Ink::Water : palette.inkOf(palette.land));
    removeOrphans(canvas);
    drawContours(canvas);
    drawStamps(canvas);
    drawOutline(canvas);
    return {
        std::move(canvas.inks), {}, canvas.eyesPlaced, std::move(canvas.parts), std::move(canvas.isShown)};
}

/// A mask has room only for the hint of a pattern: every other column, or every other pixel.
Material patterned(const Rig& rig, Material material, Pixel at) {
    const bool isCoat = material <= Materials::belly;
    for (const auto& [pattern, own] : rig.patterns) {
        const bool isUpright = pattern.kind == PatternKind::Stripes || pattern.kind == PatternKind::Bands;
        if (isCoat && pattern.kind <= PatternKind::Patches && (at.x + (isUpright ? 0 : at.y)) % 2 == 1)
            material = own;
    }
    return material;
}

/// A mask stands on its bottom row, centred on its widest.
Sprite paintMask(const Rig& rig, const View& view, Motion motion, const PalettePlan& palette) {
    const Mask& mask = rig.kit->source->mask;
    const std::vector<Picture>& own = rig.isPerched                  ? mask.perch
                                      : view.aspect == Aspect::Front ? mask.front
                                      : view.aspect == Aspect::Back  ? mask.back
                                                                     : mask.side;
    const std::vector<Picture>& frames = own.empty() ? mask.side : own;
    const double beat = motion.gait != nullptr ? wingbeatAt(*motion.gait, motion.cycle) : 0;
    const Picture& rows = frames[floorToInt(fraction(beat + 1e-9) * countOf(frames))];
    int width = 0;
    for (const std::string& row : rows)
        width = std::max(width, countOf(row));

    const std::vector<Ramp> ramps = rampsOf(rig, palette);
    const Pixel corner{-width / 2, 1 - countOf(rows)};
    Image image(Box{0, 0, width, countOf(rows)}.moved(corner).grown(1), clear);
    for (int y = 0; y < countOf(rows); ++y)
        for (int x = 0; x < countOf(rows[y]); ++x) {
            const auto letter = rig.letters.find(rows[y][x]);
            if (rows[y][x] == 'x' || letter != rig.letters.end())
                image[corner + Pixel{x, y}] = static_cast<std::uint8_t>(
                    ramps[patterned(rig, rows[y][x] == 'x' ? Materials::flank : letter->second, {x, y})]
                        .base);
        }
    if (mask.outline)
        drawOutline(image, static_cast<std::uint8_t>(ramps[Materials::outline].base));
    return {std::move(image), {}, 0};
}

} // namespace

Box GroundShadow::box() const {
    const double reach = std::max(length, width) / 2;
    return reach > 0 ? boxAround({0, 0.5, 0}, {reach, reach * shadowSquash}) : Box{};
}

bool GroundShadow::covers(Pixel offset) const {
    if (length <= 0 || width <= 0)
        return false;
    const Vec2 onGround{1.0 * offset.x, (offset.y - 0.5) / shadowSquash};
    const Vec2 inCircle{dot(onGround, along) / length, cross(along, onGround) / width};
    return dot(inCircle, inCircle) < 0.25;
}

std::vector<Box> GroundShadow::runs() const {
    std::vector<Box> rows;
    forEachPixel(box(), [&](Pixel at) {
        if (!covers(at))
            return;
        if (rows.empty() || rows.back().top != at.y)
            rows.push_back({at.x, at.y, at.x, at.y + 1});
        rows.back().right = at.x + 1;
    });
    return rows;
}

Sprite paintSprite(const Rig& rig, Facing facing, Motion motion, const PalettePlan& palette) {
    return paintSprite(rig, viewOf(rig.kit->source->camera, facing), motion, palette);
}

Sprite paintSprite(const Rig& rig, const View& view, Motion motion, const PalettePlan& palette) {
    const Kit& kit = *rig.kit->source;
    Sprite sprite =
        rig.isMask() ? paintMask(rig, view, motion, palette) : paintRig(rig, view, motion, palette);

    Image cropped(inkedBox(sprite.image), clear);
    blit(cropped, sprite.image);
    sprite.image = std::move(cropped);
    // The narrowest oval that still covers two rows of pixels.
    const double narrowest = kit.shadow.width > 0 ? 3 : 0;
    sprite.shadow = {direction(view.yaw / 360), kit.shadow.length * rig.scale,
                     std::max(kit.shadow.width * rig.scale, narrowest)};
    return view.mirrored ? mirrored(std::move(sprite)) : sprite;
}

Sprite mirrored(Sprite sprite) {
    sprite.image = mirrored(sprite.image);
    sprite.parts = mirrored(sprite.parts);
    sprite.shadow.along.y = -sprite.shadow.along.y;
    return sprite;
}

Ink backdropOf(const SpeciesPlan& species) {
    return species.kit->source->moves == Movement::Swim ? Ink::Water : Ink::Ground;
}

int displayAltitude(const SpeciesPlan& species) {
    return species.kit->source->moves == Movement::Fly ? 8 : 0;
}

Box boxWithShadow(const Sprite& sprite, int altitude) {
    return sprite.image.box().moved({0, -altitude}).unitedWith(sprite.shadow.box());
}

void drawWithShadow(Image& target, const Sprite& sprite, Pixel at, int altitude) {
    forEachPixel(sprite.shadow.box().moved(at).clippedTo(target.box()), [&](Pixel pixel) {
        if (sprite.shadow.covers(pixel - at))
            target[pixel] = shaded(target[pixel]);
    });
    blit(target, sprite.image, at - Pixel{0, altitude});
}

} // namespace fauna
