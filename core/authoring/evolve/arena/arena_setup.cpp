#include "evolve/arena/arena_setup.h"

#include "evolve/arena/assembly.h"

namespace fauna {

void scatter(Arena& arena, Box box, const BrushFill& stock) {
    Random random = arena.drawsForEdit();
    forEachPixel(box.clippedTo(arena.board().box()), [&](Pixel at) {
        if (!random.chance(stock.cover) || (!stock.overwrites && arena.board()[at] > richestFood))
            return;
        if (stock.square != animalSquare)
            arena.put(at, stock.square);
        else if (arena.genomes().find(stock.genome) != nullptr)
            arena.settle(at, stock.genome, random.below(4));
    });
}

Box lineBetween(Pixel from, Pixel to) {
    to = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Pixel{to.x, from.y} : Pixel{from.x, to.y};
    return Box{0, 0, 1, 1}.moved(from).unitedWith(Box{0, 0, 1, 1}.moved(to));
}

Arena stockedArena(const ArenaSetup& setup, const Program& genome, const std::string& comment) {
    Arena arena(setup.size, setup.seed, setup.rules);
    const GenomeId root = arena.genomes().addRoot(genome, comment, 0);
    if (setup.foodCover > 0)
        scatter(arena, arena.board().box(),
                {.square = static_cast<Square>(setup.foodValue), .cover = setup.foodCover});
    Random random = arena.drawsForEdit();
    while (countOf(arena.animals()) < std::min({setup.animals, setup.size * setup.size, maxArenaAnimals})) {
        const int cell = random.below(setup.size * setup.size);
        if (const Pixel at{cell % setup.size, cell / setup.size}; arena.board()[at] != animalSquare)
            arena.settle(at, root, random.below(4));
    }
    return arena;
}

Arena exampleArena(Seed seed) {
    constexpr int size = 112, middle = size / 2, gap = 10;
    constexpr std::string_view prowler = R"(
look:  Trap Look r1
       JEQZ r1 bite
       Trap Fwd
       Trap Slp
       Trap Slp
       Trap Slp
       Jump look
bite:  Trap Eat
       Trap Enrg r2
       LdI r3 260
       Sub r2 r3 r2
       JLTZ r2 turn
       Trap Spwn
turn:  LdI r4 -1
       Trap Dir r4
       Trap Slp
       Trap Slp
       Trap Slp
       Trap Slp
       Trap Slp
       Trap Slp)";
    Arena arena(size, seed, {.edges = Edges::Wrap, .birthMutation = 0.3, .foodGrowth = 0.012});
    const GenomeId plodder = arena.genomes().addRoot(defaultGenome(), "Default", 0);
    const GenomeId rival = arena.genomes().addRoot(*assemble(prowler), "Prowler", 0);
    scatter(arena, arena.board().box(), {.square = 150, .cover = 0.55});
    for (const auto& [from, to] : {std::pair{gap, middle - gap}, {middle + gap, size - gap}}) {
        scatter(arena, lineBetween({from, middle}, {to, middle}), {barrierSquare});
        scatter(arena, lineBetween({middle, from}, {middle, to}), {barrierSquare});
    }
    scatter(arena, Box{0, 0, 12, 12}.moved({22, 22}), {animalSquare, plodder, 0.2});
    scatter(arena, Box{0, 0, 12, 12}.moved({78, 78}), {animalSquare, rival, 0.2});
    return arena;
}

} // namespace fauna
