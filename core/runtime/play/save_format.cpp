#include "play/save_format.h"

#include "play/save_checks.h"
#include "play/save_tables.h"
#include <limits>

namespace fauna {
namespace {

// The ranges are far wider than play needs, and narrow enough that no arithmetic on a restored world
// overflows.
constexpr std::int64_t maxCounter = 1 << 30, latestTick = std::int64_t{1} << 52, maxSeed = 0xffffffff;
constexpr int maxSavedChunk = 2 * maxFocusChunk;
constexpr double highestZ = 1e5, fastestSpeed = 1e4, longestWay = 1e9;

void passTick(SaveTables& tables, const char* name, std::int64_t& tick) {
    tables.integer(name, tick, -latestTick, latestTick);
}

void passCounter(SaveTables& tables, const char* name, int& counter) {
    tables.integer(name, counter, -maxCounter, maxCounter);
}

void passRowNumber(SaveTables& tables, const char* name, int& row) {
    tables.integer(name, row, 0, maxCounter);
}

void passVector(SaveTables& tables, const char* name, Vec2& vector, double most) {
    tables.group(name, [&] {
        tables.number("x", vector.x, -most, most);
        tables.number("y", vector.y, -most, most);
    });
}

void passChunk(SaveTables& tables, Chunk& chunk, int farthest = maxSavedChunk) {
    tables.integer("chunk_x", chunk.x, -farthest, farthest);
    tables.integer("chunk_y", chunk.y, -farthest, farthest);
}

void passPlace(SaveTables& tables, const char* name, Place& place, int farthest = maxSavedChunk) {
    tables.group(name, [&] {
        passChunk(tables, place.chunk, farthest);
        tables.number("x", place.offset.x, -chunkSize.x, chunkSize.x);
        tables.number("y", place.offset.y, -chunkSize.y, chunkSize.y);
    });
}

void passRandom(SaveTables& tables, Random& random) {
    Seed seed = random.seed();
    std::uint32_t draws = random.draws();
    tables.group("random", [&] {
        tables.integer("seed", seed, 0, maxSeed);
        tables.integer("draws", draws, 0, maxSeed);
    });
    random = {seed, draws};
}

/// As names with spaces between.
template <Choice T> void passSet(SaveTables& tables, const char* name, SetOf<T>& set) {
    Names words;
    for (const T member : set.members())
        words.emplace_back(nameOf(member));
    std::string text = joined(words, " ");
    tables.text(name, text);
    words = split(text, ' ');
    set = {};
    for (const std::string_view known : names(Tag<T>{}))
        if (indexOf(words, known) >= 0)
            set.add(choiceNamed<T>(known));
}

void passId(SaveTables& tables, const char* name, std::uint32_t& id) {
    tables.integer(name, id, 0, maxSeed);
}

void passWorld(SaveTables& tables, SavedWorld& saved) {
    WorldProgress& progress = saved.progress;
    tables.integer("seed", saved.seed, 0, maxSeed);
    tables.integer("tick", progress.tick, 0, latestTick);
    tables.number("hour", progress.moment.hour, 0, 24);
    tables.choice("season", progress.moment.season);
    passPlace(tables, "focus", progress.focus, maxFocusChunk);
    tables.integer("reach", progress.reach, regionReach, maxReach);

    bool hasPlayer = progress.player.has_value();
    Place player = progress.player.value_or(Place{});
    tables.flag("has_player", hasPlayer);
    passPlace(tables, "player", player);
    progress.player = hasPlayer ? std::optional(player) : std::nullopt;
    passTick(tables, "player_moved", progress.playerMoved);

    tables.integer("view_width", saved.viewWidth, minFrameSide, maxFrameLongSide);
    tables.integer("view_height", saved.viewHeight, minFrameSide, maxFrameLongSide);
    tables.flag("has_director", saved.hasDirector);
    passSet(tables, "listens_for", saved.reportedKinds);
    tables.group("map", [&] {
        tables.flag("isometric", saved.map.isIsometric);
        tables.integer("columns", saved.map.columns, 0, maxMapSide);
        tables.integer("rows", saved.map.rows, 0, maxMapSide);
        tables.integer("tile_size", saved.map.tileSize, minTileSize, maxTileSize);
        tables.flag("beaches", saved.map.style.hasBeaches);
        tables.flag("grows_scenery", saved.map.style.growsScenery);
        tables.flag("fences", saved.map.style.hasFences);
        tables.text("id", saved.map.id);
        tables.flag("own_biome", saved.map.keepsItsOwnBiome);
    });

    tables.flag("spawning", progress.isSpawning);
    tables.integer("herds_placed", progress.herdsPlaced, 0, maxCounter);
    tables.integer("last_id", saved.lastId, 0, maxSeed);
    tables.flag("needs_survey", saved.needsSurvey);
    tables.group("spawner", [&] {
        passChunk(tables, saved.spawner.middle, maxFocusChunk);
        tables.integer("reach", saved.spawner.reach, -1, maxReach);
        passRandom(tables, saved.spawner.random);
    });
    for (std::size_t attractor = 0; attractor < progress.fields.size(); ++attractor) {
        FieldCoverage& coverage = progress.fields[attractor];
        const std::string name = "field_to_" + std::string(attractorNames[attractor]);
        tables.group(name.c_str(), [&] {
            passChunk(tables, coverage.middle, maxFocusChunk);
            tables.integer("reach", coverage.reach, -1, maxReach);
            tables.choice("season", coverage.season);
        });
    }
}

void passBiome(SaveTables& tables, SavedBiome& biome) {
    constexpr std::int64_t latestDay = 100'000'000'000;
    tables.text("id", biome.id);
    tables.integer("day", biome.day, 0, latestDay);
    tables.number("animals_per_unit", biome.animalsPerUnit, 1e-30, 1e30);
}

void passCount(SaveTables& tables, SavedCount& count) {
    passRowNumber(tables, "biome", count.biome);
    tables.flag("of_region", count.isOfRegion);
    tables.integer("region_x", count.region.x, -maxSavedChunk, maxSavedChunk);
    tables.integer("region_y", count.region.y, -maxSavedChunk, maxSavedChunk);
    tables.text("species", count.species);
    tables.number("count", count.count, 0, 1e100);
}

void passLook(SaveTables& tables, SavedLook& look) {
    tables.text("species", look.species);
    tables.integer("seed", look.seed, 0, maxSeed);
    tables.text("variant", look.variant);
}

void passGene(SaveTables& tables, SavedGene& gene) {
    passRowNumber(tables, "look", gene.look);
    tables.text("gene", gene.gene);
    tables.number("value", gene.value, -10, 10);
}

void passChoice(SaveTables& tables, SavedChoice& choice) {
    passRowNumber(tables, "look", choice.look);
    tables.text("slot", choice.slot);
    tables.text("option", choice.option);
}

void passGroup(SaveTables& tables, SavedGroup& origin) {
    tables.text("species", origin.species);
    tables.choice("arrival", origin.group.arrival);
    tables.text("biome", origin.biome);
    passRowNumber(tables, "occurrence", origin.occurrence);
    tables.integer("drawn_size", origin.group.drawnSize, 0, maxAnimals);
    passPlace(tables, "origin", origin.group.at);
    tables.integer("seed", origin.group.seed, 0, maxSeed);
}

void passHerd(SaveTables& tables, SavedHerd& saved) {
    Herd& herd = saved.herd;
    passGroup(tables, saved.origin);
    tables.choice("moves", saved.moves);
    tables.text("habitat", saved.habitat);
    tables.flag("in_population", herd.isInPopulation);
    passPlace(tables, "goal", herd.goal);
    passPlace(tables, "centre", herd.centre);
    passVector(tables, "heading", herd.heading, 2);
    passVector(tables, "bearing", herd.bearing, 2);
    tables.number("spread", herd.spread, 0, 1000);
    passCounter(tables, "ticks_to_move", herd.ticksToNewGoal);
    tables.flag("wanted_in_view", herd.isSummoned);
    tables.flag("awake", herd.isAwake);
    passTick(tables, "last_awake", herd.lastAwake);
    passTick(tables, "next_landing", herd.nextLanding);
    passTick(tables, "take_off", herd.nextTakeOff);
    passTick(tables, "next_wave", herd.nextWave);
    passRandom(tables, herd.random);
}

void passTask(SaveTables& tables, Task& task, std::string& pose, std::string& clip) {
    tables.choice("activity", task.activity);
    tables.flag("arrived", task.hasArrived);
    tables.choice("speed_tier", task.speedTier);
    bool followsField = task.field.has_value();
    Attractor field = task.field.value_or(Attractor::Water);
    tables.flag("follows_field", followsField);
    tables.choice("field", field);
    task.field = followsField ? std::optional(field) : std::nullopt;
    tables.text("pose", pose);
    passCounter(tables, "ticks_left", task.ticksLeft);
    passCounter(tables, "stay", task.stayTicks);
    passPlace(tables, "aim", task.destination);
    passVector(tables, "look", task.lookDirection, longestWay);
    passId(tables, "target", task.target);
    tables.text("clip", clip);
    tables.flag("by_air", task.isByAir);
    tables.flag("straight", task.isStraight);
    tables.choice("course", task.course);
    passPlace(tables, "checkpoint", task.checkpoint);
    passCounter(tables, "since_check", task.ticksSinceCheck);
}

void passAnimal(SaveTables& tables, SavedAnimal& saved) {
    Animal& animal = saved.animal;
    tables.integer("id", animal.id, 1, maxSeed);
    passRowNumber(tables, "herd", saved.herd);
    passRowNumber(tables, "look", saved.look);
    passPlace(tables, "position", animal.position);
    tables.text("ground", saved.ground);
    tables.integer("ground_level", saved.groundLevel, waterLevel, maxLevel);
    tables.number("z", animal.z, -highestZ, highestZ);
    tables.number("wanted_z", animal.wantedZ, -highestZ, highestZ);
    tables.number("altitude", animal.altitude, -highestZ, highestZ);
    passVector(tables, "heading", animal.heading, 2);
    passVector(tables, "pull", animal.steering, 100);
    tables.number("speed", animal.speed, 0, fastestSpeed);
    tables.number("wanted_speed", animal.wantedSpeed, 0, fastestSpeed);
    tables.choice("speed_tier", animal.speedTier);
    tables.flag("moving", animal.isMoving);
    tables.number("cycle", animal.cycle, 0, 1);
    tables.choice("facing", animal.facing);
    tables.choice("wanted_facing", animal.wantedFacing);
    tables.flag("leans_west", animal.leansWest);
    tables.number("turn", animal.turn, -1e9, 1e9);
    passCounter(tables, "since_turn", animal.sinceTurn);
    tables.integer("last_turn", animal.lastTurn, -1, 1);
    passCounter(tables, "since_bank", animal.sinceBank);
    tables.text("pose", saved.pose);
    tables.number("pose_amount", animal.poseAmount, 0, 1);
    tables.number("leap_left", animal.leapLeft, 0, 100);
    tables.number("leap_from", animal.leapFrom, -highestZ, highestZ);
    passTick(tables, "next_drink", animal.nextDrink);
    passTick(tables, "next_hunt", animal.nextHunt);
    passTick(tables, "next_rest", animal.nextRest);
    passTick(tables, "next_lure", animal.nextLure);
    passTick(tables, "next_attack", animal.nextAttack);
    tables.choice("mode", animal.mode);
    tables.flag("wading", animal.isWading);
    tables.text("clip", saved.clip);
    tables.integer("clip_ticks", animal.playhead.ticks, 0, maxCounter);
    tables.flag("clip_plays_once", animal.playhead.playsOnce);
    tables.number("health", animal.health, 1e-9, 1);
    passPlace(tables, "fright_source", animal.frightSource);
    passTick(tables, "fright_ends", animal.frightEnds);
    tables.flag("kept", animal.isKept);
    tables.integer("priority", animal.priority, 0, maxPriority);
    tables.integer("giving_way_ticks", animal.givingWayTicks, 0, 10 * ticksPerSecond);
    tables.choice("giving_way_facing", animal.givingWayFacing);
    tables.integer("ticks_sprinted", animal.ticksSprinted, 0, maxCounter);
    tables.group("task", [&] { passTask(tables, animal.task, saved.taskPose, saved.taskClip); });
    passRandom(tables, animal.random);
}

void passSighting(SaveTables& tables, SavedSighting& sighting) {
    passRowNumber(tables, "herd", sighting.herd);
    tables.choice("kind", sighting.kind);
    tables.integer("animal", sighting.animal, 1, maxSeed);
}

void passCarcass(SaveTables& tables, SavedCarcass& saved) {
    passRowNumber(tables, "look", saved.look);
    passPlace(tables, "position", saved.carcass.position);
    tables.number("z", saved.carcass.z, -highestZ, highestZ);
    tables.choice("facing", saved.carcass.facing);
    tables.integer("ticks_left", saved.carcass.ticksLeft, 0, Carcass::lifeTicks);
    passId(tables, "id", saved.carcass.id);
    tables.integer("age", saved.carcass.age, 0, 2 * Carcass::lifeTicks);
    tables.number("fall", saved.carcass.fall, -highestZ, highestZ);
    tables.number("eaten", saved.carcass.eaten, 0, 1);
}

void passOrder(SaveTables& tables, SavedOrder& saved) {
    Order& order = saved.order;
    passId(tables, "animal", saved.animal);
    tables.choice("kind", order.command.kind);
    passPlace(tables, "destination", order.command.destination);
    passId(tables, "target", order.command.target);
    passVector(tables, "steering", order.command.steering, 1);
    tables.text("clip", saved.clip);
    tables.flag("from_game", order.isFromGame);
    passCounter(tables, "ticks_left", order.ticksLeft);
    tables.choice("reported", order.report);
    tables.group("route", [&] {
        tables.flag("known", order.route.isKnown);
        passPlace(tables, "last_corner", order.route.lastCorner);
        passPlace(tables, "goal", order.route.goal);
        passTick(tables, "next_search", order.route.nextSearch);
        passPlace(tables, "checkpoint", order.route.checkpoint);
        passCounter(tables, "since_check", order.route.ticksSinceCheck);
        passCounter(tables, "stalls", order.route.stalls);
        tables.flag("stale", order.route.isStale);
    });
    tables.group("search", [&] {
        PendingSearch& search = order.route.search;
        tables.flag("wanted", search.isWanted);
        passTick(tables, "asked_at", search.askedAt);
        passPlace(tables, "from", search.request.from);
        passPlace(tables, "to", search.request.to);
        tables.number("near_enough", search.request.nearEnough, 0, longestWay);
        tables.integer("max_nodes", search.request.maxNodes, 0, maxRouteNodes);
        tables.integer("steps", search.stepsTaken, 0, maxRouteNodes);
        tables.integer("restarts", search.restarts, 0, PendingSearch::maxRestarts);
    });
}

void passCorner(SaveTables& tables, SavedCorner& corner) {
    passRowNumber(tables, "order", corner.order);
    passPlace(tables, "position", corner.at);
}

void passLure(SaveTables& tables, SavedLure& saved) {
    passId(tables, "id", saved.lure.id);
    passPlace(tables, "position", saved.lure.at);
    tables.number("radius", saved.lure.radius, 0, longestWay);
    tables.text("species", saved.species);
    tables.integer("portions", saved.lure.portions, 1, std::numeric_limits<int>::max());
}

void passName(SaveTables& tables, std::string& id) {
    tables.text("id", id);
}

void passTiles(SaveTables& tables, SavedTiles& run) {
    MapCell& cell = run.cell;
    bool isBlocked = cell.isBlocked, isRamp = cell.isRamp;
    int level = static_cast<std::uint8_t>(cell.level);
    tables.integer("terrain", cell.terrain, 0, maxTerrains - 1);
    tables.integer("level", level, waterLevel, maxLevel);
    tables.flag("blocked", isBlocked);
    tables.flag("ramp", isRamp);
    tables.integer("biome", cell.biome, 0, std::numeric_limits<std::uint8_t>::max());
    tables.integer("scenery", cell.scenery, MapCell::cleared, std::numeric_limits<std::int16_t>::max());
    cell.level = static_cast<std::int8_t>(level);
    cell.isBlocked = isBlocked;
    cell.isRamp = isRamp;
    tables.flag("changed", run.isChanged);
    tables.integer("count", run.count, 1, std::int64_t{maxMapSide} * maxMapSide);
}

void passEvent(SaveTables& tables, SavedEvent& saved) {
    tables.choice("kind", saved.event.kind);
    tables.text("species", saved.species);
    tables.integer("animal", saved.event.animal, 0, maxSeed);
    tables.integer("killer", saved.event.other, 0, maxSeed);
    tables.number("amount", saved.event.amount, 0, longestWay);
    passPlace(tables, "position", saved.event.at);
}

void passWear(SaveTables& tables, TrailWear::Cell& cell) {
    passCounter(tables, "column", cell.column);
    passCounter(tables, "row", cell.row);
    tables.number("worn", cell.worn, 0, TrailWear::bare);
    passTick(tables, "trodden", cell.trodden);
    tables.integer("axis", cell.axis, 0, countOf(TrailWear::axes) - 1);
}

/// Gives false if a save that is read has no row for the world itself.
bool passAll(SaveTables& tables, SavedWorld& saved) {
    constexpr int maxBiomes = 50'000, maxDetails = 4'000'000, maxEvents = 8192, maxCarcasses = 64;
    std::vector<int> oneRow(1);
    tables.table("world", oneRow, 1, [&](SaveTables& own, int /*row*/) { passWorld(own, saved); });
    tables.table("biomes", saved.biomes, maxBiomes, passBiome);
    tables.table("counts", saved.counts, maxDetails, passCount);
    tables.table("looks", saved.looks, maxAnimals + maxCarcasses, passLook);
    tables.table("genes", saved.genes, maxDetails, passGene);
    tables.table("choices", saved.choices, maxDetails, passChoice);
    tables.table("herds", saved.herds, maxAnimals, passHerd);
    tables.table("animals", saved.animals, maxAnimals, passAnimal);
    tables.table("sightings", saved.sightings, maxDetails, passSighting);
    tables.table("carcasses", saved.carcasses, maxCarcasses, passCarcass);
    tables.table("events", saved.events, maxEvents, passEvent);
    tables.table("waiting", saved.waiting, maxAnimals, passGroup);
    tables.table("wear", saved.progress.wear, TrailWear::span * TrailWear::span, passWear);
    tables.table("orders", saved.orders, maxAnimals, passOrder);
    tables.table("corners", saved.corners, maxDetails, passCorner);
    tables.table("lures", saved.lures, maxLures, passLure);
    tables.table("terrains", saved.map.terrains, maxTerrains, passName);
    tables.table("kits", saved.map.kits, std::numeric_limits<std::int16_t>::max(), passName);
    tables.table("tiles", saved.map.tiles, maxMapSide * maxMapSide, passTiles);
    return oneRow.size() == 1;
}

} // namespace

EncodedSave encodeSave(SavedWorld saved) {
    SaveTables tables;
    passAll(tables, saved);
    return {tables.finish(simulationVersion), tables.isSound()};
}

Result<SavedWorld> decodeSave(std::string_view bytes) {
    Result<SaveTables> tables = SaveTables::open(bytes);
    if (!tables)
        return Failure{std::move(tables.problems)};
    SavedWorld saved;
    if (!passAll(*tables, saved) || !tables->isSound() || !rowsAgree(saved))
        return damagedSave();
    return {std::move(saved)};
}

} // namespace fauna
