#pragma once

#include "creature/pace.h"
#include "creature/specimen.h"
#include "sim/flocking/boid.h"
#include "sim/state/activity.h"
#include "sim/state/habit_defaults.h"

namespace fauna {

/// A gait and its pace, worked out for one specimen at the world's scale.
struct GaitSpeed {
    Pace pace;
    double stride = 0; ///< Ground pixels in a cycle.
    double speed = 0;  ///< Ground pixels in a tick.
};

/// The keyed clips that animals play in the world.
enum class WorldClip { Idle, Attack, Die, Eat, Sleep, Drink, Jump };
inline constexpr std::array<std::string_view, 7> worldClipNames{"idle",  "attack", "die", "eat",
                                                                "sleep", "drink",  "jump"};
constexpr const auto& names(Tag<WorldClip>) {
    return worldClipNames;
}

struct ClipTiming {
    int index = -1; ///< In `clipsOf`; -1 if the species lacks the clip.
    int frames = 1;
    int ticks = 1;
    int firstEventFrame = 0;
};

/// What never changes about an animal: its specimen, size, speeds and habits, in pixels and ticks. Many
/// animals share one profile, and so share its sprites.
struct AnimalProfile {
    int species = 0; ///< An index into Catalog::species.
    Movement moves = Movement::Walk;
    double radius = 0; ///< The room that it keeps round itself.
    double massKg = 0;
    bool hasFeet = false, eatsMeat = false;

    std::array<GaitSpeed, speedTierNames.size()> gaitSpeeds; ///< By SpeedTier.
    double acceleration = 0;                                 ///< The largest change of speed in a tick.
    double turnRate = 0;                                     ///< Turns of a circle in a tick.
    Interval<double> height; ///< The range of its altitude. A swimmer's is negative.

    std::array<int, stockPoseNames.size()> stockPoses{}; ///< By StockPose, as for `poseIndex`.
    std::vector<double> idlePoseWeights;                 ///< How often a pause takes each of `posesOf`.

    std::array<ClipTiming, worldClipNames.size()> clips; ///< By WorldClip.

    std::array<HabitSettings, habitNames.size()> habits; ///< By Habit.
    ByTerrain liking{};                                  ///< Positive for ground that it seeks out.
    Relation toPlayer = Relation::Ignores;
    FlockRules flocking;
    Specimen specimen;

    [[nodiscard]] const GaitSpeed& gaitSpeed(SpeedTier tier) const { return gaitSpeeds[indexOf(tier)]; }
    [[nodiscard]] const HabitSettings& habit(Habit which) const { return habits[indexOf(which)]; }
    [[nodiscard]] const ClipTiming& clip(WorldClip which) const { return clips[indexOf(which)]; }
    [[nodiscard]] bool climbs() const { return habit(Habit::Climb).isOn(); }
    /// An index into `posesOf`; -1 if the kit lacks the pose.
    [[nodiscard]] int poseIndex(StockPose pose) const { return stockPoses[indexOf(pose)]; }
};

[[nodiscard]] AnimalProfile makeProfile(const Catalog& catalog, int species, Seed seed);
/// The same, for a specimen that need not be the one that its seed draws. It must be complete.
[[nodiscard]] AnimalProfile makeProfile(const Catalog& catalog, int species, const Specimen& specimen);

} // namespace fauna
