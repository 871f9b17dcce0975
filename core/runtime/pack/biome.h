#pragma once

#include "pack/ecology.h"
#include "pack/kit.h"
#include "pack/spawn.h"

namespace fauna {

/// The cap of a category that a biome's `caps` does not name.
inline constexpr int defaultCap = 30;

/// The most animals that one world holds.
inline constexpr int maxAnimals = 100000;

struct Climate {
    double temperature = 12, rainfall = 700;
    bool operator==(const Climate&) const = default;
};

constexpr auto fields(Tag<Climate>) {
    return std::tuple{
        Field{&Climate::temperature,
              {.key = "temperature", .unit = "°C", .range = {-30, 40}, .help = "The mean over a year."}},
        Field{&Climate::rainfall,
              {.key = "rainfall", .unit = "mm", .range = {0, 3000}, .help = "In a year."}}};
}

enum class Hills { Slopes, Mesas };
inline constexpr std::array<std::string_view, 2> hillsNames{"slopes", "mesas"};
constexpr const auto& names(Tag<Hills>) {
    return hillsNames;
}

struct Biome {
    std::string name = {};
    std::string palette = {};
    IdMap<double> terrain = {{"grass", 1}};
    int terraces = 2;
    Hills hills = Hills::Slopes;
    double ramps = 0;
    double rivers = 0;
    int islandSpacing = 0;
    bool beaches = false;
    bool trails = true;
    double vegetation = 1;
    IdMap<double> scenery = {};
    Climate climate = {};
    Names tags = {};
    IdMap<int> caps = {};
    std::vector<Spawn> spawns = {};
    std::vector<Goal> goals = {};
    Ecology ecology = {};
    Names formerIds = {};
    bool operator==(const Biome&) const = default;
};

constexpr auto fields(Tag<Biome>) {
    return std::tuple{
        Field{&Biome::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Biome::palette,
              {.key = "palette",
               .refersTo = Section::Palettes,
               .whenEmpty = "the default inks",
               .help = "Its inks; a palette's defaults if empty."}},
        Field{&Biome::terrain,
              {.key = "terrain",
               .range = weightRange,
               .refersTo = Section::Terrains,
               .maxItems = maxTerrains,
               .help = "Shares of the ground. They need not add up to 100."}},
        Field{&Biome::terraces,
              {.key = "terraces", .range = {0, 4}, .help = "Levels of ground above the lowland."}},
        Field{
            &Biome::hills,
            {.key = "hills",
             .help = "The land climbs in long slopes away from the viewer, or stands up in separate mesas."}},
        Field{&Biome::ramps,
              {.key = "ramps",
               .range = {0, 1},
               .help = "How often a cliff has a ramp, by which even animals that cannot leap go up."}},
        Field{&Biome::rivers,
              {.key = "rivers",
               .range = {0, 1},
               .help = "The share of its water that runs in rivers. The rest lies in lakes."}},
        Field{&Biome::islandSpacing,
              {.key = "island_spacing",
               .unit = "tiles",
               .range = {0, 200},
               .help =
                   "Gathers the land into islands this far apart, in place of its hills; 0 for none. They "
                   "stand clear of each other if about half of the biome is water."}},
        Field{&Biome::beaches,
              {.key = "beaches", .help = "The ground slopes into the water, in place of a bank."}},
        Field{&Biome::trails, {.key = "trails", .help = "Wears sandy trails across the lowland."}},
        Field{&Biome::vegetation,
              {.key = "vegetation",
               .unit = "x",
               .range = {0, 3},
               .label = "Scenery density",
               .help = "Makes all scenery thicker or thinner."}},
        Field{&Biome::scenery,
              {.key = "scenery",
               .unit = "x",
               .range = {0, 10},
               .refersTo = Section::Kits,
               .maxItems = 256,
               .whenEmpty = "each as usual",
               .help = "Makes a scenery kit commoner or rarer here; 0 removes it."}},
        Field{&Biome::climate, {.key = "climate", .help = "Where it lies in a world of several biomes."}},
        Field{&Biome::tags,
              {.key = "tags",
               .maxItems = 32,
               .suggests = NameSet::Tags,
               .help = "Its flavour: savage, good, evil, or words of your own. Species may ask for them."}},
        Field{&Biome::caps,
              {.key = "caps",
               .unit = "animals",
               .range = {0, maxAnimals},
               .maxItems = 256,
               .suggestsKeys = NameSet::Categories,
               .newNumber = defaultCap,
               .label = "Most at once",
               .whenEmpty = "30 in each category",
               .help = "The most animals of each category in the 25 chunks round the player, of which the "
                       "frame shows a fifth; 30 if not named. A group larger than the cap is cut to it."}},
        Field{
            &Biome::spawns,
            {.key = "spawns", .maxItems = 5000, .help = "The spawn table. A species may have several rows."}},
        Field{&Biome::goals,
              {.key = "goals", .maxItems = 256, .help = "Shares that the table must keep to."}},
        Field{&Biome::ecology,
              {.key = "ecology", .help = "The food web. Any rate left out follows from mass and diet."}},
        Field{&Biome::formerIds, formerIdsInfo}};
}

[[nodiscard]] inline bool spawnsIn(const Biome& biome, std::string_view species) {
    return std::any_of(biome.spawns.begin(), biome.spawns.end(),
                       [&](const Spawn& row) { return row.species == species; });
}

} // namespace fauna
