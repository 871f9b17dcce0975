#pragma once

#include "base/random.h"
#include "catalog/catalog.h"

// Edits to a species that involve more than one value. The pack must have the species, and a plan must come
// from that pack's catalog.
namespace fauna {

/// A species of one of the pack's kits. If the kit can swim, but most of its species in `examples` keep to
/// the land, then so does this one.
[[nodiscard]] Species newSpecies(const Pack& pack, const Pack& examples, const std::string& name,
                                 const std::string& kit);

/// Makes one species eat another, if it does not already. Any other relation that it had with it goes.
void addPrey(Pack& pack, const std::string& hunter, const std::string& prey);
/// The reverse. It also drops the rates that any biome gives to that hunt.
void removePrey(Pack& pack, const std::string& hunter, const std::string& prey);

/// Sets how a species treats another, or the player if `other` is null. To hunt a species it must eat it, so
/// that may be added. A relation that follows by default is left out of the file.
void setRelation(Pack& pack, const SpeciesPlan& species, const SpeciesPlan* other, Relation relation);

/// Switches a habit on or off. A switch back to the default leaves nothing in the file.
void switchHabit(Pack& pack, const SpeciesPlan& species, Habit habit, bool isOn);

/// The name of the species' pin with that seed; empty if there is none.
[[nodiscard]] std::string pinWith(const Species& species, Seed seed);
/// Pins a specimen under an invented name, unless its seed is pinned already.
void addPin(Species& species, const Specimen& specimen);

} // namespace fauna
