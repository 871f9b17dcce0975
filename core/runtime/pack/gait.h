#pragma once

#include "pack/fields.h"
#include "pack/values.h"

namespace fauna {

struct Gait {
    std::string name = {};
    double dutyFactor = 0.65;
    std::vector<double> footPhases = {};
    double stride = 0.9;
    double cadence = 1.2;
    double lift = 0.2;
    double bob = 0;
    int frames = 8;
    bool operator==(const Gait&) const = default;
};

constexpr auto fields(Tag<Gait>) {
    return std::tuple{
        Field{&Gait::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Gait::dutyFactor,
              {.key = "duty_factor",
               .unit = "cycle",
               .range = {0.05, 0.95},
               .help = "Share of the cycle that each foot spends on the ground."}},
        Field{&Gait::footPhases,
              {.key = "foot_phases",
               .unit = "cycle",
               .range = {0, 1},
               .most = 128,
               .help = "When each foot lands: the left side from rear to front, then the right. "
                       "Leave it empty to fit any number of legs."}},
        Field{&Gait::stride,
              {.key = "stride",
               .unit = "legs",
               .range = {0, 8},
               .help = "Ground covered in one cycle, in leg lengths. A body with no legs counts "
                       "10 px as a leg."}},
        Field{&Gait::cadence,
              {.key = "cadence",
               .unit = "cycles/s",
               .range = {0.1, 8},
               .help = "Cycles in a second. Speed is stride times cadence."}},
        Field{&Gait::lift,
              {.key = "lift",
               .unit = "legs",
               .range = {0, 1},
               .help = "How high a swinging foot rises, in leg lengths."}},
        Field{&Gait::bob,
              {.key = "bob",
               .unit = "legs",
               .range = {0, 0.5},
               .help = "How far the body rises and falls, twice in a cycle, in leg lengths."}},
        Field{&Gait::frames, {.key = "frames", .range = {2, 24}, .help = "Pictures in one cycle."}}};
}

} // namespace fauna
