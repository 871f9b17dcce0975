#include "catalog/kit_plan.h"

#include "base/sorting.h"
#include "catalog/clip_checks.h"

namespace fauna {
namespace {

constexpr int maxMaskSize = 32;
constexpr int widestStamp = 8;

std::string_view groupOf(const std::string& id, const Part& part) {
    return part.group.empty() ? id : part.group;
}

class KitPlanner {
public:
    KitPlanner(const Shared<Kit>& kit, Path path, const Names& ramps)
        : m_kit(*kit), m_path(std::move(path)), m_ramps(ramps) {
        m_plan.source = kit;
    }

    KitPlan plan() && {
        collectNames();
        planBones();
        m_plan.parts = planParts(m_kit.parts, {"parts"});
        planSlots();
        checkLegend();
        checkClips(m_kit, m_path, m_plan.problems);
        for (const PartPlan& part : m_plan.parts)
            if (part.part->isFoot())
                m_plan.feet += part.part->isMirrored() ? 2 : 1;
        return std::move(m_plan);
    }

private:
    void report(const Path& path, std::string message, Severity severity = Severity::Error) {
        m_plan.problems.push_back({severity, std::move(message), m_path / path});
    }

    void requireName(std::string_view name, const Names& known, std::string_view noun, const Path& path,
                     Severity severity = Severity::Error) {
        if (indexOf(known, name) < 0)
            report(path,
                   "this kit has no " + std::string(noun) + " " + inQuotes(name) + "; " +
                       suggestion(name, known),
                   severity);
    }

    static void addOnce(Names& names, std::string_view name) {
        if (indexOf(names, name) < 0)
            names.emplace_back(name);
    }

    void collectFrom(const IdMap<Part>& parts, const Coat& coat, const Path& path) {
        for (const auto& [id, part] : parts)
            if (isSolid(part.shape))
                addOnce(m_plan.groups, groupOf(id, part));
        for (const auto& role : coat)
            addOnce(m_plan.roles, role.first);
        checkCoat(coat, m_path / path / "coat", m_ramps, m_plan.problems);
    }

    void collectNames() {
        m_plan.roles = idsOf(standardRoles());
        collectFrom(m_kit.parts, m_kit.coat, {});
        for (const auto& [slotId, slot] : m_kit.slots)
            for (const auto& [optionId, option] : slot.options)
                collectFrom(option.parts, option.coat, {"slots", slotId, "options", optionId});

        m_colours = m_plan.roles;
        m_colours.emplace_back(countershadedColour);
        m_colours.insert(m_colours.end(), m_ramps.begin(), m_ramps.end());

        m_plan.morphs = idsOf(m_kit.genes);
        for (const auto& pose : m_kit.poses) {
            if (m_kit.genes.find(pose.first) != nullptr)
                report({"poses", pose.first},
                       "a gene is also called " + inQuotes(pose.first) + "; rename one of them");
            m_plan.morphs.push_back(pose.first);
        }
    }

    template <class Morph> void checkMorphs(const IdMap<Morph>& morphs, const Path& path) {
        for (const auto& morph : morphs)
            requireName(morph.first, m_plan.morphs, "gene or pose", path / "morphs" / morph.first);
    }

    template <class Morph> [[nodiscard]] std::vector<int> positionsOf(const IdMap<Morph>& morphs) const {
        std::vector<int> positions;
        for (const auto& morph : morphs)
            positions.push_back(indexOf(m_plan.morphs, morph.first));
        return positions;
    }

    void planBones() {
        static const Bone ground{};
        m_plan.bones.push_back({"", &ground, groundBone});
        m_boneIds = {""};
        for (bool placedOne = true; placedOne;) {
            placedOne = false;
            for (const auto& [id, bone] : m_kit.bones) {
                const BoneIndex parent = indexOf(m_boneIds, bone.parent);
                if (parent < 0 || indexOf(m_boneIds, id) >= 0)
                    continue;
                m_plan.bones.push_back({id, &bone, parent, positionsOf(bone.morphs)});
                m_boneIds.push_back(id);
                placedOne = true;
            }
        }
        for (const auto& [id, bone] : m_kit.bones) {
            checkMorphs(bone.morphs, {"bones", id});
            findBone(bone.parent, {"bones", id, "parent"});
            if (isOwnAncestor(id))
                report({"bones", id, "parent"},
                       "the bone " + inQuotes(id) + " hangs from itself; give it another parent");
        }
    }

