#pragma once

#include "base/diagnostic.h"
#include "pack/pack.h"

#include <bit>
#include <optional>

namespace fauna {

/// A position in a catalog's TerrainTable. The standard terrains come first, so 0 is always plain land.
enum class TerrainIndex : std::uint8_t {};

[[nodiscard]] constexpr std::size_t indexOf(TerrainIndex terrain) {
    return static_cast<std::size_t>(terrain);
}

/// A value for each terrain of a TerrainTable.
using ByTerrain = std::vector<double>;

/// Some of the terrains of one TerrainTable, which makes such sets.
class TerrainSet {
public:
    [[nodiscard]] bool has(TerrainIndex terrain) const { return (m_members >> indexOf(terrain) & 1) != 0; }
    [[nodiscard]] bool isEmpty() const { return m_members == 0; }
    [[nodiscard]] bool hasWater() const { return m_water != 0; }
    [[nodiscard]] bool hasLand() const { return m_members != m_water; }
    [[nodiscard]] bool overlaps(TerrainSet other) const { return (m_members & other.m_members) != 0; }
    [[nodiscard]] TerrainSet unitedWith(TerrainSet other) const {
        return {m_members | other.m_members, m_water | other.m_water};
    }
    [[nodiscard]] TerrainSet sharedWith(TerrainSet other) const {
        return {m_members & other.m_members, m_water & other.m_water};
    }
    [[nodiscard]] TerrainSet withoutWater() const { return {m_members & ~m_water, 0}; }
    [[nodiscard]] std::vector<TerrainIndex> members() const;
    /// The table's first terrain if it is empty.
    [[nodiscard]] TerrainIndex first() const {
        return static_cast<TerrainIndex>(isEmpty() ? 0 : std::countr_zero(m_members));
    }
    bool operator==(const TerrainSet&) const = default;

    TerrainSet() = default;

private:
    friend class TerrainTable;
    TerrainSet(std::uint64_t members, std::uint64_t water) : m_members(members), m_water(water) {}

    std::uint64_t m_members = 0, m_water = 0; ///< One bit for each. The water is among the members.
};

/// All the terrains that a pack can name, in the order of `terrainsOf`.
class TerrainTable {
public:
    /// It takes the first `maxTerrains`.
    explicit TerrainTable(const IdMap<Shared<Terrain>>& terrains = standardTerrains());

    [[nodiscard]] int count() const { return countOf(m_ids); }
    [[nodiscard]] const Terrain& operator[](TerrainIndex terrain) const {
        return *m_terrains[indexOf(terrain)];
    }
    [[nodiscard]] const Names& ids() const { return m_ids; }
    [[nodiscard]] const std::string& idOf(TerrainIndex terrain) const { return m_ids[indexOf(terrain)]; }
    [[nodiscard]] Names idsOf(TerrainSet terrains) const;
    [[nodiscard]] std::optional<TerrainIndex> find(std::string_view id) const;

    [[nodiscard]] TerrainSet all() const { return m_all; }
    [[nodiscard]] TerrainSet only(TerrainIndex terrain) const;
    /// Those that have a flag, such as `&Terrain::swim`.
    [[nodiscard]] TerrainSet with(bool Terrain::*flag) const;
    /// Those of these ids that it has.
    [[nodiscard]] TerrainSet named(const Names& ids) const;
    /// The same, and every terrain that counts as one of them.
    [[nodiscard]] TerrainSet namedOrLike(const Names& ids) const;

    /// The value that each terrain has in a map by ids; 0 if it has none.
    [[nodiscard]] ByTerrain valuesIn(const IdMap<double>& values) const;
    /// The same, but one that has none takes the value of the terrain that it counts as.
    [[nodiscard]] ByTerrain valuesOrLikeIn(const IdMap<double>& values) const;

    bool operator==(const TerrainTable&) const = default;

private:
    /// The terrain itself, then the one that it counts as, and so on.
    [[nodiscard]] Names likenessesOf(TerrainIndex terrain) const;

    Names m_ids;
    std::vector<Shared<Terrain>> m_terrains;
    TerrainSet m_all;
};

/// Reports too many terrains, marks of the wrong shape, and inks and ramps that are not among those given.
void checkTerrains(const Pack& pack, const Names& inks, const Names& ramps, Diagnostics& problems);

} // namespace fauna
