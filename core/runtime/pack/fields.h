#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace fauna {

/// The folders of a pack. `None` stands for the pack's own settings.
enum class Section { None, Palettes, Kits, Gaits, Species, Biomes };

struct Range {
    double min = 0, max = 0;
};

/// A field's help. Only the tools show it, so the web's download leaves it out.
struct Help : std::string_view {
    constexpr Help() = default;
#ifdef __EMSCRIPTEN__
    constexpr Help(const char*) {}
#else
    constexpr Help(const char* text) : std::string_view(text) {}
#endif
};

/// What authors see of a field. Its default is the member's own initialiser.
/// On a list or map, `unit` and `range` describe the items.
struct FieldInfo {
    std::string_view key;
    std::string_view unit = {};
    Range range = {};
    Section refersTo = Section::None;            ///< Its text, items or map keys are ids from this folder.
    std::span<const std::string_view> keys = {}; ///< The only keys that a map may have.
    int most = 0;                                ///< The most items in a list or map; 0 for no limit.
    bool required = false;
    Help help;
};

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
