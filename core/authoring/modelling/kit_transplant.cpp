#include "modelling/kit_transplant.h"

#include "modelling/kit_bones.h"

#include <cassert>
#include <set>

namespace fauna {
namespace {

constexpr Vec3 besideTwin{-4, 0, 0};

class Transplant {
public:
    Transplant(const Kit& from, Kit& to, Path option)
        : m_from(from), m_to(to), m_option(std::move(option)), m_fromRoles(planKit(from, {}, {}).roles),
          m_toRoles(planKit(to, {}, {}).roles), m_hadBones(!to.bones.empty()) {}

    std::vector<Path> run(const std::vector<Path>& paths) {
        for (const Path& path : paths)
            if (path.size() == 2 && path[0] == "bones" && m_from.bones.find(path[1]) != nullptr)
                m_copiedRoots.insert(path[1]);
        std::vector<Path> added;
        // Genes and poses go first, so that no part brings them along a second time.
        for (const bool isMorphsTurn : {true, false})
            for (const Path& path : paths)
                if (path.size() > 1 && isMorphsTurn == (path[0] == "genes" || path[0] == "poses"))
                    if (Path own = add(path); !own.empty())
                        added.push_back(std::move(own));
        for (const auto& [id, part] : m_from.parts)
            if (isOnCopiedBone(part))
                static_cast<void>(partFor({"parts", id}));
        followRenamedGroups();
        return added;
    }

private:
    Path add(const Path& path) {
        if (findPart(m_from, path) != nullptr)
            return partFor(partPathOf(path));
        if (path[0] == "bones")
            return m_copiedRoots.contains(path[1]) ? Path{"bones", boneFor(path[1])} : Path{};
        if (path[0] == "genes" || path[0] == "poses")
            return addMorph(path[1]);
        if (path[0] == "clips")
            return addClip(path[1]);
        const Slot* slot = path[0] == "slots" ? m_from.slots.find(path[1]) : nullptr;
        if (slot == nullptr)
            return {};
        return path.size() == 4 ? addOption(path[1], *slot, path[3]) : addSlot(path[1], *slot);
    }

    /// Stores a copy under its id or a free one like it. One with a new id is drawn by seeds on its own.
    template <class T> static std::string store(IdMap<T>& map, const std::string& id, T value) {
        const std::string key = freeKey(map, id);
        if constexpr (requires { value.seededAs; })
            value.seededAs = key == id ? value.seededAs : "";
        map.emplace(key, std::move(value));
        return key;
    }

    [[nodiscard]] bool isCopied(const std::string& bone) const {
        return std::ranges::any_of(m_copiedRoots,
                                   [&](const std::string& root) { return hangsFrom(m_from, bone, root); });
    }

    [[nodiscard]] bool isOnCopiedBone(const Part& part) const {
        const Part* limb = part.tipOf.empty() ? &part : findLimb(m_from, part.tipOf);
        return limb != nullptr && !limb->points.empty() && isCopied(boneOf(*limb, limb->points.front()));
    }

    /// The kit's own bone that does the same job: one with that id, or else its trunk or its head.
    [[nodiscard]] std::optional<std::string> counterpartOf(const std::string& id, const Bone& bone) const {
        if (m_to.bones.find(id) != nullptr)
            return id;
        for (const auto& [ownId, own] : m_to.bones)
            if (m_hadBones && (bone.parent.empty() ? own.parent.empty()
                                                   : bone.look == Look::Face && own.look == Look::Face))
                return ownId;
        return std::nullopt;
    }

    std::string boneFor(const std::string& id) {
        const Bone* original = m_from.bones.find(id);
        if (original == nullptr)
            return {};
        if (m_bones.contains(id))
            return m_bones[id];
        if (const std::optional<std::string> own = isCopied(id) ? std::nullopt : counterpartOf(id, *original))
            return m_bones[id] = *own;
        Bone bone = *original;
        const Bone* twin = m_to.bones.find(id);
        if (twin != nullptr && *twin == bone && !isCopied(bone.parent))
            bone.at = tidied(bone.at + besideTwin);
        requireMorphs(bone.morphs);
        // It is entered before its parent is looked for, which ends any cycle in a kit that has errors.
        std::string key = m_bones[id] = store(m_to.bones, id, bone);
        const std::string parent = boneFor(bone.parent);
        m_to.bones[key].parent = parent;
        for (const auto& child : m_from.bones)
            if (child.second.parent == id && isCopied(id))
                boneFor(child.first);
        return key;
    }

    [[nodiscard]] bool hasMorph(const std::string& id) const {
        return m_to.genes.find(id) != nullptr || m_to.poses.find(id) != nullptr;
    }

    Path addMorph(const std::string& id) {
        if (const Gene* gene = m_from.genes.find(id))
            return {"genes", store(m_to.genes, freeKey(m_to.poses, id), *gene)};
        const Pose* pose = m_from.poses.find(id);
        return pose != nullptr ? Path{"poses", store(m_to.poses, freeKey(m_to.genes, id), *pose)} : Path{};
    }

    /// A gene or pose that only comes along must not resize the whole animal, or change what it does.
    template <class T> void requireMorphs(const IdMap<T>& morphs) {
        for (const auto& morph : morphs) {
            const Path added = hasMorph(morph.first) ? Path{} : addMorph(morph.first);
            if (!added.empty() && added[0] == "genes")
                m_to.genes[added[1]].size = 0;
            else if (!added.empty())
                m_to.poses[added[1]].weight = 0;
        }
    }

