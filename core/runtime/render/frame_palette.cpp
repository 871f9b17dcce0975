#include "render/frame_palette.h"

#include "raster/image.h"

#include <cassert>

namespace fauna {
namespace {

/// The palette with the likest of its eight jobs in place of each extra ink.
PalettePlan withoutExtraInks(PalettePlan palette) {
    const InkColours day = palette.coloursAt(Period::Day);
    const InkChooser jobs({day.begin(), day.begin() + jobCount});
    palette.replaceExtraInks([&](Ink ink) { return jobs.likest(day[indexOf(ink)]); });
    palette.shadowInks.resize(jobCount);
    for (InkColours& colours : palette.colours)
        colours.resize(jobCount);
    return palette;
}

/// The palette with `gap` unused inks before its extra ones.
PalettePlan withExtraInksMoved(PalettePlan palette, int gap) {
    palette.replaceExtraInks([gap](Ink ink) { return static_cast<Ink>(static_cast<int>(ink) + gap); });
    palette.shadowInks.insert(palette.shadowInks.begin() + jobCount, gap, Ink::Outline);
    for (InkColours& colours : palette.colours)
        colours.insert(colours.begin() + jobCount, gap, Colour{});
    return palette;
}

/// Adds the entries of one palette's table that lie past the end of the frame's.
template <class T> void extend(std::vector<T>& frame, const std::vector<T>& own) {
    if (own.size() > frame.size())
        frame.insert(frame.end(), own.begin() + countOf(frame), own.end());
}

} // namespace

std::vector<PalettePlan> palettesOfFrame(std::span<const BiomePlan* const> biomes, Season season) {
    std::vector<PalettePlan> palettes;
    IdMap<int> gaps; // By palette, so that biomes with the same one share its places.
    int used = 0;
    for (const BiomePlan* biome : biomes) {
        const PalettePlan& own = biome->palette;
        const int extras = countOf(own.source->extraInks);
        if (gaps.find(own.id) == nullptr && jobCount + used + extras <= clear)
            gaps.emplace(own.id, extras > 0 ? std::exchange(used, used + extras) : 0);
        const int* gap = gaps.find(own.id);
        palettes.push_back(gap != nullptr ? withExtraInksMoved(inSeason(own, season), *gap)
                                          : withoutExtraInks(inSeason(own, season)));
    }
    return palettes;
}

InkColours coloursOfFrame(std::span<const PalettePlan> palettes, std::span<const double> weights,
                          Period period) {
    assert(palettes.size() == weights.size());
    InkColours colours;
    double total = 0;
    for (std::size_t i = 0; i < palettes.size(); ++i) {
        extend(colours, palettes[i].coloursAt(period));
        total += weights[i];
    }
    for (int ink = 0; ink < jobCount; ++ink) {
        Vec3 mean;
        for (std::size_t i = 0; i < palettes.size(); ++i) {
            const Colour own = palettes[i].coloursAt(period)[ink];
            mean = mean + Vec3{1.0 * own.red(), 1.0 * own.green(), 1.0 * own.blue()} * (weights[i] / total);
        }
        colours[ink] = {static_cast<std::uint32_t>(roundToInt(mean.x) << 16 | roundToInt(mean.y) << 8 |
                                                   roundToInt(mean.z))};
    }
    return colours;
}

std::vector<Ink> shadowInksOfFrame(std::span<const PalettePlan> palettes) {
    std::vector<Ink> inks;
    for (const PalettePlan& palette : palettes)
        extend(inks, palette.shadowInks);
    return inks;
}

} // namespace fauna
