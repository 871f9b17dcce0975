#include "sim/spawning/first_groups.h"

#include "base/random_points.h"

namespace fauna {
namespace {

/// Draws the first groups of one category, for the chunks of a region that belong to one biome.
class CategoryFiller {
public:
    /// `blank` gives the biome, the category and the seed.
    CategoryFiller(const Environment& environment, const std::vector<Chunk>& chunks, const SpawnGroup& blank)
        : m_environment(environment), m_chunks(chunks),
          m_category(environment.biomes[blank.biome]->categories[blank.category]), m_blank(blank),
          m_random(blank.seed), m_animalsByRow(m_category.rows.size()) {}

    void fill(std::vector<SpawnGroup>& groups) {
        const Chunk region = regionOf(m_chunks.front());
        OpenRows table(*m_environment.biomes[m_blank.biome], m_category, m_environment.moment,
                       &m_environment.censuses[m_blank.biome], regionKeyOf(region));
        m_room = table.shareOf(m_category.cap * countOf(m_chunks) / chunksInRegion);
        // A world usually opens at the origin, and should not open on empty ground.
        if (region == Chunk{} && m_environment.gathering)
            m_leftToGather = ceilToInt(m_environment.gathering->shareOfCap * m_room);

        for (const SpawnRow* row : table.rows())
            if (row->spawn->ubiquitous)
                tryToAdd(drawSize(*row, m_random), Arrival::Ubiquitous, groups);
        // The last group may take the region past its share of the cap. Cutting it short would favour the
        // species that come in small groups, and the spawner keeps the cap itself.
        while (m_room > 0 && !table.rows().empty()) {
            const GroupDraw draw = table.draw(m_random);
            // A row that has run out of stock or finds no ground leaves the rest of the room to the others.
            if (!tryToAdd(draw, Arrival::Drawn, groups))
                table.close(*draw.row);
        }
    }

private:
    bool tryToAdd(GroupDraw draw, Arrival arrival, std::vector<SpawnGroup>& groups) {
        SpawnGroup group = m_blank;
        group.arrival = arrival;
        group.species = draw.row->species;
        group.row = static_cast<int>(draw.row - m_category.rows.data());
        group.drawnSize = draw.size;
        const int stockLeft = draw.row->spawn->stock.value_or(maxAnimals) - m_animalsByRow[group.row];
        group.size = m_room > 0 ? std::min({draw.size, m_category.cap, stockLeft}) : 0;
        group.seed = m_random.next();
        const std::optional<Place> site = group.size > 0 ? findSite(*draw.row) : std::nullopt;
        if (!site)
            return false;
        group.at = *site;
        m_room -= group.size;
        m_animalsByRow[group.row] += group.size;
        if (m_leftToGather > 0 && isWithin(site->onGround(), m_environment.gathering->reach))
            m_leftToGather -= group.size;
        groups.push_back(group);
        return true;
    }

    std::optional<Place> findSite(const SpawnRow& row) {
        constexpr int tries = 160;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const bool gathers = m_leftToGather > 0 && attempt < tries / 2;
            const Vec2 reach = gathers ? m_environment.gathering->reach * 0.9 : chunkSize * 0.5;
            const Chunk chunk = gathers ? Chunk{} : m_chunks[m_random.below(countOf(m_chunks))];
            const Place site = Place{chunk} + pointInBox(m_random, reach);
            if (m_environment.map.at(site).biome == m_blank.biome &&
                canSpawnAt(m_environment.map, *m_environment.catalog->terrains, site, row,
                           m_environment.period()))
                return site;
        }
        return std::nullopt;
    }

    const Environment& m_environment;
    const std::vector<Chunk>& m_chunks;
    const Category& m_category;
    SpawnGroup m_blank;
    Random m_random;
    std::vector<int> m_animalsByRow;
    int m_room = 0;         ///< The animals that the cap still allows.
    int m_leftToGather = 0; ///< The animals that should still start in the gathering area.
};

} // namespace

std::vector<SpawnGroup> firstGroupsOf(Chunk region, const Environment& environment) {
    assert(regionOf(region) == region);
    std::vector<std::vector<Chunk>> chunksByBiome(environment.biomes.size());
    forEachChunk(region, regionReach, [&](Chunk chunk) {
        for (const int biome : environment.map.biomesOf(chunk))
            chunksByBiome[biome].push_back(chunk);
    });

    std::vector<SpawnGroup> groups;
    const Seed seed = keyed(keyed(environment.contentSeed, "groups"), region.x, region.y);
    for (int biome = 0; biome < countOf(environment.biomes); ++biome) {
        if (chunksByBiome[biome].empty())
            continue;
        for (int category = 0; category < countOf(environment.biomes[biome]->categories); ++category) {
            const SpawnGroup blank{
                .biome = biome, .category = category, .seed = keyed(seed, biome, category)};
            CategoryFiller(environment, chunksByBiome[biome], blank).fill(groups);
        }
    }
    return groups;
}

} // namespace fauna
