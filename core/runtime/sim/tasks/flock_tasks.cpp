#include "sim/tasks/flock_tasks.h"

#include "sim/tasks/banking_waves.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/herd_goals.h"
#include "sim/tasks/meals.h"
#include "sim/tasks/perching.h"

namespace fauna {
namespace {

/// The length of the steering for a flight or a chase. A flock's own forces are about 1 long.
constexpr double urgentSteering = 2;

void flee(const HerdContext& context, Animal& animal, const Threat& threat) {
    animal.task.activity = Activity::Flee;
    animal.task.target = 0;
    animal.steering = threat.away * urgentSteering;
    animal.wantedSpeed = context.herdProfile().gaitSpeed(SpeedTier::Sprint).speed;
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
        task = {.activity = Activity::Chase, .ticksLeft = profile.habit(Habit::Hunt).ticks()};
    task.target = target->id();
    task.ticksLeft -= ticksPerDecision;
    if (task.ticksLeft <= 0) {
        animal.nextHunt = context.tick() + ticksAfterFailedHunt;
        return false;
    }
    animal.steering = normalised(target->intercept - animal.position) * urgentSteering;
    animal.wantedSpeed = speedBoost * profile.gaitSpeed(SpeedTier::Sprint).speed;
    if (target->animal != nullptr && profile.moves == Movement::Fly)
        animal.wantedZ = target->animal->z;
    return true;
}

void cruise(const HerdContext& context, Animal& animal) {
    animal.task.activity = Activity::Cruise;
    animal.task.target = 0;
    animal.steering = {};
    animal.wantedSpeed = context.herdProfile().gaitSpeed(SpeedTier::Stroll).speed;
    if (context.herdProfile().moves == Movement::Fly)
        considerPerching(context, animal);
}

/// A swimmer that nears the shore, or a flier that nears the map's edge, slows down and turns from it,
/// whatever else it is doing.
void avoidShore(const HerdContext& context, Animal& animal) {
    if (const std::optional<Vec2> aside =
            wayFromShore(context, animal.position, animal.heading, animal.lastTurn)) {
        animal.steering = animal.steering * 0.3 + *aside * 3;
        animal.wantedSpeed *= 0.6;
    }
}

void decide(const HerdContext& context, Animal& animal) {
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
