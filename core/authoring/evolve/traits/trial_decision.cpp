#include "evolve/traits/trial_decision.h"

#include "base/random_points.h"
#include "creature/facing.h"
#include "map/footing.h"

namespace fauna {

void Trial::Decision::think() {
    payUpkeep();
    if (m_self.energy <= 0 || m_self.ticksToLive <= 0) {
        m_self.doing = TrialAnimal::Doing::Dead;
        return;
    }
    lookAbout();
    // Hunters hold territories, which keeps them from eating out their prey.
    if (m_self.energy >= breedsAt &&
        (!m_role.hunts || m_trial.m_counts[m_self.role] < countOf(m_trial.m_founders[m_self.role])))
        m_trial.breed(m_self);
    if (m_fromThreats != Vec2{}) {
        m_self.ticksBusy = 0;
        head(normalised(m_fromThreats) + flockingPull() * 0.3, m_isChased);
    } else if (m_self.ticksBusy <= 0) {
        if (m_role.hunts)
            hunt();
        else
            graze();
    }
}

void Trial::Decision::payUpkeep() {
    constexpr double seconds = 1.0 * ticksPerTrialDecision / ticksPerSecond, secondsToRecover = 5,
                     secondWind = 0.5;
    const bool runs = m_self.doing == TrialAnimal::Doing::Running;

    m_self.energy -= seconds * m_life.upkeep * (0.9 + 0.1 * m_self.traits.sprint()) * (runs ? 1.5 : 1);
    m_self.breath =
        std::clamp(m_self.breath + seconds / (runs ? -m_life.sprintSeconds * m_self.traits.endurance()
                                                   : secondsToRecover),
                   0.0, 1.0);
    m_self.isWinded = m_self.breath <= 0 || (m_self.isWinded && m_self.breath < secondWind);
    m_self.ticksToLive -= ticksPerTrialDecision;
    m_self.ticksBusy -= ticksPerTrialDecision;
}

void Trial::Decision::lookAbout() {
    constexpr double spacing = 14, flockReach = 30, stalkerSeenAt = 0.3;
    const double sight = m_life.sight * m_self.traits.sight();

    double nearestPrey = sight;
    m_trial.m_near.forEachNear(m_self.at, std::max(sight, flockReach), [&](int place) {
        TrialAnimal& other = m_trial.m_animals[place];
        const Vec2 gap = other.at - m_self.at;
        const double distance = length(gap);
        if (&other == &m_self || other.doing == TrialAnimal::Doing::Dead)
            return;
        if (other.role == m_self.role) {

            if (distance > flockReach)
                return;
            ++m_flockmates;
            m_flockHeading = m_flockHeading + other.heading;
            m_toFlock = m_toFlock + gap * (1 / spacing);
            m_fromCrowd = m_fromCrowd - (distance < spacing ? normalised(gap) : Vec2{});
        } else if (m_role.eats[other.role]) {
            m_preyInSight += distance < sight ? 1 : 0;
            if (distance < nearestPrey && (m_self.target == 0 || m_self.target == other.id)) {
                nearestPrey = distance;
                m_target = &other;
            }
        } else if (other.target == m_self.id ||
                   (m_trial.m_roles[other.role].eats[m_self.role] && distance < sight * stalkerSeenAt)) {
            m_isChased = m_isChased || other.target == m_self.id;
            m_fromThreats = m_fromThreats - gap * (1 / (distance * distance + 1));
        }
    });
}

Vec2 Trial::Decision::flockingPull() const {
    const Flocking& flocking = m_trial.speciesOf(m_self.role).source->flocking;
    const Traits& traits = m_self.traits;
    const Vec2 apart = m_fromCrowd * (flocking.separation * traits.weight(Trait::Separation));
    if (m_role.hunts || m_flockmates == 0)
        return apart;
    return apart + normalised(m_flockHeading) * (0.3 * flocking.alignment * traits.weight(Trait::Alignment)) +
           m_toFlock * (flocking.cohesion * traits.weight(Trait::Cohesion) / m_flockmates);
}

void Trial::Decision::hunt() {
    constexpr double biteReach = 8, chargeFrom = 30, rested = 0.9;
    constexpr int worthHunting = 6;
    // It passes scarce prey by, which lets them recover.
    if (m_target == nullptr || (m_self.target == 0 && m_preyInSight < worthHunting))
        return head(m_self.heading + pointInDisc(m_trial.m_random, 0.3) + flockingPull(), false);
    const Vec2 gap = m_target->at - m_self.at;
    if (m_self.target == m_target->id && length(gap) < biteReach)
        return lunge();
    if (length(gap) < chargeFrom && m_self.breath > rested)
        m_self.target = m_target->id;
    head(normalised(gap) + flockingPull(), m_self.target != 0);
}

/// The odds of a catch go as the eighth power of the two top speeds. A miss ends the chase.
void Trial::Decision::lunge() {
    const double dodge = lifeConstantsOf(m_trial.m_roles[m_target->role]).sprint * m_target->traits.sprint() *
                         (m_target->isWinded ? 0.7 : 1);
    if (m_trial.m_random.chance(1 / (1 + power(dodge / (m_life.sprint * m_self.traits.sprint()), 8)))) {
        m_target->doing = TrialAnimal::Doing::Dead;
        return feed();
    }
    m_self.breath /= 2;
    head(m_self.heading, false);
}

void Trial::Decision::graze() {
    constexpr double biteReach = 5;
    double nearest = m_life.sight * m_self.traits.sight();
    std::optional<Vec2> plant;
    if (plantShareOf(*m_trial.speciesOf(m_self.role).source) > 0)
        m_trial.m_food.forEachNear(m_self.at, nearest, [&](Vec2 at) {
            if (const Vec2 gap = at - m_self.at; dot(gap, gap) < nearest * nearest) {
                nearest = length(gap);
                plant = at;
            }
        });
    if (!plant || nearest > biteReach)
        return head(
            (plant ? normalised(*plant - m_self.at) : m_self.heading + pointInDisc(m_trial.m_random, 0.3)) +
                flockingPull(),
            false);
    m_trial.m_foodCount -= static_cast<int>(std::erase(m_trial.m_food.at(*plant), *plant));
    feed();
}

void Trial::Decision::feed() {
    m_self.energy = std::min(m_self.energy + m_life.meal * m_self.traits.digestion(), maxEnergy);
    m_self.doing = TrialAnimal::Doing::Feeding;
    m_self.ticksBusy = roundToInt(m_life.mealSeconds * ticksPerSecond);
    m_self.wantedSpeed = 0;
    m_self.target = 0;
}

void Trial::Decision::head(Vec2 way, bool runs) {
    runs = runs && !m_self.isWinded;
    m_self.target = runs ? m_self.target : 0;
    m_self.doing = runs ? TrialAnimal::Doing::Running : TrialAnimal::Doing::Roaming;
    m_self.wantedSpeed = runs ? m_life.sprint * m_self.traits.sprint() : m_life.stroll;
    way = way == Vec2{} ? m_self.heading : normalised(way);
    // It tries the side that it is heading to first, so it cannot dither.
    const int side = cross(way, m_self.heading) < 0 ? -1 : 1;
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
        m_self.wish = rotated(way, headingOf(static_cast<Facing>(eighths * side & 7)));
        if (m_trial.m_area.contains(m_self.at + m_self.wish * 4) &&
            (!runs || m_trial.m_area.contains(m_self.at + m_self.wish * 12)))
            return;
    }
}

} // namespace fauna
