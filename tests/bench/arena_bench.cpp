// What an arena's area costs, in memory and in time.
#include "evolve/arena/arena_setup.h"
#include "evolve/arena/assembly.h"

#include <QElapsedTimer>
#include <QFile>
#include <QString>

#include <iostream>

using namespace fauna;

namespace {

double residentBytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() * 1024;
}

/// Well-fed pacers, in a patch of food that grows with their number.
Arena arenaOf(int size, int animals) {
    Arena arena(size, 1, {.edges = Edges::Wrap});
    const GenomeId pacer =
        arena.genomes().addRoot(*assemble("LdI r1 1\nTrap Dir r1\nTrap Fwd\nTrap Slp\nTrap Slp"), {}, 0);
    const int side = roundToInt(std::sqrt(animals * 25.0));
    scatter(arena, {0, 0, side, side}, {150, 0, 0.3});
    scatter(arena, {0, 0, side, side}, {animalSquare, pacer, 0.04});
    for (const ArenaAnimal& animal : arena.animals())
        arena.animalAt(animal.at)->energy = 900;
    return arena;
}

} // namespace

int main() {
    constexpr int rounds = 21, steps = 10;
    const double before = residentBytes();
    std::vector<Arena> arenas;
    arenas.push_back(arenaOf(maxArenaSize, 1000));
    const double bytesPerCell = (residentBytes() - before) / maxArenaSize / maxArenaSize;
    arenas.push_back(arenaOf(200, 1000));
    arenas.push_back(arenaOf(maxArenaSize, 10000));

    std::vector<std::vector<double>> times(arenas.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < arenas.size(); ++i) {
            QElapsedTimer clock;
            clock.start();
            for (int step = 0; step < steps; ++step)
                arenas[i].step();
            times[i].push_back(static_cast<double>(clock.nsecsElapsed()) / 1e3 / steps);
        }
    for (std::vector<double>& own : times)
        std::sort(own.begin(), own.end());
    const double large = times[0][rounds / 2], small = times[1][rounds / 2], crowded = times[2][rounds / 2];
    std::cout
        << QString::asprintf(
               "An arena of 10,000 x 10,000 takes %.2f bytes a cell. A step of 1,000 animals takes %.0f us:\n"
               "%.2f times as long as in 200 x 200. Ten times the animals and food take %.1f times as "
               "long.\n",
               bytesPerCell, large, large / small, crowded / large)
               .toStdString();
}
