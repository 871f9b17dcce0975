#pragma once

#include "base/diagnostic.h"
#include "pack/pack.h"

// Spawn rows as a spreadsheet saves them, or puts them on the clipboard.
namespace fauna {

/// A CSV file of spawn rows. Their species are as written, and may not be ids.
struct SpawnTableFile {
    std::vector<Spawn> rows;
};

/// Whether one of the first lines has the heading 'species', and another of a spawn row's.
[[nodiscard]] bool looksLikeSpawnTable(std::string_view text);
[[nodiscard]] Result<SpawnTableFile> readSpawnTable(std::string_view text);

/// The id of the species that has this id or name, in any letter case.
[[nodiscard]] std::optional<std::string> speciesNamed(const Pack& pack, const std::string& written);

/// Tab-separated, under a line of headings.
[[nodiscard]] std::string spawnSheetText(const std::vector<Spawn>& rows);

/// Cells are parted by tabs, semicolons or commas. With no headings, the columns are those that are written.
/// A species goes by its id or its name. Errors give lines; if there is any, there are no rows.
[[nodiscard]] Result<std::vector<Spawn>> readSpawnSheet(std::string_view text, const Pack& pack);

} // namespace fauna
