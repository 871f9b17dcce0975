#pragma once

#include "catalog/catalog.h"

// The table of everything that an animal can be doing. The rest of the simulation asks this table about an
// activity, and never relies on the order of the enumerators.
namespace fauna {

enum class Activity : std::uint8_t {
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
    Bunch,
    Flee,
    Cornered,
    Cruise,
    Land,
    Visit,
    Call,
    Fly,
    Attack,
    Flinch,
    Caught,
    Lured,
    Wait,
    Travel,
    Steered,
    Perform,
    Carried,
    Dead
};

/// The three speeds at which an animal travels. Each species has a gait for each.
enum class SpeedTier : std::uint8_t { Stroll, Hurry, Sprint };
inline constexpr std::array<std::string_view, 3> speedTierNames{"stroll", "hurry", "sprint"};
constexpr const auto& names(Tag<SpeedTier>) {
    return speedTierNames;
}

/// The poses that the simulation asks for by name. A kit may lack any of them.
enum class StockPose : std::uint8_t { None, Graze, Drink, LookUp, Sleep, Perch };
inline constexpr std::array<std::string_view, 6> stockPoseNames{"",        "graze", "drink",
                                                                "look_up", "sleep", "perch"};
constexpr const auto& names(Tag<StockPose>) {
    return stockPoseNames;
}

/// The least that makes an animal drop an activity.
enum class Interruption : std::uint8_t {
    Alarm,  ///< A threat that is still some way off, or a herd-mate that flees.
    Danger, ///< A threat near enough to flee from.
    Nothing
};

/// What moves a flier or a swimmer during an activity.
enum class FlockRole : std::uint8_t {
    Member,   ///< The flock's rules do.
    Perching, ///< It flies alone to a perch, and sits there.
    Guided,   ///< It goes alone where an order sends it.
    Held      ///< Nothing does.
};

struct ActivityInfo {
    Activity activity;
    std::string_view name; ///< As saves and tools show it.
    SetOf<Movement> doneBy;
    /// A walker with nothing to do considers activities from the highest priority down, and takes the first
    /// that it wants. One of priority 0 is never chosen in that way, but starts as a reaction to something.
    int priority = 0;
    Interruption interruptedBy = Interruption::Danger;
    StockPose pose = StockPose::None;    ///< What it does with its body once it has arrived.
    SpeedTier speed = SpeedTier::Stroll; ///< How fast it goes there.
    FlockRole flockRole = FlockRole::Member;

