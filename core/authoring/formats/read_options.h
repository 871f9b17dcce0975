#pragma once

#include "pack/field_table.h"

#include <array>
#include <string>
#include <vector>

// What the user may say about a file when the file itself leaves it open.
namespace fauna {

enum class DecimalMark { Auto, Point, Comma };
inline constexpr std::array<std::string_view, 3> decimalMarkNames{"auto", "point", "comma"};
constexpr const auto& names(Tag<DecimalMark>) {
    return decimalMarkNames;
}

struct SeriesChoices {
    std::string yearColumn =
        {}; ///< A heading, or a position from 1. If empty, it must be plain from the file.
    DecimalMark decimalMark = DecimalMark::Auto;
    std::vector<double> missingCodes = {}; ///< Besides the usual ones, such as -999.
};

struct ReadOptions {
    std::string encoding = {}; ///< Of text with no byte-order mark. If empty, it must be UTF-8.
    SeriesChoices series = {};
};

} // namespace fauna
