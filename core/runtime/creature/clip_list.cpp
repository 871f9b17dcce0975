#include "creature/clip_list.h"

#include "base/sorting.h"
#include "creature/actions.h"
#include "creature/body_map.h"
#include "creature/footfall.h"
#include "creature/specimen.h"

namespace fauna {
namespace {

/// How many parts with a capability a specimen has, at most. A mirrored part counts twice.
int countWith(const KitPlan& kit, Capability capability) {
    const auto countIn = [&](const std::vector<PartPlan>& parts) {
        int count = 0;
        for (const PartPlan& plan : parts)
            if (plan.part->can(capability))
                count += plan.part->isMirrored() ? 2 : 1;
        return count;
    };
    int total = countIn(kit.parts);
    for (const SlotPlan& slot : kit.slots) {
        int most = 0;
        for (const OptionPlan& option : slot.options)
            most = std::max(most, countIn(option.parts));
        total += most;
    }
    return total;
}

ClipPlan planKeyed(const std::string& id, const Clip& clip) {
    ClipPlan plan{
        .id = id, .frames = clip.frames, .seconds = clip.seconds, .loops = clip.loops, .keyed = &clip};
    // The small addition puts an event whose time was rounded down on the frame that it was meant for.
    for (const ClipEvent& event : clip.events)
        plan.events.push_back(
            {event.name,
             std::min(floorToInt(event.time / clip.seconds * clip.frames + 0.05), clip.frames - 1)});
    sortStably(plan.events, [](const FrameEvent& a, const FrameEvent& b) { return a.frame < b.frame; });
    return plan;
}

/// It has a footfall on each frame that first shows some foot on the ground.
ClipPlan planGait(const std::string& id, const SpeciesPlan& species, Pace pace) {
    const Gait& gait = *species.gaits[pace.gait].gait;
    ClipPlan plan{.id = id, .frames = gait.frames, .seconds = 1 / pace.cadence, .pace = pace};
    const int feet = species.modeOf(gait) == Movement::Walk ? countWith(*species.kit, Capability::Foot) : 0;
    for (int frame = 0; frame < gait.frames; ++frame) {
        bool lands = false;
        for (int foot = 0; foot < feet; ++foot) {
            const double sinceLanding =
                stepPhase(1.0 * frame / gait.frames, footPhase(gait, foot, feet, (feet + 1) / 2));
            lands = lands || sinceLanding < 1.0 / gait.frames;
        }
        if (lands)
            plan.events.push_back({"footfall", frame});
    }
    return plan;
}

/// `take_off` and `land` for a body that is drawn on foot. They are a flier's, with `fly` as the opposite of
/// `perch`.
const IdMap<Clip>& flightClipsOfWalkers() {
    static const IdMap<Clip> clips = [] {
        IdMap<Clip> all;
        for (const std::string_view id : {"take_off", "land"}) {
            Clip& clip = all[id] = *stockClipsOf(BodyStyle::Flier).find(id);
            for (ClipKey& key : clip.keys)
                key.poses = {{std::string(nameOf(Movement::Fly)), 1 - key.poses[perchPose]}};
        }
        return all;
    }();
    return clips;
}

/// Whether a pose is one of the kit's ways of moving that this species does without.
bool isModeItLacks(const SpeciesPlan& species, std::string_view pose) {
    const Movements& ofKit = species.kit->source->moves;
    return std::any_of(ofKit.begin(), ofKit.end(),
                       [&](Movement mode) { return nameOf(mode) == pose && !species.moves.has(mode); });
}

/// Whether a body has what an optional stock clip needs.
bool canPlay(const SpeciesPlan& species, const IdMap<Pose>& poses, std::string_view id) {
    const KitPlan& kit = *species.kit;
    if (id == "jump")
        return kit.source->usualMode() == Movement::Walk && countWith(kit, Capability::Foot) > 0;
    if (id == "drink")
        return poses.find("drink") != nullptr;
    if (id == "call")
        return countWith(kit, Capability::Mouth) > 0;
    if (id == "take_off" || id == "land")
        return poses.find(perchPose) != nullptr;
    return true;
}

} // namespace

BodyStyle bodyStyleOf(const SpeciesPlan& species) {
    constexpr double minKgToButt = 25, minKgToMaul = 200;
    const KitPlan& kit = *species.kit;
    const Movement moves = kit.source->usualMode();
    if (moves == Movement::Fly)
        return BodyStyle::Flier;
    if (moves == Movement::Swim)
        return BodyStyle::Swimmer;
    if (moves == Movement::Still)
        return BodyStyle::Rooted;
    const int feet = countWith(kit, Capability::Foot);
    if (countWith(kit, Capability::Grasper) > 0)
        return feet == 2 ? BodyStyle::Humanoid : BodyStyle::Clawed;
    if (!kit.source->mask.side.empty())
        return BodyStyle::Snapper;
    if (feet == 0)
        return BodyStyle::Legless;
    const BodyMap body = mapBody(buildRig(species, drawSpecimen(species, 1)));
    if (feet == 2)
        return body.isUpright ? BodyStyle::UprightPecker : BodyStyle::Pecker;
    if (body.isSeenFromAbove)
        return BodyStyle::Scuttler;
    if (body.sprawls)
        return BodyStyle::Snapper;
    if (species.source->eats.empty())
        return species.source->massKg >= minKgToButt ? BodyStyle::Butter : BodyStyle::Biter;
    return species.source->massKg >= minKgToMaul ? BodyStyle::Mauler : BodyStyle::Biter;
}

std::vector<ClipPlan> clipsOf(const SpeciesPlan& species) {
    const Kit& kit = *species.kit->source;
    const IdMap<Pose> poses = posesOf(*species.kit);
    std::vector<ClipPlan> clips;
    // A later clip takes the place of an earlier one with its id.
    const auto put = [&](ClipPlan plan) {
        const int earlier = findClip(clips, plan.id);
        if (earlier >= 0)
            clips[earlier] = std::move(plan);
        else
            clips.push_back(std::move(plan));
    };

    for (const auto& stock : stockClipsOf(bodyStyleOf(species))) {
        if (canPlay(species, poses, stock.first))
            put(planKeyed(stock.first, stock.second));
        if (stock.first == "idle") {
            put(planGait("move", species, defaultPace(species)));
            put(planGait("run", species, runningPace(species)));
        }
    }
    for (const Movement mode : kit.moves) {
        const bool isNamed = mode == Movement::Fly || mode == Movement::Swim || kit.canAlso(mode);
        if (const int gait = species.gaitFor(mode); isNamed && gait >= 0)
            put(planGait(std::string(nameOf(mode)), species, defaultPace(species, gait)));
    }
    if (species.canAlso(Movement::Fly))
        for (const auto& stock : flightClipsOfWalkers())
            put(planKeyed(stock.first, stock.second));
    for (int gait = 0; gait < countOf(species.gaits); ++gait)
        if (!species.gaits[gait].id.empty())
            put(planGait(species.gaits[gait].id, species, defaultPace(species, gait)));
    for (const auto& own : kit.clips)
        put(planKeyed(own.first, own.second));
    for (int pose = 0; pose < countOf(poses); ++pose) {
        const std::string& id = (poses.begin() + pose)->first;
        if (findClip(clips, id) < 0 && !isModeItLacks(species, id))
            clips.push_back({.id = id, .pose = pose});
    }
    return clips;
}

int findClip(const std::vector<ClipPlan>& clips, std::string_view id) {
    const auto found =
        std::find_if(clips.begin(), clips.end(), [&](const ClipPlan& clip) { return clip.id == id; });
    return found != clips.end() ? static_cast<int>(found - clips.begin()) : -1;
}

std::string unknownClip(const SpeciesPlan& species, const std::vector<ClipPlan>& clips, std::string_view id) {
    Names ids;
    for (const ClipPlan& clip : clips)
        ids.push_back(clip.id);
    return inQuotes(species.id) + " has no clip " + inQuotes(id) + "; " + suggestion(id, ids);
}

} // namespace fauna
