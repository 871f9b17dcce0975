#include "analysis/spawn_survey.h"

#include "base/random_points.h"
#include "mapgen/land_generator.h"
#include "play/generated_world.h"

namespace fauna {
namespace {

/// A fingerprint of all that decides what a category spawns at a moment.
std::string keyOf(const Catalog& catalog, const BiomePlan& biome, const Category& category, Moment moment) {
    Digest digest;
    const auto add = [&](auto... values) { (digest.addNumber(static_cast<double>(values)), ...); };
    const TerrainTable& terrains = *catalog.terrains;
    for (const TerrainIndex terrain : biome.terrain.members())
        add(indexOf(terrain), biome.shares[indexOf(terrain)], terrains[terrain].height,
            terrains[terrain].isWater());
    const Biome& land = *biome.source;
    add(land.terraces, indexOf(land.hills), land.ramps, land.rivers, land.islandSpacing, land.beaches,
        category.cap);
    for (const SpawnRow& row : category.rows) {
        const bool isIn = isOpen(biome, row, moment, false);
        add(isIn);
        if (!isIn)
            continue;
        const Spawn& spawn = *row.spawn;
        const SpeciesPlan& species = catalog.species[row.species];
        add(spawn.weight, spawn.group.low, spawn.group.high, spawn.stock.value_or(-1), spawn.ubiquitous,
            indexOf(spawn.cluster), indexOf(spawn.water), indexOf(species.usualMode()), species.source->size);
        for (const TerrainIndex terrain : row.habitat.members()) {
            const double light = lightOn(terrains[terrain], periodAt(moment.hour));
            add(indexOf(terrain), light >= spawn.light.low && light <= spawn.light.high);
        }
    }
    return digest.text();
}

/// The groups and animals that each row of a category has spawned.
class SpawnCounts {
public:
    explicit SpawnCounts(const Category& category) : m_rows(category.rows.size()) {}

    /// Counts the herds that have come since it was last called.
    void addNewHerds(const World& world) {
        for (const Herd& herd : world.herds()) {
            if (world.animals()[herd.first].id <= m_lastId)
                continue;
            for (Shares* counts : {&m_rows[herd.group.row], &m_total})
                *counts = {counts->groups + 1, counts->animals + herd.count};
        }
        if (!world.animals().empty())
            m_lastId = std::max(m_lastId, world.animals().back().id);
    }

    [[nodiscard]] Shares sharesOf(std::size_t row) const {
        return m_total.groups > 0
                   ? Shares{m_rows[row].groups / m_total.groups, m_rows[row].animals / m_total.animals}
                   : Shares{};
    }

    /// Whether the standard error of every share is small enough, as if each group were drawn by itself.
    [[nodiscard]] bool isPrecise() const {
        constexpr double maxError = 0.007;
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            for (const double share : {sharesOf(row).groups, sharesOf(row).animals})
                if (share * (1 - share) > maxError * maxError * m_total.groups)
                    return false;
        return true;
    }

private:
    std::vector<Shares> m_rows; ///< Counts, and not yet shares.
    Shares m_total;
    std::uint32_t m_lastId = 0;
};

/// Walks east for twenty minutes at a time, each time along another row of regions.
SpawnCounts countOnWalks(World& world, const Category& category, const std::atomic_bool& cancelled) {
    constexpr int minWalks = 2, maxWalks = 24, stridesInWalk = 600, ticksPerStride = 2 * ticksPerSecond;
    constexpr double stride = 60;
    constexpr int regionsBetweenWalks = 7;
    SpawnCounts counts(category);
    for (int walk = 0; walk < maxWalks && (walk < minWalks || !counts.isPrecise()); ++walk)
        for (int strides = 0; strides < stridesInWalk && !cancelled; ++strides) {
            world.setFocus(Place{{0, walk * regionsBetweenWalks * regionSpan}} + Vec2{strides * stride, 0});
            world.followFocus();
            counts.addNewHerds(world);
            world.skipAhead(ticksPerStride);
            counts.addNewHerds(world);
            world.events().clear();
        }
    return counts;
}

double suitableLandOf(const World& world, const SpawnRow& row, Moment moment) {
    constexpr int samples = 400;
    constexpr Vec2 reach{20'000, 20'000};
    Random random(1);
    int suitable = 0;
    for (int sample = 0; sample < samples; ++sample)
        suitable += canSpawnAt(world.map(), *world.catalog().terrains, Place{} + pointInBox(random, reach),
                               row, periodAt(moment.hour))
                        ? 1
                        : 0;
    return 1.0 * suitable / samples;
}

/// Where nothing but the weights is at work and the counts agree with them, the exact shares are better.
void removeSamplingError(SpawnedRows& rows, const BiomePlan& biome, const Category& category, Moment moment) {
    constexpr double maxGap = 0.02;
    const std::vector<Shares> drawn = oddsByRow(biome, moment);
    const auto hasRules = [&](const SpawnRow& row) {
        return drawn[row.index].groups > 0 && (row.spawn->ubiquitous || row.spawn->stock);
    };
    if (std::any_of(category.rows.begin(), category.rows.end(), hasRules))
        return;
    for (const auto measure : {&Shares::groups, &Shares::animals}) {
        double gap = 0;
        for (std::size_t row = 0; row < rows.size(); ++row)
            gap =
                std::max(gap, std::abs(rows[row].shares.*measure - drawn[category.rows[row].index].*measure));
        for (std::size_t row = 0; row < rows.size() && gap <= maxGap; ++row)
            rows[row].shares.*measure = drawn[category.rows[row].index].*measure;
    }
}

void copyInto(SpawnedRows& table, const Category& category, const SpawnedRows& own) {
    for (std::size_t row = 0; row < own.size(); ++row)
        table[category.rows[row].index] = own[row];
}

} // namespace

SpawnedRows SpawnSurvey::measure(const Catalog& catalog, const BiomePlan& biome, Moment moment,
                                 const std::atomic_bool& cancelled) {
    SpawnedRows table(biome.source->spawns.size());
    for (std::size_t category = 0; category < biome.categories.size(); ++category)
        copyInto(table, biome.categories[category],
                 measureCategory(catalog, biome, category, moment, cancelled));
    return table;
}

std::optional<SpawnedRows> SpawnSurvey::recall(const Catalog& catalog, const BiomePlan& biome,
                                               Moment moment) const {
    SpawnedRows table(biome.source->spawns.size());
    for (const Category& category : biome.categories) {
        const std::optional<SpawnedRows> own = recallCategory(keyOf(catalog, biome, category, moment));
        if (!own)
            return std::nullopt;
        copyInto(table, category, *own);
    }
    return table;
}

std::optional<SpawnedRows> SpawnSurvey::recallCategory(const std::string& key) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_results.find(key);
    return found != m_results.end() ? std::optional(found->second) : std::nullopt;
}

