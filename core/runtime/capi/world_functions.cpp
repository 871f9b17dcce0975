// Making, saving and stepping worlds, and their clock and populations.
#include "capi/game_map.h"
#include "capi/handles.h"
#include "play/saves.h"

using namespace fauna;
using namespace fauna::capi;

static_assert(FK_FRAME_WIDTH == frameWidth && FK_FRAME_HEIGHT == frameHeight);
static_assert(FK_CHUNK_WIDTH == chunkSize.x && FK_CHUNK_DEPTH == chunkSize.y);

namespace {

/// Empty if the moment is a good one.
std::string faultOfMoment(float hour, std::int32_t season) {
    if (!(hour >= 0 && hour <= 24))
        return "the hour must be a number from 0 to 24";
    return season < FK_SPRING || season > FK_WINTER ? "the season must be spring, summer, autumn or winter"
                                                    : "";
}

/// Gives a setup the map or the generated land that a game asks for.
Diagnostics chooseLand(WorldSetup& setup, const fk_world_def& given, const Catalog& catalog) {
    if (const std::string mapId = idFrom(given.map_id); !mapId.empty())
        return given.map == nullptr
                   ? putOnMap(setup, catalog, mapId)
                   : failure("a world has one map; give its tiles or its id, not both").problems;
    if (const BiomePlan* usual = defaultBiome(catalog); setup.biome.empty() && usual != nullptr)
        setup.biome = usual->id;
    if (given.map == nullptr)
        return {};
    if (setup.biome.find(',') != std::string::npos)
        return failure("a map takes one biome; name only one").problems;
    Result<TileMap> map = tileMapFrom(given.map, catalog);
    if (map)
        putOnMap(setup, std::move(*map));
    return map.problems;
}

Result<WorldSetup> setupFrom(const fk_world_def& given, const Catalog& catalog) {
    if (std::string fault = faultOfMoment(given.hour, given.season); !fault.empty())
        return failure(fault);
    WorldSetup setup{.biome = idFrom(given.biome),
                     .seed = given.seed,
                     .moment = {given.hour, static_cast<Season>(given.season)},
                     .spawning = given.spawning >= 0};
    if (given.view_width != 0 || given.view_height != 0)
        setup.viewport = {given.view_width, given.view_height};
    if (!setup.viewport.isValid())
        return failure(badView);
    if (Diagnostics problems = chooseLand(setup, given, catalog); !problems.empty())
        return Failure{std::move(problems)};
    if (Result<std::vector<const BiomePlan*>> biomes = findBiomes(catalog, setup.biome); !biomes)
        return Failure{std::move(biomes.problems)};
    if (given.director != 0)
        setup.hasDirector = given.director > 0;
    return {setup};
}

/// `use(species)` gives false if the food web lacks it.
template <class Use> std::int32_t withPopulation(fk_world* world, const char* id, Use&& use) {
    return attempt(world, [&]() -> std::string {
        const Catalog& catalog = world->scene.world().catalog();
        const std::string name = idFrom(id);
        const SpeciesPlan* species = findPlan(catalog.species, name);
        if (species == nullptr)
            return unknownEntity(catalog.pack, Section::Species, name).message;
        return use(static_cast<int>(species - catalog.species.data()))
                   ? ""
                   : inQuotes(name) + " is not in this biome's food web; give it a spawn row and food";
    });
}

} // namespace

fk_world* fk_world_create(fk_pack* pack, const char* biome, uint32_t seed, float hour, int32_t season,
                          int32_t spawning) {
    const fk_world_def definition{
        sizeof(fk_world_def), seed, hour, season, spawning != 0 ? 1 : -1, 0, 0, 0, biome, nullptr, nullptr};
    return fk_world_create_with(pack, &definition);
}

fk_world* fk_world_create_with(fk_pack* pack, const fk_world_def* definition) {
    fk_world* world = nullptr;
    attempt(pack, [&]() -> std::string {
        if (pack->catalog == nullptr)
            return "the pack has errors; read its problems";
        if (!isWhole(definition))
            return badStruct;
        const Result<WorldSetup> setup = setupFrom(*definition, *pack->catalog);
        if (setup)
            world = new fk_world{Scene(pack->catalog, *setup), {}, {}};
        return errorOf(setup.problems);
    });
    return world;
}

fk_world* fk_world_restore(fk_pack* pack, const uint8_t* bytes, uint32_t size) {
    fk_world* world = nullptr;
    attempt(pack, [&]() -> std::string {
        if (pack->catalog == nullptr)
            return "the pack has errors; read its problems";
        const auto scene = restoreWorld({reinterpret_cast<const char*>(bytes), bytes != nullptr ? size : 0},
                                        pack->catalog, pack->fingerprint);
        if (!scene)
            return scene.problems.front().message;
        world = new fk_world{std::move(**scene), scene.problems, {}};
        return {};
    });
    return world;
}

