#include "modelling/kit_edits.h"

#include "modelling/kit_bones.h"

// Edits that move what is there.
namespace fauna {
namespace {

Point* findPoint(Kit& kit, const Path& path, int index) {
    Part* part = findPart(kit, path);
    return part != nullptr && index >= 0 && index < countOf(part->points) ? &part->points[index] : nullptr;
}

template <class Morph, class Change>
void record(IdMap<Morph>& morphs, const MorphTarget& recording, Change&& change) {
    change(morphs[recording.morph]);
    if (morphs[recording.morph] == Morph{})
        morphs.erase(recording.morph);
}

template <class Thing> void moveBy(Thing* thing, Vec3 offset, const MorphTarget& recording) {
    if (thing != nullptr && recording.isMorph())
        record(thing->morphs, recording,
               [&](auto& morph) { morph.at = tidied(morph.at + offset * (1 / recording.value)); });
    else if (thing != nullptr)
        thing->at = tidied(thing->at + offset);
}

/// Whether a part is a neck that reaches a head only by ending inside it, and so would be left behind.
bool endsLooselyIn(const Part& neck, const Kit& kit, const std::string& headId) {
    const Bone& head = *kit.bones.find(headId);
    if (neck.shape != Shape::Tube || neck.points.size() < 2 ||
        boneOf(neck, neck.points.back()) != head.parent)
        return false;
    const Point& end = neck.points.back();
    const Vec3 place = drawnFrame(kit, head.parent).place(end.at);
    for (const auto& [id, part] : kit.parts)
        for (const Point& point : part.points)
            if (isBallOrTube(part.shape) && boneOf(part, point) == headId &&
                length(drawnFrame(kit, headId).place(point.at) - place) <
                    largest(point.radius.along) + largest(end.radius.along))
                return true;
    return false;
}

Vec3 grown(Vec3 radius, double growth, double least) {
    const auto each = [&](double along) { return std::clamp(tidied(along + growth), least, 32.0); };
    return {each(radius.x), each(radius.y), each(radius.z)};
}

template <class T> void swapWithNeighbour(IdMap<T>& map, const std::string& id, int step) {
    Names ids = idsOf(map);
    const int place = indexOf(ids, id);
    if (place < 0 || place + step < 0 || place + step >= countOf(ids))
        return;
    std::swap(ids[place], ids[place + step]);
    IdMap<T> swapped;
    for (const std::string& each : ids)
        swapped.emplace(each, *map.find(each));
    map = std::move(swapped);
}

} // namespace

Path partPathOf(const Path& path) {
    const std::size_t size = !path.empty() && path[0] == "slots" ? 6 : 2;
    return path.size() >= size && path[size - 2] == "parts"
               ? Path(path.begin(), path.begin() + static_cast<int>(size))
               : Path{};
}

const Part* findPart(const Kit& kit, const Path& path) {
    const Path own = partPathOf(path);
    if (own.size() <= 2)
        return own.empty() ? nullptr : kit.parts.find(own[1]);
    const Slot* slot = kit.slots.find(own[1]);
    const Option* option = slot != nullptr ? slot->options.find(own[3]) : nullptr;
    return option != nullptr ? option->parts.find(own[5]) : nullptr;
}

Part* findPart(Kit& kit, const Path& path) {
    return const_cast<Part*>(findPart(std::as_const(kit), path));
}

void movePoint(Kit& kit, const Path& part, int point, Vec3 offset, const MorphTarget& recording) {
    moveBy(findPoint(kit, part, point), offset, recording);
}

void moveBone(Kit& kit, const std::string& bone, Vec3 offset, const MorphTarget& recording) {
    Bone* moved = kit.bones.find(bone);
    if (moved != nullptr && (moved->look == Look::Face || bone == "head"))
        kit.parts.updateAll([&](Part& part) {
            if (endsLooselyIn(part, kit, bone))
                moveBy(&part.points.back(), offset, recording);
        });
    moveBy(moved, offset, recording);
}

void growPoint(Kit& kit, const Path& part, int point, double growth, const MorphTarget& recording) {
    Point* found = findPoint(kit, part, point);
    if (found != nullptr && recording.isMorph())
        record(found->morphs, recording, [&](PointMorph& morph) {
            morph.radius.along = grown(morph.radius.along, growth / recording.value, -32);
        });
    else if (found != nullptr)
        found->radius.along = grown(found->radius.along, growth, 0.3);
}

int insertPoint(Kit& kit, const Path& part, int point) {
    if (findPoint(kit, part, point) == nullptr)
        return point;
    Part& owner = *findPart(kit, part);
    const auto placeOf = [&](int index) {
        return drawnFrame(kit, boneOf(owner, owner.points[index])).place(owner.points[index].at);
    };
    const bool isLast = point + 1 == countOf(owner.points);
    const Vec3 onward = point > 0 ? normalised(placeOf(point) - placeOf(point - 1)) : Vec3{1, 0, 0};
    Point added = owner.points[point];
    added.at =
        inBoneSpace(kit, boneOf(owner, added),
                    isLast ? placeOf(point) + onward * 4 : mix(placeOf(point), placeOf(point + 1), 0.5));
    added.colour.clear();
    if (!isLast)
        added.radius.along = tidied(mix(added.radius.along, owner.points[point + 1].radius.along, 0.5));
    owner.points.insert(owner.points.begin() + point + 1, std::move(added));
    return point + 1;
}

void toggleMirror(Kit& kit, const Path& path) {
    if (Part* part = findPart(kit, path)) {
        part->mirror = !part->isMirrored();
    } else if (Bone* bone = path.size() > 1 && path[0] == "bones" ? kit.bones.find(path[1]) : nullptr) {
        bone->mirror = !bone->mirror;
        updateParts(kit, [&](Part& carried) {
            carried.mirror = carried.bone == path[1] ? bone->mirror : carried.mirror;
        });
    }
}

void reorder(Kit& kit, const Path& path, int step) {
    if (path.size() == 2 && path[0] == "genes")
        swapWithNeighbour(kit.genes, path[1], step);
    else if (path.size() == 2 && path[0] == "poses")
        swapWithNeighbour(kit.poses, path[1], step);
    else if (Slot* slot = path.size() == 4 && path[0] == "slots" ? kit.slots.find(path[1]) : nullptr)
        swapWithNeighbour(slot->options, path[3], step);
}

} // namespace fauna
