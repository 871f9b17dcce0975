#include "inspector/vocabulary.h"

#include "catalog/kit_plan.h"
#include "edits/values.h"

namespace fauna {
namespace {

Names operator+(Names names, const Names& more) {
    for (const std::string& name : more)
        if (indexOf(names, name) < 0)
            names.push_back(name);
    return names;
}

/// The kit itself, or a species' kit.
Shared<Kit> kitOf(const Pack& pack, const EntityRef& entity) {
    const auto kit =
        pack.kits.find(entity.section == Section::Species ? pack.species.at(entity.id)->kit : entity.id);
    return kit != pack.kits.end() ? kit->second : Shared<Kit>();
}

Names rampsOf(const Pack& pack) {
    Names ramps = idsOf(standardRamps());
    for (const auto& palette : pack.palettes)
        ramps = std::move(ramps) + idsOf(palette.second->ramps);
    return ramps;
}

Names tagsOf(const Pack& pack) {
    Names tags{"savage", "good", "evil"};
    for (const auto& biome : pack.biomes)
        tags = std::move(tags) + biome.second->tags;
    for (const auto& species : pack.species)
        tags = std::move(tags) + species.second->tags;
    return tags;
}

Names categoriesOf(const Pack& pack) {
    Names categories{"creature"};
    for (const auto& species : pack.species)
        categories = std::move(categories) + Names{species.second->category};
    return categories;
}

} // namespace

Names valuesFor(const Pack& pack, const EntityRef& entity, const Path& path) {
    const Schema& schema = *schemaOf(entity.section).at(path);
    const std::string_view key = schema.info.key;
    if (schema.kind == Schema::Kind::Choice)
        return schema.choices;
    if (schema.info.refersTo != Section::None)
        return idsOf(pack, schema.info.refersTo);
    if (key == "category")
        return categoriesOf(pack);
    if (key == "tags")
        return tagsOf(pack);
    if (key == "coat")
        return rampsOf(pack);
    if (key == "within" || key == "excludes")
        return optionNames(*kitOf(pack, entity));
    if (key == "bone" || key == "parent")
        return idsOf(kitOf(pack, entity)->bones);
    if (key == "group" || key == "over")
        return planKit(kitOf(pack, entity), {}, {}).groups;
    if (key == "colour" || key == "otherwise")
        return Names{std::string(countershadedColour)} + planKit(kitOf(pack, entity), {}, {}).roles +
               rampsOf(pack);
    return {};
}

Names keysFor(const Pack& pack, const EntityRef& entity, const Path& path) {
    const Schema& schema = *schemaOf(entity.section).at(path);
    const std::string_view key = schema.info.key;
    const Shared<Kit> kit = kitOf(pack, entity);
    if (schema.info.refersTo != Section::None)
        return idsOf(pack, schema.info.refersTo);
    if (key == "caps")
        return categoriesOf(pack);
    if (key == "coat")
        return planKit(kit, {}, {}).roles;
    if (key == "morphs")
        return idsOf(kit->genes) + idsOf(kit->poses);
    if (entity.section == Section::Species && key == "genes")
        return idsOf(kit->genes);
    if (entity.section == Section::Species && key == "slots") {
        const Slot* slot = path.back() != "slots" ? kit->slots.find(path.back()) : nullptr;
        return slot != nullptr ? idsOf(slot->options) : idsOf(kit->slots);
    }
    return schema.keys();
}

bool isRelevant(const Tree& record, const Schema& schema, std::string_view key) {
    static const std::map<std::string_view, std::string_view> shapesThatUse{
        {"group", "ball tube leg polygon"},
        {"over", "patch dots eye"},
        {"tilt", "ball patch"},
        {"shading", "ball tube leg patch"},
        {"roughness", "ball tube"},
        {"line", "tube leg"},
        {"toe", "leg"},
        {"outline", "ball tube leg polygon"},
        {"shade_far", "ball tube leg polygon"},
        {"step", "leg"},
        {"wave", "tube"},
        {"bands", "tube leg patch"},
        {"stamp", "dots eye"},
        {"facing_stamps", "dots eye"},
        {"far_eye", "eye"},
        {"protrudes", "dots eye"}};
    const Tree* shape = valueAt(record, schema, Path{"shape"});
    if (shape == nullptr || record.find(key) != nullptr || !shapesThatUse.contains(key))
        return key != "format";
    return shapesThatUse.at(key).find(shape->text) != std::string_view::npos;
}

Tree newItemFor(const Pack& pack, const EntityRef& entity, const Path& path, const Tree& items,
                const std::string& key) {
    const Schema& item = schemaOf(entity.section).at(path)->children.front();
    if (items.isList() && !items.children.empty())
        return items.children.back();
    if (item.kind == Schema::Kind::Number)
        return Tree::ofNumber(
            item.info.key == "caps" ? defaultCap : std::clamp(1.0, item.info.range.min, item.info.range.max));
    if (item.kind == Schema::Kind::Colour)
        return getValue(pack, entity, {"inks", key}).value_or(item.fallback);
    if (const Names values = valuesFor(pack, entity, path / key); !values.empty())
        return Tree::ofText(values.front());

    Tree fresh = item.fallback;
    for (const Schema& field : item.kind == Schema::Kind::Record ? item.children : std::vector<Schema>())
        if (const Names ids = field.info.required ? idsOf(pack, field.info.refersTo) : Names{}; !ids.empty())
            fresh.set(field.info.key, Tree::ofText(ids.front()));
    if (item.kind == Schema::Kind::Map)
        for (const std::string& option : keysFor(pack, entity, path / key))
            fresh.set(option, Tree::ofNumber(1));
    if (item.info.key == "parts")
        fresh.set("points", Tree::ofList({Tree::ofMap()}));
    return fresh;
}

} // namespace fauna
