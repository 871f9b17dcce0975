#include "sim/perception/threats_and_targets.h"

namespace fauna {
namespace {

/// Where a moving animal will soon be, as judged from `distance` away. The guess is shorter from close by.
Place predictedPlace(const Animal& mover, double distance) {
    constexpr double maxTicksAhead = 24;
    return mover.position + mover.heading * std::min(mover.speed * maxTicksAhead, distance / 2);
}

/// Null if none of the sighted animals is alive and within `distance`.
Animal* nearestOf(const HerdContext& context, const Sightings& sightings, const Animal& animal,
                  double distance) {
    Animal* nearest = nullptr;
    for (int i = 0; i < sightings.count; ++i) {
        Animal& other = context.store.animals[sightings.animals[i]];
        const double gap = length(other.position - animal.position);
        if (gap < distance && !other.isDead() && other.task.activity != Activity::Caught) {
            distance = gap;
            nearest = &other;
        }
    }
    return nearest;
}

/// As ActivityInfo::scariness. Animals come much closer to a player who has stood still for a while.
double scarinessOfPlayer(const Environment& environment) {
    constexpr int ticksToSettle = 3 * ticksPerSecond;
    return environment.tick - environment.playerMoved < ticksToSettle ? 0.9 : 0.3;
}

} // namespace

Threat threatTo(const HerdContext& context, const Animal& animal) {
    if (context.tick() < animal.frightEnds)
        return {normalised(animal.position - animal.frightSource + animal.heading), 1};
    const AnimalProfile& profile = context.profileOf(animal);
    const HabitSettings& flee = profile.habit(Habit::Flee);
    const double flightDistance =
        flee.distance * flee.strength * animal.traits.sight() * animal.task.info().alertness;
    Threat worst;
    // `source` is null for the player. A difference in height counts double.
    const auto weigh = [&](Place at, double rise, double scariness, const Animal* source) {
        const Vec2 gap = animal.position - at;
        const double squaredDistance = dot(gap, gap) + 4 * rise * rise + 1;
        const double reach = flightDistance * scariness;
        const bool isWithinTwiceReach = 4 * reach * reach > squaredDistance;
        if (!isWithinTwiceReach || reach <= worst.nearness * std::sqrt(squaredDistance))
            return;
        const Vec2 away =
            source != nullptr ? animal.position - predictedPlace(*source, length(gap)) : gap + animal.heading;
        worst = {normalised(away), reach / std::sqrt(squaredDistance)};
    };

    const Sightings& threats = context.herd.threats;
    for (int i = 0; i < threats.count; ++i) {
        const Animal& source = context.store.animals[threats.animals[i]];
        weigh(source.position, source.z - animal.z, source.task.info().scariness, &source);
    }
    if (profile.toPlayer == Relation::Fears && context.environment.player) {
        const bool isAirborne = animal.mode == Movement::Fly && animal.isMoving;
        weigh(*context.environment.player, isAirborne ? animal.altitude : 0,
              scarinessOfPlayer(context.environment), nullptr);
    }
    return worst;
}

std::optional<Target> targetOf(const HerdContext& context, const Animal& hunter) {
    const AnimalProfile& profile = context.profileOf(hunter);
    const HabitSettings& hunt = profile.habit(Habit::Hunt);
    if (!hunt.isOn() || context.tick() < hunter.nextHunt)
        return std::nullopt;
    const double sight = hunt.distance * hunter.traits.sight();
    if (Animal* prey = nearestOf(context, context.herd.prey, hunter, sight))
        return Target{prey->position, predictedPlace(*prey, length(prey->position - hunter.position)), prey};
    const std::optional<Place>& player = context.environment.player;
    if (profile.toPlayer == Relation::Hunts && player && length(*player - hunter.position) < sight)
        return Target{*player, *player};
    return std::nullopt;
}

std::optional<Target> findTarget(const HerdContext& context, const Animal& seeker, std::uint32_t id) {
    if (const std::optional<Place>& player = context.environment.player; id == playerId && player)
        return Target{*player, *player};
    Animal* other = context.store.findAnimal(id);
    if (other == nullptr)
        return std::nullopt;
    return Target{other->position, predictedPlace(*other, length(other->position - seeker.position)), other};
}

std::optional<Place> leaderOf(const HerdContext& context, const Animal& animal) {
    constexpr double range = 250, distanceBehind = 16;
    const std::optional<Place>& player = context.environment.player;
    if (context.profileOf(animal).toPlayer == Relation::Follows && player &&
        length(*player - animal.position) < range)
        return player;
    const Animal* leader = nearestOf(context, context.herd.leaders, animal, range);
    if (leader == nullptr)
        return std::nullopt;
    return leader->position + leader->heading * -distanceBehind;
}

} // namespace fauna
