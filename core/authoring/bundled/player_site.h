#pragma once

#include "load/pack_source.h"
#include "save/export_writer.h"

namespace fauna {

/// The files of a static site that plays an export; nothing if this build has no WebAssembly runtime.
/// `start` is what it opens on unless its link says otherwise, written as a link's query is.
[[nodiscard]] std::vector<NamedBytes> playerSite(const std::string& exported, const std::string& start = {});

/// The same files, to be written to a folder. Other files in the folder stay.
[[nodiscard]] Result<std::vector<Output>> siteFiles(const std::string& exported, const std::string& start,
                                                    const FilePath& folder);

} // namespace fauna
