#pragma once

#include "base/random.h"
#include "ecology/census.h"
#include "map/footing.h"

// When and where a row of a spawn table may spawn, and how rows are drawn. The spawner and the tools that
// explain it both use these, so they cannot disagree.
namespace fauna {

/// The conditions that a row must meet to take part in a draw.
enum class Gate { Weight, Stock, Hour, Light, Season, Habitat, Water, Tags, Population };
inline constexpr std::array<std::string_view, 9> gateNames{"weight",  "stock", "hour", "light",     "season",
                                                           "habitat", "water", "tags", "population"};
constexpr const auto& names(Tag<Gate>) {
    return gateNames;
}

[[nodiscard]] bool passes(Gate gate, const BiomePlan& biome, const SpawnRow& row, Moment moment);
[[nodiscard]] std::vector<Gate> closedGates(const BiomePlan& biome, const SpawnRow& row, Moment moment);

/// Whether a row passes every gate. A caller that `hasCensus` checks the live population itself, so that gate
/// is then skipped.
[[nodiscard]] bool isOpen(const BiomePlan& biome, const SpawnRow& row, Moment moment, bool hasCensus);

/// The light on a terrain, from 0 to 1.
[[nodiscard]] double lightOn(const Terrain& terrain, Period period);

/// Whether a place has the ground, light and water that a row asks for.
[[nodiscard]] bool canSpawnAt(const TileMap& map, const TerrainTable& terrains, Place place,
                              const SpawnRow& row, Period period);

/// The result of one draw from a spawn table.
struct GroupDraw {
    const SpawnRow* row = nullptr; ///< It points into the catalog.
    int size = 0;
};

[[nodiscard]] GroupDraw drawSize(const SpawnRow& row, Random& random);

/// The rows of one category that can spawn at one moment.
class OpenRows {
public:
    /// With a census, each row's weight is scaled by how plentiful its species is in `region`.
    OpenRows(const BiomePlan& biome, const Category& category, Moment moment, const Census* census = nullptr,
             RegionKey region = {});

    [[nodiscard]] const std::vector<const SpawnRow*>& rows() const { return m_rows; }
    /// How much of a cap the present populations can fill. It is all of it unless they have fallen.
    [[nodiscard]] int shareOf(int cap) const {
        return m_animalsAtStart > 0 ? roundToInt(cap * std::min(m_animalsNow / m_animalsAtStart, 1.0)) : cap;
    }
    /// Takes a row out of later draws, if it is in them.
    void close(const SpawnRow& row);
    /// There must be a row.
    [[nodiscard]] GroupDraw draw(Random& random) const;

private:
    std::vector<const SpawnRow*> m_rows;
    std::vector<double> m_cumulativeWeights;
    double m_animalsNow = 0, m_animalsAtStart = 0; ///< Sums of weight times group size, now and in year 0.
};

} // namespace fauna
