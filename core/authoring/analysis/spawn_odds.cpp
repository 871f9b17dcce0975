#include "analysis/spawn_odds.h"

#include <stdexcept>

namespace fauna {
namespace {

double meanSize(const SpawnRow& row) {
    return (row.spawn->group.low + row.spawn->group.high) / 2.0;
}

/// The weights of the open rows, by groups and by animals, less one row's.
Shares totalOf(const OpenRows& open, const SpawnRow* without = nullptr) {
    Shares total;
    for (const SpawnRow* row : open.rows())
        if (row != without)
            total = {total.groups + row->spawn->weight, total.animals + row->spawn->weight * meanSize(*row)};
    return total;
}

/// Calls `visit(category, row, entry)` for each row. `entry` numbers the species of each category in turn.
template <class Visit> void forEachEntry(const BiomePlan& biome, Visit&& visit) {
    std::size_t entries = 0;
    for (const Category& category : biome.categories) {
        std::map<int, std::size_t> entryOf;
        for (const SpawnRow& row : category.rows) {
            const auto [entry, isNew] = entryOf.emplace(row.species, entries);
            entries += isNew ? 1 : 0;
            visit(category, row, entry->second);
        }
    }
}

} // namespace

std::vector<Shares> oddsByRow(const BiomePlan& biome, Moment moment) {
    std::vector<Shares> shares(biome.source->spawns.size());
    for (const Category& category : biome.categories) {
        const OpenRows open(biome, category, moment);
        const Shares total = totalOf(open);
        for (const SpawnRow* row : open.rows())
            shares[row->index] = {row->spawn->weight / total.groups,
                                  row->spawn->weight * meanSize(*row) / total.animals};
    }
    return shares;
}

std::vector<SpeciesOdds> oddsOf(const Catalog& catalog, const BiomePlan& biome, Moment moment) {
    return bySpecies(catalog, biome, oddsByRow(biome, moment));
}

std::vector<SpeciesOdds> bySpecies(const Catalog& catalog, const BiomePlan& biome,
                                   const std::vector<Shares>& byRow) {
    std::vector<SpeciesOdds> odds;
    forEachEntry(biome, [&](const Category& category, const SpawnRow& row, std::size_t entry) {
        if (entry == odds.size())
            odds.push_back({catalog.species[row.species].id, category.name, {}});
        odds[entry].shares.groups += byRow[row.index].groups;
        odds[entry].shares.animals += byRow[row.index].animals;
    });
    return odds;
}

std::pair<const Category&, const SpawnRow&> rowAt(const BiomePlan& biome, int index) {
    for (const Category& category : biome.categories)
        for (const SpawnRow& row : category.rows)
            if (row.index == index)
                return {category, row};
    throw std::out_of_range("no such spawn row");
}

std::optional<double> weightFor(const BiomePlan& biome, int row, Measure measure, double share,
                                Moment moment) {
    const auto [category, own] = rowAt(biome, row);
    std::vector<Gate> closed = closedGates(biome, own, moment);
    std::erase(closed, Gate::Weight);
    const double rivals = totalOf(OpenRows(biome, category, moment), &own).of(measure);
    if (share <= 0)
        return 0;
    if (!closed.empty() || rivals == 0 || share >= 1)
        return std::nullopt;
    return asWeight(rivals * share / (1 - share) / (measure == Measure::Groups ? 1 : meanSize(own)));
}

double asWeight(double number) {
    const double weight = std::min(number, weightRange.max);
    const double figures = std::pow(10, std::max(3 - std::floor(std::log10(weight)), 0.0));
    return std::round(weight * figures) / figures;
}

std::vector<Tally> rollOf(const Catalog& catalog, const BiomePlan& biome, Moment moment, int count,
                          Seed seed) {
    std::vector<Tally> tallies;
    for (const SpeciesOdds& odds : oddsOf(catalog, biome, moment))
        tallies.push_back({odds});
    std::vector<std::size_t> entryOfRow(biome.source->spawns.size());
    forEachEntry(biome, [&](const Category&, const SpawnRow& row, std::size_t entry) {
        entryOfRow[row.index] = entry;
    });
    for (const Category& category : biome.categories) {
        const OpenRows open(biome, category, moment);
        Random random(keyed(seed, category.name));
        for (int i = 0; i < count && !open.rows().empty(); ++i) {
            const GroupDraw draw = open.draw(random);
            Tally& tally = tallies[entryOfRow[draw.row->index]];
            ++tally.groups;
            tally.animals += draw.size;
        }
    }
    return tallies;
}

std::map<std::string, double> yearRoundOdds(const Catalog& catalog, const BiomePlan& biome) {
    std::map<std::string, double> mean;
    for (std::size_t season = 0; season < seasonNames.size(); ++season)
        for (std::size_t edge = 0; edge + 1 < periodEdges.size(); ++edge)
            for (const SpeciesOdds& odds :
                 oddsOf(catalog, biome, {periodEdges[edge], static_cast<Season>(season)}))
                if (odds.shares.groups > 0)
                    mean[odds.id] += odds.shares.groups * (periodEdges[edge + 1] - periodEdges[edge]) / 24 /
                                     seasonNames.size();
    return mean;
}

} // namespace fauna
