#include "save/text_patcher.h"

#include "base/text.h"
#include "load/yaml_extents.h"
#include "save/yaml_writer.h"

#include <algorithm>
#include <map>

namespace fauna {
namespace {

struct Splice {
    std::size_t begin = 0, end = 0;
    std::string text;
};

bool usesAliases(const Tree& node) {
    return node.origin.style == Style::Alias || node.origin.merges ||
           std::any_of(node.children.begin(), node.children.end(), usesAliases);
}

/// A collection is rebuilt from the text of its children, each patched in turn.
class Patcher {
public:
    /// `text` must end with a newline.
    Patcher(std::string_view text, Aliases aliases) : m_text(text), m_aliases(aliases) {}

    [[nodiscard]] std::string patchRoot(const Tree& source, const Tree& target) const {
        if (source.isNull() && source.origin.begin == source.origin.end)
            return std::string(trimmed(m_text).empty() ? "" : m_text) + writeDocument(target);
        if (!canPatchInside(source, target))
            return spliced(
                0, m_text.size(),
                {source.origin.begin, source.origin.end, std::string(trimmed(writeDocument(target)))});
        return spliced(0, m_text.size(),
                       source.origin.style == Style::Flow ? patchFlow(source, target)
                                                          : patchBlock(source, target, true));
    }

private:
    /// The text of one child, and the gap that goes with it.
    struct Piece {
        const Tree* node = nullptr;
        std::size_t begin = 0, end = 0;
        std::string_view gap = {};
        bool isUsed = false;
    };

    /// By the offset of their entries.
    using Pieces = std::map<std::size_t, Piece>;

    [[nodiscard]] std::string slice(std::size_t begin, std::size_t end) const {
        return std::string(m_text.substr(begin, end - begin));
    }

    [[nodiscard]] std::string spliced(std::size_t begin, std::size_t end, const Splice& splice) const {
        return slice(begin, splice.begin) + splice.text + slice(splice.end, end);
    }

    [[nodiscard]] bool isUnchanged(const Tree& source, const Tree& target) const {
        return source == target && (m_aliases == Aliases::Keep || !usesAliases(source));
    }

    [[nodiscard]] bool canPatchInside(const Tree& source, const Tree& target) const {
        const bool isBlock = source.origin.style == Style::Block;
        if (source.kind != target.kind || source.children.empty() ||
            (!isBlock && source.origin.style != Style::Flow))
            return false;
        if (source.origin.merges && (!isBlock || m_aliases == Aliases::WriteOut))
            return false;
        return std::all_of(source.children.begin(), source.children.end(), [&](const Tree& child) {
            return child.origin.inherited ? target.find(child.key) != nullptr
                                          : source.isList() || m_text[child.origin.marker - 1] == ':';
        });
    }

    /// Replaces something between the child's colon or dash and the end of its last line.
    [[nodiscard]] Splice patchValue(const Tree& parent, const Tree& source, const Tree& target) const {
        const Origin& at = source.origin;
        if (isUnchanged(source, target))
            return {at.end, at.end, {}};
        if (canPatchInside(source, target) && at.style == Style::Flow)
            return patchFlow(source, target);
        if (canPatchInside(source, target) && !target.children.empty())
            return patchBlock(source, target, false);

        Splice splice = replaceValue(parent, source, target);
        splice.text.insert(std::min(splice.text.find('\n'), splice.text.size()),
                           commentBeforeBlock(at, splice));
        return splice;
    }

    /// The comment on the first line of a value whose content is on the lines below, as in `name: >-  # why`,
    /// if the splice would remove it.
    [[nodiscard]] std::string commentBeforeBlock(const Origin& at, const Splice& splice) const {
        const std::size_t end = lineEnd(m_text, splice.begin);
        const std::string_view line = m_text.substr(splice.begin, end - splice.begin);
        const bool isBlockText = m_text[at.begin] == '>' || m_text[at.begin] == '|';
        const std::size_t hash = line.find('#');
        if (splice.end <= end || hash == std::string_view::npos || (!isBlockText && at.begin < end))
            return {};
        return std::string(line.substr(line.find_last_not_of(" \t", hash - 1) + 1));
    }

    [[nodiscard]] Splice replaceValue(const Tree& parent, const Tree& source, const Tree& target) const {
        const Origin& at = source.origin;
        const bool wasEmpty = at.begin == at.end;
        const bool wasScalar = !source.isContainer() && !wasEmpty;
        if (wasScalar && target.kind == Tree::Kind::Text && at.style != Style::Alias)
            return {at.begin, at.end, writeText(target.text, at.style)};
        if (parent.origin.style == Style::Flow || (wasScalar && !target.isContainer()))
            return {at.begin, at.end, (wasEmpty ? " " : "") + writeFlow(target)};
        const std::size_t indent = at.entry - lineStart(m_text, at.entry);
        return {at.marker, at.end,
                parent.isList() ? writeAfterDash(target, indent) : writeAfterKey(target, indent)};
    }

