#include "modelling/gait_presets.h"

namespace fauna {
namespace {

/// Arthropods do not keep to the stride that a Froude number gives.
Gait scuttling(double dutyFactor, std::vector<double> phases, double stride, double fromFroude) {
    return {.dutyFactor = dutyFactor,
            .footPhases = std::move(phases),
            .fromFroude = fromFroude,
            .stride = stride,
            .cadence = 2.2,
            .lift = 0.12};
}

/// In a run the legs keep one time, whatever their lengths.
Gait running(double dutyFactor, std::vector<double> phases, double fromFroude, double bob) {
    return {.dutyFactor = dutyFactor,
            .footPhases = std::move(phases),
            .groupLegs = false,
            .fromFroude = fromFroude,
            .lift = 0.3,
            .bob = bob};
}

} // namespace

// The phases follow Rotenberg's 2005 lectures on locomotion; duty factors and thresholds are typical values.
const IdMap<Gait>& gaitPresets() {
    constexpr double third = 0.3333333, sixth = 0.1666667;
    static const IdMap<Gait> presets{
        {"walk", {.dutyFactor = 0.7, .footPhases = {0, 0.25, 0.5, 0.75}}},
        {"amble", {.dutyFactor = 0.45, .footPhases = {0, 0.2, 0.5, 0.7}, .fromFroude = 0.3}},
        {"trot", running(0.4, {0, 0.5, 0.5, 0}, 0.35, 0.06)},
        {"pace", running(0.4, {0, 0, 0.5, 0.5}, 0.35, 0.06)},
        {"canter", running(0.35, {0, 0.3, 0.3, 0.6}, 2, 0.08)},
        {"transverse_gallop", running(0.32, {0, 0.4, 0.1, 0.5}, 2.5, 0.08)},
        {"rotary_gallop", running(0.2, {0, 0.6, 0.1, 0.5}, 2.5, 0.1)},
        {"bound", running(0.3, {0, 0.5, 0, 0.5}, 2, 0.12)},
        {"half_bound", running(0.25, {0, 0.45, 0, 0.6}, 2, 0.12)},
        {"pronk", running(0.3, {0, 0, 0, 0}, 1, 0.25)},
        {"biped_walk", {.dutyFactor = 0.6, .footPhases = {0, 0.5}, .bob = 0.04}},
        {"biped_run", running(0.35, {0, 0.5}, 0.5, 0.08)},
        {"biped_hop", running(0.3, {0, 0}, 0.5, 0.25)},
        {"hexapod_tripod", scuttling(0.5, {0, 0.5, 0, 0.5, 0, 0.5}, 0.9, 0.3)},
        {"hexapod_ripple", scuttling(2 * third, {0, third, 2 * third, 0.5, 1 - sixth, sixth}, 0.7, 0.1)},
        {"hexapod_wave", scuttling(1 - sixth, {0, sixth, third, 0.5, 2 * third, 1 - sixth}, 0.5, 0)},
        {"octopod_tetrapod", scuttling(0.55, {0, 0.5, 0, 0.5, 0.5, 0, 0.5, 0}, 0.7, 0.1)},
        {"octopod_wave", scuttling(0.8, {0, 0.2, 0.4, 0.6, 0.5, 0.7, 0.9, 0.1}, 0.5, 0)},
        {"metachronal_wave", {.dutyFactor = 0.5, .waveLag = 0.125, .stride = 1, .cadence = 1.6}},
        {"slither", {.stride = 1.2, .cadence = 1, .footless = Footless::Slither}},
        {"inch", {.stride = 0.4, .cadence = 1, .footless = Footless::Inch}},
        {"float", {.stride = 1.5, .cadence = 0.5, .footless = Footless::Float}},
        {"flap", {.stride = 3, .cadence = 1.6}},
        {"flap_and_glide", {.stride = 9, .cadence = 0.5, .flaps = 2, .glide = 0.45, .frames = 24}}};
    return presets;
}

void applyPreset(Gait& gait, const Gait& preset) {
    const Gait before = std::exchange(gait, preset);
    gait.name = before.name;
    gait.frames = preset.frames == Gait{}.frames ? before.frames : preset.frames;
}

} // namespace fauna
