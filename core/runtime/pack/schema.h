#pragma once

#include "base/text.h"
#include "pack/field_table.h"
#include "pack/tree.h"

#include <functional>

namespace fauna {

/// A field table as plain data, so that readers, checks, editors and the reference need no templates.
struct Schema {
    enum class Kind { Flag, Number, Text, Choice, Colour, Vector, Radius, Interval, List, Map, Record };

    Kind kind = Kind::Text;
    FieldInfo info = {}; ///< The items of a list or map repeat their field's.
    bool whole = false;  ///< A number or interval with no fractions.
    bool optional = false;
    Names choices = {};
    std::vector<Schema> children = {}; ///< A record's fields, or the one kind of item in a list or map.
    Tree fallback = {};                ///< What it is when left out; Null if it is optional.

    /// Whether it is a list, a map or a record.
    [[nodiscard]] bool isContainer() const {
        return kind == Kind::List || kind == Kind::Map || kind == Kind::Record;
    }

    /// The schema of a record's field, or of any item of a list or map; null if there is none.
    [[nodiscard]] const Schema* child(std::string_view step) const;
    [[nodiscard]] const Schema* at(std::span<const std::string> path) const;

    /// A record's field names, or the keys that a map is limited to.
    [[nodiscard]] Names keys() const;
};

using Visitor = std::function<void(Tree& value, const Schema& schema, const Path& path)>;

/// Visits a typed tree and all that it holds, parents first. Paths start with `path`.
void walk(Tree& value, const Schema& schema, Path path, const Visitor& visit);

/// The value at `path`, or the default that stands in for it; null if the path leads nowhere.
[[nodiscard]] const Tree* valueAt(const Tree& root, const Schema& schema, std::span<const std::string> path);

/// The place for a value at `path`, made from defaults where the tree lacks it. A position just past the end
/// of a list adds an item. Null if the path leads nowhere; the tree may then have gained some defaults.
[[nodiscard]] Tree* placeAt(Tree& root, const Schema& schema, std::span<const std::string> path);

} // namespace fauna
