#include "world/behaviour/errands.h"
#include "world/behaviour/footwork.h"
#include "world/behaviour/senses.h"
#include "world/steering/ground.h"

namespace fauna {
namespace {

/// One walker's turn to think.
class Walker {
public:
    Walker(const Life& life, Animal& animal)
        : m_life(life), m_animal(animal), m_body(life.bodyOf(animal)), m_errand(animal.errand),
          m_pressure(life.commons.crowd.pressureOn(animal, life.herds)) {}

    void think() {
        m_errand.ticksLeft -= Life::ticksPerThought;
        if (m_errand.intent == Intent::Carried && m_errand.ticksLeft > 0)
            return;
        heed(menaceTo(m_life, m_animal));
        if (m_errand.intent == Intent::Stalk || m_errand.intent == Intent::Chase)
            keepHunting();
        if (m_errand.hasArrived)
            stay();
        if (!m_errand.hasArrived)
            travel();
    }

private:
    /// It flees what is near. What is further off makes it press into its herd (Hamilton 1971), and watch.
    void heed(const Menace& menace) {
        constexpr double watchFrom = 0.62, dash = 40;
        const double friendliness =
            m_life.herd.count > 1 ? std::min(m_body.habit(Habit::Friends).strength, 1.0) : 0;
        const Vec2 inwards = m_life.herd.centre - m_animal.position;
        const int wary = m_body.habit(Habit::Flee).ticks();
        if (menace.nearness >= 1) {
            const Vec2 way = normalised(menace.away + normalised(inwards) * (0.55 * friendliness));
            m_errand = goingTo(m_animal.position + way * dash, m_animal, m_body,
                               {.intent = Intent::Flee,
                                .haste = Haste::Sprint,
                                .pose = m_body.poses.lookUp,
                                .stay = wary / 2});
            m_life.herd.goal = m_life.herd.centre;
        } else if (const bool isOutside =
                       friendliness > 0 && length(inwards) > 0.45 * m_life.herd.spread + m_body.radius;
                   isOutside && m_errand.intent < Intent::Stalk &&
                   (menace.nearness >= watchFrom || isHerdAlarmed())) {
            m_errand = goingTo(
                m_animal.position + inwards * 0.55, m_animal, m_body,
                {.intent = Intent::Bunch, .haste = Haste::Hurry, .pose = m_body.poses.lookUp, .stay = wary});
        }
    }

    /// It takes its cue from one member at a time.
    bool isHerdAlarmed() {
        return m_life.herds.membersOf(m_life.herd)[m_animal.random.below(m_life.herd.count)].errand.intent ==
               Intent::Flee;
    }

    void keepHunting() {
        constexpr double pounceFrom = 52;
        const std::optional<Quarry> quarry = quarryOf(m_life, m_animal);
        if (quarry && tryToCatch(m_life, m_animal, *quarry)) {
            halt({.intent = Intent::Eat,
                  .pose = quarry->animal != nullptr ? m_body.poses.pickUp : -1,
                  .ticksLeft = 4 * ticksPerSecond,
                  .look = quarry->at - m_animal.position});
        } else if (!quarry || m_errand.ticksLeft <= 0) {
            m_animal.nextHunt = std::max(m_animal.nextHunt, m_life.stage.tick + 12 * ticksPerSecond);
            halt({.ticksLeft = ticksPerSecond});
        } else {
            m_errand.aim = quarry->foreseen;
            if (m_errand.intent == Intent::Stalk && length(quarry->at - m_animal.position) < pounceFrom)
                m_errand = {.intent = Intent::Chase,
                            .hasArrived = false,
                            .haste = Haste::Sprint,
                            .ticksLeft = m_body.habit(Habit::Hunt).ticks(),
                            .aim = m_errand.aim};
        }
    }

