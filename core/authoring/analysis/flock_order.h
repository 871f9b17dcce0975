#pragma once

#include "sim/flocking/boid.h"

#include <span>

namespace fauna {

/// Both run from 0 to 1 (Couzin et al. 2002).
struct FlockOrder {
    double polarisation = 0; ///< How far all head one way.
    double rotation = 0;     ///< How far they mill about their centre.
};

[[nodiscard]] FlockOrder orderOf(std::span<const Boid> boids);

} // namespace fauna
