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

void checkNames(const Names& used, const Names& known, const char* noun, const Path& path,
                Diagnostics& problems) {
    for (const std::string& name : used)
        if (indexOf(known, name) < 0)
            problems.push_back({.message = std::string("this kit has no ") + noun + " " + inQuotes(name) +
                                           "; " + suggestion(name, known),
                                .path = path / name});
}

void checkKeys(const Clip& clip, const Kit& kit, const Path& path, Diagnostics& problems) {
    const Names poses = poseNamesOf(kit), bones = idsOf(kit.bones), limbs = limbNamesOf(kit);
    for (int i = 0; i < countOf(clip.keys); ++i) {
        const ClipKey& key = clip.keys[i];
        checkTime(key.time, clip, path / i, problems);
        if (i > 0 && key.time <= clip.keys[i - 1].time)
            problems.push_back({.message = "this key is not later than the one before it, at " +
                                           formatNumber(clip.keys[i - 1].time) +
                                           " s; put the keys in order of time",
                                .path = path / i / "time"});
        checkNames(idsOf(key.poses), poses, "pose", path / i / "poses", problems);
        checkNames(idsOf(key.bones), bones, "bone", path / i / "bones", problems);
        checkNames(idsOf(key.reach), limbs, "leg, tube or mouth", path / i / "reach", problems);
    }
}

} // namespace

Names limbNamesOf(const Kit& kit) {
    Names limbs;
    const auto addFrom = [&](const IdMap<Part>& parts) {
        for (const auto& part : parts)
            if (canReach(part.second) && indexOf(limbs, part.first) < 0)
                limbs.push_back(part.first);
    };
    addFrom(kit.parts);
    for (const auto& slot : kit.slots)
        for (const auto& option : slot.second.options)
            addFrom(option.second.parts);
    return limbs;
}

void checkClips(const Kit& kit, const Path& path, Diagnostics& problems) {
    for (const auto& entry : kit.clips) {
        const Clip& clip = entry.second;
        const Path own = path / "clips" / entry.first;
        checkKeys(clip, kit, own / "keys", problems);
        for (int i = 0; i < countOf(clip.events); ++i)
            checkTime(clip.events[i].time, clip, own / "events" / i, problems);
        if (!clip.pictures.empty() && kit.mask.side.empty())
            problems.push_back({Severity::Warning,
                                "only a mask shows painted frames; give this clip keys instead",
                                own / "pictures"});
    }
}

} // namespace fauna
