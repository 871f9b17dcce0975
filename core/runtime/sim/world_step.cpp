// One tick of the simulation. docs/architecture.md walks through it.
#include "sim/locomotion/ground_locomotion.h"
#include "sim/state/animal_clips.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/flock_tasks.h"
#include "sim/tasks/herd_goals.h"
#include "sim/tasks/orders.h"
#include "sim/tasks/walker_tasks.h"
#include "sim/world.h"

namespace fauna {
namespace {

bool isSimulated(const AnimalStore& store, const Herd& herd) {
    return herd.isAwake && store.profileOf(herd).moves != Movement::Still;
}

/// Reports a new activity, and the events of the frames that have begun since the last report.
void reportChanges(AnimalStore& store, Animal& animal) {
    if (std::exchange(animal.reportedActivity, animal.task.activity) != animal.task.activity)
        store.report(Event::Kind::Activity, animal,
                     {.other = animal.task.target, .name = animal.task.info().name.data()});
    if (!store.reportedKinds.has(Event::Kind::Clip))
        return;
    const AnimalProfile& profile = store.profileOf(animal);
    const ClipFrame shown = clipFrameOf(animal, profile);
    const ClipTiming& clip = profile.clip(shown.clip);
    const bool isSameClip = std::exchange(animal.reportedClip, shown.clip) == shown.clip;
    const int before = std::exchange(animal.reportedFrame, shown.frame);
    // A fast gait may pass more than one frame in a tick.
    const int framesBegun = isSameClip ? (shown.frame - before + clip.frames) % clip.frames : 1;
    for (const FrameEvent& event : clip.events)
        if ((shown.frame - event.frame + clip.frames) % clip.frames < framesBegun)
            store.report(Event::Kind::Clip, animal, {.name = event.name.c_str(), .clip = clip.id.c_str()});
}

} // namespace

void World::step() {
    advanceClock();
    spawn();
    perceive();
    planRoutes();
    updateTasks();
    moveAnimals();
    ageCarcasses();
    advanceClips();
    removeDead();
    prepareAhead();
}

void World::skipAhead(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        ++m_environment.tick;
        spawn();
    }
    m_perception.survey(m_environment, m_store);
}

void World::advanceClock() {
    const int ticksPerDay = roundToInt(catalog().pack.settings->daySeconds * ticksPerSecond);
    ++m_environment.tick;
    if (tick() % ticksPerDay == 0)
        passDays(1);
}

void World::spawn() {
    if (!m_isSpawning)
        return;
    const bool hasWorked = m_spawner.update(m_environment, m_store);
    if (hasWorked && m_director)
        m_director->summonHerds(m_environment, m_spawner.budget(), m_store);
}

void World::perceive() {
    constexpr int ticksBetweenSurveys = 12;
    if (m_store.needsSurvey || tick() % ticksBetweenSurveys == 0)
        m_perception.survey(m_environment, m_store);
    indexWalkersForTick(m_environment, m_store);
}

void World::planRoutes() {
    m_routePlanner.update(m_environment, m_store);
}

/// Every animal decides before any moves, so all of them see the same positions.
void World::updateTasks() {
    assert(!m_store.needsSurvey);
    // An order may end while it is obeyed, so the next is found first.
    for (auto order = m_store.orders.begin(); order != m_store.orders.end();) {
        Animal& animal = m_store.animals[m_store.indexOf(order->first)];
        ++order;
        obeyOrder(contextOf(m_store.herds[animal.herd]), animal);
    }
    for (Herd& herd : m_store.herds) {
        if (!isSimulated(m_store, herd))
            continue;
        const HerdContext context = contextOf(herd);
        if (context.herdProfile().moves == Movement::Walk) {
            updateWalkingGoal(context);
            for (Animal& animal : context.members())
                updateWalkerTask(context, animal);
        } else {
            updateFlockTasks(context, m_flockWorkspace);
        }
    }
}

/// Walkers move one at a time, in the order of the store, and each sees the moves that came before its own.
void World::moveAnimals() {
    for (Herd& herd : m_store.herds) {
        if (!isSimulated(m_store, herd))
            continue;
        const HerdContext context = contextOf(herd);
        if (context.herdProfile().moves == Movement::Walk) {
            for (Animal& animal : context.members())
                if (!animal.isDead())
                    moveWalker(context, animal);
        } else {
            moveFlock(context, m_flockWorkspace);
        }
    }
}

void World::ageCarcasses() {
    for (Carcass& carcass : m_store.carcasses) {
        --carcass.ticksLeft;
        ++carcass.age;
    }
    std::erase_if(m_store.carcasses, [](const Carcass& carcass) { return carcass.ticksLeft <= 0; });
}

/// A blow lands, and an event is reported, on the tick whose frame shows it.
void World::advanceClips() {
    const bool reportsChanges = m_store.reportedKinds.overlaps({Event::Kind::Activity, Event::Kind::Clip});
    for (Herd& herd : m_store.herds) {
        if (!herd.isAwake)
            continue;
        for (Animal& animal : m_store.membersOf(herd)) {
            // Most of a large flock has nothing to play.
            if (animal.isDead() || (animal.speed > 0 && animal.playhead.clip < 0))
                continue;
            const AnimalProfile& profile = profileOf(animal);
            advancePlayhead(animal, profile);
            if (animal.task.activity == Activity::Attack && animal.playhead.playsOnce &&
                animal.playhead.ticks == profile.strikeTick)
                landBlow(contextOf(herd), animal);
        }
    }
    if (!reportsChanges)
        return;
    for (Animal& animal : m_store.animals)
        if (!animal.isDead())
            reportChanges(m_store, animal);
}

/// An animal that the tables spawned comes off its region's population count if it dies. A placed one was
/// never in it.
void World::removeDead() {
    if (m_store.deadCount == 0)
        return;
    for (const Animal& animal : animals()) {
        if (!animal.isDead())
            continue;
        Herd& herd = m_store.herds[animal.herd];
        if (herd.isInPopulation && animal.health == 0) {
            Census& census =
                m_environment
                    .censuses[herd.group.isSpawned() ? herd.group.biome : map().at(animal.position).biome];
            const RegionKey region = regionKeyOf(animal.position.chunk);
            census.setCount(region, herd.group.species,
                            census.count(region, herd.group.species).value_or(0) - 1);
        }
        m_spawner.takeOneFrom(herd.group);
    }
    m_store.removeDead();
}

/// Does a little of the slow work that later ticks would otherwise meet all at once: the tiles that the next
/// flow fields will cover, and then the profiles of the species that may spawn. It changes no result.
void World::prepareAhead() {
    constexpr int tilesPerTick = 40;
    if (!m_environment.map.prepare(focus().chunk, fieldReachOf(m_environment.reach + 1), tilesPerTick))
        return;
    if (!m_isSpawning || m_biomesPrepared == countOf(m_environment.biomes))
        return;
    const std::vector<Spawn>& rows = m_environment.biomes[m_biomesPrepared]->source->spawns;
    if (m_rowsPrepared >= countOf(rows)) {
        ++m_biomesPrepared;
        m_rowsPrepared = 0;
        return;
    }
    const SpeciesPlan* species = findPlan(catalog().species, rows[m_rowsPrepared].species);
    if (m_store.prepareProfiles(m_environment, static_cast<int>(species - catalog().species.data())))
        ++m_rowsPrepared;
}

} // namespace fauna
