#pragma once

#include "formats/csv.h"

namespace fauna::series {

/// The headings and rows of a file of numbers, before any cell is given a meaning.
struct Table {
    char separator = ',';
    Names headings;           ///< "Column 1" and so on, if the file has none.
    std::vector<CsvRow> rows; ///< At least one, each with a cell for every heading.
};

/// Whether the text opens with rows of numbers, or with rows of equally many cells.
[[nodiscard]] bool looksLikeTable(std::string_view text);

/// Leaves out titles above and notes below. A table whose years run along its top is turned, so that they
/// run down its first column.
[[nodiscard]] Result<Table> readTable(std::string_view text);

/// Whether the heading is the word for years, and no more.
[[nodiscard]] bool isYearWord(std::string_view heading);

/// Whether one of the heading's words is for years, dates or seasons.
[[nodiscard]] bool mentionsTime(std::string_view heading);

} // namespace fauna::series
