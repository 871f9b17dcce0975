#include "creature/clip_sampling.h"

namespace fauna {
namespace {

/// A key that is meant to fall on a frame does, however its time was rounded.
constexpr double timeSlack = 0.002;

/// Moves every number in `value` a share of the way to `to`. Flags and choices stay as they are.
template <class T> void blend(T& value, const T& to, double share) {
    if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Vec3>) {
        value = mix(value, to, share);
    } else if constexpr (requires { typename T::Entry; }) {
        // In a map, whatever one side leaves out is at rest.
        const typename T::Entry::second_type rest{};
        for (const auto& entry : to)
            value[entry.first];
        for (const auto& entry : value) {
            const auto* goal = to.find(entry.first);
            blend(value[entry.first], goal != nullptr ? *goal : rest, share);
        }
    } else if constexpr (Record<T>) {
        forEachField<T>([&](const auto& field) { blend(value.*field.member, to.*field.member, share); });
    }
}

/// Roughly how high and how far ahead a key puts the trunk, in body sizes.
Vec2 trunkOffsetOf(const ClipKey& key) {
    return {key.whole.forward + key.body.forward, key.whole.up - 0.6 * key.body.crouch};
}

} // namespace

double eased(Ease ease, double share) {
    switch (ease) {
    case Ease::Smooth:
        return share * share * (3 - 2 * share);
    case Ease::Linear:
        return share;
    case Ease::In:
        return share * share;
    case Ease::Out:
        return share * (2 - share);
    case Ease::Hold:
        return 0;
    }
    return share;
}

ClipKey blendedKeyAt(const Clip& clip, double time) {
    const std::vector<ClipKey>& keys = clip.keys;
    if (keys.empty())
        return {};
    if (clip.loops)
        time -= clip.seconds * std::floor((time + timeSlack) / clip.seconds);
    const auto next = std::find_if(keys.begin(), keys.end(),
                                   [&](const ClipKey& key) { return key.time > time + timeSlack; });
    const bool isBeforeFirst = next == keys.begin(), isAfterLast = next == keys.end();
    if (!clip.loops && (isBeforeFirst || isAfterLast))
        return isBeforeFirst ? keys.front() : keys.back();

    ClipKey key = isBeforeFirst ? keys.back() : *(next - 1);
    const ClipKey& to = isAfterLast ? keys.front() : *next;
    const double start = key.time - (isBeforeFirst ? clip.seconds : 0);
    const double end = to.time + (isAfterLast ? clip.seconds : 0);
    if (time > start + timeSlack)
        blend(key, to, eased(to.ease, (time - start) / (end - start)));
    return key;
}

ClipKey sampleClip(const Clip& clip, double time) {
    constexpr double lagSeconds = 0.08, maxSwing = 35;
    constexpr double tailDegreesPerSize = 70, earDegreesPerSize = 45;
    ClipKey key = blendedKeyAt(clip, time);
    // Tail and ears are left behind by what the trunk has just done: they droop as it rises, and trail as it
    // darts.
    const Vec2 moved = trunkOffsetOf(key) - trunkOffsetOf(blendedKeyAt(clip, time - lagSeconds));
    key.tail += std::clamp(tailDegreesPerSize * (0.4 * moved.x - moved.y), -maxSwing, maxSwing);
    key.ears += std::clamp(earDegreesPerSize * (moved.x + moved.y), -maxSwing, maxSwing);
    return key;
}

} // namespace fauna
