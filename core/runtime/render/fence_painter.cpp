#include "render/fence_painter.h"

namespace fauna {
namespace {

/// From the top down. The letters are the inks of `postInk`.
constexpr std::array<std::string_view, 9> postRows{".oo.", "osso", "obeo", "obeo", "obeo",
                                                   "obeo", "obeo", "oeeo", ".oo."};
/// From a post's foot to the top left of its picture.
constexpr Pixel postCorner{-2, -7};
/// How far above the ground each rail's lit edge lies, in pixels.
constexpr std::array railHeights{2, 5};

Ink postInk(char letter) {
    switch (letter) {
    case 's':
        return Ink::Sand;
    case 'b':
        return Ink::Bright;
    case 'e':
        return Ink::Earth;
    default:
        return Ink::Outline;
    }
}

/// Whether a tile is blocked land that shows no reason for it.
bool isBareBlock(const TileMap& map, TileCoord coord) {
    if (!map.contains(coord) || !map.cellAt(coord).isBlocked)
        return false;
    const Tile tile = map.at(coord);
    return !tile.isImpassable && tile.scenery < 0 && tile.level != waterLevel;
}

bool showsFences(const TileMap& map) {
    return map.isFinite() && map.style().hasFences;
}

class FencePainter {
public:
    FencePainter(const GroundContext& ground, Grid<GroundPixel>& painted)
        : m_ground(ground), m_painted(painted) {}

    /// Draws the rails from one post to those beside it and in front of it.
    void paintRailsFrom(TileCoord coord) {
        for (const TileCoord step : {TileCoord{1, 0}, TileCoord{0, 1}, TileCoord{1, 1}, TileCoord{-1, 1}})
            if (hasRails(coord, step))
                paintRails(coord, coord + step);
    }

    void paintPost(TileCoord coord) {
        const Pixel corner = footOf(coord) + postCorner;
        const int height = heightAt(coord);
        for (int y = 0; y < countOf(postRows); ++y)
            for (int x = 0; x < countOf(postRows[y]); ++x)
                if (postRows[y][x] != '.')
                    put(corner + Pixel{x, y}, postInk(postRows[y][x]), height - postCorner.y - y);
    }

    [[nodiscard]] bool hasPost(TileCoord coord) const {
        if (!isBareBlock(m_ground.map, coord))
            return false;
        for (int v = -1; v <= 1; ++v)
            for (int u = -1; u <= 1; ++u)
                if (!isBlocked(coord + TileCoord{u, v}))
                    return true;
        return false;
    }

private:
    [[nodiscard]] bool isBlocked(TileCoord coord) const { return m_ground.map.at(coord).isBlocked; }

    [[nodiscard]] bool hasRails(TileCoord from, TileCoord step) const {
        const TileCoord to = from + step;
        if (!isBareBlock(m_ground.map, to) ||
            !m_ground.map.at(from).surface().joins(m_ground.map.at(to).surface()))
            return false;
        // Posts are joined corner to corner only where no blocked tile lies between them.
        if (step.u != 0 && step.v != 0)
            return !isBlocked({from.u, to.v}) && !isBlocked({to.u, from.v});
        const auto isOpenTowards = [&](TileCoord side) {
            return !isBlocked(from + side) || !isBlocked(to + side);
        };
        return isOpenTowards({step.v, step.u}) || isOpenTowards({-step.v, -step.u});
    }

    [[nodiscard]] int heightAt(TileCoord coord) const {
        return m_ground.map.heightAt(m_ground.map.centreOf(coord));
    }

    [[nodiscard]] Pixel footOf(TileCoord coord) const {
        return m_ground.projection.toScreen(m_ground.map.centreOf(coord), heightAt(coord));
    }

    void paintRails(TileCoord from, TileCoord to) {
        const Pixel start = footOf(from), way = footOf(to) - start;
        const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
        const int height = std::max(heightAt(from), heightAt(to));
        // A rail that runs up the screen has its dark side to the right, and any other has it below.
        const Pixel darkSide = std::abs(way.y) > std::abs(way.x) ? Pixel{1, 0} : Pixel{0, 1};
        for (const int rise : railHeights)
            for (int step = 0; step < steps; ++step) {
                const Pixel at = start + Pixel{floorDivide(way.x * step, steps) - darkSide.x,
                                               floorDivide(way.y * step, steps) - rise};
                put(at, Ink::Bright, height + rise);
                put(at + darkSide, Ink::Outline, height + rise);
            }
    }

    /// `z` is the height of what is drawn. Land that is higher there hides it.
    void put(Pixel at, Ink ink, int z) {
        if (m_painted.box().contains(at) && m_painted[at].height <= z + 1)
            m_painted[at] = {ink, m_painted[at].height};
    }

    const GroundContext& m_ground;
    Grid<GroundPixel>& m_painted;
};

} // namespace

std::optional<Ink> cropInkAt(const GroundContext& ground, Vec2 point) {
    // In pixels of the screen.
    constexpr int rowSpacing = 5, plantSpacing = 4;
    const TileLayout& layout = ground.map.layout();
    if (!showsFences(ground.map) || !isBareBlock(ground.map, layout.tileOf(point)))
        return std::nullopt;
    // Posts stand in the middles of tiles, so the point lies between these four.
    const Vec2 tiles = layout.toTileSpace(point);
    const TileCoord first{floorToInt(tiles.x - 0.5), floorToInt(tiles.y - 0.5)};
    for (const TileCoord step : {TileCoord{0, 0}, TileCoord{1, 0}, TileCoord{0, 1}, TileCoord{1, 1}})
        if (!ground.map.at(first + step).isBlocked)
            return std::nullopt;
    const Pixel at = ground.projection.toScreen(point, 0);
    const int across = at.y - (layout.isDiamond() ? floorDivide(at.x, 2) : 0);
    const int inRow = across - rowSpacing * floorDivide(across, rowSpacing);
    const bool isPlant = (at.x + 2 * floorDivide(across, rowSpacing)) % plantSpacing != 0;
    if (inRow < 2 && isPlant)
        return inRow == 0 ? Ink::Ground : Ink::Shadow;
    return Ink::Earth;
}

void paintFences(const GroundContext& ground, Grid<GroundPixel>& painted) {
    if (!showsFences(ground.map))
        return;
    // A rail reaches one tile from its post, and high land in front of the box shows inside it.
    const Box box = painted.box().grown(ground.map.layout().size() + countOf(postRows));
    const TileRange range = ground.map.layout().tilesCovering(
        ground.projection.groundUnder({box.left, box.top}),
        ground.projection.groundUnder({box.right, box.bottom + heightOf(ground.map.highestLevel())}));
    FencePainter painter(ground, painted);
    std::vector<TileCoord> posts;
    for (int v = range.first.v; v <= range.last.v; ++v)
        for (int u = range.first.u; u <= range.last.u; ++u)
            if (painter.hasPost({u, v}))
                posts.push_back({u, v});
    for (const TileCoord post : posts)
        painter.paintRailsFrom(post);
    for (const TileCoord post : posts)
        painter.paintPost(post);
}

} // namespace fauna
