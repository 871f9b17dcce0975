#include "sim/tasks/walker_tasks.h"

#include "sim/locomotion/ground_locomotion.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/destinations.h"
#include "sim/tasks/meals.h"
#include "sim/tasks/walker_task_choice.h"

namespace fauna {
namespace {

/// One walker's turn to decide.
class WalkerDecision {
public:
    /// `pressure` is as for `Crowding::pressureOn`.
    WalkerDecision(const HerdContext& context, Animal& animal, Vec2 pressure)
        : m_context(context), m_animal(animal), m_profile(context.profileOf(animal)), m_task(animal.task),
          m_pressure(pressure) {}

    void run() {
        m_task.ticksLeft -= ticksPerDecision;
        if (m_task.info().interruptedBy == Interruption::Nothing &&
            (m_task.ticksLeft > 0 || m_animal.playhead.playsOnce))
            return;
        if (m_task.activity == Activity::Attack)
            eatKill();
        reactTo(threatTo(m_context, m_animal));
        if (m_task.isByAir || (m_task.activity != Activity::Flee && noticeLure(m_context, m_animal)))
            return;
        if (m_task.info().isHunting && !keepHunting())
            return;
        if (m_task.hasArrived)
            stay();
        if (!m_task.hasArrived && !m_task.isByAir)
            travel();
    }

private:
    /// It flees a near threat. A more distant one makes it press into its herd (Hamilton 1971) and watch.
    void reactTo(const Threat& threat) {
        constexpr double alarmFromNearness = 0.62, dashLength = 40, flightLength = 110, inwardShare = 0.55;
        const Herd& herd = m_context.herd;
        const double friendliness =
            herd.count > 1 ? std::min(m_profile.habit(Habit::Friends).strength, 1.0) : 0;
        const Vec2 inwards = herd.centre - m_animal.position;
        const int waryTicks = m_profile.habit(Habit::Flee).ticks();
        if (threat.callsForFlight()) {
            const Vec2 way = normalised(threat.away + normalised(inwards) * (inwardShare * friendliness));
            const Task flight = taskFor(Activity::Flee, m_profile, waryTicks / 2);
            if (const std::optional<Task> byAir =
                    flyingTowards(m_context, m_animal, way * flightLength, flight))
                m_task = *byAir;
            else
                goBy(way * dashLength, flight);
            m_context.herd.goal = herd.centre;
            return;
        }
        const bool isAtEdge = friendliness > 0 && length(inwards) > 0.45 * herd.spread + m_profile.radius;
        const bool canBeAlarmed = m_task.info().interruptedBy == Interruption::Alarm;
        if (isAtEdge && canBeAlarmed && (threat.nearness >= alarmFromNearness || seesMateFlee()))
            goBy(inwards * inwardShare, taskFor(Activity::Bunch, m_profile, waryTicks));
    }

    /// It glances at one member of its herd at a time, so alarm spreads over a moment.
    bool seesMateFlee() {
        const Animal& mate = m_context.members()[m_animal.random.below(m_context.herd.count)];
        return mate.task.activity == Activity::Flee;
    }

    /// After an attack, it steps up to what it has killed and eats.
    void eatKill() {
        const Carcass* kill = m_context.store.findCarcass(m_task.target);
        if (kill == nullptr || !m_profile.eatsMeat)
            return stopFor({.activity = Activity::Pause, .ticksLeft = ticksPerSecond / 4});
        Task meal = taskFor(Activity::Eat, m_profile, 6 * ticksPerSecond);
        meal.target = kill->id;
        meal.lookDirection = kill->position - m_animal.position;
        goBy(meal.lookDirection -
                 normalised(meal.lookDirection) * std::min(length(meal.lookDirection), m_profile.radius),
             meal);
    }

    /// Gives false if it has caught its target, and so begun its attack.
    bool keepHunting() {
        constexpr double chargeFromDistance = 52;
        const std::optional<Target> target = targetOf(m_context, m_animal);
        if (target && tryToCatch(m_context, m_animal, *target))
            return false;
        if (!target || m_task.ticksLeft <= 0) {
            m_animal.nextHunt = std::max(m_animal.nextHunt, m_context.tick() + ticksAfterFailedHunt);
            stopFor({.activity = Activity::Pause, .ticksLeft = ticksPerSecond});
            return true;
        }
        if (m_task.activity == Activity::Stalk &&
            length(target->at - m_animal.position) < chargeFromDistance) {
            m_task = taskFor(Activity::Chase, m_profile);
            m_task.hasArrived = false;
            m_task.ticksLeft = m_profile.habit(Habit::Hunt).ticks();
        }
        m_task.destination = target->intercept;
        m_task.target = target->id();
        return true;
    }

