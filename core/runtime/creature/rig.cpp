#include "creature/rig.h"

#include "creature/actions.h"
#include "creature/body_map.h"
#include "creature/body_measures.h"
#include "creature/bone_targets.h"
#include "creature/clip_binding.h"
#include "creature/other_modes.h"

namespace fauna {
namespace {

constexpr double redrawnBelow = 0.8;
constexpr double minScale = 0.1, maxScale = 4;

/// The value of each of KitPlan::morphs.
using MorphValues = std::vector<double>;

/// How far into each pose a stance is.
IdMap<double> poseWeightsOf(const Kit& kit, Stance stance) {
    IdMap<double> weights;
    if (stance.key != nullptr) {
        weights = stance.key->poses;
        weights[gapePose] += stance.key->mouth;
    } else if (!stance.pose.empty()) {
        weights[stance.pose] = stance.amount;
    }
    if (stance.mode && kit.canAlso(*stance.mode))
        weights[nameOf(*stance.mode)] = 1;
    foldWingsToLand(kit, weights);
    return weights;
}

MorphValues morphValuesOf(const KitPlan& kit, const Specimen& specimen, const IdMap<double>& poses) {
    MorphValues values(kit.morphs.size());
    for (const auto& pose : poses) {
        // What an artist drew for an action, or for one like it, is where the reach starts from.
        const Action* action = findAction(pose.first);
        const bool isBorrowed = action != nullptr && kit.source->poses.find(pose.first) == nullptr;
        if (const int morph = indexOf(kit.morphs, isBorrowed ? action->isLike : pose.first); morph >= 0)
            values[morph] += pose.second;
    }
    for (std::size_t i = 0; i < values.size(); ++i)
        if (const double* gene = specimen.genes.find(kit.morphs[i]))
            values[i] = *gene;
    return values;
}

Placement morphed(const BonePlan& plan, const MorphValues& values) {
    const Bone& bone = *plan.bone;
    Placement placement{bone.at, {bone.roll, bone.tilt, bone.turn}, bone.scale};
    for (auto position = plan.morphs.begin(); const auto& [id, morph] : bone.morphs) {
        const double value = values[*position++];
        placement.at = placement.at + morph.at * value;
        placement.angles = placement.angles + Vec3{morph.roll, morph.tilt, morph.turn} * value;
        placement.scale += morph.scale * value;
    }
    return placement;
}

RigPoint morphed(const PointPlan& plan, const MorphValues& values, Material material) {
    RigPoint point{plan.point->at, plan.point->radius.along, plan.bone, material};
    for (auto position = plan.morphs.begin(); const auto& [id, morph] : plan.point->morphs) {
        const double value = values[*position++];
        point.at = point.at + morph.at * value;
        point.radius = point.radius + morph.radius.along * value;
    }
    for (double* radius : {&point.radius.x, &point.radius.y, &point.radius.z})
        *radius = std::clamp(*radius, 0.1, 32.0);
    return point;
}

void addBones(Rig& rig, const MorphValues& values) {
    rig.bones.reserve(rig.kit->bones.size());
    for (const BonePlan& plan : rig.kit->bones) {
        RigBone& bone = rig.bones.emplace_back(RigBone{&plan, morphed(plan, values), {}});
        if (plan.bone->look == Look::Face && rig.scale < redrawnBelow)
            bone.placement.scale *= power(rig.scale, -0.3);
    }
    rig.updateRestFrames();
}

void addParts(Rig& rig, const std::vector<PartPlan>& plans, const MorphValues& values) {
    for (const PartPlan& plan : plans) {
        if (rig.scale < plan.part->minScale)
            continue;
        RigPart part{
            &plan, {}, plan.part->bands ? rig.materials.of(plan.part->bands->colour) : Material{}, {}};
        part.isMirrored = plan.part->isMirrored();
        part.points.reserve(plan.points.size());
        const PointPlan* last = nullptr;
        for (const PointPlan& point : plan.points) {
            const bool isAlike = last != nullptr && last->colour == point.colour;
            part.points.push_back(morphed(
                point, values, isAlike ? part.points.back().material : rig.materials.of(point.colour)));
            last = &point;
        }
        // A hidden part has taken its materials all the same, so that they are numbered alike in every mode.
        if (appliesIn(rig.mode, plan.part->modes))
            rig.parts.push_back(std::move(part));
    }
}

/// Puts each part that sits on a limb's tip in its place. One whose limb this specimen lacks is left out.
void placePartsOnTips(Rig& rig) {
    const auto limbOf = [&](const RigPart& part) {
        return std::find_if(rig.parts.begin(), rig.parts.end(), [&](const RigPart& limb) {
            return limb.style().hasTip() && limb.plan->path.back() == part.style().tipOf;
        });
    };
    for (int i = countOf(rig.parts) - 1; i >= 0; --i)
        if (!rig.parts[i].style().tipOf.empty() && limbOf(rig.parts[i]) == rig.parts.end())
            rig.parts.erase(rig.parts.begin() + i);
    for (RigPart& part : rig.parts) {
        if (part.style().tipOf.empty())
            continue;
        const auto limb = limbOf(part);
        const RigPoint &tip = limb->points.back(), &before = limb->points[limb->points.size() - 2];
        const BoneFrame& frame = rig.bones[tip.bone].rest[0];
        part.limb = static_cast<int>(limb - rig.parts.begin());
        part.isMirrored = limb->isMirrored;
        part.tip = tip.at;
        part.beforeTip = inverted(frame.axes) * (rig.restOf(before) - frame.origin);
        for (RigPoint& point : part.points) {
            point.at = point.at + tip.at;
            point.bone = tip.bone;
        }
    }
}

void measureLegs(Rig& rig) {
    for (RigPart& leg : rig.parts) {
        if (!leg.style().isFoot())
            continue;
        double covered = 1e-9;
        for (std::size_t i = 1; i < leg.points.size(); ++i)
            leg.points[i].shareOfLeg = covered +=
                length(rig.restOf(leg.points[i]) - rig.restOf(leg.points[i - 1]));
        for (RigPoint& joint : leg.points)
            joint.shareOfLeg /= covered;
    }
}

void addLetters(Rig& rig, Seed seed) {
    for (const auto& [id, letter] : rig.kit->source->legend) {
        const std::string& colour =
            unitOf(keyed(keyed(seed, "legend"), id)) < letter.chance ? letter.colour : letter.otherwise;
        if (!colour.empty())
            rig.letters[id.front()] = rig.materials.of(colour);
    }
}

} // namespace

Mat3 Placement::axes() const {
    Mat3 axes = Mat3{} * scale;
    const auto turn = [](Vec3& from, Vec3& towards, double degrees) {
        if (degrees == 0)
            return;
        const Vec2 by = direction(degrees / 360);
        towards = towards * by.x - std::exchange(from, from * by.x + towards * by.y) * by.y;
    };
    turn(axes.x, axes.y, angles.z);
    turn(axes.x, axes.z, angles.y);
    turn(axes.y, axes.z, angles.x);
    return axes;
}

bool Rig::hangsFrom(BoneIndex bone, BoneIndex ancestor) const {
    while (bone != ancestor && bone != groundBone)
        bone = bones[bone].plan->parent;
    return bone == ancestor;
}

void Rig::shift(RigPoint& point, Vec3 offset) const {
    point.at = point.at + inverted(bones[point.bone].rest[0].axes) * offset;
}

void Rig::shift(BoneIndex bone, Vec3 offset) {
    Placement& placement = bones[bone].placement;
    placement.at = placement.at + inverted(bones[bones[bone].plan->parent].rest[0].axes) * offset;
    updateRestFrames();
}

void Rig::updateRestFrames() {
    for (RigBone& bone : std::span(bones).subspan(1)) {
        const std::array<BoneFrame, 2>& parents = bones[bone.plan->parent].rest;
        bone.placement.scale =
            std::clamp(bone.placement.scale, minScale / parents[0].scale, maxScale / parents[0].scale);
        for (std::size_t side = 0; side < 2; ++side) {
            const Placement own =
                side == 1 && bone.plan->bone->mirror ? bone.placement.mirrored() : bone.placement;
            const BoneFrame& parent = parents[side];
            // A bone with a look of its own does not turn with its parent.
            const Mat3 base = bone.plan->bone->look == Look::Parent ? parent.axes : Mat3{} * parent.scale;
            bone.rest[side] = {base * own.axes(), parent.place(own.at), parent.scale * own.scale};
        }
    }
}

Rig buildRig(const SpeciesPlan& species, const Specimen& specimen, double scale, Stance stance) {
    const Kit& kit = *species.kit->source;
    const IdMap<double> poses = poseWeightsOf(kit, stance);
    const MorphValues values = morphValuesOf(*species.kit, specimen, poses);

    Rig rig;
    rig.kit = species.kit;
    rig.seed = specimen.seed;
    rig.mode = modeIn(kit, poses);
    rig.materials = Materials(species, specimen);
    rig.countershading = species.source->countershading.value_or(kit.countershading);
    double size = 1;
    for (auto value = values.begin(); const auto& [id, gene] : kit.genes)
        size += gene.size * *value++;
    if (const Variant* variant = species.source->variants.find(specimen.variant))
        size *= variant->size;
    const double massRatio = species.source->scaleByMass ? species.source->massKg / kit.massKg : 1;
    size *= massRatio == 1 ? 1 : power(massRatio, 0.25);
    rig.scale = rig.isMask() ? 1 : std::clamp(scale * species.source->size * size, minScale, maxScale);

    addBones(rig, values);
    rig.parts.reserve(2 * species.kit->parts.size());
    addParts(rig, species.kit->parts, values);
    for (const OptionPlan* option : chosenOptions(*species.kit, specimen))
        addParts(rig, option->parts, values);
    placePartsOnTips(rig);
    numberFeet(rig);
    if (massRatio != 1)
        bearMass(rig, massRatio);
    rig.floats = rig.feet == 0 && species.gaits.front().gait->footless == Footless::Float;
    if (kit.usualMode() == Movement::Walk && rig.feet == 0 && !stance.isOrthographic)
        lieOnGround(rig);
    takeOtherModes(rig, poses);
    for (const auto& pose : poses) {
        rig.isPerched = rig.isPerched || (pose.first == perchPose && pose.second > 0.5);
        if (const Action* action = findAction(pose.first))
            perform(rig, *action, pose.second);
    }
    if (stance.key != nullptr)
        applyKey(rig, *stance.key);
    // A body that has fallen over lies lower, and so needs to sink less.
    if (stance.key != nullptr && rig.draught > 0)
        rig.draught = mix(rig.draught, mapBody(rig).girth, stance.key->whole.settle);
    measureLegs(rig);
    for (const Pattern& pattern : species.source->patterns)
        rig.patterns.push_back({pattern, rig.materials.of(pattern.colour)});
    addLetters(rig, specimen.seed);
    return rig;
}

} // namespace fauna
