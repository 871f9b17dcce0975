#include "analysis/share_gap.h"

#include "base/number.h"

namespace fauna {
namespace {

struct GapCause {
    std::string words;
    Path field;
};

std::string percentOf(double share) {
    return formatNumber(std::round(share * 1000) / 10) + "%";
}

/// What makes a row spawn less than its weight asks for. `who` is "it", or the species' name.
std::vector<GapCause> limitsOn(const Category& category, const SpawnRow& row, const SpawnedRow& spawned,
                               const std::string& who) {
    constexpr double scarceLand = 0.08;
    const Spawn& spawn = *row.spawn;
    const Path path = Path{"spawns"} / row.index;
    std::vector<GapCause> causes;
    if (spawn.stock)
        causes.push_back(
            {who + " has a stock of " + std::to_string(*spawn.stock) + " in each region", path / "stock"});
    if (spawned.suitableLand < scarceLand)
        causes.push_back({who + " can spawn on only " + percentOf(spawned.suitableLand) + " of the land",
                          path / "habitat"});
    // Herds that are in view cannot be sent away to make room for a large group.
    if (spawn.group.high > category.cap / 4 && spawn.group.high > 1)
        causes.push_back({who + " comes in large groups, which the cap of " + std::to_string(category.cap) +
                              " often cuts short",
                          {"caps", category.name}});
    return causes;
}

/// The same, for what makes it spawn more.
std::vector<GapCause> boostsOf(const SpawnRow& row, const std::string& who) {
    if (!row.spawn->ubiquitous)
        return {};
    return {
        {who + " is ubiquitous, so every region gets a group", Path{"spawns"} / row.index / "ubiquitous"}};
}

} // namespace

GateReport explainShare(const BiomePlan& biome, int row, Moment moment, const SpawnedRows& spawned) {
    constexpr double minGap = 0.02;
    constexpr std::size_t maxCauses = 3;
    const auto [category, own] = rowAt(biome, row);
    const std::vector<Shares> drawn = oddsByRow(biome, moment);
    const auto gapOf = [&](int index, Measure measure) {
        return spawned[index].shares.of(measure) - drawn[index].of(measure);
    };
    const Measure measure = std::abs(gapOf(row, Measure::Animals)) > std::abs(gapOf(row, Measure::Groups))
                                ? Measure::Animals
                                : Measure::Groups;
    const double gap = gapOf(row, measure);
    GateReport report{.gate = "share",
                      .family = "share",
                      .isOpen = true,
                      .finding = "it is " + percentOf(spawned[row].shares.of(measure)) + " of the " +
                                 std::string(nameOf(measure)) + " that spawn",
                      .entity = {Section::Biomes, biome.id},
                      .field = Path{"spawns"} / row / "weight",
                      .isCutting = std::abs(gap) >= minGap};
    if (!report.isCutting) {
        report.finding += ", as its weight asks";
        return report;
    }

    // A row gains by its own boost and by its rivals' limits, and loses by the opposite.
    std::vector<GapCause> causes =
        gap > 0 ? boostsOf(own, "it") : limitsOn(category, own, spawned[row], "it");
    for (const SpawnRow& rival : category.rows) {
        if (&rival == &own || gapOf(rival.index, measure) * gap >= 0)
            continue;
        const std::string who = inQuotes(rival.spawn->species);
        for (GapCause& cause :
             gap > 0 ? limitsOn(category, rival, spawned[rival.index], who) : boostsOf(rival, who))
            causes.push_back(std::move(cause));
    }
    if (causes.empty())
        causes.push_back({"the cap of " + std::to_string(category.cap) +
                              " and the lie of the land favour some rows over others",
                          {"caps", category.name}});
    Names words;
    for (std::size_t cause = 0; cause < std::min(causes.size(), maxCauses); ++cause)
        words.push_back(causes[cause].words);
    report.finding += ", but " + percentOf(drawn[row].of(measure)) + " by one draw: " + joined(words, "; ");
    report.field = causes.front().field;
    return report;
}

} // namespace fauna
