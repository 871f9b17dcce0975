#include "modelling/coat_schemes.h"

namespace fauna {
namespace {

/// The coat whose tone is nearest to `ink`, other than the flank's own. Of those that tie, the first is
/// taken.
std::string rampNear(Ink ink, Ink flank, const PalettePlan& palette) {
    Names coats{"brown", "slate", "orange", "grey", "yellow", "white", "black"};
    for (const auto& [id, ramp] : palette.ramps)
        if (isExtra(ramp.base) && id != warningRamp && id != camouflageRamp)
            coats.push_back(id);
    const InkColours& colours = palette.coloursAt(Period::Day);
    return *std::ranges::min_element(coats, {}, [&](const std::string& ramp) {
        const Ink base = palette.ramps.find(ramp)->base;
        return base == flank ? 1e9 : length(toOklab(colours[indexOf(base)]) - toOklab(colours[indexOf(ink)]));
    });
}

void wearAllOver(Species& species, std::string_view ramp) {
    for (const char* role : {"back", "flank", "belly"})
        species.coat[role] = ramp;
    species.countershading.reset();
    species.patterns.clear();
}

} // namespace

void applyScheme(Species& species, Scheme scheme, const std::string& flank, const PalettePlan& palette) {
    if (scheme == Scheme::Countershading) {
        // A black or white flank leaves no room for a darker back or a paler belly.
        const Ink own = palette.ramps.find(flank)->base;
        std::string middle = flank;
        if (own == Ink::Outline)
            middle = "slate";
        else if (own == Ink::White)
            middle = "yellow";
        if (middle != flank)
            species.coat["flank"] = middle;
        const Ramp& ramp = *palette.ramps.find(middle);
        species.coat["back"] = rampNear(ramp.shade, ramp.base, palette);
        species.coat["belly"] = rampNear(Ink::White, ramp.base, palette);
        species.countershading = Countershading{.backLine = 0.7, .bellyLine = 0.3};
    } else if (scheme == Scheme::Camouflage) {
        wearAllOver(species, camouflageRamp);
    } else {
        wearAllOver(species, warningRamp);
        // Spots are a pixel each on a small animal, so its spots are patches.
        species.patterns = {scheme == Scheme::WarningBands
                                ? Pattern{PatternKind::Bands, "black", 5, 0.55}
                                : Pattern{PatternKind::Patches, "black", 2.2, 0.58}};
    }
}

} // namespace fauna
