#include "catalog/palette_plan.h"

#include "pack/entity.h"

namespace fauna {
namespace {

/// A colour, dimmed as the hour dims `ink` and tinted as the hour tints white.
Colour underSameLight(Colour colour, Ink ink, const InkColours& day, const InkColours& hour) {
    constexpr Vec3 luminance{0.2126, 0.7152, 0.0722}, flare{0.002, 0.002, 0.002};
    const auto light = [&](Colour each) { return toLinear(each) + flare; };
    const Vec3 tint = divided(light(hour[indexOf(Ink::White)]), light(day[indexOf(Ink::White)]));
    const double dimming =
        dot(light(hour[indexOf(ink)]), luminance) / dot(light(day[indexOf(ink)]), luminance);
    return fromLinear(multiplied(toLinear(colour), tint) * (dimming / dot(tint, luminance)));
}

/// The colour among `colours` that looks most like `wanted`.
Colour nearestColour(const InkColours& colours, Colour wanted) {
    const Vec3 seen = toOklab(wanted);
    return *std::min_element(colours.begin(), colours.end(), [&](Colour a, Colour b) {
        return coatDistance(toOklab(a), seen) < coatDistance(toOklab(b), seen);
    });
}

InkColours remapped(const Palette& palette, const IdMap<Colour>& changes) {
    InkColours colours = dayColoursOf(palette);
    for (const auto& [name, colour] : changes)
        if (const std::optional<Ink> ink = findInk(palette, name))
            colours[indexOf(*ink)] = colour;
    return colours;
}

/// The colours of an hour that makes `changes`, in a season whose colours by day are `seasonal`. If the hour
/// keeps to the palette's own colours, so does whatever has to be worked out.
InkColours coloursOfHour(const Palette& palette, const IdMap<Colour>& changes, const InkColours& seasonal) {
    const InkColours day = dayColoursOf(palette), hour = remapped(palette, changes);
    if (hour == day)
        return seasonal;
    const bool keepsToPalette = std::all_of(hour.begin(), hour.end(), [&](Colour colour) {
        return std::find(day.begin(), day.end(), colour) != day.end();
    });
    const auto lit = [&](std::size_t ink, Ink asInk) {
        const Colour colour = underSameLight(seasonal[ink], asInk, day, hour);
        return keepsToPalette ? nearestColour(day, colour) : colour;
    };
    const Names names = inkNamesOf(palette);
    InkColours colours = hour;
    for (std::size_t ink = 0; ink < colours.size(); ++ink) {
        // An extra ink that the hour does not list would glow, so it is dimmed as coats are.
        if (ink >= jobCount && hour[ink] == day[ink] && changes.find(names[ink]) == nullptr)
            colours[ink] = lit(ink, Ink::Bright);
        else if (seasonal[ink] != day[ink])
            colours[ink] = hour[ink] == day[ink] ? seasonal[ink] : lit(ink, static_cast<Ink>(ink));
    }
    return colours;
}

/// Gives the ramps that follow from the colours their inks, unless the palette defines them itself.
void workOutRamps(PalettePlan& palette, Ink land) {
    const InkChooser byDay(dayColoursOf(*palette.source)), bySeason(palette.coloursAt(Period::Day));
    const auto offer = [&](std::string_view id, Ramp ramp) {
        if (palette.source->ramps.find(id) == nullptr)
            palette.ramps[id] = ramp;
    };
    for (const auto& [id, colour] : hueRamps)
        offer(id, byDay.rampAround(byDay.likest(colour, land)));
    offer(warningRamp, byDay.rampAround(byDay.warning()));
    offer(camouflageRamp, bySeason.rampAround(bySeason.oneStepOff(land)));
}

} // namespace

SharedColours sharedColoursOf(const Pack& pack) {
    SharedColours shared{.terrains = TerrainTable(terrainsOf(pack))};
    for (const auto& palette : pack.palettes) {
        for (const auto& [name, ramp] : palette.second->ramps)
            if (shared.ramps.find(name) == nullptr)
                shared.ramps.emplace(name, ramp);
        for (const auto& [name, colour] : palette.second->extraInks)
            if (shared.extraInks.find(name) == nullptr)
                shared.extraInks.emplace(name, colour);
    }
    return shared;
}

Ink PalettePlan::inkNamed(std::string_view name) const {
    const Ink* ink = inks.find(lowered(trimmed(name)));
    return ink != nullptr ? *ink : Ink::Outline;
}

PalettePlan planPalette(const std::string& id, const Shared<Palette>& palette, const SharedColours& shared) {
    PalettePlan plan{.id = id, .source = palette, .shadowInks = {jobShadowInks.begin(), jobShadowInks.end()}};
    const InkChooser chooser(dayColoursOf(*palette));
    const Names names = inkNamesOf(*palette);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto ink = static_cast<Ink>(index);
        plan.inks.emplace(names[index], ink);
        if (isExtra(ink))
            plan.shadowInks.push_back(chooser.rampAround(ink).shade);
    }
    for (const auto& [name, colour] : shared.extraInks)
        if (plan.inks.find(name) == nullptr)
            plan.inks.emplace(name, chooser.likest(colour));
    for (const IdMap<RampInks>* ramps : {&shared.ramps, &palette->ramps})
        for (const auto& [name, ramp] : *ramps)
            plan.ramps[name] = {plan.inkNamed(ramp.light), plan.inkNamed(ramp.base),
                                plan.inkNamed(ramp.shade), plan.inkNamed(ramp.edge)};
    // A terrain may use a ramp that is worked out. It takes that ramp as it is on the ground's ink.
    plan.colours.fill(dayColoursOf(*palette));
    workOutRamps(plan, Ink::Ground);
    for (const TerrainIndex index : shared.terrains.all().members()) {
        const Terrain& terrain = shared.terrains[index];
        const std::string* ownInk = palette->terrain.find(shared.terrains.idOf(index));
        const Ramp* ramp = ownInk == nullptr ? plan.ramps.find(terrain.ramp) : nullptr;
        const Ink ink = plan.inkNamed(ownInk != nullptr ? *ownInk : terrain.ink);
        plan.terrainRamps.push_back(ramp != nullptr ? *ramp : chooser.rampAround(ink));
        // On the outline's own ink, animals would lose their outlines and shadows, and land would look like a
        // hole.
        if (Ramp& own = plan.terrainRamps.back(); ramp != nullptr && own.base == Ink::Outline)
            own.base = Ink::Shadow;
    }
    return inSeason(std::move(plan), Season::Summer);
}

