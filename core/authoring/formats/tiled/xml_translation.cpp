#include "formats/tiled/xml_translation.h"

#include "formats/tiled/source_file.h"

#include <array>
#include <pugixml.hpp>

namespace fauna::tiled {
namespace {

/// An element that XML repeats, where JSON has a list.
struct ListedTag {
    std::string_view tag, list;
    std::string_view type = {}; ///< The `type` by which JSON tells the kinds of layer apart.
};

constexpr std::array listedTags{ListedTag{"layer", "layers", "tilelayer"},
                                ListedTag{"objectgroup", "layers", "objectgroup"},
                                ListedTag{"imagelayer", "layers", "imagelayer"},
                                ListedTag{"group", "layers", "group"},
                                ListedTag{"tileset", "tilesets"},
                                ListedTag{"tile", "tiles"},
                                ListedTag{"object", "objects"},
                                ListedTag{"property", "properties"},
                                ListedTag{"terrain", "terrains"},
                                ListedTag{"wangset", "wangsets"},
                                ListedTag{"wangtile", "wangtiles"},
                                ListedTag{"wangcolor", "colors"},
                                ListedTag{"wangcornercolor", "cornercolors"},
                                ListedTag{"wangedgecolor", "edgecolors"},
                                ListedTag{"chunk", "chunks"}};

/// Whether the element only holds a list's items, which JSON gives to the element above.
bool isListWrapper(std::string_view tag) {
    return tag == "properties" || tag == "terraintypes" || tag == "wangsets";
}

std::uint32_t offsetOf(pugi::xml_node node) {
    return static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
}

/// A tree with the line of `node`.
Tree placedAt(pugi::xml_node node, Tree tree) {
    tree.origin.entry = offsetOf(node);
    return tree;
}

Tree textAt(pugi::xml_node node, std::string_view text) {
    return placedAt(node, Tree::ofText(std::string(text)));
}

/// The cells in a <data> or a <chunk>. Those that are elements become numbers with commas between.
Tree cellsIn(pugi::xml_node holder) {
    if (const pugi::xml_node content = holder.text().data(); !content.empty()) {
        Tree copied = textAt(holder, content.value());
        copied.origin.style = Style::Plain;
        copied.origin.begin = offsetOf(content);
        return copied;
    }
    std::string numbers;
    for (const pugi::xml_node tile : holder.children("tile"))
        numbers.append(tile.attribute("gid").as_string("0")).push_back(',');
    return textAt(holder, numbers);
}

/// The points of a polygon or a polyline, which are written "x,y x,y".
Tree pointsOf(pugi::xml_node shape) {
    Tree points = placedAt(shape, Tree::ofList());
    for (const std::string& pair : split(shape.attribute("points").value(), ' ')) {
        if (pair.empty() || points.children.size() > maxSourceValues)
            continue;
        const std::size_t comma = pair.find(',');
        Tree& point = points.add("", placedAt(shape, Tree::ofMap()));
        point.add("x", textAt(shape, pair.substr(0, comma)));
        point.add("y", textAt(shape, comma == std::string::npos ? "" : pair.substr(comma + 1)));
    }
    return points;
}

class XmlTranslator {
public:
    /// The first element that was past a limit, if any was. The tree is then incomplete.
    pugi::xml_node pastLimit;

    Tree translate(pugi::xml_node element, int depth) {
        Tree object = placedAt(element, Tree::ofMap());
        addAttributes(object, element);
        if (std::string_view(element.name()) == "chunk")
            object.add("data", cellsIn(element));
        else
            addChildren(object, element, depth);
        return object;
    }

private:
    void addAttributes(Tree& object, pugi::xml_node element) {
        for (const pugi::xml_attribute attribute : element.attributes())
            if (++m_values <= maxSourceValues)
                object.add(attribute.name(), textAt(element, attribute.value()));
            else
                pastLimit = element;
    }

    void addChildren(Tree& object, pugi::xml_node element, int depth) {
        constexpr int deepest = 64;
        for (const pugi::xml_node child : element.children()) {
            if (pastLimit.empty() && (++m_values > maxSourceValues || depth >= deepest))
                pastLimit = child;
            if (!pastLimit.empty())
                return;
            if (child.type() == pugi::node_element)
                addChild(object, child, depth + 1);
        }
    }

    void addChild(Tree& object, pugi::xml_node child, int depth) {
        const std::string_view tag = child.name();
        const auto* const listed = std::ranges::find(listedTags, tag, &ListedTag::tag);
        const bool isCollisionShapes =
            tag == "objectgroup" && std::string_view(child.parent().name()) == "tile";
        if (listed != listedTags.end() && !isCollisionShapes) {
            addListItem(object, child, *listed, depth);
        } else if (isListWrapper(tag)) {
            addChildren(object, child, depth);
        } else if (tag == "image") {
            object.set("image", textAt(child, child.attribute("source").value()));
            object.set("transparentcolor", textAt(child, child.attribute("trans").value()));
        } else if (tag == "data") {
            addAttributes(object, child);
            if (child.child("chunk").empty())
                object.add("data", cellsIn(child));
            else
                addChildren(object, child, depth);
        } else if (tag == "polygon" || tag == "polyline") {
            m_values += 3 * object.add(tag, pointsOf(child)).children.size();
        } else {
            object.add(tag, translate(child, depth));
        }
    }

    void addListItem(Tree& object, pugi::xml_node child, const ListedTag& listed, int depth) {
        Tree item = translate(child, depth);
        if (!listed.type.empty())
            item.set("type", textAt(child, listed.type));
        Tree* list = object.find(listed.list);
        if (list == nullptr || !list->isList())
            list = &object.set(listed.list, placedAt(child, Tree::ofList()));
        list->add("", std::move(item));
    }

    std::size_t m_values = 0;
};

} // namespace

Result<Tree> translateXml(std::string_view text) {
    const auto failureAt = [&](std::size_t offset, std::string message) {
        const TextPosition at = LineIndex(text).at(offset);
        return failure(std::move(message), {}, at.line, at.column);
    };
    pugi::xml_document document;
    // Line ends are left as they are, so that offsets in a layer's text are also offsets in the file.
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default & ~pugi::parse_eol, pugi::encoding_utf8);
    if (parsed.status != pugi::status_ok)
        return failureAt(static_cast<std::size_t>(parsed.offset),
                         "this is not valid XML (" + lowered(parsed.description()) +
                             "); mend it, or save the file again in Tiled");

    XmlTranslator translator;
    const pugi::xml_node top = document.document_element();
    Tree root = translator.translate(top, 0);
    if (!translator.pastLimit.empty())
        return failureAt(offsetOf(translator.pastLimit),
                         "the file holds more than " + std::to_string(maxSourceValues) +
                             " values, or nests them 64 deep; split the level in Tiled");
    root.set("type", textAt(top, top.name()));
    return {std::move(root)};
}

} // namespace fauna::tiled
