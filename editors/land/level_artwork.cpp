#include "land/level_artwork.h"

#include "document/qt_strings.h"
#include "formats/tiled/level_art.h"
#include "formats/tiled/level_import.h"

#include <QFileInfo>

namespace fauna {

bool LevelArtwork::follow(const Document& document, const Map& map) {
    const std::string path =
        tiled::levelPathOf(map, document.stored() != nullptr ? document.stored()->folder().string() : "");
    const Source source{path, QFileInfo(toQt(path)).lastModified(), map.tileSize};
    if (std::exchange(m_source, source) == source)
        return false;
    m_artwork = nullptr;
    const LevelArt art = path.empty() ? LevelArt() : LevelArt::open(path, map.tileSize, {readFile});
    if (art.hasPictures())
        m_artwork = [art](Box screen) {
            const ArgbPicture picture = art.paint(screen);
            return QImage(reinterpret_cast<const uchar*>(picture.cells().data()), screen.width(),
                          screen.height(), QImage::Format_ARGB32)
                .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        };
    return true;
}

} // namespace fauna