    [[nodiscard]] bool isOwnAncestor(const std::string& id) const {
        const Bone* bone = m_kit.bones.find(id);
        for (std::size_t steps = 0; bone != nullptr && steps < m_kit.bones.size(); ++steps) {
            if (bone->parent == id)
                return true;
            bone = m_kit.bones.find(bone->parent);
        }
        return false;
    }

    BoneIndex findBone(const std::string& id, const Path& path) {
        if (!id.empty() && m_kit.bones.find(id) == nullptr)
            requireName(id, idsOf(m_kit.bones), "bone", path);
        return std::max(indexOf(m_boneIds, id), groundBone);
    }

    std::vector<PartPlan> planParts(const IdMap<Part>& parts, const Path& path) {
        std::vector<PartPlan> plans;
        for (const auto& [id, part] : parts) {
            PartPlan plan{.path = path / id,
                          .part = &part,
                          .group = std::max(indexOf(m_plan.groups, groupOf(id, part)), 0),
                          .covers = std::vector<bool>(m_plan.groups.size(), part.over.empty()),
                          .points = {}};
            for (int i = 0; i < countOf(part.over); ++i) {
                requireName(part.over[i], m_plan.groups, "group", plan.path / "over" / i, Severity::Warning);
                if (const int group = indexOf(m_plan.groups, part.over[i]); group >= 0)
                    plan.covers[group] = true;
            }
            if (!part.tipOf.empty())
                requireName(part.tipOf, tipNamesOf(m_kit), "leg or tube with a free tip",
                            plan.path / "tip_of");
            if (part.bands)
                requireName(part.bands->colour, m_colours, "role or ramp", plan.path / "bands" / "colour");
            checkPicture(part.stamp, widestStamp, plan.path / "stamp");
            for (const auto& [facing, stamp] : part.facingStamps)
                checkPicture(stamp, widestStamp, plan.path / "facing_stamps" / facing);
            planPoints(plan);
            plans.push_back(std::move(plan));
        }
        return plans;
    }

    /// A point's colour carries on to the points after it; its bone does not.
    void planPoints(PartPlan& plan) {
        const Part& part = *plan.part;
        if (countOf(part.points) < minPoints(part.shape))
            report(plan.path / "points", "this " + std::string(nameOf(part.shape)) +
                                             " has too few points; give it " +
                                             std::to_string(minPoints(part.shape)) + " or more");
        const BoneIndex partBone = findBone(part.bone, plan.path / "bone");
        std::string_view colour = part.colour;
        requireName(colour, m_colours, "role or ramp", plan.path / "colour");
        for (int i = 0; i < countOf(part.points); ++i) {
            const Point& point = part.points[i];
            const Path path = plan.path / "points" / i;
            if (!point.colour.empty()) {
                colour = point.colour;
                requireName(colour, m_colours, "role or ramp", path / "colour");
            }
            checkMorphs(point.morphs, path);
            plan.points.push_back({&point,
                                   point.bone.empty() ? partBone : findBone(point.bone, path / "bone"),
                                   colour, positionsOf(point.morphs)});
        }
    }

    /// More than the number of slots if the nesting runs in a circle.
    [[nodiscard]] int depthOf(const std::string& id) const {
        int depth = 0;
        for (const Slot* slot = m_kit.slots.find(id);
             slot != nullptr && !slot->within.empty() && depth <= countOf(m_kit.slots); ++depth)
            slot = m_kit.slots.find(split(slot->within, '/').front());
        return depth;
    }

