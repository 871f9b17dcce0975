#pragma once

#include "pack/schema.h"

// One field of several things at once. Whatever they disagree on is marked as mixed: a whole value, one
// number of a vector or a range, or one member of a set. An edit leaves each thing its own value for what is
// still marked.
namespace fauna {

[[nodiscard]] Tree markedAsMixed(Tree value = {});
[[nodiscard]] bool isMixed(const Tree& value);

/// What a form shows for one or more values of a field.
[[nodiscard]] Tree commonValue(const std::vector<Tree>& values, const Schema& schema);

/// What a thing whose value is `own` gets from an edit of the common value.
[[nodiscard]] Tree editedValue(const Tree& edit, const Tree& own, const Schema& schema);

/// One number of a vector, a radius or a range, which may be written as a single number.
[[nodiscard]] inline Tree componentOf(const Tree& value, std::size_t index) {
    return value.isList() ? value.children[index] : value;
}

/// How many numbers a value of the schema has; 0 if it is not made of numbers.
[[nodiscard]] std::size_t componentCount(const Schema& schema);

/// Whether it is a list in which each of a few known names is present or not, such as hours or a habitat.
[[nodiscard]] bool isSetOfChoices(const Schema& schema);

} // namespace fauna
