#include "catalog/field_checks.h"

#include "base/number.h"
#include "catalog/catalog.h"

namespace fauna {
namespace {

using Kind = Schema::Kind;

class FieldChecker {
public:
    FieldChecker(const Pack& pack, Diagnostics& problems) : m_pack(pack), m_problems(problems) {}

    Size size = Size::WithinLimits;

    void operator()(const Tree& value, const Schema& schema, const Path& path) {
        if (schema.kind == Kind::Record)
            checkRequired(value, schema, path);
        else if (schema.kind == Kind::List || schema.kind == Kind::Map)
            checkItems(value, schema, path);
        else if (schema.kind == Kind::Text && schema.info.refersTo != Section::None)
            checkReference(value.text, schema, path);
        else if (value.kind == Tree::Kind::Number || value.isList())
            checkNumbers(value, schema, path);
    }

private:
    void report(Path path, std::string message) {
        m_problems.push_back({.message = std::move(message), .path = std::move(path)});
    }

    void checkRequired(const Tree& record, const Schema& schema, const Path& path) {
        for (const Schema& field : schema.children)
            if (field.info.required && record.find(field.info.key) == nullptr)
                report(path / field.info.key, inQuotes(field.info.key) + " is missing; " +
                                                  suggestion("", idsOf(m_pack, field.info.refersTo)));
    }

    void checkItems(const Tree& items, const Schema& schema, const Path& path) {
        if (schema.info.maxItems > 0 && countOf(items.children) > schema.info.maxItems) {
            size = Size::OverLimits;
            report(path, inQuotes(schema.info.key) + " has " + std::to_string(items.children.size()) +
                             " items; the limit is " + std::to_string(schema.info.maxItems) +
                             ", so remove some");
            return;
        }
        if (!items.isMap())
            return;
        const Names keys = schema.keys();
        for (const Tree& entry : items.children) {
            if (!keys.empty() && indexOf(keys, entry.key) < 0)
                report(path / entry.key, inQuotes(schema.info.key) + " cannot have " + inQuotes(entry.key) +
                                             "; " + suggestion(entry.key, keys));
            if (schema.info.refersTo != Section::None)
                checkReference(entry.key, schema, path / entry.key);
        }
    }

    void checkReference(const std::string& id, const Schema& schema, const Path& path) {
        if (const EntityRef named{schema.info.refersTo, id}; !contains(m_pack, named) && !isStandard(named))
            report(path, unknownEntity(m_pack, schema.info.refersTo, id).message);
    }

    void checkNumbers(const Tree& value, const Schema& schema, const Path& path) {
        const Range range = schema.info.range;
        const std::span<const Tree> numbers =
            value.isList() ? value.children : std::span<const Tree>(&value, 1);
        const auto outside = std::find_if(numbers.begin(), numbers.end(), [&](const Tree& item) {
            return !(item.number >= range.min && item.number <= range.max);
        });
        if (outside != numbers.end()) {
            const bool isLow = outside->number < range.min;
            report(path,
                   inQuotes(schema.info.key) + " is " + formatNumber(outside->number) + "; make it " +
                       (isLow ? formatNumber(range.min) + " or more" : formatNumber(range.max) + " or less"));
        } else if (schema.kind == Kind::Interval && numbers.front().number > numbers.back().number) {
            report(path, inQuotes(schema.info.key) + " runs backwards; write [" +
                             formatNumber(numbers.back().number) + ", " +
                             formatNumber(numbers.front().number) + "]");
        }
    }

    const Pack& m_pack;
    Diagnostics& m_problems;
};

} // namespace

Size checkFields(const Pack& pack, const EntityRef& entity, Diagnostics& problems) {
    if (!entity.isSettings() && !isValidId(entity.id))
        problems.push_back({.message = inQuotes(entity.id) + " cannot be an id (" + std::string(idRule) +
                                       "); rename it to " + toId(entity.id),
                            .path = entity.path()});
    Tree tree = entityTree(pack, entity);
    FieldChecker checker(pack, problems);
    walk(tree, schemaOf(entity.section), entity.path(), std::ref(checker));
    return checker.size;
}

} // namespace fauna
