#include "world/behaviour/errands.h"

#include "world/behaviour/senses.h"
#include "world/steering/ground.h"

namespace fauna {
namespace {

constexpr double tileStep = 17;

/// The end of a field's way from a place, if it is near enough and the herd can walk all of it.
std::optional<TileCoord> traced(const Life& life, Attractor attractor, Place from, double distance,
                                bool climbs, bool mayStopShort = false) {
    const FlowField& field = life.field(attractor);
    TileCoord at = tileOf(from.onGround());
    for (int left = ceilToInt(distance / tileStep); !field.isSource(at); --left) {
        if (left == 0)
            return mayStopShort ? std::optional(at) : std::nullopt;
        const TileCoord next = field.next(at);
        const Tile tile = life.terrain().at(next);
        if (next == at || !life.herd.habitat.has(tile.kind) ||
            !canStep(life.terrain().at(at).level, tile.level, climbs))
            return std::nullopt;
        at = next;
    }
    return at;
}

/// Of a few spots that `propose` gives, the reachable one whose ground it likes best.
template <class Propose>
std::optional<Place> bestSpot(const Life& life, const Body& body, Place from, Random& random,
                              Propose&& propose) {
    constexpr int tries = 6;
    const bool isChoosy =
        std::any_of(body.liking.begin(), body.liking.end(), [](double liking) { return liking != 0; });
    std::optional<Place> best;
    double bestAppeal = -1e9;
    for (int attempt = 0; attempt < tries && (isChoosy || !best); ++attempt) {
        const Place proposed = propose(attempt);
        const Place spot =
            proposed + pointInDisc(random, isChoosy ? body.habit(Habit::Places).distance / 2 : 0);
        const double appeal = body.liking[indexOf(life.terrain().at(spot).kind)] + 0.4 * random.unit();
        if (appeal > bestAppeal &&
            isClearWay(life.terrain(), from, spot, life.herd.habitat, body.habit(Habit::Climb).isOn())) {
            best = spot;
            bestAppeal = appeal;
        }
    }
    return best;
}

/// Each method gives its habit's errand, if the animal is inclined to it and able.
class Chooser {
public:
    using Choice = std::optional<Errand>;

    Chooser(const Life& life, Animal& animal) : m_life(life), m_animal(animal), m_body(life.bodyOf(animal)) {}

    Choice rest() {
        const Tuned& rest = m_body.habit(Habit::Rest);
        if (!m_life.isOffHours() || !isInclined(Habit::Rest, 1))
            return {};
        const Errand sleep{.intent = Intent::Rest,
                           .pose = m_body.poses.sleep,
                           .ticksLeft = rest.ticks(),
                           .stay = rest.ticks()};
        return m_animal.errand.intent == Intent::Rest
                   ? sleep
                   : alongField(Attractor::Shelter, rest.distance, sleep).value_or(sleep);
    }

    Choice scavenge() {
        const Tuned& scavenge = m_body.habit(Habit::Scavenge);
        for (const Carcass& carcass : m_life.herds.carcasses) {
            const Vec2 way = carcass.position - m_animal.position;
            if (length(way) > scavenge.distance || !isInclined(Habit::Scavenge, 0.8))
                continue;
            // One that is feeding already may go round, to find room.
            const bool isFromEast =
                m_animal.errand.intent == Intent::Scavenge ? m_animal.random.chance(0.5) : way.x < 0;
            const Vec2 look{isFromEast ? -1.0 : 1.0, m_animal.random.between(-1.4, 1.4)};
            const Place spot = carcass.position + normalised(look) * -(m_body.radius + 4);
            if (canWalkTo(spot))
                return goingTo(spot, m_animal, m_body,
                               {.intent = Intent::Scavenge,
                                .haste = Haste::Hurry,
                                .pose = m_body.poses.pickUp,
                                .stay = scavenge.ticks(),
                                .look = look});
        }
        return {};
    }

    Choice hunt() {
        const std::optional<Quarry> quarry = quarryOf(m_life, m_animal);
        return quarry
                   ? goingTo(quarry->at, m_animal, m_body, {.intent = Intent::Stalk, .haste = Haste::Hurry})
                   : Choice();
    }

