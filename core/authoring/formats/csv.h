#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

// Tables as spreadsheets read and write them. libcsv does the parsing and the quoting.
namespace fauna {

struct CsvRow {
    int number = 1; ///< Of the line on which the row starts.
    Names cells = {};
};

/// The rows that are not blank, each with at least one cell. It fails if a quote is never closed.
[[nodiscard]] Result<std::vector<CsvRow>> readCsvRows(std::string_view text, char separator);

/// A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
[[nodiscard]] std::string asCsvCell(const std::string& text);

} // namespace fauna
