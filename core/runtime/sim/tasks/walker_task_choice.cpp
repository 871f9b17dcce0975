#include "sim/tasks/walker_task_choice.h"

#include "sim/perception/threats_and_targets.h"
#include "sim/tasks/destinations.h"
#include "sim/tasks/reserved_places.h"
#include "sim/tasks/strolls.h"

#include <numeric>

namespace fauna {
namespace {

/// Every activity, from the highest priority to the lowest.
constexpr auto activitiesByPriority = [] {
    std::array<Activity, activityTable.size()> order{};
    for (const ActivityInfo& row : activityTable) {
        std::size_t rank = 0;
        for (const ActivityInfo& other : activityTable) {
            const bool winsTie = other.priority == row.priority && &other < &row;
            rank += other.priority > row.priority || winsTie ? 1 : 0;
        }
        order[rank] = row.activity;
    }
    return order;
}();

/// Proposes tasks for one walker. Each proposal is empty if the animal is not inclined to it, or not able.
class TaskProposer {
public:
    using Proposal = std::optional<Task>;

    TaskProposer(const HerdContext& context, Animal& animal)
        : m_context(context), m_animal(animal), m_profile(context.profileOf(animal)) {}

    Proposal propose(Activity activity) {
        switch (activity) {
        case Activity::Rest:
            return rest();
        case Activity::Scavenge:
            return scavenge();
        case Activity::Stalk:
            return stalk();
        case Activity::Follow:
            return follow();
        case Activity::Ambush:
            return ambush();
        case Activity::Drink:
            return drink();
        case Activity::Den:
            return den();
        case Activity::Regroup:
            return regroup();
        case Activity::Fly:
            return fly();
        case Activity::Call:
            return call();
        case Activity::Graze:
            return graze();
        case Activity::Meander:
            return meander();
        case Activity::Pause:
            return pause();
        default:
            assert(!"an activity with a priority needs a proposal here");
            return {};
        }
    }

private:
    /// It sleeps under cover if there is some near, and otherwise where it is.
    Proposal rest() {
        if (!m_context.isOffHours() || !isInclined(Habit::Rest, 1))
            return {};
        const HabitSettings& habit = m_profile.habit(Habit::Rest);
        Task sleep = taskFor(Activity::Rest, m_profile, habit.ticks());
        sleep.ticksLeft = habit.ticks();
        if (m_animal.task.activity == Activity::Rest)
            return sleep;
        return alongField(Attractor::Shelter, habit.distance, sleep).value_or(sleep);
    }

    Proposal scavenge() {
        const HabitSettings& habit = m_profile.habit(Habit::Scavenge);
        for (const Carcass& carcass : m_context.store.carcasses) {
            const Vec2 way = carcass.position - m_animal.position;
            if (length(way) > habit.distance || !carcass.hasMeat() || !isInclined(Habit::Scavenge, 0.8))
                continue;
            const std::optional<Place> spot = freePlaceAt(m_context, m_animal, carcass);
            if (!spot)
                continue;
            Task task = taskFor(Activity::Scavenge, m_profile, habit.ticks());
            task.target = carcass.id;
            task.lookDirection = carcass.position - *spot;
            if (isClearWay(m_context.map(), m_animal.position, *spot, m_context.mobilityOf(m_animal)))
                return walkingTo(*spot, task);
            if (m_context.map().isFinite() && m_context.tick() >= m_animal.nextLure)
                return goRoundObstaclesTo(*spot);
        }
        return {};
    }

    /// A game's map has fences and gates, so the animal orders itself to search for a way. It waits until
    /// that takes over.
    Task goRoundObstaclesTo(Place spot) {
        constexpr int maxTicks = 40 * ticksPerSecond, ticksBetweenTries = 3 * ticksPerSecond;
        m_animal.nextLure = m_context.tick() + ticksBetweenTries;
        m_context.store.giveOrder(m_animal, {.command = {.kind = Command::Kind::GoTo, .destination = spot},
                                             .isFromGame = false,
                                             .ticksLeft = maxTicks});
        return {};
    }

    Proposal stalk() {
        const std::optional<Target> target = targetOf(m_context, m_animal);
        if (!target)
            return {};
        return walkingTo(target->at, taskFor(Activity::Stalk, m_profile));
    }

    Proposal follow() {
        constexpr double nearEnough = 20, maxStep = 60;
        const std::optional<Place> leader = leaderOf(m_context, m_animal);
        if (!leader)
            return {};
        m_context.herd.goal = *leader;
        const double gap = length(*leader - m_animal.position) - 2 * m_profile.radius;
        if (gap < nearEnough)
            return Task{.activity = Activity::Follow, .ticksLeft = ticksPerSecond};
        return strolling(m_context, m_animal, std::min(gap, maxStep), Homing::Strong,
                         taskFor(Activity::Follow, m_profile));
    }

    /// Hunters wait by the water at night.
    Proposal ambush() {
        if (!isNight() || !isInclined(Habit::Ambush, 0.5))
            return {};
        const HabitSettings& habit = m_profile.habit(Habit::Ambush);
        return alongField(Attractor::Water, habit.distance,
                          taskFor(Activity::Ambush, m_profile, habit.ticks()));
    }

    /// Their prey therefore drink only by day.
    Proposal drink() {
        const HabitSettings& habit = m_profile.habit(Habit::Drink);
        const bool isRisky = !m_profile.eatsMeat && isNight();
        if (isRisky || !isDue(m_animal.nextDrink, habit))
            return {};
        m_animal.nextDrink = nextTime(habit, 60);
        return alongField(Attractor::Water, habit.distance,
                          taskFor(Activity::Drink, m_profile, habit.ticks()));
    }

