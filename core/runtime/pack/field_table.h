#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace fauna {

/// The folders of a pack. `None` stands for the pack's own settings.
enum class Section { None, Palettes, Kits, Gaits, Species, Biomes, Terrains, Maps };

struct Range {
    double min = 0, max = 0;
};

/// A field's label or help. Only the tools show them, so the web's download leaves them out.
struct Help : std::string_view {
    constexpr Help() = default;
#ifdef __EMSCRIPTEN__
    constexpr Help(const char*) {}
#else
    constexpr Help(const char* text) : std::string_view(text) {}
#endif
};

/// Names that the pack itself defines, from which an editor can offer a field's values or keys.
enum class NameSet {
    None,
    Categories,
    Tags,
    Ramps,
    Inks, ///< Those of the palette that is being edited, or else of all palettes.
    Pins, ///< Of the species that is being edited.
    // The rest belong to the kit that is being edited, or to the species' kit.
    Roles,
    Colours, ///< Roles, ramps and `coat`.
    Bones,
    Limbs, ///< The parts that a clip's key may reach with.
    Tips,  ///< The parts on whose tips others may sit.
    Groups,
    Genes,
    Poses,  ///< Its own, and the built-in ones.
    Morphs, ///< Genes and poses.
    Slots,
    Options
};

/// What authors see of a field. Its default is the member's own initialiser.
/// On a list or map, `unit` and `range` describe the items.
struct FieldInfo {
    std::string_view key;
    std::string_view unit = {};
    Range range = {};
    Section refersTo = Section::None;            ///< Its text, items or map keys are ids from this folder.
    std::span<const std::string_view> keys = {}; ///< The only keys that a map may have.
    int maxItems = 0;                            ///< The most items in a list or map; 0 for no limit.
    bool required = false;

    // The rest is only for editors.
    NameSet suggests = NameSet::None;     ///< What to offer for its text or items.
    NameSet suggestsKeys = NameSet::None; ///< What to offer for a map's keys.
    std::string_view forShapes = {};      ///< For a part's field: the shapes that use it, if not all do.
    int newNumber = 1;                    ///< What a number that is added to a list or map starts as.
    bool startsWithOneItem = false;       ///< A new record gets one item in this list.
    bool isInternal = false;              ///< Editors do not show it.
    Help label = {};                      ///< In a designer's words, if its key is not.
    Help whenEmpty = {};                  ///< What stands in for no value, if "none" would mislead.
    Help help;
};

/// The row of each entity that saved worlds refer to by its id.
inline constexpr FieldInfo formerIdsInfo{
    .key = "former_ids",
    .isInternal = true,
    .help = "The ids that it had before it was renamed, by which saved worlds still find it."};

template <class Owner, class T> struct Field {
    T Owner::*member;
    FieldInfo info;
};
template <class Owner, class T> Field(T Owner::*, FieldInfo) -> Field<Owner, T>;

template <class T> using Tag = std::type_identity<T>;

/// A record is a struct with a `fields` overload beside it.
template <class T>
concept Record = requires {
    fields(Tag<T>{});
};

/// A choice is an enum with a `names` overload beside it, in the enumerators' order.
template <class T>
concept Choice = std::is_enum_v<T> && requires {
    names(Tag<T>{});
};

template <Choice T> constexpr std::string_view nameOf(T value) {
    return names(Tag<T>{})[static_cast<std::size_t>(value)];
}

/// A choice's position, for tables that have an item for each.
template <Choice T> constexpr std::size_t indexOf(T value) {
    return static_cast<std::size_t>(value);
}

/// Whether a table has a row for each enumerator in turn, so that `indexOf` finds an enumerator's row.
template <class Table, class Row, class Enum> constexpr bool isInOrder(const Table& table, Enum Row::*key) {
    for (std::size_t row = 0; row < table.size(); ++row)
        if (static_cast<std::size_t>(table[row].*key) != row)
            return false;
    return true;
}

struct AnyMember {
    template <class T> operator T() const;
};

template <class T, class... Seen> constexpr std::size_t memberCount() {
    if constexpr (requires { T{Seen{}..., AnyMember{}}; })
        return memberCount<T, Seen..., AnyMember>();
    else
        return sizeof...(Seen);
}

/// Calls `visit(field)` for each field, in the order that files and inspectors show them.
template <Record T, class Visit> void forEachField(Visit&& visit) {
    static constexpr auto table = fields(Tag<T>{});
    static_assert(std::tuple_size_v<decltype(table)> == memberCount<T>(), "a member has no row");
    std::apply([&](const auto&... field) { (visit(field), ...); }, table);
}

} // namespace fauna
