#include "formats/palette_proposal.h"

#include <limits>

namespace fauna {
namespace {

constexpr std::size_t jobs = inkNames.size();

/// How ill each colour suits each job. The default inks are first stretched to the palette's range of
/// lightness.
std::vector<std::array<double, jobs>> misfits(const std::vector<Colour>& colours) {
    std::vector<Vec3> seen(colours.size());
    std::transform(colours.begin(), colours.end(), seen.begin(), toOklab);
    const auto [darkest, lightest] =
        std::minmax_element(seen.begin(), seen.end(), [](Vec3 a, Vec3 b) { return a.x < b.x; });
    const Inks ideal;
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

/// A standard ramp stays unless its tones no longer run from light to dark, or its coat is lost on the
/// ground.
IdMap<Ramp> proposeRamps(const InkColours& colours) {
    constexpr double minStep = 0.03, minOffGround = 0.08;
    const auto seen = [&](Ink ink) { return toOklab(colours[indexOf(ink)]); };
    const auto isAbove = [&](Ink upper, Ink lower) {
        return upper == lower || seen(upper).x > seen(lower).x + minStep;
    };
    const auto isLost = [&](Ink ink) { return length(seen(ink) - seen(Ink::Ground)) < minOffGround; };
    IdMap<Ramp> ramps;
    for (const auto& [id, ramp] : standardRamps()) {
        if (id == warningRamp || id == camouflageRamp || ramp.base == Ink::Ground ||
            ramp.light == Ink::Ground)
            continue;
        if (isLost(ramp.base)) {
            const Ramp around = rampAround(colours, ramp.base);
            ramps.emplace(id, rampAround(colours, isLost(around.light) ? around.shade : around.light));
        } else if (!isAbove(ramp.light, ramp.base) || !isAbove(ramp.base, ramp.shade) || isLost(ramp.shade)) {
            ramps.emplace(id, rampAround(colours, ramp.base));
        }
    }
    return ramps;
}

/// The inks under a coloured light. The lightest keep more of their own, so that eyes and bellies still show.
IdMap<Colour> underLight(const InkColours& colours, Vec3 light) {
    IdMap<Colour> tinted;
    for (std::size_t ink = 0; ink < jobs; ++ink) {
        const double lightness = toOklab(colours[ink]).x;
        tinted.emplace(std::string(inkNames[ink]),
                       fromLinear(multiplied(toLinear(colours[ink]),
                                             mix(light, {1, 1, 1}, 0.6 * power(lightness + 1e-6, 8)))));
    }
    return tinted;
}

} // namespace

Palette proposePalette(const std::vector<Colour>& colours) {
    constexpr std::size_t maxSpares = 256;
    Palette palette{.inks = proposeInks(colours)};
    const InkColours inks = planPalette({}, palette, {}).coloursAt(Period::Day);
    palette.ramps = proposeRamps(inks);
    palette.dawn = underLight(inks, {0.85, 0.72, 0.9});
    palette.dusk = underLight(inks, {0.8, 0.52, 0.55});
    palette.night = underLight(inks, {0.2, 0.27, 0.52});
    for (const Colour colour : colours)
        if (const auto* job = std::find(inks.begin(), inks.end(), colour); job != inks.end())
            palette.order.push_back(static_cast<Ink>(job - inks.begin()));
        else if (palette.spares.size() < maxSpares)
            palette.spares.push_back(colour);
    return palette;
}

} // namespace fauna
