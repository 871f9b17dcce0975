// Palettes, Minecraft biomes, Dwarf Fortress raws, Tiled levels, series and the recipes of pictures.
#include "delivery/picture_recipe.h"
#include "formats/import_job.h"
#include "formats/tiled/level_art.h"
#include "save/file_reading.h"

using namespace fauna;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string bytes(data, size);
    // Whatever picture a level names, it gets a real one, so that its tiles are looked at and painted.
    static const Result<std::string> picture =
        readFile(FAUNAKIT_SOURCE_DIR "/tests/fixtures/tiled/ground.png");
    const FileAccess files{[&](const std::string& path) {
        return path.ends_with(".png") ? picture : Result<std::string>{bytes};
    }};
    Pack pack;
    static_cast<void>(importAll(pack, {"file"}, files, {}));
    if (!pack.maps.empty())
        static_cast<void>(LevelArt::open("file", minTileSize, files).paint({-16, 0, 16, 16}));
    static_cast<void>(recipeIn(bytes));
    return 0;
}
