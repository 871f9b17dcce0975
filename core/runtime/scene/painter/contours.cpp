#include "scene/painter/canvas.h"

namespace fauna {
namespace {

enum class Contour : std::uint8_t { None, Soft, Hard };

/// A contour lies on the farther of two pixels.
Contour contourAt(const Canvas& canvas, Pixel at) {
    constexpr double hardStep = 3.5, coilApart = 7;
    const Cell& cell = canvas.cells[at];
    Contour contour = Contour::None;
    for (const Pixel step : edgeSteps) {
        const Cell& other = canvas.cells[at + step];
        if (!other.isMass() || other.depth <= cell.depth)
            continue;
        const Part& nearer = canvas.styleAt(at + step);
        const double rise = other.depth - cell.depth;
        const bool crosses = other.group != cell.group
                                 ? rise > nearer.contourDepth()
                                 : nearer.wave.amount > 0 && std::abs(other.along - cell.along) > coilApart;
        if (!crosses || !nearer.outline)
            continue;
        const bool isHard =
            rise > hardStep || canvas.strokeAt(at).isFar || canvas.hasInk(at, canvas.rampAt(at).shade);
        contour = std::max(contour, isHard ? Contour::Hard : Contour::Soft);
    }
    return contour;
}

/// Inks the run that holds `start` all alike, and takes it off `contours`. Specks would read as eyes, so they
/// go.
void drawRun(Canvas& canvas, Grid<Contour>& contours, Pixel start) {
    constexpr int shortestRun = 3;
    std::vector<Pixel> run;
    int hard = 0;
    const auto take = [&](Pixel at) {
        if (contours[at] == Contour::None)
            return;
        hard += std::exchange(contours[at], Contour::None) == Contour::Hard ? 1 : 0;
        run.push_back(at);
    };
    take(start);
    for (std::size_t next = 0; next != run.size();) {
        const Pixel at = run[next++];
        for (const Pixel step : ringSteps)
            take(at + step);
    }
    if (countOf(run) >= shortestRun)
        for (const Pixel at : run)
            canvas.setInk(at, hard * 2 >= countOf(run) ? canvas.outlineInk() : canvas.rampAt(at).edge);
}

} // namespace

void drawContours(Canvas& canvas) {
    Grid<Contour> contours(canvas.filled.grown(1));
    for (const Pixel at : canvas.filledPixels)
        if (canvas.cells[at].isMass())
            contours[at] = contourAt(canvas, at);

    for (const Pixel at : canvas.filledPixels)
        drawRun(canvas, contours, at);
}

void drawOutline(Canvas& canvas) {
    const auto ink = [&](Pixel at) {
        if (canvas.inks[at] == clear)
            canvas.setInk(at, canvas.outlineInk());
    };
    // Only edge neighbours: corner neighbours would square the silhouette off.
    for (const Pixel at : canvas.filledPixels) {
        if (canvas.cells[at].isHalfLined)
            ink(at + Pixel{-1, 0});
        if (canvas.cells[at].isMass() && canvas.styleAt(at).outline)
            for (const Pixel step : edgeSteps)
                ink(at + step);
    }
}

} // namespace fauna
