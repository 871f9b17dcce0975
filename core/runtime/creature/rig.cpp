#include "creature/rig.h"

namespace fauna {
namespace {

constexpr double leglessLength = 10;
constexpr double redrawnBelow = 0.8;
constexpr double smallestScale = 0.1, largestScale = 4;

/// The value of each gene and pose.
struct MorphValues {
    const Specimen& specimen;
    Stance stance;

    [[nodiscard]] double of(std::string_view id) const {
        const double* gene = specimen.genes.find(id);
        return gene != nullptr ? *gene : id == stance.pose ? stance.amount : 0;
    }
};

Placement morphed(const Bone& bone, const MorphValues& values) {
    Placement placement{bone.at, {bone.roll, bone.tilt, bone.turn}, bone.scale};
    for (const auto& [id, morph] : bone.morphs) {
        const double value = values.of(id);
        placement.at = placement.at + morph.at * value;
        placement.angles = placement.angles + Vec3{morph.roll, morph.tilt, morph.turn} * value;
        placement.scale += morph.scale * value;
    }
    return placement;
}

RigPoint morphed(const PointPlan& plan, const MorphValues& values, Materials& materials) {
    RigPoint point{plan.point->at, plan.point->radius.along, plan.bone, materials.of(plan.colour)};
    for (const auto& [id, morph] : plan.point->morphs) {
        point.at = point.at + morph.at * values.of(id);
        point.radius = point.radius + morph.radius.along * values.of(id);
    }
    for (double* radius : {&point.radius.x, &point.radius.y, &point.radius.z})
        *radius = std::clamp(*radius, 0.1, 32.0);
    return point;
}

void addBones(Rig& rig, const MorphValues& values) {
    for (const BonePlan& plan : rig.kit->bones) {
        RigBone bone{&plan, morphed(*plan.bone, values), {}};
        if (plan.bone->look == Look::Face && rig.scale < redrawnBelow)
            bone.placement.scale *= power(rig.scale, -0.3);
        if (!rig.bones.empty()) {
            const std::array<BoneFrame, 2>& parents = rig.bones[plan.parent].rest;
            bone.placement.scale = std::clamp(bone.placement.scale, smallestScale / parents[0].scale,
                                              largestScale / parents[0].scale);
            for (std::size_t side = 0; side < 2; ++side) {
                const Placement own =
                    side == 1 && plan.bone->mirror ? bone.placement.mirrored() : bone.placement;
                const BoneFrame& parent = parents[side];
                bone.rest[side] = {parent.axes * own.axes(), parent.place(own.at), parent.scale * own.scale};
            }
        }
        rig.bones.push_back(bone);
    }
}

void addParts(Rig& rig, const std::vector<PartPlan>& plans, const MorphValues& values) {
    for (const PartPlan& plan : plans) {
        if (rig.scale < plan.part->minScale)
            continue;
        RigPart part{
            &plan, {}, plan.part->bands ? rig.materials.of(plan.part->bands->colour) : Material{}, {}};
        for (const PointPlan& point : plan.points)
            part.points.push_back(morphed(point, values, rig.materials));
        rig.parts.push_back(std::move(part));
    }
}

/// Numbers the feet as gaits do: the left side from rear to front, then the right.
void numberFeet(Rig& rig) {
    struct Foot {
        bool isRight;
        double forward;
        int* number;
    };
    std::vector<Foot> feet;
    double totalLength = 0;
    for (RigPart& part : rig.parts) {
        if (part.style().shape != Shape::Leg)
            continue;
        for (std::size_t side = 0; side < (part.style().isMirrored() ? 2U : 1U); ++side) {
            const auto restOf = [&](const RigPoint& point) {
                return rig.bones[point.bone].rest[side].place(point.on(static_cast<Side>(side)));
            };
            const Vec3 foot = restOf(part.points.back());
            const bool isRight = foot.y < 0 || (foot.y == 0 && side == 1);
            feet.push_back({isRight, foot.x, &part.foot[side]});
            rig.leftFeet += isRight ? 0 : 1;
            totalLength += length(foot - restOf(part.points.front()));
        }
    }
    std::stable_sort(feet.begin(), feet.end(), [](const Foot& a, const Foot& b) {
        return std::tie(a.isRight, a.forward) < std::tie(b.isRight, b.forward);
    });
    for (const Foot& foot : feet)
        *foot.number = rig.feet++;
    rig.legLength = feet.empty() ? leglessLength : totalLength / rig.feet;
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
    if (angles == Vec3{})
        return Mat3{} * scale;
    const Vec2 roll = direction(angles.x / 360), tilt = direction(angles.y / 360),
               turn = direction(angles.z / 360);
    const Mat3 rolled{{1, 0, 0}, {0, roll.x, roll.y}, {0, -roll.y, roll.x}};
    const Mat3 tilted{{tilt.x, 0, tilt.y}, {0, 1, 0}, {-tilt.y, 0, tilt.x}};
    const Mat3 turned{{turn.x, turn.y, 0}, {-turn.y, turn.x, 0}, {0, 0, 1}};
    return turned * tilted * rolled * scale;
}

Rig buildRig(const SpeciesPlan& species, const Specimen& specimen, double scale, Stance stance) {
    const Kit& kit = *species.kit->source;
    const MorphValues values{specimen, stance};

    Rig rig;
    rig.kit = species.kit;
    rig.materials = Materials(species, specimen);
    rig.countershading = species.source->countershading.value_or(kit.countershading);
    double size = 1;
    for (const auto& [id, gene] : kit.genes)
        size += gene.size * values.of(id);
    rig.scale =
        rig.isMask() ? 1 : std::clamp(scale * species.source->size * size, smallestScale, largestScale);

    addBones(rig, values);
    addParts(rig, species.kit->parts, values);
    for (const OptionPlan* option : chosenOptions(*species.kit, specimen))
        addParts(rig, option->parts, values);
    numberFeet(rig);
    addLetters(rig, specimen.seed);
    return rig;
}

} // namespace fauna
