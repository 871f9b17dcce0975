#include "edits/value_edits.h"

#include <cassert>

namespace fauna {

bool namesField(Section section, const Path& path) {
    return schemaOf(section).at(path) != nullptr;
}

bool setValue(Pack& pack, const EntityRef& entity, const Path& path, Tree value) {
    assert(namesField(entity.section, path));
    Tree tree = entityTree(pack, entity);
    Tree* place = placeAt(tree, schemaOf(entity.section), path);
    if (place == nullptr)
        return false;
    value.key = place->key;
    *place = std::move(value);
    setEntity(pack, entity, tree);
    return true;
}

void removeValue(Pack& pack, const EntityRef& entity, const Path& path) {
    if (path.empty() || !getValue(pack, entity, path))
        return;
    Tree tree = entityTree(pack, entity);
    placeAt(tree, schemaOf(entity.section), std::span(path).first(path.size() - 1))->erase(path.back());
    setEntity(pack, entity, tree);
}

std::optional<Tree> getValue(const Pack& pack, const EntityRef& entity, const Path& path) {
    assert(namesField(entity.section, path));
    const Tree tree = entityTree(pack, entity);
    const Tree* value = valueAt(tree, schemaOf(entity.section), path);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

} // namespace fauna
