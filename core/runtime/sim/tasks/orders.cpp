#include "sim/tasks/orders.h"

#include "sim/locomotion/basic_motion.h"
#include "sim/locomotion/flock_locomotion.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/destinations.h"
#include "sim/tasks/journeys.h"

namespace fauna {
namespace {

/// A search that runs once for a command may be long. One that is repeated each second must be short.
constexpr int maxNodesOnce = maxRouteNodes, maxNodesRepeated = 4'000;

class OrderRunner {
public:
    OrderRunner(const HerdContext& context, Animal& animal)
        : m_context(context), m_animal(animal), m_profile(context.profileOf(animal)),
          m_order(context.store.orders.at(animal.id)) {}

    /// The order may be gone afterwards.
    void run() {
        if (!m_order.isFromGame && hasLostInterest())
            return release(m_context, m_animal);
        if (m_context.herd.count == 1)
            m_context.herd.goal = m_animal.position;
        switch (m_order.command.kind) {
        case Command::Kind::Wait:
            return wait();
        case Command::Kind::GoTo:
            return goTo();
        case Command::Kind::Follow:
            return follow();
        case Command::Kind::Attack:
            return attack();
        case Command::Kind::Steer:
            return steer();
        case Command::Kind::Play:
            return play();
        case Command::Kind::Feed:
            return feed();
        }
    }

private:
    bool hasLostInterest() {
        --m_order.ticksLeft;
        const bool isWary =
            m_order.command.kind != Command::Kind::Attack && m_context.isTurnToDecide(m_animal);
        return m_order.ticksLeft <= 0 || m_context.tick() < m_animal.frightEnds ||
               (isWary && threatTo(m_context, m_animal).callsForFlight());
    }

    void wait() { halt(m_context, m_animal, {.activity = Activity::Wait}); }

    /// An animal that has done what a game asked waits for the next command.
    void finish() {
        if (!m_order.isFromGame)
            return release(m_context, m_animal);
        m_order = {};
        wait();
    }

    Progress travelOn(const Journey& journey) { return travel(m_context, m_animal, m_order.route, journey); }

    void reportArrival(bool hasReached) {
        const Order::Report report = hasReached ? Order::Report::Reached : Order::Report::Failed;
        if (std::exchange(m_order.report, report) != report)
            m_context.store.report(Event::Kind::Arrived, m_animal,
                                   {.other = m_order.command.target, .amount = hasReached ? 1.0 : 0.0});
    }

    void goTo() {
        constexpr double nearEnough = 3, nearEnoughIfStuck = 12;
        const Place goal = m_order.command.destination;
        if (!m_order.isFromGame) {
            const Progress progress = travelOn({.goal = goal,
                                                .nearEnough = nearEnoughIfStuck,
                                                .speed = SpeedTier::Hurry,
                                                .maxNodes = maxNodesRepeated});
            if (progress == Progress::Arrived || progress == Progress::NoWay)
                finish();
            return;
        }
        const bool canBeThere =
            m_profile.moves == Movement::Fly || canEnter(m_context.map().at(goal), m_context.herd.habitat);
        const Progress progress =
            canBeThere ? travelOn({.goal = goal, .nearEnough = nearEnough, .maxNodes = maxNodesOnce})
                       : Progress::NoWay;
        if (progress == Progress::Searching || (progress == Progress::UnderWay && !isOverdue()))
            return;
        // A wide body cannot put its middle right against a wall or a trunk.
        const bool isBeside = canBeThere &&
                              length(goal - m_animal.position) < nearEnoughIfStuck + m_profile.footprint &&
                              !isBlockedBetween(m_context.map(), m_animal.position, goal);
        reportArrival(progress == Progress::Arrived || isBeside);
        finish();
    }

    /// A journey is given several times as long as its first route should take, so that none goes on for
    /// ever.
    bool isOverdue() {
        constexpr double allowance = 3, spareSeconds = 15, maxTicks = 1e9, minSpeed = 0.01;
        if (m_order.ticksLeft > 0)
            return --m_order.ticksLeft == 0;
        double distance = 0;
        Place from = m_order.command.destination;
        for (const Place corner : m_order.route.corners)
            distance += length(corner - std::exchange(from, corner));
        distance += length(m_animal.position - from);
        const double speed = std::max(m_profile.gaitSpeed(SpeedTier::Stroll).speed, minSpeed);
        m_order.ticksLeft =
            roundToInt(std::min(allowance * distance / speed + spareSeconds * ticksPerSecond, maxTicks));
        return false;
    }

