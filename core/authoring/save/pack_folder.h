#pragma once

#include "load/pack_source.h"
#include "save/file_reading.h"

namespace fauna {

/// The decoder for a pack's files: UTF-8, or what a byte-order mark says.
[[nodiscard]] Result<DecodedText> decodePackText(std::string_view bytes);

/// Whether the folder has a pack.yaml that holds a pack's settings. An export may have that name too.
[[nodiscard]] bool isPackFolder(const FilePath& folder);

/// Reads a pack's files as they stand between saves. Its problems warn of files that look meant for the pack
/// but are not read, and of names that would not survive on another system.
[[nodiscard]] Result<PackSource> readPackFolder(const FilePath& folder);

/// Reads a pack that is one file.
[[nodiscard]] Result<PackSource> readExportFile(const FilePath& path);

} // namespace fauna
