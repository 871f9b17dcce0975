#pragma once

#include "creature/pace.h"
#include "creature/specimen.h"
#include "world/behaviour/temper.h"
#include "world/flocking/boid.h"

namespace fauna {

enum class Haste : std::uint8_t { Stroll, Hurry, Sprint };
inline constexpr std::array<std::string_view, 3> hasteNames{"stroll", "hurry", "sprint"};
constexpr const auto& names(Tag<Haste>) {
    return hasteNames;
}

/// A pace, for one body at the world's scale.
struct Gear {
    Pace pace;
    double stride = 0; ///< The ground covered in a cycle.
    double speed = 0;  ///< Per tick.
};

/// Places in `posesOf`; -1 for one that the kit lacks.
struct KnownPoses {
    int graze = -1, drink = -1, lookUp = -1, sleep = -1, pickUp = -1, perch = -1;
};

/// One specimen at the world's scale, in pixels and ticks. Animals share a few of these, so that they share
/// sprites too.
struct Body {
    int species = 0; ///< In Catalog::species.
    Movement moves = Movement::Walk;
    double radius = 0; ///< The room that it keeps round itself.
    double massKg = 0;
    bool hasFeet = false, eatsMeat = false;
    std::array<Gear, 3> gears; ///< By Haste.
    double acceleration = 0;
    double turnRate = 0;     ///< Turns of a circle in a tick.
    Interval<double> height; ///< Above the ground; a swimmer's is negative.
    KnownPoses poses;
    std::vector<double> poseWeights;
    std::array<Tuned, habitNames.size()> habits;
    ByTerrain liking{};
    Relation toPlayer = Relation::Ignores;
    FlockRules flocking;
    Specimen specimen;

    [[nodiscard]] const Gear& gear(Haste haste) const { return gears[static_cast<std::size_t>(haste)]; }
    [[nodiscard]] const Tuned& habit(Habit which) const { return habits[indexOf(which)]; }
};

[[nodiscard]] Body makeBody(const Catalog& catalog, int species, Seed seed);
/// The same, for a specimen that need not be the one that its seed draws. It must be complete.
[[nodiscard]] Body makeBody(const Catalog& catalog, int species, const Specimen& specimen);

} // namespace fauna
