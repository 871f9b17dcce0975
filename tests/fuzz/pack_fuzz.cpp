// Reads and checks an export, then edits it: a patch must read back as the edit.
#include "catalog/compile.h"
#include "save/patch_source.h"

using namespace fauna;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string bytes(data, size);
    const PackSource source = readExport({"pack.yaml", bytes});
    Pack pack = packOf(source);
    static_cast<void>(locate(source, compile(pack).problems));
    pack.settings.update([](Settings& settings) { settings.name += "a: b"; });
    if (const Result<PackSource> patched = patchSource(source, pack); patched && packOf(*patched) != pack)
        std::abort();
    return 0;
}
