#include "render/specimen_inks.h"

namespace fauna {
namespace {

/// Whichever of the flank's tones, or the role's own ramp, is nearest `strength` of the way from one to the
/// other.
Ramp weakened(const Ramp& role, const Ramp& flank, double strength, const InkColours& colours) {
    const auto luma = [&](Ink ink) { return colours[indexOf(ink)].luma(); };
    const double wanted = mix(luma(flank.base), luma(role.base), strength);
    const Ramp shade{flank.base, flank.shade, flank.shade, flank.edge},
        light{flank.light, flank.light, flank.base, flank.edge};
    return std::min({flank, role, shade, light}, [&](const Ramp& a, const Ramp& b) {
        return std::abs(luma(a.base) - wanted) < std::abs(luma(b.base) - wanted);
    });
}

std::vector<Ramp> rampsOf(const Rig& rig, const PalettePlan& palette) {
    std::vector<Ramp> ramps;
    ramps.reserve(rig.materials.ramps().size());
    for (const std::string& name : rig.materials.ramps())
        ramps.push_back(*palette.ramps.find(name));
    if (const double strength = rig.countershading.strength; strength < 1)
        for (const Material role : {Materials::back, Materials::belly})
            ramps[role] =
                weakened(ramps[role], ramps[Materials::flank], strength, palette.coloursAt(Period::Day));
    return ramps;
}

} // namespace

SpecimenInks inksFor(const Rig& rig, const PalettePlan& palette) {
    constexpr double minContrast = 0.14;
    const InkColours& colours = palette.coloursAt(Period::Day);
    const Ink backdrop =
        rig.kit->source->usualMode() == Movement::Swim ? Ink::Water : palette.inkOf(palette.land);
    const auto vanishes = [&](std::size_t ink) {
        return std::abs(colours[ink].luma() - colours[indexOf(backdrop)].luma()) < minContrast;
    };
    SpecimenInks paints{rampsOf(rig, palette)};
    const Ink dark = vanishes(indexOf(Ink::Earth)) ? Ink::Outline : Ink::Earth;
    paints.lineInks.reserve(colours.size());
    for (std::size_t ink = 0; ink < colours.size(); ++ink)
        paints.lineInks.push_back(vanishes(ink) ? dark : static_cast<Ink>(ink));
    return paints;
}

} // namespace fauna
