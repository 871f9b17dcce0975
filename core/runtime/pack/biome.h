#pragma once

#include "pack/ecology.h"
#include "pack/kit.h"

namespace fauna {

/// The cap of a category that a biome's `caps` does not name.
inline constexpr int defaultCap = 30;

/// The most animals that one world holds.
inline constexpr int mostAnimals = 100000;

struct Spawn {
    std::string species = {};
    double weight = 1;
    Interval<int> group = {1, 1};
    std::string category = {};
    bool operator==(const Spawn&) const = default;
};

constexpr auto fields(Tag<Spawn>) {
    return std::tuple{
        Field{&Spawn::species,
              {.key = "species", .refersTo = Section::Species, .required = true, .help = "Who spawns."}},
        Field{&Spawn::weight,
              {.key = "weight",
               .range = weightRange,
               .help = "Its odds against the other rows of its category; 0 is off."}},
        Field{&Spawn::group,
              {.key = "group",
               .unit = "animals",
               .range = {1, 10000},
               .help = "The size of a group. Every size in a range is equally likely."}},
        Field{&Spawn::category,
              {.key = "category", .help = "The category of this row; the species' if empty."}}};
}

struct Biome {
    std::string name = {};
    std::string palette = {};
    IdMap<double> terrain = {{"grass", 1}};
    int steps = 2;
    bool trails = true;
    IdMap<double> scenery = {};
    IdMap<int> caps = {};
    std::vector<Spawn> spawns = {};
    Ecology ecology = {};
    bool operator==(const Biome&) const = default;
};

constexpr auto fields(Tag<Biome>) {
    return std::tuple{
        Field{&Biome::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Biome::palette,
              {.key = "palette",
               .refersTo = Section::Palettes,
               .help = "Its inks; a palette's defaults if empty."}},
        Field{&Biome::terrain,
              {.key = "terrain",
               .range = weightRange,
               .keys = terrainNames,
               .help = "Shares of the ground. They need not add up to 100."}},
        Field{&Biome::steps, {.key = "steps", .range = {0, 4}, .help = "Terraces above the lowland."}},
        Field{&Biome::trails, {.key = "trails", .help = "Wears sandy trails across the lowland."}},
        Field{&Biome::scenery,
              {.key = "scenery",
               .unit = "x",
               .range = {0, 10},
               .refersTo = Section::Kits,
               .most = 256,
               .help = "Makes a scenery kit commoner or rarer here; 0 removes it."}},
        Field{&Biome::caps,
              {.key = "caps",
               .unit = "animals",
               .range = {0, mostAnimals},
               .most = 256,
               .help = "The most animals of each category around the player; 30 if not named. A "
                       "group that would pass the cap is cut short."}},
        Field{&Biome::spawns,
              {.key = "spawns", .most = 5000, .help = "The spawn table. A species may have several rows."}},
        Field{&Biome::ecology,
              {.key = "ecology",
               .help = "Population rates. They are checked and kept, but nothing simulates them."}}};
}

[[nodiscard]] inline bool spawnsIn(const Biome& biome, std::string_view species) {
    return std::any_of(biome.spawns.begin(), biome.spawns.end(),
                       [&](const Spawn& row) { return row.species == species; });
}

} // namespace fauna
