#pragma once

#include "evolve/arena/arena.h"

namespace fauna {

/// What a stroke lays down.
struct BrushFill {
    Square square = emptySquare;
    GenomeId genome = 0;    ///< For `animalSquare`. One that has been dropped lays nothing.
    double cover = 1;       ///< The share of cells.
    bool overwrites = true; ///< Or else it leaves animals and barriers.
};

void scatter(Arena& arena, Box box, const BrushFill& stock);

/// The straight run of cells from `from` that comes nearest to `to`: level or upright.
[[nodiscard]] Box lineBetween(Pixel from, Pixel to);

struct ArenaSetup {
    int size = 100;
    Seed seed = 1;
    int animals = 100; ///< No more than the cells, or than `maxArenaAnimals`.
    double foodCover = 0.3;
    int foodValue = 150;
    ArenaRules rules = {};
};

/// Food and animals strewn evenly.
[[nodiscard]] Arena stockedArena(const ArenaSetup& setup, const Program& genome, const std::string& comment);

/// Four walled gardens with gaps between, where the default genome meets a quicker one.
[[nodiscard]] Arena exampleArena(Seed seed);

} // namespace fauna
