#include "render/sprite.h"

#include "creature/footfall.h"
#include "render/mask_motion.h"
#include "render/painter/canvas.h"
#include "render/waterline.h"

namespace fauna {
namespace {

/// The frames that a mask has for a view. There may be none.
const std::vector<Picture>& maskFramesFor(const Mask& mask, Aspect aspect, bool isPerched) {
    if (isPerched)
        return mask.perch;
    if (aspect == Aspect::Front)
        return mask.front;
    return aspect == Aspect::Back ? mask.back : mask.side;
}

/// How much flatter a shadow looks than it is.
constexpr double shadowSquash = 0.4;

Box canvasBox(const Figure& figure) {
    // Room for a curve to swing wide of its points or a stamp to spread, and for the rest to be rounded.
    constexpr double wideSlack = 3, slack = 1.5;
    Vec2 least, most;
    for (const Stroke& stroke : figure.strokes)
        for (std::size_t i = 0; i < stroke.points.size() && stroke.style->shape != Shape::Patch; ++i) {
            const double girth = largest(stroke.part->points[i].radius) * figure.frameOf(stroke, i).scale;
            const bool curves =
                stroke.style->shape == Shape::Tube && stroke.points.size() > 2 && girth >= thinRadius;
            const double reach = girth + (curves || !isSolid(stroke.style->shape) ? wideSlack : slack);
            const Vec3& point = stroke.points[i];
            least = {std::min(least.x, point.x - reach), std::min(least.y, point.y - reach)};
            most = {std::max(most.x, point.x + reach), std::max(most.y, point.y + reach)};
        }
    const Box box{ceilToInt(least.x), ceilToInt(least.y), floorToInt(most.x) + 1, floorToInt(most.y) + 1};
    return box.clippedTo(maxSpriteBox.grown(-1)).grown(Canvas::margin);
}

/// A body that walks sideways is best known from the front, and from low down. So in each facing it turns
/// only a share as far from head-on as other bodies do.
Camera nearlyHeadOn(Camera camera) {
    constexpr double headOn = 90;
    constexpr Vec3 shares{0.45, 0.35, 0.2};
    camera.yaw = {mix(headOn, camera.yaw.x, shares.x), mix(headOn, camera.yaw.y, shares.y),
                  mix(headOn, camera.yaw.z, shares.z)};
    camera.pitch = camera.pitch * 0.5;
    return camera;
}

/// A flier is seen from above to show its wings, which would squash it once it has landed. One that is seen
/// from higher still, as an insect is, lies flat anyway.
Camera cameraFor(const Rig& rig) {
    constexpr double flatFromPitch = 55;
    const Kit& kit = *rig.kit->source;
    if (kit.sideways && rig.mode == Movement::Walk)
        return nearlyHeadOn(kit.camera);
    const bool hasLanded = kit.usualMode() == Movement::Fly && (rig.isPerched || rig.mode != Movement::Fly);
    if (!hasLanded || rig.isMask() || kit.camera.pitch.x >= flatFromPitch)
        return kit.camera;
    return {.yaw = {0, 28, 48}, .pitch = {10, 14, 14}, .faceAway = kit.camera.faceAway};
}

/// A narrow face has no room for two eyes and a bill or a snout. A head with no look of its own, such as a
/// fish's, turns only as far as its body does.
bool canLookHeadOn(const Rig& rig, const View& view) {
    constexpr double roomyRadius = 3.6, headOnYaw = 80;
    double widest = 0;
    for (const RigPart& part : rig.parts) {
        const RigPoint& first = part.points.front();
        if (isBallOrTube(part.style().shape) && rig.bones[first.bone].plan->bone->look == Look::Face)
            widest = std::max(widest, first.radius.y);
    }
    return widest > 0 ? widest >= roomyRadius : view.yaw >= headOnYaw;
}

Ripple rippleOf(const View& view, const Motion& motion) {
    const bool travels = motion.gait != nullptr && motion.key == nullptr;
    return {motion.ripple, travels ? Vec2{view.travel.x, view.travel.y} : Vec2{}};
}

/// The surface passes through the ground point. An outline goes under with the pixels that it borders.
Image cutAtWaterline(const Canvas& canvas, const Image& image, const Motion& motion) {
    const Mat3 toModel = inverted(canvas.figure.view.body);
    const auto isDry = [&](Pixel at) {
        return canvas.cells.box().contains(at) && canvas.cells[at].isFilled() &&
               (toModel * canvas.cells[at].point()).z > 0;
    };
    const auto isUnder = [&](Pixel at) {
        if (canvas.cells[at].isFilled())
            return !isDry(at);
        const bool isStampInAir = canvas.parts[at] >= 0 && at.y < 0;
        return !isStampInAir &&
               std::none_of(edgeSteps.begin(), edgeSteps.end(), [&](Pixel step) { return isDry(at + step); });
    };
    return cutAtWaterline(image, isUnder, rippleOf(canvas.figure.view, motion));
}

/// A mask sinks by a share of its height.
Image sunkMask(const Image& mask, const Rig& rig, const View& view, const Motion& motion) {
    const int rows = rig.draught > 0 ? std::max(mask.box().height() / 3, 1) : 1;
    Image sunk(mask.box().moved({0, rows - 1}), clear);
    blit(sunk, mask, {0, rows - 1});
    const int surface = std::max(sunk.box().bottom - rows, sunk.box().top + 1);
    return cutAtWaterline(
        sunk, [&](Pixel at) { return at.y >= surface; }, rippleOf(view, motion));
}

/// Turns all but the outline white.
void flash(Image& image) {
    const Image before = image;
    const auto isInked = [&](Pixel at) { return before.box().contains(at) && before[at] != clear; };
    forEachPixel(image.box(), [&](Pixel at) {
        const bool isInside =
            std::all_of(edgeSteps.begin(), edgeSteps.end(), [&](Pixel step) { return isInked(at + step); });
        if (isInked(at) && (isInside || before[at] != static_cast<std::uint8_t>(Ink::Outline)))
            image[at] = static_cast<std::uint8_t>(Ink::White);
    });
}

Sprite paintRig(const Rig& rig, const View& view, Motion motion, const SpecimenInks& paints) {
    const Figure figure = poseRig(rig, view, motion);
    Canvas canvas{rig, figure, paints, Cells(canvasBox(figure))};

    drawSolids(canvas);
    tidySilhouette(canvas);
    applyMarkings(canvas);
    applyTones(canvas);
    removeOrphans(canvas);
    drawContours(canvas);
    drawStamps(canvas);
    drawOutline(canvas);
    Image image = trimmed(canvas.inks, canvas.drawn.grown(1));
    if (depthInWater(rig, motion) > 0)
        image = cutAtWaterline(canvas, image, motion);
    return {std::move(image), {}, canvas.eyesPlaced, std::move(canvas.parts), std::move(canvas.isShown)};
}

/// A mask has room only for the hint of a pattern: every other column, or every other pixel.
Material patterned(const Rig& rig, Material material, Pixel at) {
    const bool isCoat = material <= Materials::belly;
    for (const auto& [pattern, own] : rig.patterns) {
        const bool isUpright = pattern.kind == PatternKind::Stripes || pattern.kind == PatternKind::Bands;
        if (isCoat && pattern.kind != PatternKind::Socks && pattern.kind != PatternKind::Mask &&
            (at.x + (isUpright ? 0 : at.y)) % 2 == 1)
            material = own;
    }
    return material;
}

/// A mask stands on its bottom row, centred on its widest.
Sprite paintMask(const Rig& rig, const View& view, Motion motion, const SpecimenInks& paints) {
    const Mask& mask = rig.kit->source->mask;
    const std::vector<Picture>& own = maskFramesFor(mask, view.aspect, rig.isPerched);
    const std::vector<Picture>& frames = own.empty() ? mask.side : own;
    const double beat = motion.gait != nullptr ? wingbeatAt(*motion.gait, motion.cycle) : 0;
    const Picture& rows = motion.picture != nullptr
                              ? *motion.picture
                              : frames[floorToInt(fraction(beat + 1e-9) * countOf(frames))];
    int width = 0;
    for (const std::string& row : rows)
        width = std::max(width, countOf(row));

    const std::vector<Ramp>& ramps = paints.ramps;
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
    image = trimmed(image, image.box());
    if (motion.key != nullptr && motion.picture == nullptr)
        image = movedMask(image, *motion.key, {view.travel.x, view.travel.y});
    if (depthInWater(rig, motion) > 0)
        image = sunkMask(image, rig, view, motion);
    return {std::move(image), {}, 0};
}

} // namespace

Box GroundShadow::box() const {
    const double reach = std::max(length, width) / 2;
    return reach > 0 ? boxAround({0, 0.5, 0}, {reach, reach * shadowSquash}).moved(centre) : Box{};
}

std::vector<Box> GroundShadow::runs() const {
    std::vector<Box> rows;
    if (length <= 0 || width <= 0)
        return rows;
    // In the space where the oval is a unit circle, each row of pixels is a line that cuts a chord.
    const Vec2 perColumn{2 * along.x / length, -2 * along.y / width};
    const Vec2 perRow = Vec2{2 * along.y / length, 2 * along.x / width} * (1 / shadowSquash);
    const double square = dot(perColumn, perColumn);
    const Box bounds = box().moved(Pixel{} - centre);
    rows.reserve(bounds.height());
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        const Vec2 start = perRow * (y - 0.5);
        const double middle = -dot(start, perColumn) / square;
        const double half = std::sqrt(std::max(middle * middle + (1 - dot(start, start)) / square, 0.0));
        if (const Box run{floorToInt(middle - half) + 1, y, ceilToInt(middle + half), y + 1}; !run.isEmpty())
            rows.push_back(run.moved(centre));
    }
    return rows;
}

