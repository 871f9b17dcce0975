#include "scene/painter/canvas.h"

namespace fauna {
namespace {

bool isLoose(const Cell& cell) {
    return cell.isMass() && !cell.isKept;
}

/// Alone, or standing one pixel proud of a flat edge.
bool isPimple(const Grid<Cell>& cells, Pixel at) {
    int neighbours = 0;
    Pixel inwards;
    for (const Pixel step : edgeSteps)
        if (cells[at + step].isFilled()) {
            ++neighbours;
            inwards = step;
        }
    const Pixel across{inwards.y, inwards.x};
    return neighbours == 0 || (neighbours == 1 && cells[at + inwards + across].isFilled() &&
                               cells[at + inwards - across].isFilled());
}

/// A hole, or a notch in a long level edge of one group.
bool isDent(const Grid<Cell>& cells, Pixel at) {
    const Cell &left = cells[at + Pixel{-1, 0}], &right = cells[at + Pixel{1, 0}];
    const Cell &above = cells[at + Pixel{0, -1}], &below = cells[at + Pixel{0, 1}];
    if (!isLoose(left) || !isLoose(right) || !(isLoose(above) || isLoose(below)))
        return false;
    if (isLoose(above) && isLoose(below))
        return true;
    return left.group == right.group && (isLoose(above) ? above : below).group == left.group &&
           cells[at + Pixel{-2, 0}].isMass() && cells[at + Pixel{2, 0}].isMass();
}

} // namespace

void tidySilhouette(Canvas& canvas) {
    Grid<Cell>& cells = canvas.cells;
    std::vector<Pixel> pimples;
    canvas.forEachFilled([&](Pixel at) {
        if (isLoose(cells[at]) && isPimple(cells, at))
            pimples.push_back(at);
    });
    for (const Pixel at : pimples)
        cells[at] = {};

    forEachPixel(canvas.filled, [&](Pixel at) {
        if (cells[at].isFilled() || !isDent(cells, at))
            return;
        const Cell& below = cells[at + Pixel{0, 1}];
        cells[at] = isLoose(below) ? below : cells[at + Pixel{0, -1}];
        cells[at].isKept = true;
    });
}

void removeOrphans(Canvas& canvas) {
    constexpr int majority = 3;
    canvas.forEachFilled([&](Pixel at) {
        if (!isLoose(canvas.cells[at]))
            return;
        std::array<int, clear + 1> votes{};
        for (const Pixel step : ringSteps)
            ++votes[canvas.inks[at + step]];
        const auto* commonest = std::max_element(votes.begin(), votes.end() - 1);
        if (votes[canvas.inks[at]] == 0 && *commonest >= majority)
            canvas.inks[at] = static_cast<std::uint8_t>(commonest - votes.begin());
    });
}

} // namespace fauna
