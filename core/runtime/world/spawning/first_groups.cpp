#include "world/spawning/first_groups.h"

namespace fauna {
namespace {

/// Fills one category of one biome's part of a region.
class Stocker {
public:
    Stocker(const Terrain& terrain, std::vector<Chunk> chunks, const Category& category, Period period,
            Group blank)
        : m_terrain(terrain), m_chunks(std::move(chunks)), m_category(category), m_period(period),
          m_blank(blank), m_random(blank.seed), m_room(category.cap * countOf(m_chunks) / chunksInRegion),
          m_given(category.rows.size()) {}

    void fill(const OpenRows& table, std::vector<Group>& groups) {
        constexpr int mostMisses = 12;
        m_room = table.shareOf(m_room);
        // A world opens on the origin, and should not open on empty ground.
        m_wantedInView = regionOf(m_chunks.front()) == Chunk{} ? ceilToInt(shareInView * m_room) : 0;
        for (const SpawnRow* row : table.rows())
            if (row->spawn->ubiquitous)
                add(drawSize(*row, m_random), Arrival::Ubiquitous, groups);
        for (int misses = 0; m_room > 0 && misses < mostMisses && !table.rows().empty();)
            misses = add(table.draw(m_random), Arrival::Drawn, groups) ? 0 : misses + 1;
    }

private:
    bool add(Draw draw, Arrival arrival, std::vector<Group>& groups) {
        Group group = m_blank;
        group.arrival = arrival;
        group.species = draw.row->species;
        group.row = static_cast<int>(draw.row - m_category.rows.data());
        group.drawnSize = draw.size;
        group.size =
            std::min({draw.size, m_room, draw.row->spawn->stock.value_or(mostAnimals) - m_given[group.row]});
        group.seed = m_random.next();
        const std::optional<Place> site = group.size > 0 ? findSite(*draw.row) : std::nullopt;
        if (!site)
            return false;
        group.at = *site;
        m_room -= group.size;
        m_given[group.row] += group.size;
        m_wantedInView -= isWithin(site->onGround(), viewReach) ? group.size : 0;
        groups.push_back(group);
        return true;
    }

    std::optional<Place> findSite(const SpawnRow& row) {
        constexpr int tries = 160;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const bool isInView = m_wantedInView > 0 && attempt < tries / 2;
            const Vec2 reach = isInView ? viewReach * 0.9 : chunkSize * 0.5;
            const Chunk chunk = isInView ? Chunk{} : m_chunks[m_random.below(countOf(m_chunks))];
            const double x = m_random.between(-reach.x, reach.x);
            const Place site = Place{chunk} + Vec2{x, m_random.between(-reach.y, reach.y)};
            if (m_terrain.at(site).biome == m_blank.biome && suits(m_terrain, site, row, m_period))
                return site;
        }
        return std::nullopt;
    }

    const Terrain& m_terrain;
    std::vector<Chunk> m_chunks;
    const Category& m_category;
    Period m_period;
    Group m_blank;
    Random m_random;
    int m_room, m_wantedInView = 0;
    std::vector<int> m_given; ///< By row.
};

} // namespace

std::vector<Group> firstGroupsOf(Chunk region, const Stage& stage) {
    const std::vector<const BiomePlan*>& biomes = stage.biomes;
    const Terrain& terrain = stage.terrain;
    const Moment moment = stage.moment;
    std::vector<std::vector<Chunk>> chunks(biomes.size());
    forEachChunk(region, regionReach, [&](Chunk chunk) { chunks[terrain.biomeOf(chunk)].push_back(chunk); });

    std::vector<Group> groups;
    const Seed seed = keyed(keyed(terrain.seed(), "groups"), region.x, region.y);
    for (int biome = 0; biome < countOf(biomes); ++biome)
        for (int index = 0; index < countOf(biomes[biome]->categories) && !chunks[biome].empty(); ++index) {
            const Category& category = biomes[biome]->categories[index];
            Stocker(terrain, chunks[biome], category, periodAt(moment.hour),
                    {.biome = biome, .category = index, .seed = keyed(seed, biome, index)})
                .fill(OpenRows(*biomes[biome], category, moment, &stage.censuses[biome], regionKeyOf(region)),
                      groups);
        }
    return groups;
}

} // namespace fauna