    void checkLinks(const std::string& id, const Slot& slot) {
        const Names options = optionNames(m_kit);
        if (!slot.within.empty())
            requireName(slot.within, options, "option", {"slots", id, "within"});
        if (depthOf(id) > countOf(m_kit.slots))
            report({"slots", id, "within"},
                   "the slot " + inQuotes(id) + " is nested in a circle; nest it elsewhere");
        for (const auto& [optionId, option] : slot.options)
            for (int i = 0; i < countOf(option.excludes); ++i)
                requireName(option.excludes[i], options, "option",
                            Path{"slots", id, "options", optionId, "excludes"} / i);
    }

    void planSlots() {
        for (const auto& [id, slot] : m_kit.slots) {
            SlotPlan plan{id, seedKeyOf(id, slot), slot.within, depthOf(id), {}};
            checkLinks(id, slot);
            for (const auto& [optionId, option] : slot.options)
                plan.options.push_back(
                    {optionId, &option,
                     planParts(option.parts, {"slots", id, "options", optionId, "parts"})});
            if (std::none_of(slot.options.begin(), slot.options.end(),
                             [](const auto& entry) { return entry.second.weight > 0; }))
                report({"slots", id},
                       "the slot " + inQuotes(id) + " is always empty; give an option a weight above 0",
                       Severity::Warning);
            m_plan.slots.push_back(std::move(plan));
        }
        sortStably(m_plan.slots, [](const SlotPlan& a, const SlotPlan& b) {
            return std::tie(a.depth, a.seedKey) < std::tie(b.depth, b.seedKey);
        });
    }

    void checkPicture(const Picture& rows, int largest, const Path& path) {
        for (int i = 0; i < countOf(rows); ++i) {
            if (countOf(rows[i]) > largest)
                report(path / i, "this row is wider than " + std::to_string(largest) + " pixels; shorten it");
            const auto unknown = std::find_if(rows[i].begin(), rows[i].end(), [&](char letter) {
                return letter != '.' && letter != 'x' && m_kit.legend.find({&letter, 1}) == nullptr;
            });
            if (unknown != rows[i].end())
                report(
                    path / i,
                    "column " + std::to_string(unknown - rows[i].begin() + 1) +
                        " of this row is not in the legend; add its letter, or write '.' for a clear pixel");
        }
    }

    void checkFrames(const std::vector<Picture>& frames, const Path& path) {
        for (int i = 0; i < countOf(frames); ++i)
            checkPicture(frames[i], maxMaskSize, path / i);
    }

    void checkLegend() {
        for (const auto& [id, letter] : m_kit.legend) {
            if (id.size() != 1 || !isLetter(id[0]))
                report({"legend", id},
                       inQuotes(id) + " cannot stand for a pixel; use one letter from a to z");
            requireName(letter.colour, m_colours, "role or ramp", {"legend", id, "colour"});
            if (!letter.otherwise.empty())
                requireName(letter.otherwise, m_colours, "role or ramp", {"legend", id, "otherwise"});
        }
        checkFrames(m_kit.mask.side, {"mask", "side"});
        checkFrames(m_kit.mask.front, {"mask", "front"});
        checkFrames(m_kit.mask.back, {"mask", "back"});
        checkFrames(m_kit.mask.perch, {"mask", "perch"});
        for (const auto& clip : m_kit.clips)
            checkFrames(clip.second.pictures, {"clips", clip.first, "pictures"});
    }

    const Kit& m_kit;
    Path m_path;
    const Names& m_ramps;
    KitPlan m_plan;
    Names m_colours, m_boneIds;
};

} // namespace

const Coat& standardRoles() {
    static const Coat roles{{"back", "flank"},    {"flank", "orange"}, {"belly", "flank"},
                            {"marking", "white"}, {"accent", "brown"}, {"eye", "black"},
                            {"outline", "black"}};
    return roles;
}

KitPlan planKit(const Shared<Kit>& kit, const Path& path, const Names& ramps) {
    return KitPlanner(kit, path, ramps).plan();
}

void checkCoat(const Coat& coat, const Path& path, const Names& ramps, Diagnostics& problems) {
    for (const auto& [role, ramp] : coat)
        if (indexOf(ramps, ramp) < 0)
            problems.push_back(
                {.message = "there is no ramp " + inQuotes(ramp) + "; " + suggestion(ramp, ramps),
                 .path = path / role});
}

} // namespace fauna
