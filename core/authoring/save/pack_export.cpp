#include "save/pack_export.h"

#include "save/yaml_writer.h"

namespace fauna {

const Schema& exportSchema() {
    static const Schema schema = [] {
        Schema whole = schemaOf(Section::None);
        for (const Section section : sections)
            whole.children.push_back({.kind = Schema::Kind::Map,
                                      .info = {.key = folderOf(section), .help = {}},
                                      .children = {schemaOf(section)},
                                      .fallback = Tree::ofMap()});
        return whole;
    }();
    return schema;
}

Tree exportTree(const Pack& pack) {
    Tree tree = entityTree(pack, {});
    for (const Section section : sections) {
        Tree entities = Tree::ofMap();
        for (const std::string& id : idsOf(pack, section))
            entities.add(id, entityTree(pack, {section, id}));
        if (!entities.children.empty())
            tree.add(folderOf(section), std::move(entities));
    }
    return tree;
}

std::string exportText(const Pack& pack) {
    Tree tree = exportTree(pack);
    tree.erase("format");
    return formatLine() + writeDocument(tree);
}

std::string formatLine() {
    return "format: " + std::to_string(packFormat) + "\n";
}

} // namespace fauna
