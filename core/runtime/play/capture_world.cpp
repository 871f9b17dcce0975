#include "play/saved_map.h"

namespace fauna {
namespace {

/// Replaces each index in a world's state with an id, or with a row of the save.
class WorldCapture {
public:
    explicit WorldCapture(const World& world) : m_world(world), m_state(world.state()) {}

    SavedWorld run() && {
        const AnimalStore& store = m_state.store;
        m_saved.seed = m_world.seed();
        m_saved.progress = m_state.progress;
        m_saved.hasDirector = m_world.environment().gathering.has_value();
        m_saved.reportedKinds = store.reportedKinds;
        m_saved.lastId = store.lastId;
        m_saved.needsSurvey = store.needsSurvey;
        m_saved.spawner = m_state.spawner;
        for (int biome = 0; biome < countOf(m_state.censuses); ++biome)
            addBiome(biome);
        for (const Herd& herd : store.herds)
            addHerd(herd);
        for (const Animal& animal : store.animals)
            addAnimal(animal);
        for (const Carcass& carcass : store.carcasses)
            m_saved.carcasses.push_back({carcass, lookOf(carcass.profile)});
        // These two kinds tell only what a frame showed, and mean nothing once that has passed.
        for (const Event& event : store.events)
            if (event.kind != Event::Kind::Activity && event.kind != Event::Kind::Clip)
                m_saved.events.push_back({event, idOf(event.species)});
        for (const auto& entry : store.orders)
            addOrder(entry.first, entry.second);
        for (const Lure& lure : store.lures)
            addLure(lure);
        m_saved.map = captureMap(m_world.environment());
        for (const SpawnGroup& group : m_state.spawner.waiting)
            m_saved.waiting.push_back(originOf(group));
        return std::move(m_saved);
    }

private:
    [[nodiscard]] const std::string& idOf(int species) const { return m_world.catalog().species[species].id; }

    [[nodiscard]] const TerrainTable& terrains() const { return *m_world.catalog().terrains; }

    void addBiome(int biome) {
        const FoodWeb& web = m_world.environment().censuses[biome].web();
        const Census::State& census = m_state.censuses[biome];
        m_saved.biomes.push_back(
            {m_world.environment().biomes[biome]->id, census.day, animalsPerUnitOf(web.settings)});
        const auto addCounts = [&](const Counts& counts, bool isOfRegion, RegionKey region) {
            for (std::size_t member = 0; member < counts.size(); ++member)
                m_saved.counts.push_back(
                    {biome, isOfRegion, region, idOf(web.members[member].species), counts[member]});
        };
        addCounts(census.usual, false, {});
        for (const auto& region : census.disturbed)
            addCounts(region.second, true, region.first);
    }

    [[nodiscard]] SavedGroup originOf(const SpawnGroup& group) const {
        if (!group.isSpawned())
            return {group, idOf(group.species), "", 0};
        const BiomePlan& biome = *m_world.environment().biomes[group.biome];
        return {group, idOf(group.species), biome.id,
                occurrenceOf(biome, rowOf(m_world.environment(), group))};
    }

    void addHerd(const Herd& herd) {
        const auto addSightings = [&](SightingKind kind, const Sightings& sightings) {
            for (int i = 0; i < sightings.count; ++i)
                m_saved.sightings.push_back(
                    {countOf(m_saved.herds), kind, m_state.store.animals[sightings.animals[i]].id});
        };
        // Once animals have come or gone, sightings point at the wrong ones until the next survey.
        if (!m_saved.needsSurvey) {
            addSightings(SightingKind::Threat, herd.threats);
            addSightings(SightingKind::Prey, herd.prey);
            addSightings(SightingKind::Leader, herd.leaders);
        }
        m_saved.herds.push_back({herd, originOf(herd.group), m_state.store.profiles[herd.firstProfile].moves,
                                 joined(terrains().idsOf(herd.habitat), ",")});
    }

    void addAnimal(const Animal& animal) {
        const int species = m_state.store.profiles[animal.profile].species;
        const auto [entry, isNew] = m_posesBySpecies.try_emplace(species);
        if (isNew)
            entry->second = idsOf(posesOf(*m_world.catalog().species[species].kit));
        const Names& poses = entry->second;
        const auto poseId = [&](int pose) { return isIndex(pose, poses) ? poses[pose] : ""; };
        const Tile tile = m_world.map().at(animal.position);
        m_saved.animals.push_back({animal, animal.herd, lookOf(animal.profile), poseId(animal.pose),
                                   poseId(animal.task.pose), terrains().idOf(tile.terrain), tile.level,
                                   clipId(animal, animal.playhead.clip), clipId(animal, animal.task.clip)});
    }

    [[nodiscard]] std::string clipId(const Animal& animal, int clip) const {
        return clip >= 0 ? m_world.profileOf(animal).clip(clip).id : "";
    }

    void addOrder(std::uint32_t id, const Order& order) {
        for (const Place corner : order.route.corners)
            m_saved.corners.push_back({countOf(m_saved.orders), corner});
        m_saved.orders.push_back({order, id, clipId(*m_world.find(id), order.command.clip)});
    }

    void addLure(const Lure& lure) {
        Names ids;
        for (const int species : lure.species)
            ids.push_back(idOf(species));
        m_saved.lures.push_back({lure, joined(ids, ",")});
    }

    /// Looks are listed in the order of first use, which does not depend on where their profiles lie.
    int lookOf(int profile) {
        const auto [entry, isNew] = m_looksByProfile.try_emplace(profile, countOf(m_saved.looks));
        if (isNew) {
            const AnimalProfile& own = m_state.store.profiles[profile];
            m_saved.looks.push_back({idOf(own.species), own.specimen.seed, own.specimen.variant});
            for (const auto& gene : own.specimen.genes)
                m_saved.genes.push_back({entry->second, gene.first, gene.second});
            for (const auto& choice : own.specimen.choices)
                m_saved.choices.push_back({entry->second, choice.first, choice.second});
        }
        return entry->second;
    }

    const World& m_world;
    WorldState m_state;
    SavedWorld m_saved;
    std::map<int, int> m_looksByProfile;
    std::map<int, Names> m_posesBySpecies;
};

} // namespace

int occurrenceOf(const BiomePlan& biome, const SpawnRow& row) {
    const std::vector<Spawn>& table = biome.source->spawns;
    return static_cast<int>(
        std::count_if(table.begin(), table.begin() + row.index,
                      [&](const Spawn& earlier) { return earlier.species == row.spawn->species; }));
}

SavedWorld captureWorld(const World& world, const Viewport& viewport) {
    SavedWorld saved = WorldCapture(world).run();
    saved.viewWidth = viewport.width;
    saved.viewHeight = viewport.height;
    return saved;
}

} // namespace fauna
