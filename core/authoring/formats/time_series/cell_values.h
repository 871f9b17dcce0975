#pragma once

#include "formats/read_options.h"

#include <map>
#include <optional>

// What the cells of a series mean.
namespace fauna::series {

/// Blank, or a word such as NA.
[[nodiscard]] bool isMissing(std::string_view cell);

/// Whether the cell is a number, whatever its commas and points turn out to mean.
[[nodiscard]] bool isNumeral(std::string_view cell);

/// What the cell's own form says of the decimal mark. `Auto` if it has no mark, or one that could part
/// thousands too, as in 1,475.
[[nodiscard]] DecimalMark markShownBy(std::string_view cell);

/// `mark` must not be `Auto`.
[[nodiscard]] std::optional<double> numberIn(std::string_view cell, DecimalMark mark);

/// The year of a date such as 2001-06-15 or 15/06/2001, or the first of a season such as 2001-02.
[[nodiscard]] std::optional<double> yearOfDate(std::string_view cell);

/// Whether records of animals could be from that year.
[[nodiscard]] bool isCalendarYear(double year);

enum class CodeVerdict { Count, Doubtful, Code };

/// Which of a column's values are, or may be, codes for a missing count, such as -999 and 999.99. Those
/// that are plainly counts are left out.
[[nodiscard]] std::map<double, CodeVerdict> codesAmong(const std::vector<std::optional<double>>& values);

} // namespace fauna::series
