#include "analysis/specimen_description.h"

#include "creature/rig.h"

namespace fauna {
namespace {

/// "a, b and c"
std::string inProse(Names items) {
    if (items.size() < 2)
        return joined(items, "");
    const std::string last = items.back();
    items.pop_back();
    return joined(items, ", ") + " and " + last;
}

std::string withArticle(const std::string& words) {
    return (words.find_first_of("aeiou") == 0 ? "an " : "a ") + words;
}

std::string bodyPlanOf(const Rig& rig) {
    constexpr std::array counts{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
    const Movement moves = rig.kit->source->usualMode();
    if (moves == Movement::Fly)
        return "flies";
    if (moves == Movement::Swim)
        return "swims";
    if (moves == Movement::Still)
        return "stands still";
    if (rig.feet == 0)
        return "crawls";
    return "goes on " + std::string(rig.feet < countOf(counts) ? counts[rig.feet] : "many") +
           (rig.feet == 1 ? " leg" : " legs");
}

/// What a traveller should know, from its diet, its bulk and its hours.
std::string warningOf(const SpeciesPlan& species) {
    constexpr double dangerousKg = 30, crushingKg = 200, tinyKg = 0.1;
    const double mass = species.source->massKg;
    if (!species.source->eats.empty())
        return mass >= dangerousKg ? "Beware: it hunts, and is big enough to try you." : "Beware its bite.";
    if (mass >= crushingKg)
        return "Do not stand in its way.";
    if (!species.active.has(Period::Day))
        return "Watch for it after dark.";
    return mass <= tinyKg ? "Mind that you do not crush it." : "It is harmless unless cornered.";
}

} // namespace

std::string describe(const SpeciesPlan& species, const Specimen& specimen) {
    constexpr double noticeable = 0.04;
    const Rig rig = buildRig(species, specimen);
    const Kit& kit = *species.kit->source;
    const double size = rig.scale / buildRig(species, {.variant = specimen.variant}).scale;
    Names words;
    if (std::abs(size - 1) > noticeable)
        words.emplace_back(size > 1 ? "large" : "small");
    if (!specimen.variant.empty())
        words.push_back(replaced(specimen.variant, "_", " "));
    words.push_back(lowered(displayName(species.id, *species.source)));

    Names features{replaced(rig.materials.ramps()[Materials::flank], "_", " ") + " " +
                   (kit.covering.empty() ? "skin" : kit.covering)};
    for (const OptionPlan* option : chosenOptions(*species.kit, specimen))
        if (!option->option->words.empty() && indexOf(features, option->option->words) < 0)
            features.push_back(option->option->words);
    return asWords(withArticle(joined(words, " "))) + " that " + bodyPlanOf(rig) + ", with " +
           inProse(features) + "." + (kit.usualMode() == Movement::Still ? "" : " " + warningOf(species));
}

} // namespace fauna
