#pragma once

#include "pack/movement.h"
#include "pack/part.h"

namespace fauna {

enum class Channel { Forward, Left, Up, Roll, Tilt, Turn };
inline constexpr std::array<std::string_view, 6> channelNames{"forward", "left", "up",
                                                              "roll",    "tilt", "turn"};
constexpr const auto& names(Tag<Channel>) {
    return channelNames;
}

struct Sway {
    Channel channel = Channel::Up;
    double amount = 0;
    int beats = 1;
    double phase = 0;
    double offset = 0;
    Movements modes = {};
    bool operator==(const Sway&) const = default;
};

constexpr auto fields(Tag<Sway>) {
    return std::tuple{
        Field{&Sway::channel,
              {.key = "channel", .help = "What moves: a position in pixels, or an angle in degrees."}},
        Field{&Sway::amount, {.key = "amount", .range = {-90, 90}, .help = "The swing to either side."}},
        Field{&Sway::beats, {.key = "beats", .range = {1, 8}, .help = "Swings in one cycle of the gait."}},
        Field{&Sway::phase,
              {.key = "phase", .unit = "swing", .range = {-1, 1}, .help = "How far ahead it runs."}},
        Field{&Sway::offset,
              {.key = "offset", .range = {-90, 90}, .help = "Held for as long as the animal moves."}},
        Field{&Sway::modes,
              {.key = "modes",
               .maxItems = 3,
               .help = "The ways of moving in which it plays; all of them if empty."}}};
}

struct BoneMorph {
    Vec3 at = {};
    double roll = 0, tilt = 0, turn = 0, scale = 0;
    bool operator==(const BoneMorph&) const = default;
};

inline constexpr Range angleRange{-180, 180};

constexpr auto fields(Tag<BoneMorph>) {
    return std::tuple{
        Field{&BoneMorph::at,
              {.key = "at", .unit = "px", .range = coordinateRange, .help = "Added to the position."}},
        Field{&BoneMorph::roll,
              {.key = "roll", .unit = "degrees", .range = angleRange, .help = "Added to the roll."}},
        Field{&BoneMorph::tilt,
              {.key = "tilt", .unit = "degrees", .range = angleRange, .help = "Added to the tilt."}},
        Field{&BoneMorph::turn,
              {.key = "turn", .unit = "degrees", .range = angleRange, .help = "Added to the turn."}},
        Field{&BoneMorph::scale,
              {.key = "scale", .unit = "x", .range = {-4, 4}, .help = "Added to the scale."}}};
}

/// Which cheated camera a bone is seen through.
enum class Look { Parent, Face, Pair };
inline constexpr std::array<std::string_view, 3> lookNames{"parent", "face", "pair"};
constexpr const auto& names(Tag<Look>) {
    return lookNames;
}

struct Bone {
    std::string parent = {};
    Vec3 at = {};
    double roll = 0, tilt = 0, turn = 0, scale = 1;
    Look look = Look::Parent;
    bool snap = false;
    bool mirror = false;
    std::vector<Sway> sway = {};
    IdMap<BoneMorph> morphs = {};
    bool operator==(const Bone&) const = default;
};

constexpr auto fields(Tag<Bone>) {
    return std::tuple{
        Field{&Bone::parent,
              {.key = "parent",
               .suggests = NameSet::Bones,
               .whenEmpty = "the ground",
               .help = "The bone that carries it; the ground if empty."}},
        Field{&Bone::at,
              {.key = "at",
               .unit = "px",
               .range = coordinateRange,
               .label = "Position",
               .help = "Forward, left and up from its parent."}},
        Field{&Bone::roll,
              {.key = "roll", .unit = "degrees", .range = angleRange, .help = "Raises its left side."}},
        Field{&Bone::tilt,
              {.key = "tilt", .unit = "degrees", .range = angleRange, .help = "Raises its front."}},
        Field{
            &Bone::turn,
            {.key = "turn", .unit = "degrees", .range = angleRange, .help = "Swings its front to the left."}},
        Field{&Bone::scale,
              {.key = "scale", .unit = "x", .range = {0.1, 4}, .help = "Scales all that it carries."}},
        Field{&Bone::look,
              {.key = "look",
               .label = "Faces the viewer as",
               .help = "`face` turns a head so that it reads in every facing; `pair` turns ears or "
                       "horns so that both show."}},
        Field{&Bone::snap,
              {.key = "snap",
               .label = "Snap to pixels",
               .help = "Keeps it on whole pixels, so that its picture does not shimmer."}},
        Field{&Bone::mirror,
              {.key = "mirror", .help = "Gives the right side its own mirrored copy, as a wing needs."}},
        Field{&Bone::sway,
              {.key = "sway",
               .maxItems = 12,
               .label = "Sway while moving",
               .help = "Swings that play while the animal moves."}},
        Field{&Bone::morphs,
              {.key = "morphs",
               .maxItems = 64,
               .suggestsKeys = NameSet::Morphs,
               .label = "Genes and poses",
               .help = "What one unit of each gene or pose adds."}}};
}

} // namespace fauna
