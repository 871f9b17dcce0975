#include "render/painter/canvas.h"

#include <bit>

namespace fauna {
namespace {

/// Two legs are always parted, however near they are. So is a face that comes towards the viewer from the
/// body behind it, unless its part asks for a deep step.
bool mustBeParted(const Canvas& canvas, const Stroke& farther, const Stroke& nearer) {
    constexpr double deepStep = 3;
    if (nearer.style->shape == Shape::Leg)
        return farther.style->shape == Shape::Leg;
    const Aspect aspect = canvas.figure.view.aspect;
    return (aspect == Aspect::Front || aspect == Aspect::TurnedIn) &&
           nearer.style->contourDepth() < deepStep && isOnHead(canvas.rig, nearer) &&
           !isOnHead(canvas.rig, farther);
}

/// A head that is drawn under its full size has no room for a line between the skull and an ear.
bool isEarBehindSmallHead(const Rig& rig, const Stroke& farther, const Stroke& nearer) {
    const Bone& bone = *rig.bones[farther.part->points.front().bone].plan->bone;
    return rig.scale < 1 && bone.look == Look::Pair && farther.part != nearer.part && isOnHead(rig, nearer);
}

/// A contour lies on the farther of two neighbouring masses.
Contour contourOn(const Canvas& canvas, const Cell& farther, const Cell& nearer) {
    constexpr double hardStep = 3.5, coilApart = 7;
    const Stroke &behind = canvas.strokeOf(farther), &inFront = canvas.strokeOf(nearer);
    const Part& style = *inFront.style;
    const double rise = nearer.depth - farther.depth;
    if (!style.outline || rise == 0)
        return Contour::None;
    if (nearer.group != farther.group && mustBeParted(canvas, behind, inFront))
        return Contour::Hard;
    const bool crosses = nearer.group != farther.group
                             ? rise > style.contourDepth()
                             : style.wave.amount > 0 && std::abs(nearer.along - farther.along) > coilApart;
    if (!crosses || isEarBehindSmallHead(canvas.rig, behind, inFront))
        return Contour::None;
    const bool isHard =
        rise > hardStep || behind.isFar || canvas.hasInk(farther.spot, canvas.rampOf(farther).shade);
    return isHard ? Contour::Hard : Contour::Soft;
}

/// Sets each cell's contour, and lists those that have one.
std::vector<Cell*> findContours(Canvas& canvas) {
    const std::vector<Stroke>& strokes = canvas.figure.strokes;
    const bool coils = std::any_of(strokes.begin(), strokes.end(),
                                   [](const Stroke& stroke) { return stroke.style->wave.amount > 0; });
    std::vector<Cell*> marked;
    marked.reserve(canvas.cells.count());
    const auto compare = [&](Cell& one, Cell& other) {
        Cell& farther = one.depth < other.depth ? one : other;
        const Contour contour = contourOn(canvas, farther, &farther == &one ? other : one);
        if (contour > farther.contour && std::exchange(farther.contour, contour) == Contour::None)
            marked.push_back(&farther);
    };
    const int down = canvas.cells.down();
    for (Cell& cell : canvas.cells) {
        if (!cell.isMass())
            continue;
        const auto mayCross = [&](const Cell& other) {
            return allHold(other.isMass(), anyHolds(coils, other.group != cell.group));
        };
        if (Cell& right = canvas.cells[cell.spot + 1]; mayCross(right))
            compare(cell, right);
        if (Cell& below = canvas.cells[cell.spot + down]; mayCross(below))
            compare(cell, below);
    }
    return marked;
}

/// Inks the run that holds `start` all alike, and takes its contours off. Specks would read as eyes, so they
/// go. `run` is working space.
void drawRun(Canvas& canvas, Cell& start, std::vector<const Cell*>& run) {
    constexpr int shortestRun = 3;
    run.clear();
    int hard = 0;
    const auto take = [&](Cell& cell) {
        if (cell.contour == Contour::None)
            return;
        hard += std::exchange(cell.contour, Contour::None) == Contour::Hard ? 1 : 0;
        run.push_back(&cell);
    };
    take(start);
    for (std::size_t next = 0; next != run.size();) {
        const Spot at = run[next++]->spot;
        for (const Pixel step : ringSteps)
            take(canvas.cells[at + canvas.cells.stepOf(step)]);
    }
    if (countOf(run) >= shortestRun)
        for (const Cell* cell : run)
            canvas.setInk(cell->spot,
                          hard * 2 >= countOf(run) ? canvas.outlineInk() : canvas.rampOf(*cell).edge);
}

/// Across a gap of two pixels, the outlines of two one-pixel legs would weld them into one dark post. The far
/// leg is in shade already, so it does without its own.
bool leavesDaylight(const Canvas& canvas, const Cell& cell, int step) {
    if (!cell.isKept || !canvas.strokeOf(cell).isFar || canvas.cells.isFilled(cell.spot + 2 * step))
        return false;
    const Cell& across = canvas.cells[cell.spot + 3 * step];
    return across.isMass() && !canvas.strokeOf(across).isFar && canvas.styleOf(across).shape == Shape::Leg;
}

} // namespace

void drawContours(Canvas& canvas) {
    const std::vector<Cell*> marked = findContours(canvas);
    std::vector<const Cell*> run;
    run.reserve(marked.size());
    for (Cell* cell : marked)
        drawRun(canvas, *cell, run);
}

void drawOutline(Canvas& canvas) {
    const auto outline = static_cast<std::uint8_t>(canvas.outlineInk());
    const int down = canvas.cells.down();
    std::uint8_t* const inks = &canvas.inks[0];
    for (const Cell& cell : canvas.cells) {
        std::uint8_t* const at = inks + cell.spot;
        static_assert(std::has_single_bit(clear));
        if (((at[-1] | at[1] | at[-down] | at[down]) & clear) == 0)
            continue;
        const auto line = [&](int step) { at[step] = at[step] == clear ? outline : at[step]; };
        if (cell.fill == Fill::HalfLined) {
            line(-1);
        } else if (cell.isMass() && canvas.styleOf(cell).outline) {
            // Only edge neighbours: corner neighbours would square the silhouette off.
            for (const int step : {-1, 1})
                if (!leavesDaylight(canvas, cell, step))
                    line(step);
            line(-down);
            line(down);
        }
    }
}

} // namespace fauna
