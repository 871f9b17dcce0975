#pragma once

#include "evolve/arena/arena.h"

#include <QImage>

namespace fauna {

/// What the page wants to see of an arena.
struct ArenaRequest {
    Box cells;
    int stride = 1;          ///< Cells to a pixel of the picture.
    std::int64_t animal = 0; ///< An id; 0 for none.
    bool wantsLineages = false;
};

/// What the worker says of its arena.
struct ArenaReport {
    struct Dot {
        std::int64_t id = 0;
        Pixel at;
        int heading = 0, hue = 0;
        GenomeId genome = 0;
    };

    ArenaReport() = default;
    ArenaReport(const Arena& arena, const ArenaRequest& request);

    int size = 0;
    std::int64_t steps = 0;
    Headcount count;
    ArenaRules rules;
    bool hasStopped = false;

    Box cells; ///< Those that the picture covers.
    QImage ground;
    std::vector<Dot> dots;
    std::optional<ArenaAnimal> animal;

    // Only if they were wanted.
    std::optional<std::vector<Genome>> genomes; ///< Parents before their children.
    SampleHistory<Headcount> history;
};

[[nodiscard]] inline QColor genomeColour(int hue) {
    return QColor::fromHsv(hue, 150, 255);
}
inline constexpr QRgb arenaFloor = 0xff17141f, arenaFood = 0xff5f9a4c;

} // namespace fauna
