#include "sim/tasks/flock_tasks.h"

#include "sim/tasks/banking_waves.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/herd_goals.h"
#include "sim/tasks/meals.h"
#include "sim/tasks/perching.h"
#include "sim/tasks/stamina.h"

namespace fauna {
namespace {

/// The length of the steering for a flight or a chase. A flock's own forces are about 1 long.
constexpr double urgentSteering = 2;

void flee(const HerdContext& context, Animal& animal, const Threat& threat) {
    animal.task.activity = Activity::Flee;
    animal.task.target = 0;
    animal.steering = threat.away * urgentSteering;
    animal.wantedSpeed = animal.speedIn(fleeingSpeedOf(animal, context.herdProfile()), context.herdProfile());
    context.herd.nextWave = std::min(context.herd.nextWave, context.tick() + ticksPerSecond);
}

/// Starts or continues a chase, or ends it with an attack. Gives false if there is nothing to chase, or it
/// gives up.
bool tryToChase(const HerdContext& context, Animal& animal) {
    constexpr double speedBoost = 1.2;
    const AnimalProfile& profile = context.herdProfile();
    const std::optional<Target> target = targetOf(context, animal);
    if (!target)
        return false;
    if (tryToCatch(context, animal, *target))
        return true;
    Task& task = animal.task;
    if (task.activity != Activity::Chase)
        task = {.activity = Activity::Chase, .ticksLeft = ticksOfChase(animal, profile)};
    task.target = target->id();
    task.ticksLeft -= ticksPerDecision;
    if (task.ticksLeft <= 0) {
        animal.nextHunt = context.tick() + ticksAfterFailedHunt;
        return false;
    }
    animal.steering = normalised(target->intercept - animal.position) * urgentSteering;
    animal.wantedSpeed = speedBoost * animal.speedIn(SpeedTier::Sprint, profile);
    if (target->animal != nullptr && profile.moves == Movement::Fly)
        animal.wantedZ = target->animal->z;
    return true;
}

/// A swimmer whose school pulls it against the bank can circle on one spot. It then goes its own way for a
/// moment.
void breakOutIfStalled(const HerdContext& context, Animal& animal) {
    constexpr int ticksBetweenChecks = 3 * ticksPerSecond / 2, tries = 6;
    constexpr double minShareOfDistance = 0.3, openFor = 8, strength = 4;
    Task& task = animal.task;
    task.ticksSinceCheck += ticksPerDecision;
    if (task.ticksSinceCheck >= ticksBetweenChecks) {
        const double expected = animal.wantedSpeed * std::exchange(task.ticksSinceCheck, 0);
        const bool hasStalled = length(animal.position - std::exchange(task.checkpoint, animal.position)) <
                                minShareOfDistance * expected;
        task.lookDirection = {};
        for (int attempt = 0; hasStalled && attempt < tries && task.lookDirection == Vec2{}; ++attempt)
            if (const Vec2 way = direction(animal.random.unit());
                context.hasFooting(animal, animal.position + way * openFor))
                task.lookDirection = way;
    }
    animal.steering = task.lookDirection * strength;
}

void cruise(const HerdContext& context, Animal& animal) {
    animal.task.activity = Activity::Cruise;
    animal.task.target = 0;
    animal.steering = {};
    animal.wantedSpeed = context.herdProfile().gaitSpeed(SpeedTier::Stroll).speed;
    if (context.herdProfile().moves == Movement::Fly)
        considerPerching(context, animal);
    else
        breakOutIfStalled(context, animal);
}

/// A swimmer that nears the shore, or a flier that nears the map's edge, slows down and turns from it,
/// unless it is breaking out.
void avoidShore(const HerdContext& context, Animal& animal) {
    if (animal.task.activity == Activity::Cruise && animal.task.lookDirection != Vec2{})
        return;
    if (const std::optional<Vec2> aside =
            wayFromShore(context, animal, animal.position, animal.heading, animal.lastTurn)) {
        animal.steering = animal.steering * 0.3 + *aside * 3;
        animal.wantedSpeed *= 0.6;
    }
}

void decide(const HerdContext& context, Animal& animal) {
    updateBreath(animal, context.herdProfile());
    const Threat threat = threatTo(context, animal);
    if (!threat.callsForFlight() && noticeLure(context, animal))
        return;
    if (animal.isPerching()) {
        if (!threat.callsForFlight())
            return;
        // One startled bird puts the whole flock up.
        context.herd.nextTakeOff = std::min(context.herd.nextTakeOff, context.tick());
        takeOff(animal, context.profileOf(animal));
    }
    animal.wantedZ = context.map().heightAt(animal.position) + animal.altitude;
    if (threat.callsForFlight())
        flee(context, animal, threat);
    else if (!tryToChase(context, animal))
        cruise(context, animal);
    if (context.herdProfile().moves == Movement::Swim || context.map().isFinite())
        avoidShore(context, animal);
}

} // namespace

void updateFlockTasks(const HerdContext& context, FlockWorkspace& workspace) {
    updateFlockGoal(context);
    if (context.herdProfile().moves == Movement::Fly)
        updateBankingWave(context, workspace);
    for (Animal& animal : context.members()) {
        if (animal.hasOrder)
            continue;
        if (animal.task.info().flockRole == FlockRole::Held && !animal.isDead()) {
            --animal.task.ticksLeft;
            if (animal.task.ticksLeft <= 0 && !animal.playhead.playsOnce)
                takeOff(animal, context.profileOf(animal));
        }
        if (context.isTurnToDecide(animal) && animal.task.info().interruptedBy != Interruption::Nothing)
            decide(context, animal);
    }
}

} // namespace fauna
