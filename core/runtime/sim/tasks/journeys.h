#pragma once

#include "sim/state/herd_context.h"

// Taking an animal that has an order to a place, round whatever is in the way.
namespace fauna {

struct Journey {
    Place goal;
    double nearEnough = 0; ///< In ground pixels.
    Activity activity = Activity::Travel;
    SpeedTier speed = SpeedTier::Hurry;
    std::uint32_t target = 0; ///< As Task::target.
    int maxNodes = 0;         ///< As RouteRequest::maxNodes.
};

/// While it is `Searching`, the animal stands and waits for the RoutePlanner.
enum class Progress { Searching, UnderWay, Arrived, NoWay };

/// One tick of a journey. It sets the animal's task and steering, unless it has arrived or has no way.
[[nodiscard]] Progress travel(const HerdContext& context, Animal& animal, Route& route,
                              const Journey& journey);

/// Sets the steering that takes any animal along `way` at its task's speed.
void headAlong(const HerdContext& context, Animal& animal, Vec2 way);

/// Stops an animal, with `task` as what it does there.
void halt(const HerdContext& context, Animal& animal, const Task& task);

} // namespace fauna
