#pragma once

#include "sim/flocking/flock.h"
#include "sim/state/herd_context.h"

// How fliers and swimmers move: together by their flock's rules, or alone to a perch.
namespace fauna {

/// Working space that all flocks share, so that a tick allocates nothing.
struct FlockWorkspace {
    Flock flock;
    std::vector<Boid> boids;
    std::vector<FlockWeights> weights;
};

/// One tick of every member of a flock or a school.
void moveFlock(const HerdContext& context, FlockWorkspace& workspace);

/// Sends a flier or a swimmer that was perching or held back to its flock.
void takeOff(Animal& animal, const AnimalProfile& profile);

/// An animal as the flocking rules see it, with its position measured from `home`.
[[nodiscard]] inline Boid boidOf(const Animal& animal, Place home) {
    const auto narrow = [](double value) { return static_cast<float>(value); };
    const Vec2 at = animal.position - home;
    return {.x = narrow(at.x),
            .y = narrow(at.y),
            .headingX = narrow(animal.heading.x),
            .headingY = narrow(animal.heading.y),
            .speed = narrow(animal.speed),
            .wantedSpeed = narrow(animal.wantedSpeed),
            .steeringX = narrow(animal.steering.x),
            .steeringY = narrow(animal.steering.y)};
}

} // namespace fauna
