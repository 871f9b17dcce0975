#include "world/behaviour/temper.h"

#include "creature/actions.h"

namespace fauna {
namespace {

/// By Habit.
constexpr std::array<Tuned, habitNames.size()> usualNumbers{{{1, 45, 2.5},
                                                             {1, 24, 4},
                                                             {1, 150, 3.5},
                                                             {1, 120, 20},
                                                             {1, 220, 8},
                                                             {1, 130, 5},
                                                             {1, 200, 20},
                                                             {1, 160, 6},
                                                             {1, 60, 2.5},
                                                             {1, 25, 0},
                                                             {1, 60, 0},
                                                             {1, 200, 0},
                                                             {1, 0, 0},
                                                             {1, 0, 6},
                                                             {1, 120, 2.5},
                                                             {1, 0, 5}}};

bool isUsual(const SpeciesPlan& species, Habit habit) {
    const double mass = species.source->massKg;
    const bool eatsMeat = !species.source->eats.empty(), eatsPlants = plantShareOf(*species.source) > 0;
    switch (habit) {
    case Habit::Graze:
        return eatsPlants;
    case Habit::Drink:
    case Habit::Climb:
        return mass >= 0.3;
    case Habit::Den:
    case Habit::Ambush:
    case Habit::Scavenge:
        return eatsMeat && mass >= 3;
    case Habit::Hunt: {
        const IdMap<Relation>& stated = species.source->relations;
        return eatsMeat || species.source->player == Relation::Hunts ||
               std::any_of(stated.begin(), stated.end(),
                           [](const auto& entry) { return entry.second == Relation::Hunts; });
    }
    case Habit::Migrate:
        return !eatsMeat && mass >= 20;
    case Habit::Land:
        return mass >= 0.005 && posesOf(*species.kit).find(perchPose) != nullptr;
    case Habit::Visit:
        return mass < 0.005;
    case Habit::Bank:
        return mass >= 0.04;
    default:
        return true;
    }
}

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

bool canHave(Movement moves, Habit habit) {
    if (habit == Habit::Hunt || habit == Habit::Flee || habit == Habit::Friends)
        return moves != Movement::Still;
    return moves == (habit >= Habit::Land ? Movement::Fly : Movement::Walk);
}

Tuned usualTuning(const SpeciesPlan& species, Habit habit) {
    Tuned usual = usualNumbers[indexOf(habit)];
    usual.strength = isUsual(species, habit) ? 1 : 0;
    return usual;
}

Tuned tuningOf(const SpeciesPlan& species, Habit habit) {
    Tuned tuned = usualTuning(species, habit);
    if (const Tuning* own = species.source->behaviour.find(nameOf(habit)))
        tuned = {own->strength.value_or(tuned.strength), own->distance.value_or(tuned.distance),
                 own->seconds.value_or(tuned.seconds)};
    return canHave(species.kit->source->moves, habit) ? tuned : Tuned{};
}

Relation usualRelation(const SpeciesPlan& species, const SpeciesPlan& other) {
    if (species.id == other.id)
        return Relation::Ignores;
    if (preysOn(species, other))
        return Relation::Hunts;
    const Relation* stated = other.source->relations.find(species.id);
    const bool isHunted = stated != nullptr ? *stated == Relation::Hunts : preysOn(other, species);
    const bool isOutsized = !other.source->eats.empty() && other.source->massKg > species.source->massKg &&
                            other.source->massKg < 100 * species.source->massKg &&
                            other.kit->source->moves == species.kit->source->moves && !wearsWarning(species);
    return isHunted || isOutsized ? Relation::Fears : Relation::Ignores;
}

Relation relationOf(const SpeciesPlan& species, const SpeciesPlan& other) {
    const Relation* stated = species.source->relations.find(other.id);
    return stated != nullptr ? *stated : usualRelation(species, other);
}

Relation usualRelationToPlayer(const SpeciesPlan& species) {
    const double boldFrom = species.source->eats.empty() ? 200 : 30;
    return species.source->massKg < boldFrom && !wearsWarning(species) ? Relation::Fears : Relation::Ignores;
}

} // namespace fauna
