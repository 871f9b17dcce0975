#pragma once

#include "base/utf8_text.h"
#include "formats/dwarf/dwarf_file.h"
#include "formats/minecraft_file.h"
#include "formats/palette_file.h"
#include "formats/series_file.h"
#include "formats/spawn_table_csv.h"
#include "formats/tiled/level.h"

#include <variant>

namespace fauna {

/// A file from another program.
using ExternalFile =
    std::variant<PaletteFile, MinecraftFile, SeriesFile, DwarfFile, SpawnTableFile, tiled::Level>;

/// Finds the format by content. The name's ending counts only for .act, which has no other mark. Dwarf
/// Fortress raws refer to other files, which `relatedFiles` supplies if it is not null. A Tiled level's
/// tilesets and pictures are read through `files`.
[[nodiscard]] Result<ExternalFile> readExternalFile(const std::string& name, std::string_view bytes,
                                                    const ReadOptions& options = {},
                                                    dwarf::RelatedFiles* relatedFiles = nullptr,
                                                    const FileAccess& files = {});

/// Whether `readExternalFile` would take it for a series, even one that it cannot read without choices.
[[nodiscard]] bool looksLikeSeriesFile(std::string_view bytes);

/// Whether `readExternalFile` would take it for a Tiled level, even one that it would refuse.
[[nodiscard]] bool isTiledLevel(std::string_view bytes);

/// Whether the file is text that cannot be read until its encoding is named.
[[nodiscard]] bool needsEncodingChoice(const std::string& name, std::string_view bytes);

/// The text of a file that is not raws, or an error that names --encoding.
[[nodiscard]] Result<DecodedText> decodeExternalText(std::string_view bytes, const std::string& encoding);

} // namespace fauna
