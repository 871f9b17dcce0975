#pragma once

#include "formats/tiled/level.h"

namespace fauna::tiled {

/// A part of a picture. It points into the level that gave it.
struct PicturePart {
    const ArgbPicture* picture = nullptr;
    Box box = {}; ///< It lies in the picture, and is empty if there is no picture.
};

/// A tile's picture, before any flip.
[[nodiscard]] PicturePart pictureOf(const Level& level, Gid gid);

/// A picture that is laid on the level: moved, and perhaps flipped, stretched or turned.
class Stamp {
public:
    // These give nothing where there is no picture. They leave out the layer's offset.
    [[nodiscard]] static std::optional<Stamp> ofCell(const Level& level, Gid gid, Pixel cell);
    [[nodiscard]] static std::optional<Stamp> ofObject(const Level& level, const LevelObject& object);
    [[nodiscard]] static std::optional<Stamp> ofImage(const ImageFile& image);

    /// The ARGB colour at a point in level pixels; 0 outside the picture.
    [[nodiscard]] std::uint32_t colourAt(Vec2 point) const {
        const Vec2 fromOrigin = point - m_origin;
        const double x = dot(fromOrigin, m_toPictureX), y = dot(fromOrigin, m_toPictureY);
        if (!(x >= 0 && x < m_part.box.width() && y >= 0 && y < m_part.box.height()))
            return 0;
        return (*m_part.picture)[Pixel{m_part.box.left + static_cast<int>(x),
                                       m_part.box.top + static_cast<int>(y)}];
    }

    // The corners of the upright box round it, in level pixels.
    [[nodiscard]] Vec2 low() const { return m_low; }
    [[nodiscard]] Vec2 high() const { return m_high; }

private:
    /// The picture, flipped as `gid` says, fills the parallelogram with that top left corner and those sides.
    Stamp(PicturePart part, Gid gid, Vec2 corner, Vec2 across, Vec2 down);

    PicturePart m_part;
    Vec2 m_origin;                   ///< Where the picture's own top left corner lies.
    Vec2 m_toPictureX, m_toPictureY; ///< The rows of the matrix from level pixels to the picture's.
    Vec2 m_low, m_high;
};

} // namespace fauna::tiled
