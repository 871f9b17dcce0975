#include "creature/jaws.h"

namespace fauna {
namespace {

/// Paints the inside of a mouth on whatever lies within an ellipsoid, which `inside` gives.
void paintMaw(Rig& rig, RigPoint inside) {
    constexpr std::size_t maxGroups = 1024;
    static const Part style{.shape = Shape::Patch};
    // Other code looks a part up by the end of its path. No id in a pack can have brackets.
    static const PartPlan plan{{"parts", "(jaw)"}, &style, 0, std::vector<bool>(maxGroups, true), {}};
    if (rig.kit->groups.size() > maxGroups)
        return;
    // A frame is painted with the resting rig's materials, so none may be added.
    const bool isOnBlack = rig.materials.ramps()[inside.material] == "black";
    inside.material = isOnBlack ? Materials::flank : Materials::outline;
    rig.parts.push_back({&plan, {inside}});
}

/// Swings the points after `hinge` about it.
void swingJaw(RigPart& jaw, int hinge, Vec3 degrees, double stretch) {
    const Mat3 swing = Placement{.angles = degrees, .scale = stretch}.axes();
    const Vec3 pivot = jaw.points[hinge].at;
    for (RigPoint& point : std::span(jaw.points).subspan(hinge + 1))
        point.at = pivot + swing * (point.at - pivot);
}

void openMuzzle(Rig& rig, const BodyMap& map, double amount) {
    constexpr double thinnestWithMaw = 1.3;
    const RigPart& muzzle = rig.parts[map.mouth];
    const RigPoint root = muzzle.points.front();
    RigPoint inside = muzzle.points.back();
    const Vec3 span = inside.at - root.at;
    // A tube that hangs down is a trunk, and has no jaws.
    if (root.bone != inside.bone || -span.z > 1.2 * span.x)
        return;
    partJaws(rig, map.mouth, 0, amount, map.isSeenFromAbove);
    if (inside.radius.z < thinnestWithMaw)
        return;
    const double gap = 1.35 * amount;
    inside.radius = {0.5 * span.x + inside.radius.x, 1.5 * root.radius.y, gap};
    if (map.isSeenFromAbove)
        std::swap(inside.radius.y, inside.radius.z);
    else
        inside.at.z -= 0.9 * amount;
    inside.at.x += 0.5;
    paintMaw(rig, inside);
}

/// The lips of a ball are a little below its middle. A patch is a chin, and they are along its top.
void openFace(Rig& rig, const BodyMap& map, double amount) {
    constexpr double largestJaw = 2.6;
    RigPart& mouth = rig.parts[map.mouth];
    const RigPoint front = mouth.points[foremostPointOf(rig, mouth)];
    const bool isBall = mouth.style().shape == Shape::Ball;
    const double size = std::min(front.radius.x, largestJaw);
    RigPoint inside = front;
    inside.at.x += front.radius.x - 0.5 * size;
    inside.radius = {1.3 * size, 1.3 * front.radius.y, 0.55 * size * amount};
    if (map.isSeenFromAbove) {
        inside.radius = {0.6 * size, inside.radius.z, 2 * front.radius.z};
    } else if (isBall) {
        inside.at.z -= 0.25 * size + 0.25 * size * amount;
        RigPoint chin = front;
        chin.at = inside.at - Vec3{0.3 * size, 0, 0.8 * size * amount};
        chin.radius = Vec3{0.9, 0.7, 0.5} * size;
        mouth.points.push_back(chin);
    } else {
        inside.at = front.at + multiplied(front.radius, {0.35, 0, 0.8});
        inside.radius.x = 0.2 * front.radius.x + 1.3 * size;
    }
    paintMaw(rig, inside);
}

} // namespace

void partJaws(Rig& rig, int part, int hinge, double amount, bool isSideways) {
    constexpr double upperDegrees = 26, lowerDegrees = -48, sidewaysDegrees = 34;
    constexpr double upperGirth = 0.8, lowerGirth = 0.62;
    RigPart& upper = rig.parts[part];
    RigPart lower = upper;
    // Stubby jaws are drawn out, or there would be no room for a gap between them.
    const double span = length(upper.points.back().at - upper.points[hinge].at) + 0.1;
    const double wanted = std::min(2.8 * upper.points[hinge].radius.z, span + 2);
    const double stretch = std::clamp(wanted / span, 1.1, 1.7);
    const Vec3 raised = isSideways ? Vec3{0, 0, sidewaysDegrees} : Vec3{0, upperDegrees, 0};
    const Vec3 dropped = isSideways ? Vec3{0, 0, -sidewaysDegrees} : Vec3{0, lowerDegrees, 0};
    swingJaw(upper, hinge, raised * amount, mix(1, stretch, amount));
    swingJaw(lower, hinge, dropped * amount, mix(1, stretch + 0.15, amount));
    for (RigPoint& point : std::span(upper.points).subspan(hinge + 1))
        point.radius = point.radius * mix(1, upperGirth, amount);
    for (RigPoint& point : lower.points) {
        point.at.z -= (1 - lowerGirth) * point.radius.z;
        point.radius = point.radius * lowerGirth;
    }
    rig.parts.push_back(std::move(lower));
}

void openMouth(Rig& rig, const BodyMap& map, double amount) {
    constexpr double fangDegrees = 35;
    RigPart& mouth = rig.parts[map.mouth];
    if (mouth.style().shape != Shape::Tube)
        openFace(rig, map, amount);
    else if (!mouth.style().isMirrored())
        openMuzzle(rig, map, amount);
    else if (mouth.points.front().bone == mouth.points.back().bone)
        swingJaw(mouth, 0, {0, 0, fangDegrees * amount}, mix(1, 1.5, amount));
}

} // namespace fauna
