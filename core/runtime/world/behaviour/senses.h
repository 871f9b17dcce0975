#pragma once

#include "world/behaviour/life.h"

namespace fauna {

/// Tells each herd where it is, whether it is awake, and which threats, prey and leaders are near.
class Lookout {
public:
    void survey(const Stage& stage, Herds& herds);
    /// Call it when the catalog changes.
    void forgetRelations() { m_relations.clear(); }

private:
    [[nodiscard]] Relation relationBetween(const Catalog& catalog, const Herds& herds, const Herd& herd,
                                           const Herd& other);

    Buckets m_buckets{300, 24};
    std::vector<std::optional<Relation>> m_relations; ///< By both herds' runs of bodies.
};

/// The worst of what an animal fears.
struct Menace {
    Vec2 away;           ///< A unit vector, from where that is going.
    double nearness = 0; ///< From 1, it is time to flee.
};

[[nodiscard]] Menace menaceTo(const Life& life, const Animal& animal);

/// Null if none lives within `distance`.
[[nodiscard]] Animal* nearestOf(const Life& life, const Sightings& sightings, const Animal& animal,
                                double distance);

/// What it would go after: an animal or, with none, the player.
struct Quarry {
    Place at, foreseen;
    Animal* animal = nullptr;
};

[[nodiscard]] std::optional<Quarry> quarryOf(const Life& life, const Animal& hunter);
[[nodiscard]] std::optional<Place> leaderOf(const Life& life, const Animal& animal);

/// Kills the quarry if it is within the hunter's grasp, which sates the whole pack. The player is only
/// reached.
[[nodiscard]] bool tryToCatch(const Life& life, Animal& hunter, const Quarry& quarry);

} // namespace fauna
