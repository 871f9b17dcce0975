#pragma once

#include "pack/kit.h"

#include <set>

// Edits to a clip's timing, keys and events. They work in whole frames, counted from 0, and leave the keys in
// order of time and inside the clip.
namespace fauna {

inline constexpr int maxClipFrames = 64;

/// Positions in a clip's list of keys.
using KeySet = std::set<int>;

/// A time in seconds as a number of frames, which is whole if the time is meant to fall on a frame.
[[nodiscard]] double framesAt(const Clip& clip, double time);
/// The frame that is showing at a time.
[[nodiscard]] int frameShownAt(const Clip& clip, double time);

/// The position of the key that falls on a frame; -1 if none does.
[[nodiscard]] int keyOn(const Clip& clip, int frame);
/// The position that the key on a frame has, or would have if it were added.
[[nodiscard]] int placeOfKey(const Clip& clip, int frame);
/// Gives the key on a frame. If there is none, it adds one with the posture that the frame shows already.
ClipKey& ensureKey(Clip& clip, int frame);

/// Moves keys by `frames`, or as far as the clip allows. They replace any keys that they land on. Gives their
/// new positions.
KeySet moveKeys(Clip& clip, const KeySet& keys, int frames);
/// The same, but the originals stay.
KeySet copyKeys(Clip& clip, const KeySet& keys, int frames);
void removeKeys(Clip& clip, const KeySet& keys);

/// A clip with the same timing and only these keys, for `pasteKeys`.
[[nodiscard]] Clip excerptOf(const Clip& clip, const KeySet& keys);
/// Puts an excerpt's first key on a frame, and the rest as many frames after it as they were. It leaves out
/// keys that do not fit, and any pose, bone or limb that `kit` lacks. Gives the positions of the new keys.
KeySet pasteKeys(Clip& clip, const Clip& excerpt, int frame, const Kit& kit);

/// Plays the same frames faster or slower.
void setClipSeconds(Clip& clip, double seconds);
/// Adds or removes frames at the end, at the same frame rate. Keys on removed frames go with them, and their
/// events move to the last frame.
void setClipFrames(Clip& clip, int frames);

/// Gives the new event's position.
int addEvent(Clip& clip, const std::string& name, int frame);
void moveEvent(Clip& clip, int event, int frame);

/// Adds a clip with one key, at rest, under the id `wanted` or a free one like it. Gives the id.
std::string addClip(Kit& kit, const std::string& wanted);

} // namespace fauna
