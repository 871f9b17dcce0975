#pragma once

#include "pack/clip.h"

namespace fauna {

/// What a clip asks of a body at a time, in seconds: its keys blended, with the lag of tail and ears added.
/// It depends on nothing else, so every frame can be drawn by itself and cached.
[[nodiscard]] ClipKey sampleClip(const Clip& clip, double time);

/// The time at which a frame begins, in seconds.
[[nodiscard]] inline double timeOfFrame(const Clip& clip, int frame) {
    return clip.seconds * frame / clip.frames;
}

} // namespace fauna
