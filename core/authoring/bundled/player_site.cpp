#include "bundled/player_site.h"

#include "base/text.h"
#include "bundled/bundled_files.h"

#include <nlohmann/json.hpp>

namespace fauna {
namespace {

constexpr const char* sitePageName = "index.html";
/// The names of all the site's files. The service worker keeps these for offline play, and no others.
constexpr const char* siteListName = "player_files.json";

std::string asHtmlText(std::string_view text) {
    return replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

/// Common servers, such as nginx, do not know that `.mjs` is JavaScript, and browsers then refuse to run it.
/// So a site's modules end in `.js`, both in their names and where they are imported.
void renameModules(NamedBytes& file) {
    if (file.name.ends_with(".wasm"))
        return;
    file.name = replaced(file.name, ".mjs", ".js");
    file.bytes = replaced(file.bytes, ".mjs'", ".js'");
    file.bytes = replaced(file.bytes, ".mjs\"", ".js\"");
}

/// Whether Faunakit wrote the file of that name that is in the folder now.
bool isSiteFile(const FilePath& folder, const std::string& name) {
    const FilePath page = folder / sitePageName;
    if (fileHolds(page, R"(<meta name="generator" content="Faunakit">)")())
        return name == sitePageName || name == siteListName ||
               fileHolds(folder / siteListName, '"' + name + '"')();

    // The first release's sites have no list, and their only `.js` file is the service worker.
    const bool isFirstRelease =
        fileHolds(page, "<title>Faunakit</title>")() && fileHolds(page, R"(src="player.mjs")")();
    return isFirstRelease && (!name.ends_with(".js") || name == "service_worker.js");
}

} // namespace

std::vector<NamedBytes> playerSite(const std::string& exported, const std::string& start) {
    std::vector<NamedBytes> files = playerFiles();
    if (files.empty())
        return {};

    // The name is in the page itself, because the preview of a link runs no scripts.
    const std::string packName = packOf(readExport({"export.yaml", exported})).settings->name;
    for (NamedBytes& file : files) {
        renameModules(file);
        if (file.name == sitePageName)
            file.bytes = replaced(replaced(file.bytes, "@START@", asHtmlText(start)), "@PACK_NAME@",
                                  asHtmlText(packName.empty() ? "Faunakit" : packName));
    }
    // YAML's marks for the start and end of a document let the player tell when the file has been cut short.
    files.push_back({"export.yaml", "---\n" + exported + "...\n"});

    nlohmann::json names = nlohmann::json::array();
    for (const NamedBytes& file : files)
        names.push_back(file.name);
    files.push_back({siteListName, names.dump(2) + "\n"});
    return files;
}

Result<std::vector<Output>> siteFiles(const std::string& exported, const std::string& start,
                                      const FilePath& folder) {
    std::vector<Output> files;
    for (NamedBytes& file : playerSite(exported, start))
        files.push_back({folder / file.name, std::move(file.bytes),
                         [folder, name = file.name] { return isSiteFile(folder, name); }});
    if (files.empty())
        return failure("this build has no web runtime; configure it with -DFAUNAKIT_WEB=ON");
    return {std::move(files)};
}

} // namespace fauna
