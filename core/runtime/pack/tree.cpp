#include "pack/tree.h"

#include "base/maths.h"

#include <charconv>

namespace fauna {

const Tree* Tree::find(std::string_view step) const {
    if (isList()) {
        const int position = positionOf(step);
        return position >= 0 && position < countOf(children) ? &children[position] : nullptr;
    }
    for (const Tree& child : children)
        if (child.key == step)
            return &child;
    return nullptr;
}

Tree* Tree::find(std::string_view step) {
    return const_cast<Tree*>(std::as_const(*this).find(step));
}

Tree& Tree::add(std::string_view name, Tree value) {
    value.key = name;
    return children.emplace_back(std::move(value));
}

Tree& Tree::set(std::string_view name, Tree value) {
    Tree* existing = find(name);
    if (existing == nullptr)
        return add(isMap() ? name : "", std::move(value));
    value.key = existing->key;
    return *existing = std::move(value);
}

void Tree::erase(std::string_view step) {
    if (const Tree* child = find(step))
        children.erase(children.begin() + (child - children.data()));
}

bool Tree::operator==(const Tree& other) const {
    return kind == other.kind && text == other.text && number == other.number &&
           std::equal(children.begin(), children.end(), other.children.begin(), other.children.end(),
                      [](const Tree& a, const Tree& b) { return a.key == b.key && a == b; });
}

int positionOf(std::string_view step) {
    int position = -1;
    const char* end = step.data() + step.size();
    return std::from_chars(step.data(), end, position).ptr == end ? std::max(position, -1) : -1;
}

} // namespace fauna