    void follow() {
        constexpr double slack = 14, hurriesFrom = 12, sprintsFrom = 45;
        const std::optional<Target> leader = findTarget(m_context, m_animal, m_order.command.target);
        if (!leader) {
            reportArrival(false);
            return m_order.command.target == playerId ? wait() : finish();
        }
        const double room =
            m_profile.radius + (leader->animal != nullptr ? m_context.profileOf(*leader->animal).radius : 8);
        const double gap = length(leader->at - m_animal.position) - room;
        // Once it has caught up, it lets the leader draw a little way ahead before it sets off again.
        if (m_order.report == Order::Report::Reached && gap < slack)
            return halt(m_context, m_animal, {.activity = Activity::Follow, .target = leader->id()});
        SpeedTier speed = gap > hurriesFrom ? SpeedTier::Hurry : SpeedTier::Stroll;
        if (gap > sprintsFrom)
            speed = SpeedTier::Sprint;
        const Progress progress =
            travelOn({leader->at, room, Activity::Follow, speed, leader->id(), maxNodesRepeated});
        if (progress == Progress::Searching)
            return;
        if (progress == Progress::UnderWay) {
            m_order.report = Order::Report::None;
            return catchUp(gap - sprintsFrom);
        }
        reportArrival(progress == Progress::Arrived);
        halt(m_context, m_animal, {.activity = Activity::Follow, .target = leader->id()});
    }

    /// A game's hero is often quicker than any animal, so a follower that falls behind outruns its own
    /// sprint. `lag` is in ground pixels.
    void catchUp(double lag) {
        constexpr double doubledAtLag = 40, maxFactor = 2.5;
        if (lag <= 0 || m_animal.task.isByAir)
            return;
        // It does not steer on every tick, so its wanted speed may have been raised already.
        const double sprint = std::min(m_animal.wantedSpeed, m_animal.speedIn(SpeedTier::Sprint, m_profile));
        m_animal.wantedSpeed = sprint * std::min(1 + lag / doubledAtLag, maxFactor);
    }

    void attack() {
        constexpr int ticksBetweenAttacks = ticksPerSecond / 2;
        const std::optional<Target> target = findTarget(m_context, m_animal, m_order.command.target);
        if (!target)
            return finish();
        if (m_context.tick() >= m_animal.nextAttack && tryToAttack(m_context, m_animal, *target)) {
            m_animal.nextAttack =
                m_context.tick() + m_profile.clip(WorldClip::Attack).ticks + ticksBetweenAttacks;
            return;
        }
        const Journey chase{target->at,      attackRange(m_context, m_animal, *target) / 2,
                            Activity::Chase, SpeedTier::Sprint,
                            target->id(),    maxNodesRepeated};
        const Progress progress = travelOn(chase);
        if (progress == Progress::NoWay && m_order.isFromGame)
            reportArrival(false);
        if (progress == Progress::UnderWay)
            m_order.report = Order::Report::None;
        else
            halt(m_context, m_animal, {.activity = Activity::Chase, .target = target->id()});
        if (m_profile.moves == Movement::Fly)
            m_animal.wantedZ =
                target->animal != nullptr ? target->animal->z : m_context.map().heightAt(target->at);
    }

    void steer() {
        constexpr double deadZone = 0.05, hurriesFrom = 0.4, sprintsFrom = 0.75;
        const double push = length(m_order.command.steering);
        if (push < deadZone)
            return halt(m_context, m_animal, {.activity = Activity::Steered});
        SpeedTier speed = push > hurriesFrom ? SpeedTier::Hurry : SpeedTier::Stroll;
        if (push > sprintsFrom)
            speed = SpeedTier::Sprint;
        const Vec2 way = normalised(m_order.command.steering);
        m_animal.task = {.activity = Activity::Steered, .hasArrived = false, .speedTier = speed};
        headAlong(m_context, m_animal, way);
        // It may slide along a wall, but a rider would not thank it for turning back.
        if (m_profile.moves == Movement::Walk && dot(headingOf(m_animal.wantedFacing), way) < 0.3) {
            m_animal.wantedSpeed = 0;
            m_animal.wantedFacing = facingFor(way, m_animal.facing);
        }
    }

