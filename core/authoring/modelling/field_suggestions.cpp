#include "modelling/field_suggestions.h"

#include "catalog/clip_checks.h"
#include "catalog/kit_plan.h"
#include "catalog/palette_plan.h"
#include "edits/value_edits.h"

#include <cassert>

namespace fauna {
namespace {

const Schema& schemaAt(const EntityRef& entity, const Path& path) {
    assert(namesField(entity.section, path));
    return *schemaOf(entity.section).at(path);
}

Names merged(Names names, const Names& more) {
    for (const std::string& name : more)
        if (indexOf(names, name) < 0)
            names.push_back(name);
    return names;
}

/// The kit itself, or a species' kit; an empty one if the pack lacks it.
Shared<Kit> kitBehind(const Pack& pack, const EntityRef& entity) {
    const auto kit =
        pack.kits.find(entity.section == Section::Species ? pack.species.at(entity.id)->kit : entity.id);
    return kit != pack.kits.end() ? kit->second : Shared<Kit>();
}

Names rampsIn(const Pack& pack) {
    return idsOf(sharedColoursOf(pack).ramps);
}

Names inksFor(const Pack& pack, const EntityRef& entity) {
    return inkNamesOf(entity.section == Section::Palettes
                          ? *pack.palettes.at(entity.id)
                          : Palette{.extraInks = sharedColoursOf(pack).extraInks});
}

Names tagsIn(const Pack& pack) {
    Names tags{"savage", "good", "evil"};
    for (const auto& biome : pack.biomes)
        tags = merged(std::move(tags), biome.second->tags);
    for (const auto& species : pack.species)
        tags = merged(std::move(tags), species.second->tags);
    return tags;
}

Names categoriesIn(const Pack& pack) {
    Names categories{"creature"};
    for (const auto& species : pack.species)
        categories = merged(std::move(categories), {species.second->category});
    return categories;
}

Names namesIn(NameSet set, const Pack& pack, const EntityRef& entity) {
    if (set == NameSet::None)
        return {};
    const Shared<Kit> kit = kitBehind(pack, entity);
    switch (set) {
    case NameSet::None:
        break;
    case NameSet::Categories:
        return categoriesIn(pack);
    case NameSet::Tags:
        return tagsIn(pack);
    case NameSet::Ramps:
        return rampsIn(pack);
    case NameSet::Inks:
        return inksFor(pack, entity);
    case NameSet::Pins:
        return idsOf(pack.species.at(entity.id)->pins);
    case NameSet::Tips:
        return tipNamesOf(*kit);
    case NameSet::Roles:
        return planKit(kit, {}, {}).roles;
    case NameSet::Colours:
        return merged(merged({std::string(countershadedColour)}, planKit(kit, {}, {}).roles), rampsIn(pack));
    case NameSet::Bones:
        return idsOf(kit->bones);
    case NameSet::Limbs:
        return limbNamesOf(*kit);
    case NameSet::Groups:
        return planKit(kit, {}, {}).groups;
    case NameSet::Genes:
        return idsOf(kit->genes);
    case NameSet::Poses:
        return poseNamesOf(*kit);
    case NameSet::Morphs:
        return merged(idsOf(kit->genes), idsOf(kit->poses));
    case NameSet::Slots:
        return idsOf(kit->slots);
    case NameSet::Options:
        return optionNames(*kit);
    }
    return {};
}

/// A record's defaults, with a first value in each field that cannot do without one.
Tree newRecord(const Pack& pack, const Schema& record) {
    Tree fresh = record.fallback;
    for (const Schema& field : record.children) {
        const Names ids = field.info.required ? idsOf(pack, field.info.refersTo) : Names{};
        if (!ids.empty())
            fresh.set(field.info.key, Tree::ofText(ids.front()));
        if (field.info.startsWithOneItem)
            fresh.set(field.info.key, Tree::ofList({Tree::ofMap()}));
    }
    return fresh;
}

} // namespace

Names valuesFor(const Pack& pack, const EntityRef& entity, const Path& path) {
    const Schema& schema = schemaAt(entity, path);
    if (schema.kind == Schema::Kind::Choice)
        return schema.choices;
    if (schema.info.refersTo != Section::None)
        return nameableIdsOf(pack, schema.info.refersTo);
    return namesIn(schema.info.suggests, pack, entity);
}

Names keysFor(const Pack& pack, const EntityRef& entity, const Path& path) {
    const Schema& schema = schemaAt(entity, path);
    if (schema.info.refersTo != Section::None) {
        Names ids = nameableIdsOf(pack, schema.info.refersTo);
        if (entity.section == Section::Biomes && path == Path{"scenery"})
            std::erase_if(ids, [&](const std::string& kit) { return pack.kits.at(kit)->growsOn.empty(); });
        return ids;
    }
    if (schema.info.suggestsKeys == NameSet::None)
        return schema.keys();
    // Under each slot of a map by slots is a map by that slot's options.
    if (schema.info.suggestsKeys == NameSet::Slots && schema.children.front().kind != Schema::Kind::Map) {
        const Shared<Kit> kit = kitBehind(pack, entity);
        const Slot* slot = kit->slots.find(path.back());
        return slot != nullptr ? idsOf(slot->options) : Names{};
    }
    return namesIn(schema.info.suggestsKeys, pack, entity);
}

bool isRelevant(const Tree& record, const Schema& recordSchema, const FieldInfo& field) {
    if (field.isInternal)
        return false;
    if (field.forShapes.empty() || record.find(field.key) != nullptr)
        return true;
    const Tree* shape = valueAt(record, recordSchema, Path{"shape"});
    assert(shape != nullptr);
    return indexOf(split(field.forShapes, ' '), shape->text) >= 0;
}

Tree newItemFor(const Pack& pack, const EntityRef& entity, const Path& path, const Tree& items,
                const std::string& key) {
    const Path itemPath = path / key;
    const Schema& item = schemaAt(entity, itemPath);
    if (items.isList() && !items.children.empty())
        return items.children.back();
    // A new chance, such as that of a tree on one more terrain, starts as the greatest of the others.
    if (item.kind == Schema::Kind::Number && item.info.range.min == 0 && item.info.range.max == 1 &&
        !items.children.empty())
        return Tree::ofNumber(std::ranges::max(items.children, {}, &Tree::number).number);
    if (item.kind == Schema::Kind::Number)
        return Tree::ofNumber(
            std::clamp<double>(item.info.newNumber, item.info.range.min, item.info.range.max));
    // A colour that replaces an ink starts as that ink.
    if (item.kind == Schema::Kind::Colour && entity.section == Section::Palettes) {
        const Palette& palette = *pack.palettes.at(entity.id);
        if (const std::optional<Ink> ink = findInk(palette, key))
            return Tree::ofText(formatColour(dayColoursOf(palette)[indexOf(*ink)]));
    }
    if (item.kind == Schema::Kind::Record)
        return newRecord(pack, item);
    if (const Names values = valuesFor(pack, entity, path / key); !values.empty())
        return Tree::ofText(values.front());

    Tree fresh = item.fallback;
    if (item.kind == Schema::Kind::Map)
        for (const std::string& option : keysFor(pack, entity, path / key))
            fresh.set(option, Tree::ofNumber(1));
    return fresh;
}

} // namespace fauna