    /// The second part of a task: it stays until its time is up, or until others crowd it out.
    void stay() {
        constexpr double nudgedFrom = 0.22, crowdedOutFrom = 0.45, chanceToYield = 0.3;
        const double pressure = length(m_pressure);
        if (m_task.activity == Activity::Scavenge && pressure > crowdedOutFrom &&
            m_animal.random.chance(chanceToYield))
            m_task.ticksLeft = 0;
        if (isAtMeal() && !eatFromCarcass(m_context, m_animal))
            m_task.ticksLeft = 0;
        if (m_task.activity == Activity::Drink && !m_profile.eatsMeat) {
            const bool looksUp = m_task.ticksLeft % (2 * ticksPerSecond) < ticksPerSecond * 3 / 4;
            m_task.pose = m_profile.poseIndex(looksUp ? StockPose::LookUp : StockPose::Drink);
        }

        if (m_task.ticksLeft <= 0) {
            m_task = chooseTask(m_context, m_animal);
            if (m_task.hasArrived)
                stopFor(m_task);
        } else if (pressure > nudgedFrom && m_task.info().givesWay && m_animal.random.chance(chanceToYield)) {
            m_task.stayTicks = m_task.ticksLeft;
            goBy(normalised(m_pressure) * (m_profile.radius + 4), m_task);
        }
    }

    /// The first part of a task: it steers for its destination, and gives up if it is late or boxed in.
    void travel() {
        constexpr double minKgToWearTrails = 3;
        if (m_profile.massKg >= minKgToWearTrails && m_animal.isMoving && m_animal.z >= 0)
            m_context.navigation.wear.tread(m_animal.position, m_animal.speed * ticksPerDecision,
                                            m_context.tick());

        const Vec2 way = m_task.field ? followField() : m_task.destination - m_animal.position;
        if (!m_task.field && !m_task.info().isHunting && isArriving(way)) {
            m_task.ticksLeft = m_task.stayTicks;
            stopFor(m_task);
            if (isAtMeal())
                m_context.store.report(Event::Kind::Ate, m_animal, {.other = m_task.target});
            return;
        }
        const Vec2 wayRoundOthers = normalised(way) + m_pressure * m_task.info().crowdAvoidance;
        const bool goesOn = m_task.ticksLeft > 0 && steerWalker(m_context, m_animal, wayRoundOthers);
        if (!goesOn)
            stopFor({.activity = Activity::Pause, .ticksLeft = ticksPerSecond / 2});
    }

    [[nodiscard]] bool isAtMeal() const {
        return m_task.activity == Activity::Eat || m_task.activity == Activity::Scavenge;
    }

    /// Whether braking now would stop it at the end of `way`, or it has come abreast of that point.
    [[nodiscard]] bool isArriving(Vec2 way) const {
        const double speed = m_animal.speed, distance = length(way);
        const double stoppingDistance =
            2 + speed * (ticksPerDecision / 2.0 + speed / (2 * m_profile.acceleration));
        const bool isAbreast = distance < stoppingDistance + 6 && dot(way, m_animal.heading) < 0.6 * distance;
        return distance < stoppingDistance || isAbreast;
    }

    /// The way along the task's flow field, to between the next two tiles. On the goal tile it leaves the
    /// field, and heads for a spot in that tile.
    Vec2 followField() {
        const TileMap& map = m_context.map();
        const FlowField& field = m_context.field(*m_task.field);
        const TileCoord here = map.tileOf(m_animal.position);
        if (!field.isGoal(here)) {
            const TileCoord next = field.next(here);
            return (map.centreOf(next) + map.centreOf(field.next(next))) * 0.5 - m_animal.position.onGround();
        }
        m_task.lookDirection = m_task.field == Attractor::Water ? directionToWater(map, here) : Vec2{};
        // It stops just short of the footing's end, whatever the size of the tile.
        constexpr double shortOfShore = 6.5;
        const double towardsShore = std::max(map.layout().spacing() / 2 - shortOfShore, 0.0);
        m_task.destination =
            placeAt(map.centreOf(here) + m_task.lookDirection * towardsShore, m_animal.position);
        m_task.field.reset();
        return m_task.destination - m_animal.position;
    }

    /// Starts a task at `offset` from where the animal is.
    void goBy(Vec2 offset, const Task& task) {
        m_task = goingTo(m_animal.position + offset, m_animal, m_profile, task);
    }

    /// Stops where it is, and starts the second part of `task`.
    void stopFor(const Task& task) {
        m_task = task;
        m_task.hasArrived = true;
        m_animal.wantedSpeed = 0;
        m_animal.steering = {};
        Facing facing = m_animal.facing;
        if (m_task.lookDirection != Vec2{})
            facing = facingFor(normalised(m_task.lookDirection), facing);
        // An animal is easiest to recognise from the side, so one that stops end-on turns a little.
        if (isEndOn(facing))
            facing =
                facingFor(normalised(headingOf(facing) + Vec2{m_animal.leansWest ? -1.0 : 1.0, 0}), facing);
        m_animal.wantedFacing = facing;
    }

    const HerdContext& m_context;
    Animal& m_animal;
    const AnimalProfile& m_profile;
    Task& m_task;
    Vec2 m_pressure;
};

} // namespace

void updateWalkerTask(const HerdContext& context, const Crowding& crowding, Animal& animal) {
    if (!context.isTurnToDecide(animal) || animal.isDead() || animal.hasOrder ||
        animal.isOffTheGround(context.profileOf(animal)))
        return;
    const bool getsAbout = context.profileOf(animal).gaitSpeed(SpeedTier::Stroll).speed > 0;
    if (getsAbout)
        WalkerDecision(context, animal, crowding.pressureOn(animal, context.environment, context.store))
            .run();
}

} // namespace fauna
