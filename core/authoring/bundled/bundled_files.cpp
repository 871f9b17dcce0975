#include "bundled/bundled_files.h"

#include "bundled/embedded_files.h"

namespace fauna {
namespace {

std::vector<NamedBytes> filesUnder(std::string_view folder) {
    std::vector<NamedBytes> files;
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.name.starts_with(folder))
            files.push_back({std::string(file.name.substr(folder.size())), std::string(file.bytes)});
    return files;
}

} // namespace

Pack starterPack() {
    return packOf(readFolder(filesUnder("starter/")));
}

Shared<Kit> placeholderKit() {
    return packOf(readFolder(filesUnder("import/"))).kits.begin()->second;
}

Pack shelf() {
    return packOf(readFolder(filesUnder("shelf/")));
}

std::vector<NamedBytes> playerFiles() {
    return filesUnder("player/");
}

} // namespace fauna
