#include "formats/time_series/cell_values.h"

#include "base/number.h"
#include "base/text.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace fauna::series {
namespace {

/// As in 12,345 or 1.234.567.
bool isGrouped(std::string_view numeral, char mark) {
    if (numeral.starts_with('-'))
        numeral.remove_prefix(1);
    const Names groups = split(numeral.substr(0, numeral.find(mark == ',' ? '.' : ',')), mark);
    return groups.size() > 1 && !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::all_of(groups.begin() + 1, groups.end(), [](const std::string& group) {
               return group.size() == 3 && std::ranges::all_of(group, isDigit);
           });
}

/// Less the spaces and apostrophes that part thousands, and with a plain minus sign.
std::string bareNumeral(std::string_view cell) {
    std::string text = replaced(trimmed(cell), "\u2212", "-");
    for (const std::string_view mark : {"\u00a0", "\u202f", "'"})
        text = replaced(text, mark, "");
    if (isGrouped(text.substr(0, text.find('.')), ' '))
        std::erase(text, ' ');
    return text;
}

/// Whether the number is written with one digit alone, at least `least` times before any point.
bool repeatsDigit(double value, char digit, std::size_t least) {
    const std::string text = formatNumber(std::abs(value));
    return std::min(text.find('.'), text.size()) >= least &&
           std::ranges::all_of(text, [&](char c) { return c == digit || c == '.'; });
}

bool isNegativeCode(double value) {
    constexpr double least16Bit = -32768;
    return value < 0 && (repeatsDigit(value, '9', 2) || repeatsDigit(value, '8', 3) ||
                         repeatsDigit(value, '7', 3) || value == least16Bit);
}

} // namespace

bool isMissing(std::string_view cell) {
    static const Names words{"", "na", "n/a", "#n/a", "nan", "null", "-", "\u2013", "\u2014", "?", "."};
    return indexOf(words, lowered(trimmed(cell))) >= 0;
}

bool isNumeral(std::string_view cell) {
    return numberIn(cell, DecimalMark::Point) || numberIn(cell, DecimalMark::Comma);
}

DecimalMark markShownBy(std::string_view cell) {
    const std::optional<double> byPoint = numberIn(cell, DecimalMark::Point);
    const std::optional<double> byComma = numberIn(cell, DecimalMark::Comma);
    if (byPoint.has_value() == byComma.has_value())
        return DecimalMark::Auto;
    return byPoint ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> numberIn(std::string_view cell, DecimalMark mark) {
    assert(mark != DecimalMark::Auto);
    std::string text = bareNumeral(cell);
    const char thousands = mark == DecimalMark::Comma ? '.' : ',';
    if (isGrouped(text, thousands))
        text.erase(std::remove(text.begin(), text.end(), thousands), text.end());
    if (text.find(thousands) != std::string::npos)
        return std::nullopt;
    return parseNumber(replaced(text, ",", "."));
}

std::optional<double> yearOfDate(std::string_view cell) {
    std::string date(trimmed(cell));
    // A time of day may follow.
    if (date.find(':') != std::string::npos)
        date.resize(std::min(date.find_first_of("T "), date.size()));
    for (const std::string_view mark : {"/", ".", "\u2013"})
        date = replaced(date, mark, "-");
    const Names parts = split(date, '-');
    const auto isDigits = [](const std::string& part) {
        return !part.empty() && part.size() <= 4 && std::ranges::all_of(part, isDigit);
    };
    if (parts.size() < 2 || parts.size() > 3 || !std::ranges::all_of(parts, isDigits) || isNumeral(cell))
        return std::nullopt;
    const std::string& year = parts.front().size() == 4 ? parts.front() : parts.back();
    return year.size() == 4 ? parseNumber(year) : std::nullopt;
}

bool isCalendarYear(double year) {
    constexpr double earliest = 1500, latest = 2200;
    return year >= earliest && year <= latest;
}

std::map<double, CodeVerdict> codesAmong(const std::vector<std::optional<double>>& values) {
    // Runs of nines, and -1 and -9, are judged against the column's other values.
    std::map<double, CodeVerdict> verdicts;
    double largest = 0;
    bool areCounts = true;
    for (const std::optional<double> value : values) {
        if (!value)
            continue;
        if (isNegativeCode(*value) || *value == -1 || *value == -9 || repeatsDigit(*value, '9', 3)) {
            verdicts[*value] = CodeVerdict::Count;
        } else {
            largest = std::max(largest, *value);
            areCounts = areCounts && *value >= 0;
        }
    }
    constexpr double farAbove = 3;
    for (auto& [value, verdict] : verdicts) {
        const bool standsOut = value > farAbove * largest || (value > largest && value != std::floor(value));
        if (isNegativeCode(value) || (value < 0 && areCounts) || standsOut)
            verdict = CodeVerdict::Code;
        else if (value > largest)
            verdict = CodeVerdict::Doubtful;
    }
    std::erase_if(verdicts, [](const auto& entry) { return entry.second == CodeVerdict::Count; });
    return verdicts;
}

} // namespace fauna::series
