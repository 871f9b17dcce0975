#include "lab/arena_report.h"

namespace fauna {
namespace {

QRgb colourOf(Square square) {
    constexpr QRgb barrier = 0xff8d8794;
    if (!isFood(square))
        return square == barrierSquare ? barrier : arenaFloor;
    return qRgb(34 + square / 7, 52 + square * 3 / 10, 44 + square / 14);
}

} // namespace

ArenaReport::ArenaReport(const Arena& arena, const ArenaRequest& request)
    : size(arena.board().size()), steps(arena.steps()), count(arena.headcount()), rules(arena.rules),
      hasStopped(arena.hasStopped()), cells(request.cells.clippedTo(arena.board().box())),
      ground((cells.width() + request.stride - 1) / request.stride,
             (cells.height() + request.stride - 1) / request.stride, QImage::Format_RGB32) {
    for (int y = 0; y < ground.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(ground.scanLine(y));
        for (int x = 0; x < ground.width(); ++x)
            row[x] =
                colourOf(arena.board()[{cells.left + x * request.stride, cells.top + y * request.stride}]);
    }
    for (const ArenaAnimal& own : arena.animals()) {
        if (cells.contains(own.at))
            dots.push_back(
                {own.id, own.at, own.heading, arena.genomes().all().at(own.genome).hue, own.genome});
        if (own.id == request.animal)
            animal = own;
    }
    if (!request.wantsLineages)
        return;
    history = arena.history();
    genomes.emplace();
    for (const auto& entry : arena.genomes().all())
        genomes->push_back(entry.second);
}

} // namespace fauna
