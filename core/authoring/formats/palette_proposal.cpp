#include "formats/palette_proposal.h"

#include "modelling/palette_edits.h"

#include <cassert>
#include <limits>

namespace fauna {
namespace {

constexpr std::size_t jobs = jobCount;

/// How ill each colour suits each job. The default inks are first stretched to the palette's range of
/// lightness.
std::vector<std::array<double, jobs>> misfits(const std::vector<Colour>& colours) {
    std::vector<Vec3> seen(colours.size());
    std::transform(colours.begin(), colours.end(), seen.begin(), toOklab);
    const auto [darkest, lightest] =
        std::minmax_element(seen.begin(), seen.end(), [](Vec3 a, Vec3 b) { return a.x < b.x; });
    // With colours to spare, water need not serve as grey too, nor the bright ink as a brown.
    const Inks ideal =
        colours.size() > jobs
            ? Inks{.earth = {0x8f4c34}, .bright = {0xf09030}, .water = {0x58a4dc}, .sand = {0xf6d496}}
            : Inks{};
    const double idealDark = toOklab(ideal.outline).x, idealLight = toOklab(ideal.white).x;

    std::vector<std::array<double, jobs>> table(colours.size());
    for (std::size_t job = 0; job < jobs; ++job) {
        Vec3 wanted = toOklab(ideal.*inkMembers[job]);
        wanted.x = mix(darkest->x, lightest->x, (wanted.x - idealDark) / (idealLight - idealDark));
        // Outlines and whites carry the drawing, so they choose first.
        const double priority =
            static_cast<Ink>(job) == Ink::Outline || static_cast<Ink>(job) == Ink::White ? 6 : 1;
        for (std::size_t i = 0; i < seen.size(); ++i) {
            const Vec3 gap = seen[i] - wanted;
            table[i][job] = priority * (gap.x * gap.x + 3 * (gap.y * gap.y + gap.z * gap.z) / priority);
        }
    }
    return table;
}

Inks proposeInks(const std::vector<Colour>& colours) {
    struct Assignment {
        double misfit = std::numeric_limits<double>::infinity();
        Inks inks;
    };
    const std::vector<std::array<double, jobs>> table = misfits(colours);
    // best[set] is the best way found to fill that set of jobs. A later round reuses colours, at a price.
    std::vector<Assignment> best(std::size_t{1} << jobs);
    best[0].misfit = 0;
    for (std::size_t turn = 0;
         turn < colours.size() || (colours.size() < jobs && turn < jobs * colours.size()); ++turn) {
        const std::size_t colour = turn % colours.size();
        const double price = turn < colours.size() ? 0 : 1;
        for (std::size_t set = best.size() - 1; set > 0; --set)
            for (std::size_t job = 0; job < jobs; ++job) {
                const Assignment& without = best[set & ~(std::size_t{1} << job)];
                const double misfit = without.misfit + table[colour][job] + price;
                if ((set >> job & 1) != 0 && misfit < best[set].misfit) {
                    best[set] = {misfit, without.inks};
                    best[set].inks.*inkMembers[job] = colours[colour];
                }
            }
    }
    return best.back().inks;
}

/// Of the colours that are not inks yet, the one that looks least like any that is.
std::optional<Colour> mostNeeded(const std::vector<Colour>& colours, const InkColours& inks) {
    std::vector<Vec3> seen(inks.size());
    std::ranges::transform(inks, seen.begin(), toOklab);
    std::optional<Colour> needed;
    double widest = 0;
    for (const Colour colour : colours) {
        const Vec3 own = toOklab(colour);
        double gap = 1e9;
        for (const Vec3 ink : seen)
            gap = std::min(gap, coatDistance(own, ink));
        if (gap > widest) {
            widest = gap;
            needed = colour;
        }
    }
    return needed;
}

void addExtraInks(Palette& palette, const std::vector<Colour>& colours, int inkLimit) {
    InkColours chosen = dayColoursOf(palette);
    for (auto next = mostNeeded(colours, chosen); next && countOf(chosen) < inkLimit;
         next = mostNeeded(colours, chosen))
        chosen.push_back(*next);
    for (const Colour colour : colours)
        if (std::find(chosen.begin() + jobCount, chosen.end(), colour) != chosen.end())
            palette.extraInks.emplace(newInkName(palette, colour), colour);
}

/// The colours that the standard coats stand for. Black, white and slate keep to their jobs.
constexpr std::array<std::pair<std::string_view, std::optional<Colour>>, 7> coatColours{
    {{"black", {}},
     {"brown", Colour{0x8a4a34}},
     {"orange", Colour{0xe68230}},
     {"yellow", Colour{0xf6dc48}},
     {"white", {}},
     {"grey", Colour{0x9ea4b0}},
     {"slate", {}}}};

/// A standard coat takes extra inks where they suit it better. Otherwise it stays, unless its tones no longer
/// run from light to dark, or it is lost on the ground.
Ramp proposeCoat(Ramp standard, std::optional<Colour> ideal, const InkColours& colours) {
    constexpr double minStep = 0.03, minOffGround = 0.08;
    const InkChooser chooser(colours);
    const auto seen = [&](Ink ink) { return toOklab(colours[indexOf(ink)]); };
    const auto isAbove = [&](Ink upper, Ink lower) {
        return upper == lower || seen(upper).x > seen(lower).x + minStep;
    };
    const auto isLost = [&](Ink ink) { return length(seen(ink) - seen(Ink::Ground)) < minOffGround; };
    if (ideal) {
        Ramp likest = chooser.rampAround(chooser.likest(*ideal));
        // The nearest lighter ink may be of another hue, as pink is to brown.
        if (isAbove(standard.light, likest.base))
            likest.light = standard.light;
        if ((isExtra(likest.base) || isExtra(likest.shade)) && !isLost(likest.base))
            return likest;
    }
    const Ramp around = chooser.rampAround(standard.base);
    if (isLost(standard.base))
        return chooser.rampAround(isLost(around.light) ? around.shade : around.light);
    const bool isSound = isAbove(standard.light, standard.base) && isAbove(standard.base, standard.shade) &&
                         !isLost(standard.shade);
    return isSound ? standard : around;
}

/// Leaves are in the shadow's ink, which suits them only if that is greenish. Otherwise a second green is
/// better.
void proposeLeaves(Palette& palette, Ink secondGreen) {
    const InkColours colours = dayColoursOf(palette);
    const auto seen = [&](Ink ink) { return toOklab(colours[indexOf(ink)]); };
    const auto isGreen = [&](Ink ink) { return seen(ink).y < -0.02; };
    if (isGreen(Ink::Shadow) || !isGreen(Ink::Ground) || !isExtra(secondGreen) || !isGreen(secondGreen))
        return;
    const bool isLighter = seen(secondGreen).x > seen(Ink::Ground).x;
    palette.ramps["leaf"] =
        namedInks(palette, isLighter ? Ramp{secondGreen, Ink::Ground, Ink::Shadow, Ink::Outline}
                                     : Ramp{Ink::Ground, secondGreen, Ink::Shadow, Ink::Outline});
}

/// Mends the standard coats, and adds a ramp for each extra ink that none of them is based on.
void proposeRamps(Palette& palette) {
    const InkColours colours = dayColoursOf(palette);
    const IdMap<Ramp> standard = planPalette({}, palette).ramps;
    for (const auto& [id, ideal] : coatColours)
        if (const Ramp ramp = proposeCoat(*standard.find(id), ideal, colours); ramp != *standard.find(id))
            palette.ramps[id] = namedInks(palette, ramp);
    // Rock, white's shade and black's rim are the water's ink only for want of a grey.
    if (const RampInks* grey = palette.ramps.find("grey");
        grey != nullptr && isExtra(*findInk(palette, grey->base))) {
        const std::string ink = grey->base;
        palette.terrain["rock"] = ink;
        palette.ramps["white"] = {"white", "white", ink, "outline"};
        palette.ramps["black"] = {ink, "outline", "outline", "outline"};
    }
    proposeLeaves(palette, standard.find("green")->base);

    const IdMap<Ramp> ramps = planPalette({}, palette).ramps;
    for (const auto& extra : palette.extraInks) {
        const Ink ink = *findInk(palette, extra.first);
        const bool isWorn = std::ranges::any_of(ramps, [&](const auto& ramp) {
            return ramp.second.base == ink && ramp.first != warningRamp && ramp.first != camouflageRamp;
        });
        if (!isWorn)
            palette.ramps[ramps.find(extra.first) != nullptr ? "other_" + extra.first : extra.first] =
                namedInks(palette, InkChooser(colours).rampAround(ink));
    }
}

/// For each ink, the palette's colour that is most like it under a coloured light. The lightest keep more of
/// their own, so that eyes and bellies still show. No coat may vanish into the ground or the outline.
IdMap<Colour> underLight(const Palette& palette, Vec3 light) {
    const InkColours day = dayColoursOf(palette);
    const Names names = inkNamesOf(palette);
    const auto pick = [&](std::size_t ink, const InkColours& barred) {
        const double lightness = toOklab(day[ink]).x;
        const Vec3 wanted = toOklab(fromLinear(
            multiplied(toLinear(day[ink]), mix(light, {1, 1, 1}, 0.6 * power(lightness + 1e-6, 8)))));
        return *std::ranges::min_element(day, {}, [&](Colour colour) {
            return static_cast<double>(std::ranges::count(barred, colour)) + length(toOklab(colour) - wanted);
        });
    };
    const Colour outline = pick(indexOf(Ink::Outline), {}), ground = pick(indexOf(Ink::Ground), {outline});
    IdMap<Colour> changes;
    bool changesAny = false;
    for (std::size_t ink = 0; ink < day.size(); ++ink) {
        // Shadows may go as dark as outlines.
        Colour colour =
            pick(ink, ink == indexOf(Ink::Shadow) ? InkColours{ground} : InkColours{ground, outline});
        if (ink == indexOf(Ink::Outline))
            colour = outline;
        else if (ink == indexOf(Ink::Ground))
            colour = ground;
        changesAny = changesAny || colour != day[ink];
        // An extra ink that is left out would be dimmed.
        if (colour != day[ink] || ink >= jobs)
            changes.emplace(names[ink], colour);
    }
    return changesAny ? changes : IdMap<Colour>();
}

} // namespace

Palette proposePalette(const std::vector<Colour>& colours, int inkLimit) {
    assert(!colours.empty() && inkLimit >= jobCount && inkLimit <= maxInks);
    constexpr std::size_t maxSpares = 256;
    Palette palette{.inks = proposeInks(colours)};
    addExtraInks(palette, colours, inkLimit);
    proposeRamps(palette);
    palette.dawn = underLight(palette, {0.85, 0.72, 0.9});
    palette.dusk = underLight(palette, {0.8, 0.52, 0.55});
    palette.night = underLight(palette, {0.15, 0.2, 0.42});
    const InkColours inks = dayColoursOf(palette);
    const Names names = inkNamesOf(palette);
    for (const Colour colour : colours)
        if (const auto ink = std::ranges::find(inks, colour); ink != inks.end())
            palette.order.push_back(names[ink - inks.begin()]);
        else if (palette.spares.size() < maxSpares)
            palette.spares.push_back(colour);
    return palette;
}

} // namespace fauna
