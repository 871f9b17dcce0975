// Saved worlds of both formats. The checksum is made right, as a forger would, and the world is then played.
#include "catalog/compile.h"
#include "load/pack_source.h"
#include "play/save_format_1.h"
#include "play/saves.h"

#include <fstream>
#include <sstream>

using namespace fauna;

namespace {

std::string releasedExport() {
    std::ostringstream bytes;
    bytes << std::ifstream(FAUNAKIT_SOURCE_DIR "/tests/fixtures/released/78ffa0c/export.yaml").rdbuf();
    return bytes.str();
}

std::string withRightChecksum(std::string bytes) {
    constexpr std::size_t size = 16;
    if (isSaveFormat1(bytes))
        return fingerprintOf(bytes.substr(size)) + bytes.substr(size);
    bytes.resize(bytes.size() - std::min(size, bytes.size()));
    return bytes + fingerprintOf(bytes);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::string fingerprint = fingerprintOf(releasedExport());
    static const CatalogPtr catalog = *compile(packOf(readExport({"export.yaml", releasedExport()})));
    const auto scene = restoreWorld(withRightChecksum({data, size}), catalog, fingerprint);
    if (!scene)
        return 0;
    World& world = (*scene)->world();
    for (int tick = 0; tick < 16; ++tick)
        world.step();
    world.passDays(1);
    (*scene)->draw();
    // Whatever was accepted can be saved, and that save is accepted too.
    if (!restoreWorld(saveWorld(world), catalog, fingerprint))
        std::abort();
    return 0;
}
