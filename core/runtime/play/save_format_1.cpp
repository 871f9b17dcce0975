#include "play/save_format_1.h"

#include "mapgen/land_generator.h"
#include "play/save_format.h"

namespace fauna {
namespace {

constexpr std::size_t format1ChecksumSize = 16;

// The enumerators of that release, in its order.
constexpr std::string_view format1Seasons = "spring summer autumn winter",
                           format1Terrains = "grass forest rock sand snow marsh water",
                           format1Facings = "e se s sw w nw n ne", format1SpeedTiers = "stroll hurry sprint",
                           format1Attractors = "water shelter den pasture",
                           format1Arrivals = "placed drawn ubiquitous topped_up",
                           format1Events = "spawned killed left",
                           format1Activities =
                               "pause meander graze drink rest den regroup follow scavenge ambush stalk "
                               "chase eat watch bunch flee cruise land visit carried dead";

/// Reads the members of a C struct from little-endian bytes, each aligned to its own size. Past the end it
/// gives zeros, and is no longer sound.
class StructReader {
public:
    explicit StructReader(std::string_view bytes) : m_bytes(bytes) {}

    [[nodiscard]] bool isSound() const { return m_isSound; }
    [[nodiscard]] bool isAtEnd() const { return m_at == m_bytes.size(); }
    bool require(bool holds) { return m_isSound = m_isSound && holds; }

    /// Structs follow each other with no padding between, so alignment counts from the start of each.
    StructReader& next() {
        m_start = m_at;
        return *this;
    }

    void align(std::size_t size) { m_at += (size - (m_at - m_start) % size) % size; }

    std::uint64_t bits(std::size_t size) {
        align(size);
        std::uint64_t value = 0;
        if (!require(m_at + size <= m_bytes.size()))
            return 0;
        for (std::size_t i = 0; i < size; ++i)
            value |= std::uint64_t{static_cast<std::uint8_t>(m_bytes[m_at++])} << (8 * i);
        return value;
    }

    bool flag() { return bits(1) != 0; }
    std::uint32_t u32() { return static_cast<std::uint32_t>(bits(4)); }
    int i32() { return static_cast<int>(u32()); }
    std::int64_t i64() { return static_cast<std::int64_t>(bits(8)); }
    double f64() { return __builtin_bit_cast(double, bits(8)); }

    // A braced list is evaluated from left to right.
    Vec2 vector() { return {f64(), f64()}; }
    Chunk chunk() { return {i32(), i32()}; }
    Random random() { return {u32(), u32()}; }
    Place place() {
        align(8);
        return {chunk(), vector()};
    }

    template <Choice T> T choice(std::uint64_t code, std::string_view frozenNames) {
        const Names known = split(frozenNames, ' ');
        return require(code < known.size()) ? choiceNamed<T>(known[code]) : T{};
    }

    /// A count, and then `readItem` for each item.
    template <class ReadItem> void list(ReadItem readItem) {
        for (std::uint32_t left = next().u32(); left > 0 && m_isSound; --left) {
            next();
            readItem();
        }
    }

    std::string text() {
        std::string text;
        list([&] { text += static_cast<char>(bits(1)); });
        return text;
    }

private:
    std::string_view m_bytes;
    std::size_t m_at = 0, m_start = 0;
    bool m_isSound = true;
};

class Format1Migration {
public:
    Format1Migration(std::string_view profile, const Catalog& catalog) : m_in(profile), m_catalog(catalog) {}