    bool isHunting = false; ///< Its destination is a moving target, so it never simply arrives.
    /// It hardly matters just where it does this, so it steps aside when others crowd it.
    bool stepsAside = false;
    bool keepsItsPlace = false;  ///< Once it has arrived, it does not give way to one that wants to pass.
    double crowdAvoidance = 0.8; ///< How hard a walker steers round others; its destination pulls with 1.
    double speedBoost = 1;       ///< Scales a walker's speed.
    double alertness = 1;        ///< Scales the distance from which it flees.
    double scariness = 0.7;      ///< Scales the distance from which others flee from it.
    double getUpRate = 1;        ///< Scales how quickly it leaves its last pose.
};

inline constexpr std::array activityTable = [] {
    using enum Activity;
    using enum Interruption;
    constexpr SetOf<Movement> walkers{Movement::Walk}, fliers{Movement::Fly};
    constexpr SetOf<Movement> flockers{Movement::Fly, Movement::Swim};
    constexpr SetOf<Movement> movers{Movement::Walk, Movement::Fly, Movement::Swim};
    constexpr SetOf<Movement> all{Movement::Walk, Movement::Fly, Movement::Swim, Movement::Still};
    constexpr SpeedTier hurry = SpeedTier::Hurry, sprint = SpeedTier::Sprint;
    // clang-format off
    return std::to_array<ActivityInfo>({
        {.activity = Pause, .name = "pause", .doneBy = all, .priority = 5, .interruptedBy = Alarm,
         .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Meander, .name = "meander", .doneBy = walkers, .priority = 10, .interruptedBy = Alarm,
         .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Graze, .name = "graze", .doneBy = walkers, .priority = 20, .interruptedBy = Alarm,
         .pose = StockPose::Graze, .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Drink, .name = "drink", .doneBy = walkers, .priority = 50, .interruptedBy = Alarm,
         .pose = StockPose::Drink, .keepsItsPlace = true, .alertness = 1.4},
        {.activity = Rest, .name = "rest", .doneBy = walkers, .priority = 100, .interruptedBy = Alarm,
         .pose = StockPose::Sleep, .stepsAside = true, .crowdAvoidance = 2, .alertness = 0.6},
        {.activity = Den, .name = "den", .doneBy = walkers, .priority = 40, .interruptedBy = Alarm,
         .pose = StockPose::Sleep, .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Regroup, .name = "regroup", .doneBy = walkers, .priority = 30, .interruptedBy = Alarm,
         .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Follow, .name = "follow", .doneBy = movers, .priority = 70, .interruptedBy = Alarm,
         .speed = hurry, .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Scavenge, .name = "scavenge", .doneBy = walkers, .priority = 90, .interruptedBy = Alarm,
         .pose = StockPose::Graze, .speed = hurry, .keepsItsPlace = true},
        {.activity = Ambush, .name = "ambush", .doneBy = walkers, .priority = 60, .interruptedBy = Alarm,
         .stepsAside = true, .crowdAvoidance = 2},
        {.activity = Stalk, .name = "stalk", .doneBy = walkers, .priority = 80,
         .speed = hurry, .isHunting = true},
        {.activity = Chase, .name = "chase", .doneBy = movers,
         .speed = sprint, .isHunting = true, .crowdAvoidance = 0, .speedBoost = 1.3, .scariness = 1.3},
        {.activity = Eat, .name = "eat", .doneBy = movers,
         .pose = StockPose::Graze, .keepsItsPlace = true},
        {.activity = Bunch, .name = "bunch", .doneBy = walkers,
         .pose = StockPose::LookUp, .speed = hurry},
        {.activity = Flee, .name = "flee", .doneBy = movers,
         .pose = StockPose::LookUp, .speed = sprint, .getUpRate = 3},
        {.activity = Cornered, .name = "cornered", .doneBy = walkers, .interruptedBy = Nothing},
        {.activity = Cruise, .name = "cruise", .doneBy = flockers},
        {.activity = Land, .name = "land", .doneBy = fliers,
         .pose = StockPose::Perch, .flockRole = FlockRole::Perching},
        {.activity = Visit, .name = "visit", .doneBy = fliers,
         .pose = StockPose::Perch, .flockRole = FlockRole::Perching},
        {.activity = Call, .name = "call", .doneBy = walkers, .priority = 22, .interruptedBy = Alarm},
        {.activity = Fly, .name = "fly", .doneBy = walkers, .priority = 24},
        {.activity = Attack, .name = "attack", .doneBy = movers, .interruptedBy = Nothing,
         .flockRole = FlockRole::Held, .scariness = 1.3},
        {.activity = Flinch, .name = "flinch", .doneBy = movers, .interruptedBy = Nothing,
         .flockRole = FlockRole::Held},
        {.activity = Caught, .name = "caught", .doneBy = movers, .interruptedBy = Nothing,
         .flockRole = FlockRole::Held},
        {.activity = Lured, .name = "lured", .doneBy = movers},
        {.activity = Wait, .name = "wait", .doneBy = all},
        {.activity = Travel, .name = "travel", .doneBy = movers, .speed = hurry},
        {.activity = Steered, .name = "steered", .doneBy = movers, .keepsItsPlace = true},
        {.activity = Perform, .name = "perform", .doneBy = all, .keepsItsPlace = true},
        {.activity = Carried, .name = "carried", .doneBy = all, .interruptedBy = Nothing,
         .flockRole = FlockRole::Held, .scariness = 1.3},
        {.activity = Dead, .name = "dead", .doneBy = all, .interruptedBy = Nothing,
         .flockRole = FlockRole::Held},
    });
    // clang-format on
}();
static_assert(isInOrder(activityTable, &ActivityInfo::activity));

inline constexpr auto activityNames = [] {
    std::array<std::string_view, activityTable.size()> all;
    for (std::size_t row = 0; row < all.size(); ++row)
        all[row] = activityTable[row].name;
    return all;
}();
constexpr const auto& names(Tag<Activity>) {
    return activityNames;
}

[[nodiscard]] constexpr const ActivityInfo& infoOf(Activity activity) {
    return activityTable[indexOf(activity)];
}

} // namespace fauna
