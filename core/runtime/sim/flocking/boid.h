#pragma once

#include "pack/behaviour.h"

namespace fauna {

/// One member of a flock. Lengths are in any one unit, and times in steps.
struct Boid {
    float x = 0, y = 0;               ///< From the flock's home.
    float headingX = 1, headingY = 0; ///< A unit vector.
    float speed = 0, wantedSpeed = 0;
    float steeringX = 0, steeringY = 0; ///< Added to its Desire, which is about 1 long.
};

/// The direction in which a boid's neighbours would send it.
struct Desire {
    float x = 0, y = 0;
};

/// One boid's own values of the FlockRules of the same names.
struct FlockWeights {
    float alignment = 0, cohesion = 0, separation = 0;
};

/// A species' Flocking and Steering, in a boid's units.
struct FlockRules {
    FlockRule rule = FlockRule::Nearest;
    float spacing = 1, alignWithin = 1, sight = 1;
    float alignment = 1, cohesion = 0.1F, separation = 0.5F; ///< Cohesion is for each spacing of distance.
    float viewCosine = -1;                                   ///< Of half the field of view.
    float noise = 0;                                         ///< A standard deviation, in radians.
    float turnCosine = -1, turnSine = 0;                     ///< Of the sharpest turn in a step.
    float acceleration = 1;
    float rangeX = 0, rangeY = 0; ///< Half the box round home in which it is free.
    float homing = 0;             ///< The pull for each unit outside that box.
};

} // namespace fauna