    Result<SavedWorld> run(std::string_view exportFingerprint) && {
        constexpr int simulation = 1, animalSize = 272, herdSize = 392;
        if (m_in.i32() != simulation || m_in.i32() != animalSize || m_in.i32() != herdSize)
            return damagedSave();
        const bool isOwnExport = m_in.text() == exportFingerprint;
        const Result<std::vector<const BiomePlan*>> biomes = findBiomes(m_catalog, m_in.text());
        m_saved.seed = m_in.next().u32();
        if (biomes && m_in.isSound()) {
            m_biomes = *biomes;
            readWorld();
        }
        const bool isRead = biomes && m_in.isSound() && m_in.isAtEnd();
        // A species that was added or removed would have moved every later one.
        if (!isOwnExport && !(isRead && m_lastSpecies <= m_lastSpeciesConfirmed))
            return failure(
                "this world was saved by Faunakit 0.1.0 with an export whose species or tables differ; "
                "restore it once with that export, and save it again",
                "save");
        const EncodedSave encoded = encodeSave(std::move(m_saved));
        if (!isRead || !encoded.isExact)
            return damagedSave();
        return decodeSave(encoded.bytes);
    }

private:
    void readWorld() {
        WorldProgress& progress = m_saved.progress;
        progress.isSpawning = m_in.next().flag();
        progress.herdsPlaced = m_in.next().i32();
        progress.moment.hour = m_in.next().f64();
        progress.moment.season = m_in.choice<Season>(m_in.u32(), format1Seasons);
        m_in.align(8);
        progress.focus = m_in.next().place();
        const Place player = m_in.next().place();
        progress.player = m_in.flag() ? std::optional(player) : std::nullopt;
        m_in.align(8);
        progress.playerMoved = m_in.next().i64();
        progress.reach = m_in.next().i32();
        progress.tick = m_in.next().i64();

        for (const BiomePlan* biome : m_biomes)
            readCensus(*biome);
        readHerds();
        readSpawner();
        m_in.list([&] { progress.wear.push_back({m_in.i32(), m_in.i32(), m_in.f64(), m_in.i64()}); });
        for (const std::string& attractor : split(format1Attractors, ' '))
            progress.fields[indexOf(choiceNamed<Attractor>(attractor))] = {
                m_in.next().chunk(), m_in.i32(), m_in.choice<Season>(m_in.u32(), format1Seasons)};
    }

    void readCensus(const BiomePlan& biome) {
        const FoodWeb web = foodWebOf(m_catalog, biome);
        const int row = countOf(m_saved.biomes);
        m_saved.biomes.push_back({biome.id, m_in.next().i64(), animalsPerUnitOf(web.settings)});
        const auto readCounts = [&](bool isOfRegion, RegionKey region) {
            m_in.require(m_in.next().u32() == web.members.size());
            for (const Member& member : web.members)
                m_saved.counts.push_back(
                    {row, isOfRegion, region, m_catalog.species[member.species].id, m_in.next().f64()});
        };
        readCounts(false, {});
        m_in.list([&] { readCounts(true, {m_in.i32(), m_in.i32()}); });
    }

    std::string speciesAt(int index) {
        return m_in.require(isIndex(index, m_catalog.species)) ? m_catalog.species[index].id : "";
    }

    void readHerds() {
        const TileMap map = generateMap(m_catalog, m_biomes, m_saved.seed);
        // Each species that had appeared had a run of twelve bodies, and all runs had the same seeds.
        constexpr Seed runLength = 12, runs = 10000;
        const Seed firstSeed = keyed(contentSeedOf(m_saved.seed), "bodies") % runs * runLength;
        m_in.list([&] {
            const std::string species = speciesAt(m_in.i32());
            m_in.require(m_saved.looks.size() < runLength * m_catalog.species.size());
            for (Seed seed = firstSeed; seed < firstSeed + runLength; ++seed)
                m_saved.looks.push_back({species, seed, ""});
        });
        m_in.list([&] { readHerd(); });
        m_in.list([&] { readAnimal(map); });
        m_in.list([&] { readCarcass(); });
        m_in.list([&] { readEvent(); });
        // Sightings are not carried over, so the herds look about again whatever this flag says.
        m_in.next().flag();
        m_saved.lastId = m_in.next().u32();
    }

