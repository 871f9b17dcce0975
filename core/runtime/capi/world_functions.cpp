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
    fk_world* world = nullptr;
    attempt(pack, [&]() -> std::string {
        if (pack->catalog == nullptr)
            return "the pack has errors; read its problems";
        const BiomePlan* usual = defaultBiome(*pack->catalog);
        const std::string id = idFrom(biome).empty() && usual != nullptr ? usual->id : idFrom(biome);
        if (const auto biomes = findBiomes(*pack->catalog, id); !biomes)
            return biomes.problems.front().message;
        if (std::string fault = faultOfMoment(hour, season); !fault.empty())
            return fault;
        world = new fk_world{
            Scene(pack->catalog, {id, seed, {hour, static_cast<Season>(season)}, spawning != 0}), {}, {}};
        return {};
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
        const std::string snapshot = world != nullptr ? saveWorld(world->scene.world()) : "";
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
        world->scene.world().setFocus(middle + Vec2{std::clamp<double>(x, -farthest, farthest),
                                                    std::clamp<double>(y, -farthest, farthest)});
        return "";
    });
}

int32_t fk_world_reach(fk_world* world, int32_t chunks) {
    return attempt(world, [&] {
        if (chunks < regionReach || chunks > maxReach)
            return "the reach must be from 2 to 8 chunks";
        world->scene.world().setReach(chunks);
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

uint32_t fk_world_anchors(const fk_world* world, fk_pixel* anchors, uint32_t capacity) {
    if (world == nullptr)
        return 0;
    const std::vector<Animal>& animals = world->scene.world().animals();
    for (std::size_t i = 0; anchors != nullptr && i < std::min<std::size_t>(capacity, animals.size()); ++i) {
        const Pixel anchor = world->scene.anchorOf(animals[i]);
        anchors[i] = {anchor.x, anchor.y};
    }
    return static_cast<std::uint32_t>(animals.size());
}

uint32_t fk_world_events(fk_world* world, fk_event* events, uint32_t capacity) {
    if (world == nullptr)
        return 0;
    std::vector<Event>& waiting = world->scene.world().events();
    const auto count = static_cast<std::uint32_t>(waiting.size());
    const auto end = waiting.begin() + (events != nullptr ? std::min(capacity, count) : 0);
    std::transform(waiting.begin(), end, events, [](const Event& event) {
        return fk_event{static_cast<std::int32_t>(event.kind),
                        event.species,
                        event.animal,
                        event.killer,
                        static_cast<float>(event.at.offset.x),
                        static_cast<float>(event.at.offset.y),
                        event.at.chunk.x,
                        event.at.chunk.y};
    });
    waiting.erase(waiting.begin(), end);
    return count;
}

int32_t fk_world_sprite(fk_world* world, uint32_t animal, fk_sprite* sprite, uint8_t* rgba,
                        uint32_t capacity) {
    return attempt(world, [&] {
        const Animal* found = world->scene.world().find(animal);
        if (found == nullptr || sprite == nullptr)
            return found == nullptr ? "no living animal has that id" : "the sprite is null";
        const InkColours colours = world->scene.colours();
        const Image& image = world->scene.spriteOf(*found).image;
        describeSprite(image, colours, *sprite, rgba, capacity);
        return "";
    });
}

int32_t fk_world_draw(fk_world* world, uint8_t* rgba, uint32_t capacity) {
    return attempt(world, [&] {
        if (rgba == nullptr || capacity < frameWidth * frameHeight * 4)
            return "the buffer must hold 320 x 180 x 4 bytes";
        writeRgba(world->scene.draw(), world->scene.colours(), rgba);
        return "";
    });
}

uint32_t fk_world_hash(fk_world* world, char* buffer, uint32_t capacity) {
    return guarded([&] { return copyOut(world != nullptr ? world->scene.hash() : "", buffer, capacity); });
}

uint32_t fk_world_animals(const fk_world* world, fk_animal* animals, uint32_t capacity) {
    if (world == nullptr)
        return 0;
    const World& state = world->scene.world();
    const std::size_t filled =
        animals != nullptr ? std::min<std::size_t>(capacity, state.animals().size()) : 0;
    for (std::size_t i = 0; i < filled; ++i) {
        const Animal& animal = state.animals()[i];
        const AnimalProfile& profile = state.profileOf(animal);
        animals[i] = {.species = profile.species,
                      .seed = profile.specimen.seed,
                      .x = static_cast<float>(animal.position.offset.x),
                      .y = static_cast<float>(animal.position.offset.y),
                      .z = static_cast<float>(animal.z),
                      .facing = static_cast<std::int32_t>(animal.facing),
                      .moving = animal.isMoving ? 1 : 0,
                      .cycle = static_cast<float>(animal.cycle),
                      .chunk_x = animal.position.chunk.x,
                      .chunk_y = animal.position.chunk.y,
                      .id = animal.id};
    }
    return static_cast<std::uint32_t>(state.animals().size());
}
