#pragma once

#include "creature/rig.h"

namespace fauna {

/// A bone's frame in model space, as it is drawn. An unknown bone is the ground.
[[nodiscard]] BoneFrame drawnFrame(const Kit& kit, const std::string& bone);

/// Whether `bone` is `ancestor`, or hangs from it.
[[nodiscard]] bool hangsFrom(const Kit& kit, std::string bone, const std::string& ancestor);

[[nodiscard]] inline const std::string& boneOf(const Part& part, const Point& point) {
    return point.bone.empty() ? part.bone : point.bone;
}

/// The first leg or tube with that id on whose tip a part may sit; null if there is none.
[[nodiscard]] const Part* findLimb(const Kit& kit, const std::string& id);

/// A model-space point in a bone's space.
[[nodiscard]] Vec3 inBoneSpace(const Kit& kit, const std::string& bone, Vec3 point);

/// To a hundredth, within the range of a coordinate.
[[nodiscard]] double tidied(double value);
[[nodiscard]] Vec3 tidied(Vec3 value);

/// Calls `change(part)` for the kit's own parts and those of every option.
template <class Change> void updateParts(Kit& kit, Change&& change) {
    kit.parts.updateAll(change);
    kit.slots.updateAll(
        [&](Slot& slot) { slot.options.updateAll([&](Option& option) { option.parts.updateAll(change); }); });
}

/// Calls `change(key)` for every key of the kit's own clips.
template <class Change> void updateClipKeys(Kit& kit, Change&& change) {
    kit.clips.updateAll([&](Clip& clip) { std::ranges::for_each(clip.keys, change); });
}

} // namespace fauna
