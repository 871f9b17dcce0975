#pragma once

#include "base/text.h"

// Tables as spreadsheets read and write them.
namespace fauna {

struct CellLine {
    int number = 1;
    Names cells{""};
};

/// Quotes hold separators and line ends, and are doubled to stand for themselves. Blank lines go.
[[nodiscard]] std::vector<CellLine> cellLinesOf(std::string_view text, char separator);

/// A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
[[nodiscard]] std::string asCell(const std::string& text);

} // namespace fauna