    [[nodiscard]] std::string patchPiece(const Tree& parent, const Piece& piece, const Tree& target) const {
        const Tree& source = *piece.node;
        const Splice value = patchValue(parent, source, target);
        if (source.key == target.key)
            return spliced(piece.begin, piece.end, value);
        return slice(piece.begin, source.origin.entry) + writeText(target.key) + ":" +
               spliced(source.origin.marker, piece.end, value);
    }

    static Piece* pieceFor(Pieces& pieces, const Tree& target) {
        const auto found = pieces.find(target.origin.entry);
        if (target.origin.marker == 0 || target.origin.inherited || found == pieces.end())
            return nullptr;
        found->second.isUsed = true;
        return &found->second;
    }

    /// Each child keeps the comma, and any comment, that follows it.
    [[nodiscard]] Splice patchFlow(const Tree& source, const Tree& target) const {
        Pieces pieces;
        for (std::size_t i = 0; i < source.children.size(); ++i) {
            const Origin& at = source.children[i].origin;
            const std::size_t next =
                i + 1 < source.children.size() ? source.children[i + 1].origin.entry : at.end;
            pieces[at.entry] = {&source.children[i], at.entry, at.end, m_text.substr(at.end, next - at.end)};
        }
        if (target.children.empty())
            return {source.origin.begin, source.origin.end, writeFlow(target)};

        std::string text;
        std::string_view gap;
        for (const Tree& child : target.children) {
            const Piece* piece = pieceFor(pieces, child);
            if (!text.empty())
                text += gap.empty() ? ", " : gap;
            if (piece != nullptr)
                text += patchPiece(source, *piece, child);
            else
                text += (source.isMap() ? writeText(child.key) + ": " : "") + writeFlow(child);
            gap = piece != nullptr ? piece->gap : "";
        }
        return {pieces.begin()->second.begin, pieces.rbegin()->second.end, text};
    }

    /// The start of the comment lines directly above `line`, but not before `limit`.
    [[nodiscard]] std::size_t withComments(std::size_t line, std::size_t limit) const {
        while (line > limit) {
            const std::size_t above = lineStart(m_text, line - 1);
            if (above < limit || !trimmed(m_text.substr(above, line - above)).starts_with('#'))
                break;
            line = above;
        }
        return line;
    }

    /// Each child owns its lines and the comments just above them. A file's opening comments are nobody's.
    [[nodiscard]] Pieces blockPieces(const Tree& source, bool isRoot) const {
        Pieces pieces;
        for (const Tree& child : source.children) {
            if (child.origin.inherited)
                continue;
            const std::size_t line = lineStart(m_text, child.origin.entry);
            const std::size_t opening = isRoot ? line : source.origin.marker;
            const std::size_t previous = pieces.empty() ? opening : pieces.rbegin()->second.end;
            const std::size_t begin = previous > line ? child.origin.entry : withComments(line, previous);
            pieces[child.origin.entry] = {&child, begin, lineEnd(m_text, child.origin.end) + 1,
                                          pieces.empty() ? "" : m_text.substr(previous, begin - previous)};
        }
        return pieces;
    }

    [[nodiscard]] Splice patchBlock(const Tree& source, const Tree& target, bool isRoot) const {
        Pieces pieces = blockPieces(source, isRoot);
        const std::size_t first = pieces.empty() ? source.origin.begin : pieces.begin()->first;
        const std::size_t indent = first - lineStart(m_text, first);
        const std::size_t after = lineEnd(m_text, source.origin.end) + 1;
        Splice splice{pieces.empty() ? after : pieces.begin()->second.begin,
                      pieces.empty() ? after : pieces.rbegin()->second.end,
                      {}};
        // As in "- name: value", the first child may share its parent's line.
        const bool startsMidLine = splice.begin != lineStart(m_text, splice.begin);

        for (const Tree& child : target.children) {
            const Tree* inherited = child.origin.inherited ? source.find(child.key) : nullptr;
            if (const Piece* piece = pieceFor(pieces, child))
                splice.text.append(piece->gap)
                    .append(startsMidLine && piece->begin == splice.begin ? indent : 0, ' ')
                    .append(patchPiece(source, *piece, child));
            else if (inherited == nullptr || *inherited != child)
                splice.text += writeChild(child, source.isList(), indent);
        }
        for (const auto& entry : pieces)
            if (!entry.second.isUsed && !trimmed(entry.second.gap).empty())
                splice.text += entry.second.gap;
        if (startsMidLine)
            splice.text.erase(0, splice.text.find_first_not_of(" \r\n"));
        return splice;
    }

    std::string_view m_text;
    Aliases m_aliases;
};

} // namespace

std::string patchText(std::string_view text, const Tree& source, const Tree& target, Aliases aliases) {
    const bool lacksNewline = !text.empty() && !text.ends_with('\n');
    std::string patched =
        Patcher(std::string(text) + (lacksNewline ? "\n" : ""), aliases).patchRoot(source, target);
    if (lacksNewline && patched.ends_with('\n'))
        patched.pop_back();
    return patched;
}

} // namespace fauna
