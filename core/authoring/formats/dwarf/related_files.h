#pragma once

#include "formats/dwarf/definitions.h"
#include "formats/file_access.h"

namespace fauna::dwarf {

/// The other files in which raws may find their parents and variations. Each is read at most once for each
/// purpose, and only when it is needed. One that cannot be read defines nothing.
class RelatedFiles {
public:
    /// With no access to files, there are none. `companions` are the paths that are imported together.
    explicit RelatedFiles(FileAccess files = {}, Names companions = {}, std::string encoding = {})
        : m_files(std::move(files)), m_companionPaths(std::move(companions)),
          m_encoding(std::move(encoding)) {}

    /// What the c_variation_*.txt files in the same folder as `path` define.
    [[nodiscard]] const Library& variationsBeside(const std::string& path);
    [[nodiscard]] const Library& companions();

private:
    [[nodiscard]] Library libraryOf(const Names& paths) const;

    FileAccess m_files;
    Names m_companionPaths;
    std::string m_encoding;
    std::map<std::string, Library> m_variationsByFolder;
    std::optional<Library> m_companions;
};

} // namespace fauna::dwarf
