#pragma once

#include "save/export_writer.h"

namespace fauna {

/// The files of a static site that plays an export. Other files in the folder stay.
[[nodiscard]] Result<std::vector<Output>> siteFiles(const std::string& exported, const FilePath& folder);

} // namespace fauna
