#pragma once

#include "formats/dwarf/dwarf_file.h"
#include "formats/minecraft_file.h"
#include "formats/palette_file.h"
#include "formats/series_file.h"

#include <variant>

namespace fauna {

/// A file from another program.
using OutsideFile = std::variant<PaletteFile, MinecraftFile, SeriesFile, DwarfFile>;

/// Finds the format by content, whatever the name's extension. Dwarf Fortress raws refer to other files,
/// which `read` fetches: the variations beside them, and any `companions` that are imported with them.
[[nodiscard]] Result<OutsideFile> readOutsideFile(const std::string& name, std::string_view bytes,
                                                  const FileReader& read = {}, const Names& companions = {});

} // namespace fauna
