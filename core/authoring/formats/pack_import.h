#pragma once

#include "formats/import_job.h"

// Importing Faunakit's own files: an entity, an export, or the files of another pack's folder.
namespace fauna {

[[nodiscard]] bool isFaunakitFile(const std::string& path);

/// The entity that a file holds, by its folder or else by its keys; nothing for an export or a pack's
/// settings.
[[nodiscard]] std::optional<EntityRef> entityInFile(const std::string& path, std::string_view bytes);

/// Adds the entities of the files with what they depend on, which it looks for in the folders beside theirs
/// and then in `options.lender`. Nothing is added if any file has an error.
[[nodiscard]] Imported importFaunakitFiles(Pack& pack, const Names& paths, const FileAccess& files,
                                           const ImportOptions& options);

} // namespace fauna
