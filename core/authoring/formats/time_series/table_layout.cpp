#include "formats/time_series/table_layout.h"

#include "base/maths.h"
#include "base/number.h"
#include "formats/time_series/cell_values.h"

#include <functional>

namespace fauna::series {
namespace {

using Lines = std::vector<CsvRow>;

/// A spreadsheet's errors, such as #REF!, start as comments do.
bool isComment(const CsvRow& line) {
    static const Names errors{"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"};
    const std::string_view first = trimmed(line.cells.front());
    return first.starts_with('#') && indexOf(errors, first) < 0;
}

bool isFigure(const std::string& cell) {
    return isNumeral(cell) || yearOfDate(cell);
}

bool isYear(const std::string& cell) {
    return yearOfDate(cell) || isCalendarYear(parseNumber(trimmed(cell)).value_or(0));
}

/// A row is mostly figures, or has a year and a figure beside any number of notes.
bool isRow(const CsvRow& line) {
    if (isComment(line) || line.cells.size() < 2 || isYearWord(line.cells.front()))
        return false;
    // A label and its value, as in a title or a YAML file.
    if (line.cells.front().ends_with(':') &&
        !isFigure(line.cells.front().substr(0, line.cells.front().size() - 1)))
        return false;
    const auto figures = std::ranges::count_if(line.cells, isFigure);
    const auto blanks = std::ranges::count_if(line.cells, isMissing);
    return (figures > 0 && 2 * figures >= countOf(line.cells) - blanks) ||
           (figures > 1 && std::ranges::any_of(line.cells, isYear));
}

/// Less the mark of a heading that is also a comment.
std::string headingIn(std::string_view cell) {
    cell = trimmed(cell);
    return std::string(cell.size() > 1 && cell.starts_with('#') ? trimmed(cell.substr(1)) : cell);
}

struct SplitText {
    char separator = ',';
    Lines lines;
};

/// By the separator that gives the most rows. The rarer ones win a tie, since a comma may be a decimal one.
Result<SplitText> splitIntoCells(std::string_view text) {
    Result<SplitText> best{SplitText{}};
    std::ptrdiff_t most = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        Result<Lines> lines = readCsvRows(text, separator);
        if (!lines) {
            if (most == 0 && text.find(separator) != std::string_view::npos)
                best = Failure{std::move(lines.problems)};
            continue;
        }
        for (CsvRow& line : *lines)
            if (separator == ' ')
                std::erase(line.cells, "");
        if (const std::ptrdiff_t rows = std::ranges::count_if(*lines, isRow); rows > most * 3 / 2) {
            most = rows;
            best = {SplitText{separator, std::move(*lines)}};
        }
    }
    return best;
}

/// Whether the line is a label and then years that rise in small steps.
bool headsWideTable(const CsvRow& line) {
    constexpr double longestStep = 10;
    if (line.cells.size() < 4 || isFigure(line.cells.front()))
        return false;
    std::optional<double> last;
    return std::all_of(line.cells.begin() + 1, line.cells.end(), [&](const std::string& cell) {
        const double year = yearOfDate(cell).value_or(parseNumber(trimmed(cell)).value_or(0));
        const bool follows = !last || (year > *last && year <= *last + longestStep);
        last = year;
        return isCalendarYear(year) && follows;
    });
}

/// Empty if the line cannot be the headings of `width` columns, as a title cannot.
Names headingsOn(const CsvRow& line, std::size_t width) {
    Names cells = line.cells;
    if (!isComment(line))
        return std::ranges::count_if(cells, std::not_fn(isMissing)) > 1 ||
                       (width == 2 && cells.size() == 2 && cells[0].empty())
                   ? cells
                   : Names();
    cells[0] = trimmed(trimmed(cells[0]).substr(1));
    if (cells.size() == 1)
        cells = split(cells[0], ' ');
    if (cells.size() > 1 && cells[0].empty() && cells.size() == width)
        return line.cells;
    std::erase(cells, "");
    return cells.size() == width ? cells : Names();
}

/// Titles, comments, units and headings for groups of columns may all stand above the first row. The headings
/// are the nearest line that names the years, or else the nearest that is no comment, or else the nearest.
Names headingsAbove(const Lines& lines, Lines::const_iterator first) {
    const auto lastFilled = std::find_if_not(first->cells.rbegin(), first->cells.rend(), isMissing);
    const std::size_t width = first->cells.size();
    const auto filledWidth = static_cast<std::size_t>(first->cells.rend() - lastFilled);
    const auto namesYears = [](const std::string& cell) {
        return isYearWord(cell) || indexOf({"time", "date"}, lowered(headingIn(cell))) >= 0;
    };
    Names headings;
    int best = 0;
    for (auto line = std::make_reverse_iterator(first); line != lines.rend(); ++line) {
        Names cells = headingsOn(*line, width);
        if (cells.empty())
            cells = headingsOn(*line, filledWidth);
        int rank = isComment(*line) ? 1 : 2;
        if (cells.size() >= filledWidth && cells.size() <= width && std::ranges::any_of(cells, namesYears))
            rank = 3;
        if (!cells.empty() && rank > best) {
            best = rank;
            headings = std::move(cells);
        }
    }
    std::ranges::transform(headings, headings.begin(), headingIn);

    // R leaves out the heading of its row names.
    if (!headings.empty() && headings.size() + 1 == width && trimmed(first->cells[0]) == "1")
        headings.insert(headings.begin(), "");
    if (headings.empty())
        for (std::size_t column = 0; column < width; ++column)
            headings.push_back("Column " + std::to_string(column + 1));
    return headings;
}

/// Its rows all get the line number of the years.
Table turned(const Table& wide, int yearsLine) {
    Table table{wide.separator, {"Year"}, {}};
    for (const CsvRow& row : wide.rows)
        table.headings.emplace_back(trimmed(row.cells.front()));
    for (std::size_t column = 1; column < wide.headings.size(); ++column) {
        CsvRow& row = table.rows.emplace_back(CsvRow{yearsLine, {wide.headings[column]}});
        for (const CsvRow& source : wide.rows)
            row.cells.push_back(source.cells[column]);
    }
    return table;
}

/// Gives every row one cell for each heading.
Diagnostics fitRows(Table& table) {
    const std::size_t width = table.headings.size();
    for (CsvRow& row : table.rows) {
        if (row.cells.size() > width &&
            !std::all_of(row.cells.begin() + countOf(table.headings), row.cells.end(), isMissing))
            return failure("this row has " + std::to_string(row.cells.size()) + " cells under " +
                               std::to_string(width) + " headings; " +
                               (table.separator == ','
                                    ? "if its numbers hold commas, part the cells with semicolons"
                                    : "add the missing heading"),
                           {}, row.number)
                .problems;
        row.cells.resize(width);
    }
    return {};
}

} // namespace

