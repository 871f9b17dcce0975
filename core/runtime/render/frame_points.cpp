#include "render/frame_points.h"

#include "creature/body_map.h"
#include "raster/shapes.h"

namespace fauna {
namespace {

/// A mask has no parts, so its points are put where they usually are.
FramePoints pointsOfMask(Box box, const View& view) {
    const Pixel middle{(box.left + box.right - 1) / 2, (box.top + box.bottom - 1) / 2};
    const int front = view.isEndOn() ? middle.x : box.right - 1;
    return {box, {front, middle.y}, {(middle.x + front + 1) / 2, middle.y}, {middle.x, box.top}};
}

Box hitBoxOf(const Sprite& sprite, const Rig& rig) {
    Box box;
    forEachPixel(sprite.parts.box(), [&](Pixel at) {
        if (sprite.parts[at] < 0)
            return;
        const RigBone& bone = rig.bones[rig.parts[sprite.parts[at]].points.back().bone];
        if (!isTail(bone) && !isEar(bone) && bone.plan->bone->look != Look::Pair)
            box = box.unitedWith({at.x, at.y, at.x + 1, at.y + 1});
    });
    return box.isEmpty() ? sprite.image.box() : box.grown(1).clippedTo(sprite.image.box());
}

FramePoints pointsOfRig(const Sprite& sprite, const Rig& rig, const Figure& figure) {
    const BodyMap body = mapBody(rig);
    const BoneFrame& trunkAtRest = rig.bones[body.trunk].rest[0];
    const Vec3 backOnTrunk =
        inverted(trunkAtRest.axes) * (body.centre + Vec3{0, 0, body.girth} - trunkAtRest.origin);
    const Pixel head = pixelAt(figure.bones[body.head][0].origin);
    FramePoints points{hitBoxOf(sprite, rig), head, head,
                       pixelAt(figure.bones[body.trunk][0].place(backOnTrunk))};
    for (const Stroke& stroke : figure.strokes)
        if (body.mouth >= 0 && stroke.part == &rig.parts[body.mouth] && stroke.side == Side::Left) {
            const int tip = foremostPointOf(rig, *stroke.part);
            const Vec3 reach =
                figure.frameOf(stroke, tip).axes * Vec3{0.7 * stroke.part->points[tip].radius.x, 0, 0};
            points.mouth = pixelAt(stroke.points[tip] + reach);
        }
    return points;
}

FramePoints withPointsMirrored(FramePoints points) {
    for (Pixel* point : {&points.mouth, &points.head, &points.back})
        point->x = -point->x;
    return points;
}

} // namespace

FramePoints framePointsOf(SpriteSet& sprites, const SpriteKey& key) {
    if (isFlipped(key)) {
        FramePoints points = framePointsOf(sprites, unflipped(key));
        const Box box = points.hitBox;
        points.hitBox = {1 - box.right, box.top, 1 - box.left, box.bottom};
        return withPointsMirrored(points);
    }
    const Sprite& sprite = sprites.sprite(key);
    if (sprites.rig().isMask())
        return pointsOfMask(sprite.image.box(), viewAhead(sprites.rig(), key.facing));
    FramePoints points;
    sprites.withPose(key, [&](const Rig& rig, const Motion& motion) {
        const View view = sprites.viewOf(key, rig);
        points = pointsOfRig(sprite, rig, poseRig(rig, view, motion));
        // A body that walks sideways may be painted mirrored in any facing.
        if (view.mirrored)
            points = withPointsMirrored(points);
    });
    return points;
}

} // namespace fauna
