#include "edits/entity_edits.h"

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

} // namespace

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
    eraseEntity(pack, entity);
    for (const EntityRef& user : entitiesOf(pack))
        if (Tree tree = entityTree(pack, user); redirect(tree, user.section, entity, id))
            setEntity(pack, user, tree);
}

void duplicateEntity(Pack& pack, const EntityRef& entity, const std::string& id) {
    setEntity(pack, {entity.section, id}, entityTree(pack, entity), provenanceOf(pack, entity));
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
    Tree tree = entityTree(lender, entity);
    setEntity(pack, entity, tree, provenanceOf(lender, entity));
    for (const EntityRef& other : entitiesOf(lender))
        if (!other.isSettings() && redirect(tree, entity.section, other, other.id))
            borrowEntity(pack, lender, other);
}

} // namespace fauna
