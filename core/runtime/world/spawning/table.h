#pragma once

#include "base/random.h"
#include "catalog/catalog.h"
#include "world/terrain/terrain.h"

// The spawner and every explanation of it use these, so they cannot disagree.
namespace fauna {

/// What a row must pass to take part in a draw.
enum class Gate { Weight, Stock, Hour, Light, Season, Habitat, Water, Tags };
inline constexpr std::array<std::string_view, 8> gateNames{"weight", "stock",   "hour",  "light",
                                                           "season", "habitat", "water", "tags"};
constexpr const auto& names(Tag<Gate>) {
    return gateNames;
}

[[nodiscard]] bool passes(Gate gate, const BiomePlan& biome, const SpawnRow& row, Moment moment);
[[nodiscard]] std::vector<Gate> closedGates(const BiomePlan& biome, const SpawnRow& row, Moment moment);

/// From 0 to 1.
[[nodiscard]] double lightOn(TerrainKind kind, Period period);

/// Whether a group of the row may appear at a place.
[[nodiscard]] bool suits(const Terrain& terrain, Place place, const SpawnRow& row, Period period);

/// One result of a draw. It points into the catalog.
struct Draw {
    const SpawnRow* row = nullptr;
    int size = 0;
};

[[nodiscard]] Draw drawSize(const SpawnRow& row, Random& random);

/// The rows of one category that can spawn at one moment.
class OpenRows {
public:
    OpenRows(const BiomePlan& biome, const Category& category, Moment moment);

    [[nodiscard]] const std::vector<const SpawnRow*>& rows() const { return m_rows; }
    /// There must be a row.
    [[nodiscard]] Draw draw(Random& random) const;

private:
    std::vector<const SpawnRow*> m_rows;
    std::vector<double> m_weightsSoFar;
};

} // namespace fauna
