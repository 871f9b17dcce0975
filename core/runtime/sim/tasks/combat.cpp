#include "sim/tasks/combat.h"

#include "sim/locomotion/basic_motion.h"
#include "sim/locomotion/flock_locomotion.h"

namespace fauna {
namespace {

/// Stops an animal where it is, upright, for an activity that nothing interrupts.
void holdStill(Animal& animal, const AnimalProfile& profile, const Task& task) {
    if (animal.isPerching())
        takeOff(animal, profile);
    animal.task = task;
    animal.wantedSpeed = 0;
    animal.wantedFacing = animal.facing;
    animal.steering = {};
    animal.givingWayTicks = 0;
    if (animal.leapLeft > 0)
        return;
    animal.speed = animal.poseAmount = 0;
    animal.isMoving = profile.moves != Movement::Walk;
}

bool isInReach(const HerdContext& context, const Animal& attacker, const Target& target, double range) {
    constexpr double maxRise = 8;
    const double rise = target.animal != nullptr ? std::abs(target.animal->z - attacker.z) : 0;
    return length(target.at - attacker.position) <= range && rise <= maxRise &&
           !isBlockedBetween(context.map(), attacker.position, target.at);
}

void killPrey(const HerdContext& context, const Animal& hunter, Animal& prey) {
    constexpr double secondsSated = 90;
    // Prey lighter than this share of its hunter is gone as soon as it has fallen.
    constexpr double swallowedMassShare = 0.1;
    const AnimalProfile &own = context.profileOf(hunter), &theirs = context.profileOf(prey);
    Carcass& carcass = context.store.kill(prey, hunter.id, context.map());
    if (theirs.massKg <= swallowedMassShare * own.massKg)
        carcass.ticksLeft = theirs.clip(WorldClip::Die).ticks + Carcass::fadeTicks;
    const double keenness = std::max(own.habit(Habit::Hunt).strength, 0.01);
    for (Animal& mate : context.members())
        mate.nextHunt = context.tick() + roundToInt(secondsSated * ticksPerSecond / keenness);
}

bool isUnderCommand(const AnimalStore& store, const Animal& animal) {
    return animal.hasOrder && store.orders.at(animal.id).isFromGame;
}

/// A bold animal fights whoever did the harm, until it has lost too much of its health. Others run.
void answer(const Environment& environment, AnimalStore& store, Animal& animal, const Harm& harm) {
    constexpr double minBoldnessToFight = 0.5;
    constexpr int ticksOfAnger = 10 * ticksPerSecond;
    const AnimalProfile& profile = store.profileOf(animal);
    if (isUnderCommand(store, animal) || profile.moves == Movement::Still || animal.id == harm.by)
        return;
    if (harm.by != 0 && profile.boldness >= minBoldnessToFight && 1 - animal.health < profile.boldness) {
        store.giveOrder(animal, {.command = {.kind = Command::Kind::Attack, .target = harm.by},
                                 .isFromGame = false,
                                 .ticksLeft = ticksOfAnger});
        animal.frightEnds = 0;
    } else {
        frighten(environment, store, animal, harm.from);
    }
}

} // namespace

double attackRange(const HerdContext& context, const Animal& attacker, const Target& target) {
    constexpr double shareOfRadius = 0.7, reachOfJaws = 7, gapBetweenBodies = 5;
    const AnimalProfile& profile = context.profileOf(attacker);
    const bool bothTakeUpGround = profile.takesUpGround() && target.animal != nullptr &&
                                  context.profileOf(*target.animal).takesUpGround();
    const double footprints =
        bothTakeUpGround ? profile.footprint + context.profileOf(*target.animal).footprint : 0;
    return std::max(shareOfRadius * profile.radius + reachOfJaws, footprints + gapBetweenBodies);
}

bool tryToAttack(const HerdContext& context, Animal& attacker, const Target& target) {
    const AnimalProfile& profile = context.profileOf(attacker);
    if (!isInReach(context, attacker, target, attackRange(context, attacker, target)))
        return false;
    holdStill(attacker, profile, {.activity = Activity::Attack, .target = target.id()});
    faceTowards(attacker, target.at - attacker.position);
    attacker.playOnce(profile.clipIndex(WorldClip::Attack));
    return true;
}

bool tryToCatch(const HerdContext& context, Animal& hunter, const Target& target) {
    constexpr int ticksBetweenBitesAtPlayer = 5 * ticksPerSecond;
    if (!tryToAttack(context, hunter, target))
        return false;
    if (target.animal == nullptr) {
        hunter.nextHunt = context.tick() + ticksBetweenBitesAtPlayer;
        return true;
    }
    // A game's own animal, and one whose toughness a designer has set, must be worn down by bites.
    Animal& prey = *target.animal;
    const AnimalProfile& profile = context.profileOf(prey);
    if (prey.isKept || profile.statesToughness ||
        (prey.mode == Movement::Fly && profile.moves == Movement::Walk))
        return true;
    const int ticksHeld = context.profileOf(hunter).strikeTick + 2 * ticksPerDecision;
    if (profile.moves == Movement::Still)
        prey.task.target = hunter.id;
    else
        holdStill(prey, profile, {.activity = Activity::Caught, .ticksLeft = ticksHeld, .target = hunter.id});
    return true;
}

void landBlow(const HerdContext& context, Animal& attacker) {
    // The lunge carries the blow this much further than the range from which it started.
    constexpr double lungeLength = 14;
    const AnimalProfile& profile = context.profileOf(attacker);
    const std::optional<Target> target = findTarget(context, attacker, attacker.task.target);
    if (!target)
        return;
    Animal* victim = target->animal;
    const bool isCaught = victim != nullptr && victim->task.target == attacker.id &&
                          (victim->task.activity == Activity::Caught || victim->mode == Movement::Still);
    if (!isCaught &&
        !isInReach(context, attacker, *target, attackRange(context, attacker, *target) + lungeLength))
        return;
    context.store.report(Event::Kind::Attacked, attacker, {.other = target->id(), .amount = profile.bite});
    if (victim == nullptr)
        return;
    const double harm = profile.bite / context.profileOf(*victim).toughness;
    const bool isHuntersKill = !attacker.hasOrder && harm >= victim->health;
    if (isCaught || isHuntersKill)
        killPrey(context, attacker, *victim);
    else
        wound(context.environment, context.store, *victim, {harm, attacker.position, attacker.id});
}

void wound(const Environment& environment, AnimalStore& store, Animal& victim, const Harm& harm) {
    // Ten wounds of 0.1 must kill, however their sum is rounded.
    constexpr double lastBreath = 1e-6;
    assert(!victim.isDead() && harm.amount >= 0);
    const AnimalProfile& profile = store.profileOf(victim);
    store.report(Event::Kind::Hurt, victim,
                 {.other = harm.by, .amount = std::min(harm.amount, victim.health)});
    victim.health -= harm.amount;
    if (victim.health < lastBreath) {
        store.kill(victim, harm.by, environment.map);
    } else {
        if (profile.moves != Movement::Still && !victim.isOffTheGround(profile))
            holdStill(victim, profile, {.activity = Activity::Flinch});
        victim.playOnce(profile.clipIndex(WorldClip::Hurt));
    }
    for (Animal& member : store.membersOf(store.herds[victim.herd]))
        if (!member.isDead())
            answer(environment, store, member, harm);
}

void frighten(const Environment& environment, AnimalStore& store, Animal& animal, Place from) {
    constexpr int minTicks = 5 * ticksPerSecond / 2;
    if (isUnderCommand(store, animal))
        return;
    animal.frightSource = from;
    animal.frightEnds =
        environment.tick + std::max(store.profileOf(animal).habit(Habit::Flee).ticks(), minTicks);
}

} // namespace fauna
