#include "sim/state/animal_clips.h"

#include <cassert>

namespace fauna {
namespace {

constexpr int flashTicks = 4;

/// The poses that lead into a loop.
constexpr std::array<std::pair<StockPose, WorldClip>, 3> loopsOfPoses{{{StockPose::Graze, WorldClip::Eat},
                                                                       {StockPose::Drink, WorldClip::Drink},
                                                                       {StockPose::Sleep, WorldClip::Sleep}}};

/// The loop that suits an animal as it is now; -1 while it moves, or is on its way into or out of a pose.
int loopFor(const Animal& animal, const AnimalProfile& profile) {
    if (animal.isMoving || (animal.poseAmount > 0 && animal.poseAmount < 1))
        return -1;
    if (animal.poseAmount > 0 && animal.pose >= 0)
        return loopInPose(profile, animal.pose);
    // A body with no mouth lacks these poses, but has the clips all the same.
    const StockPose wanted = animal.task.hasArrived ? animal.task.info().pose : StockPose::None;
    for (const auto& loop : loopsOfPoses)
        if (loop.first == wanted && profile.poseIndex(wanted) < 0 && profile.clipIndex(loop.second) >= 0)
            return profile.clipIndex(loop.second);
    return profile.clipIndex(WorldClip::Idle);
}

} // namespace

int loopInPose(const AnimalProfile& profile, int pose) {
    if (pose < 0)
        return -1;
    if (pose == profile.poseIndex(StockPose::Perch) && profile.moves == Movement::Fly)
        return profile.clipIndex(WorldClip::Idle);
    for (const auto& loop : loopsOfPoses)
        if (pose == profile.poseIndex(loop.first))
            return profile.clipIndex(loop.second);
    return -1;
}

ClipFrame clipFrameOf(const Animal& animal, const AnimalProfile& profile) {
    const Playhead& playhead = animal.playhead;
    if (playhead.clip >= 0 && (playhead.playsOnce || !animal.isMoving))
        return {playhead.clip, profile.clip(playhead.clip).frameAt(playhead.ticks)};

    // The first and last frames of a jump are on the ground, and a leap has left it already.
    if (const int jump = profile.clipIndex(WorldClip::Jump); animal.leapLeft > 0 && jump >= 0) {
        const int frames = profile.clip(jump).frames;
        return {jump,
                std::clamp(1 + floorToInt((1 - animal.leapLeft / leapLength) * (frames - 2)), 0, frames - 1)};
    }
    if (!animal.isMoving)
        return {profile.clipIndex(WorldClip::Idle), 0, false};
    const int gait = animal.gaitSpeedOf(profile).clip;
    return {gait, floorToInt(fraction(animal.cycle + 1e-9) * profile.clip(gait).frames), false};
}

ClipFrame clipFrameOf(const Carcass& carcass, const AnimalProfile& profile) {
    if (carcass.age < flashTicks)
        return {profile.clipIndex(WorldClip::Hurt), 0};
    return {profile.clipIndex(WorldClip::Die),
            profile.clip(WorldClip::Die).frameAt(carcass.age - flashTicks)};
}

double heightOf(const Carcass& carcass, const AnimalProfile& profile) {
    constexpr double shareOfDeathInAir = 0.6;
    const double ticksToFall = shareOfDeathInAir * profile.clip(WorldClip::Die).ticks;
    const double done = std::clamp((carcass.age - flashTicks) / ticksToFall, 0.0, 1.0);
    return carcass.z + carcass.fall * (1 - done * done);
}

void advancePlayhead(Animal& animal, const AnimalProfile& profile) {
    Playhead& playhead = animal.playhead;
    if (playhead.playsOnce) {
        ++playhead.ticks;
        if (playhead.ticks < profile.clip(playhead.clip).ticks)
            return;
        playhead = {};
    }
    Task& task = animal.task;
    if (task.clip >= 0 && task.hasArrived && animal.speed == 0 && animal.poseAmount == 0 &&
        animal.facing == animal.wantedFacing) {
        animal.playOnce(std::exchange(task.clip, -1));
        return;
    }
    const int loop = loopFor(animal, profile);
    if (loop != playhead.clip)
        playhead = {.clip = loop};
    else if (loop >= 0)
        playhead.ticks = (playhead.ticks + 1) % profile.clip(loop).ticks;
}

} // namespace fauna
