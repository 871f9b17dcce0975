#include "load/yaml_reader.h"

#include "base/text.h"
#include "base/utf8_text.h"
#include "load/yaml_errors.h"
#include "load/yaml_extents.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace fauna {
namespace {

std::size_t sizeOf(const Tree& tree) {
    constexpr std::size_t bytesPerValue = 100;
    std::size_t size = 1 + (tree.text.size() + tree.key.size()) / bytesPerValue;
    for (const Tree& child : tree.children)
        size += sizeOf(child);
    return size;
}

/// yaml-cpp decodes the escapes \_ and \N to the last byte of their UTF-8 alone. The text that it is given is
/// valid, so those are the only invalid bytes that a scalar can hold.
std::string withWholeEscapes(std::string_view scalar) {
    std::string text;
    for (std::size_t valid = validUtf8Length(scalar); valid < scalar.size();
         valid = validUtf8Length(scalar)) {
        text.append(scalar.substr(0, valid)).append({'\xc2', scalar[valid]});
        scalar.remove_prefix(valid + 1);
    }
    return text.append(scalar);
}

/// Builds a Tree from yaml-cpp's events. Throws SyntaxError, the only way to stop the parser.
class TreeBuilder : public YAML::EventHandler {
public:
    explicit TreeBuilder(std::string_view text) : m_text(text) {}

    Tree root;
    std::size_t documentStart = 0;

