#pragma once

#include "creature/facing.h"
#include "world/body.h"
#include "world/spawning/group.h"

namespace fauna {

/// A gap between animals as the eye judges it: one behind another needs more ground to stand clear.
[[nodiscard]] constexpr Vec2 apparent(Vec2 gap) {
    return {gap.x, gap.y * 0.65};
}

enum class Intent : std::uint8_t {
    Pause,
    Meander,
    Graze,
    Drink,
    Rest,
    Den,
    Regroup,
    Follow,
    Scavenge,
    Ambush,
    Stalk,
    Chase,
    Eat,
    Watch,
    Bunch,
    Flee,
    Cruise,
    Land,
    Visit,
    Carried,
    Dead
};
inline constexpr std::array<std::string_view, 21> intentNames{
    "pause",  "meander",  "graze",  "drink", "rest",  "den",     "regroup",
    "follow", "scavenge", "ambush", "stalk", "chase", "eat",     "watch",
    "bunch",  "flee",     "cruise", "land",  "visit", "carried", "dead"};
constexpr const auto& names(Tag<Intent>) {
    return intentNames;
}

/// What a flow field leads to.
enum class Attractor : std::uint8_t { Water, Shelter, Den, Pasture };
inline constexpr std::array<std::string_view, 4> attractorNames{"water", "shelter", "den", "pasture"};
constexpr const auto& names(Tag<Attractor>) {
    return attractorNames;
}

/// Somewhere to go, and something to do there.
struct Errand {
    Intent intent = Intent::Pause;
    bool hasArrived = true;
    Haste haste = Haste::Stroll;
    std::optional<Attractor> field = {}; ///< Followed to its end before the aim.
    int pose = -1;
    int ticksLeft = 0; ///< To get there, and then to stay.
    int stay = 0;
    Place aim = {};
    Vec2 look = {}; ///< The way to face there; zero for any.
};

struct Animal {
    Place position;
    double z = 0;
    Vec2 heading{1, 0}; ///< A walker's is exactly its facing's, so that its feet hold.
    Vec2 pull;          ///< Where it was last steered. A flock's own forces come on top.
    double speed = 0, wantedSpeed = 0;
    double wantedZ = 0;
    double turn = 0; ///< As Motion::turn, smoothed.
    double cycle = 0;
    std::uint32_t id = 0; ///< No other animal of its world has it.
    int herd = 0, body = 0;
    int sinceTurn = 0;    ///< Ticks since its facing changed.
    int lastTurn = 0;     ///< 1 for clockwise, -1 for the other way.
    int sinceBank = 1000; ///< Rounds of a wave since it last banked.
    Facing facing = Facing::East, wantedFacing = Facing::East;
    Haste haste = Haste::Stroll;
    bool leansWest = false; ///< Which way it last faced, other than end-on.
    bool isMoving = false;
    Errand errand;

    int pose = -1;
    double poseAmount = 0;
    double altitude = 0; ///< The height above the ground that a flier or swimmer keeps.
    double leapLeft = 0,
           leapFrom = 0; ///< The ground still to cover in a leap up or down a step, and its first z.
    std::int64_t nextDrink = 0, nextHunt = 0, nextRest = 0; ///< Ticks before which it will not.
    Random random;

    [[nodiscard]] const Gear& gearOf(const Body& own) const { return own.gear(haste); }
    /// A banking bird shows its wings, and looks dark.
    [[nodiscard]] bool isBanking() const { return sinceBank < 2; }
};

/// The few animals of one kind that are nearest to a herd, by their place among all animals.
struct Sightings {
    std::array<int, 4> animals{};
    std::array<double, 4> squares{}; ///< Of their distances, rising.
    int count = 0;
};

/// Animals that spawned or were placed together.
struct Herd {
    Group group;
    int first = 0, count = 0; ///< Its members, in Herds::animals.
    int firstBody = 0;        ///< In Herds::bodies.
    SetOf<TerrainKind> habitat;
    SetOf<Period> active;
    Place goal;   ///< Where its members gather.
    Place centre; ///< Where they are.
    Vec2 heading,
        bearing; ///< For fliers and swimmers: the way that the goal moves, and the way it is turning to.
    double spread = 0;
    int ticksToMove = 0;
    bool isWanted = true; ///< It makes for the view, which is short of its kind.
    bool isAwake = false;
    std::int64_t lastAwake = 0;
    std::int64_t nextLanding = 0, takeOff = 0, nextWave = 0; ///< Ticks.
    Sightings threats, prey, leaders;
    Random random;
};

/// What is left of a kill.
struct Carcass {
    Place position;
    double z = 0;
    int body = 0;
    Facing facing = Facing::East;
    int ticksLeft = 0;
};

struct Event {
    enum class Kind { Spawned, Killed, Left };
    Kind kind = Kind::Spawned;
    std::uint32_t animal = 0, killer = 0; ///< Ids.
    int species = 0;
    Place at;
};
inline constexpr std::array<std::string_view, 3> eventKindNames{"spawned", "killed", "left"};
constexpr const auto& names(Tag<Event::Kind>) {
    return eventKindNames;
}

} // namespace fauna
