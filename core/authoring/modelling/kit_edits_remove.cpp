#include "modelling/kit_edits.h"

#include "edits/value_edits.h"
#include "modelling/clip_channels.h"
#include "modelling/kit_bones.h"

// Edits that take from a kit, and leave nothing pointing at what has gone.
namespace fauna {
namespace {

void unhookBone(Kit& kit, const std::string& id) {
    const std::string parent = kit.bones.find(id)->parent;
    for (const std::string& child : idsOf(kit.bones))
        if (kit.bones[child].parent == id)
            reparent(kit, {"bones", child}, parent);
    updateParts(kit, [&](Part& part) {
        for (Point& point : part.points)
            if (boneOf(part, point) == id) {
                const std::string heir = part.bone == id || !parent.empty() ? parent : part.bone;
                point.at = inBoneSpace(kit, heir, drawnFrame(kit, id).place(point.at));
                point.bone = point.bone.empty() ? "" : heir;
            }
        part.bone = part.bone == id ? parent : part.bone;
    });
}

void unhookMorph(Kit& kit, const std::string& id) {
    kit.bones.updateAll([&](Bone& bone) { bone.morphs.erase(id); });
    updateParts(kit, [&](Part& part) {
        for (Point& point : part.points)
            point.morphs.erase(id);
    });
}

/// Parts may use a role that only a deleted option named. It goes on following the flank.
void keepRoles(Kit& kit, const Names& roles) {
    const Names remaining = planKit(kit, {}, {}).roles;
    const std::string flank = *(kit.coat.find("flank") != nullptr ? kit.coat : standardRoles()).find("flank");
    for (const std::string& role : roles)
        if (indexOf(remaining, role) < 0)
            kit.coat[role] = flank;
}

/// For a species or a variant.
template <class Narrowing> void dropDeadOverrides(Narrowing& narrowing, const KitPlan& plan) {
    const Kit& kit = *plan.source;
    for (const std::string& role : idsOf(narrowing.coat))
        if (indexOf(plan.roles, role) < 0)
            narrowing.coat.erase(role);
    for (const std::string& gene : idsOf(narrowing.genes))
        if (kit.genes.find(gene) == nullptr)
            narrowing.genes.erase(gene);
    for (const std::string& id : idsOf(narrowing.slots)) {
        const Slot* slot = kit.slots.find(id);
        for (const std::string& option : idsOf(narrowing.slots[id]))
            if (slot == nullptr || slot->options.find(option) == nullptr)
                narrowing.slots[id].erase(option);
        if (narrowing.slots[id].empty())
            narrowing.slots.erase(id);
    }
}

/// A gait with a phase for each foot no longer fits once the feet have changed.
void dropUnfitGaits(Names& gaits, const Pack& pack, const KitPlan& kit) {
    std::erase_if(gaits, [&](const std::string& id) {
        const auto gait = pack.gaits.find(id);
        return gait != pack.gaits.end() && !misfitOf(id, *gait->second, kit).empty();
    });
}

} // namespace

void dropDeadLinks(Kit& kit) {
    const Names options = optionNames(kit), groups = planKit(kit, {}, {}).groups;
    kit.slots.updateAll([&](Slot& slot) {
        slot.within = indexOf(options, slot.within) < 0 ? "" : slot.within;
        slot.options.updateAll([&](Option& option) {
            std::erase_if(option.excludes,
                          [&](const std::string& name) { return indexOf(options, name) < 0; });
        });
    });
    // A built-in pose takes over from the kit's own of the same name, so keys go on naming that.
    updateClipKeys(kit, [&](ClipKey& key) { dropUnknownNames(key, kit); });
    // An empty list would mean every group, so a part's last group stays, with a warning.
    updateParts(kit, [&](Part& part) {
        Names live = part.over;
        std::erase_if(live, [&](const std::string& group) { return indexOf(groups, group) < 0; });
        part.over = live.empty() ? part.over : live;
    });
}

void removeFromKit(Pack& pack, const std::string& kitId, const Path& path) {
    const EntityRef entity{Section::Kits, kitId};
    if (path.size() < 2 || !getValue(pack, entity, path))
        return;
    pack.kits.at(kitId).update([&](Kit& kit) {
        if (path.size() == 2 && path[0] == "bones")
            unhookBone(kit, path[1]);
        else if (path.size() == 2 && (path[0] == "genes" || path[0] == "poses"))
            unhookMorph(kit, path[1]);
    });
    const Shared<Kit> before = pack.kits.at(kitId);
    const Names roles = planKit(before, {}, {}).roles;
    removeValue(pack, entity, path);
    pack.kits.at(kitId).update([&](Kit& kit) {
        updateParts(kit, [&](Part& part) {
            if (findLimb(kit, part.tipOf) == nullptr)
                takeOffTip(*before, part);
        });
        dropDeadLinks(kit);
        keepRoles(kit, roles);
    });
    fitToKit(pack, kitId);
}

void fitToKit(Pack& pack, const std::string& kitId) {
    const KitPlan plan = planKit(pack.kits.at(kitId), {}, {});
    pack.kits.at(kitId).update([&](Kit& kit) { dropUnfitGaits(kit.gaits, pack, plan); });
    for (auto& entry : pack.species)
        if (entry.second->kit == kitId)
            entry.second.update([&](Species& species) {
                dropDeadOverrides(species, plan);
                species.variants.updateAll([&](Variant& variant) { dropDeadOverrides(variant, plan); });
                dropUnfitGaits(species.gaits, pack, plan);
            });
}

} // namespace fauna
