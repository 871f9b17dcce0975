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

} // namespace fauna
