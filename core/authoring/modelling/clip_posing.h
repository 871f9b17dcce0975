#pragma once

#include "catalog/catalog.h"
#include "creature/rig.h"

// Edits that record a posture in a clip's key. Each adds to what the key has, and leaves it tidy.
namespace fauna {

/// The most rows or columns that a picture of a clip may have.
inline constexpr int maxPictureSize = 32;

/// The channel that carries the whole animal, feet and all.
inline const Path wholeChannel{"whole"};

/// `change` is in the space of the bone's parent.
void poseBone(ClipKey& key, const std::string& bone, const BoneMorph& change);

/// `change` is in body sizes and degrees.
void poseWhole(ClipKey& key, const WholeTarget& change);

/// Moves the tip of a limb or a mouth by `moved`, in model space, from where the key puts it on a specimen.
void poseTip(ClipKey& key, const std::string& part, Vec3 moved, const SpeciesPlan& species,
             const Specimen& specimen);

/// The channel that a drag on a part should change: its own `reach` if it is a mouth or a limb, or else its
/// bone. The tube of the trunk counts as no limb.
[[nodiscard]] Path channelFor(const Rig& rig, const RigPart& part);

/// The pixels in one body size, before the rig's scale.
[[nodiscard]] double bodySizeOf(const Rig& rig);

/// Gives a mask's clip one picture for each frame, ready to be painted. If it has none yet, they show what
/// its keys do to the mask.
void ensurePictures(Clip& clip, const Mask& mask);

/// The species whose stock clips a kit's timeline shows. It is the kit as drawn, with the mass and diet of
/// the first species that uses it, since those choose its attack. The catalog must have the kit.
[[nodiscard]] SpeciesPlan speciesForClips(const Catalog& catalog, const std::string& kitId);

} // namespace fauna
