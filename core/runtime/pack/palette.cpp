#include "pack/palette.h"

namespace fauna {

const IdMap<RampInks>& standardRamps() {
    static const IdMap<RampInks> ramps{
        {"black", {"water", "outline", "outline", "outline"}},
        {"brown", {"bright", "earth", "outline", "outline"}},
        {"orange", {"sand", "bright", "earth", "earth"}},
        {"yellow", {"white", "sand", "bright", "bright"}},
        {"white", {"white", "white", "water", "outline"}},
        {"grey", {"white", "water", "shadow", "shadow"}},
        {"slate", {"water", "shadow", "outline", "outline"}},
        {"leaf", {"ground", "shadow", "outline", "outline"}},
        {"grass", {"sand", "ground", "shadow", "shadow"}},
        {"red", {}},
        {"pink", {}},
        {"purple", {}},
        {"blue", {}},
        {"green", {}},
        {std::string(warningRamp), {}},
        {std::string(camouflageRamp), {}},
    };
    return ramps;
}

Names inkNamesOf(const Palette& palette) {
    Names names(jobNames.begin(), jobNames.end());
    const Names extras = idsOf(palette.extraInks);
    names.insert(names.end(), extras.begin(), extras.end());
    return names;
}

InkColours dayColoursOf(const Palette& palette) {
    InkColours colours;
    colours.reserve(jobCount + palette.extraInks.size());
    for (const auto member : inkMembers)
        colours.push_back(palette.inks.*member);
    for (const auto& extra : palette.extraInks)
        colours.push_back(extra.second);
    return colours;
}

std::optional<Ink> findInk(const Palette& palette, std::string_view name) {
    const int ink = indexOf(inkNamesOf(palette), lowered(trimmed(name)));
    return ink >= 0 ? std::optional(static_cast<Ink>(ink)) : std::nullopt;
}

std::vector<Ink> inkOrderOf(const Palette& palette) {
    std::vector<Ink> order;
    const auto add = [&](Ink ink) {
        if (std::find(order.begin(), order.end(), ink) == order.end())
            order.push_back(ink);
    };
    for (const std::string& name : palette.order)
        if (const std::optional<Ink> ink = findInk(palette, name))
            add(*ink);
    for (std::size_t ink = 0; ink < jobCount + palette.extraInks.size(); ++ink)
        add(static_cast<Ink>(ink));
    return order;
}

Palette defaultPalette() {
    Palette palette;
    palette.dawn = {{"outline", {0x261d38}}, {"shadow", {0x404f6b}}, {"ground", {0x7b9c69}},
                    {"earth", {0x77465a}},   {"bright", {0xd67b56}}, {"white", {0xfbe3d8}},
                    {"water", {0x9b9dc0}},   {"sand", {0xe8b987}}};
    palette.dusk = {{"outline", {0x1e1429}}, {"shadow", {0x3b3d58}}, {"ground", {0x747f4b}},
                    {"earth", {0x70363e}},   {"bright", {0xcf6535}}, {"white", {0xf7d3b0}},
                    {"water", {0x8b7fa3}},   {"sand", {0xe5a35c}}};
    palette.night = {{"outline", {0x0b0c1e}}, {"shadow", {0x1b2748}}, {"ground", {0x34586c}},
                     {"earth", {0x4f3552}},   {"bright", {0xa2605e}}, {"white", {0xd5e3ea}},
                     {"water", {0x6683b4}},   {"sand", {0xb5a283}}};
    palette.spring = {{"shadow", {0x36625f}}, {"ground", {0x92c463}}, {"water", {0x8aaecb}}};
    palette.autumn = {
        {"shadow", {0x54504f}}, {"ground", {0xaaa353}}, {"water", {0x8a9cb0}}, {"sand", {0xf6d283}}};
    palette.winter = {{"shadow", {0x3f5670}},
                      {"ground", {0xc3d5d3}},
                      {"white", {0xffffff}},
                      {"water", {0x7f9cc0}},
                      {"sand", {0xe6c283}}};
    return palette;
}

} // namespace fauna