    Choice follow() {
        const std::optional<Place> leader = leaderOf(m_life, m_animal);
        if (!leader)
            return {};
        m_life.herd.goal = m_animal.position;
        const Vec2 way = *leader - m_animal.position;
        const double gap = length(way) - 2 * m_body.radius;
        if (gap < 8)
            return Errand{.intent = Intent::Follow, .ticksLeft = ticksPerSecond / 2};
        return goingTo(m_animal.position + normalised(way) * std::min(gap, 50.0), m_animal, m_body,
                       {.intent = Intent::Follow, .haste = Haste::Hurry});
    }

    Choice ambush() {
        const Tuned& ambush = m_body.habit(Habit::Ambush);
        if (periodAt(m_life.stage.moment.hour) != Period::Night || !isInclined(Habit::Ambush, 0.5))
            return {};
        return alongField(Attractor::Water, ambush.distance,
                          {.intent = Intent::Ambush, .stay = ambush.ticks()});
    }

    /// Prey keep from the water at night, when hunters wait there.
    Choice drink() {
        const Tuned& drink = m_body.habit(Habit::Drink);
        const bool isRisky = !m_body.eatsMeat && periodAt(m_life.stage.moment.hour) == Period::Night;
        if (isRisky || !isDue(m_animal.nextDrink, drink, 60))
            return {};
        return alongField(Attractor::Water, drink.distance,
                          {.intent = Intent::Drink, .pose = m_body.poses.drink, .stay = drink.ticks()});
    }

    Choice den() {
        const Tuned& den = m_body.habit(Habit::Den);
        if (!isDue(m_animal.nextRest, den, 80))
            return {};
        return alongField(Attractor::Den, den.distance,
                          {.intent = Intent::Den, .pose = m_body.poses.sleep, .stay = den.ticks()});
    }

    Choice regroup() {
        const Tuned& friends = m_body.habit(Habit::Friends);
        const Herd& herd = m_life.herd;
        const Vec2 way = herd.goal - m_animal.position;
        const double strayed = length(way) - herd.spread;
        if (strayed < friends.distance || !isInclined(Habit::Friends, 0.9))
            return {};
        const std::optional<Place> spot = spotWithin(30, normalised(way) * std::min(strayed + 10, 70.0));
        return spot ? goingTo(*spot, m_animal, m_body,
                              {.intent = Intent::Regroup,
                               .haste = strayed > 3 * friends.distance ? Haste::Hurry : Haste::Stroll})
                    : Choice();
    }

    Choice graze() {
        const Tuned& graze = m_body.habit(Habit::Graze);
        const std::optional<Place> spot =
            isInclined(Habit::Graze, 0.5)
                ? spotWithin(graze.distance / 2, apparent(m_animal.heading) * (graze.distance / 2))
                : std::nullopt;
        if (!spot || m_life.terrain().at(*spot).kind == TerrainKind::Rock)
            return {};
        return goingTo(*spot, m_animal, m_body,
                       {.intent = Intent::Graze, .pose = m_body.poses.graze, .stay = about(graze.ticks())});
    }

    /// It keeps roughly the way that it was going.
    Choice meander() {
        const Tuned& meander = m_body.habit(Habit::Meander);
        const std::optional<Place> spot =
            isInclined(Habit::Meander, 0.8)
                ? spotWithin(0.6 * meander.distance, apparent(m_animal.heading) * (0.6 * meander.distance))
                : std::nullopt;
        return spot ? goingTo(*spot, m_animal, m_body,
                              {.intent = Intent::Meander, .pose = idlePose(), .stay = about(meander.ticks())})
                    : Choice();
    }

    Errand pause() { return {.pose = idlePose(), .ticksLeft = about(2 * ticksPerSecond)}; }

private:
    bool isInclined(Habit habit, double usualChance) {
        return m_animal.random.chance(usualChance * m_body.habit(habit).strength);
    }
    int about(int ticks) { return roundToInt(ticks * m_animal.random.between(0.5, 1.5)); }

