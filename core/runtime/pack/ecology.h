#pragma once

#include "pack/field_table.h"
#include "pack/values.h"

#include <array>
#include <optional>

// A biome's overrides for the population model. An absent number is left to be derived.
namespace fauna {

inline constexpr Range rateRange{0, 1e9};

struct Predation {
    std::optional<double> attack = {}, handling = {}, efficiency = {};
    bool operator==(const Predation&) const = default;
};

constexpr auto fields(Tag<Predation>) {
    return std::tuple{
        Field{&Predation::attack,
              {.key = "attack",
               .unit = "per year",
               .range = rateRange,
               .help = "How fast a predator finds this prey."}},
        Field{&Predation::handling,
              {.key = "handling",
               .unit = "years",
               .range = rateRange,
               .help = "Time spent on one unit of prey."}},
        Field{&Predation::efficiency,
              {.key = "efficiency", .range = rateRange, .help = "Predators born for each prey eaten."}}};
}

struct Population {
    std::optional<double> start = {}, growth = {}, capacity = {}, death = {}, crowding = {};
    IdMap<Predation> prey = {};
    bool operator==(const Population&) const = default;
};

constexpr auto fields(Tag<Population>) {
    return std::tuple{
        Field{&Population::start,
              {.key = "start",
               .unit = "units",
               .range = rateRange,
               .help = "The count in year 0, which the spawn table describes."}},
        Field{&Population::growth,
              {.key = "growth",
               .unit = "per year",
               .range = rateRange,
               .help = "A plant-eater's growth while it is rare."}},
        Field{&Population::capacity,
              {.key = "capacity",
               .unit = "units",
               .range = rateRange,
               .help = "The count that the plants can feed."}},
        Field{&Population::death,
              {.key = "death", .unit = "per year", .range = rateRange, .help = "A predator's death rate."}},
        Field{&Population::crowding,
              {.key = "crowding", .range = rateRange, .help = "How strongly predators limit each other."}},
        Field{&Population::prey,
              {.key = "prey",
               .refersTo = Section::Species,
               .maxItems = 1000,
               .help = "How it hunts each prey."}}};
}

enum class EcologyModel { Saturating, LotkaVolterra };
inline constexpr std::array<std::string_view, 2> ecologyModelNames{"saturating", "lotka_volterra"};
constexpr const auto& names(Tag<EcologyModel>) {
    return ecologyModelNames;
}

enum class SeasonalTarget { Capacity, Growth };
inline constexpr std::array<std::string_view, 2> seasonalTargetNames{"capacity", "growth"};
constexpr const auto& names(Tag<SeasonalTarget>) {
    return seasonalTargetNames;
}

inline constexpr int maxYears = 10000;

struct Ecology {
    double areaKm2 = 1000, productivity = 600, abundance = 1;
    EcologyModel model = EcologyModel::Saturating;
    bool cyclingPairs = true;
    double seasonalSwing = 0.15;
    SeasonalTarget seasonsAffect = SeasonalTarget::Capacity;
    double weather = 0.2, migration = 0.5;
    std::optional<int> recoloniseYears = {}, surviveYears = {};
    std::optional<double> animalsPerUnit = {};
    IdMap<Population> species = {};
    bool operator==(const Ecology&) const = default;
};

constexpr auto fields(Tag<Ecology>) {
    return std::tuple{
        Field{&Ecology::areaKm2,
              {.key = "area_km2",
               .unit = "km²",
               .range = {1e-6, 1e8},
               .help = "The land that the populations live on. Most webs need about 1,000."}},
        Field{
            &Ecology::productivity,
            {.key = "productivity",
             .unit = "g/m²/yr",
             .range = {1, 4000},
             .label = "Plant growth",
             .help = "Dry plant matter grown: about 100 in desert, 600 in grassland, 2,200 in rainforest."}},
        Field{&Ecology::abundance,
              {.key = "abundance",
               .unit = "x",
               .range = {1e-6, 1e6},
               .help = "Multiplies every count, as a larger area would."}},
        Field{&Ecology::model,
              {.key = "model", .help = "`lotka_volterra` leaves out capacity, handling and crowding."}},
        Field{&Ecology::cyclingPairs,
              {.key = "cycling_pairs",
               .label = "Boom and bust",
               .help = "Lets a hunter with one small prey, which nothing else eats, boom and bust with it."}},
        Field{&Ecology::seasonalSwing,
              {.key = "seasonal_swing", .range = {0, 1}, .help = "How far plants swing through the year."}},
        Field{&Ecology::seasonsAffect,
              {.key = "seasons_affect", .help = "What of a plant-eater's the seasons swing."}},
        Field{&Ecology::weather,
              {.key = "weather",
               .range = {0, 5},
               .help = "How far capacity varies between years: the deviation of its logarithm."}},
        Field{&Ecology::migration,
              {.key = "migration",
               .unit = "per year",
               .range = {0, 50},
               .help = "The share of a region's animals that move to its neighbours."}},
        Field{&Ecology::recoloniseYears,
              {.key = "recolonise_years",
               .unit = "years",
               .range = {1, maxYears},
               .label = "Return after",
               .help =
                   "Species that have died out return, four strong, this often. By default they never do."}},
        Field{&Ecology::surviveYears,
              {.key = "survive_years",
               .unit = "years",
               .range = {1, maxYears},
               .label = "Must survive for",
               .help = "A goal: nothing dies out in this many years."}},
        Field{&Ecology::animalsPerUnit,
              {.key = "animals_per_unit",
               .range = {1e-9, 1e12},
               .help = "Animals in one unit of the rates below. By default a unit is one to the km²."}},
        Field{&Ecology::species,
              {.key = "species",
               .refersTo = Section::Species,
               .maxItems = 1000,
               .help = "Rates for each species."}}};
}

[[nodiscard]] inline double animalsPerUnitOf(const Ecology& ecology) {
    return ecology.animalsPerUnit.value_or(ecology.areaKm2) * ecology.abundance;
}

} // namespace fauna
