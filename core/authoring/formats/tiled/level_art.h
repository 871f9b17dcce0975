#pragma once

#include "formats/file_access.h"
#include "formats/tiled/level.h"

namespace fauna {

/// A Tiled level's own art, laid out as the map that is imported from it. Copies are cheap, and several
/// threads may paint at once.
class LevelArt {
public:
    /// Art with no pictures.
    LevelArt() = default;
    /// `tileSize` is the map's: the width of a tile on the screen, in pixels.
    LevelArt(std::shared_ptr<const tiled::Level> level, int tileSize);

    /// Reads a level and its pictures. One that cannot be read gives art with no pictures.
    [[nodiscard]] static LevelArt open(const std::string& path, int tileSize, const FileAccess& files);

    /// Whether `paint` has anything to show.
    [[nodiscard]] bool hasPictures() const { return m_hasPictures; }
    /// The level's columns and rows, by which to tell whether it has been resized since it was imported.
    [[nodiscard]] Pixel size() const;

    /// Paints the visible layers, as they lie on ground of height 0, for a box in the world's screen pixels.
    /// A pixel that no layer covers is 0.
    [[nodiscard]] ArgbPicture paint(Box screen) const;

private:
    std::shared_ptr<const tiled::Level> m_level;
    int m_tileSize = 0;
    bool m_hasPictures = false;
    double m_reach = 0; ///< How far a tile's picture may lie from the middle of its cell, in level pixels.
};

} // namespace fauna
