#include "formats/dwarf/biome_groups.h"

namespace fauna::dwarf {
namespace {

/// The groups that span several lands.
const IdMap<Names>& wideGroups() {
    static const Names mild{"wetland", "forest", "grassland"};
    static const IdMap<Names> groups{
        {"ALL_MAIN", {"mountain", "tundra", "wetland", "forest", "grassland", "desert", "ocean", "lake"}},
        {"ANY_LAND", {"mountain", "tundra", "wetland", "forest", "grassland", "desert"}},
        {"NOT_FREEZING", {"wetland", "forest", "grassland", "desert"}},
        {"ANY_TEMPERATE", mild},
        {"ANY_TROPICAL", mild},
        {"ANY_TEMPERATE_BROADLEAF", mild},
        {"ANY_TROPICAL_BROADLEAF", mild}};
    return groups;
}

/// The share of their ground that a land and a biome have in common, from 0 to 1.
double sharedGround(const BiomeGroup& land, const Biome& biome) {
    double total = 0, shared = 0;
    for (const auto& share : biome.terrain)
        total += share.second;
    for (const auto& [kind, percent] : land.terrain)
        if (const double* share = biome.terrain.find(kind); share != nullptr && total > 0)
            shared += std::min(percent / 100, *share / total);
    return shared;
}

} // namespace

const std::vector<BiomeGroup>& biomeGroups() {
    // Each has some water, for the swimmers that list it.
    static const std::vector<BiomeGroup> all{
        {"cavern", {"SUBTERRANEAN"}, {{"rock", 80}, {"water", 20}}, {10, 100}},
        {"mountain",
         {"MOUNTAIN", "MOUNTAINS"},
         {{"rock", 60}, {"snow", 20}, {"grass", 14}, {"water", 6}},
         {0, 500}},
        {"tundra", {"TUNDRA", "GLACIER"}, {{"snow", 76}, {"rock", 12}, {"water", 12}}, {-10, 300}},
        {"desert", {"DESERT"}, {{"sand", 80}, {"rock", 14}, {"water", 6}}, {28, 100}},
        {"ocean", {"OCEAN"}, {{"water", 55}, {"sand", 37}, {"rock", 8}}, {15, 2000}, true},
        {"lake", {"LAKE", "RIVER", "POOL"}, {{"water", 45}, {"grass", 40}, {"marsh", 15}}, {18, 1500}, true},
        {"wetland", {"WETLAND", "SWAMP", "MARSH"}, {{"marsh", 55}, {"grass", 15}, {"water", 30}}, {14, 1700}},
        {"grassland",
         {"GRASSLAND", "SAVANNA", "SHRUBLAND"},
         {{"grass", 80}, {"forest", 12}, {"water", 8}},
         {16, 550}},
        {"forest", {"FOREST", "TAIGA"}, {{"forest", 65}, {"grass", 25}, {"water", 10}}, {10, 1100}}};
    return all;
}

bool reaches(std::string_view biomeToken, const BiomeGroup& land) {
    if (const Names* members = wideGroups().find(biomeToken))
        return indexOf(*members, land.id) >= 0;
    const Names words = split(biomeToken, '_');
    return std::find_first_of(words.begin(), words.end(), land.words.begin(), land.words.end()) !=
           words.end();
}

Biome biomeFor(const BiomeGroup& land, const Pack& pack) {
    Biome biome{.name = "Dwarf " + land.id, .terrain = land.terrain, .climate = land.climate};
    const auto model =
        std::max_element(pack.biomes.begin(), pack.biomes.end(), [&](const auto& a, const auto& b) {
            return sharedGround(land, *a.second) < sharedGround(land, *b.second);
        });
    if (model != pack.biomes.end()) {
        biome.palette = model->second->palette;
        biome.terraces = model->second->terraces;
        biome.trails = model->second->trails;
        biome.scenery = model->second->scenery;
    }
    return biome;
}

} // namespace fauna::dwarf
