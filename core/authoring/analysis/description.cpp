#include "analysis/description.h"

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

} // namespace

std::string describe(const SpeciesPlan& species, const Specimen& specimen) {
    constexpr double noticeable = 0.04;
    const Rig rig = buildRig(species, specimen);
    const double size = rig.isMask() ? 1 : rig.scale / species.source->size;
    Names words;
    if (std::abs(size - 1) > noticeable)
        words.emplace_back(size > 1 ? "large" : "small");
    words.push_back(replaced(rig.materials.ramps()[Materials::flank], "_", " "));
    words.push_back(lowered(displayName(species.id, *species.source)));

    Names features;
    for (const OptionPlan* option : chosenOptions(*species.kit, specimen))
        if (!option->option->words.empty())
            features.push_back(option->option->words);
    if (!features.empty())
        words.push_back("with " + inProse(features));

    const std::string sentence = joined(words, " ");
    return (sentence.find_first_of("aeiou") == 0 ? "An " : "A ") + sentence + ".";
}

} // namespace fauna
