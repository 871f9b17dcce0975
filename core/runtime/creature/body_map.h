#pragma once

#include "creature/rig.h"

namespace fauna {

/// Which bones and parts of a rig play which role, and how large it is. This is what binds a clip to a body.
struct BodyMap {
    BoneIndex trunk = groundBone; ///< It hangs from the ground, and carries the head.
    BoneIndex head = groundBone;  ///< The trunk itself, if there is no other.
    int mouth = -1;               ///< An index into Rig::parts; -1 for none.

    // These are in model space, before the rig's scale.
    Vec3 centre;            ///< Of the thickest part of the trunk.
    double girth = 1;       ///< The radius there.
    bool isUpright = false; ///< The trunk is about as tall as it is long, or taller.
    bool sprawls = false;   ///< Some foot stands further out than its hip is high, as a turtle's does.
    double size = 1;        ///< The unit of a clip's lengths.

    /// Its camera looks down so steeply that what moves up and down hardly shows.
    bool isSeenFromAbove = false;
};

[[nodiscard]] BodyMap mapBody(const Rig& rig);

[[nodiscard]] bool isTail(const RigBone& bone);
[[nodiscard]] bool isEar(const RigBone& bone);

/// The point of a part that lies furthest ahead.
[[nodiscard]] int foremostPointOf(const Rig& rig, const RigPart& part);

} // namespace fauna
