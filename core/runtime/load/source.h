#pragma once

#include "base/encoding.h"
#include "pack/entity.h"

namespace fauna {

/// The largest file that is read.
inline constexpr std::size_t mostFileBytes = std::size_t{16} << 20;

/// One file as it was read. It is never changed; a save makes a new one.
struct SourceFile {
    std::string name; ///< From the pack's folder, with forward slashes.
    Provenance bytes;
    DecodedText decoded;
    std::optional<Tree> tree; ///< Absent if the file could not be parsed.
    Pack content;             ///< The entity that it holds or, for an export, the whole pack.
    Diagnostics problems;     ///< Already located.
};

using SourceFilePtr = std::shared_ptr<const SourceFile>;

/// The text behind a pack: a file for each entity, or one export filed under the settings.
struct PackSource {
    std::map<EntityRef, SourceFilePtr> files;
    bool isExport = false;
    Diagnostics problems; ///< About files that hold no entity.
};

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// The entity that a file of a pack's folder stands for; nothing if it is not a pack file.
[[nodiscard]] std::optional<EntityRef> entityOfFile(std::string_view name);
[[nodiscard]] std::string fileOfEntity(const EntityRef& entity);

/// Never fails. A file that cannot be parsed gives an error and an entity of defaults.
[[nodiscard]] SourceFilePtr readEntityFile(NamedBytes file, const EntityRef& entity);
[[nodiscard]] PackSource readFolder(std::vector<NamedBytes> files);
[[nodiscard]] PackSource readExport(NamedBytes file);

[[nodiscard]] Pack packOf(const PackSource& source);

/// The source's own problems, and `found` with files and lines added, in reading order.
/// Those that only follow from a value or file that could not be read are left out.
[[nodiscard]] Diagnostics locate(const PackSource& source, const Diagnostics& found);

} // namespace fauna