    void stay() {
        constexpr double shoved = 0.22, buried = 0.45;
        if (m_errand.intent == Intent::Scavenge && length(m_pressure) > buried && m_animal.random.chance(0.3))
            m_errand.ticksLeft = 0;
        if (m_errand.intent == Intent::Drink && !m_body.eatsMeat) {
            const bool looksUp = m_errand.ticksLeft % (2 * ticksPerSecond) < ticksPerSecond * 3 / 4;
            m_errand.pose = looksUp ? m_body.poses.lookUp : m_body.poses.drink;
        }
        if (m_errand.ticksLeft <= 0) {
            if (const Errand next = chooseErrand(m_life, m_animal); next.hasArrived)
                halt(next);
            else
                m_errand = next;
        } else if (length(m_pressure) > shoved && isCasual() && m_animal.random.chance(0.3)) {
            m_errand.stay = m_errand.ticksLeft;
            m_errand = goingTo(m_animal.position + normalised(m_pressure) * (m_body.radius + 4), m_animal,
                               m_body, m_errand);
        }
    }

    void travel() {
        constexpr double lightestTread = 3;
        if (m_body.massKg >= lightestTread && m_animal.isMoving)
            m_life.commons.wear.tread(m_animal.position, m_animal.speed * Life::ticksPerThought,
                                      m_life.stage.tick);
        const bool isHunting = m_errand.intent == Intent::Stalk || m_errand.intent == Intent::Chase;
        const Vec2 way = wayOn();
        // It arrives as soon as it would stop at the aim, or has come abreast of it.
        const double speed = m_animal.speed, distance = length(way);
        const double stopping = 2 + speed * (Life::ticksPerThought / 2.0 + speed / (2 * m_body.acceleration));
        if (!m_errand.field && !isHunting &&
            (distance < stopping ||
             (distance < stopping + 6 && dot(way, m_animal.heading) < 0.6 * distance))) {
            m_errand.ticksLeft = m_errand.stay;
            return halt(m_errand);
        }
        const double politeness = m_errand.intent == Intent::Chase ? 0 : isCasual() ? 2 : 0.8;
        if (m_errand.ticksLeft <= 0 ||
            !steerWalker(m_life, m_animal, normalised(way) + m_pressure * politeness))
            halt({.ticksLeft = ticksPerSecond / 2});
    }

    /// Along its field, two tiles ahead; at the field's end, to a spot in that tile.
    Vec2 wayOn() {
        if (!m_errand.field)
            return m_errand.aim - m_animal.position;
        const FlowField& field = m_life.field(*m_errand.field);
        const TileCoord here = tileOf(m_animal.position.onGround());
        if (!field.isSource(here))
            return (centreOf(field.next(here)) + centreOf(field.next(field.next(here)))) * 0.5 -
                   m_animal.position.onGround();
        m_errand.look = m_errand.field == Attractor::Water ? wayToWater(m_life.terrain(), here) : Vec2{};
        m_errand.aim = placeAt(centreOf(here) + m_errand.look * 2, m_animal.position);
        m_errand.field.reset();
        return m_errand.aim - m_animal.position;
    }

    /// Animals read best from the side, so one that stops end-on comes round.
    void halt(Errand errand) {
        m_errand = errand;
        m_errand.hasArrived = true;
        m_animal.wantedSpeed = 0;
        m_animal.pull = {};
        Facing& facing = m_animal.wantedFacing =
            errand.look != Vec2{} ? facingFor(normalised(errand.look), m_animal.facing) : m_animal.facing;
        if (mirrorOf(facing) == facing)
            facing =
                facingFor(normalised(headingOf(facing) + Vec2{m_animal.leansWest ? -1.0 : 1.0, 0}), facing);
    }

    /// Whether it hardly matters just where it does this.
    [[nodiscard]] bool isCasual() const {
        const Intent intent = m_errand.intent;
        return (intent <= Intent::Follow && intent != Intent::Drink) || intent == Intent::Ambush;
    }

    const Life& m_life;
    Animal& m_animal;
    const Body& m_body;
    Errand& m_errand;
    Vec2 m_pressure;
};

} // namespace

void walk(const Life& life) {
    if (--life.herd.ticksToMove <= 0)
        moveGoal(life);
    for (Animal& animal : life.herds.membersOf(life.herd)) {
        if (animal.errand.intent == Intent::Dead)
            continue;
        if (life.isTurnOf(animal) && animal.leapLeft == 0 &&
            life.bodyOf(animal).gear(Haste::Stroll).speed > 0)
            Walker(life, animal).think();
        stride(life, animal);
    }
}

} // namespace fauna
