#include "pack/palette.h"

namespace fauna {

const IdMap<Ramp>& standardRamps() {
    static const IdMap<Ramp> ramps{
        {"black", {Ink::Water, Ink::Outline, Ink::Outline, Ink::Outline}},
        {"brown", {Ink::Bright, Ink::Earth, Ink::Outline, Ink::Outline}},
        {"orange", {Ink::Sand, Ink::Bright, Ink::Earth, Ink::Earth}},
        {"yellow", {Ink::White, Ink::Sand, Ink::Bright, Ink::Bright}},
        {"white", {Ink::White, Ink::White, Ink::Water, Ink::Outline}},
        {"grey", {Ink::White, Ink::Water, Ink::Shadow, Ink::Shadow}},
        {"slate", {Ink::Water, Ink::Shadow, Ink::Outline, Ink::Outline}},
        {"leaf", {Ink::Ground, Ink::Shadow, Ink::Outline, Ink::Outline}},
        {"grass", {Ink::Sand, Ink::Ground, Ink::Shadow, Ink::Shadow}},
        {std::string(warningRamp), {}},
        {std::string(camouflageRamp), {}},
    };
    return ramps;
}

std::vector<Ink> inkOrderOf(const Palette& palette) {
    std::vector<Ink> order;
    const auto add = [&](Ink ink) {
        if (std::find(order.begin(), order.end(), ink) == order.end())
            order.push_back(ink);
    };
    std::for_each(palette.order.begin(), palette.order.end(), add);
    for (std::size_t ink = 0; ink < inkNames.size(); ++ink)
        add(static_cast<Ink>(ink));
    return order;
}

} // namespace fauna
