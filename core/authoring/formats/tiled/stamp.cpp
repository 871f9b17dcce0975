#include "formats/tiled/stamp.h"

#include <cassert>

namespace fauna::tiled {
namespace {

Vec2 sizeOf(Box box) {
    return {static_cast<double>(box.width()), static_cast<double>(box.height())};
}

/// Tiled counts a sheet's columns from the picture as it is now, whatever the file says.
PicturePart partOfSheet(const Tileset& tileset, Gid number) {
    const ArgbPicture* sheet = tileset.sheet.pixels.get();
    if (sheet == nullptr || tileset.tileWidth == 0 || tileset.tileHeight == 0)
        return {};
    const Pixel step{tileset.tileWidth + tileset.spacing, tileset.tileHeight + tileset.spacing};
    const int columns = (sheet->box().width() - tileset.margin + tileset.spacing) / step.x;
    const int rows = (sheet->box().height() - tileset.margin + tileset.spacing) / step.y;
    const int index = static_cast<int>(number);
    if (columns <= 0 || index / columns >= rows)
        return {};
    const Pixel corner{tileset.margin + index % columns * step.x, tileset.margin + index / columns * step.y};
    return {sheet, Box{0, 0, tileset.tileWidth, tileset.tileHeight}.moved(corner)};
}

} // namespace

PicturePart pictureOf(const Level& level, Gid gid) {
    const TileDetails& tile = level.detailsOf(gid);
    const ArgbPicture* own = tile.image.pixels.get();
    if (own == nullptr)
        return partOfSheet(level.tilesetOf(gid), level.numberOf(gid));
    return {own, tile.part.isEmpty() ? own->box() : tile.part.clippedTo(own->box())};
}

Stamp::Stamp(PicturePart part, Gid gid, Vec2 corner, Vec2 across, Vec2 down)
    : m_part(part), m_origin(corner), m_low(corner + Vec2{std::min(across.x, 0.0) + std::min(down.x, 0.0),
                                                          std::min(across.y, 0.0) + std::min(down.y, 0.0)}),
      m_high(m_low + Vec2{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)}) {
    if ((gid & flippedAcross) != 0) {
        m_origin = m_origin + across;
        across = across * -1;
    }
    if ((gid & flippedDown) != 0) {
        m_origin = m_origin + down;
        down = down * -1;
    }
    if ((gid & flippedDiagonally) != 0)
        std::swap(across, down);
    const double area = cross(across, down);
    assert(area != 0 && !part.box.isEmpty());
    m_toPictureX = Vec2{down.y, -down.x} * (part.box.width() / area);
    m_toPictureY = Vec2{-across.y, across.x} * (part.box.height() / area);
}

/// A tile stands on the bottom left corner of the box round its cell, so a large one reaches up and right.
std::optional<Stamp> Stamp::ofCell(const Level& level, Gid gid, Pixel cell) {
    const PicturePart part = pictureOf(level, gid);
    if (part.box.isEmpty())
        return std::nullopt;
    const Tileset& tileset = level.tilesetOf(gid);
    const Vec2 cellSize = sizeOf({0, 0, level.tileWidth, level.tileHeight});
    Vec2 size = tileset.fitsGrid ? cellSize : sizeOf(part.box);
    if ((gid & flippedDiagonally) != 0)
        std::swap(size.x, size.y);
    const Vec2 middle = level.toPixels({cell.x + 0.5, cell.y + 0.5});
    const Vec2 corner = middle + Vec2{-cellSize.x / 2, cellSize.y / 2 - size.y} + tileset.offset;
    return Stamp(part, gid, corner, {size.x, 0}, {0, size.y});
}

std::optional<Stamp> Stamp::ofObject(const Level& level, const LevelObject& object) {
    const PicturePart part = object.gid != 0 ? pictureOf(level, object.gid) : PicturePart();
    if (part.box.isEmpty())
        return std::nullopt;
    const Tileset& tileset = level.tilesetOf(object.gid);
    const Vec2 ownSize = sizeOf(part.box);
    const Vec2 size = object.size.x >= 1 && object.size.y >= 1 ? object.size : ownSize;
    const Vec2 turn = object.turns == 0 ? Vec2{1, 0} : direction(object.turns);
    const Vec2 across = rotated({size.x, 0}, turn), down = rotated({0, size.y}, turn);
    // The tileset's offset is stretched and turned with the picture.
    const Vec2 corner = object.position + across * (tileset.offset.x / ownSize.x - tileset.objectAnchor.x) +
                        down * (tileset.offset.y / ownSize.y - tileset.objectAnchor.y);
    return Stamp(part, object.gid, corner, across, down);
}

std::optional<Stamp> Stamp::ofImage(const ImageFile& image) {
    if (image.pixels == nullptr)
        return std::nullopt;
    const Vec2 size = sizeOf(image.pixels->box());
    return Stamp({image.pixels.get(), image.pixels->box()}, 0, {}, {size.x, 0}, {0, size.y});
}

} // namespace fauna::tiled
