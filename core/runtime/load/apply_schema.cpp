#include "load/apply_schema.h"

#include "base/colour.h"
#include "base/maths.h"
#include "base/number.h"
#include "load/yaml_extents.h"
#include "pack/terrain.h"

namespace fauna {
namespace {

using Kind = Schema::Kind;

std::string whatItIs(const Tree& source) {
    if (source.isMap())
        return "a map";
    if (source.isList())
        return "a list";
    return source.isNull() ? "nothing" : inQuotes(source.text);
}

std::string numberRemedy(const std::string& text) {
    if (const std::string bare = replaced(replaced(text, "_", ""), " ", ""); parseNumber(bare))
        return "write " + bare;
    if (const std::string pointed = replaced(text, ",", "."); parseNumber(pointed))
        return "write decimals with a point, as in " + pointed + ", and thousands with no comma";
    return "write it in digits, such as 12 or 0.5";
}

/// The standard terrains may be named in any letter case.
std::string canonicalName(const Schema& schema, std::string_view written) {
    if (schema.info.refersTo != Section::Terrains)
        return std::string(written);
    const std::string word = lowered(trimmed(written));
    return standardTerrains().find(word) != nullptr ? word : std::string(written);
}

class SchemaApplier {
public:
    SchemaApplier(std::string_view text, Path path, Diagnostics& problems)
        : m_text(text), m_path(std::move(path)), m_problems(problems) {}

    /// Nothing if the value cannot be read.
    std::optional<Tree> read(const Tree& source, const Schema& schema) {
        if (source.isNull())
            return readEmpty(source, schema);
        switch (schema.kind) {
        case Kind::Flag:
            return readFlag(source, schema);
        case Kind::Number:
            return readNumber(source, schema);
        case Kind::Vector:
            return readNumbers(source, schema, 3, "three numbers", "write it as [0, 0, 0]");
        case Kind::Radius:
            return source.isList()
                       ? readNumbers(source, schema, 3, "one number or three", "write 2 or [3, 2, 2]")
                       : readNumber(source, schema);
        case Kind::Interval:
            return readInterval(source, schema);
        case Kind::List:
            return readList(source, schema);
        case Kind::Map:
        case Kind::Record:
            return readMap(source, schema);
        default:
            return readWord(source, schema);
        }
    }

private:
    void report(Severity severity, std::string message) {
        m_problems.push_back({severity, std::move(message), m_path});
    }

    std::nullopt_t mismatch(const Tree& source, const Schema& schema, std::string_view wanted,
                            std::string_view remedy) {
        report(Severity::Error, inQuotes(schema.info.key) + " needs " + std::string(wanted) + ", not " +
                                    whatItIs(source) + "; " + std::string(remedy));
        return std::nullopt;
    }

    std::optional<Tree> readChild(const Tree& source, const Schema& schema, std::string step) {
        m_path.push_back(std::move(step));
        std::optional<Tree> typed = read(source, schema);
        m_path.pop_back();
        return typed;
    }

    std::optional<Tree> readEmpty(const Tree& source, const Schema& schema) {
        const std::size_t after = m_text.find_first_not_of(" \t", source.origin.end);
        const bool holdsOthers = schema.isContainer();
        if (!holdsOthers && after != std::string_view::npos && isBareColour(m_text, after))
            report(Severity::Error, "YAML reads # as a comment; put the colour in quotes: \"" +
                                        std::string(m_text.substr(after, 7)) + "\"");
        else if (!holdsOthers && !schema.optional && !schema.info.required)
            report(Severity::Warning, inQuotes(schema.info.key) +
                                          " has no value, so its default is used; give "
                                          "it one (in quotes if it starts with #) or remove it");
        return std::nullopt;
    }

    std::optional<Tree> readFlag(const Tree& source, const Schema& schema) {
        const int found = indexOf({"false", "true", "no", "yes", "off", "on"}, lowered(source.text));
        if (found < 0)
            return mismatch(source, schema, "a yes or no", "write true or false");
        return Tree::ofFlag(found % 2 == 1);
    }

    std::optional<Tree> readNumber(const Tree& source, const Schema& schema) {
        const std::optional<double> number = parseNumber(trimmed(source.text));
        if (!number)
            return mismatch(source, schema, "a number", numberRemedy(source.text));
        if (schema.whole && *number != std::floor(*number))
            return mismatch(source, schema, "a whole number", "round it");
        return Tree::ofNumber(*number);
    }

    std::optional<Tree> readNumbers(const Tree& source, const Schema& schema, int count,
                                    std::string_view wanted, std::string_view remedy) {
        if (!source.isList() || countOf(source.children) != count)
            return mismatch(source, schema, wanted, remedy);
        Tree numbers = Tree::ofList();
        for (const Tree& item : source.children)
            if (auto number = readNumber(item, schema))
                numbers.children.push_back(*number);
        return countOf(numbers.children) == count ? std::optional(numbers) : std::nullopt;
    }

