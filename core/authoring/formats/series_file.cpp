#include "formats/series_file.h"

#include "base/maths.h"
#include "base/number.h"
#include "formats/cells.h"

#include <numeric>

namespace fauna {
namespace {

bool isMissing(std::string_view cell) {
    return indexOf({"", "na", "n/a", "nan", "null", "-", "?"}, lowered(trimmed(cell))) >= 0;
}

/// Whatever its commas and spaces turn out to mean.
bool isNumeral(std::string_view cell) {
    std::string bare(trimmed(cell));
    for (const std::string_view mark : {",", ".", "\u00a0", "\u202f", "'"})
        bare = replaced(bare, mark, "");
    return parseNumber(bare).has_value();
}

bool isCommentLine(const CellLine& line) {
    return trimmed(line.cells.front()).starts_with('#');
}

bool isData(const CellLine& line) {
    const auto numerals = std::count_if(line.cells.begin(), line.cells.end(), isNumeral);
    const auto blanks = std::count_if(line.cells.begin(), line.cells.end(), isMissing);
    return !isCommentLine(line) && line.cells.size() > 1 && numerals > 0 &&
           2 * numerals >= countOf(line.cells) - blanks;
}

/// Less the mark of a heading that is also a comment.
std::string headingIn(std::string_view cell) {
    cell = trimmed(cell);
    return std::string(cell.size() > 1 && cell.starts_with('#') ? trimmed(cell.substr(1)) : cell);
}

bool namesYears(const std::string& cell) {
    return indexOf({"year", "years", "yr", "time", "date", "jahr", "année", "año"},
                   lowered(headingIn(cell))) >= 0;
}

struct SplitText {
    char separator = ',';
    std::vector<CellLine> lines;
};

/// By the separator that gives the most rows of numbers. The rarer ones win a tie, since a comma may be a
/// decimal one.
SplitText splitSeries(std::string_view text) {
    SplitText best;
    std::ptrdiff_t most = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        std::vector<CellLine> lines = cellLinesOf(text, separator);
        for (CellLine& line : lines)
            std::erase_if(line.cells,
                          [&](const std::string& cell) { return separator == ' ' && cell.empty(); });
        const std::ptrdiff_t rows = std::count_if(lines.begin(), lines.end(), isData);
        if (rows > most * 3 / 2) {
            most = rows;
            best = {separator, std::move(lines)};
        }
    }
    return best;
}

/// As in 12,345 or 1.234.567.
bool isGrouped(std::string_view numeral, char mark) {
    const Names groups = split(numeral.substr(0, numeral.find(mark == ',' ? '.' : ',')), mark);
    return groups.size() > 1 && !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](const std::string& group) { return group.size() == 3; });
}

class SeriesReader {
public:
    explicit SeriesReader(SplitText text) : m_separator(text.separator), m_lines(std::move(text.lines)) {}

    Result<SeriesFile> read() && {
        if (!findRows() || !findDecimalMark())
            return Failure{std::move(m_problems)};
        std::vector<SeriesFile::Column> columns;
        for (std::size_t column = 0; column < m_names.size() && !hasErrors(m_problems); ++column)
            readColumn(column, columns);
        std::optional<SeriesFile> file = hasErrors(m_problems) ? std::nullopt : byYear(std::move(columns));
        return {std::move(file), std::move(m_problems)};
    }

private:
    bool refuse(int line, std::string message) {
        m_problems.push_back({.message = std::move(message), .line = line});
        return false;
    }

