#pragma once

#include "ecology/census.h"
#include "world/terrain/terrain.h"

// The spawner and every explanation of it use these, so they cannot disagree.
namespace fauna {

/// What a row must pass to take part in a draw.
enum class Gate { Weight, Stock, Hour, Light, Season, Habitat, Water, Tags, Population };
inline constexpr std::array<std::string_view, 9> gateNames{"weight",  "stock", "hour", "light",     "season",
                                                           "habitat", "water", "tags", "population"};
constexpr const auto& names(Tag<Gate>) {
    return gateNames;
}

[[nodiscard]] bool passes(Gate gate, const BiomePlan& biome, const SpawnRow& row, Moment moment);
[[nodiscard]] std::vector<Gate> closedGates(const BiomePlan& biome, const SpawnRow& row, Moment moment);

/// Whether no gate is closed. If it `isCounted`, a census speaks for its population instead.
[[nodiscard]] bool isOpen(const BiomePlan& biome, const SpawnRow& row, Moment moment, bool isCounted);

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
    /// With a census, each weight follows its species' plenty in a region.
    OpenRows(const BiomePlan& biome, const Category& category, Moment moment, const Census* census = nullptr,
             RegionKey region = {});

    [[nodiscard]] const std::vector<const SpawnRow*>& rows() const { return m_rows; }
    /// How much of a cap their populations can fill.
    [[nodiscard]] int shareOf(int cap) const {
        return m_usual > 0 ? roundToInt(cap * std::min(m_plenty / m_usual, 1.0)) : cap;
    }
    /// There must be a row.
    [[nodiscard]] Draw draw(Random& random) const;

private:
    std::vector<const SpawnRow*> m_rows;
    std::vector<double> m_weightsSoFar;
    double m_plenty = 0, m_usual = 0; ///< The animals that the weights stand for, now and in year 0.
};

} // namespace fauna
