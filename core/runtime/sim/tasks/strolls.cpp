#include "sim/tasks/strolls.h"

#include "sim/tasks/destinations.h"

namespace fauna {
namespace {

struct Stroll {
    Facing facing = Facing::East;
    double distance = 0; ///< In ground pixels.
};

class StrollChooser {
public:
    StrollChooser(const HerdContext& context, Animal& animal, double distance, Homing homing)
        : m_context(context), m_map(context.map()), m_animal(animal), m_profile(context.profileOf(animal)),
          m_distance(distance), m_homing(homing),
          m_passing(context.neighbourhoodOf(animal, animal.position, distance, Neighbourhood::By::Position)),
          m_resting(
              context.neighbourhoodOf(animal, animal.position, distance, Neighbourhood::By::RestingPlace)) {}

    /// It weighs a full and a short stroll along each facing, and would often rather stay than take a poor
    /// one. Judging the crowd is slow and testing the land is slower, so each is done only for the best so
    /// far.
    std::optional<Stroll> choose() {
        constexpr double shortShare = 0.4, minDistance = 6, costOfShort = 0.45, maxWhim = 0.5;
        constexpr double chanceToTakeAny = 0.3, minAppeal = -0.8, unacceptable = -1e9;
        const double shortDistance = std::min(std::max(shortShare * m_distance, minDistance), m_distance);
        std::array<Candidate, 2 * facingNames.size()> candidates;
        for (std::size_t index = 0; index < facingNames.size(); ++index) {
            const Stroll full{static_cast<Facing>(index), m_distance}, brief{full.facing, shortDistance};
            const double whim = maxWhim * m_animal.random.unit();
            candidates[2 * index] = {full, whim + appealOf(full)};
            candidates[2 * index + 1] = {brief, whim + appealOf(brief) - costOfShort};
        }
        // Any stroll may be one that takes it out of a crowd.
        const double least = m_animal.random.chance(chanceToTakeAny)
                                 ? unacceptable
                                 : minAppeal - costOfPassing(m_passing.crowdingAt({}));
        for (;;) {
            Candidate& best =
                *std::max_element(candidates.begin(), candidates.end(),
                                  [](const Candidate& a, const Candidate& b) { return a.appeal < b.appeal; });
            if (best.appeal <= least)
                return std::nullopt;
            if (!std::exchange(best.countsCrowd, true))
                best.appeal -= costOfCrowding(headingOf(best.stroll.facing) * best.stroll.distance);
            else if (servesItsPurpose(best.stroll) && isOpen(best.stroll))
                return best.stroll;
            else
                best.appeal = unacceptable;
        }
    }

private:
    struct Candidate {
        Stroll stroll;
        double appeal = 0;
        bool countsCrowd = false; ///< Until it does, its appeal is too high or just right.
    };

    [[nodiscard]] double appealOf(Stroll stroll) const {
        constexpr double costPerEighth = 0.5, endOnCost = 0.5;
        const Vec2 step = headingOf(stroll.facing) * stroll.distance;
        const int clockwise = (static_cast<int>(stroll.facing) - static_cast<int>(m_animal.facing)) & 7;
        // One that stops end-on turns again, to show its side.
        const double turning =
            costPerEighth * std::min(clockwise, 8 - clockwise) + (isEndOn(stroll.facing) ? endOnCost : 0);
        return appealOfCompany(step) + appealOfGround(step) + appealOfTrail(stroll) - turning;
    }

    /// How much of a step brings it nearer to its herd, from -1 to 1. Near the herd's goal, none does.
    [[nodiscard]] double homingOf(Vec2 step) const {
        constexpr double freeShareOfSpread = 0.6;
        const auto strayingOf = [&](Place place) {
            return std::max(length(m_context.herd.goal - place) - freeShareOfSpread * m_context.herd.spread,
                            0.0);
        };
        return (strayingOf(m_animal.position) - strayingOf(m_animal.position + step)) / length(step);
    }

    [[nodiscard]] bool servesItsPurpose(Stroll stroll) const {
        constexpr double minHoming = 0.2;
        return m_homing == Homing::Slight ||
               homingOf(headingOf(stroll.facing) * stroll.distance) >= minHoming;
    }

    [[nodiscard]] double appealOfCompany(Vec2 step) const {
        constexpr double slightPull = 0.7, strongPull = 1.6, alignment = 0.2;
        if (m_homing == Homing::Strong)
            return strongPull * homingOf(step);
        const Traits& traits = m_animal.traits;
        return std::min(m_profile.habit(Habit::Friends).strength, 1.0) *
               (slightPull * traits.weight(Trait::Cohesion) * homingOf(step) +
                alignment * traits.weight(Trait::Alignment) * dot(normalised(step), m_context.herd.heading));
    }

