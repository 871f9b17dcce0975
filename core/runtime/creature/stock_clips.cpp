// The everyday stock clips, and which clips each style of body has.
#include "creature/stock_clips.h"

#include "creature/actions.h"
#include "creature/stock_keys.h"

namespace fauna::stock {

Clip clipOf(const Script& script, std::initializer_list<Key> keys) {
    const auto toSeconds = [&](double frame) {
        return roundToInt(1000 * frame / script.framesPerSecond) / 1000.0;
    };
    Clip clip{.seconds = toSeconds(script.frames),
              .frames = script.frames,
              .loops = script.loops,
              .gaitCycles = script.gaitCycles};
    for (const Key& key : keys) {
        clip.keys.push_back({.time = toSeconds(key.frame),
                             .whole = key.whole,
                             .body = key.body,
                             .head = key.head,
                             .mouth = key.mouth,
                             .foreFeet = key.foreFeet,
                             .hindFeet = key.hindFeet,
                             .curl = key.curl,
                             .arms = key.arms,
                             .wings = key.wings,
                             .tail = key.tail,
                             .ears = key.ears,
                             .eyesShut = key.eyesShut,
                             .flash = key.flash});
        if (key.perch > 0)
            clip.keys.back().poses[perchPose] = key.perch;
    }
    if (script.event != nullptr)
        clip.events.push_back({script.event, toSeconds(script.eventFrame)});
    return clip;
}

namespace {

Clip withGait(Clip clip, int cycles) {
    clip.gaitCycles = cycles;
    return clip;
}

Clip inPose(std::string_view pose, Clip clip) {
    for (ClipKey& key : clip.keys)
        key.poses[pose] = 1;
    return clip;
}

/// Slow breaths, with the eyes shut, in one posture.
Clip dozing(Key posture) {
    posture.eyesShut = true;
    const auto breathing = [&](double frame, double breath) {
        Key key = posture;
        key.frame = frame;
        key.body.breath = breath;
        return key;
    };
    return clipOf({.frames = 4, .framesPerSecond = 1.6, .loops = true},
                  {breathing(0, 0), breathing(1, 1), breathing(2, 1.4), breathing(3, 0.4)});
}

// clang-format off
constexpr Key lyingDown{.head = {.tilt = -6}, .tail = -25, .ears = 28};
constexpr Key curledUp{.head = {.forward = -0.15, .turn = 16}, .curl = 0.35, .tail = -25, .ears = -12};
constexpr Key coiled{.head = {.forward = -0.12, .level = 0.6, .tilt = 6}, .curl = 1};
constexpr Key billOnBreast{.head = {.forward = -0.22, .level = 0.35, .tilt = -32}, .tail = -10};
constexpr Key headSunk{.head = {.up = -0.15, .tilt = -14}};
constexpr Key roosting{.body = {.crouch = 0.9, .tilt = -8},
                       .head = {.forward = -0.2, .level = 0.55, .tilt = -38}, .curl = 1};
constexpr Key drifting{.whole = {.up = -0.25}, .body = {.tilt = -5}, .wings = -20, .tail = -18};

/// Two breaths, with a flick of the tail and ears in the first and a blink in the second.
Clip idling() {
    return clipOf({.frames = 8, .framesPerSecond = 4, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .body = {.breath = 1}, .tail = 10},
        {.frame = 2, .body = {.breath = 1}, .tail = 28, .ears = 22},
        {.frame = 3, .tail = 8},
        {.frame = 4},
        {.frame = 5, .body = {.breath = 1}},
        {.frame = 6, .body = {.breath = 1}, .eyesShut = true},
        {.frame = 7}});
}

/// It flashes, is knocked back with its eyes screwed shut, and recovers.
Clip flinching() {
    return clipOf({.frames = 5, .framesPerSecond = 12.5}, {
        {.frame = 0, .body = {.forward = -0.1, .tilt = 3}, .head = {.tilt = 10}, .mouth = 0.5, .wings = 15,
         .ears = 15, .eyesShut = true, .flash = true},
        {.frame = 1, .body = {.forward = -0.42, .crouch = 0.2, .tilt = 14},
         .head = {.forward = -0.16, .tilt = 26}, .mouth = 1, .arms = {40, 0.5}, .wings = 50, .tail = -25,
         .ears = 35, .eyesShut = true},
        {.frame = 2, .body = {.forward = -0.34, .crouch = 0.34, .tilt = 2},
         .head = {.forward = -0.1, .level = 0.4, .tilt = -12, .turn = -20}, .wings = 20, .tail = -30,
         .ears = 35, .eyesShut = true},
        {.frame = 3, .body = {.forward = -0.14, .crouch = 0.18}, .head = {.level = 0.2}, .tail = -12,
         .ears = 15},
        {.frame = 4, .body = {.forward = -0.03, .crouch = 0.04}}});
}

/// It takes a mouthful, tugs it free and chews.
Clip feeding() {
    return clipOf({.frames = 6, .framesPerSecond = 6, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .head = {.up = 0.1}, .mouth = 0.6, .tail = 8},
        {.frame = 2, .head = {.forward = 0.06}, .tail = 16},
        {.frame = 3, .body = {.forward = -0.08}, .head = {.forward = -0.06, .up = 0.24, .tilt = 12},
         .tail = 6},
        {.frame = 4, .body = {.forward = -0.04}, .head = {.up = 0.3, .tilt = 16}, .mouth = 0.5},
        {.frame = 5, .head = {.up = 0.16, .tilt = 8}}});
}

