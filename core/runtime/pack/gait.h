#pragma once

#include "pack/field_table.h"
#include "pack/values.h"

#include "pack/movement.h"
#include <array>
#include <optional>

namespace fauna {

/// The line that a swinging foot draws in the air.
enum class FootPath { Circle, Drag, Bounce };
inline constexpr std::array<std::string_view, 3> footPathNames{"circle", "drag", "bounce"};
constexpr const auto& names(Tag<FootPath>) {
    return footPathNames;
}

enum class Footless { Slither, Inch, Float };
inline constexpr std::array<std::string_view, 3> footlessNames{"slither", "inch", "float"};
constexpr const auto& names(Tag<Footless>) {
    return footlessNames;
}

struct Gait {
    std::string name = {};
    std::optional<Movement> mode = {};
    double dutyFactor = 0.65;
    std::vector<double> footPhases = {};
    std::optional<double> waveLag = {};
    bool groupLegs = true;
    double fromFroude = 0;
    std::optional<double> stride = {};
    std::optional<double> cadence = {};
    double lift = 0.2;
    double bob = 0;
    FootPath footPath = FootPath::Circle;
    std::optional<Footless> footless = {};
    int flaps = 1;
    double glide = 0;
    double bank = 30;
    int frames = 8;
    bool operator==(const Gait&) const = default;
};

constexpr auto fields(Tag<Gait>) {
    return std::tuple{
        Field{&Gait::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Gait::mode,
              {.key = "mode",
               .label = "Used for",
               .help = "The way of moving that it is for. By default it is for a kit's usual one."}},
        Field{&Gait::dutyFactor,
              {.key = "duty_factor",
               .unit = "cycle",
               .range = {0.05, 0.95},
               .label = "Time on the ground",
               .help = "Share of the cycle that each foot spends on the ground."}},
        Field{&Gait::footPhases,
              {.key = "foot_phases",
               .unit = "cycle",
               .range = {0, 1},
               .maxItems = 128,
               .label = "When each foot lands",
               .help = "When each foot lands: the left side from rear to front, then the right. "
                       "Leave it empty to fit any number of legs."}},
        Field{&Gait::waveLag,
              {.key = "wave_lag",
               .unit = "cycle",
               .range = {-0.5, 0.5},
               .label = "Delay between legs",
               .help = "With no foot phases: how long each foot lands after the one behind it. By default a "
                       "quarter for four feet, a third for six and an eighth for more."}},
        Field{&Gait::groupLegs,
              {.key = "group_legs",
               .label = "Short legs step faster",
               .help = "Legs about a half or a third as long as the longest take two or three steps to their "
                       "one."}},
        Field{&Gait::fromFroude,
              {.key = "from_froude",
               .range = {0, 20},
               .label = "Takes over at pace",
               .help = "The pace from which a species changes to this gait: about 0.5 for a trot, and 2.5 "
                       "for a gallop, at any size. It is the Froude number, speed² / (9.81 × hip height)."}},
        Field{&Gait::stride,
              {.key = "stride",
               .unit = "legs",
               .range = {0, 16},
               .label = "Stride length",
               .help = "Ground covered in one cycle, in leg lengths. A body with no legs counts "
                       "10 px as a leg. By default it grows with speed, as 2.3 × Froude^0.3."}},
        Field{&Gait::cadence,
              {.key = "cadence",
               .unit = "cycles/s",
               .range = {0.1, 8},
               .label = "Strides a second",
               .help = "Cycles in a second at its usual speed. By default it follows from hip height."}},
        Field{&Gait::lift,
              {.key = "lift",
               .unit = "legs",
               .range = {0, 1},
               .label = "Foot lift",
               .help = "How high a swinging foot rises, in leg lengths."}},
        Field{&Gait::bob,
              {.key = "bob",
               .unit = "legs",
               .range = {0, 0.5},
               .label = "Body bounce",
               .help = "How far the body rises and falls with each landing, in leg lengths."}},
        Field{&Gait::footPath,
              {.key = "foot_path",
               .label = "Shape of a step",
               .help = "A swinging foot draws half a circle, drags its toe, or bounces."}},
        Field{&Gait::footless,
              {.key = "footless",
               .label = "With no feet",
               .help = "How a body with no feet gets along. By default it plays its own wave or sways, or "
                       "else inches on land and slithers in water."}},
        Field{&Gait::flaps, {.key = "flaps", .range = {1, 4}, .help = "Wingbeats in one cycle."}},
        Field{&Gait::glide,
              {.key = "glide",
               .unit = "cycle",
               .range = {0, 0.9},
               .help = "Share of the cycle that a flier holds its wings still."}},
        Field{&Gait::bank,
              {.key = "bank",
               .unit = "degrees",
               .range = {0, 70},
               .label = "Lean in turns",
               .help = "How far a flier leans into a turn."}},
        Field{&Gait::frames, {.key = "frames", .range = {2, 24}, .help = "Pictures in one cycle."}}};
}

} // namespace fauna
