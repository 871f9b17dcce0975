#include "render/painter/canvas.h"

namespace fauna {
namespace {

/// The loose cells where a flaw can be: corners, and those left of a one-pixel gap.
std::vector<Spot> suspectsIn(Cells& cells) {
    std::vector<Spot> suspects(cells.count());
    std::size_t count = 0;
    const int down = cells.down();
    for (const Cell& cell : cells) {
        const Spot at = cell.spot;
        if (allHold(cells.isFilled(at - 1), cells.isFilled(at + 1)))
            continue;
        const bool isCorner = !allHold(cells.isFilled(at - down), cells.isFilled(at + down));
        suspects[count] = at;
        count += allHold(cell.isLoose(),
                         anyHolds(isCorner, allHold(!cells.isFilled(at + 1), cells.isFilled(at + 2))))
                     ? 1
                     : 0;
    }
    suspects.resize(count);
    return suspects;
}

/// Alone, or standing one pixel proud of a flat edge.
bool isPimple(const Cells& cells, Spot at) {
    const int down = cells.down();
    const bool left = cells.isFilled(at - 1), right = cells.isFilled(at + 1),
               above = cells.isFilled(at - down), below = cells.isFilled(at + down);
    if (const int neighbours = int{left} + int{right} + int{above} + int{below}; neighbours != 1)
        return neighbours == 0;
    const int sideways = left ? -1 : 1;
    const int upOrDown = above ? -down : down;
    const Spot base = at + (left || right ? sideways : upOrDown);
    const int across = left || right ? down : 1;
    return cells.isFilled(base + across) && cells.isFilled(base - across);
}

/// A hole, or a notch in a long level edge of one group.
bool isDent(const Cells& cells, Spot at) {
    if (anyHolds(cells.isFilled(at), !cells.isFilled(at + 1)))
        return false;
    const Cell &left = cells[at - 1], &right = cells[at + 1];
    const Cell &above = cells[at - cells.down()], &below = cells[at + cells.down()];
    if (!left.isLoose() || !right.isLoose() || !(above.isLoose() || below.isLoose()))
        return false;
    if (above.isLoose() && below.isLoose())
        return true;
    return left.group == right.group && (above.isLoose() ? above : below).group == left.group &&
           cells[at - 2].isMass() && cells[at + 2].isMass();
}

/// How many pixels of one group's edge, facing `out`, run on from `from`. It stops counting past what
/// matters.
int runLength(const Cells& cells, Spot from, int along, int out, int group) {
    constexpr int longest = 6;
    int length = 0;
    for (Spot at = from;
         length < longest && cells[at].group == group && cells[at].isLoose() && !cells.isFilled(at + out);
         at += along)
        ++length;
    return length;
}

/// `start` begins a tread of a stair that climbs `out` as it goes `way`. A short tread takes a pixel from
/// the longer of its neighbours.
void evenTread(Cells& cells, Spot start, Pixel way, int out) {
    const Cell& first = cells[start];
    const int along = cells.stepOf(way),
              below = runLength(cells, start - along - out, -along, out, first.group);

    const int own = runLength(cells, start, along, out, first.group);
    const Spot next = start + along * own + out;
    const int above = runLength(cells, next, along, out, first.group);
    if (own >= above || own >= below || !cells.isFilled(next - out))
        return;
    if (below >= above)
        cells.add(first.pixel() - way, first);
    else
        cells.erase(next);
}

void evenSteps(Cells& cells, const std::vector<Spot>& suspects) {
    const int down = cells.down();
    for (const Spot at : suspects) {
        // A tread begins at a corner, and the one before it is at least two long.
        const auto tryTread = [&](Pixel way, int along, int out) {
            if (allHold(cells.isFilled(at - 2 * along - out), cells.isFilled(at - along - out),
                        !cells.isFilled(at + out), !cells.isFilled(at - along), cells.isFilled(at)))
                evenTread(cells, at, way, out);
        };
        const int outX = cells.isFilled(at - 1) ? 1 : -1, outY = cells.isFilled(at - down) ? 1 : -1;
        tryTread({0, -outY}, -outY * down, outX);
        tryTread({-outX, 0}, -outX, outY * down);
    }
}

} // namespace

void tidySilhouette(Canvas& canvas) {
    Cells& cells = canvas.cells;
    const std::vector<Spot> suspects = suspectsIn(cells);
    std::vector<Spot> pimples;
    std::copy_if(suspects.begin(), suspects.end(), std::back_inserter(pimples),
                 [&](Spot at) { return isPimple(cells, at); });
    for (const Spot at : pimples)
        cells.erase(at);

    for (const Spot at : suspects)
        if (const Spot dent = at + 1; isDent(cells, dent)) {
            const Cell& below = cells[dent + cells.down()];
            cells.add(cells[at].pixel() + Pixel{1, 0}, below.isLoose() ? below : cells[dent - cells.down()])
                .isKept = true;
        }
    evenSteps(cells, suspects);
}

void removeOrphans(Canvas& canvas) {
    constexpr int majority = 3;
    const int down = canvas.cells.down();
    for (const Cell& cell : canvas.cells) {
        std::uint8_t* const ink = &canvas.inks[cell.spot];
        if (anyHolds(ink[-1] == *ink, ink[1] == *ink, ink[-down] == *ink, ink[down] == *ink, !cell.isLoose()))
            continue;
        std::array<std::uint8_t, ringSteps.size()> ring{};
        std::transform(ringSteps.begin(), ringSteps.end(), ring.begin(),
                       [&](Pixel step) { return ink[canvas.cells.stepOf(step)]; });
        if (std::find(ring.begin(), ring.end(), *ink) != ring.end())
            continue;
        // The commonest ink round it takes its place, and the lower of two that tie.
        std::ptrdiff_t most = majority - 1;
        std::sort(ring.begin(), ring.end());
        for (const std::uint8_t other : ring) {
            const std::ptrdiff_t votes = std::count(ring.begin(), ring.end(), other);
            if (other != clear && votes > most) {
                most = votes;
                *ink = other;
            }
        }
    }
}

} // namespace fauna
