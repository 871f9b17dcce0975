#include "delivery/clipping_text.h"

#include "load/pack_source.h"
#include "save/pack_export.h"
#include "save/yaml_writer.h"

namespace fauna {
namespace {

constexpr std::string_view itemsKey = "copied";

} // namespace

std::string clippingText(const Clipping& clipping) {
    Tree items = Tree::ofList();
    for (const PackItem& item : clipping.items) {
        Tree& steps = items.children.emplace_back(Tree::ofList());
        for (const std::string& step : item.entity.path() / item.path)
            steps.children.push_back(Tree::ofText(step));
    }
    items.key = itemsKey;
    return writeChild(items, false, 0) + exportText(clipping.pack);
}

bool looksLikeClipping(std::string_view text) {
    return trimmed(text).starts_with(std::string(itemsKey) + ":");
}

Result<Clipping> readClipping(const std::string& text) {
    const PackSource source = readExport({"the clipboard", text});
    if (Diagnostics problems = locate(source, {}); hasErrors(problems))
        return Failure{std::move(problems)};
    Clipping clipping{packOf(source), {}};
    if (clipping.pack.settings->format > packFormat)
        return failure("this was copied from a newer Faunakit; update to paste it");
    const Tree* items = source.files.at({})->tree->find(itemsKey);
    for (const Tree& item : items != nullptr ? items->children : std::vector<Tree>()) {
        Path path;
        for (const Tree& step : item.children)
            path.push_back(step.text);
        const EntityRef entity = entityAt(path);
        clipping.items.push_back({entity, {path.begin() + countOf(entity.path()), path.end()}});
    }
    return {std::move(clipping)};
}

} // namespace fauna