    [[nodiscard]] double appealOfGround(Vec2 step) const {
        constexpr double likingWorth = 0.8, levelWorth = 1.2;
        const Place end = m_animal.position + step;
        const Tile tile = m_map.at(end);
        double appeal = 0;
        if (m_profile.isChoosy) {
            const Place beyond = end + normalised(step) * (m_profile.habit(Habit::Places).distance / 2);
            appeal += likingWorth * (m_profile.liking[indexOf(tile.terrain)] +
                                     m_profile.liking[indexOf(m_map.at(beyond).terrain)]);
        }
        // It makes for the level of its herd's goal, whether that is a terrace or the water.
        const int wanted = m_map.at(m_context.herd.goal).level;
        const int levelsGained =
            std::abs(m_map.at(m_animal.position).level - wanted) - std::abs(tile.level - wanted);
        return appeal + levelWorth * std::clamp(levelsGained, -1, 1);
    }

    /// Following a trail wears it further, so a few come to take most of the walking.
    [[nodiscard]] double appealOfTrail(Stroll stroll) const {
        constexpr double worth = 0.7;
        constexpr int probes = 3;
        double share = 0;
        for (int probe = 1; probe <= probes; ++probe) {
            const Place place =
                m_animal.position + headingOf(stroll.facing) * (stroll.distance * probe / (probes + 1));
            const double wear =
                m_context.navigation.wear.along(place, trailAxisOf(stroll.facing), m_context.tick());
            share += std::min(wear / (2 * TrailWear::faint), 1.0) / probes;
        }
        return worth * share;
    }

    [[nodiscard]] double costOfPassing(double crowding) const {
        constexpr double weight = 4;
        return weight * m_animal.traits.weight(Trait::Separation) * crowding;
    }

    [[nodiscard]] double costOfCrowding(Vec2 step) const {
        constexpr double restingOverPassing = 1.5, firstStep = 6;
        const double onTheWay =
            std::max({m_passing.crowdingAt(normalised(step) * firstStep), m_passing.crowdingAt(step * 0.5),
                      m_passing.crowdingAt(step * 0.8)});
        return costOfPassing(onTheWay + restingOverPassing * m_resting.crowdingAt(step));
    }

    [[nodiscard]] bool isOpen(Stroll stroll) const {
        const Place from = m_animal.position, to = from + headingOf(stroll.facing) * stroll.distance;
        const bool goesOutOfDepth = isTooDeep(m_map, to, m_profile) && !isTooDeep(m_map, from, m_profile);
        return !goesOutOfDepth && blockerOf(m_context.store, m_animal, to) == nullptr && canWalkAllOf(stroll);
    }

    /// It leaps only to get nearer to its herd's level.
    [[nodiscard]] bool canWalkAllOf(Stroll stroll) const {
        constexpr double probeSpacing = 2;
        const Vec2 heading = headingOf(stroll.facing);
        const Place from = m_animal.position, to = from + heading * stroll.distance;
        const Mobility mobility = m_context.mobilityOf(m_animal);
        if (!isFooting(m_map, from, mobility))
            return isClearWay(m_map, from, to, mobility) &&
                   canWalk(m_map.at(from).surface(), m_map.at(to).surface(), mobility);
        if (!isFooting(m_map, to, mobility))
            return false;
        const auto levelsToHerd = [&](Place place) {
            return std::abs(m_map.at(place).level - m_map.at(m_context.herd.goal).level);
        };
        for (double along = 0; along < stroll.distance;) {
            const Place here = from + heading * along;
            if (isFooting(m_map, here + heading * probeSpacing, mobility))
                along += probeSpacing;
            else if (levelsToHerd(here + heading * leapLength) < levelsToHerd(here) &&
                     canLeap(m_map, here + heading, heading, mobility))
                along += leapLength + 1;
            else
                return false;
        }
        return true;
    }

    const HerdContext& m_context;
    const TileMap& m_map;
    Animal& m_animal;
    const AnimalProfile& m_profile;
    double m_distance;
    Homing m_homing;
    Neighbourhood m_passing, m_resting;
};

} // namespace

std::optional<Task> strolling(const HerdContext& context, Animal& animal, double distance, Homing homing,
                              const Task& task) {
    constexpr double minDistance = 6;
    const double wanted = std::max(distance * animal.random.between(0.7, 1.3), minDistance);
    const std::optional<Stroll> stroll = StrollChooser(context, animal, wanted, homing).choose();
    if (!stroll)
        return std::nullopt;
    return goingStraight(stroll->facing, stroll->distance, animal, context.profileOf(animal), task);
}

Task goingStraight(Facing facing, double distance, const Animal& animal, const AnimalProfile& profile,
                   Task task) {
    task = goingTo(animal.position + headingOf(facing) * distance, animal, profile, task);
    task.isStraight = true;
    task.course = facing;
    return task;
}

} // namespace fauna
