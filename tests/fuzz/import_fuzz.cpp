// Palettes, Minecraft biomes, Dwarf Fortress raws, series and the recipes of pictures.
#include "delivery/picture_recipe.h"
#include "formats/import_job.h"

using namespace fauna;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string bytes(data, size);
    Pack pack;
    static_cast<void>(
        importAll(pack, {"file"}, {[&](const std::string&) { return Result<std::string>{bytes}; }}, {}));
    static_cast<void>(recipeIn(bytes));
    return 0;
}
