#include "modelling/palette_edits.h"

namespace fauna {
namespace {

constexpr std::array remaps{&Palette::dawn,   &Palette::dusk,   &Palette::night, &Palette::spring,
                            &Palette::summer, &Palette::autumn, &Palette::winter};

} // namespace

void moveInk(Palette& palette, Ink ink, int position) {
    std::vector<Ink> order = inkOrderOf(palette);
    std::erase(order, ink);
    order.insert(order.begin() + std::clamp(position, 0, countOf(order)), ink);
    if (order != inkOrderOf(palette))
        palette.order = order;
}

void swapJobs(Palette& palette, Ink first, Ink second) {
    std::swap(palette.inks.*inkMembers[indexOf(first)], palette.inks.*inkMembers[indexOf(second)]);
    for (const auto remap : remaps) {
        (palette.*remap).rename(nameOf(first), "");
        (palette.*remap).rename(nameOf(second), std::string(nameOf(first)));
        (palette.*remap).rename("", std::string(nameOf(second)));
    }
}

void swapForSpare(Palette& palette, Ink ink, int spare) {
    constexpr Vec3 flare{0.01, 0.01, 0.01};
    Colour& own = palette.inks.*inkMembers[indexOf(ink)];
    for (const auto remap : remaps)
        if (Colour* changed = (palette.*remap).find(nameOf(ink)))
            *changed = fromLinear(multiplied(toLinear(palette.spares[spare]),
                                             divided(toLinear(*changed) + flare, toLinear(own) + flare)));
    std::swap(own, palette.spares[spare]);
}

} // namespace fauna
