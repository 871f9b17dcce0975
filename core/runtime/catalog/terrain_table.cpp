#include "catalog/terrain_table.h"

namespace fauna {
namespace {

void checkMarks(const Terrain& terrain, const Path& path, Diagnostics& problems) {
    const auto isGoodRow = [](const std::string& row) {
        return countOf(row) == markWidth && std::all_of(row.begin(), row.end(), [](char letter) {
                   return letter == '.' || markLetters.find(letter) != std::string_view::npos;
               });
    };
    for (int i = 0; i < countOf(terrain.marks); ++i) {
        const Names& mark = terrain.marks[i];
        if (countOf(mark) != markHeight || !std::all_of(mark.begin(), mark.end(), isGoodRow))
            problems.push_back({.message = "a mark is 3 rows, each of 5 full stops or letters from " +
                                           inQuotes(markLetters) +
                                           R"(; write it as ["..s..", ".sss.", "....."])",
                                .path = path / "marks" / i});
    }
}

} // namespace

std::vector<TerrainIndex> TerrainSet::members() const {
    std::vector<TerrainIndex> all;
    for (int index = 0; index < maxTerrains && m_members >> index != 0; ++index)
        if (has(static_cast<TerrainIndex>(index)))
            all.push_back(static_cast<TerrainIndex>(index));
    return all;
}

TerrainTable::TerrainTable(const IdMap<Shared<Terrain>>& terrains) {
    for (const auto& [id, terrain] : terrains) {
        if (count() == maxTerrains)
            break;
        m_ids.push_back(id);
        m_terrains.push_back(terrain);
        m_all = m_all.unitedWith(only(static_cast<TerrainIndex>(count() - 1)));
    }
}

Names TerrainTable::idsOf(TerrainSet terrains) const {
    Names ids;
    for (const TerrainIndex terrain : terrains.members())
        ids.push_back(idOf(terrain));
    return ids;
}

std::optional<TerrainIndex> TerrainTable::find(std::string_view id) const {
    const int index = indexOf(m_ids, id);
    return index >= 0 ? std::optional(static_cast<TerrainIndex>(index)) : std::nullopt;
}

TerrainSet TerrainTable::only(TerrainIndex terrain) const {
    const std::uint64_t bit = std::uint64_t{1} << indexOf(terrain);
    return {bit, (*this)[terrain].isWater() ? bit : 0};
}

TerrainSet TerrainTable::with(bool Terrain::*flag) const {
    TerrainSet found;
    for (const TerrainIndex terrain : m_all.members())
        if ((*this)[terrain].*flag)
            found = found.unitedWith(only(terrain));
    return found;
}

TerrainSet TerrainTable::named(const Names& ids) const {
    TerrainSet found;
    for (const std::string& id : ids)
        if (const std::optional<TerrainIndex> terrain = find(id))
            found = found.unitedWith(only(*terrain));
    return found;
}

TerrainSet TerrainTable::namedOrLike(const Names& ids) const {
    TerrainSet found;
    for (const TerrainIndex terrain : m_all.members())
        for (const std::string& id : likenessesOf(terrain))
            if (indexOf(ids, id) >= 0)
                found = found.unitedWith(only(terrain));
    return found;
}

ByTerrain TerrainTable::valuesIn(const IdMap<double>& values) const {
    ByTerrain table;
    for (const std::string& id : m_ids) {
        const double* value = values.find(id);
        table.push_back(value != nullptr ? *value : 0);
    }
    return table;
}

ByTerrain TerrainTable::valuesOrLikeIn(const IdMap<double>& values) const {
    ByTerrain table(m_ids.size());
    for (const TerrainIndex terrain : m_all.members())
        for (const std::string& id : likenessesOf(terrain))
            if (const double* value = values.find(id)) {
                table[indexOf(terrain)] = *value;
                break;
            }
    return table;
}

Names TerrainTable::likenessesOf(TerrainIndex terrain) const {
    Names chain;
    for (std::optional<TerrainIndex> next = terrain; next && indexOf(chain, idOf(*next)) < 0;
         next = find((*this)[*next].like))
        chain.push_back(idOf(*next));
    return chain;
}

void checkTerrains(const Pack& pack, const Names& inks, const Names& ramps, Diagnostics& problems) {
    int count = countOf(standardTerrains());
    for (const auto& [id, terrain] : pack.terrains) {
        const Path path{"terrains", id};
        const auto report = [&](std::string message, Path where) {
            problems.push_back({.message = std::move(message), .path = std::move(where)});
        };
        const bool isStandard = standardTerrains().find(id) != nullptr;
        if (!isStandard && ++count > maxTerrains)
            return report("a pack may have 64 terrains, with the 7 standard ones; remove some", path);
        if (!isStandard && standardTerrains().find(lowered(id)) != nullptr)
            report("this id differs from a standard terrain's only in letter case; rename it to " +
                       lowered(id),
                   path);
        if (indexOf(inks, lowered(trimmed(terrain->ink))) < 0 && indexOf(inks, terrain->ink) < 0)
            report("there is no ink " + inQuotes(terrain->ink) + "; " + suggestion(terrain->ink, inks),
                   path / "ink");
        if (!terrain->ramp.empty() && indexOf(ramps, terrain->ramp) < 0)
            report("there is no ramp " + inQuotes(terrain->ramp) + "; " + suggestion(terrain->ramp, ramps),
                   path / "ramp");
        checkMarks(*terrain, path, problems);
    }
}

} // namespace fauna