    bool isDue(std::int64_t& next, const Tuned& habit, int usualSeconds) {
        if (!habit.isOn() || m_life.stage.tick < next)
            return false;
        next = m_life.stage.tick + about(roundToInt(usualSeconds * ticksPerSecond / habit.strength));
        return true;
    }

    [[nodiscard]] bool climbs() const { return m_body.habit(Habit::Climb).isOn(); }
    [[nodiscard]] bool canWalkTo(Place spot) const {
        return isClearWay(m_life.terrain(), m_animal.position, spot, m_life.herd.habitat, climbs());
    }

    /// Walks lean to the left and right, where a gait shows best. Later tries forget `ahead`, to get out of
    /// corners.
    std::optional<Place> spotWithin(double radius, Vec2 ahead) {
        return bestSpot(m_life, m_body, m_animal.position, m_animal.random, [&](int attempt) {
            return m_animal.position + (attempt < 4 ? ahead + apparent(pointInDisc(m_animal.random, radius))
                                                    : direction(m_animal.random.unit()) * (radius + 8));
        });
    }

    Choice alongField(Attractor attractor, double distance, Errand errand) {
        const std::optional<TileCoord> end = traced(m_life, attractor, m_animal.position, distance, climbs());
        if (!end)
            return {};
        errand.field = attractor;
        return goingTo(placeAt(centreOf(*end), m_animal.position), m_animal, m_body, errand);
    }

    /// Standing weighs 1, and is -1.
    int idlePose() {
        double total = 1;
        for (const double weight : m_body.poseWeights)
            total += weight;
        double remaining = m_animal.random.unit() * total;
        for (int pose = 0; pose < countOf(m_body.poseWeights); ++pose)
            if ((remaining -= m_body.poseWeights[pose]) < 0)
                return pose;
        return -1;
    }

    const Life& m_life;
    Animal& m_animal;
    const Body& m_body;
};

} // namespace

Errand chooseErrand(const Life& life, Animal& animal) {
    Chooser chooser(life, animal);
    for (const auto habit :
         {&Chooser::rest, &Chooser::scavenge, &Chooser::hunt, &Chooser::follow, &Chooser::ambush,
          &Chooser::drink, &Chooser::den, &Chooser::regroup, &Chooser::graze, &Chooser::meander})
        if (const std::optional<Errand> errand = (chooser.*habit)())
            return *errand;
    return chooser.pause();
}

Errand goingTo(Place aim, const Animal& animal, const Body& body, Errand errand) {
    constexpr double detour = 1.8;
    errand.hasArrived = false;
    errand.aim = aim;
    errand.ticksLeft =
        roundToInt(detour * length(aim - animal.position) / std::max(body.gear(errand.haste).speed, 0.02)) +
        2 * ticksPerSecond;
    return errand;
}

void moveGoal(const Life& life) {
    constexpr double range = 60, pullHome = 40, leftBehind = 90;
    Herd& herd = life.herd;
    const Body& body = life.herds.bodies[herd.firstBody];
    herd.ticksToMove = roundToInt(herd.random.between(5, 11) * ticksPerSecond);
    if (length(herd.goal - herd.centre) > leftBehind)
        herd.goal = life.herds.membersOf(herd).front().position;

    const bool isCalled = herd.isWanted && !isWithin(herd.goal - life.stage.focus, viewReach * 0.8);
    const Tuned& migrate = body.habit(Habit::Migrate);
    const bool climbs = body.habit(Habit::Climb).isOn();
    if (!isCalled && herd.random.chance(0.4 * migrate.strength) &&
        traced(life, Attractor::Pasture, herd.goal, migrate.distance, climbs)) {
        herd.goal =
            placeAt(centreOf(*traced(life, Attractor::Pasture, herd.goal, range, climbs, true)), herd.goal);
        return;
    }
    const Vec2 home = isCalled ? normalised(life.stage.focus - herd.goal) * pullHome : Vec2{};
    const double reach = range * std::min(body.habit(Habit::Meander).strength, 1.0);
    herd.goal = bestSpot(life, body, herd.goal, herd.random, [&](int) {
                    return herd.goal + home + apparent(pointInDisc(herd.random, reach));
                }).value_or(herd.goal);
}

} // namespace fauna
