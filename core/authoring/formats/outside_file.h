#pragma once

#include "formats/minecraft_file.h"
#include "formats/palette_file.h"
#include "formats/series_file.h"

#include <variant>

namespace fauna {

/// A file from another program.
using OutsideFile = std::variant<PaletteFile, MinecraftFile, SeriesFile>;

/// Finds the format by content, whatever the name's extension.
[[nodiscard]] Result<OutsideFile> readOutsideFile(const std::string& name, std::string_view bytes);

} // namespace fauna