/// Seen from above, it works its jaws, and tugs its food to one side and then the other.
Clip nibbling() {
    return clipOf({.frames = 6, .framesPerSecond = 7, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .body = {.forward = 0.2}, .head = {.forward = 0.15}, .mouth = 1, .ears = 30},
        {.frame = 2, .body = {.forward = 0.2}, .head = {.forward = 0.15, .turn = -18}, .tail = 14,
         .ears = -25},
        {.frame = 3, .body = {.forward = -0.15}, .head = {.forward = -0.1, .turn = -28}, .mouth = 0.7,
         .tail = 22, .ears = 20},
        {.frame = 4, .body = {.forward = 0.1, .breath = 1}, .head = {.turn = 18}, .ears = -25},
        {.frame = 5, .head = {.turn = 24}, .mouth = 0.7, .tail = -14, .ears = 20}});
}

/// It opens wide, closes over its food, and lifts its head to let it slide down.
Clip swallowing() {
    return clipOf({.frames = 7, .framesPerSecond = 6, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .head = {.forward = -0.1, .up = 0.2, .tilt = 12}, .mouth = 1},
        {.frame = 2, .head = {.forward = 0.25, .up = 0.08}, .mouth = 1},
        {.frame = 3, .head = {.forward = 0.3, .tilt = -8}},
        {.frame = 4, .head = {.up = 0.4, .tilt = 28}, .mouth = 0.5},
        {.frame = 5, .body = {.breath = 1.4}, .head = {.forward = -0.1, .up = 0.42, .tilt = 34},
         .eyesShut = true},
        {.frame = 6, .body = {.breath = 1}, .head = {.up = 0.18, .tilt = 16}}});
}

/// An upright bird bows for its food, and throws its head back to swallow it.
Clip gobbling() {
    return clipOf({.frames = 7, .framesPerSecond = 6, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .body = {.tilt = -22}, .head = {.tilt = -14}, .mouth = 0.8},
        {.frame = 2, .body = {.crouch = 0.4, .tilt = -58}, .head = {.forward = 0.2, .tilt = -26}, .mouth = 1},
        {.frame = 3, .body = {.crouch = 0.6, .tilt = -66}, .head = {.forward = 0.2, .tilt = -30},
         .eyesShut = true},
        {.frame = 4, .body = {.tilt = -14}, .mouth = 0.5},
        {.frame = 5, .body = {.tilt = 6}, .head = {.up = 0.15, .tilt = 32}, .mouth = 1, .eyesShut = true},
        {.frame = 6, .body = {.breath = 1}, .head = {.tilt = 10}, .eyesShut = true}});
}

/// It reaches down for a morsel, lifts it to its mouth, and chews.
Clip eatingByHand() {
    return clipOf({.frames = 7, .framesPerSecond = 6, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .body = {.crouch = 0.45, .tilt = -24}, .head = {.tilt = -20}, .mouth = 0.6,
         .arms = {-50, 1}},
        {.frame = 2, .body = {.crouch = 0.2, .tilt = -8}, .head = {.tilt = -12}, .arms = {-18, 1}},
        {.frame = 3, .head = {.forward = 0.1}, .mouth = 1, .arms = {8, 1}},
        {.frame = 4, .head = {.forward = 0.25, .up = -0.15, .tilt = -12}, .arms = {12, 1},
         .eyesShut = true},
        {.frame = 5, .mouth = 0.7, .arms = {-15, 0.9}},
        {.frame = 6, .head = {.up = -0.1, .tilt = -6}, .arms = {-40, 0.5}}});
}