    /// The headings are on the line before the numbers, which may be a comment. Titles above and notes below
    /// are left out.
    bool findRows() {
        constexpr std::size_t mostColumns = 256;
        const auto first = std::find_if(m_lines.begin(), m_lines.end(), isData);
        if (first == m_lines.end())
            return refuse(1, "there are no rows of numbers; give a year and a count on each line");
        const auto last = std::find_if(m_lines.rbegin(), m_lines.rend(), [&](const CellLine& line) {
                              return isData(line) && isNumeral(line.cells[0]) == isNumeral(first->cells[0]);
                          }).base();
        std::copy_if(first, last, std::back_inserter(m_rows),
                     [](const CellLine& line) { return !isCommentLine(line); });
        if (const auto rest = std::find_if_not(last, m_lines.end(), isCommentLine); rest != m_lines.end())
            m_problems.push_back(
                {.severity = Severity::Warning,
                 .message = "this is not a row of the series, so it and any after it were left out",
                 .line = rest->number});

        const auto above = std::make_reverse_iterator(first);
        const auto uncommented = std::find_if_not(above, m_lines.rend(), isCommentLine);
        // A row of units may lie between the headings and the numbers.
        const auto withYears =
            std::find_if(std::make_reverse_iterator(m_lines.begin() +
                                                    std::max<std::ptrdiff_t>(first - m_lines.begin() - 1, 0)),
                         m_lines.rend(), [&](const CellLine& line) {
                             return line.cells.size() == first->cells.size() &&
                                    std::any_of(line.cells.begin(), line.cells.end(), namesYears);
                         });
        if (withYears != m_lines.rend() && withYears - above == 1 && !isCommentLine(*above))
            m_names = withYears->cells;
        else if (uncommented != m_lines.rend() && uncommented->cells.size() > 1)
            m_names = uncommented->cells;
        else if (above != m_lines.rend() && isCommentLine(*above))
            m_names = commentedNames(above->cells, first->cells.size());
        for (std::string& name : m_names)
            name = headingIn(name);
        // R leaves out the heading of its row names.
        if (m_names.size() + 1 == first->cells.size() && trimmed(first->cells[0]) == "1")
            m_names.insert(m_names.begin(), "");
        if (m_names.empty())
            for (std::size_t column = 0; column < first->cells.size(); ++column)
                m_names.push_back("Column " + std::to_string(column + 1));
        if (m_names.size() > mostColumns)
            return refuse(first->number, "a series has at most 256 columns; remove some");
        return std::all_of(m_rows.begin(), m_rows.end(),
                           [this](const CellLine& row) { return fitsHeadings(row); });
    }

    static Names commentedNames(Names cells, std::size_t count) {
        cells[0] = trimmed(trimmed(cells[0]).substr(1));
        if (cells.size() == 1)
            cells = split(cells[0], ' ');
        std::erase(cells, "");
        return cells.size() == count ? cells : Names();
    }

    bool fitsHeadings(const CellLine& row) {
        return row.cells.size() <= m_names.size() ||
               std::all_of(row.cells.begin() + countOf(m_names), row.cells.end(), isMissing) ||
               refuse(row.number,
                      "this row has " + std::to_string(row.cells.size()) + " cells under " +
                          std::to_string(m_names.size()) + " headings; " +
                          (m_separator == ',' ? "if its numbers hold commas, part the cells with semicolons"
                                              : "add the missing heading"));
    }

    bool findDecimalMark() {
        const CellLine* doubtful = nullptr;
        std::string example;
        bool hasThousands = false;
        for (const CellLine& row : m_rows)
            for (const std::string& cell : row.cells) {
                const std::string_view numeral = trimmed(cell);
                const std::size_t comma = numeral.rfind(','), point = numeral.rfind('.');
                if (!isNumeral(numeral) || (comma == std::string::npos && point == std::string::npos))
                    continue;
                const bool endsInComma =
                    point == std::string::npos || (comma != std::string::npos && comma > point);
                m_hasDecimalCommas =
                    m_hasDecimalCommas ||
                    (endsInComma && (point != std::string::npos || !isGrouped(numeral, ',')));
                hasThousands =
                    hasThousands || (endsInComma ? numeral.find(',') != comma
                                                 : !isGrouped(numeral, '.') || comma != std::string::npos);
                if (endsInComma && doubtful == nullptr) {
                    doubtful = &row;
                    example = numeral;
                }
            }
        return doubtful == nullptr || m_hasDecimalCommas || hasThousands ||
               refuse(doubtful->number, "the comma in " + inQuotes(example) +
                                            " could mark decimals or thousands; save the numbers with "
                                            "neither, or with a decimal point");
    }

    [[nodiscard]] std::optional<double> numberIn(std::string_view cell) const {
        std::string text(trimmed(cell));
        for (const std::string_view mark : {"\u00a0", "\u202f", "'"})
            text = replaced(text, mark, "");
        if (const char thousands = m_hasDecimalCommas ? '.' : ','; isGrouped(text, thousands))
            std::erase(text, thousands);
        return parseNumber(replaced(text, ",", "."));
    }

