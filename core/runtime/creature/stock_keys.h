#pragma once

#include "pack/clip.h"

// What the stock clips are written with, and the ones that have files of their own.
namespace fauna::stock {

/// A ClipKey that holds nothing on the heap, so that a list of them compiles to data rather than to code.
struct Key {
    double frame = 0;
    double perch = 0; ///< How far it is into the `perch` pose.
    WholeTarget whole = {};
    BodyTarget body = {};
    HeadTarget head = {};
    double mouth = 0;
    Vec3 foreFeet = {}, hindFeet = {};
    double curl = 0;
    ArmTarget arms = {};
    double wings = 0, tail = 0, ears = 0;
    bool eyesShut = false, flash = false;
};

struct Script {
    int frames = 1;
    double framesPerSecond = 12;
    bool loops = false;
    int gaitCycles = 0;
    const char* event = nullptr; ///< The name of its event, if it has one.
    int eventFrame = 0;
};

[[nodiscard]] Clip clipOf(const Script& script, std::initializer_list<Key> keys);

// Attacks. Each starts and ends close to rest, and has a `strike` event.

/// It gathers itself low, springs with its jaws wide, snaps them shut, and hops back.
[[nodiscard]] Clip biting();
/// It rears with a roar, and brings its forepaws down on what is ahead.
[[nodiscard]] Clip mauling();
/// It rears, drops its head, drives its brow or horns forward, and tosses them.
[[nodiscard]] Clip butting();
/// It keeps its belly low, rushes with its jaws wide, and shakes what it has caught.
[[nodiscard]] Clip snapping();
/// The same for a body that is seen from above, where only what moves along the ground shows.
[[nodiscard]] Clip rushing();
/// It lifts its claws and opens them, thrusts them out, and snaps them shut.
[[nodiscard]] Clip pinching();
/// It swings its arms back, steps in, and throws its weight behind them.
[[nodiscard]] Clip punching();
/// It draws back with its wings out, and stabs with its bill.
[[nodiscard]] Clip pecking();
/// It flings its wings up, leaps, and comes down feet first.
[[nodiscard]] Clip kicking();
/// It draws its head back, waits, and shoots it out.
[[nodiscard]] Clip striking();
/// It climbs, folds into a dive, strikes at the bottom, and pulls up.
[[nodiscard]] Clip diving();
/// It backs off, darts with its mouth open, and shakes what it has caught.
[[nodiscard]] Clip darting();

// Deaths. A carcass holds the last frame.

/// It reels, its legs buckle, and it goes over on to its back, bounces once and lies still.
[[nodiscard]] Clip collapsing();
/// A low body thrashes, flips over, and kicks.
[[nodiscard]] Clip overturning();
/// A body that is seen from above twists, flips over, kicks, and draws its legs in.
[[nodiscard]] Clip shrivelling();
/// A body with no legs rears, falls, knots itself, and goes slack with its belly up.
[[nodiscard]] Clip writhing();
/// An upright body staggers, and falls flat on its back.
[[nodiscard]] Clip toppling();
/// It stalls, tumbles out of the air, and lands on its back.
[[nodiscard]] Clip dropping();
/// It shudders, turns belly up, and drifts to the surface.
[[nodiscard]] Clip capsizing();

} // namespace fauna::stock
