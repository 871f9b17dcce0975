#include "render/animal_looks.h"

#include "creature/footfall.h"
#include "render/eaten_carcass.h"
#include "sim/state/animal_clips.h"

namespace fauna {

SpriteKey spriteKeyOf(const World& world, const Animal& animal) {
    const AnimalProfile& profile = world.profileOf(animal);
    SpriteKey key{.facing = animal.facing,
                  .pose = animal.pose,
                  .poseAmount = animal.poseAmount,
                  .leansWest = animal.leansWest,
                  .wades = animal.isWading};
    const ClipFrame playing = clipFrameOf(animal, profile);
    // These two clips go from one mode to the other by themselves.
    const bool changesMode = playing.clip == profile.clipIndex(WorldClip::TakeOff) ||
                             playing.clip == profile.clipIndex(WorldClip::Land);
    if (profile.moves == Movement::Walk && !changesMode)
        key.mode = animal.mode;
    if (animal.isMoving) {
        const Pace& pace = animal.gaitSpeedOf(profile).pace;
        key.gait = pace.gait;
        key.stride = pace.stride;
        key.cycle = animal.isBanking() ? 0 : animal.cycle;
        key.turn = animal.isBanking() ? 1 : std::clamp(roundToInt(animal.turn), -1, 1);
    } else if (animal.poseAmount == 0 && playing.clip == profile.clipIndex(WorldClip::Idle)) {
        key.idling.glance = idlingAt(keyed(0, animal.id), world.tick()).glance;
    }
    // A glance to one side breaks into the idle clip.
    if (playing.isExact && key.idling.glance == 0) {
        key.clip = playing.clip;
        key.frame = playing.frame;
    } else if (const int loop = loopInPose(profile, animal.pose);
               loop >= 0 && animal.poseAmount > 0 && !animal.isMoving) {
        key.clip = loop;
        key.clipAmount = animal.poseAmount;
    }
    return key;
}

SpriteKey spriteKeyOf(const World& world, const Carcass& carcass) {
    const AnimalProfile& profile = world.profiles()[carcass.profile];
    const ClipFrame dying = clipFrameOf(carcass, profile);
    SpriteKey key{.facing = carcass.facing,
                  .clip = dying.clip,
                  .frame = dying.frame,
                  .eaten = ceilToInt(carcass.eaten * stagesOfEating)};
    if (heightOf(carcass, profile) != heightOf(waterLevel) || profile.moves == Movement::Swim)
        return key;
    if (profile.alsoSwims)
        key.mode = Movement::Swim;
    else
        key.wades = true;
    return key;
}

Vec2 drawnGroundOf(const World& world, const Animal& animal) {
    const AnimalProfile& profile = world.profileOf(animal);
    if (!profile.hasFeet || animal.mode != Movement::Walk)
        return animal.position.onGround();
    const GaitSpeed& speed = animal.gaitSpeedOf(profile);
    const Gait& gait = *world.catalog().species[profile.species].gaits[speed.pace.gait].gait;
    return animal.position.onGround() - animal.heading * (sinceFrame(gait, animal.cycle) * speed.stride);
}

std::optional<Ink> washOf(const Animal& animal) {
    constexpr double shadowyFromDepth = 3;
    if (animal.isBanking())
        return Ink::Outline;
    return animal.altitude <= -shadowyFromDepth && !animal.playhead.playsOnce ? std::optional(Ink::Shadow)
                                                                              : std::nullopt;
}

} // namespace fauna
