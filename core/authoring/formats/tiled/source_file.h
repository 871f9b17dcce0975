#pragma once

#include "formats/tiled/level.h"
#include "pack/tree.h"

// Tiled writes the same things as XML and as JSON. Both are parsed into the shape of the JSON, so that one
// reader serves.
namespace fauna::tiled {

/// The most values in one file, apart from the cells of its layers.
inline constexpr std::size_t maxSourceValues = 1'000'000;

/// What the readers in this folder throw when they cannot go on. `readLevel` lets none escape.
struct Refusal {
    Diagnostic problem;
};

class SourceFile;

/// One value in a file, such as a layer, with checked access to its members. A member that is absent gives
/// its default, and one that is wrong throws a Refusal at its line. The file must outlive the element.
class Element {
public:
    Element(const SourceFile& file, const Tree& tree) : m_file(&file), m_tree(&tree) {}

    [[nodiscard]] bool has(std::string_view key) const { return m_tree->find(key) != nullptr; }
    /// An empty element at this one's line if there is no such member.
    [[nodiscard]] Element operator[](std::string_view key) const;
    /// The items of a list, or the members of an object.
    [[nodiscard]] std::vector<Element> items() const;
    /// Its name in the object that holds it.
    [[nodiscard]] const std::string& key() const { return m_tree->key; }

    /// Any single value as text; empty for anything else.
    [[nodiscard]] std::string text() const;
    /// The items of a list, or the parts of a text between commas.
    [[nodiscard]] Names parts() const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    [[nodiscard]] int integer(std::string_view key, int least, int fallback) const;
    [[nodiscard]] int requiredInteger(std::string_view key, int least) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;

    // Members that several kinds of element have.
    [[nodiscard]] std::string className() const;
    [[nodiscard]] Properties properties() const;
    [[nodiscard]] ImageFile image() const;
    /// The file that a member names, from the current folder; empty if it names none.
    [[nodiscard]] std::string path(std::string_view key) const;

    /// A problem at this element. For the text of an XML element, it is `offset` bytes into that.
    [[nodiscard]] Diagnostic problem(Severity severity, std::string message, std::size_t offset = 0) const;
    [[noreturn]] void refuse(std::string message, std::size_t offset = 0) const;

private:
    const SourceFile* m_file;
    const Tree* m_tree;
    const Tree* m_placeHolder = nullptr; ///< For an absent member, the element whose line it takes.
};

/// A parsed level or tileset.
class SourceFile {
public:
    /// It throws a Refusal if the text is neither XML nor JSON. The text must outlive it.
    SourceFile(std::string path, std::string_view text);

    [[nodiscard]] Element root() const { return {*this, m_root}; }
    [[nodiscard]] const std::string& path() const { return m_path; }
    [[nodiscard]] TextPosition positionOf(std::size_t offset) const { return m_lines.at(offset); }

private:
    std::string m_path;
    LineIndex m_lines;
    Tree m_root;
};

} // namespace fauna::tiled
