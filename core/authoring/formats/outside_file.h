#pragma once

#include "formats/minecraft_file.h"
#include "formats/palette_file.h"

#include <variant>

namespace fauna {

/// A file from another program.
struct OutsideFile {
    std::string name; ///< Its path, as given.
    std::variant<PaletteFile, MinecraftFile> content;
};

/// Finds the format by content, whatever the name's extension.
[[nodiscard]] Result<OutsideFile> readOutsideFile(const std::string& name, std::string_view bytes);

} // namespace fauna
