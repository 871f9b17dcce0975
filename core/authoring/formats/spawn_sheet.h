#pragma once

#include "base/diagnostic.h"
#include "pack/pack.h"

// Spawn rows as a spreadsheet puts them on the clipboard.
namespace fauna {

/// Tab-separated, under a line of headings.
[[nodiscard]] std::string spawnSheetText(const std::vector<Spawn>& rows);

/// Cells are parted by tabs, semicolons or commas. With no headings, the columns are those that are written.
/// A species goes by its id or its name. Errors give lines; if there is any, there are no rows.
[[nodiscard]] Result<std::vector<Spawn>> readSpawnSheet(std::string_view text, const Pack& pack);

} // namespace fauna
