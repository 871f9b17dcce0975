#pragma once

#include "pack/fields.h"
#include "pack/values.h"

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
              {.key = "start", .unit = "units", .range = rateRange, .help = "The count in year 0."}},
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
        Field{
            &Population::prey,
            {.key = "prey", .refersTo = Section::Species, .most = 1000, .help = "How it hunts each prey."}}};
}

struct Ecology {
    std::optional<double> animalsPerUnit = {}, seasonalSwing = {}, weather = {};
    IdMap<Population> species = {};
    bool operator==(const Ecology&) const = default;
};

constexpr auto fields(Tag<Ecology>) {
    return std::tuple{
        Field{
            &Ecology::animalsPerUnit,
            {.key = "animals_per_unit", .range = {1e-9, 1e12}, .help = "Animals in one unit of the model."}},
        Field{
            &Ecology::seasonalSwing,
            {.key = "seasonal_swing", .range = {0, 1}, .help = "How far capacity swings through the year."}},
        Field{&Ecology::weather,
              {.key = "weather", .range = {0, 5}, .help = "How far capacity varies between years."}},
        Field{&Ecology::species,
              {.key = "species",
               .refersTo = Section::Species,
               .most = 1000,
               .help = "Rates for each species."}}};
}

} // namespace fauna
