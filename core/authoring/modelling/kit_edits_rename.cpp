#include "catalog/clip_checks.h"
#include "modelling/kit_bones.h"
#include "modelling/kit_edits.h"

namespace fauna {
namespace {

class Renamer {
public:
    Renamer(Path path, std::string wanted)
        : m_path(std::move(path)), m_from(m_path.back()), m_to(std::move(wanted)) {}

    void inKit(Kit& kit) {
        if (findPart(kit, m_path) != nullptr)
            renamePart(kit);
        else if (m_path[0] == "bones")
            renameBone(kit);
        else if (m_path[0] == "genes" || m_path[0] == "poses")
            renameMorph(kit);
        else if (m_path[0] == "clips")
            renameIn(kit.clips);
        else if (Slot* slot = kit.slots.find(m_path[1]))
            renameChoice(kit, *slot);
    }

    void inSpecies(Species& species) const {
        inNarrowing(species);
        species.variants.updateAll([&](Variant& variant) { inNarrowing(variant); });
        for (TouchUp& touchUp : species.touchUps)
            if (m_path[0] == "clips" || m_path[0] == "poses")
                follow(touchUp.clip);
        species.pins.updateAll([&](Specimen& pin) {
            if (m_path[0] == "genes")
                pin.genes.rename(m_from, m_to);
            else if (isSlot())
                pin.choices.rename(m_from, m_to);
            else if (std::string* choice = isOption() ? pin.choices.find(m_path[1]) : nullptr)
                follow(*choice);
        });
    }

    [[nodiscard]] Path newPath() const { return Path(m_path.begin(), m_path.end() - 1) / m_to; }

private:
    [[nodiscard]] bool isSlot() const { return m_path[0] == "slots" && m_path.size() == 2; }
    [[nodiscard]] bool isOption() const { return m_path[0] == "slots" && m_path.size() == 4; }
    void follow(std::string& name) const { name = name == m_from ? m_to : name; }

    template <class T> void renameIn(IdMap<T>& map) {
        m_to = freeKey(map, m_to);
        map.rename(m_from, m_to);
        if constexpr (requires(T value) { value.seededAs; })
            if (T* drawn = map.find(m_to))
                drawn->seededAs = drawn->seededAs == m_to ? "" : std::string(seedKeyOf(m_from, *drawn));
    }

    template <class Narrowing> void inNarrowing(Narrowing& narrowing) const {
        if (m_path[0] == "genes")
            narrowing.genes.rename(m_from, m_to);
        else if (isSlot())
            narrowing.slots.rename(m_from, m_to);
        else if (IdMap<double>* weights = isOption() ? narrowing.slots.find(m_path[1]) : nullptr)
            weights->rename(m_from, m_to);
    }

    /// A solid's id is its group unless it names one, so it goes on in the group that it had.
    void renamePart(Kit& kit) {
        if (Part& part = *findPart(kit, m_path); isSolid(part.shape) && part.group.empty())
            part.group = m_from;
        renameIn(m_path[0] == "parts" ? kit.parts : kit.slots[m_path[1]].options[m_path[3]].parts);
        if (indexOf(tipNamesOf(kit), m_from) < 0)
            updateParts(kit, [&](Part& other) { follow(other.tipOf); });
        if (!canReach(*findPart(kit, newPath())))
            return;
        // Another option may have a limb with the old id, which keys must go on moving.
        const bool isOldIdInUse = indexOf(limbNamesOf(kit), m_from) >= 0;
        updateClipKeys(kit, [&](ClipKey& key) {
            if (key.reach.find(m_from) == nullptr)
                return;
            const Vec3 offset = key.reach[m_from];
            if (!isOldIdInUse)
                key.reach.erase(m_from);
            key.reach[m_to] = offset;
        });
    }

    void renameBone(Kit& kit) {
        renameIn(kit.bones);
        updateClipKeys(kit, [&](ClipKey& key) { key.bones.rename(m_from, m_to); });
        kit.bones.updateAll([&](Bone& bone) { follow(bone.parent); });
        updateParts(kit, [&](Part& part) {
            follow(part.bone);
            for (Point& point : part.points)
                follow(point.bone);
        });
    }

    void renameMorph(Kit& kit) {
        m_to = freeKey(kit.poses, freeKey(kit.genes, m_to));
        m_path[0] == "genes" ? renameIn(kit.genes) : renameIn(kit.poses);
        if (m_path[0] == "poses")
            updateClipKeys(kit, [&](ClipKey& key) { key.poses.rename(m_from, m_to); });
        kit.bones.updateAll([&](Bone& bone) { bone.morphs.rename(m_from, m_to); });
        updateParts(kit, [&](Part& part) {
            for (Point& point : part.points)
                point.morphs.rename(m_from, m_to);
        });
    }

    void renameChoice(Kit& kit, Slot& renamed) {
        if (isSlot())
            renameIn(kit.slots);
        else
            renameIn(renamed.options);
        const auto relink = [&](std::string& link) {
            Names steps = split(link, '/');
            if (steps.size() == 2 && steps[0] == m_path[1])
                follow(steps[isSlot() ? 0 : 1]);
            link = joined(steps, "/");
        };
        kit.slots.updateAll([&](Slot& slot) {
            relink(slot.within);
            slot.options.updateAll([&](Option& option) {
                std::for_each(option.excludes.begin(), option.excludes.end(), relink);
            });
        });
    }

    Path m_path;
    std::string m_from, m_to;
};

} // namespace

Path renameInKit(Pack& pack, const std::string& kitId, const Path& path, const std::string& wanted) {
    if (path.size() < 2 || path.size() % 2 != 0 || path.back() == wanted || positionOf(path.back()) >= 0)
        return path;
    Renamer renamer(path, wanted);
    pack.kits.at(kitId).update([&](Kit& kit) { renamer.inKit(kit); });
    for (auto& entry : pack.species)
        if (entry.second->kit == kitId)
            entry.second.update([&](Species& species) { renamer.inSpecies(species); });
    return renamer.newPath();
}

} // namespace fauna
