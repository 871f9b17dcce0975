#pragma once

#include "pack/field_table.h"

#include <array>

namespace fauna {

inline constexpr int minArenaSize = 4, maxArenaSize = 10'000;
/// In a full arena, a birth fails as if its cell were taken.
inline constexpr int maxArenaAnimals = 200'000;

enum class Edges { Wrap, Block, Kill };
inline constexpr std::array<std::string_view, 3> edgeNames{"wrap", "block", "kill"};
constexpr const auto& names(Tag<Edges>) {
    return edgeNames;
}

enum class Reproduction { Division, Mating, Both };
inline constexpr std::array<std::string_view, 3> reproductionNames{"division", "mating", "both"};
constexpr const auto& names(Tag<Reproduction>) {
    return reproductionNames;
}

inline constexpr double birthEnergy = 10;

struct ArenaRules {
    Edges edges = Edges::Block;
    Reproduction reproduction = Reproduction::Both;
    double spawnEnergy = 200, birthMutation = 0.1, lifeMutation = 0, foodGrowth = 0.0025;
    int biasTowards = 100;
    double biasShare = 0.5, surplusAbove = 1000;
    int stopBelow = 1;
    bool operator==(const ArenaRules&) const = default;
};

constexpr auto fields(Tag<ArenaRules>) {
    return std::tuple{
        Field{&ArenaRules::edges,
              {.key = "edges", .help = "What becomes of an animal that walks off the arena."}},
        Field{&ArenaRules::reproduction,
              {.key = "reproduction", .help = "With both, an animal mates if it has a neighbour."}},
        Field{&ArenaRules::spawnEnergy,
              {.key = "spawn_energy",
               .unit = "energy",
               .range = {0, 5000},
               .help = "The cost of a child. Trying with less halves the parent's energy."}},
        Field{&ArenaRules::birthMutation,
              {.key = "birth_mutation",
               .unit = "a birth",
               .range = {0, 1},
               .help = "The chance that a child is mutated."}},
        Field{&ArenaRules::lifeMutation,
              {.key = "life_mutation",
               .unit = "a step",
               .range = {0, 1},
               .help = "The chance that a living animal is mutated in a step."}},
        Field{&ArenaRules::foodGrowth,
              {.key = "food_growth",
               .unit = "a step",
               .range = {0, 1},
               .help = "The chance that a cell of food tries to seed a neighbour in a step."}},
        Field{&ArenaRules::biasTowards,
              {.key = "bias_towards",
               .unit = "energy",
               .range = {1, 255},
               .help = "The value that biased food drifts to."}},
        Field{&ArenaRules::biasShare,
              {.key = "bias_share",
               .range = {0, 1},
               .help = "The chance that new food steps towards that value; 0.5 is no bias."}},
        Field{&ArenaRules::surplusAbove,
              {.key = "surplus_above",
               .unit = "energy",
               .range = {100, 5000},
               .help = "Above this, an animal loses 2% of its energy over 100 in each step."}},
        Field{&ArenaRules::stopBelow,
              {.key = "stop_below",
               .unit = "animals",
               .range = {0, maxArenaAnimals},
               .help = "A run stops when it has fewer animals than this."}}};
}

/// Empty unless the rules would give strange results.
[[nodiscard]] constexpr std::string_view warningOn(const ArenaRules& rules) {
    return rules.spawnEnergy <= birthEnergy
               ? "a child is born with 10 energy, so breeding is free food; raise the spawn energy"
               : "";
}

} // namespace fauna
