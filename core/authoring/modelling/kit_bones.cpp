#include "modelling/kit_bones.h"

namespace fauna {

// Both walks are bounded, as a kit that is being edited may have a cycle.
BoneFrame drawnFrame(const Kit& kit, const std::string& bone) {
    std::vector<const Bone*> chain;
    for (const Bone* link = kit.bones.find(bone); link != nullptr && chain.size() < kit.bones.size();
         link = kit.bones.find(link->parent))
        chain.insert(chain.begin(), link);
    BoneFrame frame;
    for (const Bone* link : chain) {
        const Placement own{link->at, {link->roll, link->tilt, link->turn}, std::max(link->scale, 0.1)};
        const Mat3 base = link->look == Look::Parent ? frame.axes : Mat3{} * frame.scale;
        frame = {base * own.axes(), frame.place(own.at), frame.scale * own.scale};
    }
    return frame;
}

bool hangsFrom(const Kit& kit, std::string bone, const std::string& ancestor) {
    for (std::size_t steps = 0;
         bone != ancestor && kit.bones.find(bone) != nullptr && steps < kit.bones.size(); ++steps)
        bone = kit.bones.find(bone)->parent;
    return bone == ancestor;
}

const Part* findLimb(const Kit& kit, const std::string& id) {
    std::vector<const Part*> namesakes{kit.parts.find(id)};
    for (const auto& slot : kit.slots)
        for (const auto& option : slot.second.options)
            namesakes.push_back(option.second.parts.find(id));
    const auto limb =
        std::ranges::find_if(namesakes, [](const Part* part) { return part != nullptr && part->hasTip(); });
    return limb != namesakes.end() ? *limb : nullptr;
}

Vec3 inBoneSpace(const Kit& kit, const std::string& bone, Vec3 point) {
    const BoneFrame frame = drawnFrame(kit, bone);
    return tidied(inverted(frame.axes) * (point - frame.origin));
}

double tidied(double value) {
    return roundToInt(std::clamp(value, coordinateRange.min, coordinateRange.max) * 100) / 100.0;
}

Vec3 tidied(Vec3 value) {
    return {tidied(value.x), tidied(value.y), tidied(value.z)};
}

} // namespace fauna
