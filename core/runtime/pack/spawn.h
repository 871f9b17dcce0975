#pragma once

#include "pack/kit.h"
#include "pack/terrain.h"

namespace fauna {

enum class Cluster { Tight, Loose };
inline constexpr std::array<std::string_view, 2> clusterNames{"tight", "loose"};
constexpr const auto& names(Tag<Cluster>) {
    return clusterNames;
}

enum class Nearness { Any, Near, Far };
inline constexpr std::array<std::string_view, 3> nearnessNames{"any", "near", "far"};
constexpr const auto& names(Tag<Nearness>) {
    return nearnessNames;
}

struct Spawn {
    std::string species = {};
    double weight = 1;
    Interval<int> group = {1, 1};
    Cluster cluster = Cluster::Tight;
    std::optional<int> stock = {};
    bool ubiquitous = false;
    std::vector<Period> active = {};
    std::vector<Season> seasons = {};
    Interval<double> light = {0, 1};
    Names habitat = {};
    Nearness water = Nearness::Any;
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
               .label = "Group size",
               .help = "The size of a group. Every size in a range is equally likely."}},
        Field{&Spawn::cluster,
              {.key = "cluster", .label = "Spread", .help = "A loose group spreads twice as wide."}},
        Field{&Spawn::stock,
              {.key = "stock",
               .unit = "animals",
               .range = {0, 100000},
               .label = "Most in a region",
               .help = "The most that one region has to give; no limit by default. Animals that leave go "
                       "back into it."}},
        Field{&Spawn::ubiquitous,
              {.key = "ubiquitous",
               .label = "In every region",
               .help = "Every region starts with a group of it, before the draws."}},
        Field{&Spawn::active,
              {.key = "active",
               .maxItems = 16,
               .label = "Spawns at",
               .help = "The hours in which it spawns here; the species' if empty."}},
        Field{&Spawn::seasons,
              {.key = "seasons",
               .maxItems = 16,
               .help = "The seasons in which it spawns here; the species' if empty."}},
        Field{&Spawn::light,
              {.key = "light",
               .range = {0, 1},
               .help = "The light that it needs: 1 by day, 0.5 at dawn and dusk, 0.1 at night, and half of "
                       "that in forest."}},
        Field{&Spawn::habitat,
              {.key = "habitat",
               .refersTo = Section::Terrains,
               .maxItems = maxTerrains,
               .help = "The terrain that it lives on here; the species' if empty."}},
        Field{&Spawn::water,
              {.key = "water",
               .label = "Near water",
               .help = "`near` spawns within two tiles of water; `far`, with none within four."}},
        Field{&Spawn::category,
              {.key = "category",
               .suggests = NameSet::Categories,
               .whenEmpty = "the species'",
               .help = "The category of this row; the species' if empty."}}};
}

/// What a species' share of its category counts.
enum class Measure { Groups, Animals };
inline constexpr std::array<std::string_view, 2> measureNames{"groups", "animals"};
constexpr const auto& names(Tag<Measure>) {
    return measureNames;
}

/// A promise about a spawn table, which `check` keeps.
struct Goal {
    std::string species = {};
    Measure measure = Measure::Groups;
    Interval<double> percent = {0, 100};
    double hour = 12;
    Season season = Season::Summer;
    bool operator==(const Goal&) const = default;
};

constexpr auto fields(Tag<Goal>) {
    return std::tuple{
        Field{
            &Goal::species,
            {.key = "species", .refersTo = Section::Species, .required = true, .help = "Whose share it is."}},
        Field{&Goal::measure,
              {.key = "measure", .help = "Its share of its category's groups, or of their animals."}},
        Field{&Goal::percent,
              {.key = "percent",
               .unit = "%",
               .range = {0, 100},
               .help = "The lowest and highest share allowed."}},
        Field{&Goal::hour, {.key = "hour", .range = {0, 24}, .help = "When it must hold."}},
        Field{&Goal::season, {.key = "season", .help = "The season in which it must hold."}}};
}

} // namespace fauna
