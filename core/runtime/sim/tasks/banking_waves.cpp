#include "sim/tasks/banking_waves.h"

namespace fauna {
namespace {

/// A bird that has banked ignores this many steps of the wave, so that the wave cannot run backwards.
constexpr int stepsToRecover = 10;

bool hasJustBanked(const Animal& bird) {
    return bird.sinceBank == 1;
}

void passWaveOn(const HerdContext& context, FlockWorkspace& workspace) {
    const std::span<Animal> birds = context.members();
    const FlockRules& rules = context.herdProfile().flocking;
    workspace.boids.clear();
    for (const Animal& bird : birds)
        workspace.boids.push_back(boidOf(bird, context.herd.goal));
    const std::span<const Neighbours> neighbours =
        workspace.flock.findNeighbours(workspace.boids, std::min(rules.sight, 3 * rules.spacing));
    for (std::size_t i = 0; i < birds.size(); ++i) {
        const bool isReady = birds[i].sinceBank == stepsToRecover && !birds[i].isPerching();
        if (isReady && std::any_of(neighbours[i].begin(), neighbours[i].end(),
                                   [&](int other) { return hasJustBanked(birds[other]); }))
            birds[i].sinceBank = 0;
    }
}

/// A wave starts with a bird that is fleeing, or else with one at an edge of the flock.
void startWave(const HerdContext& context) {
    constexpr double fleeingBonus = 1e6;
    const Vec2 outwards = direction(context.herd.random.unit());
    const auto claim = [&](const Animal& bird) {
        const double towardsEdge = bird.isPerching() ? 0 : dot(bird.position - context.herd.centre, outwards);
        return towardsEdge + (bird.task.activity == Activity::Flee ? fleeingBonus : 0);
    };
    const std::span<Animal> birds = context.members();
    Animal& starter = *std::max_element(
        birds.begin(), birds.end(), [&](const Animal& a, const Animal& b) { return claim(a) < claim(b); });
    starter.sinceBank = 0;
}

} // namespace

void updateBankingWave(const HerdContext& context, FlockWorkspace& workspace) {
    constexpr int ticksPerStep = 8, minFlockSize = 12;
    if (context.tick() % ticksPerStep != 0)
        return;
    bool isUnderWay = false;
    for (Animal& bird : context.members()) {
        bird.sinceBank = std::min(bird.sinceBank + 1, stepsToRecover);
        isUnderWay = isUnderWay || hasJustBanked(bird);
    }
    const HabitSettings& habit = context.herdProfile().habit(Habit::Bank);
    if (!habit.isOn() || context.herd.count < minFlockSize)
        return;

    if (isUnderWay) {
        passWaveOn(context, workspace);
    } else if (context.tick() >= context.herd.nextWave) {
        startWave(context);
        context.herd.nextWave = context.tick() + roundToInt(habit.ticks() / habit.strength);
    }
}

} // namespace fauna
