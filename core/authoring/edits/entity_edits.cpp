#include "edits/entity_edits.h"

#include "edits/map_layers.h"

#include <set>

namespace fauna {
namespace {

/// Rewrites each reference to `target` in a typed tree, and says whether there was one.
bool redirect(Tree& tree, Section section, const EntityRef& target, const std::string& id) {
    bool found = false;
    const auto follow = [&](std::string& name) {
        found = found || name == target.id;
        name = name == target.id ? id : name;
    };
    walk(tree, schemaOf(section), {}, [&](Tree& value, const Schema& schema, const Path&) {
        if (schema.info.refersTo != target.section)
            return;
        if (schema.kind == Schema::Kind::Text)
            follow(value.text);
        else if (schema.kind == Schema::Kind::Map)
            for (Tree& entry : value.children)
                follow(entry.key);
    });
    return found;
}

/// Removes from a typed tree whatever names `target`. Gives false if the tree itself must go, because it is
/// the name, or a record that requires it.
bool dropUses(Tree& value, const Schema& schema, const EntityRef& target) {
    const bool mayName = schema.info.refersTo == target.section;
    if (schema.kind == Schema::Kind::Text)
        return !mayName || value.text != target.id;
    if (!schema.isContainer())
        return true;
    bool isWhole = true;
    for (auto child = value.children.begin(); child != value.children.end();) {
        const Schema& own = *schema.child(child->key);
        const bool isKeyedByIt = mayName && schema.kind == Schema::Kind::Map && child->key == target.id;
        const bool stays = !isKeyedByIt && dropUses(*child, own, target);
        isWhole = isWhole && (stays || schema.kind != Schema::Kind::Record || !own.info.required);
        child = stays ? child + 1 : value.children.erase(child);
    }
    return isWhole;
}

/// Of the entries of a map that have come to share a key, the first stays.
void dropRepeatedKeys(Tree& tree) {
    std::set<std::string> seen;
    std::erase_if(tree.children,
                  [&](const Tree& entry) { return tree.isMap() && !seen.insert(entry.key).second; });
    std::ranges::for_each(tree.children, dropRepeatedKeys);
}

} // namespace

std::vector<EntityRef> namedBy(const Pack& pack, const EntityRef& entity) {
    std::set<EntityRef> named;
    Tree tree = entityTree(pack, entity);
    walk(tree, schemaOf(entity.section), {}, [&](const Tree& value, const Schema& schema, const Path&) {
        if (schema.info.refersTo == Section::None)
            return;
        if (schema.kind == Schema::Kind::Text)
            named.insert({schema.info.refersTo, value.text});
        else if (schema.kind == Schema::Kind::Map)
            for (const Tree& entry : value.children)
                named.insert({schema.info.refersTo, entry.key});
    });
    std::erase_if(named, isStandard);
    return {named.begin(), named.end()};
}

void replaceEntity(Pack& pack, const EntityRef& entity, const std::string& heir) {
    eraseEntity(pack, entity);
    replaceOnMaps(pack, entity, heir);
    for (const EntityRef& user : entitiesOf(pack))
        if (Tree tree = entityTree(pack, user); redirect(tree, user.section, entity, heir)) {
            dropRepeatedKeys(tree);
            setEntity(pack, user, tree);
        }
}

void eraseWithUses(Pack& pack, const EntityRef& entity) {
    eraseEntity(pack, entity);
    // The standard terrain comes back in its place.
    if (isStandard(entity))
        return;
    replaceOnMaps(pack, entity, "");
    for (const EntityRef& user : usersOf(pack, entity)) {
        if (!contains(pack, user))
            continue;
        Tree tree = entityTree(pack, user);
        if (!dropUses(tree, schemaOf(user.section), entity)) {
            eraseWithUses(pack, user);
            continue;
        }
        // A hunter that has lost its last prey must not turn to grazing.
        const bool wasHunter = user.section == Section::Species && !pack.species.at(user.id)->eats.empty();
        setEntity(pack, user, tree);
        if (wasHunter && pack.species.at(user.id)->eats.empty())
            pack.species.at(user.id).update(
                [](Species& own) { own.plantShare = own.plantShare.value_or(0); });
    }
}

std::vector<EntityRef> usersOf(const Pack& pack, const EntityRef& entity) {
    std::vector<EntityRef> users = entitiesOf(pack);
    std::erase_if(users, [&](const EntityRef& user) {
        Tree tree = entityTree(pack, user);
        return user == entity || !redirect(tree, user.section, entity, entity.id);
    });
    return users;
}

std::string refusalOfId(const Pack& pack, Section section, const std::string& id, const std::string& oldId) {
    if (!isValidId(id))
        return inQuotes(id) + " cannot be an id (" + std::string(idRule) + "); try " + toId(id);
    if (isStandard({section, lowered(id)}) && id != lowered(id))
        return inQuotes(id) + " differs from a standard terrain's id only in letter case; try " + lowered(id);
    const std::string free = freeId(pack, section, id);
    if (isDeviceName(id))
        return "Windows cannot hold a file named " + inQuotes(id) + "; try " + free;
    const auto isTakenByAnother = [&](const std::string& other) {
        return other == id || (other != oldId && lowered(other) == lowered(id));
    };
    if (std::ranges::any_of(idsOf(pack, section), isTakenByAnother))
        return "there is already a " + std::string(nounOf(section)) + " " + inQuotes(id) + "; try " + free;
    return {};
}

void renameEntity(Pack& pack, const EntityRef& entity, const std::string& id) {
    duplicateEntity(pack, entity, id);
    replaceEntity(pack, entity, id);
}

void renameKeepingSaves(Pack& pack, const EntityRef& entity, const std::string& id) {
    const Tree before = entityTree(pack, entity);
    renameEntity(pack, entity, id);
    if (schemaOf(entity.section).child(formerIdsInfo.key) == nullptr)
        return;
    const Tree* known = before.find(formerIdsInfo.key);
    Tree formerIds = known != nullptr ? *known : Tree::ofList();
    std::erase_if(formerIds.children,
                  [&](const Tree& former) { return former.text == id || former.text == entity.id; });
    formerIds.children.push_back(Tree::ofText(entity.id));

    const EntityRef renamed{entity.section, id};
    Tree after = entityTree(pack, renamed);
    after.set(formerIdsInfo.key, std::move(formerIds));
    setEntity(pack, renamed, after);
}

void duplicateEntity(Pack& pack, const EntityRef& entity, const std::string& id) {
    Tree copy = entityTree(pack, entity);
    copy.erase(formerIdsInfo.key);
    setEntity(pack, {entity.section, id}, copy, provenanceOf(pack, entity));
}

void unshareGait(Pack& pack, const std::string& speciesId) {
    Shared<Species>& species = pack.species.at(speciesId);
    Names gaits = species->gaits.empty() ? pack.kits.at(species->kit)->gaits : species->gaits;
    const EntityRef shared{Section::Gaits, gaits.front()};
    gaits.front() = freeId(pack, Section::Gaits, toId(speciesId + "_" + shared.id));
    duplicateEntity(pack, shared, gaits.front());
    pack.gaits.at(gaits.front()).update([](Gait& own) { own.name.clear(); });
    species.update([&](Species& own) { own.gaits = gaits; });
}

void borrowEntity(Pack& pack, const Pack& lender, const EntityRef& entity) {
    if (contains(pack, entity))
        return;
    setEntity(pack, entity, entityTree(lender, entity), provenanceOf(lender, entity));
    for (const EntityRef& other : namedBy(lender, entity))
        if (contains(lender, other))
            borrowEntity(pack, lender, other);
}

} // namespace fauna