    SavedGroup readGroup() {
        SavedGroup origin;
        SpawnGroup& group = origin.group;
        group.arrival = m_in.choice<Arrival>(m_in.u32(), format1Arrivals);
        const int species = m_in.i32(), biome = m_in.i32(), category = m_in.i32(), row = m_in.i32();
        group.size = m_in.i32();
        group.drawnSize = m_in.i32();
        group.at = m_in.place();
        group.seed = m_in.u32();
        m_in.align(8);

        origin.species = speciesAt(species);
        m_lastSpecies = std::max(m_lastSpecies, species);
        if (!group.isSpawned() || !m_in.require(isIndex(biome, m_biomes)))
            return origin;
        const std::vector<Category>& categories = m_biomes[biome]->categories;
        if (m_in.require(isIndex(category, categories) && isIndex(row, categories[category].rows) &&
                         categories[category].rows[row].species == species)) {
            origin.biome = m_biomes[biome]->id;
            origin.occurrence = occurrenceOf(*m_biomes[biome], categories[category].rows[row]);
            m_lastSpeciesConfirmed = std::max(m_lastSpeciesConfirmed, species);
        }
        return origin;
    }

    void skip(int members, std::size_t size) {
        for (int member = 0; member < members; ++member)
            m_in.bits(size);
    }

    void readHerd() {
        constexpr int wordsOfSightings = 21;
        SavedHerd saved;
        saved.origin = readGroup();
        Herd& herd = saved.herd;
        skip(3, 4); // Its first member, their count, and its first body.
        const std::uint32_t habitat = m_in.u32();
        const Names terrains = split(format1Terrains, ' ');
        Names lived;
        for (std::size_t terrain = 0; terrain < terrains.size(); ++terrain)
            if ((habitat >> terrain & 1) != 0)
                lived.push_back(terrains[terrain]);
        saved.habitat = joined(lived, ",");
        skip(1, 4); // Its hours.
        herd.goal = m_in.place();
        herd.centre = m_in.place();
        herd.heading = m_in.vector();
        herd.bearing = m_in.vector();
        herd.spread = m_in.f64();
        herd.ticksToNewGoal = m_in.i32();
        herd.isSummoned = m_in.flag();
        herd.isAwake = m_in.flag();
        for (std::int64_t* tick : {&herd.lastAwake, &herd.nextLanding, &herd.nextTakeOff, &herd.nextWave})
            *tick = m_in.i64();
        skip(wordsOfSightings, 8);
        herd.random = m_in.random();
        if (const SpeciesPlan* species = findPlan(m_catalog.species, saved.origin.species))
            saved.moves = species->usualMode();
        m_saved.herds.push_back(std::move(saved));
    }

    /// Gives the place of its pose.
    int readTask(Task& task) {
        m_in.align(8);
        task.activity = m_in.choice<Activity>(m_in.bits(1), format1Activities);
        task.hasArrived = m_in.flag();
        task.speedTier = m_in.choice<SpeedTier>(m_in.bits(1), format1SpeedTiers);
        const std::uint64_t field = m_in.bits(1);
        if (m_in.flag())
            task.field = m_in.choice<Attractor>(field, format1Attractors);
        const int pose = m_in.i32();
        task.ticksLeft = m_in.i32();
        task.stayTicks = m_in.i32();
        task.destination = m_in.place();
        task.lookDirection = m_in.vector();
        return pose;
    }

