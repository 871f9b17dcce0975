#include "save/json_schema.h"

#include "pack/entity.h"

#include <nlohmann/json.hpp>

namespace fauna {
namespace {

using Json = nlohmann::ordered_json;

/// The schemas accept every spelling that the loader does. In each `anyOf` the usual one comes first, since
/// editors complete from it.
Json anyOf(const std::vector<Json>& shapes) {
    return {{"anyOf", shapes}};
}

Json orType(Json shape, const std::string& type) {
    if (shape.contains("anyOf")) {
        shape["anyOf"].push_back({{"type", type}});
        return shape;
    }
    Json& types = shape["type"];
    if (types.is_string())
        types = Json::array({types});
    if (std::find(types.begin(), types.end(), type) == types.end())
        types.push_back(type);
    return shape;
}

/// A key with no value has its default.
Json orEmpty(const Json& shape) {
    return orType(shape, "null");
}

Json textMatching(const std::string& pattern) {
    return {{"type", "string"}, {"pattern", "^\\s*(" + pattern + ")\\s*$"}};
}

/// JSON Schema's patterns have no flag for letter case.
Json wordsInAnyCase(const Names& words) {
    std::string pattern;
    for (const char c : joined(words, "|"))
        pattern += isLetter(c) ? std::string{'[', c, static_cast<char>(c - 'a' + 'A'), ']'} : std::string{c};
    return textMatching(pattern);
}

Json choiceSchema(const Names& choices) {
    return anyOf({{{"enum", choices}}, wordsInAnyCase(choices)});
}

Json numberSchema(const Schema& schema) {
    Json number{{"type", schema.whole ? "integer" : "number"}};
    if (schema.info.range.min < schema.info.range.max)
        number.update({{"minimum", schema.info.range.min}, {"maximum", schema.info.range.max}});
    number["pattern"] = textMatching(R"([-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?)")["pattern"];
    return orType(number, "string");
}

Json tupleSchema(const Schema& schema, int size) {
    return {{"type", "array"}, {"items", numberSchema(schema)}, {"minItems", size}, {"maxItems", size}};
}

Json shapeOf(const Schema& schema) {
    using Kind = Schema::Kind;
    switch (schema.kind) {
    case Kind::Flag:
        return anyOf({{{"type", "boolean"}}, wordsInAnyCase({"true", "false", "yes", "no", "on", "off"})});
    case Kind::Number:
        return numberSchema(schema);
    case Kind::Text:
        return {{"type", Json::array({"string", "number", "boolean"})}};
    case Kind::Choice:
        return choiceSchema(schema.choices);
    case Kind::Colour:
        // Six digits with no quotes are a number to other readers.
        return anyOf(
            {textMatching("#?[0-9a-fA-F]{6}"), {{"type", "integer"}, {"minimum", 0}, {"maximum", 999999}}});
    case Kind::Vector:
        return tupleSchema(schema, 3);
    case Kind::Radius:
    case Kind::Interval:
        return anyOf({numberSchema(schema), tupleSchema(schema, schema.kind == Kind::Radius ? 3 : 2)});
    case Kind::List: {
        const Schema& item = schema.children.front();
        Json list{{"type", "array"}, {"items", shapeOf(item)}};
        if (schema.info.maxItems > 0)
            list["maxItems"] = schema.info.maxItems;
        // One word or number stands for a list of one.
        const bool isScalar = item.kind != Kind::Vector && !item.isContainer();
        return isScalar ? anyOf({list, shapeOf(item)}) : list;
    }
    case Kind::Map: {
        Json map{{"type", "object"}, {"additionalProperties", orEmpty(shapeOf(schema.children.front()))}};
        if (!schema.keys().empty())
            map["propertyNames"] = choiceSchema(schema.keys());
        return map;
    }
    default: {
        // Unknown keys are allowed, as a pack keeps them.
        Json record{{"type", Json::array({"object", "null"})}, {"properties", Json::object()}};
        for (const Schema& field : schema.children) {
            const std::string key(field.info.key), unit(field.info.unit);
            (record["properties"][key] =
                 field.info.required ? shapeOf(field) : orEmpty(shapeOf(field)))["description"] =
                std::string(field.info.help) + (unit.empty() ? "" : " Unit: " + unit + ".");
            if (field.info.required)
                record["required"].push_back(key);
        }
        return record;
    }
    }
}

} // namespace

std::string jsonSchemaOf(Section section) {
    Json whole{{"$schema", "http://json-schema.org/draft-07/schema#"},
               {"title", "A Faunakit " + std::string(nounOf(section))}};
    whole.update(shapeOf(schemaOf(section)));
    return whole.dump(1) + "\n";
}

} // namespace fauna