    void OnDocumentStart(const YAML::Mark& mark) override { documentStart = offsetOf(mark); }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const bool isKey = !m_open.empty() && m_open.back().node.isMap() && !m_open.back().key;
        Tree node{.origin = nullExtent(m_text, offsetOf(mark), isKey).value_or(Origin{})};
        if (isKey && node.origin.style == Style::Plain) {
            node.kind = Tree::Kind::Text;
            node.text = m_text.substr(node.origin.begin, node.origin.end - node.origin.begin);
        }
        complete(std::move(node), offsetOf(mark), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        Tree node = Tree::ofText(withWholeEscapes(value));
        node.origin = scalarExtent(m_text, offsetOf(mark), value);
        if (node.origin.style == Style::Plain)
            refuseTabsIn(node.origin);
        complete(std::move(node), offsetOf(mark), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto target = m_anchors.find(anchor);
        if (target == m_anchors.end())
            throw SyntaxError{offsetOf(mark), "this alias lies inside its own anchor; write the value out"};
        m_aliasedValues += sizeOf(target->second);
        if (m_aliasedValues > maxAliasedValues)
            throw SyntaxError{offsetOf(mark), "aliases expand to more than " +
                                                  std::to_string(maxAliasedValues) +
                                                  " values; use fewer of them"};
        Tree node = target->second;
        node.origin = aliasExtent(m_text, offsetOf(mark));
        complete(std::move(node), offsetOf(mark), YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Tree::ofList(), offsetOf(mark), tag, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Tree::ofMap(), offsetOf(mark), tag, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Collection {
        Tree node;
        std::size_t mark = 0;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::optional<Tree> key = {}; ///< Waiting for its value.
        std::map<std::string, std::size_t> keyOffsets = {};
        std::vector<Tree> merged = {};
    };

    [[nodiscard]] std::size_t offsetOf(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), m_text.size());
    }

    /// A tab-indented line can parse as a key, or as more of the line above. Both are misreadings.
    void refuseTabsIn(const Origin& scalar) const {
        const bool inFlow = !m_open.empty() && m_open.back().node.origin.style != Style::Block;
        for (std::size_t at = scalar.begin; at < scalar.end && !inFlow; ++at)
            if (!isSpace(m_text[at]))
                if (auto tab = tabBefore(m_text, at))
                    throw SyntaxError(*tab);
    }

    void open(Tree node, std::size_t mark, const std::string& tag, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style) {
        if (m_open.size() >= maxNesting)
            throw tooDeep(mark);
        const bool hasProperties = anchor != YAML::NullAnchor || tag != "?";
        const std::size_t begin = hasProperties ? skipProperties(m_text, mark) : mark;
        const bool bracketed = m_text.substr(begin).starts_with(node.isList() ? '[' : '{');
        const Style flowStyle = bracketed ? Style::Flow : Style::BarePair;
        node.origin.style = style == YAML::EmitterStyle::Flow ? flowStyle : Style::Block;
        node.origin.begin = static_cast<std::uint32_t>(begin);
        node.origin.end = node.origin.begin + (node.origin.style == Style::Flow ? 1 : 0);
        m_open.push_back({std::move(node), mark, anchor});
    }

    void close() {
        Collection done = std::move(m_open.back());
        m_open.pop_back();
        if (done.node.origin.style == Style::Flow)
            done.node.origin.end = static_cast<std::uint32_t>(flowEnd(m_text, done.node.origin.end));
        for (Tree& source : done.merged)
            for (Tree& entry : source.children)
                if (done.keyOffsets.emplace(entry.key, 0).second)
                    done.node.children.emplace_back(std::move(entry)).origin.inherited = true;
        complete(std::move(done.node), done.mark, done.anchor);
    }

    void complete(Tree node, std::size_t mark, YAML::anchor_t anchor) {
        m_values += anchor == YAML::NullAnchor ? 1 : sizeOf(node);
        if (m_values > maxValues)
            throw SyntaxError{mark,
                              "the file holds more than " + std::to_string(maxValues) + " values; split it"};
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = node;
        node.origin.entry = static_cast<std::uint32_t>(mark);
        if (m_open.empty())
            root = std::move(node);
        else if (m_open.back().node.isList())
            addItem(m_open.back().node, std::move(node));
        else if (m_open.back().key)
            addValue(m_open.back(), std::move(node));
        else
            addKey(m_open.back(), std::move(node));
    }

    void addItem(Tree& list, Tree item) const {
        item.origin.marker = item.origin.entry;
        if (list.origin.style == Style::Block) {
            item.origin.entry = static_cast<std::uint32_t>(skipBlanks(m_text, list.origin.end));
            item.origin.marker = item.origin.entry + 1;
        }
        extend(list, item);
        list.children.push_back(std::move(item));
    }

    void addKey(Collection& map, Tree key) const {
        if (key.kind != Tree::Kind::Text)
            throw SyntaxError{key.origin.entry, "a key must be a word; write it as 'name: value'"};
        const auto first = map.keyOffsets.emplace(key.text, key.origin.entry);
        if (!first.second)
            throw SyntaxError{key.origin.entry,
                              "the key " + inQuotes(key.text) + " is already on line " +
                                  std::to_string(LineIndex(m_text).at(first.first->second).line) +
                                  "; keep one of the two"};
        map.key = std::move(key);
    }

    void addValue(Collection& map, Tree value) const {
        const Tree key = *std::exchange(map.key, std::nullopt);
        const std::size_t colon = skipBlanks(m_text, key.origin.end);
        value.origin.entry = key.origin.entry;
        value.origin.marker =
            m_text.substr(colon).starts_with(':') ? static_cast<std::uint32_t>(colon + 1) : key.origin.end;
        extend(map.node, value);
        if (key.text != "<<" || key.origin.style != Style::Plain) {
            map.node.add(key.text, std::move(value));
            return;
        }
        map.node.origin.merges = true;
        map.merged = value.isList() ? std::move(value.children) : std::vector{std::move(value)};
        for (const Tree& source : map.merged)
            if (!source.isMap())
                throw SyntaxError{key.origin.entry,
                                  "<< merges maps; give it an alias of one, or a list of them"};
    }

    /// An empty value's mark points at the next token, so it is placed just after its colon or dash.
    static void extend(Tree& parent, Tree& child) {
        if (child.origin.begin == child.origin.end) {
            child.origin.begin = child.origin.end = child.origin.marker;
            child.origin.style = Style::Plain;
        }
        parent.origin.end = std::max(parent.origin.end, child.origin.end);
    }

    std::string_view m_text;
    std::vector<Collection> m_open;
    std::map<YAML::anchor_t, Tree> m_anchors;
    std::size_t m_values = 0, m_aliasedValues = 0;
};

/// YAML allows tabs before a comment, but yaml-cpp does not. Spaces in their place keep every offset.
std::string withCommentsUntabbed(std::string_view text) {
    std::string result(text);
    for (std::size_t line = 0; line < text.size(); line = lineEnd(text, line) + 1) {
        const std::size_t content = text.find_first_not_of(" \t", line);
        if (content != std::string_view::npos && text[content] == '#')
            result.replace(line, content - line, content - line, ' ');
    }
    return result;
}

Tree readDocument(std::string_view text) {
    if (auto fault = screenYaml(text))
        throw SyntaxError(*fault);

    // An unclosed quote swallows the rest of the file, unless it ends in the middle of a line.
    std::istringstream stream(withCommentsUntabbed(text) + "\n#");
    try {
        YAML::Parser parser(stream);
        TreeBuilder first(text), rest(text);
        parser.HandleNextDocument(first);
        if (parser.HandleNextDocument(rest)) {
            const std::size_t start = rest.documentStart;
            if (!rest.root.isNull() || parser.HandleNextDocument(rest))
                throw SyntaxError{start,
                                  "everything from here on would be ignored; start the first line at the "
                                  "margin, and remove any stray comma or second '---'"};
        }
        return std::move(first.root);
    } catch (const YAML::Exception& error) {
        const auto offset = static_cast<std::size_t>(std::max(error.mark.pos, 0));
        throw explainFailure(text, std::min(offset, text.size()), error.msg);
    }
}

} // namespace

Result<Tree> parseYaml(std::string_view text) {
    try {
        return {readDocument(text)};
    } catch (const SyntaxError& error) {
        const TextPosition at = LineIndex(text).at(error.offset);
        return failure(error.message, {}, at.line, at.column);
    }
}

} // namespace fauna
