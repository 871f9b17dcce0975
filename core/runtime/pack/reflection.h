#pragma once

#include "base/colour.h"
#include "pack/conditions.h"
#include "pack/schema.h"
#include "pack/values.h"

#include <optional>

// The three visitors over field tables. They are slow to compile, so only entity.cpp includes them.
namespace fauna::reflection {

template <class T, template <class...> class Template> inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T> Tree toTree(const T& value);
template <class T> void fromTree(const Tree& tree, T& value);
template <class T> Schema describe(const T& fallback, const FieldInfo& info);

// Fields of one type share these. Inlined into every record, they would add 10 KB to the web's download.
template <class T>
[[gnu::noinline]] void writeField(Tree& map, const FieldInfo& info, const T& value, const T& fallback) {
    if (!(value == fallback))
        map.add(info.key, toTree(value));
}

template <class T> [[gnu::noinline]] void readField(const Tree& map, const FieldInfo& info, T& value) {
    if (const Tree* entry = map.find(info.key))
        fromTree(*entry, value);
}

template <class T>
[[gnu::noinline]] void describeField(Schema& record, const FieldInfo& info, const T& fallback) {
    record.children.push_back(describe(fallback, info));
}

/// A record's tree leaves out the fields that hold their defaults.
template <class T> Tree toTree(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return Tree::ofFlag(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return Tree::ofNumber(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return Tree::ofText(value);
    } else if constexpr (Choice<T>) {
        return Tree::ofText(std::string(nameOf(value)));
    } else if constexpr (std::is_same_v<T, Colour>) {
        return Tree::ofText(formatColour(value));
    } else if constexpr (std::is_same_v<T, Vec3>) {
        return Tree::ofList({toTree(value.x), toTree(value.y), toTree(value.z)});
    } else if constexpr (std::is_same_v<T, Radius>) {
        const Vec3 along = value.along;
        return along.x == along.y && along.y == along.z ? toTree(along.x) : toTree(along);
    } else if constexpr (isA<T, Interval>) {
        return value.low == value.high ? toTree(value.low)
                                       : Tree::ofList({toTree(value.low), toTree(value.high)});
    } else if constexpr (isA<T, std::optional>) {
        return value ? toTree(*value) : Tree{};
    } else if constexpr (isA<T, std::vector>) {
        Tree list = Tree::ofList();
        for (const auto& item : value)
            list.children.push_back(toTree(item));
        return list;
    } else if constexpr (isA<T, IdMap>) {
        Tree map = Tree::ofMap();
        for (const auto& entry : value)
            map.add(entry.first, toTree(entry.second));
        return map;
    } else {
        static const T defaults{};
        Tree map = Tree::ofMap();
        forEachField<T>([&](const auto& field) {
            writeField(map, field.info, value.*field.member, defaults.*field.member);
        });
        return map;
    }
}

/// `tree` must have the shape that `toTree` or `conform` gives.
template <class T> void fromTree(const Tree& tree, T& value) {
    const auto component = [&](std::size_t i) {
        return tree.isList() ? tree.children.at(i).number : tree.number;
    };
    if constexpr (std::is_same_v<T, bool>) {
        value = tree.number != 0;
    } else if constexpr (std::is_same_v<T, int>) {
        value = roundToInt(tree.number);
    } else if constexpr (std::is_same_v<T, std::uint32_t>) {
        value = static_cast<T>(std::clamp(tree.number, 0.0, 4294967295.0));
    } else if constexpr (std::is_same_v<T, double>) {
        value = tree.number;
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = tree.text;
    } else if constexpr (Choice<T>) {
        value = choiceNamed<T>(tree.text);
    } else if constexpr (std::is_same_v<T, Colour>) {
        value = parseColour(tree.text).value_or(Colour{});
    } else if constexpr (std::is_same_v<T, Vec3>) {
        value = {component(0), component(1), component(2)};
    } else if constexpr (std::is_same_v<T, Radius>) {
        fromTree(tree, value.along);
    } else if constexpr (isA<T, Interval>) {
        fromTree(Tree::ofNumber(component(0)), value.low);
        fromTree(Tree::ofNumber(component(1)), value.high);
    } else if constexpr (isA<T, std::optional>) {
        value.reset();
        if (!tree.isNull())
            fromTree(tree, *(value = typename T::value_type{}));
    } else if constexpr (isA<T, std::vector>) {
        value.clear();
        for (const Tree& item : tree.children)
            fromTree(item, value.emplace_back());
    } else if constexpr (isA<T, IdMap>) {
        value = {};
        for (const Tree& entry : tree.children) {
            typename T::Entry::second_type item{};
            fromTree(entry, item);
            value.emplace(entry.key, std::move(item));
        }
    } else {
        forEachField<T>([&](const auto& field) { readField(tree, field.info, value.*field.member); });
    }
}

template <class T> Schema describe(const T& fallback, const FieldInfo& info) {
    using Kind = Schema::Kind;
    Schema schema{.info = info};
    if constexpr (std::is_same_v<T, bool>) {
        schema.kind = Kind::Flag;
    } else if constexpr (std::is_arithmetic_v<T>) {
        schema.kind = Kind::Number;
        schema.whole = std::is_integral_v<T>;
    } else if constexpr (std::is_same_v<T, std::string>) {
        schema.kind = Kind::Text;
    } else if constexpr (Choice<T>) {
        schema.kind = Kind::Choice;
        schema.choices = {names(Tag<T>{}).begin(), names(Tag<T>{}).end()};
    } else if constexpr (std::is_same_v<T, Colour>) {
        schema.kind = Kind::Colour;
    } else if constexpr (std::is_same_v<T, Vec3>) {
        schema.kind = Kind::Vector;
    } else if constexpr (std::is_same_v<T, Radius>) {
        schema.kind = Kind::Radius;
    } else if constexpr (isA<T, Interval>) {
        schema.kind = Kind::Interval;
        schema.whole = std::is_integral_v<decltype(fallback.low)>;
    } else if constexpr (isA<T, std::optional>) {
        schema = describe(typename T::value_type{}, info);
        schema.optional = true;
    } else if constexpr (isA<T, std::vector>) {
        schema.kind = Kind::List;
        schema.children.push_back(describe(typename T::value_type{}, info));
    } else if constexpr (isA<T, IdMap>) {
        FieldInfo itemInfo = info;
        itemInfo.refersTo = Section::None;
        itemInfo.keys = {};
        schema.kind = Kind::Map;
        schema.children.push_back(describe(typename T::Entry::second_type{}, itemInfo));
    } else {
        schema.kind = Kind::Record;
        forEachField<T>(
            [&](const auto& field) { describeField(schema, field.info, fallback.*field.member); });
    }
    schema.fallback = toTree(fallback);
    return schema;
}

} // namespace fauna::reflection
