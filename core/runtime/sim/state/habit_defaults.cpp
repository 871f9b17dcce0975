#include "sim/state/habit_defaults.h"

#include "creature/actions.h"

namespace fauna {
namespace {

// Each of these says whether a species has a habit by default.

bool always(const SpeciesPlan& /*species*/) {
    return true;
}
bool eatsPlants(const SpeciesPlan& species) {
    return plantShareOf(*species.source) > 0;
}
bool isRatSizedOrMore(const SpeciesPlan& species) {
    return species.source->massKg >= 0.3;
}
/// It needs legs, a gait in which each foot is mostly off the ground, and a body that can take the landing.
bool couldLeap(const SpeciesPlan& species) {
    constexpr double maxKg = 350, maxDuty = 0.5;
    const auto isSpringy = [&](const auto& plan) {
        return species.modeOf(*plan.gait) == Movement::Walk && plan.gait->dutyFactor < maxDuty;
    };
    const auto isFoot = [](const PartPlan& part) { return part.part->isFoot(); };
    const std::vector<PartPlan>& parts = species.kit->parts;
    return isRatSizedOrMore(species) && species.source->massKg <= maxKg &&
           std::any_of(parts.begin(), parts.end(), isFoot) &&
           std::any_of(species.gaits.begin(), species.gaits.end(), isSpringy);
}
bool isSizeableCarnivore(const SpeciesPlan& species) {
    return !species.source->eats.empty() && species.source->massKg >= 3;
}
bool huntsAnything(const SpeciesPlan& species) {
    const IdMap<Relation>& stated = species.source->relations;
    return !species.source->eats.empty() || species.source->player == Relation::Hunts ||
           std::any_of(stated.begin(), stated.end(),
                       [](const auto& entry) { return entry.second == Relation::Hunts; });
}
bool isLargeHerbivore(const SpeciesPlan& species) {
    return species.source->eats.empty() && species.source->massKg >= 20;
}
bool isInsectSized(const SpeciesPlan& species) {
    return species.source->massKg < 0.005;
}
bool canPerch(const SpeciesPlan& species) {
    return !isInsectSized(species) && posesOf(*species.kit).find(perchPose) != nullptr;
}
bool isStarlingSizedOrMore(const SpeciesPlan& species) {
    return species.source->massKg >= 0.04;
}

struct HabitDefaults {
    Habit habit;
    SetOf<Movement> heldBy;
    double distance; ///< In ground pixels.
    double seconds;
    bool (*isOnFor)(const SpeciesPlan&);
};

constexpr SetOf<Movement> onlyWalkers{Movement::Walk}, onlyFliers{Movement::Fly};
constexpr SetOf<Movement> allThatMove{Movement::Walk, Movement::Fly, Movement::Swim};

constexpr std::array<HabitDefaults, habitNames.size()> habitTable{{
    {Habit::Meander, onlyWalkers, 45, 2.5, always},
    {Habit::Graze, onlyWalkers, 24, 4, eatsPlants},
    {Habit::Drink, onlyWalkers, 150, 3.5, isRatSizedOrMore},
    {Habit::Rest, onlyWalkers, 120, 20, always},
    {Habit::Den, onlyWalkers, 220, 8, isSizeableCarnivore},
    {Habit::Hunt, allThatMove, 130, 5, huntsAnything},
    {Habit::Ambush, onlyWalkers, 200, 20, isSizeableCarnivore},
    {Habit::Scavenge, onlyWalkers, 360, 6, isSizeableCarnivore},
    {Habit::Flee, allThatMove, 60, 2.5, always},
    {Habit::Friends, allThatMove, 25, 0, always},
    {Habit::Places, onlyWalkers, 60, 0, always},
    {Habit::Migrate, onlyWalkers, 200, 0, isLargeHerbivore},
    {Habit::Climb, onlyWalkers, 0, 0, couldLeap},
    {Habit::Land, onlyFliers, 0, 6, canPerch},
    {Habit::Visit, onlyFliers, 120, 2.5, isInsectSized},
    {Habit::Bank, onlyFliers, 0, 5, isStarlingSizedOrMore},
    {Habit::Call, onlyWalkers, 0, 0, isRatSizedOrMore},
}};
static_assert(isInOrder(habitTable, &HabitDefaults::habit));

bool wearsWarning(const SpeciesPlan& species) {
    const auto warns = [](const Coat& coat) {
        return std::any_of(coat.begin(), coat.end(),
                           [](const auto& role) { return role.second == warningRamp; });
    };
    const std::vector<Pattern>& patterns = species.source->patterns;
    return warns(species.source->coat) || warns(species.kit->source->coat) ||
           std::any_of(patterns.begin(), patterns.end(),
                       [](const Pattern& pattern) { return pattern.colour == warningRamp; });
}

bool preysOn(const SpeciesPlan& hunter, const SpeciesPlan& prey) {
    const double* liking = hunter.source->eats.find(prey.id);
    return liking != nullptr && *liking > 0 && !wearsWarning(prey);
}

} // namespace

bool canHaveHabit(Movement moves, Habit habit) {
    return habitTable[indexOf(habit)].heldBy.has(moves);
}

HabitSettings defaultHabitSettings(const SpeciesPlan& species, Habit habit) {
    const HabitDefaults& row = habitTable[indexOf(habit)];
    return {row.isOnFor(species) ? 1.0 : 0.0, row.distance, row.seconds};
}

HabitSettings habitSettingsOf(const SpeciesPlan& species, Habit habit) {
    if (!canHaveHabit(species.usualMode(), habit))
        return {};
    const HabitSettings defaults = defaultHabitSettings(species, habit);
    const Tuning* own = species.source->behaviour.find(nameOf(habit));
    if (own == nullptr)
        return defaults;
    return {own->strength.value_or(defaults.strength), own->distance.value_or(defaults.distance),
            own->seconds.value_or(defaults.seconds)};
}

Relation defaultRelation(const SpeciesPlan& species, const SpeciesPlan& other) {
    // A meat-eater this many times heavier does not trouble with such small prey.
    constexpr double ignoredFromMassRatio = 100;
    if (species.id == other.id)
        return Relation::Ignores;
    if (preysOn(species, other))
        return Relation::Hunts;
    const Relation* stated = other.source->relations.find(species.id);
    const bool isHunted = stated != nullptr ? *stated == Relation::Hunts : preysOn(other, species);
    const double ownMass = species.source->massKg, otherMass = other.source->massKg;
    const bool isOutsized = !other.source->eats.empty() && otherMass > ownMass &&
                            otherMass < ignoredFromMassRatio * ownMass &&
                            other.usualMode() == species.usualMode() && !wearsWarning(species);
    return isHunted || isOutsized ? Relation::Fears : Relation::Ignores;
}

Relation relationOf(const SpeciesPlan& species, const SpeciesPlan& other) {
    const Relation* stated = species.source->relations.find(other.id);
    return stated != nullptr ? *stated : defaultRelation(species, other);
}

Relation defaultRelationToPlayer(const SpeciesPlan& species) {
    const double boldFromKg = species.source->eats.empty() ? 200 : 30;
    return species.source->massKg < boldFromKg && !wearsWarning(species) ? Relation::Fears
                                                                         : Relation::Ignores;
}

} // namespace fauna
