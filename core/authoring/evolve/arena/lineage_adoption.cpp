#include "evolve/arena/lineage_adoption.h"

#include "pack/entity.h"

namespace fauna {
namespace {

/// The default genome's, on open ground.
constexpr double plodderPace = 0.25;

double toHundredths(double value) {
    return std::round(value * 100) / 100;
}

/// Hues as points on the colour wheel, further out the more vivid.
Vec2 chromaOf(Colour colour) {
    const Vec2 sum = direction(0) * colour.red() + direction(1.0 / 3) * colour.green() +
                     direction(2.0 / 3) * colour.blue();
    return sum * (1.0 / 255);
}

/// The ground's own ink is left out, or the animal would vanish.
std::string rampOfHue(int hue, const PalettePlan& palette) {
    std::string best;
    double closest = -2;
    for (const auto& [id, ramp] : palette.ramps) {
        const Vec2 chroma = chromaOf(palette.coloursAt(Period::Day)[indexOf(ramp.base)]);
        const double closeness = dot(normalised(chroma), direction(hue / 360.0)) + 0.2 * length(chroma);
        if (id != warningRamp && id != camouflageRamp && ramp.base != palette.inkOf(palette.land) &&
            ramp.base != Ink::Outline && closeness > closest) {
            closest = closeness;
            best = id;
        }
    }
    return best;
}

} // namespace

Lifestyle lifestyleOf(const LineageStats& stats) {
    const auto share = [](double part, double whole) {
        return whole > 0 && part >= 0 && part <= whole ? part / whole : 0;
    };
    return {share(stats.moves, stats.steps), share(stats.looksInCompany, stats.looks),
            share(stats.meatEnergy, stats.meatEnergy + stats.plantEnergy)};
}

Result<std::string> adoptLineage(Pack& pack, const Catalog& catalog, const std::string& name, int hue,
                                 Lifestyle lifestyle) {
    constexpr double minMeat = 0.1, defaultMassKg = 20;
    std::vector<const SpeciesPlan*> walkers;
    for (const SpeciesPlan& plan : catalog.species)
        if (plan.usualMode() == Movement::Walk)
            walkers.push_back(&plan);
    if (walkers.empty())
        return failure("no species walks, so there is no body to lend; add one first");
    const double plants = lifestyle.meat < minMeat ? 1 : toHundredths(1 - lifestyle.meat);
    const auto unlikeness = [&](const SpeciesPlan* plan) {
        return std::abs(plantShareOf(*plan->source) - plants) +
               0.05 * std::abs(naturalLog(plan->source->massKg / defaultMassKg));
    };
    const Species& donor =
        *(*std::min_element(walkers.begin(), walkers.end(), [&](const auto* a, const auto* b) {
             return unlikeness(a) < unlikeness(b);
         }))->source;

    Species species{.name = name, .kit = donor.kit, .massKg = donor.massKg, .size = donor.size};
    const std::string ramp = rampOfHue(hue, defaultBiomePalette(catalog));
    species.coat = {{"back", ramp}, {"flank", ramp}};
    const double haste = toHundredths(std::clamp(lifestyle.pace / plodderPace - 1, -1.0, 1.0));
    species.traits["speed"] = {haste, haste};
    species.behaviour["meander"].strength = toHundredths(std::min(lifestyle.pace / plodderPace, 3.0));
    species.behaviour["friends"].strength = toHundredths(3 * lifestyle.company);
    const BiomePlan* home = defaultBiome(catalog);
    for (const SpeciesPlan* prey : walkers)
        if (const double ratio = prey->source->massKg / donor.massKg;
            plants < 1 && ratio < 1 && ratio > 0.02 && prey->source->eats.empty())
            species.eats[prey->id] = 1;
    if (plants < 1)
        species.plantShare = plants;

    const std::string id = freeId(pack, Section::Species, toId(name));
    pack.species.emplace(id, species);
    const int maxGroup = 1 + roundToInt(10 * lifestyle.company);
    if (home != nullptr)
        pack.biomes.at(home->id).update([&](Biome& biome) {
            biome.spawns.push_back({.species = id, .weight = 5, .group = {(maxGroup + 1) / 2, maxGroup}});
        });
    return {id};
}

} // namespace fauna
