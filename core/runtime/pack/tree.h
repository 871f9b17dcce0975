#pragma once

#include "base/diagnostic.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace fauna {

/// How a value was written. `None` marks a value that came from no text.
enum class Style : std::uint8_t {
    None,
    Plain,
    SingleQuoted,
    DoubleQuoted,
    BlockText,
    Flow,
    Block,
    BarePair,
    Alias
};

/// Where a value stands in its file, as byte offsets into the decoded text.
struct Origin {
    std::uint32_t entry = 0;  ///< Its key, its dash, or in a flow list the value with its anchor.
    std::uint32_t marker = 0; ///< Just past the colon or dash.
    std::uint32_t begin = 0;  ///< The value, after any anchor or tag.
    std::uint32_t end = 0;
    Style style = Style::None;
    bool inherited = false; ///< Merged in by `<<`, so the offsets lie in another block.
    bool merges = false;    ///< A map with a `<<` entry, which is not among its children.
};

/// A neutral value, between text and the typed pack. Parsed scalars are all Text until `conform` types them.
struct Tree {
    enum class Kind : std::uint8_t { Null, Text, Number, Flag, List, Map };

    Kind kind = Kind::Null;
    std::string key = {}; ///< Its name in the parent, if that is a map.
    std::string text = {};
    double number = 0; ///< Also a flag's 0 or 1.
    std::vector<Tree> children = {};
    Origin origin = {};

    static Tree ofText(std::string text) { return {.kind = Kind::Text, .text = std::move(text)}; }
    static Tree ofNumber(double number) { return {.kind = Kind::Number, .number = number}; }
    static Tree ofFlag(bool flag) { return {.kind = Kind::Flag, .number = flag ? 1.0 : 0.0}; }
    static Tree ofList(std::vector<Tree> items = {}) {
        return {.kind = Kind::List, .children = std::move(items)};
    }
    static Tree ofMap() { return {.kind = Kind::Map}; }

    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    [[nodiscard]] bool isMap() const { return kind == Kind::Map; }
    [[nodiscard]] bool isContainer() const { return isList() || isMap(); }

    /// A map's entry by key, or a list's item by its position written out; null if there is none.
    [[nodiscard]] const Tree* find(std::string_view step) const;
    [[nodiscard]] Tree* find(std::string_view step);

    /// Appends an entry without looking for an existing one.
    Tree& add(std::string_view name, Tree value);
    /// Replaces the entry, or appends it.
    Tree& set(std::string_view name, Tree value);
    void erase(std::string_view step);

    /// Compares content, with children in order. Origins and the two trees' own keys do not count.
    bool operator==(const Tree& other) const;
};

/// The list position that a path step names, or -1.
[[nodiscard]] int positionOf(std::string_view step);

} // namespace fauna
