#include "save/field_reference.h"

#include "base/number.h"
#include "pack/entity.h"
#include "save/yaml_writer.h"

#include <deque>

namespace fauna {
namespace {

using Kind = Schema::Kind;

std::string rangeOf(const FieldInfo& info) {
    constexpr double unbounded = 1e9;
    const std::string low = formatNumber(info.range.min),
                      unit = info.unit.empty() ? "" : " " + std::string(info.unit);
    return (info.range.max >= unbounded ? low + " or more" : low + " to " + formatNumber(info.range.max)) +
           unit;
}

/// Writes each record once, under the first path that leads to it.
class ReferenceWriter {
public:
    std::string write() && {
        std::string text = "# Pack fields\n\nThis page is the output of `faunakit fields`. [Packs](packs.md) "
                           "explains the format.\n";
        linkTo(schemaOf(Section::None), "pack");
        for (const Section section : sections) {
            linkTo(schemaOf(section), std::string(nounOf(section)));
            while (m_written < m_records.size())
                text += table(m_records[m_written++]);
        }
        return text;
    }

private:
    struct Entry {
        std::string title;
        const Schema* schema;
    };

    std::string linkTo(const Schema& record, const std::string& title) {
        auto known = std::find_if(m_records.begin(), m_records.end(), [&](const Entry& entry) {
            const FieldInfo &listed = entry.schema->children.front().info,
                            &wanted = record.children.front().info;
            return listed.help == wanted.help && listed.refersTo == wanted.refersTo &&
                   entry.schema->keys() == record.keys();
        });
        if (known == m_records.end())
            known = m_records.insert(known, {title, &record});
        return "[" + known->title + "](#" + replaced(known->title, " ", "-") + ")";
    }

    std::string typeOf(const Schema& schema, const std::string& title) {
        const std::string reference = std::string(nounOf(schema.info.refersTo)) + " id";
        const std::string most =
            schema.info.maxItems > 0 ? "up to " + std::to_string(schema.info.maxItems) + " " : "";
        switch (schema.kind) {
        case Kind::Flag:
            return "true or false";
        case Kind::Number:
            return (schema.whole ? "whole, " : "") + rangeOf(schema.info);
        case Kind::Text:
            return schema.info.refersTo == Section::None ? "text" : reference;
        case Kind::Choice:
            return joined(schema.choices, ", ");
        case Kind::Colour:
            return "`\"#rrggbb\"`";
        case Kind::Vector:
            return "three numbers, " + rangeOf(schema.info);
        case Kind::Radius:
            return "one number or three, " + rangeOf(schema.info);
        case Kind::Interval:
            return "a number or `[low, high]`, " + rangeOf(schema.info);
        case Kind::List:
            return "list of " + most + "(" + typeOf(schema.children.front(), title) + ")";
        case Kind::Map: {
            const std::string freeKeys = schema.info.refersTo == Section::None ? "name" : reference;
            return most + "(" + typeOf(schema.children.front(), title) + ") by " +
                   (schema.info.keys.empty() ? freeKeys : joined(schema.keys(), ", "));
        }
        default:
            return linkTo(schema, title);
        }
    }

    std::string table(const Entry& entry) {
        std::string text =
            "\n## " + entry.title + "\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
        for (const Schema& field : entry.schema->children) {
            const bool isBlank = field.fallback.isNull() || field.fallback == Tree::ofText("") ||
                                 (field.fallback.isContainer() && field.fallback.children.empty());
            const std::string value = isBlank ? "" : "`" + writeFlow(field.fallback) + "`";
            const std::string fallback = field.info.required ? "required" : value;
            const std::string key(field.info.key);
            text += "| " +
                    joined({"`" + key + "`", typeOf(field, entry.title + " " + key), fallback,
                            std::string(field.info.help)},
                           " | ") +
                    " |\n";
        }
        return text;
    }

    std::deque<Entry> m_records; ///< It grows while one of its entries is being written.
    std::size_t m_written = 0;
};

} // namespace

std::string fieldReference() {
    return ReferenceWriter().write();
}

} // namespace fauna
