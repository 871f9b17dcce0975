#pragma once

#include "sim/state/herd_context.h"

// What one animal makes of its herd's sightings, and of the player.
namespace fauna {

/// The most pressing of the things that an animal fears.
struct Threat {
    Vec2 away;           ///< A unit vector, away from where the threat is heading.
    double nearness = 0; ///< The animal's flight distance over the threat's distance; 0 for no threat.

    [[nodiscard]] bool callsForFlight() const { return nearness >= 1; }
};

[[nodiscard]] Threat threatTo(const HerdContext& context, const Animal& animal);

/// What a hunter would go after.
struct Target {
    Place at;
    Place intercept;          ///< A little ahead of it, where the hunter should aim.
    Animal* animal = nullptr; ///< Null for the player.

    [[nodiscard]] std::uint32_t id() const { return animal != nullptr ? animal->id : playerId; }
};

/// The nearest prey within the hunter's range, or else the player if it hunts them. Nothing if it is not
/// hungry.
[[nodiscard]] std::optional<Target> targetOf(const HerdContext& context, const Animal& hunter);

/// The living animal with that id, or the player for `playerId`; nothing if there is none.
[[nodiscard]] std::optional<Target> findTarget(const HerdContext& context, const Animal& seeker,
                                               std::uint32_t id);

/// Where an animal that follows the player or another species should head; nothing if neither is near.
[[nodiscard]] std::optional<Place> leaderOf(const HerdContext& context, const Animal& animal);

} // namespace fauna
