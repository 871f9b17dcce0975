#include "catalog/clip_checks.h"

#include "base/number.h"

namespace fauna {
namespace {

void checkTime(double time, const Clip& clip, const Path& path, Diagnostics& problems) {
    if (time > clip.seconds)
        problems.push_back({.message = "this is after the clip ends at " + formatNumber(clip.seconds) +
                                       " s; make it earlier, or raise the clip's seconds",
                            .path = path / "time"});
}

void checkKeys(const Clip& clip, const Names& poses, const Path& path, Diagnostics& problems) {
    for (int i = 0; i < countOf(clip.keys); ++i) {
        const ClipKey& key = clip.keys[i];
        checkTime(key.time, clip, path / i, problems);
        if (i > 0 && key.time <= clip.keys[i - 1].time)
            problems.push_back({.message = "this key is not later than the one before it, at " +
                                           formatNumber(clip.keys[i - 1].time) +
                                           " s; put the keys in order of time",
                                .path = path / i / "time"});
        for (const auto& pose : key.poses)
            if (indexOf(poses, pose.first) < 0)
                problems.push_back({.message = "this kit has no pose " + inQuotes(pose.first) + "; " +
                                               suggestion(pose.first, poses),
                                    .path = path / i / "poses" / pose.first});
    }
}

} // namespace

void checkClips(const Kit& kit, const Path& path, Diagnostics& problems) {
    const Names poses = poseNamesOf(kit);
    for (const auto& entry : kit.clips) {
        const Clip& clip = entry.second;
        const Path own = path / "clips" / entry.first;
        checkKeys(clip, poses, own / "keys", problems);
        for (int i = 0; i < countOf(clip.events); ++i)
            checkTime(clip.events[i].time, clip, own / "events" / i, problems);
        if (!clip.pictures.empty() && kit.mask.side.empty())
            problems.push_back({Severity::Warning,
                                "only a mask shows painted frames; give this clip keys instead",
                                own / "pictures"});
    }
}

} // namespace fauna