/// A bird on its feet bobs down to peck, twice.
Clip peckingFood() {
    return clipOf({.frames = 6, .framesPerSecond = 8, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .body = {.tilt = -24}, .head = {.level = 0.5, .tilt = -30}, .mouth = 0.6},
        {.frame = 2, .body = {.crouch = 0.3, .tilt = -48}, .head = {.level = 1.2, .tilt = -55}},
        {.frame = 3, .body = {.crouch = 0.15, .tilt = -34}, .head = {.level = 0.5, .tilt = -35},
         .mouth = 0.6},
        {.frame = 4, .body = {.crouch = 0.3, .tilt = -48}, .head = {.level = 1.2, .tilt = -55}},
        {.frame = 5, .body = {.tilt = -10}, .head = {.tilt = 8}}});
}

/// A swimmer takes food from the water ahead of it. It never grazes the bottom.
Clip gulping() {
    return clipOf({.frames = 6, .framesPerSecond = 7, .loops = true, .gaitCycles = 1}, {
        {.frame = 0},
        {.frame = 1, .whole = {.forward = 0.1, .up = 0.1, .tilt = 14}, .head = {.tilt = 12}, .mouth = 1},
        {.frame = 2, .whole = {.forward = 0.28, .up = 0.2, .tilt = 22}, .head = {.tilt = 16}, .mouth = 1},
        {.frame = 3, .whole = {.forward = 0.3, .up = 0.16, .tilt = 12}, .body = {.breath = 1},
         .head = {.tilt = -8}},
        {.frame = 4, .whole = {.forward = 0.15, .up = 0.06, .tilt = 4}, .mouth = 0.4},
        {.frame = 5, .whole = {.forward = 0.04}}});
}

Clip lapping() {
    return clipOf({.frames = 4, .framesPerSecond = 6, .loops = true}, {
        {.frame = 0},
        {.frame = 1, .head = {.up = 0.08}, .mouth = 0.4},
        {.frame = 2, .tail = 12},
        {.frame = 3, .head = {.up = 0.14, .tilt = 8}, .mouth = 0.3, .tail = 6}});
}

/// It fills its chest, throws its head back and holds the note.
Clip calling() {
    return clipOf({.frames = 7, .framesPerSecond = 6, .event = "call", .eventFrame = 2}, {
        {.frame = 0, .body = {.crouch = 0.06, .breath = 1}, .head = {.level = 0.15, .tilt = -8}},
        {.frame = 1, .body = {.tilt = 5, .breath = 1}, .head = {.up = 0.06, .tilt = 24}, .mouth = 0.4},
        {.frame = 2, .body = {.tilt = 9}, .head = {.forward = 0.06, .up = 0.12, .tilt = 46}, .mouth = 1,
         .wings = 30, .ears = 10, .eyesShut = true},
        {.frame = 4, .body = {.tilt = 10, .breath = -0.6}, .head = {.forward = 0.08, .up = 0.12, .tilt = 52},
         .mouth = 0.8, .wings = 20, .ears = 10, .eyesShut = true},
        {.frame = 5, .body = {.tilt = 4}, .head = {.up = 0.04, .tilt = 20}, .mouth = 0.2},
        {.frame = 6}});
}

/// It crouches, springs, tucks its legs at the top, and reaches for the ground.
Clip jumping() {
    return clipOf({.frames = 6, .framesPerSecond = 11, .event = "footfall", .eventFrame = 5}, {
        {.frame = 0, .body = {.forward = -0.08, .crouch = 0.26}},
        {.frame = 1, .whole = {.up = 0.15, .tilt = 22}, .foreFeet = {0.3, 0, 0.55}, .hindFeet = {-0.35, 0, 0},
         .arms = {50, 0.7}, .wings = 50},
        {.frame = 2, .whole = {.up = 0.5, .tilt = 8}, .foreFeet = {0.45, 0, 0.5},
         .hindFeet = {-0.55, 0, 0.35},
         .arms = {70, 0.9}, .wings = 70},
        {.frame = 3, .whole = {.up = 0.5, .tilt = -6}, .foreFeet = {0.45, 0, 0.3},
         .hindFeet = {-0.2, 0, 0.45},
         .arms = {50, 0.8}, .wings = 60},
        {.frame = 4, .whole = {.up = 0.2, .tilt = -16}, .foreFeet = {0.3, 0, 0}, .hindFeet = {0, 0, 0.3},
         .arms = {20, 0.5}, .wings = 40},
        {.frame = 5, .body = {.forward = 0.06, .crouch = 0.2}}});
}