    std::optional<Tree> readInterval(const Tree& source, const Schema& schema) {
        if (parseNumber(trimmed(source.text)))
            return readNumber(source, schema);
        return readNumbers(source, schema, 2, "one number or two", "write 4, or [4, 8] for a range");
    }

    std::optional<Tree> readWord(const Tree& source, const Schema& schema) {
        if (source.isContainer())
            return mismatch(source, schema, "text", "put it in quotes if it starts with a bracket");
        if (schema.kind == Kind::Text)
            return Tree::ofText(canonicalName(schema, source.text));
        const std::string word = lowered(trimmed(source.text));
        if (schema.kind == Kind::Colour) {
            if (const auto colour = parseColour(word))
                return Tree::ofText(formatColour(*colour));
            return mismatch(source, schema, "a colour",
                            "write six hexadecimal digits in quotes, as in \"#84b254\"");
        }
        if (indexOf(schema.choices, word) >= 0)
            return Tree::ofText(word);
        report(Severity::Error, inQuotes(schema.info.key) + " cannot be " + inQuotes(word) + "; " +
                                    suggestion(word, schema.choices));
        return std::nullopt;
    }

    /// Items that cannot be read keep their places, so that positions agree with the text.
    std::optional<Tree> readList(const Tree& source, const Schema& schema) {
        if (source.isMap())
            return mismatch(source, schema, "a list", "start each item with '- '");
        const Schema& itemSchema = schema.children.front();
        const std::span<const Tree> items =
            source.isList() ? source.children : std::span<const Tree>(&source, 1);
        Tree list = Tree::ofList();
        for (const Tree& item : items) {
            std::optional<Tree> typed = readChild(item, itemSchema, std::to_string(list.children.size()));
            list.children.push_back(typed ? std::move(*typed) : Tree(itemSchema.fallback));
        }
        return list;
    }

    std::optional<Tree> readMap(const Tree& source, const Schema& schema) {
        if (!source.isMap())
            return mismatch(source, schema, "keys with values",
                            "write each as 'key: value', with a space after the colon");
        const bool ignoresCase = schema.kind == Kind::Record || !schema.info.keys.empty() ||
                                 schema.info.refersTo == Section::Terrains;
        Tree map = Tree::ofMap();
        for (const Tree& entry : source.children) {
            const std::string key = canonicalKey(schema, entry.key);
            const Schema* entrySchema = schema.child(key);
            if (isSplitDecimal(entry))
                reportKey(entry, Severity::Error, "a comma ends a value here; write decimals with a point");
            else if (lacksSpaceAfterColon(entry))
                reportKey(entry, Severity::Error,
                          inQuotes(entry.key) + " is read as one word; put a space after the colon");
            else if (entrySchema == nullptr)
                reportKey(entry, Severity::Warning,
                          "the unknown key " + inQuotes(entry.key) + " is kept but has no effect; " +
                              suggestion(key, schema.keys()));
            else if (ignoresCase && map.find(key) != nullptr)
                reportKey(entry, Severity::Error,
                          inQuotes(key) + " is given twice, in different letter case; keep one");
            else if (auto typed = readChild(entry, *entrySchema, key))
                map.add(key, std::move(*typed));
            else if (schema.kind == Kind::Map)
                map.add(key, entrySchema->fallback);
        }
        return map;
    }

    /// `{weight: 1,5}` parses as a weight of 1 and a key named 5.
    [[nodiscard]] bool isSplitDecimal(const Tree& entry) const {
        const std::size_t at = entry.origin.entry;
        return entry.isNull() && at > 1 && at < m_text.size() && isDigit(m_text[at]) &&
               m_text[at - 1] == ',' && isDigit(m_text[at - 2]);
    }

    /// `{weight:10}` parses as one key with no value.
    [[nodiscard]] bool lacksSpaceAfterColon(const Tree& entry) const {
        const std::size_t at = entry.origin.marker;
        return entry.isNull() && entry.key.find(':') != std::string::npos && at > 0 && at <= m_text.size() &&
               m_text[at - 1] != ':';
    }

    void reportKey(const Tree& entry, Severity severity, std::string message) {
        m_problems.push_back({severity, std::move(message), m_path / entry.key});
    }

    std::string_view m_text;
    Path m_path;
    Diagnostics& m_problems;
};

} // namespace

Tree applySchema(const Tree& source, const Schema& schema, std::string_view text, const Path& path,
                 Diagnostics& problems) {
    std::optional<Tree> typed = SchemaApplier(text, path, problems).read(source, schema);
    return typed ? std::move(*typed) : Tree(schema.fallback);
}

std::string canonicalKey(const Schema& schema, std::string_view written) {
    const bool hasFixedKeys = schema.kind == Kind::Record || !schema.info.keys.empty();
    return hasFixedKeys ? lowered(trimmed(written)) : canonicalName(schema, written);
}

} // namespace fauna
