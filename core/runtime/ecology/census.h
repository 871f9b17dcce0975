#pragma once

#include "ecology/population_model.h"

#include <map>

namespace fauna {

/// Regions are numbered along both axes.
struct RegionKey {
    int x = 0, y = 0;
    bool operator<(const RegionKey& other) const { return std::tie(x, y) < std::tie(other.x, other.y); }
};

/// The population counts of one biome, for each region. A region has the counts that the chart shows until an
/// animal is killed there or a game sets a count. Only the regions that differ from the chart are stored.
class Census {
public:
    Census(FoodWeb web, Seed seed);

    [[nodiscard]] const FoodWeb& web() const { return m_model.web(); }
    [[nodiscard]] std::int64_t day() const { return m_day; }

    /// Steps every region, and lets animals move between neighbours.
    void passDays(std::int64_t days);

    /// In animals. Nothing for a species that is not in the web.
    [[nodiscard]] std::optional<double> count(RegionKey region, int species) const;
    /// False, with no change, for such a species.
    bool setCount(RegionKey region, int species, double animals);
    /// Its count over its count in year 0, which spawn weights are multiplied by; 1 for such a species.
    [[nodiscard]] double plenty(RegionKey region, int species) const;

    /// All that changes as days pass. Each `Counts` has a value for each member of the web, in its units.
    struct State {
        std::int64_t day = 0;
        Counts usual;
        std::map<RegionKey, Counts> disturbed;
    };
    [[nodiscard]] State state() const { return {m_day, m_usual, m_disturbed}; }
    void setState(State state);

    /// The most disturbed regions that are kept; the calmest are forgotten.
    static constexpr std::size_t maxRegions = 64;

private:
    [[nodiscard]] const Counts& countsIn(RegionKey region) const;
    /// In animals.
    [[nodiscard]] double disturbanceOf(const Counts& counts) const;
    void migrate(int days);
    void forgetCalmest();

    PopulationModel m_model;
    std::int64_t m_day = 0;
    Counts m_usual;
    std::map<RegionKey, Counts> m_disturbed;
};

} // namespace fauna
