#pragma once

#include "pack/entity.h"

// Edits to a kit's shape. A part's path is {"parts", id} or {"slots", slot, "options", option, "parts", id}.
// An edit whose target is not there does nothing. Results are rounded and kept within the format's ranges.
namespace fauna {

/// Where a drag is recorded: in the drawing itself, or as what `value` units of a gene or pose add to it.
struct MorphTarget {
    std::string morph = {};
    double value = 0;

    [[nodiscard]] bool isMorph() const { return !morph.empty() && std::abs(value) >= 0.05; }
};

/// The part that a path leads to or into; empty if it is none.
[[nodiscard]] Path partPathOf(const Path& path);
[[nodiscard]] const Part* findPart(const Kit& kit, const Path& path);
[[nodiscard]] Part* findPart(Kit& kit, const Path& path);

/// `wanted`, with a number added if the map has it.
template <class Map> [[nodiscard]] std::string freeKey(const Map& map, const std::string& wanted) {
    std::string key = wanted;
    for (int number = 2; map.find(key) != nullptr; ++number)
        key = wanted + "_" + std::to_string(number);
    return key;
}

// Offsets are in the space of the point's bone, or of the bone's parent.
void movePoint(Kit& kit, const Path& part, int point, Vec3 offset, const MorphTarget& recording);
void growPoint(Kit& kit, const Path& part, int point, double growth, const MorphTarget& recording);
/// A head takes along the end of its neck.
void moveBone(Kit& kit, const std::string& bone, Vec3 offset, const MorphTarget& recording);

/// Adds a point after `point`: halfway to the next, or beyond the end. Gives its position.
int insertPoint(Kit& kit, const Path& part, int point);

/// Where new things go: `at` is in model space, and `option` is the path of a slot's option or empty.
struct AttachPoint {
    std::string bone = {};
    Vec3 at = {};
    Path option = {};
};

// These give the path of what they add. A kit with no bones gets one for the body first.
Path addBone(Kit& kit, AttachPoint attachPoint);
Path addPart(Kit& kit, Shape shape, AttachPoint attachPoint);
/// Adds a head bone at the front of the attach point's bone, with a neck, a skull and eyes.
Path addNeckAndHead(Kit& kit, AttachPoint attachPoint);
/// Copies the parts of a shelf's kit. Its feet are put on the ground.
Path attachParts(Kit& kit, const Kit& shelved, AttachPoint attachPoint);

/// Turns the mirroring of a part, or of a bone and its parts, on or off.
void toggleMirror(Kit& kit, const Path& path);

/// Hangs a part or bone from another bone without moving it. A bone is never hung from its own descendant.
/// A ball that goes to a head takes along what is on it, and the end of its neck.
void reparent(Kit& kit, const Path& path, const std::string& bone);

/// Puts a part's first point on the tip of a limb, and keeps its shape.
void putOnTip(Kit& kit, const Path& path, const std::string& limb);
/// Leaves a part that is on a limb's tip where it is, on the bone of that tip.
void takeOffTip(const Kit& kit, Part& part);

/// If the path leads into a mouth on a walker that has one bone, gives it a head bone to reach with.
void giveMouthAHead(Kit& kit, const Path& path);

/// Swaps a gene, pose or option with the one before it (-1) or after it (1). No specimen changes.
void reorder(Kit& kit, const Path& path, int step);

/// Removes a point, part, bone, gene, pose, clip, slot or option, and whatever in the pack names it.
/// What hung from a bone goes to its parent.
void removeFromKit(Pack& pack, const std::string& kitId, const Path& path);

/// Gives a part, bone, gene, pose, clip, slot or option the id `wanted`, or a free one like it. Whatever in
/// the pack names it follows, and no specimen changes. Gives its new path.
Path renameInKit(Pack& pack, const std::string& kitId, const Path& path, const std::string& wanted);

/// Drops whatever in a kit names an option, a group, a pose, a bone or a limb that it lacks.
void dropDeadLinks(Kit& kit);

/// Drops the gaits that no longer suit a kit's feet, and its species' overrides of what it no longer has.
void fitToKit(Pack& pack, const std::string& kitId);

} // namespace fauna
