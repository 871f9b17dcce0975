#include "evolve/traits/trial_roster.h"

#include "sim/state/habit_defaults.h"

namespace fauna {

namespace {

/// Animals of a few kilograms are small enough for a whole population to fit, and large enough to make out.
/// Fliers are seen apart from their food.
double watchabilityOf(const SpeciesPlan& prey, const SpeciesPlan& hunter) {
    const double misfit =
        std::abs(naturalLog(prey.source->massKg / 3)) + std::abs(naturalLog(hunter.source->massKg / 6));
    return 1 / (1 + misfit + (prey.usualMode() == Movement::Fly ? 100 : 0));
}

} // namespace

Names defaultRoster(const Catalog& catalog, const BiomePlan& biome) {
    std::vector<const SpawnRow*> rows;
    for (const Category& category : biome.categories)
        for (const SpawnRow& row : category.rows)
            rows.push_back(&row);
    Names best;
    double bestWorth = -1;
    const auto offer = [&](Names roster, double worth) {
        if (worth > std::exchange(bestWorth, std::max(worth, bestWorth)))
            best = std::move(roster);
    };
    for (const SpawnRow* row : rows) {
        const SpeciesPlan& prey = catalog.species[row->species];
        const Movement moves = prey.usualMode();
        if (plantShareOf(*prey.source) < 1 || moves == Movement::Still)
            continue;
        offer({prey.id}, 0);
        for (const SpawnRow* other : rows)
            if (const SpeciesPlan& hunter = catalog.species[other->species];
                hunter.usualMode() == moves && relationOf(hunter, prey) == Relation::Hunts)
                offer({prey.id, hunter.id}, watchabilityOf(prey, hunter));
    }
    return best;
}

Result<Roster> rosterOf(const Catalog& catalog, const TrialSetup& setup) {
    const BiomePlan* biome = findPlan(catalog.biomes, setup.biome);
    if (biome == nullptr)
        return Failure{{unknownEntity(catalog.pack, Section::Biomes, setup.biome)}};
    std::vector<const SpeciesPlan*> plans;
    for (const std::string& id : setup.species.empty() ? defaultRoster(catalog, *biome) : setup.species) {
        const SpeciesPlan* plan = findPlan(catalog.species, id);
        if (plan == nullptr)
            return Failure{{unknownEntity(catalog.pack, Section::Species, id)}};
        if (std::find(plans.begin(), plans.end(), plan) == plans.end())
            plans.push_back(plan);
    }
    const auto hunts = [all = plans](const SpeciesPlan* plan) {
        return std::any_of(all.begin(), all.end(), [&](const SpeciesPlan* prey) {
            return prey != plan && relationOf(*plan, *prey) == Relation::Hunts;
        });
    };
    if (!setup.hasPredators)
        std::erase_if(plans, hunts);
    if (plans.empty() || countOf(plans) > maxRosterSize)
        return failure("a trial needs 1 to " + std::to_string(maxRosterSize) +
                       " species; choose a plant-eater, and one that hunts it");

    Roster roster;
    roster.ground = biome->terrain;
    for (const SpeciesPlan* plan : plans) {
        TrialRole& role = roster.roles.emplace_back(
            TrialRole{static_cast<int>(plan - catalog.species.data()), hunts(plan)});
        for (std::size_t prey = 0; prey < plans.size(); ++prey)
            role.eats[prey] = plans[prey] != plan && relationOf(*plan, *plans[prey]) == Relation::Hunts;
        const Movement moves = plan->usualMode();
        roster.ground = roster.ground.sharedWith(whereItCanMove(*catalog.terrains, moves));
        if (moves == Movement::Still || roster.ground.isEmpty())
            return failure(
                inQuotes(plan->id) + " has no ground in " + inQuotes(biome->id) +
                " that the others share; choose all walkers, or all swimmers and a biome with water");
    }
    return {roster};
}

} // namespace fauna
