// One tick of the simulation. docs/architecture.md walks through it.
#include "sim/locomotion/ground_locomotion.h"
#include "sim/tasks/flock_tasks.h"
#include "sim/tasks/herd_goals.h"
#include "sim/tasks/walker_tasks.h"
#include "sim/world.h"

namespace fauna {
namespace {

bool isSimulated(const AnimalStore& store, const Herd& herd) {
    return herd.isAwake && store.profileOf(herd).moves != Movement::Still;
}

} // namespace

void World::step() {
    advanceClock();
    spawn();
    perceive();
    updateTasks();
    moveAnimals();
    removeDead();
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
    m_crowding.update(m_environment, m_store);
}

/// Every animal decides before any moves, so all of them see the same positions.
void World::updateTasks() {
    assert(!m_store.needsSurvey);
    for (Herd& herd : m_store.herds) {
        if (!isSimulated(m_store, herd))
            continue;
        const HerdContext context{m_environment, m_store, m_navigation, herd};
        if (context.herdProfile().moves == Movement::Walk) {
            updateWalkingGoal(context);
            for (Animal& animal : context.members())
                updateWalkerTask(context, m_crowding, animal);
        } else {
            updateFlockTasks(context, m_flockWorkspace);
        }
    }
}

void World::moveAnimals() {
    for (Herd& herd : m_store.herds) {
        if (!isSimulated(m_store, herd))
            continue;
        const HerdContext context{m_environment, m_store, m_navigation, herd};
        if (context.herdProfile().moves == Movement::Walk) {
            for (Animal& animal : context.members())
                if (!animal.isDead())
                    moveWalker(context, animal);
        } else {
            moveFlock(context, m_flockWorkspace);
        }
    }
}

/// A spawned animal that dies comes off its region's population count. A placed one was never in it.
void World::removeDead() {
    for (Carcass& carcass : m_store.carcasses)
        --carcass.ticksLeft;
    std::erase_if(m_store.carcasses, [](const Carcass& carcass) { return carcass.ticksLeft <= 0; });
    if (m_store.deadCount == 0)
        return;
    for (const Animal& animal : animals()) {
        if (!animal.isDead())
            continue;
        SpawnGroup& group = m_store.herds[animal.herd].group;
        m_spawner.recordDeath(group);
        if (group.isSpawned()) {
            Census& census = m_environment.censuses[group.biome];
            const RegionKey region = regionKeyOf(animal.position.chunk);
            census.setCount(region, group.species, census.count(region, group.species).value_or(0) - 1);
        }
    }
    m_store.removeDead();
}

} // namespace fauna
