#pragma once

#include "sim/state/animal_profile.h"

namespace fauna {

/// One of the four states of Couzin et al. 2002.
struct FlockPreset {
    std::string_view name;
    double alignmentZone = 0; ///< Its width, in spacings.
};

inline constexpr std::array<FlockPreset, 4> flockPresets{
    {{"Swarm", 0}, {"Torus", 1.5}, {"Dynamic parallel", 5}, {"Highly parallel", 14}}};

/// Sets the zones and the turn rate, scaled to the spacing and speed of one of the species' bodies.
void applyPreset(Species& species, const AnimalProfile& profile, const FlockPreset& preset);

} // namespace fauna
