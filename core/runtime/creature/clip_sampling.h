#pragma once

#include "pack/clip.h"

namespace fauna {

/// A clip's keys blended at a time, in seconds. Its `ease` and flags are those of the key before.
[[nodiscard]] ClipKey blendedKeyAt(const Clip& clip, double time);

/// How far a blend has got when `share` of its time has passed. Both run from 0 to 1.
[[nodiscard]] double eased(Ease ease, double share);

/// What a clip asks of a body at a time, in seconds: its keys blended, with the lag of tail and ears added.
/// It depends on nothing else, so every frame can be drawn by itself and cached.
[[nodiscard]] ClipKey sampleClip(const Clip& clip, double time);

/// The time at which a frame begins, in seconds.
[[nodiscard]] inline double timeOfFrame(const Clip& clip, int frame) {
    return clip.seconds * frame / clip.frames;
}

} // namespace fauna
