// What a game can do to a world's animals.
#include "capi/handles.h"

using namespace fauna;
using namespace fauna::capi;

namespace {

/// Runs `make`, which gives an id or an error. This gives the id, or 0.
template <class Make> uint32_t newId(fk_world* world, Make&& make) {
    uint32_t id = 0;
    attempt(world, [&] {
        const Result<uint32_t> made = make(world->scene.world());
        id = made.value.value_or(0);
        return errorOf(made.problems);
    });
    return id;
}

Result<Command> playCommand(const World& world, const Animal& animal, const std::string& id) {
    const AnimalProfile& profile = world.profileOf(animal);
    if (const int clip = profile.clipIndex(id); clip >= 0)
        return {Command{.kind = Command::Kind::Play, .clip = clip}};
    const SpeciesPlan& species = world.catalog().species[profile.species];
    return failure(unknownClip(species, clipsOf(species), id));
}

Result<Command> commandFrom(const World& world, const Animal& animal, const fk_command& given) {
    if (given.kind == FK_COMMAND_PLAY)
        return playCommand(world, animal, idFrom(given.clip));
    if (given.kind == FK_COMMAND_FOLLOW || given.kind == FK_COMMAND_ATTACK)
        return {
            Command{.kind = given.kind == FK_COMMAND_FOLLOW ? Command::Kind::Follow : Command::Kind::Attack,
                    .target = given.target}};
    if (given.kind != FK_COMMAND_GO_TO && given.kind != FK_COMMAND_STEER)
        return failure("a command must be one of goTo, follow, attack, steer and play");
    const std::optional<Place> place = placeFrom(given.point.x, given.point.y);
    if (!place)
        return failure(badPlace);
    if (given.kind == FK_COMMAND_GO_TO)
        return {Command{.kind = Command::Kind::GoTo, .destination = *place}};
    const Vec2 way{given.point.x, given.point.y};
    const Vec2 limited = length(way) > 1 ? normalised(way) : way;
    return {Command{.kind = Command::Kind::Steer,
                    .steering = {std::clamp(limited.x, -1.0, 1.0), std::clamp(limited.y, -1.0, 1.0)}}};
}

} // namespace

int32_t fk_world_player(fk_world* world, const fk_point* position) {
    return attempt(world, [&] {
        const std::optional<Place> place =
            position != nullptr ? placeFrom(position->x, position->y) : std::nullopt;
        if (position != nullptr && !place)
            return badPlace;
        world->scene.world().setPlayer(place);
        return "";
    });
}

int32_t fk_world_place_near(fk_world* world, const char* species, int32_t count, double x, double y) {
    return attempt(world, [&]() -> std::string {
        const std::optional<Place> place = placeFrom(x, y);
        return place ? errorOf(world->scene.world().place(idFrom(species), count, place)) : badPlace;
    });
}

uint32_t fk_world_spawn(fk_world* world, const char* species, double x, double y, const uint32_t* seed) {
    return newId(world, [&](World& state) -> Result<uint32_t> {
        const std::optional<Place> place = placeFrom(x, y);
        if (!place)
            return failure(badPlace);
        return state.spawnAt(idFrom(species), *place, seed != nullptr ? std::optional(*seed) : std::nullopt);
    });
}

int32_t fk_world_remove(fk_world* world, uint32_t id) {
    return attempt(world, [&] { return errorOf(world->scene.world().remove(id)); });
}

int32_t fk_world_hurt(fk_world* world, uint32_t id, double amount, const fk_point* from) {
    return attempt(world, [&]() -> std::string {
        const std::optional<Place> source = from != nullptr ? placeFrom(from->x, from->y) : std::nullopt;
        if (from != nullptr && !source)
            return badPlace;
        if (!(amount >= 0))
            return "the amount must be a number of 0 or more; an animal's whole health is 1";
        return errorOf(world->scene.world().hurt(id, std::min(amount, 1.0), source));
    });
}

int32_t fk_world_scare(fk_world* world, double x, double y, double radius) {
    return attempt(world, [&] {
        const std::optional<Place> place = placeFrom(x, y);
        if (!place || !isDistance(radius))
            return place ? badRadius : badPlace;
        world->scene.world().scare(*place, radius);
        return "";
    });
}

uint32_t fk_world_lure(fk_world* world, double x, double y, double radius, const char* species,
                       int32_t portions) {
    return newId(world, [&](World& state) -> Result<uint32_t> {
        const std::optional<Place> place = placeFrom(x, y);
        if (!place || !isDistance(radius))
            return failure(place ? badRadius : badPlace);
        if (portions < 1)
            return failure("a lure needs at least one portion");
        Lure lure{.at = *place, .radius = radius, .portions = portions};
        const Catalog& catalog = state.catalog();
        for (const std::string& id : idFrom(species).empty() ? Names{} : split(idFrom(species), ',')) {
            const SpeciesPlan* plan = findPlan(catalog.species, trimmed(id));
            if (plan == nullptr)
                return Failure{{unknownEntity(catalog.pack, Section::Species, trimmed(id))}};
            lure.species.push_back(static_cast<int>(plan - catalog.species.data()));
        }
        return state.addLure(std::move(lure));
    });
}

int32_t fk_world_command(fk_world* world, uint32_t id, const fk_command* command) {
    return attempt(world, [&]() -> std::string {
        World& state = world->scene.world();
        const Animal* animal = state.find(id);
        if (command == nullptr || animal == nullptr)
            return errorOf(state.command(id, std::nullopt));
        if (!isWhole(command))
            return badStruct;
        const Result<Command> parsed = commandFrom(state, *animal, *command);
        return errorOf(parsed ? state.command(id, *parsed) : parsed.problems);
    });
}
