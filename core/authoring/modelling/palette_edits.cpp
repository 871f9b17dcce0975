#include "modelling/palette_edits.h"

#include <cassert>
#include <cmath>
#include <numbers>

namespace fauna {
namespace {

Colour& dayColourOf(Palette& palette, Ink ink) {
    return isExtra(ink) ? palette.extraInks[inkNamesOf(palette)[indexOf(ink)]]
                        : palette.inks.*inkMembers[indexOf(ink)];
}

std::string colourName(Colour colour) {
    struct Hue {
        double upTo; ///< In degrees of Oklab's hue.
        const char *dark, *middle, *light;
    };
    constexpr std::array<Hue, 9> hues{{{15, "wine", "rose", "pink"},
                                       {40, "maroon", "red", "coral"},
                                       {80, "brown", "orange", "peach"},
                                       {118, "olive", "ochre", "yellow"},
                                       {172, "dark_green", "green", "light_green"},
                                       {220, "dark_teal", "teal", "aqua"},
                                       {282, "navy", "blue", "light_blue"},
                                       {330, "purple", "violet", "lilac"},
                                       {360, "wine", "rose", "pink"}}};
    constexpr Hue greys{0, "dark_grey", "grey", "light_grey"};
    constexpr double greyBelowChroma = 0.03, darkBelow = 0.5, lightFrom = 0.74;
    const Vec3 seen = toOklab(colour);
    const double degrees = std::fmod(std::atan2(seen.z, seen.y) * 180 / std::numbers::pi + 360, 360);
    const Hue& hue = std::hypot(seen.y, seen.z) < greyBelowChroma
                         ? greys
                         : *std::ranges::find_if(hues, [&](const Hue& each) { return degrees <= each.upTo; });
    const bool isBrown = degrees > 30 && degrees < 80 && seen.x < 0.62 && std::hypot(seen.y, seen.z) < 0.15;
    if (isBrown)
        return "brown";
    if (seen.x < darkBelow)
        return hue.dark;
    return seen.x < lightFrom ? hue.middle : hue.light;
}

} // namespace

RampInks namedInks(const Palette& palette, const Ramp& ramp) {
    const Names names = inkNamesOf(palette);
    return {names[indexOf(ramp.light)], names[indexOf(ramp.base)], names[indexOf(ramp.shade)],
            names[indexOf(ramp.edge)]};
}

Path pathOfInk(const Palette& palette, Ink ink) {
    return {isExtra(ink) ? "extra_inks" : "inks", inkNamesOf(palette)[indexOf(ink)]};
}

std::string newInkName(const Palette& palette, Colour colour) {
    const std::string wanted = colourName(colour);
    std::string name = wanted;
    for (int number = 2; findInk(palette, name); ++number)
        name = wanted + "_" + std::to_string(number);
    return name;
}

void moveInk(Palette& palette, Ink ink, int position) {
    std::vector<Ink> order = inkOrderOf(palette);
    std::erase(order, ink);
    order.insert(order.begin() + std::clamp(position, 0, countOf(order)), ink);
    if (order == inkOrderOf(palette))
        return;
    const Names names = inkNamesOf(palette);
    palette.order.clear();
    for (const Ink each : order)
        palette.order.push_back(names[indexOf(each)]);
}

void swapJobs(Palette& palette, Ink first, Ink second) {
    const Names names = inkNamesOf(palette);
    std::swap(dayColourOf(palette, first), dayColourOf(palette, second));
    for (const auto& [key, remap] : paletteRemaps) {
        (palette.*remap).rename(names[indexOf(first)], "");
        (palette.*remap).rename(names[indexOf(second)], names[indexOf(first)]);
        (palette.*remap).rename("", names[indexOf(second)]);
    }
}

void recolourInk(Palette& palette, Ink ink, Colour colour) {
    const Colour old = std::exchange(dayColourOf(palette, ink), colour);
    if (std::ranges::count(dayColoursOf(palette), old) > 0)
        return;
    for (const auto& [key, remap] : paletteRemaps)
        (palette.*remap).updateAll([&](Colour& changed) { changed = changed == old ? colour : changed; });
}

void swapForSpare(Palette& palette, Ink ink, int spare) {
    constexpr Vec3 flare{0.01, 0.01, 0.01};
    const InkColours day = dayColoursOf(palette);
    const Colour own = day[indexOf(ink)], taken = std::exchange(palette.spares[spare], own);
    for (const auto& [key, remap] : paletteRemaps) {
        // An hour that borrows one of the palette's colours must not gain one from outside it.
        Colour* changed = (palette.*remap).find(inkNamesOf(palette)[indexOf(ink)]);
        if (changed != nullptr && std::ranges::count(day, *changed) == 0)
            *changed = fromLinear(
                multiplied(toLinear(taken), divided(toLinear(*changed) + flare, toLinear(own) + flare)));
    }
    recolourInk(palette, ink, taken);
}

void addInk(Palette& palette, Colour colour) {
    const int count = jobCount + countOf(palette.extraInks);
    if (count >= maxInks)
        return;
    const std::string name = newInkName(palette, colour);
    palette.extraInks.emplace(name, colour);
    std::erase(palette.spares, colour);
    if (standardRamps().find(name) == nullptr && palette.ramps.find(name) == nullptr)
        palette.ramps[name] =
            namedInks(palette, InkChooser(dayColoursOf(palette)).rampAround(static_cast<Ink>(count)));
}

void removeInk(Palette& palette, Ink ink) {
    assert(isExtra(ink));
    const std::string name = inkNamesOf(palette)[indexOf(ink)];
    const Colour colour = palette.extraInks[name];
    palette.extraInks.erase(name);
    const Ink heir = InkChooser(dayColoursOf(palette)).likest(colour);
    const auto pass = [&](std::string& used) {
        used = used == name ? inkNamesOf(palette)[indexOf(heir)] : used;
    };
    palette.ramps.updateAll([&](RampInks& ramp) {
        for (std::string* tone : {&ramp.light, &ramp.base, &ramp.shade, &ramp.edge})
            pass(*tone);
    });
    palette.terrain.updateAll(pass);
    std::erase(palette.order, name);
    for (const auto& [key, remap] : paletteRemaps) {
        (palette.*remap).erase(name);
        (palette.*remap).updateAll([&](Colour& changed) {
            changed = changed == colour ? dayColourOf(palette, heir) : changed;
        });
    }
    palette.spares.push_back(colour);
}

} // namespace fauna
