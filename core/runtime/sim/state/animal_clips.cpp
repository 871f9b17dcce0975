#include "sim/state/animal_clips.h"

#include <cassert>

namespace fauna {
namespace {

/// The clip that carries on from a pose that an animal has taken in full.
std::optional<WorldClip> clipInPose(const Animal& animal, const AnimalProfile& profile) {
    const auto isIn = [&](StockPose pose) { return animal.pose == profile.poseIndex(pose); };
    const bool isAtMeal = animal.task.activity == Activity::Eat || animal.task.activity == Activity::Scavenge;
    if (isIn(StockPose::Graze) || (isIn(StockPose::PickUp) && isAtMeal))
        return WorldClip::Eat;
    if (isIn(StockPose::Drink))
        return WorldClip::Drink;
    if (isIn(StockPose::Sleep))
        return WorldClip::Sleep;
    return isIn(StockPose::Perch) && profile.moves == Movement::Fly ? std::optional(WorldClip::Idle)
                                                                    : std::nullopt;
}

/// The frames that have begun `ticks` into a clip, less one. It runs on past the clip's end.
std::int64_t framesInto(const ClipTiming& clip, std::int64_t ticks) {
    return ticks * clip.frames / clip.ticks;
}

} // namespace

std::optional<ClipFrame> clipFrameOf(const Animal& animal, const AnimalProfile& profile, std::int64_t tick) {
    // A hunter is already running when it catches its prey, so it joins its attack at the lunge.
    const ClipTiming& attack = profile.clip(WorldClip::Attack);
    const std::int64_t sinceStrike = tick - animal.lastStrike;
    if (animal.lastStrike >= 0 && sinceStrike >= 0 && sinceStrike < attack.ticks) {
        const std::int64_t frame = std::max(attack.firstEventFrame - 1, 0) + framesInto(attack, sinceStrike);
        if (frame < attack.frames)
            return ClipFrame{attack.index, static_cast<int>(frame)};
    }

    // The first and last frames of a jump are on the ground, and a leap has left it already.
    const ClipTiming& jump = profile.clip(WorldClip::Jump);
    if (animal.leapLeft > 0 && jump.index >= 0) {
        const int frame = 1 + floorToInt((1 - animal.leapLeft / leapLength) * (jump.frames - 2));
        return ClipFrame{jump.index, std::clamp(frame, 0, jump.frames - 1)};
    }

    if (animal.isMoving || (animal.poseAmount > 0 && animal.poseAmount < 1))
        return std::nullopt;
    const bool stands = animal.poseAmount == 0 || animal.pose < 0;
    const std::optional<WorldClip> looped = stands ? WorldClip::Idle : clipInPose(animal, profile);
    if (!looped || profile.clip(*looped).index < 0)
        return std::nullopt;
    // Each animal keeps its own time, so that a herd does not breathe in step.
    const ClipTiming& loop = profile.clip(*looped);
    return ClipFrame{loop.index,
                     static_cast<int>(framesInto(loop, (tick + keyed(0, animal.id)) % loop.ticks))};
}

ClipFrame clipFrameOf(const Carcass& carcass, const AnimalProfile& profile) {
    const ClipTiming& death = profile.clip(WorldClip::Die);
    assert(death.index >= 0);
    const std::int64_t frame = framesInto(death, Carcass::lifeTicks - carcass.ticksLeft);
    return {death.index, static_cast<int>(std::clamp<std::int64_t>(frame, 0, death.frames - 1))};
}

} // namespace fauna
