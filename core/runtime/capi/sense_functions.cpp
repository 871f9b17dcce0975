// What a game can learn of a world's animals: their state, and what has happened to them.
#include "base/sorting.h"
#include "capi/item_arrays.h"
#include "sim/state/animal_clips.h"

using namespace fauna;
using namespace fauna::capi;

static_assert(FK_PLAYER == playerId && FK_CLIP == static_cast<int>(Event::Kind::Clip));

namespace {

fk_point pointOf(Place place) {
    return {place.onGround().x, place.onGround().y};
}

int32_t modeOf(const Animal& animal) {
    if (animal.mode == Movement::Swim)
        return FK_SWIM;
    return animal.mode == Movement::Fly && animal.isMoving ? FK_FLY : FK_WALK;
}

fk_animal_state stateOf(const Scene& scene, const Animal& animal) {
    const AnimalProfile& profile = scene.world().profileOf(animal);
    const ClipFrame shown = clipFrameOf(animal, profile);
    const Pixel anchor = scene.anchorOf(animal);
    return {.size = sizeof(fk_animal_state),
            .id = animal.id,
            .position = pointOf(animal.position),
            .health = animal.health,
            .species = profile.species,
            .seed = profile.specimen.seed,
            .z = static_cast<float>(animal.z),
            .cycle = static_cast<float>(animal.cycle),
            .facing = static_cast<int32_t>(animal.facing),
            .moving = animal.isMoving ? 1 : 0,
            .mode = modeOf(animal),
            .target = animal.task.activity != Activity::Caught ? animal.task.target : 0,
            .screen = {anchor.x, anchor.y},
            .frame = shown.frame,
            .clip = profile.clip(shown.clip).id.c_str(),
            .activity = animal.task.info().name.data()};
}

} // namespace

int32_t fk_world_animal(fk_world* world, uint32_t id, fk_animal_state* state) {
    return attempt(world, [&] {
        const Animal* animal = world->scene.world().find(id);
        if (animal == nullptr || !isWhole(state))
            return animal == nullptr ? "no living animal has that id" : badStruct;
        ItemArray(state, 1).add(stateOf(world->scene, *animal));
        return "";
    });
}

int32_t fk_world_animal_states(fk_world* world, fk_animal_state* states, uint32_t capacity) {
    return fillArray(world, states, capacity, [&](ItemArray<fk_animal_state>& array) {
        for (const Animal& animal : world->scene.world().animals())
            array.add(stateOf(world->scene, animal));
        return "";
    });
}

int32_t fk_world_animals_near(fk_world* world, double x, double y, double radius, fk_animal_state* states,
                              uint32_t capacity) {
    return fillArray(world, states, capacity, [&](ItemArray<fk_animal_state>& array) {
        const std::optional<Place> centre = placeFrom(x, y);
        if (!centre || !isDistance(radius))
            return centre ? badRadius : badPlace;
        const auto gapTo = [&](const Animal* animal) { return length(animal->position - *centre); };
        std::vector<const Animal*> near;
        for (const Animal& animal : world->scene.world().animals())
            if (gapTo(&animal) <= radius)
                near.push_back(&animal);
        sortStably(near, [&](const Animal* a, const Animal* b) { return gapTo(a) < gapTo(b); });
        for (const Animal* animal : near)
            array.add(stateOf(world->scene, *animal));
        return "";
    });
}

int32_t fk_world_listen(fk_world* world, uint32_t kinds) {
    return attempt(world, [&] {
        if (kinds >> eventKindNames.size() != 0)
            return "there is no such kind of event";
        SetOf<Event::Kind> wanted;
        for (std::size_t kind = 0; kind < eventKindNames.size(); ++kind)
            if ((kinds >> kind & 1U) != 0)
                wanted.add(static_cast<Event::Kind>(kind));
        world->scene.world().listen(wanted);
        return "";
    });
}

int32_t fk_world_take_events(fk_world* world, fk_event_details* events, uint32_t capacity) {
    return fillArray(world, events, capacity, [&](ItemArray<fk_event_details>& array) {
        std::vector<Event>& waiting = world->scene.world().events();
        int taken = 0;
        for (const Event& event : waiting) {
            taken += array.isFull() ? 0 : 1;
            array.add({0, static_cast<int32_t>(event.kind), pointOf(event.at), event.amount, event.species,
                       event.animal, event.other, event.name, event.clip});
        }
        waiting.erase(waiting.begin(), waiting.begin() + taken);
        return "";
    });
}

uint32_t fk_world_events(fk_world* world, fk_event* events, uint32_t capacity) {
    if (world == nullptr)
        return 0;
    std::vector<Event>& waiting = world->scene.world().events();
    std::erase_if(waiting, [](const Event& event) {
        return !SetOf<Event::Kind>{Event::Kind::Spawned, Event::Kind::Killed, Event::Kind::Left}.has(
            event.kind);
    });
    const auto count = static_cast<std::uint32_t>(waiting.size());
    const auto end = waiting.begin() + (events != nullptr ? std::min(capacity, count) : 0);
    std::transform(waiting.begin(), end, events, [](const Event& event) {
        return fk_event{static_cast<std::int32_t>(event.kind),
                        event.species,
                        event.animal,
                        event.other != playerId ? event.other : 0,
                        static_cast<float>(event.at.offset.x),
                        static_cast<float>(event.at.offset.y),
                        event.at.chunk.x,
                        event.at.chunk.y};
    });
    waiting.erase(waiting.begin(), end);
    return count;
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
