#pragma once

#include "base/random.h"
#include "catalog/catalog.h"

// The spawner and every explanation of it use these, so they cannot disagree.
namespace fauna {

/// What lets a row take part in a draw.
struct Gates {
    bool weight = false, hour = false, season = false, habitat = false;

    [[nodiscard]] bool areOpen() const { return weight && hour && season && habitat; }
};

[[nodiscard]] Gates gatesOf(const Catalog& catalog, const BiomePlan& biome, const SpawnRow& row,
                            Moment moment);

/// The rows of one category that can spawn at one moment.
class OpenRows {
public:
    OpenRows(const Catalog& catalog, const BiomePlan& biome, const Category& category, Moment moment);

    [[nodiscard]] const std::vector<SpawnRow>& rows() const { return m_rows; }
    [[nodiscard]] double totalWeight() const { return m_totalWeight; }

    struct Group {
        int species = 0, size = 0;
    };

    /// There must be a row.
    [[nodiscard]] Group draw(Random& random) const;

private:
    std::vector<SpawnRow> m_rows;
    double m_totalWeight = 0;
};

} // namespace fauna
