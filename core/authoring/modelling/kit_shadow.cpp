#include "modelling/kit_shadow.h"

#include "modelling/kit_bones.h"

namespace fauna {
namespace {

/// A piece of a body that casts a shadow, in model space.
struct ShadowCaster {
    Vec3 at, radius;
};

std::vector<ShadowCaster> shadowCastersOf(const Kit& kit) {
    // Light gets in between legs, so the shadow reaches only this share of the way to the feet.
    constexpr double towardsFeet = 0.75;
    std::vector<ShadowCaster> trunk, feet;
    double thickest = 0;
    for (const auto& [id, part] : kit.parts)
        for (const Point& point : part.points) {
            const Bone* bone = kit.bones.find(boneOf(part, point));
            const Vec3 at = drawnFrame(kit, boneOf(part, point)).place(point.at);
            if (part.isFoot() && &point == &part.points.back()) {
                feet.push_back({at * towardsFeet, {}});
            } else if (isBallOrTube(part.shape) && !part.isFoot() && part.tipOf.empty() &&
                       (bone == nullptr || bone->parent.empty())) {
                trunk.push_back({at, point.radius.along});
                thickest = std::max(thickest, point.radius.along.y);
            }
        }
    // Tails and necks are too thin to count.
    std::erase_if(trunk, [&](const ShadowCaster& caster) { return caster.radius.y < 0.7 * thickest; });
    trunk.insert(trunk.end(), feet.begin(), feet.end());
    return trunk;
}

} // namespace

Shadow fittedShadowOf(const Kit& kit) {
    constexpr double largestSide = 64;
    const std::vector<ShadowCaster> casters = shadowCastersOf(kit);
    if (casters.empty())
        return {};
    double rear = casters.front().at.x, front = rear, halfWidth = 0;
    for (const ShadowCaster& caster : casters) {
        rear = std::min(rear, caster.at.x - caster.radius.x);
        front = std::max(front, caster.at.x + caster.radius.x);
        halfWidth = std::max(halfWidth, std::abs(caster.at.y) + caster.radius.y);
    }
    return {std::min(std::ceil(front - rear), largestSide), std::min(std::round(2 * halfWidth), largestSide)};
}

void keepShadowFitted(const Kit& before, Kit& edited) {
    if (edited.shadow == before.shadow && before.shadow == fittedShadowOf(before))
        edited.shadow = fittedShadowOf(edited);
}

} // namespace fauna
