#pragma once

#include "base/diagnostic.h"
#include "pack/kit.h"

namespace fauna {

/// The colour that stands for back, flank or belly, by height.
inline constexpr std::string_view countershadedColour = "coat";

/// The roles that every coat has, each with the role or ramp that it follows until a coat names it.
[[nodiscard]] const Coat& standardRoles();

/// A bone's position in KitPlan::bones. The ground is a bone too, and always the first.
using BoneIndex = int;
inline constexpr BoneIndex groundBone = 0;

struct BonePlan {
    std::string_view id;
    const Bone* bone = nullptr;
    BoneIndex parent = groundBone;
    std::vector<int> morphs = {}; ///< For each of its own, the position in KitPlan::morphs.
};

struct PointPlan {
    const Point* point = nullptr;
    BoneIndex bone = groundBone;
    std::string_view colour;
    std::vector<int> morphs; ///< As a bone's.
};

struct PartPlan {
    Path path; ///< From the kit to the part.
    const Part* part = nullptr;
    int group = 0;
    std::vector<bool> covers; ///< For each group, whether a patch, dots or an eye may colour it.
    std::vector<PointPlan> points;
};

struct OptionPlan {
    std::string_view id;
    const Option* option = nullptr;
    std::vector<PartPlan> parts;
};

struct SlotPlan {
    std::string_view id, seedKey;
    std::string_view within; ///< "slot/option", or empty.
    int depth = 0;           ///< How many slots it is nested in.
    std::vector<OptionPlan> options;
};

/// A kit with its names resolved. Its pointers and views lead into `source`.
struct KitPlan {
    Shared<Kit> source;
    std::vector<BonePlan> bones; ///< Parents come before their children.
    std::vector<PartPlan> parts;
    std::vector<SlotPlan> slots; ///< By depth and then key, so that their order in the file changes no pixel.
    Names groups;
    Names morphs;         ///< The genes, then the poses.
    Names roles;          ///< The standard ones, and all that the kit and its options name.
    int feet = 0;         ///< Of the parts that every specimen has.
    Diagnostics problems; ///< The plan is only fit to use if none is an error.
};

/// Resolves the kit at `path`. `ramps` are those that the pack has.
[[nodiscard]] KitPlan planKit(const Shared<Kit>& kit, const Path& path, const Names& ramps);

/// Reports each role of `coat` that names an unknown ramp.
void checkCoat(const Coat& coat, const Path& path, const Names& ramps, Diagnostics& problems);

} // namespace fauna
