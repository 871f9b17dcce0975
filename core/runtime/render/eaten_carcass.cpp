#include "render/eaten_carcass.h"

#include "creature/body_map.h"
#include <cassert>

namespace fauna {

void showRibs(Sprite& sprite, const Rig& rig, int stage) {
    assert(stage >= 1 && stage <= stagesOfEating);
    if (rig.isMask())
        return;
    const BoneIndex trunk = mapBody(rig).trunk;
    const auto isTrunk = [&](Pixel at) {
        if (!sprite.parts.box().contains(at) || sprite.parts[at] < 0 || sprite.image[at] == clear)
            return false;
        const RigPart& part = rig.parts[sprite.parts[at]];
        return !part.style().isFoot() && part.points.front().bone == trunk;
    };
    std::vector<Pixel> flesh;
    Vec2 sum;
    forEachPixel(sprite.image.box(), [&](Pixel at) {
        if (!isTrunk(at))
            return;
        flesh.push_back(at);
        sum = sum + Vec2{1.0 * at.x, 1.0 * at.y};
    });
    if (flesh.empty())
        return;

    // The wound is an oval, twice as wide as it is tall, that holds about this share of the trunk at each
    // stage.
    constexpr std::array<double, stagesOfEating> shares{0.18, 0.45, 0.85};
    constexpr double ovalAreaPerRadiusSquared = 1.57;
    const Vec2 middle = sum * (1.0 / countOf(flesh));
    const double radius = std::sqrt(shares[stage - 1] * countOf(flesh) / ovalAreaPerRadiusSquared);
    for (const Pixel at : flesh) {
        if (length(Vec2{at.x - middle.x, 2 * (at.y - middle.y)}) > radius)
            continue;
        const Ink between = stage < stagesOfEating ? Ink::Earth : Ink::Outline;
        sprite.image[at] = static_cast<std::uint8_t>(at.x % 2 == 0 ? Ink::White : between);
    }
}

} // namespace fauna
