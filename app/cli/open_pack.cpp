#include "open_pack.h"

#include "catalog/compile.h"
#include "save/patch_source.h"

namespace fauna::cli {

void require(const Diagnostics& problems) {
    if (hasErrors(problems))
        throw Refusal{problems};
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
    return plan != nullptr ? *plan : throw Refusal{{unknownEntity(pack, Section::Species, id)}};
}

const BiomePlan& OpenPack::biome(const std::string& id) const {
    const BiomePlan* plan = findPlan(checked()->biomes, id);
    return plan != nullptr ? *plan : throw Refusal{{unknownEntity(pack, Section::Biomes, id)}};
}

Diagnostics OpenPack::located(const Diagnostics& found) const {
    Diagnostics all = stored.withFullNames(locate(stored.source(), found));
    std::erase_if(all, [&](const Diagnostic& problem) {
        return std::find(problems.begin(), problems.end(), problem) != problems.end();
    });
    return all;
}

void OpenPack::save(const Pack& edited, const Path& overwritten) {
    const Diagnostics known = compile(pack).problems;
    Diagnostics added = compile(edited).problems;
    const auto isOld = [&](const Diagnostic& problem) {
        return problem.severity != Severity::Error ||
               std::any_of(known.begin(), known.end(), [&](const Diagnostic& old) {
                   return old.message == problem.message &&
                          (old.path == problem.path || !contains(edited, entityAt(old.path)));
               });
    };
    std::erase_if(added, isOld);
    if (!added.empty()) {
        const Result<PackSource> patched = patchSource(stored.source(), edited, overwritten);
        throw Refusal{stored.withFullNames(patched ? locate(*patched, added) : patched.problems)};
    }
    require(stored.save(edited, overwritten));
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

} // namespace fauna::cli
