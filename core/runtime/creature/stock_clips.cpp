// The stock clips. Each is written as a key for each frame that matters, with its time given as a frame's
// number.
#include "creature/stock_clips.h"

namespace fauna {
namespace {

enum class Playback { Once, Loop };

/// Turns the keys' and events' frame numbers into seconds.
Clip clipOf(int frames, double framesPerSecond, Playback playback, std::vector<ClipKey> keys,
            std::vector<ClipEvent> events = {}) {
    const auto toSeconds = [&](double frame) { return roundToInt(1000 * frame / framesPerSecond) / 1000.0; };
    for (ClipKey& key : keys)
        key.time = toSeconds(key.time);
    for (ClipEvent& event : events)
        event.time = toSeconds(event.time);
    return {.seconds = toSeconds(frames),
            .frames = frames,
            .loops = playback == Playback::Loop,
            .keys = std::move(keys),
            .events = std::move(events)};
}

Clip withGait(Clip clip, int cycles) {
    clip.gaitCycles = cycles;
    return clip;
}

Clip inPose(const char* pose, Clip clip) {
    for (ClipKey& key : clip.keys)
        key.poses[pose] = 1;
    return clip;
}

Clip withHeadSunk(Clip clip) {
    for (ClipKey& key : clip.keys) {
        key.body.crouch = 0.3;
        key.body.tilt = -10;
        key.head = {.forward = -0.15, .level = 0.5, .tilt = -35};
    }
    return clip;
}

// clang-format off
using enum Playback;

/// Two breaths, with a flick of the tail and ears in the first and a blink in the second.
Clip idling() {
    return clipOf(8, 4, Loop, {
        {.time = 0},
        {.time = 1, .body = {.breath = 1}, .tail = 10},
        {.time = 2, .body = {.breath = 1}, .tail = 28, .ears = 22},
        {.time = 3, .tail = 8},
        {.time = 4},
        {.time = 5, .body = {.breath = 1}},
        {.time = 6, .body = {.breath = 1}, .eyesShut = true},
        {.time = 7}});
}

/// It gathers itself low, springs with its jaws wide, snaps them shut, and hops back.
Clip biting() {
    return clipOf(8, 12.5, Once, {
        {.time = 0, .body = {.forward = -0.1, .crouch = 0.15}, .head = {.level = 0.3}, .ears = 15},
        {.time = 1, .body = {.forward = -0.28, .crouch = 0.45, .tilt = -8}, .head = {.level = 0.7},
         .mouth = 0.3, .tail = 25, .ears = 35},
        {.time = 2, .whole = {.forward = 0.3, .up = 0.22, .tilt = 14},
         .head = {.forward = 0.12, .level = 0.3, .tilt = 6}, .mouth = 1,
         .foreFeet = {0.35, 0, 0.45}, .hindFeet = {-0.55, 0, 0.05}, .tail = 15, .ears = 25},
        {.time = 3, .whole = {.forward = 0.8, .up = 0.2, .tilt = -2},
         .head = {.forward = 0.25, .level = 0.45, .tilt = 14}, .mouth = 1,
         .foreFeet = {0.55, 0, 0.22}, .hindFeet = {-0.7, 0, 0.35}, .tail = 15, .ears = 20},
        {.time = 4, .whole = {.forward = 0.85}, .body = {.forward = 0.12, .crouch = 0.3, .tilt = -10},
         .head = {.forward = 0.15, .level = 1, .tilt = -14},
         .tail = 25, .ears = 25},
        {.time = 5, .whole = {.forward = 0.85}, .body = {.forward = -0.08, .crouch = 0.25, .tilt = -6},
         .head = {.level = 0.8, .tilt = -6, .turn = -25}, .tail = 10},
        {.time = 6, .whole = {.forward = 0.35, .up = 0.14, .tilt = 6}, .foreFeet = {0.1, 0, 0.15}},
        {.time = 7, .body = {.crouch = 0.1}}},
        {{"strike", 4}});
}

/// It rears, drops its head, drives its brow or horns forward, and tosses them.
Clip butting() {
    return clipOf(8, 11, Once, {
        {.time = 0, .body = {.forward = -0.1, .tilt = 4}, .head = {.up = 0.05}},
        {.time = 1, .body = {.forward = -0.22, .crouch = -0.15, .tilt = 24}, .head = {.tilt = -18},
         .foreFeet = {0, 0, 0.6}, .tail = 20},
        {.time = 2, .body = {.forward = -0.2, .crouch = 0.25, .tilt = -8},
         .head = {.level = 0.85, .tilt = -48}, .tail = 30},
        {.time = 3, .whole = {.forward = 0.55, .up = 0.12, .tilt = -4}, .head = {.level = 1, .tilt = -62},
         .foreFeet = {0.4, 0, 0.3}, .hindFeet = {-0.65, 0, 0.2}, .tail = 30},
        {.time = 4, .whole = {.forward = 0.85}, .body = {.forward = 0.2, .crouch = 0.22, .tilt = -10},
         .head = {.level = 1, .tilt = -66}, .tail = 40},
        {.time = 5, .whole = {.forward = 0.85}, .body = {.forward = 0.1, .tilt = 8},
         .head = {.level = 0.15, .tilt = 12}, .tail = 15},
        {.time = 6, .whole = {.forward = 0.35, .up = 0.12, .tilt = 5}, .foreFeet = {0.1, 0, 0.15}},
        {.time = 7, .body = {.crouch = 0.08}}},
        {{"strike", 4}});
}

/// It lifts its arms or claws high, and brings them down on what is ahead.
Clip swiping() {
    return clipOf(7, 12, Once, {
        {.time = 0, .body = {.forward = -0.08, .tilt = 4}, .arms = {30, 0.6}},
        {.time = 1, .body = {.forward = -0.2, .tilt = 14}, .arms = {105, 1}},
        {.time = 2, .body = {.forward = -0.24, .crouch = 0.08, .tilt = 18}, .arms = {120, 1}},
        {.time = 3, .body = {.forward = 0.42, .crouch = 0.22, .tilt = -22}, .mouth = 0.6, .arms = {22, 1}},
        {.time = 4, .body = {.forward = 0.46, .crouch = 0.3, .tilt = -28}, .arms = {-8, 1}},
        {.time = 5, .body = {.forward = 0.2, .crouch = 0.14, .tilt = -10}, .arms = {-20, 0.6}},
        {.time = 6, .body = {.forward = 0.04}, .arms = {-20, 0.15}}},
        {{"strike", 3}});
}

/// It draws back with its wings out, and stabs with its bill.
Clip pecking() {
    return clipOf(7, 12, Once, {
        {.time = 0, .body = {.forward = -0.1, .tilt = 6}, .head = {.forward = -0.08}, .wings = 20},
        {.time = 1, .body = {.forward = -0.22, .crouch = 0.15, .tilt = 16},
         .head = {.forward = -0.22, .tilt = 14}, .mouth = 0.5, .wings = 60, .tail = -10},
        {.time = 2, .whole = {.forward = 0.4, .up = 0.25, .tilt = -18},
         .head = {.forward = 0.2, .level = 0.3, .tilt = 18}, .mouth = 1,
         .hindFeet = {-0.3, 0, 0.15}, .wings = 80, .tail = 20},
        {.time = 3, .whole = {.forward = 0.7}, .body = {.forward = 0.25, .crouch = 0.15, .tilt = -34},
         .head = {.forward = 0.3, .level = 0.7, .tilt = -10}, .wings = 50, .tail = 25},
        {.time = 4, .whole = {.forward = 0.7}, .body = {.forward = 0.2, .crouch = 0.15, .tilt = -28},
         .head = {.forward = 0.2, .level = 0.6}, .wings = 30, .tail = 15},
        {.time = 5, .whole = {.forward = 0.3, .up = 0.15}, .wings = 30},
        {.time = 6, .body = {.crouch = 0.1}}},
        {{"strike", 3}});
}

/// It draws its head back, waits, and shoots it out.
Clip striking() {
    return clipOf(7, 12, Once, {
        {.time = 0, .head = {.forward = -0.15, .up = 0.08}},
        {.time = 1, .body = {.forward = -0.1}, .head = {.forward = -0.5, .up = 0.22, .tilt = 14},
         .mouth = 0.3},
        {.time = 2, .body = {.forward = -0.12}, .head = {.forward = -0.56, .up = 0.24, .tilt = 18},
         .mouth = 0.8},
        {.time = 3, .body = {.forward = 0.55}, .head = {.forward = 1, .level = 0.25, .tilt = 8}, .mouth = 1},
        {.time = 4, .body = {.forward = 0.65}, .head = {.forward = 1, .level = 0.5, .tilt = -14}},
        {.time = 5, .body = {.forward = 0.3}, .head = {.forward = 0.3, .level = 0.3}},
        {.time = 6, .head = {.forward = 0.05}}},
        {{"strike", 4}});
}

/// It climbs, folds into a dive, strikes at the bottom, and pulls up.
Clip diving() {
    return withGait(clipOf(8, 12, Once, {
        {.time = 0, .whole = {.forward = -0.1, .up = 0.15, .tilt = 10}},
        {.time = 1, .whole = {.forward = -0.45, .up = 0.7, .tilt = 24}, .wings = 25},
        {.time = 2, .whole = {.forward = -0.35, .up = 0.85, .tilt = -24}, .wings = 35},
        {.time = 3, .whole = {.forward = 0.5, .up = 0.15, .tilt = -48}, .mouth = 1, .wings = 45},
        {.time = 4, .whole = {.forward = 1.2, .up = -0.55, .tilt = -34}, .head = {.forward = 0.15},
         .mouth = 1, .wings = 45},
        {.time = 5, .whole = {.forward = 1.3, .up = -0.4, .tilt = 26}},
        {.time = 6, .whole = {.forward = 0.7, .up = 0.05, .tilt = 18}},
        {.time = 7, .whole = {.forward = 0.15, .up = 0.05, .tilt = 4}}},
        {{"strike", 4}}), 1);
}

/// It backs off, darts with its mouth open, and shakes what it has caught.
Clip darting() {
    return withGait(clipOf(8, 12, Once, {
        {.time = 0, .whole = {.forward = -0.2}},
        {.time = 1, .whole = {.forward = -0.55, .tilt = -6}, .mouth = 0.4},
        {.time = 2, .whole = {.forward = 0.3, .tilt = 8}, .head = {.tilt = 18}, .mouth = 1},
        {.time = 3, .whole = {.forward = 1.25, .up = 0.2, .tilt = 18}, .head = {.tilt = 22}, .mouth = 1},
        {.time = 4, .whole = {.forward = 1.4, .up = 0.1, .tilt = -14}, .head = {.tilt = -12}},
        {.time = 5, .whole = {.forward = 1.2, .roll = 25, .tilt = 8}},
        {.time = 6, .whole = {.forward = 0.6, .roll = -12}},
        {.time = 7, .whole = {.forward = 0.15}}},
        {{"strike", 4}}), 2);
}

/// It flashes, is knocked back with its eyes screwed shut, and recovers.
Clip flinching() {
    return clipOf(5, 12.5, Once, {
        {.time = 0, .body = {.forward = -0.16, .crouch = 0.08, .tilt = 6},
         .head = {.forward = -0.1, .tilt = 18}, .mouth = 0.6, .wings = 30, .ears = 20, .eyesShut = true,
         .flash = true},
        {.time = 1, .body = {.forward = -0.38, .crouch = 0.2, .tilt = 14},
         .head = {.forward = -0.16, .tilt = 28}, .mouth = 0.8, .arms = {40, 0.5}, .wings = 50, .tail = -25,
         .ears = 35, .eyesShut = true},
        {.time = 2, .body = {.forward = -0.32, .crouch = 0.34, .tilt = 2},
         .head = {.forward = -0.1, .level = 0.4, .tilt = -12}, .wings = 20, .tail = -30, .ears = 35,
         .eyesShut = true},
        {.time = 3, .body = {.forward = -0.14, .crouch = 0.18}, .head = {.level = 0.2}, .tail = -12,
         .ears = 15},
        {.time = 4, .body = {.forward = -0.03, .crouch = 0.04}}});
}

/// It reels, its legs buckle, and it goes over on to its back, bounces once and lies still.
Clip collapsing() {
    constexpr Vec3 foreCurled{-0.1, 0, 0.16}, hindCurled{0.08, 0, 0.14};
    return clipOf(7, 10, Once, {
        {.time = 0, .body = {.forward = -0.15, .tilt = 12}, .head = {.tilt = 30}, .mouth = 0.8,
         .arms = {50, 0.5}, .ears = 25, .eyesShut = true},
        {.time = 1, .body = {.forward = -0.05, .crouch = 0.3, .tilt = -12},
         .head = {.level = 0.5, .tilt = -18}, .tail = -20, .ears = 30, .eyesShut = true},
        {.time = 2, .whole = {.roll = -30, .settle = 0.3}, .body = {.crouch = 0.45, .tilt = -8},
         .head = {.level = 0.8, .tilt = -12}, .tail = -15, .eyesShut = true},
        {.time = 3, .whole = {.roll = -105, .settle = 1}, .head = {.level = 1}, .foreFeet = {0.2, 0, 0.1},
         .hindFeet = {-0.2, 0, 0.1}, .eyesShut = true},
        {.time = 4, .whole = {.up = 0.14, .roll = -172, .settle = 1}, .head = {.level = 1.1, .tilt = -30},
         .mouth = 0.6, .foreFeet = {0.2, 0, 0}, .hindFeet = {-0.2, 0, 0}, .ears = -20, .eyesShut = true},
        {.time = 5, .whole = {.roll = -165, .settle = 1}, .head = {.level = 1, .tilt = -48}, .mouth = 0.4,
         .foreFeet = {0.12, 0, 0.05}, .hindFeet = {-0.12, 0, 0.05}, .curl = 0.3, .ears = -40,
         .eyesShut = true},
        {.time = 6, .whole = {.roll = -160, .settle = 1}, .head = {.level = 1, .tilt = -42}, .mouth = 0.4,
         .foreFeet = foreCurled, .hindFeet = hindCurled, .curl = 0.55, .ears = -45, .eyesShut = true}});
}

/// An upright body staggers, and falls flat on its back.
Clip toppling() {
    return clipOf(7, 10, Once, {
        {.time = 0, .body = {.forward = -0.15, .tilt = 12}, .head = {.tilt = 25}, .mouth = 0.8,
         .arms = {50, 0.6}, .wings = 50, .eyesShut = true},
        {.time = 1, .body = {.forward = -0.1, .crouch = 0.25, .tilt = -10}, .head = {.tilt = -20},
         .wings = 15, .eyesShut = true},
        {.time = 2, .whole = {.forward = -0.25, .tilt = 28, .settle = 0.15}, .hindFeet = {0, 0, 0.12},
         .arms = {10, 0.7}, .wings = 50, .eyesShut = true},
        {.time = 3, .whole = {.forward = -0.5, .tilt = 66, .settle = 0.65}, .hindFeet = {0.1, 0, 0.1},
         .arms = {10, 0.9}, .wings = 70, .eyesShut = true},
        {.time = 4, .whole = {.forward = -0.65, .tilt = 100, .settle = 1}, .mouth = 0.6,
         .hindFeet = {0.45, 0, 0.1}, .arms = {0, 0.7}, .wings = 60, .eyesShut = true},
        {.time = 5, .whole = {.forward = -0.7, .up = 0.08, .tilt = 92, .settle = 1},
         .hindFeet = {0.3, 0, 0.05}, .arms = {0, 0.3}, .wings = 40, .eyesShut = true},
        {.time = 6, .whole = {.forward = -0.7, .tilt = 94, .settle = 1}, .mouth = 0.4,
         .hindFeet = {0.1, 0, 0.05}, .wings = 30, .eyesShut = true}});
}

/// It stalls, tumbles out of the air, and lands on its back.
Clip dropping() {
    return clipOf(7, 10, Once, {
        {.time = 0, .whole = {.up = 0.5, .tilt = 28}, .head = {.tilt = 25}, .mouth = 0.8, .wings = 50,
         .eyesShut = true},
        {.time = 1, .whole = {.up = 0.7, .roll = -30, .tilt = 6}, .wings = 20, .eyesShut = true},
        {.time = 2, .whole = {.up = 0.5, .roll = -95, .tilt = -35, .settle = 0.2}, .wings = 40,
         .eyesShut = true},
        {.time = 3, .whole = {.up = 0.25, .roll = -150, .tilt = -40, .settle = 0.7}, .wings = -40,
         .eyesShut = true},
        {.time = 4, .whole = {.roll = -175, .settle = 1}, .wings = -10, .eyesShut = true},
        {.time = 5, .poses = {{"perch", 0.5}}, .whole = {.up = 0.15, .roll = -175, .tilt = 12, .settle = 1},
         .eyesShut = true},
        {.time = 6, .poses = {{"perch", 1}}, .whole = {.roll = -170, .tilt = 28, .settle = 1}, .mouth = 0.4,
         .eyesShut = true}});
}

/// It shudders, turns belly up, and drifts to the surface.
Clip capsizing() {
    return clipOf(7, 8, Once, {
        {.time = 0, .whole = {.tilt = 20}, .mouth = 0.8, .eyesShut = true},
        {.time = 1, .whole = {.roll = -20, .tilt = -16}, .eyesShut = true},
        {.time = 2, .whole = {.roll = -70, .tilt = -6}, .eyesShut = true},
        {.time = 3, .whole = {.up = 0.1, .roll = -130, .tilt = 4}, .eyesShut = true},
        {.time = 4, .whole = {.up = 0.25, .roll = -175, .tilt = 8}, .eyesShut = true},
        {.time = 5, .whole = {.up = 0.4, .roll = -180, .tilt = 4}, .mouth = 0.4, .eyesShut = true},
        {.time = 6, .whole = {.up = 0.35, .roll = -180}, .mouth = 0.4, .eyesShut = true}});
}

/// It takes a mouthful, tugs it free and chews.
Clip feeding() {
    return clipOf(6, 6, Loop, {
        {.time = 0},
        {.time = 1, .head = {.up = 0.1}, .mouth = 0.6, .tail = 8},
        {.time = 2, .head = {.forward = 0.06}, .tail = 16},
        {.time = 3, .body = {.forward = -0.08}, .head = {.forward = -0.06, .up = 0.24, .tilt = 12},
         .tail = 6},
        {.time = 4, .body = {.forward = -0.04}, .head = {.up = 0.3, .tilt = 16}, .mouth = 0.5},
        {.time = 5, .head = {.up = 0.16, .tilt = 8}}});
}

/// A bird on its feet bobs down to peck, twice.
Clip peckingFood() {
    return clipOf(6, 8, Loop, {
        {.time = 0},
        {.time = 1, .body = {.tilt = -24}, .head = {.level = 0.5, .tilt = -30}, .mouth = 0.6},
        {.time = 2, .body = {.crouch = 0.3, .tilt = -48}, .head = {.level = 1.2, .tilt = -55}},
        {.time = 3, .body = {.crouch = 0.15, .tilt = -34}, .head = {.level = 0.5, .tilt = -35}, .mouth = 0.6},
        {.time = 4, .body = {.crouch = 0.3, .tilt = -48}, .head = {.level = 1.2, .tilt = -55}},
        {.time = 5, .body = {.tilt = -10}, .head = {.tilt = 8}}});
}

/// A swimmer takes food from the water ahead of it. It never grazes the bottom.
Clip gulping() {
    return withGait(clipOf(6, 7, Loop, {
        {.time = 0},
        {.time = 1, .whole = {.forward = 0.1, .up = 0.1, .tilt = 14}, .head = {.tilt = 12}, .mouth = 1},
        {.time = 2, .whole = {.forward = 0.28, .up = 0.2, .tilt = 22}, .head = {.tilt = 16}, .mouth = 1},
        {.time = 3, .whole = {.forward = 0.3, .up = 0.16, .tilt = 12}, .body = {.breath = 1},
         .head = {.tilt = -8}},
        {.time = 4, .whole = {.forward = 0.15, .up = 0.06, .tilt = 4}, .mouth = 0.4},
        {.time = 5, .whole = {.forward = 0.04}}}), 1);
}

Clip lapping() {
    return clipOf(4, 6, Loop, {
        {.time = 0},
        {.time = 1, .head = {.up = 0.08}, .mouth = 0.4},
        {.time = 2, .tail = 12},
        {.time = 3, .head = {.up = 0.14, .tilt = 8}, .mouth = 0.3, .tail = 6}});
}

Clip dozing() {
    return clipOf(4, 1.6, Loop, {
        {.time = 0, .eyesShut = true},
        {.time = 1, .body = {.breath = 1}, .eyesShut = true},
        {.time = 2, .body = {.breath = 1.4}, .ears = 10, .eyesShut = true},
        {.time = 3, .body = {.breath = 0.4}, .eyesShut = true}});
}

/// It fills its chest, throws its head back and holds the note.
Clip calling() {
    return clipOf(7, 6, Once, {
        {.time = 0, .body = {.crouch = 0.06, .breath = 1}, .head = {.level = 0.15, .tilt = -8}},
        {.time = 1, .body = {.tilt = 5, .breath = 1}, .head = {.up = 0.06, .tilt = 24}, .mouth = 0.4},
        {.time = 2, .body = {.tilt = 9}, .head = {.forward = 0.06, .up = 0.12, .tilt = 46}, .mouth = 1,
         .wings = 30, .ears = 10, .eyesShut = true},
        {.time = 4, .body = {.tilt = 10, .breath = -0.6}, .head = {.forward = 0.08, .up = 0.12, .tilt = 52},
         .mouth = 0.8, .wings = 20, .ears = 10, .eyesShut = true},
        {.time = 5, .body = {.tilt = 4}, .head = {.up = 0.04, .tilt = 20}, .mouth = 0.2},
        {.time = 6}},
        {{"call", 2}});
}

/// It crouches, springs, tucks its legs at the top, and reaches for the ground.
Clip jumping() {
    return clipOf(6, 11, Once, {
        {.time = 0, .body = {.forward = -0.1, .crouch = 0.35}},
        {.time = 1, .whole = {.up = 0.15, .tilt = 22}, .foreFeet = {0.3, 0, 0.55}, .hindFeet = {-0.35, 0, 0},
         .arms = {50, 0.7}, .wings = 50},
        {.time = 2, .whole = {.up = 0.5, .tilt = 8}, .foreFeet = {0.45, 0, 0.5}, .hindFeet = {-0.55, 0, 0.35},
         .arms = {70, 0.9}, .wings = 70},
        {.time = 3, .whole = {.up = 0.5, .tilt = -6}, .foreFeet = {0.45, 0, 0.3}, .hindFeet = {-0.2, 0, 0.45},
         .arms = {50, 0.8}, .wings = 60},
        {.time = 4, .whole = {.up = 0.2, .tilt = -16}, .foreFeet = {0.3, 0, 0}, .hindFeet = {0, 0, 0.3},
         .arms = {20, 0.5}, .wings = 40},
        {.time = 5, .body = {.forward = 0.08, .crouch = 0.3}}},
        {{"footfall", 5}});
}

Clip takingOff() {
    return clipOf(5, 12, Once, {
        {.time = 0, .poses = {{"perch", 1}}, .body = {.crouch = 0.2, .tilt = -12}},
        {.time = 1, .poses = {{"perch", 0.55}}, .whole = {.tilt = 6}, .wings = 60},
        {.time = 2, .poses = {{"perch", 0.25}}, .whole = {.up = 0.3, .tilt = 22}, .wings = -40},
        {.time = 3, .whole = {.up = 0.25, .tilt = 16}, .wings = 45},
        {.time = 4, .whole = {.up = 0.08, .tilt = 6}, .wings = -10}});
}

Clip landing() {
    return clipOf(5, 10, Once, {
        {.time = 0, .whole = {.up = 0.1, .tilt = 12}, .wings = 25},
        {.time = 1, .poses = {{"perch", 0.2}}, .whole = {.up = 0.2, .tilt = 30}, .wings = -30, .tail = -15},
        {.time = 2, .poses = {{"perch", 0.45}}, .whole = {.up = 0.08, .tilt = 16}, .wings = 60, .tail = -20},
        {.time = 3, .poses = {{"perch", 0.9}}, .body = {.crouch = 0.2, .tilt = -10}, .wings = 25},
        {.time = 4, .poses = {{"perch", 1}}}},
        {{"footfall", 3}});
}
// clang-format on

IdMap<Clip> walkerClips(Clip attack, Clip death) {
    return {{"idle", idling()},
            {"attack", std::move(attack)},
            {"hurt", flinching()},
            {"die", std::move(death)},
            {"eat", inPose("graze", feeding())},
            {"sleep", inPose("sleep", dozing())},
            {"jump", jumping()},
            {"drink", inPose("drink", lapping())},
            {"call", calling()}};
}

IdMap<Clip> flierClips() {
    return {{"idle", inPose("perch", idling())},
            {"attack", diving()},
            {"hurt", flinching()},
            {"die", dropping()},
            {"eat", inPose("perch", peckingFood())},
            {"sleep", inPose("perch", withHeadSunk(dozing()))},
            {"take_off", takingOff()},
            {"land", landing()},
            {"call", inPose("perch", calling())}};
}

IdMap<Clip> swimmerClips() {
    return {{"idle", withGait(idling(), 1)},
            {"attack", darting()},
            {"hurt", flinching()},
            {"die", capsizing()},
            {"eat", gulping()},
            {"sleep", withHeadSunk(dozing())}};
}

} // namespace

const IdMap<Clip>& stockClipsOf(BodyStyle style) {
    // In the order of BodyStyle.
    static const std::array<IdMap<Clip>, 10> clips{walkerClips(biting(), collapsing()),
                                                   walkerClips(butting(), collapsing()),
                                                   walkerClips(swiping(), collapsing()),
                                                   walkerClips(swiping(), toppling()),
                                                   walkerClips(pecking(), collapsing()),
                                                   walkerClips(pecking(), toppling()),
                                                   walkerClips(striking(), collapsing()),
                                                   flierClips(),
                                                   swimmerClips(),
                                                   walkerClips(striking(), toppling())};
    return clips[static_cast<std::size_t>(style)];
}

} // namespace fauna
