#pragma once

#include "base/colour.h"
#include "pack/field_table.h"
#include "pack/values.h"

#include <array>

namespace fauna {

/// The most terrains that a pack may have, the standard ones among them.
inline constexpr int maxTerrains = 64;

/// The size of a ground mark, in pixels.
inline constexpr int markWidth = 5, markHeight = 3;
/// The letters that a mark is written in. The first eight are the inks of the eight jobs, in Ink's order. The
/// last two are the light and the shade of the terrain's own ramp. A full stop leaves the ground as it is.
inline constexpr std::string_view markLetters = "osgebway+-";

enum class TerrainEdge { Ragged, Straight, Rimmed };
inline constexpr std::array<std::string_view, 3> terrainEdgeNames{"ragged", "straight", "rimmed"};
constexpr const auto& names(Tag<TerrainEdge>) {
    return terrainEdgeNames;
}

/// A kind of ground or water.
struct Terrain {
    std::string name = {};
    std::string like = {};
    std::string ink = "ground";
    std::string ramp = {};
    std::vector<Names> marks = {};
    double markDensity = 0.45;
    TerrainEdge edge = TerrainEdge::Ragged;
    bool glints = false;
    bool walk = true, wade = false, swim = false, graze = true, shelter = false;
    double light = 1;
    double height = 0.5;
    Colour planColour{0x84b254};
    Names formerIds = {};
    bool operator==(const Terrain&) const = default;

    /// Water lies below the lowland, whatever level its tile is given.
    [[nodiscard]] bool isWater() const { return wade || swim; }
    [[nodiscard]] bool isImpassable() const { return !walk && !isWater(); }
};

constexpr auto fields(Tag<Terrain>) {
    return std::tuple{
        Field{&Terrain::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Terrain::like,
              {.key = "like",
               .refersTo = Section::Terrains,
               .label = "Counts as",
               .help = "Animals that live on that terrain, and scenery that grows on it, use this one too."}},
        Field{&Terrain::ink,
              {.key = "ink", .suggests = NameSet::Inks, .help = "Its colour, if it has no ramp."}},
        Field{&Terrain::ramp,
              {.key = "ramp",
               .suggests = NameSet::Ramps,
               .help = "Its colour is this ramp's base. Its marks and its rim may use the other tones."}},
        Field{&Terrain::marks,
              {.key = "marks",
               .maxItems = 12,
               .isInternal = true,
               .help = "Small pictures that are scattered over it, each 3 rows of 5 letters: o outline, "
                       "s shadow, g ground, e earth, b bright, w white, a water, y sand, + its own light, "
                       "- its own shade, and a full stop for nothing."}},
        Field{&Terrain::markDensity,
              {.key = "mark_density", .range = {0, 1}, .help = "How thickly its marks are scattered."}},
        Field{&Terrain::edge,
              {.key = "edge",
               .help = "Its border wanders, keeps to the tiles, or wanders and has a dark rim."}},
        Field{&Terrain::glints, {.key = "glints", .help = "Its surface twinkles, as water and lava do."}},
        Field{&Terrain::walk,
              {.key = "walk",
               .label = "Can be walked on",
               .help = "Nothing enters a terrain that cannot be walked, waded or swum."}},
        Field{&Terrain::wade,
              {.key = "wade",
               .label = "Can be waded",
               .help = "It is water in which walkers can stand, if it is in their habitat."}},
        Field{&Terrain::swim,
              {.key = "swim", .label = "Can be swum", .help = "It is water that is deep enough to swim in."}},
        Field{&Terrain::graze, {.key = "graze", .label = "Can be grazed", .help = "Herds feed on it."}},
        Field{&Terrain::shelter,
              {.key = "shelter", .label = "Gives shelter", .help = "Animals go there to rest and hide."}},
        Field{&Terrain::light,
              {.key = "light",
               .unit = "x",
               .range = {0, 1},
               .help = "The share of the sky's light that reaches it, for spawn rows that ask for light."}},
        Field{&Terrain::height,
              {.key = "height",
               .range = {0, 1},
               .label = "Lies at height",
               .help = "Where the generator puts it: from the shore at 0 to the tops at 1, or for water from "
                       "the deeps to the shore. Terrains of the same height lie in patches together."}},
        Field{&Terrain::planColour,
              {.key = "plan_colour",
               .label = "Colour on plans",
               .help = "Its colour in the studio's plans and charts. An import matches tiles to it."}},
        Field{&Terrain::formerIds, formerIdsInfo}};
}

/// The terrains that every pack has, unless it has a file of the same id. Their order is fixed, since it
/// decides the land that a seed gives.
[[nodiscard]] const IdMap<Shared<Terrain>>& standardTerrains();
/// The ids of those that are water: the habitat that an import gives to a swimmer.
[[nodiscard]] Names standardWater();

} // namespace fauna
