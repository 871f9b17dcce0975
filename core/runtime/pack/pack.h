#pragma once

#include "pack/biome.h"
#include "pack/gait.h"
#include "pack/map.h"
#include "pack/palette.h"
#include "pack/species.h"
#include "pack/terrain.h"

#include <map>

namespace fauna {

/// The version of the pack format that this build reads and writes.
inline constexpr int packFormat = 1;

struct Settings {
    int format = packFormat;
    std::string name = {};
    double sceneScale = 0.55;
    std::string firstBiome = {};
    double daySeconds = 600;
    bool operator==(const Settings&) const = default;
};

constexpr auto fields(Tag<Settings>) {
    return std::tuple{
        Field{&Settings::format,
              {.key = "format",
               .range = {1, packFormat},
               .isInternal = true,
               .help = "The version of the pack format."}},
        Field{&Settings::name, {.key = "name", .help = "The pack's name."}},
        Field{&Settings::sceneScale,
              {.key = "scene_scale",
               .unit = "x",
               .range = {0.4, 1.5},
               .help = "The size of animals in the world, against their sprite sheets."}},
        Field{&Settings::firstBiome,
              {.key = "first_biome",
               .refersTo = Section::Biomes,
               .whenEmpty = "the first by id",
               .help = "The biome that the studio and the player open on; the first by id if empty."}},
        Field{&Settings::daySeconds,
              {.key = "day_seconds",
               .unit = "s",
               .range = {0.1, 86400},
               .help = "The play in which populations move on by a day."}}};
}

template <class T> using Entities = std::map<std::string, Shared<T>, std::less<>>;

/// Everything that an author edits. It may be invalid; `compile` checks it.
struct Pack {
    Shared<Settings> settings = {};
    Entities<Palette> palettes = {};
    Entities<Kit> kits = {};
    Entities<Gait> gaits = {};
    Entities<Species> species = {};
    Entities<Biome> biomes = {};
    Entities<Terrain> terrains = {}; ///< Its own. See also `terrainsOf`.
    Entities<Map> maps = {};
    bool operator==(const Pack&) const = default;
};

/// Every terrain that a pack can name: the standard ones or its own in their place, and then its others by
/// id.
[[nodiscard]] IdMap<Shared<Terrain>> terrainsOf(const Pack& pack);

/// An entity's name, or its id put into words.
template <class T> [[nodiscard]] std::string displayName(std::string_view id, const T& entity) {
    return entity.name.empty() ? asWords(id) : entity.name;
}

} // namespace fauna
