#include "pack/schema.h"

namespace fauna {
namespace {

void walkFrom(Tree& value, const Schema& schema, Path& path, const Visitor& visit) {
    visit(value, schema, path);
    for (std::size_t i = 0; i < value.children.size(); ++i) {
        Tree& child = value.children[i];
        if (const Schema* childSchema = schema.child(child.key)) {
            path.push_back(value.isList() ? std::to_string(i) : child.key);
            walkFrom(child, *childSchema, path, visit);
            path.pop_back();
        }
    }
}

} // namespace

const Schema* Schema::child(std::string_view step) const {
    if (kind == Kind::List || kind == Kind::Map)
        return &children.front();
    for (const Schema& field : children)
        if (field.info.key == step)
            return &field;
    return nullptr;
}

const Schema* Schema::at(std::span<const std::string> path) const {
    const Schema* schema = this;
    for (const std::string& step : path)
        schema = schema != nullptr ? schema->child(step) : nullptr;
    return schema;
}

Names Schema::keys() const {
    if (kind != Kind::Record)
        return {info.keys.begin(), info.keys.end()};
    Names names;
    for (const Schema& field : children)
        names.emplace_back(field.info.key);
    return names;
}

void walk(Tree& value, const Schema& schema, Path path, const Visitor& visit) {
    walkFrom(value, schema, path, visit);
}

const Tree* valueAt(const Tree& root, const Schema& schema, std::span<const std::string> path) {
    if (path.empty())
        return &root;
    const Schema* childSchema = schema.child(path.front());
    if (childSchema == nullptr)
        return nullptr;
    const Tree* child = root.find(path.front());
    if (child == nullptr && schema.kind == Schema::Kind::Record)
        child = &childSchema->fallback;
    return child != nullptr ? valueAt(*child, *childSchema, path.subspan(1)) : nullptr;
}

Tree* placeAt(Tree& root, const Schema& schema, std::span<const std::string> path) {
    if (path.empty())
        return &root;
    const Schema* childSchema = schema.child(path.front());
    if (childSchema == nullptr)
        return nullptr;
    if (root.isNull())
        root.kind = Tree::Kind::Map;
    Tree* child = root.find(path.front());
    if (child == nullptr && root.isList() && positionOf(path.front()) != std::ssize(root.children))
        return nullptr;
    return placeAt(child != nullptr ? *child : root.set(path.front(), childSchema->fallback), *childSchema,
                   path.subspan(1));
}

} // namespace fauna
