#include "sim/tasks/walker_tasks.h"

#include "sim/locomotion/walker_steering.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/destinations.h"
#include "sim/tasks/meals.h"
#include "sim/tasks/reserved_places.h"
#include "sim/tasks/stamina.h"
#include "sim/tasks/strolls.h"
#include "sim/tasks/walker_task_choice.h"

namespace fauna {
namespace {

/// One walker's turn to decide.
class WalkerDecision {
public:
    WalkerDecision(const HerdContext& context, Animal& animal)
        : m_context(context), m_animal(animal), m_profile(context.profileOf(animal)), m_task(animal.task) {}

    void run() {
        m_task.ticksLeft -= ticksPerDecision;
        updateBreath(m_animal, m_profile);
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
            Task flight = taskFor(Activity::Flee, m_profile, waryTicks / 2);
            flight.speedTier = fleeingSpeedOf(m_animal, m_profile);
            if (const std::optional<Task> byAir =
                    flyingTowards(m_context, m_animal, way * flightLength, flight))
                m_task = *byAir;
            else if (m_task.activity == Activity::Flee && !m_task.hasArrived)
                dashOn(way * dashLength, flight);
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

    /// As `goBy`, but it keeps the check on its headway, which tells it if it is cornered.
    void dashOn(Vec2 offset, const Task& flight) {
        const Task before = m_task;
        goBy(offset, flight);
        m_task.checkpoint = before.checkpoint;
        m_task.ticksSinceCheck = before.ticksSinceCheck;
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
        const Place place = freePlaceAt(m_context, m_animal, *kill).value_or(m_animal.position);
        meal.lookDirection = kill->position - place;
        goBy(place - m_animal.position, meal);
    }

    /// Gives false if it has caught its target, and so begun its attack.
    bool keepHunting() {
        constexpr double chargeFromDistance = 52;
        const std::optional<Target> target = targetOf(m_context, m_animal);
        if (target && tryToCatch(m_context, m_animal, *target))
            return false;
        if (!target || m_task.ticksLeft <= 0) {
            giveUp();
            return true;
        }
        if (m_task.activity == Activity::Stalk &&
            length(target->at - m_animal.position) < chargeFromDistance) {
            m_task = taskFor(Activity::Chase, m_profile);
            m_task.hasArrived = false;
            m_task.ticksLeft = ticksOfChase(m_animal, m_profile);
        }
        m_task.destination = target->intercept;
        m_task.target = target->id();
        return true;
    }

    /// The second part of a task: it stays until its time is up, or until others crowd it out.
    void stay() {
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
        } else if (m_task.info().stepsAside && m_animal.givingWayTicks == 0) {
            stepAsideIfCrowded();
        }
    }

    /// It takes no notice of one that is only passing.
    void stepAsideIfCrowded() {
        constexpr double crowdedFrom = 0.18, chance = 0.3, extraDistance = 8;
        if (!m_animal.random.chance(chance) || crowdingBy(Neighbourhood::By::Position) < crowdedFrom ||
            crowdingBy(Neighbourhood::By::RestingPlace) < crowdedFrom)
            return;
        Task resumed = m_task;
        resumed.stayTicks = m_task.ticksLeft;
        m_task = strolling(m_context, m_animal, m_profile.radius + extraDistance, Homing::Slight, resumed)
                     .value_or(m_task);
    }

    [[nodiscard]] double crowdingBy(Neighbourhood::By by) const {
        return m_context.neighbourhoodOf(m_animal, m_animal.position, 0, by).crowdingAt({});
    }

    /// The first part of a task. It gives up if it is late, is boxed in or gets nowhere.
    void travel() {
        wearTrail();
        if (m_task.isStraight)
            return travelStraight();
        const Vec2 way = m_task.field ? followField() : m_task.destination - m_animal.position;
        if (!m_task.field && !m_task.info().isHunting && isArriving(way))
            return arrive();
        const Vec2 wayRoundOthers =
            normalised(way) + m_context.pressureOn(m_animal) * m_task.info().crowdAvoidance;
        if (m_task.ticksLeft <= 0 || !makesHeadway() || !steerWalker(m_context, m_animal, wayRoundOthers))
            giveUp();
    }

    void giveUp() {
        if (m_task.info().isHunting)
            m_animal.nextHunt = std::max(m_animal.nextHunt, m_context.tick() + ticksAfterFailedHunt);
        if (m_task.activity == Activity::Flee)
            stopFor({.activity = Activity::Cornered, .ticksLeft = 3 * ticksPerSecond / 2});
        else
            stopFor({.activity = Activity::Pause, .ticksLeft = ticksPerSecond});
    }

    /// It never steers. It stops early if it is barred, or about to crowd another.
    void travelStraight() {
        constexpr double nearEnough = 0.3, lookAhead = 5, crowdedFrom = 0.12;
        const Vec2 way = m_task.destination - m_animal.position;
        const Vec2 heading = headingOf(m_task.course);
        const Neighbourhood others =
            m_context.neighbourhoodOf(m_animal, m_animal.position, lookAhead, Neighbourhood::By::Position);
        const bool crowdsAnother = m_animal.isMoving && others.crowdingAt(heading * lookAhead) >
                                                            std::max(others.crowdingAt({}), crowdedFrom);
        const bool mustGoAllTheWay = m_task.activity == Activity::Drink;
        if (dot(way, heading) < nearEnough || (crowdsAnother && !mustGoAllTheWay))
            return arrive();
        if (!makesHeadway())
            return mustGoAllTheWay ? giveUp() : arrive();
        m_animal.steering = heading;
        m_animal.wantedFacing = m_task.course;
        m_animal.wantedSpeed = m_animal.speedIn(m_task.speedTier, m_profile);
    }

