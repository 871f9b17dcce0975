#pragma once

#include "pack/field_table.h"

#include <array>
#include <optional>

namespace fauna {

/// A module of behaviour, which a species switches on and tunes.
enum class Habit {
    Meander,
    Graze,
    Drink,
    Rest,
    Den,
    Hunt,
    Ambush,
    Scavenge,
    Flee,
    Friends,
    Places,
    Migrate,
    Climb,
    Land,
    Visit,
    Bank,
    Call
};
inline constexpr std::array<std::string_view, 17> habitNames{
    "meander", "graze",  "drink",   "rest",  "den",  "hunt",  "ambush", "scavenge", "flee",
    "friends", "places", "migrate", "climb", "land", "visit", "bank",   "call"};
constexpr const auto& names(Tag<Habit>) {
    return habitNames;
}

/// An absent number follows from the habit and from the species' diet and size.
struct Tuning {
    std::optional<double> strength = {}, distance = {}, seconds = {};
    bool operator==(const Tuning&) const = default;
};

constexpr auto fields(Tag<Tuning>) {
    return std::tuple{
        Field{&Tuning::strength,
              {.key = "strength",
               .unit = "x",
               .range = {0, 3},
               .help = "How often or how hard it does this; 0 is off."}},
        Field{&Tuning::distance,
              {.key = "distance", .unit = "px", .range = {0, 250}, .help = "How far it looks or goes."}},
        Field{&Tuning::seconds,
              {.key = "seconds", .unit = "s", .range = {0.2, 60}, .help = "How long it lasts."}}};
}

enum class Relation { Ignores, Hunts, Fears, Follows };
inline constexpr std::array<std::string_view, 4> relationNames{"ignores", "hunts", "fears", "follows"};
constexpr const auto& names(Tag<Relation>) {
    return relationNames;
}

struct Steering {
    std::optional<double> turnRate = {}, acceleration = {}, sprint = {};
    bool operator==(const Steering&) const = default;
};

constexpr auto fields(Tag<Steering>) {
    return std::tuple{
        Field{&Steering::turnRate,
              {.key = "turn_rate",
               .unit = "°/s",
               .range = {10, 720},
               .help = "The fastest that it turns. By default it follows from its size."}},
        Field{&Steering::acceleration,
              {.key = "acceleration",
               .unit = "px/s²",
               .range = {1, 1000},
               .help = "The most force that it has. By default it reaches a sprint in a third of a second."}},
        Field{&Steering::sprint,
              {.key = "sprint",
               .unit = "x",
               .range = {1, 6},
               .help = "Its top speed against its usual one. By default a walker's is a gallop."}}};
}

enum class FlockRule { Nearest, Radius, Zones };
inline constexpr std::array<std::string_view, 3> flockRuleNames{"nearest", "radius", "zones"};
constexpr const auto& names(Tag<FlockRule>) {
    return flockRuleNames;
}

struct Flocking {
    FlockRule rule = FlockRule::Nearest;
    std::optional<double> spacing = {}, alignWithin = {}, sight = {};
    double alignment = 1, cohesion = 0.1, separation = 0.5;
    double fieldOfView = 330;
    double noise = 1;
    bool operator==(const Flocking&) const = default;
};

constexpr auto fields(Tag<Flocking>) {
    return std::tuple{
        Field{&Flocking::rule,
              {.key = "rule",
               .label = "Watches",
               .help = "Whom it heeds: the nearest 7 in sight, all in sight, or Couzin's three zones."}},
        Field{&Flocking::spacing,
              {.key = "spacing",
               .unit = "px",
               .range = {1, 60},
               .label = "Personal space",
               .help = "It veers from any nearer than this. By default it follows from its size."}},
        Field{&Flocking::alignWithin,
              {.key = "align_within",
               .unit = "px",
               .range = {1, 600},
               .help = "For zones: it heads the way of those nearer than this, and towards those beyond."}},
        Field{&Flocking::sight,
              {.key = "sight", .unit = "px", .range = {1, 1000}, .help = "It heeds none further than this."}},
        Field{&Flocking::alignment,
              {.key = "alignment",
               .unit = "x",
               .range = {0, 2},
               .label = "Matches heading",
               .help = "How strongly it takes its neighbours' heading. Zones ignore it."}},
        Field{&Flocking::cohesion,
              {.key = "cohesion",
               .unit = "x",
               .range = {0, 1},
               .label = "Keeps together",
               .help = "How strongly it makes for their middle. Zones ignore it."}},
        Field{&Flocking::separation,
              {.key = "separation",
               .unit = "x",
               .range = {0, 2},
               .label = "Keeps apart",
               .help = "How strongly it veers from each that is too near. Zones ignore it."}},
        Field{&Flocking::fieldOfView,
              {.key = "field_of_view",
               .unit = "°",
               .range = {90, 360},
               .help = "For zones: the rest is a blind wedge behind it."}},
        Field{&Flocking::noise,
              {.key = "noise",
               .unit = "°",
               .range = {0, 15},
               .label = "Wobble",
               .help = "The usual error in its aim."}}};
}

} // namespace fauna
