#pragma once

#include "pack/bone.h"

// Clips: animations made of keys in time. A key says what the body does, not where each bone goes, so one
// clip fits any body. "Body sizes" are the larger of a leg's length and a third of the body's length.
namespace fauna {

/// How a clip moves from the key before to this one.
enum class Ease { Smooth, Linear, In, Out, Hold };
inline constexpr std::array<std::string_view, 5> easeNames{"smooth", "linear", "in", "out", "hold"};
constexpr const auto& names(Tag<Ease>) {
    return easeNames;
}

/// The poses that a key may name besides its kit's own. Any body with a mouth finds its own way into these.
inline constexpr std::array<std::string_view, 7> builtInPoseNames{"graze",  "drink",   "look_up", "sleep",
                                                                  "pounce", "pick_up", "perch"};

inline constexpr Range reachRange{-3, 3};

struct WholeTarget {
    double forward = 0, up = 0, roll = 0, tilt = 0, settle = 0;
    bool operator==(const WholeTarget&) const = default;
};

constexpr auto fields(Tag<WholeTarget>) {
    return std::tuple{
        Field{&WholeTarget::forward,
              {.key = "forward", .unit = "body sizes", .range = reachRange, .help = "Carries it ahead."}},
        Field{&WholeTarget::up,
              {.key = "up", .unit = "body sizes", .range = reachRange, .help = "Lifts it."}},
        Field{&WholeTarget::roll,
              {.key = "roll",
               .unit = "degrees",
               .range = angleRange,
               .help = "Rolls it over; 180 is belly up."}},
        Field{&WholeTarget::tilt,
              {.key = "tilt", .unit = "degrees", .range = angleRange, .help = "Raises its front."}},
        Field{&WholeTarget::settle,
              {.key = "settle",
               .range = {0, 1},
               .help = "At 1, its trunk rests on the ground, however it is turned."}}};
}

struct BodyTarget {
    double forward = 0, crouch = 0, tilt = 0, breath = 0;
    bool operator==(const BodyTarget&) const = default;
};

constexpr auto fields(Tag<BodyTarget>) {
    return std::tuple{
        Field{&BodyTarget::forward,
              {.key = "forward", .unit = "leg lengths", .range = reachRange, .help = "Leans it ahead."}},
        Field{&BodyTarget::crouch,
              {.key = "crouch", .range = {-1, 1}, .help = "At 1, its belly is on the ground."}},
        Field{&BodyTarget::tilt,
              {.key = "tilt", .unit = "degrees", .range = angleRange, .help = "Raises its front."}},
        Field{&BodyTarget::breath,
              {.key = "breath",
               .unit = "px",
               .range = {-4, 4},
               .help = "Swells it, by the same pixels at any size."}}};
}

struct HeadTarget {
    double forward = 0, up = 0, level = 0, tilt = 0, turn = 0;
    bool operator==(const HeadTarget&) const = default;
};

constexpr auto fields(Tag<HeadTarget>) {
    return std::tuple{
        Field{&HeadTarget::forward,
              {.key = "forward", .unit = "body sizes", .range = reachRange, .help = "Pushes it ahead."}},
        Field{&HeadTarget::up, {.key = "up", .unit = "body sizes", .range = reachRange, .help = "Lifts it."}},
        Field{&HeadTarget::level,
              {.key = "level",
               .range = {-1, 2},
               .help = "At 1, it is lowered until it is level with the trunk."}},
        Field{&HeadTarget::tilt,
              {.key = "tilt", .unit = "degrees", .range = angleRange, .help = "Raises its nose."}},
        Field{
            &HeadTarget::turn,
            {.key = "turn", .unit = "degrees", .range = angleRange, .help = "Swings its nose to the left."}}};
}

struct ArmTarget {
    double angle = 0, amount = 0;
    bool operator==(const ArmTarget&) const = default;
};

constexpr auto fields(Tag<ArmTarget>) {
    return std::tuple{
        Field{&ArmTarget::angle,
              {.key = "angle",
               .unit = "degrees",
               .range = angleRange,
               .help = "Where they point: 0 is ahead, and 90 is up."}},
        Field{&ArmTarget::amount,
              {.key = "amount", .range = {0, 1}, .help = "How far they swing from rest to that angle."}}};
}

/// Whether a part is a chain of joints, which bends when its tip is moved.
[[nodiscard]] inline bool isLimb(const Part& part) {
    return (part.shape == Shape::Leg || part.shape == Shape::Tube) && part.points.size() > 1;
}

/// Whether a key's `reach` may name a part.
[[nodiscard]] inline bool canReach(const Part& part) {
    return isLimb(part) || part.can(Capability::Mouth);
}

struct ClipKey {
    double time = 0;
    Ease ease = Ease::Smooth;
    IdMap<double> poses = {};
    WholeTarget whole = {};
    BodyTarget body = {};
    HeadTarget head = {};
    double mouth = 0;
    Vec3 foreFeet = {}, hindFeet = {};
    double curl = 0;
    ArmTarget arms = {};
    double wings = 0, tail = 0, ears = 0;
    bool eyesShut = false, flash = false;
    // These name a kit's own bones and parts, so a key that uses them fits only that kit.
    IdMap<BoneMorph> bones = {};
    IdMap<Vec3> reach = {};
    bool operator==(const ClipKey&) const = default;
};

constexpr auto fields(Tag<ClipKey>) {
    return std::tuple{
        Field{&ClipKey::time,
              {.key = "time", .unit = "s", .range = {0, 60}, .help = "From the start of the clip."}},
        Field{&ClipKey::ease,
              {.key = "ease",
               .help = "How it gets here: `in` starts slowly, `out` ends slowly, `smooth` does both, and "
                       "`hold` jumps at the last moment."}},
        Field{&ClipKey::poses,
              {.key = "poses",
               .range = {-2, 2},
               .maxItems = 8,
               .suggestsKeys = NameSet::Poses,
               .help = "How far it is into each pose."}},
        Field{&ClipKey::whole, {.key = "whole", .help = "Moves the whole animal, feet and all."}},
        Field{&ClipKey::body, {.key = "body", .help = "Moves the trunk, while the feet stay planted."}},
        Field{&ClipKey::head, {.key = "head", .help = "Moves the head. The neck follows."}},
        Field{&ClipKey::mouth,
              {.key = "mouth", .range = {0, 1}, .help = "Opens it, by the kit's `gape` pose if it has one."}},
        Field{&ClipKey::foreFeet,
              {.key = "fore_feet",
               .unit = "leg lengths",
               .range = reachRange,
               .help = "Moves the feet that are ahead of the trunk's middle forward, outward and up."}},
        Field{&ClipKey::hindFeet,
              {.key = "hind_feet",
               .unit = "leg lengths",
               .range = reachRange,
               .help = "The same for the other feet, and for both of a biped's."}},
        Field{&ClipKey::curl,
              {.key = "curl",
               .range = {0, 1},
               .help = "Draws sprawling feet in under their hips, or coils a slender body that has none."}},
        Field{&ClipKey::arms, {.key = "arms", .help = "Swings every grasper."}},
        Field{
            &ClipKey::wings,
            {.key = "wings",
             .unit = "degrees",
             .range = angleRange,
             .help =
                 "Raises the mirrored bones that hang from the trunk, and spreads a biped's folded wings."}},
        Field{&ClipKey::tail,
              {.key = "tail",
               .unit = "degrees",
               .range = angleRange,
               .help = "Raises the bones whose ids start with `tail`."}},
        Field{&ClipKey::ears,
              {.key = "ears",
               .unit = "degrees",
               .range = angleRange,
               .help = "Lays back the bones whose ids start with `ear` or `feeler`."}},
        Field{&ClipKey::eyesShut, {.key = "eyes_shut", .help = "Shuts the eyes until the next key."}},
        Field{&ClipKey::flash, {.key = "flash", .help = "Draws the animal white until the next key."}},
        Field{&ClipKey::bones,
              {.key = "bones",
               .maxItems = 64,
               .suggestsKeys = NameSet::Bones,
               .help = "Moves, turns and scales single bones, on top of the rest. Feet stay planted."}},
        Field{&ClipKey::reach,
              {.key = "reach",
               .unit = "px",
               .range = coordinateRange,
               .maxItems = 32,
               .suggestsKeys = NameSet::Limbs,
               .help = "Moves the tip of a leg, a tube or a mouth forward, outward and up. The limb or the "
                       "neck bends to follow."}}};
}

struct ClipEvent {
    std::string name = {};
    double time = 0;
    bool operator==(const ClipEvent&) const = default;
};

constexpr auto fields(Tag<ClipEvent>) {
    return std::tuple{
        Field{&ClipEvent::name,
              {.key = "name", .required = true, .help = "Such as `strike`, `call` or `footfall`."}},
        Field{&ClipEvent::time,
              {.key = "time", .unit = "s", .range = {0, 60}, .help = "From the start of the clip."}}};
}

struct Clip {
    double seconds = 0.5;
    int frames = 6;
    bool loops = false;
    int gaitCycles = 0;
    std::vector<ClipKey> keys = {};
    std::vector<ClipEvent> events = {};
    std::vector<Picture> pictures = {};
    bool operator==(const Clip&) const = default;
};

constexpr auto fields(Tag<Clip>) {
    return std::tuple{
        Field{&Clip::seconds,
              {.key = "seconds", .unit = "s", .range = {0.05, 60}, .help = "How long it lasts."}},
        Field{&Clip::frames,
              {.key = "frames",
               .range = {1, 64},
               .help = "How many pictures it is drawn in, each as long as the next."}},
        Field{&Clip::loops, {.key = "loops", .help = "It leads from its last key back to its first."}},
        Field{&Clip::gaitCycles,
              {.key = "gait_cycles",
               .range = {0, 16},
               .help = "Cycles of the usual gait to play under the keys, as a flier's wings need."}},
        Field{&Clip::keys,
              {.key = "keys",
               .maxItems = 64,
               .help = "In order of time. Whatever a key leaves out is at rest."}},
        Field{&Clip::events, {.key = "events", .maxItems = 32, .help = "Moments for a game to act on."}},
        Field{&Clip::pictures,
              {.key = "pictures",
               .maxItems = 64,
               .help = "For a mask: painted frames facing right, which take the place of the keys."}}};
}

} // namespace fauna
