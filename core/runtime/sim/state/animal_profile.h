#pragma once

#include "creature/body_measures.h"
#include "creature/clip_list.h"
#include "creature/pace.h"
#include "creature/specimen.h"
#include "map/footing.h"
#include "sim/flocking/boid.h"
#include "sim/state/activity.h"
#include "sim/state/habit_defaults.h"

namespace fauna {

/// A gait and its pace, worked out for one specimen at the world's scale.
struct GaitSpeed {
    Pace pace;
    double stride = 0; ///< Ground pixels in a cycle.
    double speed = 0;  ///< Ground pixels in a tick.
    int clip = 0;      ///< The one of `clipsOf` that shows this gait.
};

/// The clips that the simulation asks for by name. A species may lack any but the first eight.
enum class WorldClip {
    Idle,
    Move,
    Run,
    Attack,
    Hurt,
    Die,
    Eat,
    Sleep,
    Drink,
    Jump,
    Call,
    TakeOff,
    Land,
    Swim,
    Fly
};
inline constexpr std::array<std::string_view, 15> worldClipNames{
    "idle",  "move", "run",  "attack",   "hurt", "die",  "eat", "sleep",
    "drink", "jump", "call", "take_off", "land", "swim", "fly"};
constexpr const auto& names(Tag<WorldClip>) {
    return worldClipNames;
}

/// One of `clipsOf`, in ticks.
struct ClipTiming {
    std::string id;
    int frames = 1;
    int ticks = 1;
    bool loops = false;
    std::vector<FrameEvent> events;

    [[nodiscard]] int frameAt(int tick) const { return std::min(tick * frames / ticks, frames - 1); }
    /// The first tick that shows a frame.
    [[nodiscard]] int tickOf(int frame) const { return (frame * ticks + frames - 1) / frames; }
};

/// What never changes about an animal: its specimen, size, speeds and habits, in pixels and ticks. Many
/// animals share one profile, and so share its sprites.
struct AnimalProfile {
    int species = 0;                 ///< An index into Catalog::species.
    Movement moves = Movement::Walk; ///< Its usual way.
    bool alsoSwims = false, alsoFlies = false;
    double halfWidth = 0; ///< As Mobility::halfWidth.
    /// The radius of the circle in which its body can turn. No two walkers' circles overlap.
    double footprint = 0;
    double radius = 0; ///< The room that it likes round itself.
    BodySize size;
    double massKg = 0;
    bool hasFeet = false, eatsMeat = false;
    double toughness = 1, bite = 0, boldness = 0; ///< As in Species.
    bool statesToughness = false;

    std::array<GaitSpeed, speedTierNames.size()> gaitSpeeds; ///< By SpeedTier.
    std::array<GaitSpeed, speedTierNames.size()> swimSpeeds; ///< The same, if it also swims.
    GaitSpeed flightSpeed;                                   ///< If it also flies.
    double acceleration = 0;                                 ///< The largest change of speed in a tick.
    double turnRate = 0;                                     ///< Turns of a circle in a tick.
    Interval<double> height; ///< The range of its altitude. A swimmer's is negative.

    std::array<int, stockPoseNames.size()> stockPoses{}; ///< By StockPose, as for `poseIndex`.
    std::vector<double> idlePoseWeights;                 ///< How often a pause takes each of `posesOf`.

    std::shared_ptr<const std::vector<ClipTiming>> clips; ///< In the order of `clipsOf`.
    std::array<int, worldClipNames.size()> worldClips{};  ///< By WorldClip, as for `clipIndex`.
    int strikeTick = 1;                                   ///< How far into its attack the blow lands.

    std::array<HabitSettings, habitNames.size()> habits; ///< By Habit.
    ByTerrain liking;                                    ///< Positive for ground that it seeks out.
    bool isChoosy = false;                               ///< It likes some ground more than other.
    Habitat passableGround; ///< All that it could be made to cross, whether or not it would live there.
    Relation toPlayer = Relation::Ignores;
    FlockRules flocking;
    Traits traits; ///< Those that its specimen draws from its species' ranges.
    Specimen specimen;

    [[nodiscard]] const GaitSpeed& gaitSpeed(SpeedTier tier) const { return gaitSpeeds[indexOf(tier)]; }
    [[nodiscard]] const HabitSettings& habit(Habit which) const { return habits[indexOf(which)]; }
    [[nodiscard]] const GaitSpeed& gaitSpeed(SpeedTier tier, Movement mode) const {
        if (mode == Movement::Swim && alsoSwims)
            return swimSpeeds[indexOf(tier)];
        return mode == Movement::Fly && alsoFlies ? flightSpeed : gaitSpeed(tier);
    }
    /// An index into `clips`; -1 if the species lacks the clip.
    [[nodiscard]] int clipIndex(WorldClip which) const { return worldClips[indexOf(which)]; }
    [[nodiscard]] int clipIndex(std::string_view id) const;
    [[nodiscard]] const ClipTiming& clip(int index) const { return (*clips)[index]; }
    /// The species must have the clip.
    [[nodiscard]] const ClipTiming& clip(WorldClip which) const { return clip(clipIndex(which)); }
    [[nodiscard]] Mobility mobilityIn(Habitat habitat) const {
        return {habitat, climbs(), moves == Movement::Walk && habitat.hasWater(), halfWidth,
                moves == Movement::Fly ? 0 : footprint};
    }
    /// Whether it stands on the ground, and so is in walkers' way.
    [[nodiscard]] bool takesUpGround() const { return moves == Movement::Walk || moves == Movement::Still; }
    [[nodiscard]] bool climbs() const { return habit(Habit::Climb).isOn(); }
    /// An index into `posesOf`; -1 if the kit lacks the pose.
    [[nodiscard]] int poseIndex(StockPose pose) const { return stockPoses[indexOf(pose)]; }
};

[[nodiscard]] AnimalProfile makeProfile(const Catalog& catalog, int species, Seed seed);
/// The same, for a specimen that need not be the one that its seed draws. It must be complete.
[[nodiscard]] AnimalProfile makeProfile(const Catalog& catalog, int species, const Specimen& specimen);

} // namespace fauna
