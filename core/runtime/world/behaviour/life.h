#pragma once

#include "world/flocking/flock.h"
#include "world/steering/crowd.h"
#include "world/steering/flow_field.h"
#include "world/terrain/wear.h"

namespace fauna {

/// What animals share as they go about: fields, trails and working space.
struct Commons {
    [[nodiscard]] const FlowField& field(const Stage& stage, Attractor attractor) const {
        fields[indexOf(attractor)].follow(stage, attractor);
        return fields[indexOf(attractor)];
    }

    mutable std::array<FlowField, attractorNames.size()> fields;
    Wear wear;
    Crowd crowd;
    Flock flock;
    std::vector<Boid> boids;
};

/// One herd's tick.
struct Life {
    const Stage& stage;
    Herds& herds;
    Commons& commons;
    Herd& herd;

    [[nodiscard]] const Terrain& terrain() const { return stage.terrain; }
    [[nodiscard]] const Body& bodyOf(const Animal& animal) const { return herds.bodies[animal.body]; }
    [[nodiscard]] const FlowField& field(Attractor attractor) const {
        return commons.field(stage, attractor);
    }
    [[nodiscard]] bool isOffHours() const { return !herd.active.has(periodAt(stage.moment.hour)); }
    /// Animals think in turn, once in this many ticks.
    [[nodiscard]] bool isTurnOf(const Animal& animal) const {
        return (stage.tick + animal.id) % ticksPerThought == 0;
    }

    static constexpr int ticksPerThought = 8;
};

/// A walking herd picks new ground now and then. Its members run their errands round it.
void walk(const Life& life);

/// The goal of a flock or school glides on. Its members flock about it.
void cruise(const Life& life);

[[nodiscard]] inline Boid boidOf(const Animal& animal, Place home) {
    const auto narrow = [](double value) { return static_cast<float>(value); };
    const Vec2 at = animal.position - home;
    return {narrow(at.x),
            narrow(at.y),
            narrow(animal.heading.x),
            narrow(animal.heading.y),
            narrow(animal.speed),
            narrow(animal.wantedSpeed),
            narrow(animal.pull.x),
            narrow(animal.pull.y)};
}

} // namespace fauna
