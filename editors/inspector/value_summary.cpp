#include "inspector/value_summary.h"

#include "document/qt_strings.h"
#include "edits/mixed_values.h"
#include "inspector/value_editors.h"
#include "save/yaml_writer.h"

namespace fauna {
namespace {

using Kind = Schema::Kind;

std::string gistOf(const Tree& value) {
    Names items;
    for (const Tree& item : value.children)
        items.push_back(gistOf(item));
    if (value.isMap())
        return "…";
    return value.isList() ? joined(items, " ") : replaced(writeFlow(value), "_", " ");
}

/// Such as "area 5000 km²" or "trails off".
std::string gistOfField(const Tree& value, const Schema* field) {
    if (field == nullptr)
        return replaced(value.key, "_", " ") + " " + gistOf(value);
    const std::string state = value.number != 0 ? "on" : "off";
    const std::string amount = field->kind == Kind::Flag ? state : gistOf(value);
    return lowered(labelOf(field->info)) + " " + amount +
           (field->info.unit.empty() ? "" : " " + std::string(field->info.unit));
}

} // namespace

QString summaryOf(const Tree& value, const Schema& schema) {
    if (isMixed(value))
        return QObject::tr("mixed");
    Names words;
    for (const Tree& child : value.children) {
        if (schema.kind == Kind::Map)
            words.push_back(replaced(child.key, "_", " "));
        else
            words.push_back(value.isMap() ? gistOfField(child, schema.at(Path{child.key})) : gistOf(child));
    }
    if (value.isList() && schema.children.front().isContainer())
        return value.children.empty() ? QObject::tr("none") : QString::number(value.children.size());
    if (words.empty())
        return schema.kind == Kind::Record ? QObject::tr("defaults") : wordsWhenEmpty(schema.info);
    return toQt(joined(words, ", "));
}

} // namespace fauna
