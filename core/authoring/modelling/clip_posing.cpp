#include "modelling/clip_posing.h"

#include "creature/actions.h"
#include "creature/body_map.h"
#include "creature/bone_targets.h"
#include "creature/clip_sampling.h"
#include "modelling/clip_channels.h"
#include "render/mask_motion.h"

#include <cassert>

namespace fauna {
namespace {

/// A picture with its letters in place of inks, standing on the ground point as a mask does.
Image imageOfLetters(const Picture& picture) {
    int width = 0;
    for (const std::string& row : picture)
        width = std::max(width, countOf(row));
    const Pixel corner{-width / 2, 1 - countOf(picture)};
    Image image(Box{0, 0, width, countOf(picture)}.moved(corner), clear);
    for (int y = 0; y < countOf(picture); ++y)
        for (int x = 0; x < countOf(picture[y]); ++x)
            if (picture[y][x] != '.')
                image[corner + Pixel{x, y}] = static_cast<std::uint8_t>(picture[y][x]);
    return trimmed(image, image.box());
}

Picture pictureOfLetters(const Image& image, Box box) {
    Picture picture(box.height(), std::string(box.width(), '.'));
    forEachPixel(box.clippedTo(image.box()), [&](Pixel at) {
        if (image[at] != clear)
            picture[at.y - box.top][at.x - box.left] = static_cast<char>(image[at]);
    });
    return picture;
}

/// What a clip's keys do to a mask, as pictures of one size.
std::vector<Picture> picturesOfKeys(const Clip& clip, const Mask& mask) {
    std::vector<Image> images;
    int halfWidth = 1, top = -1;
    for (int frame = 0; frame < clip.frames; ++frame) {
        const ClipKey key = sampleClip(clip, timeOfFrame(clip, frame));
        const double* perching = key.poses.find(perchPose);
        const bool isPerched = perching != nullptr && *perching > 0.5 && !mask.perch.empty();
        const int beat = clip.gaitCycles * frame * countOf(mask.side) / clip.frames % countOf(mask.side);
        images.push_back(
            movedMask(imageOfLetters(isPerched ? mask.perch.front() : mask.side[beat]), key, {1, 0}));
        const Box box = images.back().box();
        halfWidth = std::max({halfWidth, -box.left, box.right - 1});
        top = std::min(top, box.top);
    }
    halfWidth = std::min(halfWidth, (maxPictureSize - 1) / 2);
    top = std::max(top, 1 - maxPictureSize);
    std::vector<Picture> pictures;
    for (const Image& image : images)
        pictures.push_back(pictureOfLetters(image, {-halfWidth, top, halfWidth + 1, 1}));
    return pictures;
}

} // namespace

void poseBone(ClipKey& key, const std::string& bone, const BoneMorph& change) {
    BoneMorph& morph = key.bones[bone];
    morph = {morph.at + change.at, morph.roll + change.roll, morph.tilt + change.tilt,
             morph.turn + change.turn, morph.scale + change.scale};
    tidyKey(key);
}

void poseWhole(ClipKey& key, const WholeTarget& change) {
    WholeTarget& whole = key.whole;
    whole = {whole.forward + change.forward, whole.up + change.up, whole.roll + change.roll,
             whole.tilt + change.tilt, whole.settle + change.settle};
    tidyKey(key);
}

void poseTip(ClipKey& key, const std::string& part, Vec3 moved, const SpeciesPlan& species,
             const Specimen& specimen) {
    const auto tipWith = [&](const ClipKey& posture) {
        const Rig rig = buildRig(species, specimen, 1, {.key = &posture});
        for (const RigPart& each : rig.parts)
            if (each.plan->path.back() == part)
                return rig.restOf(tipOf(rig, each));
        return Vec3{};
    };
    // The key may ask for more than the limb can do. Starting from where the tip truly is leaves no slack for
    // the drag to take up.
    ClipKey without = key;
    without.reach.erase(part);
    const Vec3 reached = tipWith(key) - tipWith(without);
    key.reach[part] = reached + moved;
    tidyKey(key);
}

Path channelFor(const Rig& rig, const RigPart& part) {
    constexpr double trunkShareOfGirth = 0.75;
    const Part& style = part.style();
    const double girth = mapBody(rig).girth;
    const bool isThick = std::ranges::any_of(
        part.points, [&](const RigPoint& point) { return point.radius.z > trunkShareOfGirth * girth; });
    const bool isTrunk = isThick && style.shape == Shape::Tube && !style.isMirrored();
    if (style.can(Capability::Mouth) || (isLimb(style) && !isTrunk))
        return {"reach", part.plan->path.back()};
    const BoneIndex bone = part.points.front().bone;
    return bone == groundBone ? wholeChannel : Path{"bones"} / rig.bones[bone].plan->id;
}

double bodySizeOf(const Rig& rig) {
    if (!rig.isMask())
        return mapBody(rig).size;
    // A mask's is measured by sliding it, far enough for whole pixels to tell.
    const Image image = imageOfLetters(rig.kit->source->mask.side.front());
    const Image slid = movedMask(image, {.whole = {.forward = reachRange.max}}, {1, 0});
    return std::max((slid.box().left - image.box().left) / reachRange.max, 1.0);
}

void ensurePictures(Clip& clip, const Mask& mask) {
    assert(!mask.side.empty());
    if (clip.pictures.empty())
        clip.pictures = picturesOfKeys(clip, mask);
    std::vector<Picture> pictures;
    for (int frame = 0; frame < clip.frames; ++frame)
        pictures.push_back(clip.pictures[frame * countOf(clip.pictures) / clip.frames]);
    clip.pictures = std::move(pictures);
}

SpeciesPlan speciesForClips(const Catalog& catalog, const std::string& kitId) {
    Species species{.kit = kitId};
    const auto user = std::ranges::find_if(
        catalog.species, [&](const SpeciesPlan& plan) { return plan.source->kit == kitId; });
    if (user != catalog.species.end()) {
        species.massKg = user->source->massKg;
        species.eats = user->source->eats;
    }
    return planSpecies(catalog, kitId, species);
}

} // namespace fauna