Sprite paintSprite(const Rig& rig, Facing facing, Motion motion, const PalettePlan& palette) {
    return paintSprite(rig, viewFor(rig, facing), motion, inksFor(rig, palette));
}

View viewAhead(const Rig& rig, Facing facing) {
    const Camera camera = cameraFor(rig);
    View view = viewOf(camera, facing);
    if (view.aspect == Aspect::Front && !rig.isMask() && !canLookHeadOn(rig, view)) {
        const View turned = viewOf(camera, Facing::SouthEast);
        std::tie(view.aspect, view.face, view.pair) = std::tie(turned.aspect, turned.face, turned.pair);
    }
    return view;
}

View viewFor(const Rig& rig, Facing facing) {
    const Kit& kit = *rig.kit->source;
    return kit.sideways && rig.mode == Movement::Walk ? sidewaysViewOf(cameraFor(rig), facing)
                                                      : viewAhead(rig, facing);
}

Sprite paintSprite(const Rig& rig, const View& view, Motion motion, const SpecimenInks& paints) {
    const Kit& kit = *rig.kit->source;
    Sprite sprite = rig.isMask() ? paintMask(rig, view, motion, paints) : paintRig(rig, view, motion, paints);
    if (motion.key != nullptr && motion.key->flash)
        flash(sprite.image);

    // The narrowest oval that still covers two rows of pixels.
    const double narrowest = kit.shadow.width > 0 ? 3 : 0;
    sprite.shadow = {direction(view.yaw / 360), kit.shadow.length * rig.scale,
                     std::max(kit.shadow.width * rig.scale, narrowest)};
    sprite.isInWater = depthInWater(rig, motion) > 0;
    if (sprite.isInWater)
        sprite.shadow = {};
    sprite.shadow.centre = pixelAt(view.body * Vec3{rig.lunge * rig.scale, 0, 0});
    if (view.mirrored)
        return mirrored(std::move(sprite));
    return sprite;
}

Sprite mirrored(Sprite sprite) {
    sprite.image = mirrored(sprite.image);
    sprite.parts = mirrored(sprite.parts);
    sprite.shadow.centre.x = -sprite.shadow.centre.x;
    sprite.shadow.along.y = -sprite.shadow.along.y;
    return sprite;
}

Ink backdropOf(const SpeciesPlan& species) {
    return species.modeOf(*species.gaits.front().gait) == Movement::Swim ? Ink::Water : Ink::Ground;
}

int displayAltitude(const SpeciesPlan& species) {
    return species.modeOf(*species.gaits.front().gait) == Movement::Fly ? displayedFlightHeight : 0;
}

Box boxWithShadow(const Sprite& sprite, int altitude) {
    return sprite.image.box().moved({0, -altitude}).unitedWith(sprite.shadow.box());
}

void drawWithShadow(Image& target, const Sprite& sprite, Pixel at, int altitude) {
    for (const Box& run : sprite.shadow.runs())
        forEachPixel(run.moved(at).clippedTo(target.box()),
                     [&](Pixel pixel) { target[pixel] = shaded(target[pixel]); });
    blit(target, sprite.image, at - Pixel{0, altitude});
}

} // namespace fauna