Clip takingOff() {
    return clipOf({.frames = 5, .framesPerSecond = 12}, {
        {.frame = 0, .perch = 1, .body = {.crouch = 0.2, .tilt = -12}},
        {.frame = 1, .perch = 0.55, .whole = {.tilt = 6}, .wings = 60},
        {.frame = 2, .perch = 0.25, .whole = {.up = 0.3, .tilt = 22}, .wings = -40},
        {.frame = 3, .whole = {.up = 0.25, .tilt = 16}, .wings = 45},
        {.frame = 4, .whole = {.up = 0.08, .tilt = 6}, .wings = -10}});
}

Clip landing() {
    return clipOf({.frames = 5, .framesPerSecond = 10, .event = "footfall", .eventFrame = 3}, {
        {.frame = 0, .whole = {.up = 0.1, .tilt = 12}, .wings = 25},
        {.frame = 1, .perch = 0.2, .whole = {.up = 0.2, .tilt = 30}, .wings = -30, .tail = -15},
        {.frame = 2, .perch = 0.45, .whole = {.up = 0.08, .tilt = 16}, .wings = 60, .tail = -20},
        {.frame = 3, .perch = 0.9, .body = {.crouch = 0.2, .tilt = -10}, .wings = 25},
        {.frame = 4, .perch = 1}});
}

// clang-format on

IdMap<Clip> walkerClips(Clip attack, Clip death, const Key& asleep = lyingDown,
                        Clip meal = inPose("graze", feeding())) {
    IdMap<Clip> clips;
    clips["idle"] = idling();
    clips["attack"] = std::move(attack);
    clips["hurt"] = flinching();
    clips["die"] = std::move(death);
    clips["eat"] = std::move(meal);
    clips["sleep"] = inPose("sleep", dozing(asleep));
    clips["jump"] = jumping();
    clips["drink"] = inPose("drink", lapping());
    clips["call"] = calling();
    return clips;
}

IdMap<Clip> flierClips() {
    return {{"idle", inPose(perchPose, idling())},
            {"attack", diving()},
            {"hurt", flinching()},
            {"die", dropping()},
            {"eat", inPose(perchPose, peckingFood())},
            {"sleep", inPose(perchPose, dozing(roosting))},
            {"take_off", takingOff()},
            {"land", landing()},
            {"call", inPose(perchPose, calling())}};
}

IdMap<Clip> swimmerClips() {
    return {{"idle", withGait(idling(), 1)},
            {"attack", darting()},
            {"hurt", flinching()},
            {"die", capsizing()},
            {"eat", gulping()},
            {"sleep", dozing(drifting)}};
}

IdMap<Clip> clipsFor(BodyStyle style) {
    switch (style) {
    case BodyStyle::Biter:
        return walkerClips(biting(), collapsing());
    case BodyStyle::Mauler:
        return walkerClips(mauling(), collapsing());
    case BodyStyle::Butter:
        return walkerClips(butting(), collapsing());
    case BodyStyle::Snapper:
        return walkerClips(snapping(), overturning(), lyingDown, inPose("graze", swallowing()));
    case BodyStyle::Scuttler:
        return walkerClips(rushing(), shrivelling(), curledUp, inPose("graze", nibbling()));
    case BodyStyle::Clawed:
        return walkerClips(pinching(), collapsing(), curledUp, eatingByHand());
    case BodyStyle::Humanoid:
        return walkerClips(punching(), toppling(), headSunk, eatingByHand());
    case BodyStyle::Pecker:
        return walkerClips(pecking(), collapsing(), billOnBreast);
    case BodyStyle::UprightPecker:
        return walkerClips(kicking(), toppling(), headSunk, gobbling());
    case BodyStyle::Legless:
        return walkerClips(striking(), writhing(), coiled, inPose("graze", swallowing()));
    case BodyStyle::Flier:
        return flierClips();
    case BodyStyle::Swimmer:
        return swimmerClips();
    case BodyStyle::Rooted:
        break;
    }
    return walkerClips(striking(), toppling());
}

} // namespace
} // namespace fauna::stock

namespace fauna {

const IdMap<Clip>& stockClipsOf(BodyStyle style) {
    static const auto clips = [] {
        std::array<IdMap<Clip>, bodyStyleCount> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = stock::clipsFor(static_cast<BodyStyle>(i));
        return all;
    }();
    return clips[static_cast<std::size_t>(style)];
}

} // namespace fauna