    void readColumn(std::size_t index, std::vector<SeriesFile::Column>& columns) {
        SeriesFile::Column column{m_names[index], {}};
        const CellLine* bad = nullptr;
        for (const CellLine& row : m_rows) {
            const std::string_view cell = index < row.cells.size() ? std::string_view(row.cells[index]) : "";
            column.values.push_back(numberIn(cell));
            bad = bad == nullptr && !column.values.back() && !isMissing(cell) ? &row : bad;
        }
        if (std::none_of(column.values.begin(), column.values.end(),
                         [](std::optional<double> value) { return value.has_value(); }))
            return;
        if (bad != nullptr)
            refuse(bad->number, inQuotes(trimmed(bad->cells[index])) + " under " + inQuotes(column.name) +
                                    " is not a number; correct it, or leave the cell blank");
        while (std::any_of(columns.begin(), columns.end(),
                           [&](const SeriesFile::Column& other) { return other.name == column.name; }))
            column.name += " (again)";
        columns.push_back(std::move(column));
    }

    std::optional<SeriesFile> byYear(std::vector<SeriesFile::Column> columns) {
        const auto index = std::find_if(columns.begin(), columns.end(), [](const SeriesFile::Column& column) {
            return indexOf({"", "rownames", "index", "id", "#"}, lowered(column.name)) >= 0;
        });
        if (columns.size() > 2 && index != columns.end())
            columns.erase(index);
        auto years = std::find_if(columns.begin(), columns.end(),
                                  [](const SeriesFile::Column& column) { return namesYears(column.name); });
        years = years != columns.end() ? years : columns.begin();
        if (columns.size() < 2) {
            refuse(m_rows.front().number,
                   "a series needs a column of years and one of counts; add the other");
            return std::nullopt;
        }
        std::vector<int> order(m_rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [&](int a, int b) { return years->values[a] < years->values[b]; });
        SeriesFile file{std::string(1, m_separator), years->name, {}, {}};
        for (const int row : order) {
            const std::optional<double> year = years->values[row];
            if (!year || (!file.years.empty() && file.years.back() == *year)) {
                refuse(m_rows[row].number,
                       year ? inQuotes(years->name) + " has " + formatNumber(*year) +
                                  " twice; give each year one row, under the heading 'Year'"
                            : "this row has no year; add it, or remove the row");
                return std::nullopt;
            }
            file.years.push_back(*year);
        }
        columns.erase(years);
        for (const SeriesFile::Column& column : columns) {
            file.columns.push_back({column.name, {}});
            for (const int row : order)
                file.columns.back().values.push_back(column.values[row]);
        }
        return file;
    }

    char m_separator;
    std::vector<CellLine> m_lines, m_rows;
    Names m_names;
    bool m_hasDecimalCommas = false;
    Diagnostics m_problems;
};

} // namespace

bool looksLikeSeries(std::string_view text) {
    constexpr std::size_t opening = 8000;
    const std::vector<CellLine> lines = splitSeries(text.substr(0, opening)).lines;
    const auto hasTwoNumbers = [](const CellLine& line) {
        return isData(line) && std::count_if(line.cells.begin(), line.cells.end(), isNumeral) > 1;
    };
    return std::count_if(lines.begin(), lines.end(), hasTwoNumbers) > 1;
}

Result<SeriesFile> readSeriesFile(std::string_view text) {
    constexpr std::size_t mostBytes = 2'000'000;
    if (text.size() > mostBytes)
        return failure("a series may be up to 2 MB; keep one row for each year");
    return SeriesReader(splitSeries(text)).read();
}

std::vector<double> peakYearsOf(const SeriesFile& file, const SeriesFile::Column& column, double reach) {
    std::vector<std::pair<double, double>> known;
    for (std::size_t row = 0; row < file.years.size(); ++row)
        if (column.values[row])
            known.emplace_back(file.years[row], *column.values[row]);
    std::vector<double> peaks;
    for (int i = 1; i + 1 < countOf(known); ++i) {
        bool isPeak = true;
        for (int other = i - 1; isPeak && other >= 0 && known[i].first - known[other].first <= reach; --other)
            isPeak = known[other].second < known[i].second;
        for (int other = i + 1;
             isPeak && other < countOf(known) && known[other].first - known[i].first <= reach; ++other)
            isPeak = known[other].second <= known[i].second;
        if (isPeak)
            peaks.push_back(known[i].first);
    }
    return peaks;
}

std::optional<double> meanPeriodOf(const std::vector<double>& peaks) {
    return peaks.size() > 1 ? std::optional((peaks.back() - peaks.front()) / (countOf(peaks) - 1))
                            : std::nullopt;
}

} // namespace fauna
