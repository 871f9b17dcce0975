#include "modelling/clip_edits.h"

#include "creature/clip_sampling.h"
#include "modelling/clip_channels.h"
#include "modelling/kit_edits.h"

#include <cassert>

namespace fauna {
namespace {

constexpr double minClipSeconds = 0.05, maxClipSeconds = 60;

/// To a millisecond, unless the frames are so short that this would blur them.
double tidiedTime(const Clip& clip, double time) {
    const double steps = clip.seconds / clip.frames >= 0.02 ? 1e3 : 1e5;
    return roundToInt(time * steps) / steps;
}

/// The time, in seconds, after a number of frames that need not be whole.
double timeAfter(const Clip& clip, double frames) {
    return std::min(tidiedTime(clip, clip.seconds * frames / clip.frames), clip.seconds);
}

/// Puts keys among a clip's own, in place of any at the same times. Gives their positions.
KeySet mergeKeys(Clip& clip, const std::vector<ClipKey>& added) {
    const auto isAtSameTime = [&](const ClipKey& a, const ClipKey& b) {
        return std::abs(framesAt(clip, a.time) - framesAt(clip, b.time)) < 0.01;
    };
    for (const ClipKey& key : added) {
        std::erase_if(clip.keys, [&](const ClipKey& other) { return isAtSameTime(key, other); });
        clip.keys.push_back(key);
    }
    std::ranges::stable_sort(clip.keys, {}, &ClipKey::time);
    KeySet positions;
    for (int i = 0; i < countOf(clip.keys); ++i)
        if (std::ranges::find(added, clip.keys[i].time, &ClipKey::time) != added.end())
            positions.insert(i);
    return positions;
}

/// Copies of some keys, later by `frames` or by as many as keep them all inside the clip.
std::vector<ClipKey> shiftedKeys(const Clip& clip, const KeySet& keys, int frames) {
    std::vector<ClipKey> shifted = excerptOf(clip, keys).keys;
    for (const ClipKey& key : shifted) {
        const int frame = floorToInt(framesAt(clip, key.time));
        frames = std::clamp(frames, std::min(-frame, 0), std::max(clip.frames - 1 - frame, 0));
    }
    if (frames != 0)
        for (ClipKey& key : shifted)
            key.time = timeAfter(clip, framesAt(clip, key.time) + frames);
    return shifted;
}

/// Gives a clip a new length, and keeps every key and event on the frame that it was on.
void retime(Clip& clip, double seconds, int frames) {
    const Clip before{.seconds = clip.seconds, .frames = clip.frames};
    clip.frames = frames;
    clip.seconds = std::clamp(tidiedTime(before, seconds), minClipSeconds, maxClipSeconds);
    for (ClipKey& key : clip.keys)
        key.time = timeAfter(clip, framesAt(before, key.time));
    for (ClipEvent& event : clip.events)
        event.time = timeAfter(clip, std::min(frameShownAt(before, event.time), frames - 1));
}

} // namespace

double framesAt(const Clip& clip, double time) {
    constexpr double slackSeconds = 0.002, maxSlackFrames = 0.25;
    // A clip that is being edited may have any numbers in it.
    const double rate = std::max(clip.frames, 1) / std::max(clip.seconds, minClipSeconds);
    const double exact = time * rate, whole = roundToInt(exact);
    return std::abs(exact - whole) <= std::min(slackSeconds * rate, maxSlackFrames) ? whole : exact;
}

int frameShownAt(const Clip& clip, double time) {
    return std::clamp(floorToInt(framesAt(clip, time) + 0.05), 0, std::max(clip.frames - 1, 0));
}

int placeOfKey(const Clip& clip, int frame) {
    const auto place = std::ranges::find_if(
        clip.keys, [&](const ClipKey& key) { return framesAt(clip, key.time) >= frame; });
    return static_cast<int>(place - clip.keys.begin());
}

int keyOn(const Clip& clip, int frame) {
    const int place = placeOfKey(clip, frame);
    return isIndex(place, clip.keys) && framesAt(clip, clip.keys[place].time) == frame ? place : -1;
}

ClipKey& ensureKey(Clip& clip, int frame) {
    assert(frame >= 0 && frame < clip.frames);
    const int place = placeOfKey(clip, frame);
    if (keyOn(clip, frame) < 0) {
        ClipKey key = blendedKeyAt(clip, timeOfFrame(clip, frame));
        tidyKey(key);
        key.time = timeAfter(clip, frame);
        key.ease = isIndex(place, clip.keys) ? clip.keys[place].ease : Ease::Smooth;
        clip.keys.insert(clip.keys.begin() + place, std::move(key));
    }
    return clip.keys[place];
}

KeySet moveKeys(Clip& clip, const KeySet& keys, int frames) {
    const std::vector<ClipKey> shifted = shiftedKeys(clip, keys, frames);
    removeKeys(clip, keys);
    return mergeKeys(clip, shifted);
}

KeySet copyKeys(Clip& clip, const KeySet& keys, int frames) {
    return mergeKeys(clip, shiftedKeys(clip, keys, frames));
}

void removeKeys(Clip& clip, const KeySet& keys) {
    for (int key = countOf(clip.keys) - 1; key >= 0; --key)
        if (keys.contains(key))
            clip.keys.erase(clip.keys.begin() + key);
}

Clip excerptOf(const Clip& clip, const KeySet& keys) {
    Clip excerpt{.seconds = clip.seconds, .frames = clip.frames};
    for (const int key : keys)
        if (isIndex(key, clip.keys))
            excerpt.keys.push_back(clip.keys[key]);
    return excerpt;
}

KeySet pasteKeys(Clip& clip, const Clip& excerpt, int frame, const Kit& kit) {
    std::vector<ClipKey> pasted;
    for (ClipKey key : excerpt.keys) {
        const double place =
            frame + framesAt(excerpt, key.time) - framesAt(excerpt, excerpt.keys.front().time);
        if (place >= clip.frames)
            break;
        key.time = timeAfter(clip, place);
        dropUnknownNames(key, kit);
        pasted.push_back(std::move(key));
    }
    return mergeKeys(clip, pasted);
}

void setClipSeconds(Clip& clip, double seconds) {
    retime(clip, seconds, clip.frames);
}

void setClipFrames(Clip& clip, int frames) {
    frames = std::clamp(frames, 1, maxClipFrames);
    if (frames < clip.frames)
        clip.keys.erase(clip.keys.begin() + placeOfKey(clip, frames), clip.keys.end());
    if (countOf(clip.pictures) == clip.frames)
        clip.pictures.resize(frames, Picture(clip.pictures.back()));
    retime(clip, clip.seconds * frames / clip.frames, frames);
}

int addEvent(Clip& clip, const std::string& name, int frame) {
    clip.events.push_back({name, timeAfter(clip, frame)});
    return countOf(clip.events) - 1;
}

void moveEvent(Clip& clip, int event, int frame) {
    assert(isIndex(event, clip.events));
    clip.events[event].time = timeAfter(clip, std::clamp(frame, 0, clip.frames - 1));
}

std::string addClip(Kit& kit, const std::string& wanted) {
    std::string id = freeKey(kit.clips, wanted);
    kit.clips.emplace(id, {.seconds = 0.8, .frames = 8, .keys = {ClipKey{}}});
    return id;
}

} // namespace fauna