uint32_t fk_world_save(fk_world* world, uint8_t* bytes, uint32_t capacity) {
    return guarded([&] {
        const std::string snapshot =
            world != nullptr ? saveWorld(world->scene.world(), world->scene.renderer().viewport()) : "";
        if (bytes != nullptr && capacity >= snapshot.size())
            std::copy(snapshot.begin(), snapshot.end(), bytes);
        return static_cast<uint32_t>(snapshot.size());
    });
}

uint32_t fk_world_problems(const fk_world* world, char* buffer, uint32_t capacity) {
    return guarded(
        [&] { return copyOut(world != nullptr ? asJson(world->problems) : "[]", buffer, capacity); });
}

void fk_world_free(fk_world* world) {
    delete world;
}

uint32_t fk_world_error(const fk_world* world, char* buffer, uint32_t capacity) {
    return copyOut(world != nullptr ? std::string_view(world->error) : "the world is null", buffer, capacity);
}

int32_t fk_world_place(fk_world* world, const char* species, int32_t count) {
    return attempt(world, [&] {
        const Diagnostics problems = world->scene.world().place(idFrom(species), count);
        return problems.empty() ? "" : problems.front().message;
    });
}

int32_t fk_world_step(fk_world* world, int32_t ticks) {
    return attempt(world, [&] {
        for (int tick = 0; tick < ticks; ++tick)
            world->scene.world().step();
        return ticks < 0 ? "ticks must be 0 or more" : "";
    });
}

int32_t fk_world_focus(fk_world* world, int32_t chunkX, int32_t chunkY, float x, float y) {
    return attempt(world, [&] {
        if (!std::isfinite(x) || !std::isfinite(y))
            return "the focus must be two finite numbers";
        // Each part is brought within the world first, so that their sum cannot overflow.
        constexpr double farthest = maxFocusChunk * chunkSize.y;
        const Place middle{{std::clamp(chunkX, -maxFocusChunk, maxFocusChunk),
                            std::clamp(chunkY, -maxFocusChunk, maxFocusChunk)}};
        World& state = world->scene.world();
        const Chunk before = state.focus().chunk;
        state.setFocus(middle + Vec2{std::clamp<double>(x, -farthest, farthest),
                                     std::clamp<double>(y, -farthest, farthest)});
        // After a jump the new land is in view, so it must be stocked before the game can draw it.
        if (distanceBetween(before, state.focus().chunk) > 1)
            state.followFocus();
        return "";
    });
}

int32_t fk_world_reach(fk_world* world, int32_t chunks) {
    return attempt(world, [&] {
        constexpr int maxAskedFor = 8;
        if (chunks < regionReach || chunks > maxAskedFor)
            return "the reach must be from 2 to 8 chunks";
        world->scene.world().setReach(std::max(chunks, reachFor(world->scene.renderer().viewport())));
        return "";
    });
}

int32_t fk_world_time(fk_world* world, float hour, int32_t season) {
    return attempt(world, [&] {
        std::string fault = faultOfMoment(hour, season);
        if (fault.empty())
            world->scene.world().setMoment({hour, static_cast<Season>(season)});
        return fault;
    });
}

int32_t fk_world_pass_days(fk_world* world, int32_t days) {
    return attempt(world, [&] {
        if (days < 0 || days > maxYears * daysPerYear)
            return "days must be from 0 to 3600000";
        world->scene.world().passDays(days);
        return "";
    });
}

int32_t fk_world_population(fk_world* world, const char* species, float* animals) {
    return withPopulation(world, species, [&](int index) {
        const std::optional<double> count = world->scene.world().population(index);
        if (count && animals != nullptr)
            *animals = static_cast<float>(*count);
        return count.has_value();
    });
}

int32_t fk_world_set_population(fk_world* world, const char* species, float animals) {
    if (!(animals >= 0 && animals <= 1e15))
        return attempt(world, [] { return "the population must be a number from 0 to 1e15"; });
    return withPopulation(world, species,
                          [&](int index) { return world->scene.world().setPopulation(index, animals); });
}

int32_t fk_world_day(const fk_world* world) {
    return world != nullptr ? truncateToInt(static_cast<double>(world->scene.world().day())) : 0;
}

int32_t fk_world_season(const fk_world* world) {
    return world != nullptr ? static_cast<int32_t>(world->scene.world().environment().moment.season)
                            : FK_SUMMER;
}

uint32_t fk_world_hash(fk_world* world, char* buffer, uint32_t capacity) {
    return guarded([&] { return copyOut(world != nullptr ? world->scene.hash() : "", buffer, capacity); });
}
