#include "modelling/flock_presets.h"

namespace fauna {

void applyPreset(Species& species, const AnimalProfile& profile, const FlockPreset& preset) {
    // The model covers 3 spacings while it turns 40 degrees.
    constexpr double attractionZone = 14, degreesPerSpacing = 40 / 3.0, noise = 2.9;
    const double spacing = std::round(std::clamp<double>(profile.flocking.spacing, 1, 30));
    const double speed = profile.gaitSpeed(SpeedTier::Stroll).speed * ticksPerSecond;
    species.flocking = {.rule = FlockRule::Zones,
                        .spacing = spacing,
                        .alignWithin = spacing * (1 + preset.alignmentZone),
                        .sight = spacing * (1 + preset.alignmentZone + attractionZone),
                        .noise = noise};
    species.steering.turnRate = std::round(std::clamp(degreesPerSpacing * speed / spacing, 10.0, 720.0));
}

} // namespace fauna