bool isYearWord(std::string_view heading) {
    static const Names words{"year", "years", "yr",   "jahr", "année", "annee",
                             "año",  "ano",   "anno", "jaar", "år",    "År"};
    return indexOf(words, lowered(headingIn(heading))) >= 0;
}

bool mentionsTime(std::string_view heading) {
    std::string spaced = lowered(heading);
    std::ranges::replace_if(
        spaced, [](char c) { return isAscii(c) && !isLetter(c); }, ' ');
    return std::ranges::any_of(split(spaced, ' '), [](const std::string& word) {
        return isYearWord(word) || indexOf({"time", "date", "datum", "season", "winter"}, word) >= 0;
    });
}

bool looksLikeTable(std::string_view text) {
    constexpr std::size_t opening = 8000;
    // Without its quotes, the text can be cut anywhere.
    const std::string start = replaced(text.substr(0, opening), "\"", "");
    const auto hasEvenRows = [&](char separator) {
        const Lines lines = readCsvRows(start, separator).value.value_or(Lines());
        return lines.size() > 2 && lines[0].cells.size() > 1 &&
               lines[1].cells.size() == lines[0].cells.size() &&
               lines[2].cells.size() == lines[0].cells.size();
    };
    return std::ranges::count_if(splitIntoCells(start).value.value_or(SplitText()).lines, isRow) > 1 ||
           std::ranges::any_of(std::string_view(",;\t"), hasEvenRows);
}

Result<Table> readTable(std::string_view text) {
    constexpr std::size_t maxBytes = 2'000'000, maxColumns = 256;
    if (text.size() > maxBytes)
        return failure("a series may be up to 2 MB; keep one row for each year");
    const Result<SplitText> split = splitIntoCells(text);
    if (!split)
        return Failure{split.problems};
    const Lines& lines = split->lines;
    auto first =
        std::ranges::find_if(lines, [](const CsvRow& line) { return isRow(line) || headsWideTable(line); });
    const bool isWide =
        first != lines.end() && headsWideTable(*first) &&
        (first == lines.begin() || std::ranges::count_if(first[-1].cells, std::not_fn(isMissing)) < 2);
    const auto years = first;
    if (isWide)
        first = std::find_if(first + 1, lines.end(), isRow);
    // A total or a note below the rows may hold numbers too, but it opens with a word where they do not.
    const auto opensWithFigure = [](const CsvRow& line) { return isRow(line) && isFigure(line.cells[0]); };
    const bool maxOpenWithFigures =
        2 * std::count_if(first, lines.end(), opensWithFigure) >= std::count_if(first, lines.end(), isRow);
    const auto last =
        std::find_if(lines.rbegin(), std::make_reverse_iterator(first), [&](const CsvRow& line) {
            return isRow(line) && opensWithFigure(line) == maxOpenWithFigures;
        }).base();
    if (first == last)
        return failure(
            "this table has no column of years beside one of counts; give a year and a count on each line");

    Table table{split->separator, isWide ? years->cells : headingsAbove(lines, first), {}};
    std::copy_if(first, last, std::back_inserter(table.rows), std::not_fn(isComment));
    if ((isWide ? table.rows.size() : table.headings.size()) > maxColumns)
        return failure("a series has at most 256 columns; remove some", {}, first->number);
    Diagnostics problems = fitRows(table);
    if (!problems.empty())
        return Failure{std::move(problems)};
    if (const auto rest = std::find_if_not(last, lines.end(), isComment); rest != lines.end())
        problems.push_back(
            {.severity = Severity::Warning,
             .message = "this is not a row of the series, so it and any after it were left out",
             .line = rest->number});
    return {isWide ? turned(table, years->number) : std::move(table), std::move(problems)};
}

} // namespace fauna::series
