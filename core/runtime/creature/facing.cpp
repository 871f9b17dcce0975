#include "creature/facing.h"

namespace fauna {
namespace {

constexpr std::array aspects{Aspect::Side, Aspect::TurnedIn,   Aspect::Front, Aspect::TurnedIn,
                             Aspect::Side, Aspect::TurnedAway, Aspect::Back,  Aspect::TurnedAway};

// By Aspect. A face keeps its muzzle and an eye in view; a pair never collapses into one.
constexpr std::array<double, 4> faceYaws{14, 38, 90, -6};
constexpr std::array<double, 5> pairYaws{44, 60, 90, -44, -66};

Mat3 projection(double yawDegrees, double pitchDegrees) {
    const Vec2 yaw = direction(yawDegrees / 360), pitch = direction(pitchDegrees / 360);
    return {.x = {yaw.x, yaw.y * pitch.y, yaw.y * pitch.x},
            .y = {yaw.y, -yaw.x * pitch.y, -yaw.x * pitch.x},
            .z = {0, -pitch.x, pitch.y}};
}

/// Limits how steeply a back climbs the screen. On the ground's true 2:1 axis, a head sinks into the chest on
/// the way towards the viewer, and the whole body stretches on the way out. A view from above is left alone.
Mat3 levelled(Mat3 body, double pitchDegrees) {
    constexpr double steepestRise = 0.19, fromAbove = 30;
    if (pitchDegrees < fromAbove)
        body.x.y = std::clamp(body.x.y, -steepestRise, steepestRise);
    return body;
}

} // namespace

View viewOf(OrthoSide side) {
    const double yaw = side == OrthoSide::Front ? 90 : 0, pitch = side == OrthoSide::Top ? 90 : 0;
    const Mat3 axes = projection(yaw, pitch);
    return {side == OrthoSide::Front ? Aspect::Front : Aspect::Side,
            false,
            yaw,
            pitch,
            axes,
            axes,
            axes,
            axes.x,
            true};
}

View viewOf(const Camera& camera, Facing facing) {
    const Aspect aspect = aspects[static_cast<std::size_t>(facing)];
    const auto index = static_cast<std::size_t>(aspect);
    const double yaw =
        std::array{camera.yaw.x, camera.yaw.y, camera.yaw.z, -camera.yaw.y, -camera.yaw.z}[index];
    const double pitch =
        std::array{camera.pitch.x, camera.pitch.y, camera.pitch.z, camera.pitch.y, camera.pitch.z}[index];
    const Vec2 heading = headingOf(isMirrored(facing) ? mirrorOf(facing) : facing);
    const Mat3 body = levelled(projection(yaw, pitch), pitch);
    return {.aspect = aspect,
            .mirrored = isMirrored(facing),
            .yaw = yaw,
            .pitch = pitch,
            .body = body,
            .face = projection(aspect == Aspect::Back ? -camera.faceAway : faceYaws[index], camera.facePitch),
            .pair = projection(pairYaws[index], 0),
            .travel = {heading.x, heading.y / 2, body.x.z}};
}

View sidewaysViewOf(const Camera& camera, Facing facing) {
    const Facing clockwise = turnedBy(facing, 2), anticlockwise = turnedBy(facing, -2);
    Facing front = headingOf(clockwise).y > 0 ? clockwise : anticlockwise;
    if (isEndOn(facing))
        front = Facing::East;
    View view = viewOf(camera, front);
    const Vec2 heading = headingOf(facing);
    view.travel = {view.mirrored ? -heading.x : heading.x, heading.y / 2, heading.y};
    return view;
}

} // namespace fauna
