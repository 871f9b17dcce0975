#include "modelling/field_edits.h"

#include "edits/mixed_values.h"
#include "modelling/kit_bones.h"
#include "modelling/kit_shadow.h"
#include "modelling/species_edits.h"

namespace fauna {
namespace {

bool isTipField(const EntityRef& entity, const Path& path) {
    return entity.section == Section::Kits && path == partPathOf(path) / "tip_of";
}

bool isPreyField(const EntityRef& entity, const Path& path) {
    return entity.section == Section::Species && path.size() == 2 && path[0] == "eats";
}

template <class Choices> Tree listOfChoices(const Choices& choices) {
    Tree list = Tree::ofList();
    for (const auto choice : choices)
        list.children.push_back(Tree::ofText(std::string(nameOf(choice))));
    return list;
}

std::optional<Tree> inheritedByRow(const Pack& pack, const Spawn& row, const std::string& key) {
    const auto species = pack.species.find(row.species);
    if (species == pack.species.end())
        return std::nullopt;
    if (key == "active" && row.active.empty())
        return listOfChoices(species->second->active);
    return key == "seasons" && row.seasons.empty() ? std::optional(listOfChoices(species->second->seasons))
                                                   : std::nullopt;
}

/// `combine` of each pair of numbers, in the shape of `schema`. A missing value counts as 0.
Tree combined(const Tree* first, const Tree* second, const Schema& schema,
              const std::function<double(double, double)>& combine) {
    const auto number = [](const Tree* value, std::size_t i) {
        return value != nullptr ? componentOf(*value, i).number : 0;
    };
    Tree numbers = Tree::ofList();
    for (std::size_t i = 0; i < componentCount(schema); ++i)
        numbers.children.push_back(
            Tree::ofNumber(roundToInt(100 * combine(number(first, i), number(second, i))) / 100.0));
    return componentCount(schema) == 1 ? numbers.children.front() : numbers;
}

} // namespace

bool editField(Pack& pack, const EntityRef& entity, const Path& path, Tree value) {
    if (isTipField(entity, path) && !value.text.empty() &&
        findPart(*pack.kits.at(entity.id), path) != nullptr) {
        pack.kits.at(entity.id).update([&](Kit& kit) { putOnTip(kit, path, value.text); });
        return true;
    }
    if (isPreyField(entity, path))
        addPrey(pack, entity.id, path[1]);
    const bool isKit = entity.section == Section::Kits && contains(pack, entity);
    const Shared<Kit> before = isKit ? pack.kits.at(entity.id) : Shared<Kit>();
    if (!setValue(pack, entity, path, std::move(value)))
        return false;
    if (isKit)
        pack.kits.at(entity.id).update([&](Kit& kit) {
            if (!path.empty() && path.back() == "capabilities")
                giveMouthAHead(kit, path);
            keepShadowFitted(*before, kit);
        });
    return true;
}

void clearField(Pack& pack, const EntityRef& entity, const Path& path) {
    if (isPreyField(entity, path))
        removePrey(pack, entity.id, path[1]);
    else if (isTipField(entity, path) && findPart(*pack.kits.at(entity.id), path) != nullptr)
        pack.kits.at(entity.id).update([&](Kit& kit) { takeOffTip(kit, *findPart(kit, path)); });
    else
        removeValue(pack, entity, path);
}

std::optional<Tree> impliedChoices(const Pack& pack, const EntityRef& entity, const Path& path) {
    if (entity.section == Section::Species && path == Path{"moves"}) {
        const Species& species = *pack.species.at(entity.id);
        const bool inherits = species.moves.empty() && pack.kits.contains(species.kit);
        return inherits ? std::optional(listOfChoices(pack.kits.at(species.kit)->moves)) : std::nullopt;
    }
    if (entity.section == Section::Biomes && path.size() == 3 && path[0] == "spawns" &&
        isIndex(positionOf(path[1]), pack.biomes.at(entity.id)->spawns))
        return inheritedByRow(pack, pack.biomes.at(entity.id)->spawns[positionOf(path[1])], path[2]);
    const bool isList = entity.section == Section::Kits && path == partPathOf(path) / "capabilities";
    const Part* part = isList ? findPart(*pack.kits.at(entity.id), path) : nullptr;
    if (part == nullptr || !part->capabilities.empty())
        return std::nullopt;
    std::vector implied{Capability::Foot, Capability::Eye};
    std::erase_if(implied, [&](Capability capability) { return !part->can(capability); });
    return listOfChoices(implied);
}

Path morphPathOf(const Path& field, const MorphTarget& recording) {
    if (!recording.isMorph() || field.empty())
        return {};
    const Path path = Path(field.begin(), field.end() - 1) / "morphs" / recording.morph / field.back();
    const Schema* holder = schemaOf(Section::Kits).at(std::span(field).first(field.size() - 1));
    return holder != nullptr && holder->kind == Schema::Kind::Record && namesField(Section::Kits, path)
               ? path
               : Path{};
}

Tree recordedValue(const Tree& kit, const Path& field, const MorphTarget& recording) {
    const Schema& schema = schemaOf(Section::Kits);
    return combined(valueAt(kit, schema, field), valueAt(kit, schema, morphPathOf(field, recording)),
                    *schema.at(field),
                    [&](double rest, double added) { return rest + added * recording.value; });
}

void recordValue(Pack& pack, const EntityRef& kit, const Path& field, const Tree& value,
                 const MorphTarget& recording) {
    const Path path = morphPathOf(field, recording);
    const Schema& schema = *schemaOf(Section::Kits).at(path);
    const std::optional<Tree> rest = getValue(pack, kit, field);
    if (rest)
        setValue(pack, kit, path, combined(&value, &*rest, schema, [&](double wanted, double drawn) {
                     return std::clamp((wanted - drawn) / recording.value, schema.info.range.min,
                                       schema.info.range.max);
                 }));
}

} // namespace fauna
