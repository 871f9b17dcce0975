#pragma once

#include "creature/coat.h"

namespace fauna {

enum class Side { Left, Right };

/// Where a bone stands: `origin + axes * point` places a point given in its space.
struct BoneFrame {
    Mat3 axes = {};
    Vec3 origin = {};
    double scale = 1;

    [[nodiscard]] Vec3 place(Vec3 point) const { return origin + axes * point; }
};

/// A bone's place in its parent's space.
struct Placement {
    Vec3 at = {};
    Vec3 angles = {}; ///< Roll, tilt and turn, in degrees.
    double scale = 1;

    /// The same, seen in a mirror on the body's midline.
    [[nodiscard]] Placement mirrored() const {
        return {{at.x, -at.y, at.z}, {-angles.x, angles.y, -angles.z}, scale};
    }
    [[nodiscard]] Mat3 axes() const;
};

struct RigBone {
    const BonePlan* plan = nullptr;
    Placement placement;
    std::array<BoneFrame, 2> rest; ///< In model space, by Side, before the animal's scale.
};

struct RigPoint {
    Vec3 at, radius;
    BoneIndex bone = groundBone;
    Material material = 0;
    double shareOfLeg = 0; ///< On a leg, how far along it: 0 at the hip, and 1 at the foot.

    [[nodiscard]] Vec3 on(Side side) const { return {at.x, side == Side::Left ? at.y : -at.y, at.z}; }
};

struct RigPart {
    const PartPlan* plan = nullptr;
    std::vector<RigPoint> points;
    Material bands = 0;
    std::array<int, 2> foot{}; ///< For a leg, by Side: its position among a gait's foot phases.
    int beats = 1;             ///< For a leg: its steps to one of the longest legs', if the gait groups legs.
    /// For a part on a limb's tip: the limb's position in Rig::parts, and its last two points as they were
    /// when the part was put there, in the space of the tip's bone.
    int limb = -1;
    Vec3 beforeTip = {}, tip = {};
    bool isMirrored = false; ///< As its style, or as its limb.

    [[nodiscard]] const Part& style() const { return *plan->part; }
};

struct RigPattern {
    Pattern pattern;
    Material material = 0;
};

/// One of `posesOf`, and how far into it the animal is, from 0 to 1.
struct Stance {
    std::string_view pose = {};
    double amount = 0;
    bool isOrthographic = false;       ///< For an editor: a body with no feet stays where it was drawn.
    const ClipKey* key = nullptr;      ///< A moment of a clip, which takes the place of the pose.
    std::optional<Movement> mode = {}; ///< The way of moving in which to take the pose, if not the usual one.
};

/// One specimen's body, with its genes, options, coat and stance applied.
struct Rig {
    std::shared_ptr<const KitPlan> kit;
    Seed seed = 0;
    double scale = 1;
    std::vector<RigBone> bones;
    std::vector<RigPart> parts;
    Materials materials;
    Countershading countershading;
    std::vector<RigPattern> patterns;
    std::map<char, Material> letters; ///< The legend, less the letters that this seed leaves clear.
    int feet = 0, leftFeet = 0;
    double legLength = 0; ///< The mean from hip to foot, before `scale`; the unit of a gait's lengths.

    BoneFrame root;                 ///< Where a clip has put the whole animal, in model space.
    double lunge = 0;               ///< How far ahead that is.
    Movement mode = Movement::Walk; ///< The way of moving whose shape it has taken.
    double draught =
        0; ///< How far it has sunk into water, before `scale`; 0 unless it floats at the surface.
    bool floats = false; ///< Its usual gait keeps it off the ground.
    bool isAsleep = false;
    bool isPerched = false;
    double miss = 0; ///< How far its action falls short of its target, in pixels before `scale`.

    [[nodiscard]] Vec3 restOf(const RigPoint& point, Side side = Side::Left) const {
        return bones[point.bone].rest[static_cast<std::size_t>(side)].place(point.on(side));
    }
    /// Whether a bone is `ancestor`, or hangs from it.
    [[nodiscard]] bool hangsFrom(BoneIndex bone, BoneIndex ancestor) const;
    /// These move by an offset in model space.
    void shift(RigPoint& point, Vec3 offset) const;
    void shift(BoneIndex bone, Vec3 offset);
    /// Call it after moving a bone.
    void updateRestFrames();

    [[nodiscard]] bool isMask() const { return !kit->source->mask.side.empty(); }
};

/// `scale` multiplies the species' size. Small animals are redrawn rather than shrunk: their
/// faces grow and fine parts go.
[[nodiscard]] Rig buildRig(const SpeciesPlan& species, const Specimen& specimen, double scale = 1,
                           Stance stance = {});

} // namespace fauna
