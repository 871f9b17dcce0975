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

/// How many pixels of one group's edge, facing `out`, run on from `from`. It stops counting past what
/// matters.
int runLength(const Grid<Cell>& cells, Pixel from, Pixel along, Pixel out, int group) {
    constexpr int longest = 6;
    int length = 0;
    for (Pixel at = from;
         length < longest && isLoose(cells[at]) && cells[at].group == group && !cells[at + out].isFilled();
         at = at + along)
        ++length;
    return length;
}

/// `start` begins a tread of a stair that climbs `out` as it goes `along`. A short tread takes a pixel from
/// the longer of its neighbours.
void evenTread(Grid<Cell>& cells, Pixel start, Pixel along, Pixel out) {
    const int group = cells[start].group, own = runLength(cells, start, along, out, group);
    const Pixel next = start + Pixel{along.x * own, along.y * own} + out;
    const int above = runLength(cells, next, along, out, group);
    const int below = runLength(cells, start - along - out, Pixel{} - along, out, group);
    if (own >= above || own >= below || !cells[next - out].isFilled())
        return;
    if (below >= above)
        cells[start - along] = cells[start];
    else
        cells[next] = {};
}

} // namespace

void evenSteps(Canvas& canvas) {
    Grid<Cell>& cells = canvas.cells;
    for (const Pixel at : canvas.filledPixels)
        for (const Pixel out : edgeSteps)
            if (!cells[at + out].isFilled() && isLoose(cells[at]))
                for (const Pixel along : {Pixel{out.y, out.x}, Pixel{-out.y, -out.x}})
                    if (!cells[at - along].isFilled())
                        evenTread(cells, at, along, out);
}

void tidySilhouette(Canvas& canvas) {
    Grid<Cell>& cells = canvas.cells;
    std::vector<Pixel> pimples;
    for (const Pixel at : canvas.filledPixels)
        if (isLoose(cells[at]) && isPimple(cells, at))
            pimples.push_back(at);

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
    for (const Pixel at : canvas.filledPixels) {
        if (!isLoose(canvas.cells[at]))
            continue;
        const std::uint8_t own = canvas.inks[at];
        if (canvas.inks[at + Pixel{-1, 0}] == own || canvas.inks[at + Pixel{1, 0}] == own)
            continue;
        std::array<int, clear + 1> votes{};
        for (const Pixel step : ringSteps)
            ++votes[canvas.inks[at + step]];
        const auto* commonest = std::max_element(votes.begin(), votes.end() - 1);
        if (votes[own] == 0 && *commonest >= majority)
            canvas.inks[at] = static_cast<std::uint8_t>(commonest - votes.begin());
    }
}

} // namespace fauna
