#include "open_pack.h"

#include "catalog/compile.h"
#include "save/patch_source.h"

#include <set>

namespace fauna::cli {

void require(const Diagnostics& problems) {
    if (hasErrors(problems))
        throw CommandError{problems};
}

OpenPack::OpenPack(const std::string& path)
    : stored(require(StoredPack::open(path))), pack(packOf(stored.source())) {
    const Result<CatalogPtr> compiled = compile(pack);
    catalog = compiled.value.value_or(nullptr);
    problems = stored.withFullNames(locate(stored.source(), compiled.problems));
}

const CatalogPtr& OpenPack::checked() const {
    require(problems);
    return catalog;
}

const SpeciesPlan& OpenPack::species(const std::string& id) const {
    const SpeciesPlan* plan = findPlan(checked()->species, id);
    return plan != nullptr ? *plan : throw CommandError{{unknownEntity(pack, Section::Species, id)}};
}

const BiomePlan& OpenPack::biome(const std::string& id) const {
    const BiomePlan* plan = findPlan(checked()->biomes, id);
    return plan != nullptr ? *plan : throw CommandError{{unknownEntity(pack, Section::Biomes, id)}};
}

Diagnostics OpenPack::located(const Diagnostics& found) const {
    Diagnostics all = stored.withFullNames(locate(stored.source(), found));
    const auto keyOf = [](const Diagnostic& problem) {
        return std::tie(problem.file, problem.line, problem.column, problem.message);
    };
    std::set<decltype(keyOf({}))> known;
    std::ranges::transform(problems, std::inserter(known, known.end()), keyOf);
    std::erase_if(all, [&](const Diagnostic& problem) { return known.contains(keyOf(problem)); });
    return all;
}

void OpenPack::save(const Pack& edited, const Path& overwritten) {
    // An error that an entity already had stays old when the entity is renamed.
    std::set<std::pair<std::string, Path>> known;
    std::set<std::string> knownOfRenamed;
    for (const Diagnostic& old : compile(pack).problems) {
        known.emplace(old.message, old.path);
        if (!contains(edited, entityAt(old.path)))
            knownOfRenamed.insert(old.message);
    }
    Diagnostics added = compile(edited).problems;
    const auto isOld = [&](const Diagnostic& problem) {
        return problem.severity != Severity::Error || known.contains({problem.message, problem.path}) ||
               knownOfRenamed.contains(problem.message);
    };
    std::erase_if(added, isOld);
    if (!added.empty()) {
        const Result<PackSource> patched = patchSource(stored.source(), edited, overwritten);
        throw CommandError{stored.withFullNames(patched ? locate(*patched, added) : patched.problems)};
    }
    require(stored.save(edited, overwritten));
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

} // namespace fauna::cli
