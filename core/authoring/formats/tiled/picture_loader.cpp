#include "formats/tiled/picture_loader.h"

namespace fauna::tiled {
namespace {

class PictureLoader {
public:
    PictureLoader(const FileAccess& files, Diagnostics& warnings) : m_files(files), m_warnings(warnings) {}

    void load(ImageFile& image) {
        if (image.path.empty())
            return;
        const std::string transparent = image.transparent ? formatColour(*image.transparent) : "";
        const auto [entry, isNew] = m_pictures.try_emplace({image.path, transparent});
        if (isNew)
            entry->second = readOrWarn(image);
        image.pixels = entry->second;
    }

private:
    [[nodiscard]] Result<ArgbPicture> read(const std::string& path) const {
        constexpr std::size_t maxLevelPixels = std::size_t{64} << 20;
        if (m_pixelCount >= maxLevelPixels)
            return failure("the level's other pictures already have 64 million pixels; use smaller ones");
        const Result<std::string> bytes =
            m_files.read ? m_files.read(path) : failure("it is not at hand; supply it");
        if (!bytes)
            return Failure{bytes.problems};
        return isPng(*bytes) ? decodePng(*bytes, "split it") : failure("it is not a PNG; save it as one");
    }

    std::shared_ptr<const ArgbPicture> readOrWarn(const ImageFile& image) {
        Result<ArgbPicture> picture = read(image.path);
        if (!picture) {
            m_warnings.push_back(image.namedAt);
            m_warnings.back().message =
                "the picture " + image.path + " was left out: " + picture.problems.front().message;
            return nullptr;
        }
        m_pixelCount += picture->cells().size();
        if (image.transparent)
            for (int index = 0; index < countOf(picture->cells()); ++index)
                if (Colour{(*picture)[index] & 0xffffff} == *image.transparent)
                    (*picture)[index] = 0;
        return std::make_shared<const ArgbPicture>(std::move(*picture));
    }

    const FileAccess& m_files;
    Diagnostics& m_warnings;
    /// By path and transparent colour. Those that could not be read are null.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const ArgbPicture>> m_pictures;
    std::size_t m_pixelCount = 0;
};

void listPictureFiles(Level& level) {
    for (const Tileset& tileset : level.tilesets) {
        level.filesUsed.push_back(tileset.sheet.path);
        for (const auto& tile : tileset.tiles)
            level.filesUsed.push_back(tile.second.image.path);
    }
    for (const Layer& layer : level.layers)
        level.filesUsed.push_back(layer.image.path);
    std::erase(level.filesUsed, "");
}

} // namespace

void loadPictures(Level& level, const std::set<Gid>& usedTiles, const FileAccess& files,
                  Diagnostics& warnings) {
    PictureLoader loader(files, warnings);
    for (const Gid gid : usedTiles) {
        Tileset& tileset = level.tilesets[level.tilesetIndexOf(gid)];
        loader.load(tileset.sheet);
        if (const auto tile = tileset.tiles.find(level.numberOf(gid)); tile != tileset.tiles.end())
            loader.load(tile->second.image);
    }
    for (Layer& layer : level.layers)
        if (layer.isVisible)
            loader.load(layer.image);
    listPictureFiles(level);
}

} // namespace fauna::tiled