    Proposal den() {
        const HabitSettings& habit = m_profile.habit(Habit::Den);
        if (!isDue(m_animal.nextRest, habit))
            return {};
        m_animal.nextRest = nextTime(habit, 80);
        return alongField(Attractor::Den, habit.distance, taskFor(Activity::Den, m_profile, habit.ticks()));
    }

    /// It walks back to its herd, and hurries if it has strayed far.
    Proposal regroup() {
        constexpr double minSpread = 40, minStroll = 40, maxStroll = 80;
        const HabitSettings& habit = m_profile.habit(Habit::Friends);
        const Vec2 way = m_context.herd.goal - m_animal.position;
        const double strayed = length(way) - std::max(m_context.herd.spread, minSpread);
        if (strayed < habit.distance || !isInclined(Habit::Friends, 0.9))
            return {};
        Task task = taskFor(Activity::Regroup, m_profile, roughly(ticksPerSecond));
        if (strayed > 3 * habit.distance)
            task.speedTier = SpeedTier::Hurry;
        return strolling(m_context, m_animal, std::clamp(strayed + 10, minStroll, maxStroll), Homing::Strong,
                         task);
    }

    /// A walker that can fly moves on by air now and then, towards its herd's goal.
    Proposal fly() {
        constexpr double flightLength = 90;
        if (!m_profile.alsoFlies || !isInclined(Habit::Meander, 0.1))
            return {};
        const Vec2 way =
            normalised(m_context.herd.goal - m_animal.position + m_animal.heading * m_context.herd.spread);
        return flyingTowards(m_context, m_animal, way * flightLength,
                             taskFor(Activity::Fly, m_profile, ticksPerSecond));
    }

    Proposal call() {
        const int clip = m_profile.clipIndex(WorldClip::Call);
        if (clip < 0 || m_animal.task.activity == Activity::Call || !isInclined(Habit::Call, 0.04))
            return {};
        return Task{.activity = Activity::Call,
                    .ticksLeft = m_profile.clip(clip).ticks + ticksPerSecond,
                    .clip = clip};
    }

    Proposal graze() {
        if (!isInclined(Habit::Graze, 0.5))
            return {};
        const HabitSettings& habit = m_profile.habit(Habit::Graze);
        const int ticks = roughly(roundToInt(habit.ticks() / m_animal.traits.digestion()));
        const Proposal task = strolling(m_context, m_animal, habit.distance, Homing::Slight,
                                        taskFor(Activity::Graze, m_profile, ticks));
        const bool hasFood =
            task && m_context.environment.terrainOf(m_context.map().at(task->destination)).graze;
        return hasFood ? task : std::nullopt;
    }

    Proposal meander() {
        if (!isInclined(Habit::Meander, 0.8))
            return {};
        const HabitSettings& habit = m_profile.habit(Habit::Meander);
        const Task task{
            .activity = Activity::Meander, .pose = idlePose(), .stayTicks = roughly(habit.ticks())};
        return strolling(m_context, m_animal, habit.distance, Homing::Slight, task);
    }

    Task pause() { return {.pose = idlePose(), .ticksLeft = roughly(2 * ticksPerSecond)}; }

    [[nodiscard]] bool isNight() const { return m_context.environment.period() == Period::Night; }

    /// `chance` is for a habit of strength 1.
    bool isInclined(Habit habit, double chance) {
        return m_animal.random.chance(chance * m_profile.habit(habit).strength);
    }

    /// From half to one and a half times as long, so that a herd does not act in step.
    int roughly(int ticks) { return roundToInt(ticks * m_animal.random.between(0.5, 1.5)); }

    [[nodiscard]] bool isDue(std::int64_t dueTick, const HabitSettings& habit) const {
        return habit.isOn() && m_context.tick() >= dueTick;
    }

    /// The tick at which a habit is next due. `seconds` is its interval at strength 1.
    std::int64_t nextTime(const HabitSettings& habit, int seconds) {
        return m_context.tick() + roughly(roundToInt(seconds * ticksPerSecond / habit.strength));
    }

    [[nodiscard]] Task walkingTo(Place spot, const Task& task) const {
        return goingTo(spot, m_animal, m_profile, task);
    }

    /// Sends a task along a flow field, if the field's goal is within `distance` and has a free place.
    Proposal alongField(Attractor attractor, double distance, Task task) {
        const std::optional<FieldWalk> walk = traceField(m_context, attractor, m_animal.position, distance);
        if (!walk || !walk->reachesGoal)
            return {};
        const std::optional<Place> place = freePlaceAt(m_context, m_animal, attractor, walk->end);
        if (!place)
            return {};
        task.field = attractor;
        if (attractor == Attractor::Water)
            task.lookDirection = directionToWater(m_context.map(), m_context.map().tileOf(*place));
        return walkingTo(*place, task);
    }

    /// Draws one of the kit's poses by weight, or -1 to stand, which has a weight of 1.
    int idlePose() {
        const std::vector<double>& weights = m_profile.idlePoseWeights;
        double remaining = m_animal.random.unit() * std::accumulate(weights.begin(), weights.end(), 1.0);
        for (int pose = 0; pose < countOf(weights); ++pose) {
            remaining -= weights[pose];
            if (remaining < 0)
                return pose;
        }
        return -1;
    }

    const HerdContext& m_context;
    Animal& m_animal;
    const AnimalProfile& m_profile;
};

} // namespace

Task chooseTask(const HerdContext& context, Animal& animal) {
    TaskProposer proposer(context, animal);
    for (const Activity activity : activitiesByPriority)
        if (const std::optional<Task> task = proposer.propose(activity))
            return *task;
    assert(!"an animal can always pause");
    return {};
}

} // namespace fauna
