#include "modelling/species_edits.h"

#include "modelling/beast_generator.h"
#include "modelling/kit_edits.h"
#include "sim/state/habit_defaults.h"

namespace fauna {

Species newSpecies(const Pack& pack, const Pack& examples, const std::string& name, const std::string& kit) {
    const Kit& body = *pack.kits.at(kit);
    Species species{.name = name, .kit = kit, .massKg = body.massKg};
    int ofThisKit = 0, inWater = 0;
    for (const auto& [id, example] : examples.species)
        if (example->kit == kit && !example->habitat.empty()) {
            ++ofThisKit;
            inWater += indexOf(example->habitat, "water") >= 0 ? 1 : 0;
        }
    const bool mostKeepToLand = 2 * inWater < ofThisKit;
    const bool canSwim = std::ranges::count(body.moves, Movement::Swim) > 0;
    if (body.usualMode() == Movement::Walk && canSwim && mostKeepToLand) {
        species.moves = body.moves;
        std::erase(species.moves, Movement::Swim);
    }
    return species;
}

void addPrey(Pack& pack, const std::string& hunter, const std::string& prey) {
    if (pack.species.at(hunter)->eats.find(prey) == nullptr)
        pack.species.at(hunter).update([&](Species& species) {
            species.eats.emplace(prey, 1);
            species.relations.erase(prey);
        });
}

void removePrey(Pack& pack, const std::string& hunter, const std::string& prey) {
    pack.species.at(hunter).update([&](Species& species) { species.eats.erase(prey); });
    for (auto& [id, biome] : pack.biomes) {
        const Population* rates = biome->ecology.species.find(hunter);
        if (rates != nullptr && rates->prey.find(prey) != nullptr)
            biome.update([&](Biome& edited) { edited.ecology.species.find(hunter)->prey.erase(prey); });
    }
}

void setRelation(Pack& pack, const SpeciesPlan& species, const SpeciesPlan* other, Relation relation) {
    Shared<Species>& source = pack.species.at(species.id);
    if (other == nullptr) {
        const bool isDefault = relation == defaultRelationToPlayer(species);
        source.update([&](Species& own) { own.player = isDefault ? std::nullopt : std::optional(relation); });
        return;
    }
    if (relation == Relation::Hunts)
        addPrey(pack, species.id, other->id);
    SpeciesPlan edited = species;
    edited.source = source;
    source.update([&](Species& own) {
        if (relation == defaultRelation(edited, *other))
            own.relations.erase(other->id);
        else
            own.relations[other->id] = relation;
    });
}

void switchHabit(Pack& pack, const SpeciesPlan& species, Habit habit, bool isOn) {
    const bool isDefault = defaultHabitSettings(species, habit).isOn() == isOn;
    const double strength = isOn ? 1 : 0;
    pack.species.at(species.id).update([&](Species& own) {
        Tuning& tuning = own.behaviour[nameOf(habit)];
        tuning.strength = isDefault ? std::nullopt : std::optional(strength);
        if (tuning == Tuning{})
            own.behaviour.erase(nameOf(habit));
    });
}

std::string pinWith(const Species& species, Seed seed) {
    const auto pin = std::find_if(species.pins.begin(), species.pins.end(),
                                  [&](const auto& entry) { return entry.second.seed == seed; });
    return pin != species.pins.end() ? pin->first : "";
}

void addPin(Species& species, const Specimen& specimen) {
    if (pinWith(species, specimen.seed).empty())
        species.pins.emplace(freeKey(species.pins, toId(inventName(specimen.seed))), specimen);
}

} // namespace fauna
