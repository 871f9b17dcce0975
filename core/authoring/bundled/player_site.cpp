#include "bundled/player_site.h"

#include "bundled/bundled_files.h"

namespace fauna {

Result<std::vector<Output>> siteFiles(const std::string& exported, const FilePath& folder) {
    // A folder whose page is the player's was written by Faunakit, and so were the files that go with it.
    const auto isOurs = [page = folder / "index.html"] {
        return fileHolds(page, "<title>Faunakit</title>")() && fileHolds(page, R"(src="player.mjs")")();
    };
    std::vector<Output> files;
    for (NamedBytes& file : playerFiles())
        files.push_back({folder / file.name, std::move(file.bytes), isOurs});
    if (files.empty())
        return failure("this build has no web runtime; configure it with -DFAUNAKIT_WEB=ON");
    files.push_back({folder / "export.yaml", exported, isOurs});
    return {std::move(files)};
}

} // namespace fauna
