#include "creature/other_modes.h"

#include "creature/actions.h"
#include "creature/body_map.h"

namespace fauna {
namespace {

/// From 0 to 1. It is 0 for the usual way of moving, and for one that the kit lacks.
double weightOfMode(const Kit& kit, const IdMap<double>& poses, Movement mode) {
    const double* weight = kit.canAlso(mode) ? poses.find(nameOf(mode)) : nullptr;
    return weight != nullptr ? std::clamp(*weight, 0.0, 1.0) : 0;
}

bool isShapedBy(const Part& part, std::string_view pose) {
    return std::any_of(part.points.begin(), part.points.end(),
                       [&](const Point& point) { return point.morphs.find(pose) != nullptr; });
}

/// Tips the trunk forward, and tips the head back by as much, so that it still looks ahead.
void levelTrunk(Rig& rig, const BodyMap& map, double amount) {
    constexpr double degrees = 65;
    rig.bones[map.trunk].placement.angles.y -= degrees * amount;
    if (map.head != map.trunk && rig.bones[map.head].plan->bone->look == Look::Parent)
        rig.bones[map.head].placement.angles.y += degrees * amount;
    rig.updateRestFrames();
}

/// `drawn` is the leg's points as they stood, before the trunk was moved.
void trailLeg(const Rig& rig, RigPart& leg, const std::vector<Vec3>& drawn, double amount) {
    constexpr double degreesBack = 75, lengthLost = 0.15;
    const Mat3 swing =
        Placement{.angles = {0, -degreesBack * amount, 0}, .scale = 1 - lengthLost * amount}.axes();
    const Vec3 hip = rig.restOf(leg.points.front());
    for (std::size_t i = 1; i < leg.points.size(); ++i)
        rig.shift(leg.points[i], hip + swing * (drawn[i] - drawn.front()) - rig.restOf(leg.points[i]));
}

void streamline(Rig& rig, std::string_view pose, double amount) {
    std::vector<std::pair<RigPart*, std::vector<Vec3>>> legs;
    for (RigPart& part : rig.parts) {
        if (!part.style().isFoot() || isShapedBy(part.style(), pose))
            continue;
        legs.push_back({&part, {}});
        for (const RigPoint& point : part.points)
            legs.back().second.push_back(rig.restOf(point));
    }
    const BodyMap map = mapBody(rig);
    const bool isTrunkPosed =
        map.trunk == groundBone || rig.bones[map.trunk].plan->bone->morphs.find(pose) != nullptr;
    if (map.isUpright && !isTrunkPosed && rig.kit->source->usualMode() == Movement::Walk)
        levelTrunk(rig, map, amount);
    for (const auto& leg : legs)
        trailLeg(rig, *leg.first, leg.second, amount);
}

/// The height of the waterline on a floating body. It stays under the middle of the head, so that the face
/// shows.
double draughtOf(const Rig& rig) {
    constexpr double buoyant = 0.3, heavy = 0.65, headClearance = 0.8, minDraught = 0.5;
    const Kit& kit = *rig.kit->source;
    const BodyMap map = mapBody(rig);
    const double share = kit.waterline.value_or(isListed(Movement::Fly, kit.moves) ? buoyant : heavy);
    double height = map.centre.z + (2 * share - 1) * map.girth;
    if (map.head != map.trunk)
        height = std::min(height, rig.bones[map.head].rest[0].origin.z - headClearance);
    return std::max(height, minDraught);
}

} // namespace

Movement modeIn(const Kit& kit, const IdMap<double>& poses) {
    for (const Movement mode : kit.moves)
        if (weightOfMode(kit, poses, mode) > 0.5)
            return mode;
    const double* perched = poses.find(perchPose);
    const bool stands = kit.canAlso(Movement::Walk) && perched != nullptr && *perched > 0.5;
    return stands ? Movement::Walk : kit.usualMode();
}

void foldWingsToLand(const Kit& kit, IdMap<double>& poses) {
    if (kit.usualMode() != Movement::Fly)
        return;
    for (const Movement mode : {Movement::Walk, Movement::Swim}) {
        const double weight = weightOfMode(kit, poses, mode);
        if (weight == 0)
            continue;
        double& perched = poses[perchPose];
        perched =
            kit.poses.find(nameOf(mode)) != nullptr ? perched * (1 - weight) : std::max(perched, weight);
    }
}

void takeOtherModes(Rig& rig, const IdMap<double>& poses) {
    const Kit& kit = *rig.kit->source;
    for (const Movement mode : {Movement::Fly, Movement::Swim})
        if (const double weight = weightOfMode(kit, poses, mode); weight > 0 && !rig.isMask())
            streamline(rig, nameOf(mode), weight);
    if (const double weight = weightOfMode(kit, poses, Movement::Swim); weight > 0)
        rig.draught = weight * draughtOf(rig);
}

} // namespace fauna
