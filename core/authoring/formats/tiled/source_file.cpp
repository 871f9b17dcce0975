#include "formats/tiled/source_file.h"

#include "base/number.h"
#include "formats/json_reader.h"
#include "formats/tiled/xml_translation.h"

#include <filesystem>

namespace fauna::tiled {

Element Element::operator[](std::string_view key) const {
    static const Tree absent;
    if (const Tree* member = m_tree->find(key))
        return {*m_file, *member};
    Element empty(*m_file, absent);
    empty.m_placeHolder = m_placeHolder != nullptr ? m_placeHolder : m_tree;
    return empty;
}

std::vector<Element> Element::items() const {
    std::vector<Element> items;
    for (const Tree& child : m_tree->children)
        items.emplace_back(*m_file, child);
    return items;
}

std::string Element::text() const {
    if (m_tree->kind == Tree::Kind::Flag)
        return m_tree->number != 0 ? "true" : "false";
    return m_tree->kind == Tree::Kind::Number ? formatNumber(m_tree->number) : m_tree->text;
}

Names Element::parts() const {
    if (!m_tree->isList())
        return text().empty() ? Names() : split(text(), ',');
    Names parts;
    for (const Element& item : items())
        parts.push_back(item.text());
    return parts;
}

double Element::number(std::string_view key, double fallback) const {
    // Large enough for a tile's number with its flags, and small enough that no sum of them overflows.
    constexpr double largestNumber = 5e9;
    if (!has(key))
        return fallback;
    const Element member = (*this)[key];
    const std::optional<double> value = parseNumber(trimmed(member.text()));
    if (!value)
        member.refuse(inQuotes(key) + " is " + inQuotes(member.text()) + "; make it a number");
    if (std::abs(*value) > largestNumber)
        member.refuse(inQuotes(key) + " is " + inQuotes(member.text()) + "; make it smaller");
    return *value;
}

int Element::integer(std::string_view key, int least, int fallback) const {
    constexpr int most = 1 << 28;
    const double value = number(key, fallback);
    if (has(key) && (value != std::floor(value) || value < least || value > most))
        (*this)[key].refuse(inQuotes(key) + " is " + formatNumber(value) + "; make it a whole number from " +
                            std::to_string(least) + " to " + std::to_string(most));
    return static_cast<int>(value);
}

int Element::requiredInteger(std::string_view key, int least) const {
    if (!has(key))
        refuse(inQuotes(key) + " is missing here; add it, or save the file again in Tiled");
    return integer(key, least, least);
}

bool Element::flag(std::string_view key, bool fallback) const {
    const std::string value = (*this)[key].text();
    return has(key) ? value != "0" && value != "false" : fallback;
}

/// Tiled 1.9 calls it a class, and the versions before and after call it a type.
std::string Element::className() const {
    return (*this)[has("class") ? "class" : "type"].text();
}

/// Before Tiled 1.2, JSON gave them as an object and not as a list.
Properties Element::properties() const {
    Properties properties;
    for (const Element& property : (*this)["properties"].items())
        if (property.has("name"))
            properties[property["name"].text()] = property["value"].text();
        else
            properties[property.key()] = property.text();
    return properties;
}

ImageFile Element::image() const {
    return {.path = path("image"),
            .transparent = parseColour((*this)["transparentcolor"].text()),
            .namedAt = (*this)["image"].problem(Severity::Warning, {})};
}

std::string Element::path(std::string_view key) const {
    const std::string written = replaced((*this)[key].text(), "\\", "/");
    if (written.empty())
        return {};
    return (std::filesystem::path(m_file->path()).parent_path() / written).string();
}

Diagnostic Element::problem(Severity severity, std::string message, std::size_t offset) const {
    const Origin& origin = (m_placeHolder != nullptr ? m_placeHolder : m_tree)->origin;
    const TextPosition at =
        m_file->positionOf(origin.style == Style::Plain ? origin.begin + offset : origin.entry);
    return {severity, std::move(message), {}, m_file->path(), at.line, at.column};
}

void Element::refuse(std::string message, std::size_t offset) const {
    throw Refusal{problem(Severity::Error, std::move(message), offset)};
}

SourceFile::SourceFile(std::string path, std::string_view text) : m_path(std::move(path)), m_lines(text) {
    Result<Tree> root = trimmed(text).starts_with('<')
                            ? translateXml(text)
                            : parseJson(text, {maxSourceValues, "split the level in Tiled", "data"});
    if (!root) {
        root.problems.front().file = m_path;
        throw Refusal{root.problems.front()};
    }
    m_root = std::move(*root);
}

} // namespace fauna::tiled