    /// A clip that loops is played again and again.
    void play() {
        const int clip = m_order.command.clip;
        const bool hasBegun = m_animal.task.activity == Activity::Perform && m_animal.task.clip < 0;
        if (!hasBegun || m_profile.clip(clip).loops)
            halt(m_context, m_animal, {.activity = Activity::Perform, .clip = clip});
        else if (!m_animal.playhead.playsOnce)
            finish();
    }

    void feed() {
        constexpr int ticksToRetry = 2 * ticksPerSecond;
        Lure* lure = m_context.store.findLure(m_order.command.target);
        if (lure == nullptr)
            return finish();
        if (m_animal.task.activity == Activity::Eat && m_animal.task.target == lure->id)
            return eat(*lure);
        const Progress progress = travelOn(
            {lure->at, m_profile.radius + 3, Activity::Lured, SpeedTier::Hurry, lure->id, maxNodesRepeated});
        if (progress == Progress::Arrived)
            return startEating(*lure);
        if (progress == Progress::NoWay) {
            m_animal.nextLure = m_context.tick() + ticksToRetry;
            finish();
        }
    }

    void startEating(const Lure& lure) {
        Task meal = taskFor(Activity::Eat, m_profile);
        meal.ticksLeft = 2 * ticksPerSecond;
        meal.target = lure.id;
        if (m_profile.moves != Movement::Walk)
            meal.pose = -1;
        halt(m_context, m_animal, meal);
        if (m_profile.moves == Movement::Walk)
            m_animal.wantedFacing =
                facingFor(normalised(lure.at - m_animal.position + m_animal.heading), m_animal.facing);
        else if (m_profile.moves == Movement::Fly)
            m_animal.wantedZ = m_context.map().heightAt(m_animal.position);
    }

    void eat(Lure& lure) {
        constexpr double healthPerPortion = 0.25, touchdownHeight = 1;
        constexpr int ticksSatisfied = 4 * ticksPerSecond;
        // A walker eats by its pose. Any other plays the clip, once it has come down to the food.
        if (m_profile.moves != Movement::Walk) {
            if (m_animal.z - m_animal.wantedZ > touchdownHeight)
                return;
            m_animal.task.clip = m_profile.clipIndex(WorldClip::Eat);
        }
        if (--m_animal.task.ticksLeft > 0)
            return;
        m_context.store.report(Event::Kind::Ate, m_animal, {.other = lure.id});
        m_animal.health = std::min(m_animal.health + healthPerPortion, 1.0);
        m_animal.nextLure = m_context.tick() + ticksSatisfied;
        --lure.portions;
        std::erase_if(m_context.store.lures, [](const Lure& each) { return each.portions <= 0; });
        finish();
    }

    const HerdContext& m_context;
    Animal& m_animal;
    const AnimalProfile& m_profile;
    Order& m_order;
};

} // namespace

void obeyOrder(const HerdContext& context, Animal& animal) {
    assert(animal.hasOrder);
    const AnimalProfile& profile = context.profileOf(animal);
    if (animal.isDead() || animal.isOffTheGround(profile))
        return;
    if (animal.task.info().interruptedBy == Interruption::Nothing) {
        --animal.task.ticksLeft;
        if (animal.task.ticksLeft > 0 || animal.playhead.playsOnce)
            return;
    }
    if (animal.isPerching())
        takeOff(animal, profile);
    OrderRunner(context, animal).run();
}

void release(const HerdContext& context, Animal& animal) {
    context.store.cancelOrder(animal);
    const AnimalProfile& profile = context.profileOf(animal);
    if (animal.isOffTheGround(profile) || animal.task.info().interruptedBy == Interruption::Nothing)
        return;
    halt(context, animal,
         {.activity =
              infoOf(Activity::Cruise).doneBy.has(profile.moves) ? Activity::Cruise : Activity::Pause});
}

} // namespace fauna
