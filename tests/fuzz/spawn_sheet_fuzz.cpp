// Rows from the clipboard.
#include "formats/spawn_table_csv.h"

using namespace fauna;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string bytes(data, size);
    Pack pack;
    pack.species["deer"] = Species{};
    static_cast<void>(readSpawnSheet(bytes, pack));
    return 0;
}