    void requireColour(const std::string& colour) {
        if (indexOf(m_fromRoles, colour) < 0 || indexOf(m_toRoles, colour) >= 0)
            return;
        const std::string* ramp = m_from.coat.find(colour);
        for (const auto& slot : m_from.slots)
            for (const auto& option : slot.second.options)
                ramp = ramp != nullptr ? ramp : option.second.coat.find(colour);
        m_to.coat[colour] = ramp != nullptr ? *ramp : *standardRoles().find("flank");
    }

    /// A letter that means something else in the other kit takes a free one.
    char letterFor(char own) {
        const Letter* letter = m_from.legend.find({&own, 1});
        if (letter == nullptr)
            return own;
        requireColour(letter->colour);
        requireColour(letter->otherwise);
        for (const char candidate :
             own + std::string("abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
            const Letter* taken = m_to.legend.find({&candidate, 1});
            if (taken == nullptr || *taken == *letter) {
                m_to.legend[{&candidate, 1}] = *letter;
                return candidate;
            }
        }
        return 'x';
    }

    void adapt(Picture& picture) {
        for (std::string& row : picture)
            for (char& letter : row)
                letter = letterFor(letter);
    }

    /// Makes a part name the other kit's bones and letters, and adds what it needs there.
    void adapt(Part& part) {
        part.bone = boneFor(part.bone);
        requireColour(part.colour);
        if (part.bands)
            requireColour(part.bands->colour);
        adapt(part.stamp);
        part.facingStamps.updateAll([&](Picture& stamp) { adapt(stamp); });
        for (Point& point : part.points) {
            point.bone = boneFor(point.bone);
            requireColour(point.colour);
            requireMorphs(point.morphs);
        }
    }

    /// The id in the other kit of a limb on whose tip a part sits. The limb comes along if it must.
    std::string limbFor(const std::string& id) {
        const Path path{"parts", id};
        const Part* limb = m_from.parts.find(id);
        const bool comesAlong =
            limb != nullptr && limb->hasTip() &&
            (m_parts.contains(path) || isOnCopiedBone(*limb) || findLimb(m_to, id) == nullptr);
        return comesAlong ? partFor(path).back() : id;
    }

    Path partFor(const Path& path) {
        if (m_parts.contains(path))
            return m_parts[path];
        const Part& original = *findPart(m_from, path);
        Part part = original;
        adapt(part);
        part.tipOf = limbFor(part.tipOf);
        IdMap<Part>& parts =
            m_option.empty() ? m_to.parts : m_to.slots[m_option[1]].options[m_option[3]].parts;
        if (const Part* twin = parts.find(path.back()); twin != nullptr && *twin == part)
            for (Point& point : part.points)
                point.at = tidied(point.at + besideTwin);
        const std::string id = store(parts, path.back(), std::move(part));
        if (isSolid(original.shape) && original.group.empty())
            m_groups[path.back()] = id;
        return m_parts[path] = m_option / "parts" / id;
    }

    /// A solid's id is its group unless it names one, so markings follow a solid that has had to take a new
    /// id.
    void followRenamedGroups() {
        for (const auto& copied : m_parts)
            for (std::string& group : findPart(m_to, copied.second)->over)
                group = m_groups.contains(group) ? m_groups[group] : group;
    }

    Option adapted(Option option) {
        const IdMap<Part> own = option.parts;
        option.parts.updateAll([&](Part& part) {
            adapt(part);
            part.tipOf = own.find(part.tipOf) != nullptr ? part.tipOf : limbFor(part.tipOf);
        });
        return option;
    }

    Path addSlot(const std::string& id, Slot slot) {
        slot.options.updateAll([&](Option& option) { option = adapted(option); });
        return {"slots", store(m_to.slots, id, std::move(slot))};
    }

    /// It goes into the slot of the option that is pasted on, or else into a slot with the id of its own.
    Path addOption(const std::string& slotId, const Slot& slot, const std::string& id) {
        if (slot.options.find(id) == nullptr)
            return {};
        Option option = adapted(*slot.options.find(id));
        const std::string into = m_option.empty() ? slotId : m_option[1];
        return {"slots", into, "options", store(m_to.slots[into].options, id, std::move(option))};
    }

    Path addClip(const std::string& id) {
        if (m_from.clips.find(id) == nullptr)
            return {};
        Clip clip = *m_from.clips.find(id);
        for (const ClipKey& key : clip.keys)
            requireMorphs(key.poses);
        for (Picture& picture : clip.pictures)
            adapt(picture);
        return {"clips", store(m_to.clips, id, std::move(clip))};
    }

    const Kit& m_from;
    Kit& m_to;
    Path m_option;
    Names m_fromRoles, m_toRoles;
    bool m_hadBones;
    std::set<std::string> m_copiedRoots;                  ///< The bones that were asked for.
    std::map<std::string, std::string> m_bones, m_groups; ///< New ids, by old ones.
    std::map<Path, Path> m_parts;                         ///< New paths, by old ones.
};

} // namespace

std::vector<Path> transplant(const Kit& from, const std::vector<Path>& paths, Kit& to, const Path& option) {
    assert(&from != &to);
    return Transplant(from, to, option).run(paths);
}

} // namespace fauna