SpawnedRows SpawnSurvey::measureCategory(const Catalog& catalog, const BiomePlan& biome, std::size_t category,
                                         Moment moment, const std::atomic_bool& cancelled) {
    constexpr std::size_t maxRemembered = 4096;
    const Category& own = biome.categories[category];
    const std::string key = keyOf(catalog, biome, own, moment);
    if (std::optional<SpawnedRows> known = recallCategory(key))
        return std::move(*known);

    SpawnedRows rows(own.rows.size());
    if (own.cap > 0 && !OpenRows(biome, own, moment).rows().empty()) {
        // Categories share nothing, so each is measured alone, and an edit to one leaves the others' results.
        BiomePlan alone = biome;
        for (std::size_t other = 0; other < alone.categories.size(); ++other)
            alone.categories[other].cap = other == category ? own.cap : 0;
        const CatalogPtr borrowed(CatalogPtr(), &catalog);
        World world(borrowed, generateMap(catalog, {&alone}, 1),
                    {.biomes = {&alone},
                     .moment = moment,
                     .areas = areaRulesFor({}),
                     .director = directorFor({}, true)});
        const SpawnCounts counts = countOnWalks(world, own, cancelled);
        for (std::size_t row = 0; row < rows.size(); ++row)
            if (isOpen(biome, own.rows[row], moment, false))
                rows[row] = {counts.sharesOf(row), suitableLandOf(world, own.rows[row], moment)};
        removeSamplingError(rows, biome, own, moment);
    }
    if (cancelled)
        return rows;
    const std::scoped_lock lock(m_mutex);
    if (m_results.size() == maxRemembered)
        m_results.clear();
    return m_results[key] = rows;
}

/// It starts from the weight that one draw would need, and corrects that by the odds that the world gives.
SpawnSurvey::Solution SpawnSurvey::solve(const Catalog& catalog, const BiomePlan& biome, int row,
                                         Measure measure, double share, Moment moment,
                                         const std::atomic_bool& cancelled) {
    constexpr int maxTries = 8;
    constexpr double nearEnough = 0.004, acceptable = 0.015, maxCorrection = 30, minShare = 1e-4;
    const std::optional<double> first = weightFor(biome, row, measure, share, moment);
    if (!first || *first == 0)
        return {first};

    const auto [category, planned] = rowAt(biome, row);
    const std::size_t categoryIndex = &category - biome.categories.data(),
                      rowIndex = &planned - category.rows.data();
    Spawn spawn = *planned.spawn;
    BiomePlan tried = biome;
    tried.categories[categoryIndex].rows[rowIndex].spawn = &spawn;
    const auto oddsOf = [&](double chance) {
        return std::max(chance, minShare) / std::max(1 - chance, minShare);
    };
    Solution best{std::nullopt, -1};
    spawn.weight = *first;
    for (int tries = 0; tries < maxTries && !cancelled && std::abs(best.nearestShare - share) > nearEnough;
         ++tries) {
        const double got =
            measureCategory(catalog, tried, categoryIndex, moment, cancelled)[rowIndex].shares.of(measure);
        if (std::abs(got - share) < std::abs(best.nearestShare - share))
            best = {spawn.weight, got};
        const double correction = std::clamp(oddsOf(share) / oddsOf(got), 1 / maxCorrection, maxCorrection);
        spawn.weight = asWeight(spawn.weight * correction);
    }
    if (std::abs(best.nearestShare - share) > acceptable)
        best.weight.reset();
    return best;
}

bool spawnsTheSame(const Catalog& catalog, const BiomePlan& biome, const Catalog& otherCatalog,
                   const BiomePlan& other, Moment moment) {
    const auto namesSame = [&](const SpawnRow& a, const SpawnRow& b) {
        return a.spawn->species == b.spawn->species;
    };
    return std::equal(biome.categories.begin(), biome.categories.end(), other.categories.begin(),
                      other.categories.end(), [&](const Category& a, const Category& b) {
                          return keyOf(catalog, biome, a, moment) == keyOf(otherCatalog, other, b, moment) &&
                                 std::equal(a.rows.begin(), a.rows.end(), b.rows.begin(), b.rows.end(),
                                            namesSame);
                      });
}

std::vector<SpeciesOdds> bySpecies(const Catalog& catalog, const BiomePlan& biome, const SpawnedRows& rows) {
    std::vector<Shares> shares;
    for (const SpawnedRow& row : rows)
        shares.push_back(row.shares);
    return bySpecies(catalog, biome, shares);
}

} // namespace fauna
