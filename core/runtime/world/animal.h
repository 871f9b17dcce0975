#pragma once

#include "creature/facing.h"
#include "creature/pace.h"
#include "creature/specimen.h"
#include "world/spawning/group.h"

namespace fauna {

inline constexpr int ticksPerSecond = 60;

/// A gap between animals as the eye judges it: one behind another needs more ground to stand clear.
[[nodiscard]] constexpr Vec2 apparent(Vec2 gap) {
    return {gap.x, gap.y * 0.65};
}

/// A pace, for one body at the world's scale.
struct Gear {
    Pace pace;
    double stride = 0; ///< The ground covered in a cycle.
    double speed = 0;  ///< Per tick.
};

/// One specimen at the world's scale. Animals share a few of these, so that they share sprites too.
struct Body {
    int species = 0; ///< In Catalog::species.
    Specimen specimen;
    Movement moves = Movement::Walk;
    Gear stroll, hurry;
    double radius = 0; ///< The room that it keeps round itself.
    std::vector<double> poseWeights;
    Interval<double> height; ///< Above the ground; a swimmer's is negative.
    int drinkPose = -1;
    bool hasFeet = false;
};

/// Animals that spawned or were placed together.
struct Herd {
    Group group;
    int firstBody = 0; ///< In Herds::bodies.
    SetOf<TerrainKind> habitat;
    Place goal; ///< Where its members gather.
    Vec2 heading,
        bearing; ///< For fliers and swimmers: the way that the goal moves, and the way it is turning to.
    double spread = 0;
    int ticksToMove = 0;
    bool isWanted = true;       ///< It makes for the view, which is short of its kind.
    std::int64_t lastAwake = 0; ///< The last tick at which any member was.
    Random random;
};

struct Animal {
    std::uint32_t id = 0; ///< No other animal of its world has it.
    int herd = 0;
    int body = 0;
    Place position;
    double z = 0;
    Vec2 heading{1, 0};
    Facing facing = Facing::East;
    bool leansWest = false; ///< Which way it last faced, other than end-on.
    bool isMoving = false, isHurrying = false;
    double turn = 0; ///< As Motion::turn, smoothed.
    double cycle = 0;
    int pose = -1;
    double poseAmount = 0;
    Place aim;           ///< A walker's destination.
    Vec2 station;        ///< A flier's or swimmer's place in its herd.
    double altitude = 0; ///< The height above the ground that a flier or swimmer keeps.
    int ticksLeft = 0;   ///< Of this walk or pause.
    Random random;

    [[nodiscard]] const Gear& gearOf(const Body& own) const { return isHurrying ? own.hurry : own.stroll; }
};

} // namespace fauna