PalettePlan inSeason(PalettePlan palette, Season season) {
    const Palette& source = *palette.source;
    const std::array seasons{&source.spring, &source.summer, &source.autumn, &source.winter};
    const InkColours seasonal = remapped(source, *seasons[indexOf(season)]);
    palette.colours = {coloursOfHour(source, source.dawn, seasonal), seasonal,
                       coloursOfHour(source, source.dusk, seasonal),
                       coloursOfHour(source, source.night, seasonal)};
    workOutRamps(palette, palette.inkOf(palette.land));
    return palette;
}

void PalettePlan::replaceExtraInks(const std::function<Ink(Ink)>& replacementOf) {
    const auto replace = [&](Ink& ink) {
        if (isExtra(ink))
            ink = replacementOf(ink);
    };
    const auto replaceInRamp = [&](Ramp& ramp) {
        for (Ink* ink : {&ramp.light, &ramp.base, &ramp.shade, &ramp.edge})
            replace(*ink);
    };
    inks.updateAll(replace);
    ramps.updateAll(replaceInRamp);
    std::for_each(terrainRamps.begin(), terrainRamps.end(), replaceInRamp);
    std::for_each(shadowInks.begin(), shadowInks.end(), replace);
}

void checkPalette(const Palette& palette, const Path& path, Diagnostics& problems) {
    const auto requireInk = [&](const std::string& name, const Path& where) {
        if (!findInk(palette, name))
            problems.push_back({.message = "this palette has no ink " + inQuotes(name) + "; " +
                                           suggestion(name, inkNamesOf(palette)),
                                .path = where});
    };
    for (const auto& extra : palette.extraInks)
        if (!isValidId(extra.first) || findInk(Palette{}, extra.first))
            problems.push_back({.message = inQuotes(extra.first) + " cannot name an extra ink; use " +
                                           std::string(idRule) +
                                           ", and not the name of one of the eight jobs",
                                .path = path / "extra_inks" / extra.first});
    for (const auto& [key, remap] : paletteRemaps)
        for (const auto& change : palette.*remap)
            requireInk(change.first, path / key / change.first);
    for (const auto& [id, ramp] : palette.ramps) {
        requireInk(ramp.light, path / "ramps" / id / "light");
        requireInk(ramp.base, path / "ramps" / id / "base");
        requireInk(ramp.shade, path / "ramps" / id / "shade");
        requireInk(ramp.edge, path / "ramps" / id / "edge");
    }
    for (const auto& [kind, ink] : palette.terrain)
        requireInk(ink, path / "terrain" / kind);
    for (int i = 0; i < countOf(palette.order); ++i)
        requireInk(palette.order[i], path / "order" / i);
}

} // namespace fauna
