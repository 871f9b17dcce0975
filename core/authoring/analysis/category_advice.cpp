#include "analysis/category_advice.h"

namespace fauna {
namespace {

/// Finds the spelling that the pack prefers for a category.
class CategorySpellings {
public:
    explicit CategorySpellings(const Catalog& catalog) {
        // The default counts even where nothing uses it, and wins a tie.
        std::map<std::string, int> uses{{Species().category, 2}};
        for (const SpeciesPlan& species : catalog.species)
            ++uses[species.source->category];
        for (const BiomePlan& biome : catalog.biomes)
            for (const Spawn& row : biome.source->spawns)
                if (!row.category.empty())
                    ++uses[row.category];
        for (const auto& entry : uses)
            m_commonestFirst.push_back(entry.first);
        std::ranges::stable_sort(m_commonestFirst, std::greater(),
                                 [&](const std::string& name) { return uses[name]; });
        m_commonestFirst.resize(std::min(m_commonestFirst.size(), maxCompared));
    }

    /// A commoner category that `name` is likely a slip for, or empty.
    [[nodiscard]] std::string meantBy(const std::string& name) const {
        const Names commoner(m_commonestFirst.begin(), std::ranges::find(m_commonestFirst, name));
        const auto inOtherCase = std::ranges::find(commoner, lowered(name), lowered);
        return inOtherCase != commoner.end() ? *inOtherCase : nearestName(name, commoner);
    }

private:
    static constexpr std::size_t maxCompared = 32;
    Names m_commonestFirst;
};

/// A category with a cap of its own is taken to be meant, unless it differs from another only in case.
void adviseOnSpelling(const Catalog& catalog, const BiomePlan& biome, const Category& category,
                      const CategorySpellings& spellings, Diagnostics& advice) {
    const std::string meant = spellings.meantBy(category.name);
    const bool differsInCase = lowered(meant) == lowered(category.name);
    if (meant.empty() || (biome.source->caps.find(category.name) != nullptr && !differsInCase))
        return;
    const SpawnRow& row = category.rows.front();
    const Diagnostic warning{
        Severity::Warning,
        inQuotes(category.name) + (differsInCase ? " differs only in case from " : " is close to ") +
            inQuotes(meant) + ", yet is a category of its own with its own cap and shares; did you mean " +
            inQuotes(meant) + "?",
        row.spawn->category.empty() ? Path{"species", catalog.species[row.species].id, "category"}
                                    : Path{"biomes", biome.id, "spawns"} / row.index / "category"};
    if (std::ranges::count(advice, warning) == 0)
        advice.push_back(warning);
}

void adviseOnCaps(const BiomePlan& biome, Diagnostics& advice) {
    Names used;
    for (const Category& category : biome.categories)
        used.push_back(category.name);
    for (const auto& [name, cap] : biome.source->caps) {
        const int index = indexOf(used, name);
        const Path path{"biomes", biome.id, "caps", name};
        if (index < 0 && !used.empty())
            advice.push_back({Severity::Warning,
                              "no row has the category " + inQuotes(name) + ", so this cap does nothing; " +
                                  suggestion(name, used),
                              path});
        else if (index >= 0 && cap == 0)
            advice.push_back({Severity::Warning,
                              inQuotes(biome.categories[index].rows.front().spawn->species) +
                                  " never spawns here, nor does any other of the category " + inQuotes(name) +
                                  ", as its cap is 0; raise the cap, or remove those rows",
                              path});
    }
}

} // namespace

Diagnostics adviceOnCategories(const Catalog& catalog) {
    const CategorySpellings spellings(catalog);
    Diagnostics advice;
    for (const BiomePlan& biome : catalog.biomes) {
        adviseOnCaps(biome, advice);
        for (const Category& category : biome.categories)
            adviseOnSpelling(catalog, biome, category, spellings, advice);
    }
    return advice;
}

} // namespace fauna
