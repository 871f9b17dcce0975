#include "formats/tiled/level_art.h"

#include "formats/tiled/level_reader.h"
#include "formats/tiled/stamp.h"

#include <cassert>

namespace fauna {
namespace tiled {
namespace {

/// `above` laid over `below`, after the layer has tinted and faded it.
std::uint32_t blended(std::uint32_t below, std::uint32_t above, const Layer& layer) {
    const double cover = alphaOf(above) / 255.0 * layer.opacity;
    if (cover == 0)
        return below;
    if (cover == 1 && layer.tint == Vec3{1, 1, 1})
        return above;
    const double showing = alphaOf(below) / 255.0 * (1 - cover), alpha = cover + showing;
    const auto channel = [&](int shift, double tint) {
        const double value =
            ((above >> shift & 255) * tint * cover + (below >> shift & 255) * showing) / alpha;
        return static_cast<std::uint32_t>(roundToInt(value)) << shift;
    };
    return static_cast<std::uint32_t>(roundToInt(alpha * 255)) << 24 | channel(16, layer.tint.x) |
           channel(8, layer.tint.y) | channel(0, layer.tint.z);
}

/// Paints one layer onto a box of the screen.
class LayerPainter {
public:
    LayerPainter(const Level& level, const Layer& layer, int tileSize, ArgbPicture& canvas)
        : m_level(level), m_layer(layer), m_canvas(canvas),
          m_origin(level.toPixels({1.0 * level.bounds.left, 1.0 * level.bounds.top}) - layer.offset),
          // An isometric tile is half as tall on the screen as it is wide.
          m_step{1.0 * level.tileWidth / tileSize,
                 (level.isIsometric ? 2.0 : 1.0) * level.tileHeight / tileSize} {}

    void paint(double reach) {
        draw(Stamp::ofImage(m_layer.image));
        for (const Pixel cell : cellsInView(reach))
            draw(Stamp::ofCell(m_level, m_layer.cells[cell], cell));
        for (const LevelObject& object : m_layer.objects)
            if (object.isVisible)
                draw(Stamp::ofObject(m_level, object));
    }

private:
    /// The point of the layer that the middle of a screen pixel shows.
    [[nodiscard]] Vec2 pointUnder(Pixel screen) const {
        return m_origin + Vec2{(screen.x + 0.5) * m_step.x, (screen.y + 0.5) * m_step.y};
    }

    [[nodiscard]] Pixel pixelOver(Vec2 point) const {
        return {floorToInt((point.x - m_origin.x) / m_step.x), floorToInt((point.y - m_origin.y) / m_step.y)};
    }

    /// The cells whose tiles may show, from back to front.
    [[nodiscard]] std::vector<Pixel> cellsInView(double reach) const {
        const Box screen = m_canvas.box();
        const Vec2 low = pointUnder({screen.left, screen.top}) - Vec2{reach, reach};
        const Vec2 high = pointUnder({screen.right, screen.bottom}) + Vec2{reach, reach};
        Box range;
        for (const Vec2 corner : {low, high, Vec2{low.x, high.y}, Vec2{high.x, low.y}}) {
            const Vec2 cell = m_level.toCells(corner);
            range = range.unitedWith(Box{0, 0, 1, 1}.moved({floorToInt(cell.x), floorToInt(cell.y)}));
        }
        std::vector<Pixel> cells;
        forEachPixel(range.clippedTo(m_layer.cells.box()), [&](Pixel cell) {
            if (m_layer.cells[cell] != 0)
                cells.push_back(cell);
        });
        std::ranges::sort(cells, {}, [this](Pixel cell) {
            const int line = m_level.isIsometric ? cell.x + cell.y : cell.y;
            return std::pair(line * m_level.drawingOrder.y, cell.x * m_level.drawingOrder.x);
        });
        return cells;
    }

    void draw(const std::optional<Stamp>& stamp) {
        if (!stamp)
            return;
        const Pixel first = pixelOver(stamp->low()), last = pixelOver(stamp->high());
        forEachPixel(Box{first.x, first.y, last.x + 1, last.y + 1}.clippedTo(m_canvas.box()), [&](Pixel at) {
            if (const std::uint32_t colour = stamp->colourAt(pointUnder(at)); alphaOf(colour) > 0)
                m_canvas[at] = blended(m_canvas[at], colour, m_layer);
        });
    }

    const Level& m_level;
    const Layer& m_layer;
    ArgbPicture& m_canvas;
    Vec2 m_origin; ///< The point of the layer at the screen's origin, in level pixels.
    Vec2 m_step;   ///< The size of a screen pixel, in level pixels.
};

/// The longest side of any of a tileset's pictures that were read; 0 if none was.
int longestSideIn(const Tileset& tileset) {
    int longest = tileset.sheet.pixels != nullptr ? std::max(tileset.tileWidth, tileset.tileHeight) : 0;
    for (const auto& tile : tileset.tiles)
        if (const ArgbPicture* picture = tile.second.image.pixels.get())
            longest = std::max({longest, picture->box().width(), picture->box().height()});
    return longest;
}

} // namespace
} // namespace tiled

LevelArt::LevelArt(std::shared_ptr<const tiled::Level> level, int tileSize)
    : m_level(std::move(level)), m_tileSize(tileSize) {
    assert(m_level != nullptr && tileSize > 0);
    const int cellSide = std::max(m_level->tileWidth, m_level->tileHeight);
    for (const tiled::Tileset& tileset : m_level->tilesets)
        if (const int side = tiled::longestSideIn(tileset); side > 0) {
            m_hasPictures = true;
            m_reach = std::max(m_reach, std::max(side, cellSide) + length(tileset.offset));
        }
    for (const tiled::Layer& layer : m_level->layers)
        m_hasPictures = m_hasPictures || layer.image.pixels != nullptr;
}

LevelArt LevelArt::open(const std::string& path, int tileSize, const FileAccess& files) {
    Result<tiled::Level> level = tiled::openLevel(path, files);
    if (!level)
        return {};
    return {std::make_shared<const tiled::Level>(std::move(*level)), tileSize};
}

Pixel LevelArt::size() const {
    return m_level != nullptr ? Pixel{m_level->bounds.width(), m_level->bounds.height()} : Pixel();
}

ArgbPicture LevelArt::paint(Box screen) const {
    ArgbPicture canvas(screen);
    if (m_hasPictures)
        for (const tiled::Layer& layer : m_level->layers)
            if (layer.isVisible)
                tiled::LayerPainter(*m_level, layer, m_tileSize, canvas).paint(m_reach);
    return canvas;
}

} // namespace fauna
