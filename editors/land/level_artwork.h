#pragma once

#include "document/document.h"
#include "land/map_canvas.h"

#include <QDateTime>

namespace fauna {

/// Keeps the art of the Tiled level that a map was imported from.
class LevelArtwork {
public:
    /// Reads the level if it, or the map's place for it, has changed since the last call, and says whether it
    /// did.
    bool follow(const Document& document, const Map& map);
    /// Null if the map has no level, or none of its pictures is at hand.
    [[nodiscard]] const MapCanvas::Artwork& artwork() const { return m_artwork; }

private:
    struct Source {
        std::string path;
        QDateTime modified;
        int tileSize = 0;
        bool operator==(const Source&) const = default;
    };

    Source m_source;
    MapCanvas::Artwork m_artwork;
};

} // namespace fauna
