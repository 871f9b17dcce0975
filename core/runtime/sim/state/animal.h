#pragma once

#include "creature/facing.h"
#include "sim/state/animal_profile.h"
#include "sim/state/task.h"
#include "sim/state/ticks.h"

namespace fauna {

/// The clip that an animal is playing by time. A gait is played by distance, and is not kept here.
struct Playhead {
    int clip = -1;          ///< An index into `clipsOf`; -1 for none.
    int ticks = 0;          ///< Since the clip began.
    bool playsOnce = false; ///< It shows over all else until it ends. Otherwise it is a loop, such as `idle`.
};

/// The most that `Animal::priority` can be. It drains away in ten seconds.
inline constexpr int maxPriority = 10 * ticksPerSecond;

/// One living animal. Lengths are in ground pixels, and speeds in ground pixels a tick.
struct Animal {
    Place position;
    double z = 0;
    Vec2 heading{1, 0}; ///< A unit vector. A walker's is exactly that of its facing, so that its feet hold.
    Vec2 steering;      ///< The way that its task last sent it. A flock's own forces are added to this.
    double speed = 0, wantedSpeed = 0;
    double wantedZ = 0;
    double turn = 0;  ///< How far it leans into a turn, as Motion::turn.
    double cycle = 0; ///< How far through its gait it is, from 0 to 1.

    std::uint32_t id = 0; ///< No other animal of its world ever has it.
    int herd = 0;         ///< An index into AnimalStore::herds.
    int profile = 0;      ///< An index into AnimalStore::profiles.

    int sinceTurn = 0;    ///< Ticks since its facing changed.
    int lastTurn = 0;     ///< The way that it did: 1 for clockwise, -1 for anticlockwise.
    int sinceBank = 1000; ///< Steps of its flock's banking wave since it last banked.
    Facing facing = Facing::East, wantedFacing = Facing::East;
    SpeedTier speedTier = SpeedTier::Stroll; ///< Of the gait that it is showing.
    bool leansWest = false; ///< Whether it last faced west or east. It keeps that lean while it is end-on.
    bool isMoving = false;
    Task task;

    int pose = -1;         ///< An index into `posesOf`; -1 to stand.
    double poseAmount = 0; ///< How far into that pose it is, from 0 to 1.
    double altitude = 0;   ///< The height that a flier keeps above the ground. A swimmer's is negative.
    double leapLeft =
        0; ///< The ground still to cover in a leap up or down a terrace; 0 if it is not leaping.
    double leapFrom = 0; ///< The z at which that leap began.
    std::int64_t nextDrink = 0, nextHunt = 0,
                 nextRest = 0; ///< The first tick at which it will do each again.
    Playhead playhead;
    Movement mode = Movement::Walk;
    bool isWading = false;

    double health = 1;  ///< It dies at 0.
    Place frightSource; ///< What it runs from until the tick `frightEnds`.
    std::int64_t frightEnds = 0;
    std::int64_t nextLure = 0;   ///< The first tick at which it will notice a lure again.
    std::int64_t nextAttack = 0; ///< The same, for the next blow of a fight.
    bool hasOrder = false; ///< `AnimalStore::orders` has one for it, which takes the place of its own tasks.
    bool isKept = false;   ///< A game has spawned or commanded it.

    /// It rises while other walkers hold it up, and falls as it moves. Of two that meet, the
    /// one with less gives way.
    int priority = 0;
    int givingWayTicks = 0; ///< While these last, it walks along `givingWayFacing`, whatever its task.
    Facing givingWayFacing = Facing::East;
    /// How far a swimmer is sure to be able to go in any direction. It only saves tests of the land, and so
    /// may be set to 0 at any time.
    double openWater = 0;
    int ticksSprinted = 0; ///< In flight from a threat, less those that it has since recovered.
    Traits traits;         ///< Its profile's, unless it has inherited others.

    // What the last events told of it, so that the next ones report only changes.
    Activity reportedActivity = Activity::Pause;
    int reportedClip = -1, reportedFrame = 0;
    Random random;

    [[nodiscard]] const GaitSpeed& gaitSpeedOf(const AnimalProfile& own) const {
        return own.gaitSpeed(speedTier, mode);
    }
    /// Its full speed in a tier, in its present way of moving.
    [[nodiscard]] double speedIn(SpeedTier tier, const AnimalProfile& own) const {
        return own.gaitSpeed(tier, mode).speed * (tier == SpeedTier::Sprint ? traits.sprint() : 1);
    }
    /// Where it will next stand still, as far as others can tell.
    [[nodiscard]] Place restingPlace() const {
        return task.hasArrived || hasOrder || task.info().isHunting ? position : task.destination;
    }
    /// A banking bird shows the flat of its wings, and looks dark.
    [[nodiscard]] bool isBanking() const { return sinceBank < 2; }
    /// Whether it is a flier that is on a perch, or on its way to one.
    [[nodiscard]] bool isPerching() const { return task.info().flockRole == FlockRole::Perching; }
    [[nodiscard]] FlockRole flockRole() const {
        const FlockRole role = task.info().flockRole;
        return hasOrder && role != FlockRole::Held ? FlockRole::Guided : role;
    }
    /// Whether it is a walker in a leap or a flight, which it finishes before it decides anything else.
    [[nodiscard]] bool isOffTheGround(const AnimalProfile& own) const {
        return leapLeft > 0 || (mode == Movement::Fly && own.moves == Movement::Walk);
    }
    void playOnce(int clip) { playhead = {.clip = clip, .playsOnce = clip >= 0}; }
    /// A dead animal stays in the store until the end of the tick.
    [[nodiscard]] bool isDead() const { return task.activity == Activity::Dead; }
};

/// Sets a walker's mode for the tile that it is on: it walks on land, and swims or wades in water.
inline void setModeOnSurface(Animal& animal, const AnimalProfile& profile, const Tile& tile) {
    animal.mode = tile.isSwimmable && profile.alsoSwims ? Movement::Swim : Movement::Walk;
    animal.isWading = tile.level == waterLevel && animal.mode == Movement::Walk;
}

} // namespace fauna
