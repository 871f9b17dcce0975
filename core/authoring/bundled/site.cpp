#include "bundled/site.h"

#include "bundled/bundled.h"
#include "save/export.h"

namespace fauna {

Diagnostics writeSite(const Pack& pack, const FilePath& folder) {
    std::vector<FileChange> changes;
    for (NamedBytes& file : playerFiles())
        changes.push_back({folder / file.name, std::move(file.bytes)});
    if (changes.empty())
        return failure("this build has no web runtime; configure it with -DFAUNAKIT_WEB=ON").problems;
    if (pack.biomes.empty())
        return failure("the pack has no biome to play; add one").problems;
    changes.push_back({folder / "export.yaml", exportText(pack)});
    return changeFiles(changes);
}

} // namespace fauna
