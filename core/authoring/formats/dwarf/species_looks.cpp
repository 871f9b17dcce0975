#include "formats/dwarf/species_looks.h"

#include "base/random.h"

#include <cmath>

namespace fauna::dwarf {
namespace {

struct BodyPlan {
    Names traits; ///< It needs all of these: flags, pieces of its BODY token, or SCALES.
    Names kits;   ///< From the starter pack. The nearest in mass is taken.
};

/// The first plan that fits, and that the pack has a kit for, decides.
const std::vector<BodyPlan>& bodyPlans() {
    static const std::vector<BodyPlan> plans{{{"AQUATIC"}, {"fish", "small_fish"}},
                                             {{"CAN_LEARN"}, {"person"}},
                                             {{"INTELLIGENT"}, {"person"}},
                                             {{"FLIER", "INSECT"}, {"bee", "butterfly"}},
                                             {{"FLIER", "HUMANOID_ARMLESS"}, {"bird", "small_bird"}},
                                             {{"FLIER"}, {"bat"}},
                                             {{"HUMANOID_ARMLESS", "FLIPPERS"}, {"penguin"}},
                                             {{"HUMANOID_ARMLESS"}, {"walking_bird"}},
                                             {{"HUMANOID"}, {"person"}},
                                             {{"QUADRUPED", "HOOF"}, {"hoofed"}},
                                             {{"QUADRUPED", "SHELL"}, {"turtle"}},
                                             {{"QUADRUPED", "SCALES"}, {"lizard", "crocodile"}},
                                             {{"QUADRUPED", "AMPHIBIOUS"}, {"frog", "hopper", "heavy"}},
                                             {{"QUADRUPED", "RODENT_TEETH"}, {"hopper", "heavy"}},
                                             {{"QUADRUPED", "LARGE_EYE_TEETH"}, {"canine", "cat", "heavy"}},
                                             {{"QUADRUPED"}, {"hopper", "canine", "heavy"}},
                                             {{"SPIDER"}, {"spider"}},
                                             {{"INSECT"}, {"insect", "ant"}},
                                             {{"BASIC_2PARTBODY", "SCALES"}, {"snake"}},
                                             {{"BODY_WITH_HEAD_FLAG"}, {"snake"}}};
    return plans;
}

bool fits(const BodyPlan& plan, const Creature& creature) {
    return std::all_of(plan.traits.begin(), plan.traits.end(), [&](const std::string& trait) {
        return trait == "SCALES" ? creature.hasScales
                                 : creature.has(trait) || creature.body.find(trait) != std::string::npos;
    });
}

/// A cubic centimetre weighs about a gram. The mass is kept to a milligram, and within a species' range.
double massKgOf(const Creature& creature, double otherwise) {
    return creature.adultSize ? std::clamp(std::round(*creature.adultSize * 1e3) / 1e6, 1e-6, 1e6)
                              : otherwise;
}

/// Of the kits that `isSummoned(id, kit)` accepts; empty if it accepts none.
template <class Filter>
std::string nearestInMass(const Creature& creature, const Pack& pack, Filter isSummoned) {
    std::string nearest;
    double least = 0;
    for (const auto& [id, kit] : pack.kits) {
        const double mass = massKgOf(creature, Species().massKg);
        const double ratio = std::max(mass / kit->massKg, kit->massKg / mass);
        if (isSummoned(id, *kit) && (nearest.empty() || ratio < least)) {
            nearest = id;
            least = ratio;
        }
    }
    return nearest;
}

/// Any swimmer or flier will stand in for another, and an animal that swims or flies takes no walker's kit
/// unless it is a person.
std::string fittingKit(const Creature& creature, const Pack& pack) {
    Movement moves = Movement::Walk;
    if (creature.has("AQUATIC"))
        moves = Movement::Swim;
    else if (creature.has("FLIER"))
        moves = Movement::Fly;
    const bool mayWalk = moves == Movement::Fly && !creature.flagsAmong({"CAN_LEARN", "INTELLIGENT"}).empty();
    for (const BodyPlan& plan : bodyPlans()) {
        if (!fits(plan, creature))
            continue;
        std::string found = nearestInMass(creature, pack, [&](const std::string& id, const Kit& kit) {
            return indexOf(plan.kits, id) >= 0 &&
                   (kit.usualMode() == moves || (mayWalk && kit.usualMode() == Movement::Walk));
        });
        if (!found.empty())
            return found;
    }
    return nearestInMass(creature, pack, [&](const std::string&, const Kit& kit) {
        return moves != Movement::Walk && kit.usualMode() == moves;
    });
}

const Species* findNamesake(const Pack& pack, std::string_view name) {
    const std::string wanted = lowered(name);
    for (const auto& [id, species] : pack.species)
        if (lowered(species->name.empty() ? asWords(id) : species->name) == wanted &&
            pack.kits.contains(species->kit))
            return &*species;
    return nullptr;
}

/// Sprites are small, so a thousand times the mass is drawn only twice the size, and within limits.
Species resized(Species species, const Creature& creature) {
    constexpr double exponent = 0.1, smallest = 0.75, largest = 1.4;
    const double mass = massKgOf(creature, species.massKg);
    if (!species.scaleByMass)
        species.size =
            std::clamp(std::round(100 * species.size * std::pow(mass / species.massKg, exponent)) / 100,
                       std::min(smallest, species.size), std::max(largest, species.size));
    species.massKg = mass;
    return species;
}

} // namespace

std::optional<Species> looksFor(const Creature& creature, const Pack& pack) {
    const Species* model = findNamesake(pack, creature.name);
    // A giant's name is one word and then its parent's.
    if (model == nullptr && !creature.copyFrom.empty())
        model = findNamesake(pack, creature.name.substr(creature.name.find(' ') + 1));
    if (model != nullptr)
        return resized({.kit = model->kit,
                        .massKg = model->massKg,
                        .scaleByMass = model->scaleByMass,
                        .size = model->size,
                        .moves = model->moves,
                        .gaits = model->gaits,
                        .coat = model->coat,
                        .countershading = model->countershading,
                        .patterns = model->patterns,
                        .genes = model->genes,
                        .slots = model->slots,
                        .variants = model->variants},
                       creature);
    const std::string kit = fittingKit(creature, pack);
    return kit.empty() ? std::nullopt : std::optional(looksFor(creature, kit, *pack.kits.at(kit)));
}

Species looksFor(const Creature& creature, const std::string& kitId, const Kit& kit) {
    Species species{.kit = kitId, .massKg = kit.massKg};
    for (const auto& [slotId, slot] : kit.slots) {
        const Names options = idsOf(slot.options);
        if (slotId == "markings" && indexOf(options, "plain") >= 0)
            species.slots[slotId]["plain"] = 1;
        else if (indexOf({"coat", "clothes", "hair_colour", "skin"}, slotId) >= 0 && !options.empty())
            species.slots[slotId]
                         [options[Random(keyed(keyed(0, creature.id), slotId)).below(countOf(options))]] = 1;
    }
    return resized(std::move(species), creature);
}

} // namespace fauna::dwarf