    /// A walk to water, shelter or a den wears the ground most, since many take the same way.
    void wearTrail() {
        constexpr double minKg = 3, wearOfStroll = 0.95, wearOfRoute = 1.6;
        if (m_profile.massKg < minKg || !m_animal.isMoving || m_animal.z < 0)
            return;
        const double wear = m_animal.speed * ticksPerDecision * (m_task.field ? wearOfRoute : wearOfStroll);
        m_context.navigation.wear.tread(m_animal.position, trailAxisOf(m_animal.facing), wear,
                                        m_context.tick());
    }

    /// Gives false if it has got nowhere since the last check.
    bool makesHeadway() {
        constexpr int ticksBetweenChecks = 2 * ticksPerSecond;
        constexpr double minShareOfDistance = 0.4, alwaysEnough = 8;
        m_task.ticksSinceCheck += ticksPerDecision;
        if (m_task.ticksSinceCheck < ticksBetweenChecks)
            return true;
        const double expected =
            m_animal.speedIn(m_task.speedTier, m_profile) * std::exchange(m_task.ticksSinceCheck, 0);
        return length(m_animal.position - std::exchange(m_task.checkpoint, m_animal.position)) >
               std::min(minShareOfDistance * expected, alwaysEnough);
    }

    void arrive() {
        if (m_task.activity == Activity::Drink && !edgeUpToWater())
            return;
        m_task.ticksLeft = m_task.stayTicks;
        stopFor(m_task);
        if (isAtMeal())
            m_context.store.report(Event::Kind::Ate, m_animal, {.other = m_task.target});
    }

    /// Footing ends a few pixels short of the shore, so a drinker goes on from there. Gives true once it
    /// stands with its muzzle over the water.
    bool edgeUpToWater() {
        constexpr int maxDistance = 20, minWidthOfWater = 6;
        constexpr double shareOfLengthOnLand = 0.25, minGap = 1.5, tolerance = 1;
        const Facing facing = sideOn(facingFor(normalised(m_task.lookDirection), m_animal.facing));
        const double gap = std::max(shareOfLengthOnLand * m_profile.size.halfLength, minGap);
        const auto isWaterAt = [&](int distance) {
            return m_context.map().at(m_animal.position + headingOf(facing) * distance).level == waterLevel;
        };
        for (int distance = 1; distance <= maxDistance; ++distance) {
            if (!isWaterAt(distance) || !isWaterAt(distance + minWidthOfWater))
                continue;
            m_task.lookDirection = headingOf(facing);
            if (distance <= gap + tolerance && m_animal.speed == 0)
                return true;
            m_task = goingStraight(facing, std::max(distance - gap, 0.0), m_animal, m_profile, m_task);
            m_animal.wantedSpeed = m_animal.speedIn(SpeedTier::Stroll, m_profile);
            return false;
        }
        giveUp();
        return false;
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

    /// The way along the task's flow field, to between the next two tiles. It leaves the field for its own
    /// place on a goal tile, or as soon as it can walk straight there.
    Vec2 followField() {
        constexpr double maxShortCut = 70;
        const TileMap& map = m_context.map();
        const FlowField& field = m_context.field(*m_task.field);
        const TileCoord here = map.tileOf(m_animal.position);
        const Vec2 direct = m_task.destination - m_animal.position;
        if (field.isGoal(here) ||
            (length(direct) < maxShortCut &&
             isEasyLine(map, m_animal.position, m_task.destination, m_context.mobilityOf(m_animal)))) {
            m_task.field.reset();
            return direct;
        }
        const TileCoord next = field.next(here);
        return (map.centreOf(next) + map.centreOf(field.next(next))) * 0.5 - m_animal.position.onGround();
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
        m_animal.wantedFacing = sideOn(facing);
    }

    /// An animal is easiest to recognise from the side, so one that stops end-on turns a little.
    [[nodiscard]] Facing sideOn(Facing facing) const {
        const Vec2 lean{m_animal.leansWest ? -1.0 : 1.0, 0};
        return isEndOn(facing) ? facingFor(normalised(headingOf(facing) + lean), facing) : facing;
    }

    const HerdContext& m_context;
    Animal& m_animal;
    const AnimalProfile& m_profile;
    Task& m_task;
};

} // namespace

void updateWalkerTask(const HerdContext& context, Animal& animal) {
    if (!context.isTurnToDecide(animal) || animal.isDead() || animal.hasOrder ||
        animal.isOffTheGround(context.profileOf(animal)))
        return;
    const bool getsAbout = context.profileOf(animal).gaitSpeed(SpeedTier::Stroll).speed > 0;
    if (!getsAbout)
        return;
    const Place before = animal.restingPlace();
    WalkerDecision(context, animal).run();
    if (animal.restingPlace() != before)
        context.store.walkers.addClaim(context.placeInStore(animal), animal);
}

} // namespace fauna
