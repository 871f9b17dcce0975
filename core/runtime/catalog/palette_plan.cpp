#include "catalog/palette_plan.h"

namespace fauna {
namespace {

/// By TerrainKind.
constexpr std::array defaultTerrainInks{Ink::Ground, Ink::Ground, Ink::Water, Ink::Sand,
                                        Ink::White,  Ink::Ground, Ink::Water};

/// A palette's inks in Oklab.
using SeenInks = std::array<Vec3, std::tuple_size_v<InkColours>>;

SeenInks seenInks(const InkColours& colours) {
    SeenInks seen;
    std::transform(colours.begin(), colours.end(), seen.begin(), toOklab);
    return seen;
}

/// The ink, other than the ground's, whose Oklab colour `score` rates highest; `fallback` if it rates none
/// above 0.
template <class Score> Ink bestInk(const SeenInks& colours, Ink fallback, Score&& score) {
    double best = 0;
    for (std::size_t ink = 0; ink < colours.size(); ++ink)
        if (const double rating = score(colours[ink]); rating > best && ink != indexOf(Ink::Ground)) {
            best = rating;
            fallback = static_cast<Ink>(ink);
        }
    return fallback;
}

/// The most vivid red, orange or yellow, with credit for standing off the darkest ink.
Ink bestWarningInk(const SeenInks& colours) {
    constexpr Vec2 orange{0.5, 0.866};
    const double darkest = colours[indexOf(Ink::Outline)].x;
    return bestInk(colours, Ink::Bright, [&](Vec3 seen) {
        return dot(Vec2{seen.y, seen.z}, orange) * std::sqrt(std::max(seen.x - darkest, 0.0));
    });
}

/// A season's colour, dimmed as the hour dims that ink and tinted as the hour tints white.
Colour underSameLight(Colour seasonal, std::size_t ink, const InkColours& day, const InkColours& hour) {
    constexpr Vec3 luminance{0.2126, 0.7152, 0.0722}, flare{0.002, 0.002, 0.002};
    const auto light = [&](Colour colour) { return toLinear(colour) + flare; };
    const Vec3 tint = divided(light(hour[indexOf(Ink::White)]), light(day[indexOf(Ink::White)]));
    const double dimming = dot(light(hour[ink]), luminance) / dot(light(day[ink]), luminance);
    return fromLinear(multiplied(toLinear(seasonal), tint) * (dimming / dot(tint, luminance)));
}

InkColours remapped(const Inks& inks, const IdMap<Colour>& changes) {
    InkColours colours;
    for (std::size_t ink = 0; ink < colours.size(); ++ink) {
        const Colour* changed = changes.find(inkNames[ink]);
        colours[ink] = changed != nullptr ? *changed : inks.*inkMembers[ink];
    }
    return colours;
}

Ramp rampAround(const SeenInks& colours, Ink base) {
    constexpr double minStep = 0.07;
    const Vec3 own = colours[indexOf(base)];
    const auto neighbour = [&](double way) {
        return bestInk(colours, base, [&](Vec3 seen) {
            const Vec3 gap = seen - own;
            return gap.x * way > minStep ? 1 / length(multiplied(gap, {1, 2, 2})) : 0;
        });
    };
    const Ink shade = neighbour(-1);
    return {neighbour(1), base, shade, shade};
}

} // namespace

PalettePlan planPalette(const std::string& id, const Shared<Palette>& palette, IdMap<Ramp> ramps) {
    PalettePlan plan{
        .id = id, .source = palette, .ramps = std::move(ramps), .terrainInks = defaultTerrainInks};
    for (const auto& [name, ramp] : palette->ramps)
        plan.ramps[name] = ramp;
    for (const auto& [kind, ink] : palette->terrain)
        plan.terrainInks[indexOf(choiceNamed<TerrainKind>(kind))] = ink;
    return inSeason(std::move(plan), Season::Summer);
}

PalettePlan inSeason(PalettePlan palette, Season season) {
    const Palette& source = *palette.source;
    const IdMap<Colour> unchanged;
    const InkColours day = remapped(source.inks, unchanged);
    const InkColours seasonal =
        remapped(source.inks, *std::array{&source.spring, &source.summer, &source.autumn,
                                          &source.winter}[indexOf(season)]);
    const std::array hours{&source.dawn, &unchanged, &source.dusk, &source.night};
    for (std::size_t period = 0; period < hours.size(); ++period) {
        const InkColours hour = remapped(source.inks, *hours[period]);
        for (std::size_t ink = 0; ink < hour.size(); ++ink) {
            Colour& colour = palette.colours[period][ink];
            if (seasonal[ink] == day[ink])
                colour = hour[ink];
            else if (hour[ink] == day[ink])
                colour = seasonal[ink];
            else
                colour = underSameLight(seasonal[ink], ink, day, hour);
        }
    }
    const SeenInks byDay = seenInks(day), bySeason = seasonal == day ? byDay : seenInks(seasonal);
    if (source.ramps.find(warningRamp) == nullptr)
        palette.ramps[warningRamp] = rampAround(byDay, bestWarningInk(byDay));
    if (source.ramps.find(camouflageRamp) == nullptr)
        palette.ramps[camouflageRamp] =
            rampAround(bySeason, oneStepOff(seasonal, palette.inkOf(palette.land)));
    return palette;
}

Ramp rampAround(const InkColours& colours, Ink base) {
    return rampAround(seenInks(colours), base);
}

Ink oneStepOff(const InkColours& colours, Ink ink) {
    constexpr double minGap = 0.02;
    const SeenInks inks = seenInks(colours);
    const Vec3 own = inks[indexOf(ink)], outline = inks[indexOf(Ink::Outline)];
    return bestInk(inks, ink, [&](Vec3 seen) {
        const double gap = length(multiplied(seen - own, {1, 2, 2}));
        return gap > minGap && seen != outline ? 1 / gap : 0;
    });
}

} // namespace fauna
