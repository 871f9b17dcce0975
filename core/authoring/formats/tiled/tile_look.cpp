#include "formats/tiled/tile_look.h"

#include "formats/tiled/stamp.h"

#include <cassert>

namespace fauna::tiled {
namespace {

Colour medianOf(std::vector<std::uint32_t> colours) {
    Colour median;
    const auto middle = colours.begin() + countOf(colours) / 2;
    for (const std::uint32_t channel : {0xff0000U, 0xff00U, 0xffU}) {
        std::ranges::nth_element(colours, middle, {},
                                 [channel](std::uint32_t argb) { return argb & channel; });
        median.rgb |= *middle & channel;
    }
    return median;
}

/// A point whose distance from others says how unlike two grounds look. Art is often shaded far darker than a
/// plan. Dividing Oklab's two colour axes by its lightness takes that out, and lightness then counts for
/// little.
Vec3 shadeFreePoint(Colour colour) {
    constexpr double lightnessWeight = 0.25, darkest = 0.2;
    const Vec3 lab = toOklab(colour);
    const double lightness = std::max(lab.x, darkest);
    return {lab.x * lightnessWeight, lab.y / lightness, lab.z / lightness};
}

/// Artists paint water turquoise as often as blue, and that is nearer to a dull green than to a plan's blue.
Colour asTurquoise(Colour blue) {
    return {(blue.rgb & 0xff00ff) | std::uint32_t{std::max(blue.green(), blue.blue())} << 8};
}

} // namespace

std::optional<TileLook> lookOf(const Level& level, Gid gid) {
    constexpr int samplesOnSide = 16, leastAlpha = 128;
    const std::optional<Stamp> stamp = Stamp::ofCell(level, withoutFlips(gid), {});
    if (!stamp)
        return std::nullopt;
    std::vector<std::uint32_t> colours;
    forEachPixel({0, 0, samplesOnSide, samplesOnSide}, [&](Pixel sample) {
        const Vec2 inCell = Vec2{sample.x + 0.5, sample.y + 0.5} * (1.0 / samplesOnSide);
        if (const std::uint32_t colour = stamp->colourAt(level.toPixels(inCell));
            alphaOf(colour) >= leastAlpha)
            colours.push_back(colour);
    });
    if (colours.empty())
        return std::nullopt;
    const double cover = static_cast<double>(colours.size()) / (samplesOnSide * samplesOnSide);
    return TileLook{medianOf(std::move(colours)), cover};
}

std::string terrainColoured(Colour colour, const Terrains& terrains) {
    assert(!terrains.empty());
    const Vec3 wanted = shadeFreePoint(colour);
    const auto distance = [&](const Terrains::Entry& entry) {
        const Colour plan = entry.second->planColour;
        const Colour other = entry.second->isWater() ? asTurquoise(plan) : plan;
        return std::min(length(shadeFreePoint(plan) - wanted), length(shadeFreePoint(other) - wanted));
    };
    return std::ranges::min_element(terrains, {}, distance)->first;
}

} // namespace fauna::tiled
