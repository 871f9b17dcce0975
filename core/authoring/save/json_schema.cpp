#include "save/json_schema.h"

#include "pack/entity.h"

#include <nlohmann/json.hpp>

namespace fauna {
namespace {

using Json = nlohmann::ordered_json;

Json numberSchema(const Schema& schema) {
    Json number{{"type", schema.whole ? "integer" : "number"}};
    if (schema.info.range.min < schema.info.range.max)
        number.update({{"minimum", schema.info.range.min}, {"maximum", schema.info.range.max}});
    return number;
}

Json tupleSchema(const Schema& schema, int size) {
    return {{"type", "array"}, {"items", numberSchema(schema)}, {"minItems", size}, {"maxItems", size}};
}

Json shapeOf(const Schema& schema) {
    using Kind = Schema::Kind;
    switch (schema.kind) {
    case Kind::Flag:
        return {{"type", "boolean"}};
    case Kind::Number:
        return numberSchema(schema);
    case Kind::Text:
        return {{"type", Json::array({"string", "number"})}};
    case Kind::Choice:
        return {{"enum", schema.choices}};
    case Kind::Colour:
        return {{"type", "string"}, {"pattern", "^#?[0-9a-fA-F]{6}$"}};
    case Kind::Vector:
        return tupleSchema(schema, 3);
    case Kind::Radius:
    case Kind::Interval:
        return {{"anyOf", Json::array({numberSchema(schema),
                                       tupleSchema(schema, schema.kind == Kind::Radius ? 3 : 2)})}};
    case Kind::List: {
        Json list{{"type", "array"}, {"items", shapeOf(schema.children.front())}};
        if (schema.info.most > 0)
            list["maxItems"] = schema.info.most;
        return list;
    }
    case Kind::Map: {
        Json map{{"type", "object"}, {"additionalProperties", shapeOf(schema.children.front())}};
        if (!schema.keys().empty())
            map["propertyNames"] = {{"enum", schema.keys()}};
        return map;
    }
    default: {
        // Unknown keys are allowed, as a pack keeps them.
        Json record{{"type", Json::array({"object", "null"})}, {"properties", Json::object()}};
        for (const Schema& field : schema.children) {
            const std::string key(field.info.key), unit(field.info.unit);
            (record["properties"][key] = shapeOf(field))["description"] =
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
