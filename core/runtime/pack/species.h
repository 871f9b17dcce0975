#pragma once

#include "pack/behaviour.h"
#include "pack/kit.h"
#include "pack/pattern.h"
#include "pack/touch_up.h"
#include "pack/traits.h"

namespace fauna {

/// Each aligned run of this many seeds covers every gene's range evenly.
inline constexpr std::uint32_t seedsInRun = 12;

/// One animal of a species: what its seed drew, or what a designer has made of that.
struct Specimen {
    std::uint32_t seed = 0;
    std::string variant = {};
    IdMap<double> genes = {};
    IdMap<std::string> choices = {};
    bool operator==(const Specimen&) const = default;
};

constexpr auto fields(Tag<Specimen>) {
    return std::tuple{
        Field{&Specimen::seed, {.key = "seed", .range = {0, 4294967295}, .help = "The seed that gives it."}},
        Field{&Specimen::variant, {.key = "variant", .help = "Its variant, if the species has any."}},
        Field{&Specimen::genes,
              {.key = "genes",
               .range = {-10, 10},
               .maxItems = 64,
               .suggestsKeys = NameSet::Genes,
               .help = "Its genes; any other is 0."}},
        Field{&Specimen::choices,
              {.key = "choices", .maxItems = 64, .help = "Its option for each slot; any other is empty."}}};
}

/// A sex, an age or a caste.
struct Variant {
    double weight = 1;
    double size = 1;
    Coat coat = {};
    IdMap<Interval<double>> genes = {};
    IdMap<IdMap<double>> slots = {};
    bool operator==(const Variant&) const = default;
};

constexpr auto fields(Tag<Variant>) {
    return std::tuple{
        Field{&Variant::weight,
              {.key = "weight", .range = weightRange, .help = "Its odds against the other variants."}},
        Field{&Variant::size,
              {.key = "size", .unit = "x", .range = {0.3, 2.5}, .help = "Scales the species' size."}},
        Field{&Variant::coat,
              {.key = "coat",
               .maxItems = 32,
               .suggests = NameSet::Ramps,
               .suggestsKeys = NameSet::Roles,
               .help = "Ramps for roles, in place of the species'."}},
        Field{&Variant::genes,
              {.key = "genes",
               .range = {-10, 10},
               .maxItems = 32,
               .suggestsKeys = NameSet::Genes,
               .help = "A value or range for a gene, in place of the species'."}},
        Field{&Variant::slots,
              {.key = "slots",
               .range = weightRange,
               .maxItems = 64,
               .suggestsKeys = NameSet::Slots,
               .help = "For a slot, the only options that this variant has, with their weights."}}};
}

struct Species {
    std::string name = {};
    std::string kit = {};
    double massKg = 10;
    bool scaleByMass = false;
    std::optional<double> hipHeightM = {};
    double size = 1;
    std::string category = "creature";
    std::vector<Period> active = {Period::Dawn, Period::Day, Period::Dusk, Period::Night};
    std::vector<Season> seasons = {Season::Spring, Season::Summer, Season::Autumn, Season::Winter};
    Names habitat = {};
    Names tags = {};
    Interval<double> altitude = {22, 36};
    Interval<double> depth = {0, 2};
    Movements moves = {};
    Names gaits = {};
    Coat coat = {};
    std::optional<Countershading> countershading = {};
    std::vector<Pattern> patterns = {};
    IdMap<Interval<double>> genes = {};
    IdMap<IdMap<double>> slots = {};
    IdMap<Variant> variants = {};
    IdMap<Specimen> pins = {};
    std::vector<TouchUp> touchUps = {};
    IdMap<double> eats = {};
    std::optional<double> plantShare = {};
    IdMap<Tuning> behaviour = {};
    IdMap<double> places = {};
    IdMap<Relation> relations = {};
    std::optional<Relation> player = {};
    std::optional<double> toughness = {}, bite = {}, boldness = {};
    Steering steering = {};
    Flocking flocking = {};
    IdMap<Interval<double>> traits = {};
    Names formerIds = {};
    bool operator==(const Species&) const = default;
};

constexpr auto fields(Tag<Species>) {
    return std::tuple{
        Field{&Species::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Species::kit,
              {.key = "kit",
               .refersTo = Section::Kits,
               .required = true,
               .label = "Body kit",
               .help = "Its body plan."}},
        Field{&Species::massKg,
              {.key = "mass_kg", .unit = "kg", .range = {1e-9, 1e6}, .help = "An adult's mass."}},
        Field{&Species::scaleByMass,
              {.key = "scale_by_mass",
               .label = "Size follows mass",
               .help = "Against the kit's mass, lengths grow as mass^0.25 and the legs' diameter as "
                       "mass^0.375. Heavy legs also straighten."}},
        Field{&Species::hipHeightM,
              {.key = "hip_height_m",
               .unit = "m",
               .range = {0.001, 10},
               .help = "Sets its speed and cadence. By default it is 0.17 × mass^(1/3)."}},
        Field{&Species::size,
              {.key = "size",
               .unit = "x",
               .range = {0.3, 2.5},
               .help = "Scales the kit's drawing. Masks keep their size."}},
        Field{&Species::category,
              {.key = "category",
               .suggests = NameSet::Categories,
               .help = "Spawn weights and caps act within a category."}},
        Field{&Species::active,
              {.key = "active",
               .maxItems = 16,
               .label = "Out at",
               .help = "When it spawns. Dawn starts at 04:30, day at 06:00, dusk at 20:00 and "
                       "night at 22:05."}},
        Field{&Species::seasons,
              {.key = "seasons", .maxItems = 16, .help = "The seasons in which it spawns."}},
        Field{&Species::habitat,
              {.key = "habitat",
               .refersTo = Section::Terrains,
               .maxItems = maxTerrains,
               .help = "The terrain that it lives on. If empty, wherever its kit can move."}},
        Field{&Species::tags,
              {.key = "tags",
               .maxItems = 32,
               .suggests = NameSet::Tags,
               .label = "Needs tags",
               .help = "It spawns only in biomes that have all of these."}},
        Field{&Species::altitude,
              {.key = "altitude",
               .unit = "px",
               .range = {0, 48},
               .label = "Flies at height",
               .help = "The heights above the ground that a flier keeps to."}},
        Field{&Species::depth,
              {.key = "depth",
               .unit = "px",
               .range = {0, 4},
               .label = "Swims at depth",
               .help = "The depths that a swimmer keeps to. From 3, it shows only as a shadow."}},
        Field{&Species::moves,
              {.key = "moves",
               .maxItems = 3,
               .label = "Can",
               .help = "Those of its kit's ways of moving that it has, the usual one first; all of them if "
                       "empty."}},
        Field{&Species::gaits,
              {.key = "gaits",
               .refersTo = Section::Gaits,
               .maxItems = 16,
               .whenEmpty = "the kit's",
               .help = "Its gaits, the usual one first; the kit's if empty."}},
        Field{&Species::coat,
              {.key = "coat",
               .maxItems = 32,
               .suggests = NameSet::Ramps,
               .suggestsKeys = NameSet::Roles,
               .whenEmpty = "the kit's",
               .help = "Ramps for roles, in place of the kit's."}},
        Field{&Species::countershading,
              {.key = "countershading",
               .label = "Back and belly",
               .help = "Back and belly lines, in place of the kit's."}},
        Field{&Species::patterns,
              {.key = "patterns",
               .maxItems = 8,
               .help = "Markings fixed to the body. Later ones cover earlier ones."}},
        Field{&Species::genes,
              {.key = "genes",
               .range = {-10, 10},
               .maxItems = 32,
               .suggestsKeys = NameSet::Genes,
               .whenEmpty = "the kit's",
               .help = "A value or range for a gene, in place of the kit's."}},
        Field{&Species::slots,
              {.key = "slots",
               .range = weightRange,
               .maxItems = 64,
               .suggestsKeys = NameSet::Slots,
               .whenEmpty = "the kit's",
               .help = "For a slot, the only options that this species has, with their weights."}},
        Field{&Species::variants,
              {.key = "variants", .maxItems = 16, .help = "Sexes, young and the like. A seed picks one."}},
        Field{&Species::pins,
              {.key = "pins",
               .maxItems = 256,
               .label = "Pinned specimens",
               .help = "Specimens by name, which their seeds give whatever is added to the kit."}},
        Field{&Species::touchUps,
              {.key = "touch_ups",
               .maxItems = 1000,
               .label = "Touch-ups",
               .help = "Pixels painted over frames of its pinned specimens. A pin that has some also appears "
                       "in wild herds."}},
        Field{&Species::eats,
              {.key = "eats",
               .range = {0, 1},
               .refersTo = Section::Species,
               .maxItems = 1000,
               .help = "Its prey, with 1 for the favourite."}},
        Field{&Species::plantShare,
              {.key = "plant_share",
               .range = {0, 1},
               .label = "Plants in diet",
               .help = "The share of its food that is plants: by default 0 if it has prey, and 1 if not."}},
        Field{&Species::behaviour,
              {.key = "behaviour",
               .keys = habitNames,
               .help = "Habits to switch on, off or tune. The rest follow from its diet and size."}},
        Field{&Species::places,
              {.key = "places",
               .range = {-1, 1},
               .refersTo = Section::Terrains,
               .maxItems = maxTerrains,
               .label = "Favourite ground",
               .help = "Ground within its habitat that it favours (up to 1) or avoids (down to -1)."}},
        Field{&Species::relations,
              {.key = "relations",
               .refersTo = Section::Species,
               .maxItems = 1000,
               .help = "How it treats other species, in place of what diet and size suggest."}},
        Field{&Species::player,
              {.key = "player",
               .label = "Towards the player",
               .help = "How it treats the player. By default it fears them, unless it is large."}},
        Field{&Species::toughness,
              {.key = "toughness",
               .unit = "x",
               .range = {0.01, 100},
               .help = "Divides the harm of other animals' bites. By default it is 1 at 70 kg, and grows "
                       "with the root of mass."}},
        Field{&Species::bite,
              {.key = "bite",
               .range = {0, 100},
               .help = "The share of its health that one attack takes from a victim of toughness 1. By "
                       "default it is 0.35 for a meat-eater of 40 kg, and less for a plant-eater."}},
        Field{&Species::boldness,
              {.key = "boldness",
               .range = {0, 1},
               .help = "From 0.5 it fights back when it is hurt, until it has lost this share of its health. "
                       "By default large meat-eaters and very large plant-eaters do."}},
        Field{&Species::steering, {.key = "steering", .help = "Limits on its turning, force and speed."}},
        Field{&Species::flocking, {.key = "flocking", .help = "How fliers and swimmers keep together."}},
        Field{&Species::traits,
              {.key = "traits",
               .range = {-1, 1},
               .keys = traitNames,
               .help = "A value or range that each animal draws from, as the lab evolves them. Speed is paid "
                       "for in sight, and stamina in grazing; the rest scale its flocking."}},
        Field{&Species::formerIds, formerIdsInfo}};
}

/// The seeds of the pins that have touch-ups, in the pins' order.
[[nodiscard]] inline std::vector<std::uint32_t> touchedUpSeedsOf(const Species& species) {
    std::vector<std::uint32_t> seeds;
    for (const auto& pin : species.pins)
        if (std::any_of(species.touchUps.begin(), species.touchUps.end(),
                        [&](const TouchUp& touchUp) { return touchUp.pin == pin.first; }))
            seeds.push_back(pin.second.seed);
    return seeds;
}

[[nodiscard]] inline double plantShareOf(const Species& species) {
    return species.plantShare.value_or(species.eats.empty() ? 1 : 0);
}

} // namespace fauna
