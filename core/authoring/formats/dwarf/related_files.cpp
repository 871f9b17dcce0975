#include "formats/dwarf/related_files.h"

#include <filesystem>

namespace fauna::dwarf {

const Library& RelatedFiles::variationsBeside(const std::string& path) {
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    const auto [entry, isNew] = m_variationsByFolder.try_emplace(folder.string());
    if (isNew && m_files.list) {
        Names paths;
        for (const std::string& name :
             m_files.list(folder.empty() ? "." : folder.string()).value.value_or(Names()))
            if (lowered(name).starts_with("c_variation_") && lowered(name).ends_with(".txt"))
                paths.push_back((folder / name).string());
        entry->second = libraryOf(paths);
    }
    return entry->second;
}

const Library& RelatedFiles::companions() {
    if (!m_companions)
        m_companions = libraryOf(m_companionPaths);
    return *m_companions;
}

Library RelatedFiles::libraryOf(const Names& paths) const {
    Library library;
    for (const std::string& path : paths) {
        Result<Tokens> tokens = readTokens(m_files.read(path).value.value_or(""), m_encoding);
        if (!tokens || findOtherObject(*tokens) != nullptr)
            continue;
        // Lines of another file would mislead.
        for (Token& token : *tokens)
            token.position.reset();
        library.add(definitionsIn(std::move(*tokens)));
    }
    return library;
}

} // namespace fauna::dwarf
