#include "edits/mixed_values.h"

#include <algorithm>

namespace fauna {
namespace {

/// It goes in the key, which the value of a field and the items of a list have no other use for.
constexpr std::string_view mixedMark = "(mixed)";

bool holds(const Tree& list, const Tree& item) {
    return std::ranges::find(list.children, item) != list.children.end();
}

} // namespace

bool isSetOfChoices(const Schema& schema) {
    return schema.kind == Schema::Kind::List && (schema.children.front().kind == Schema::Kind::Choice ||
                                                 schema.info.refersTo == Section::Terrains);
}

Tree markedAsMixed(Tree value) {
    value.key = mixedMark;
    return value;
}

bool isMixed(const Tree& value) {
    return value.key == mixedMark;
}

std::size_t componentCount(const Schema& schema) {
    using Kind = Schema::Kind;
    if (schema.kind == Kind::Vector || schema.kind == Kind::Radius)
        return 3;
    if (schema.kind == Kind::Interval)
        return 2;
    return schema.kind == Kind::Number ? 1 : 0;
}

Tree commonValue(const std::vector<Tree>& values, const Schema& schema) {
    const Tree& first = values.front();
    const auto holdsForAll = [&](const auto& test) { return std::ranges::all_of(values, test); };
    if (holdsForAll([&](const Tree& value) { return value == first; }))
        return first;
    Tree common = Tree::ofList();
    if (isSetOfChoices(schema)) {
        for (const Tree& value : values)
            for (const Tree& member : value.children) {
                const bool isInAll = holdsForAll([&](const Tree& other) { return holds(other, member); });
                if (!holds(common, member))
                    common.children.push_back(isInAll ? member : markedAsMixed(member));
            }
        return common;
    }
    if (componentCount(schema) < 2)
        return markedAsMixed();
    for (std::size_t i = 0; i < componentCount(schema); ++i) {
        const bool agree =
            holdsForAll([&](const Tree& value) { return componentOf(value, i) == componentOf(first, i); });
        common.children.push_back(agree ? componentOf(first, i) : markedAsMixed());
    }
    return common;
}

Tree editedValue(const Tree& edit, const Tree& own, const Schema& schema) {
    Tree value = edit;
    if (isSetOfChoices(schema))
        std::erase_if(value.children,
                      [&](const Tree& member) { return isMixed(member) && !holds(own, member); });
    for (std::size_t i = 0; i < value.children.size(); ++i) {
        if (isMixed(value.children[i]) && !isSetOfChoices(schema))
            value.children[i] = Tree::ofNumber(componentOf(own, i).number);
        value.children[i].key.clear();
    }
    // The end of a range that was edited pushes the other along.
    if (schema.kind == Schema::Kind::Interval && value.isList() &&
        value.children[0].number > value.children[1].number)
        return isMixed(edit.children[0]) ? value.children[1] : value.children[0];
    return value;
}

} // namespace fauna