    void readAnimal(const TileMap& map) {
        SavedAnimal saved;
        Animal& animal = saved.animal;
        animal.position = m_in.place();
        animal.z = m_in.f64();
        animal.heading = m_in.vector();
        animal.steering = m_in.vector();
        for (double* value :
             {&animal.speed, &animal.wantedSpeed, &animal.wantedZ, &animal.turn, &animal.cycle})
            *value = m_in.f64();
        animal.id = m_in.u32();
        for (int* value : {&saved.herd, &saved.look, &animal.sinceTurn, &animal.lastTurn, &animal.sinceBank})
            *value = m_in.i32();
        animal.facing = m_in.choice<Facing>(m_in.bits(1), format1Facings);
        animal.wantedFacing = m_in.choice<Facing>(m_in.bits(1), format1Facings);
        animal.speedTier = m_in.choice<SpeedTier>(m_in.bits(1), format1SpeedTiers);
        animal.leansWest = m_in.flag();
        animal.isMoving = m_in.flag();
        const int taskPose = readTask(animal.task);
        const int pose = m_in.i32();
        for (double* value : {&animal.poseAmount, &animal.altitude, &animal.leapLeft, &animal.leapFrom})
            *value = m_in.f64();
        for (std::int64_t* tick : {&animal.nextDrink, &animal.nextHunt, &animal.nextRest})
            *tick = m_in.i64();
        animal.random = m_in.random();

        // The land is probed before the save's ranges are checked, so the position is checked here.
        const bool isOnLand = isWithin(animal.position.offset, chunkSize) &&
                              isWithin(animal.position.onGround(), chunkSize * (2.0 * maxFocusChunk));
        if (!m_in.require(isOnLand && isIndex(saved.look, m_saved.looks)))
            return;
        const Names poses =
            idsOf(posesOf(*findPlan(m_catalog.species, m_saved.looks[saved.look].species)->kit));
        saved.pose = isIndex(pose, poses) ? poses[pose] : "";
        saved.taskPose = isIndex(taskPose, poses) ? poses[taskPose] : "";
        saved.ground = m_catalog.terrains->idOf(map.at(animal.position).terrain);
        saved.groundLevel = map.at(animal.position).surface().level;
        m_saved.animals.push_back(std::move(saved));
    }

    void readCarcass() {
        SavedCarcass saved;
        saved.carcass.position = m_in.place();
        saved.carcass.z = m_in.f64();
        saved.look = m_in.i32();
        saved.carcass.facing = m_in.choice<Facing>(m_in.bits(1), format1Facings);
        saved.carcass.ticksLeft = m_in.i32();
        m_in.align(8);
        m_saved.carcasses.push_back(saved);
    }

    void readEvent() {
        SavedEvent saved;
        saved.event.kind = m_in.choice<Event::Kind>(m_in.u32(), format1Events);
        saved.event.animal = m_in.u32();
        saved.event.other = m_in.u32();
        saved.species = speciesAt(m_in.i32());
        saved.event.at = m_in.place();
        m_saved.events.push_back(std::move(saved));
    }

    void readSpawner() {
        m_saved.spawner.random = m_in.next().random();
        m_saved.spawner.middle = m_in.chunk();
        m_saved.spawner.reach = m_in.i32();
        m_in.list([&] {
            skip(2, 4); // Its biome and category, which the group repeats.
            m_saved.waiting.push_back(readGroup());
        });
        m_in.list([&] { skip(1, 4); }); // The caps, which the pack gives.
    }

    StructReader m_in;
    const Catalog& m_catalog;
    std::vector<const BiomePlan*> m_biomes;
    SavedWorld m_saved;
    /// The highest place of a herd's species, and the highest that a row of a spawn table has confirmed.
    int m_lastSpecies = -1, m_lastSpeciesConfirmed = -1;
};

} // namespace

bool isSaveFormat1(std::string_view bytes) {
    const std::string_view checksum = bytes.substr(0, format1ChecksumSize);
    const auto isHexDigit = [](char c) { return isDigit(c) || (c >= 'a' && c <= 'f'); };
    return checksum.size() == format1ChecksumSize &&
           std::all_of(checksum.begin(), checksum.end(), isHexDigit);
}

Result<SavedWorld> migrateSaveFormat1(std::string_view bytes, const Catalog& catalog,
                                      std::string_view exportFingerprint) {
    const std::string_view profile = bytes.substr(format1ChecksumSize);
    if (!bytes.starts_with(fingerprintOf(profile)))
        return damagedSave();
    return Format1Migration(profile, catalog).run(exportFingerprint);
}

} // namespace fauna
