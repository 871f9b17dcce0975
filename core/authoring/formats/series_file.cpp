#include "formats/series_file.h"

#include "base/maths.h"
#include "base/number.h"
#include "formats/time_series/cell_values.h"
#include "formats/time_series/table_layout.h"

#include <numeric>

namespace fauna {
namespace {

using ColumnValues = std::vector<std::optional<double>>;

/// Whether the values rise or fall as years do: mostly by one small step.
bool stepsLikeYears(const ColumnValues& values) {
    constexpr double longestUsualStep = 10;
    std::vector<double> steps;
    for (std::size_t row = 1; row < values.size(); ++row) {
        if (!values[row] || !values[row - 1])
            return false;
        steps.push_back(*values[row] - *values[row - 1]);
    }
    if (steps.empty())
        return false;
    if (steps.front() < 0)
        std::ranges::transform(steps, steps.begin(), std::negate());
    const double usual = std::ranges::min(steps);
    return usual > 0 && usual <= longestUsualStep && 2 * std::ranges::count(steps, usual) >= countOf(steps);
}

class SeriesReader {
public:
    SeriesReader(series::Table table, const SeriesChoices& choices, Diagnostics warnings)
        : m_table(std::move(table)), m_choices(choices), m_problems(std::move(warnings)) {}

    Result<SeriesFile> read() && {
        SeriesFile file;
        const std::optional<std::size_t> years = findDecimalMark() ? findYearColumn() : std::nullopt;
        if (!years || !readCounts(*years, file) || !sortByYear(*years, file))
            return Failure{std::move(m_problems)};
        file.delimiter = std::string(1, m_table.separator);
        file.yearColumn = m_table.headings[*years];
        return {std::move(file), std::move(m_problems)};
    }

private:
    bool refuse(int line, std::string message) {
        m_problems.push_back({.message = std::move(message), .line = line});
        return false;
    }

    void warn(int line, std::string message) {
        m_problems.push_back({.severity = Severity::Warning, .message = std::move(message), .line = line});
    }

    /// A mark before three digits may part thousands. Where that is the custom for a point, cells are not
    /// parted by commas.
    [[nodiscard]] bool isDoubtful(const std::string& cell) const {
        return series::markShownBy(cell) == DecimalMark::Auto && series::isNumeral(cell) &&
               cell.find_first_of(m_table.separator == ',' ? "," : ",.") != std::string::npos;
    }

    bool findDecimalMark() {
        m_mark = m_choices.decimalMark;
        if (m_mark != DecimalMark::Auto)
            return true;
        std::map<DecimalMark, int> votes;
        for (const CsvRow& row : m_table.rows)
            for (const std::string& cell : row.cells)
                ++votes[series::markShownBy(cell)];
        m_mark =
            votes[DecimalMark::Comma] > votes[DecimalMark::Point] ? DecimalMark::Comma : DecimalMark::Point;
        if (votes[DecimalMark::Comma] != votes[DecimalMark::Point])
            return true;
        for (const CsvRow& row : m_table.rows)
            for (const std::string& cell : row.cells)
                if (isDoubtful(cell))
                    return refuse(
                        row.number,
                        std::string(cell.find(',') != std::string::npos ? "the comma" : "the point") +
                            " in " + inQuotes(trimmed(cell)) +
                            " could mark decimals or thousands; say which marks decimals, with "
                            "--decimal point or --decimal comma");
        return true;
    }

    [[nodiscard]] ColumnValues numbersIn(std::size_t column) const {
        ColumnValues values;
        for (const CsvRow& row : m_table.rows)
            values.push_back(series::numberIn(row.cells[column], m_mark));
        return values;
    }

    [[nodiscard]] ColumnValues yearsIn(std::size_t column) const {
        ColumnValues values = numbersIn(column);
        for (std::size_t row = 0; row < values.size(); ++row)
            if (!values[row])
                values[row] = series::yearOfDate(m_table.rows[row].cells[column]);
        return values;
    }

    /// How plainly a column holds the years, from 0 for not at all.
    [[nodiscard]] int claimToBeYears(std::size_t column) const {
        const std::string& heading = m_table.headings[column];
        if (series::isYearWord(heading))
            return 3;
        const ColumnValues values = yearsIn(column);
        const auto known = std::ranges::count_if(values, [](auto value) { return value.has_value(); });
        const auto calendar =
            std::ranges::count_if(values, [](auto value) { return value && series::isCalendarYear(*value); });
        if (known == 0 || calendar < known)
            return 0;
        if (series::mentionsTime(heading) || series::yearOfDate(m_table.rows.front().cells[column]))
            return 2;
        return stepsLikeYears(values) ? 1 : 0;
    }

    std::optional<std::size_t> chosenYearColumn() {
        const std::string& name = m_choices.yearColumn;
        for (std::size_t column = 0; column < m_table.headings.size(); ++column)
            if (lowered(m_table.headings[column]) == lowered(name))
                return column;
        for (std::size_t column = 0; column < m_table.headings.size(); ++column)
            if (std::to_string(column + 1) == name)
                return column;
        refuse(m_table.rows.front().number,
               "there is no column " + inQuotes(name) + "; " + suggestion(name, m_table.headings));
        return std::nullopt;
    }

    std::optional<std::size_t> findYearColumn() {
        if (!m_choices.yearColumn.empty())
            return chosenYearColumn();
        std::vector<int> claims;
        for (std::size_t column = 0; column < m_table.headings.size(); ++column)
            claims.push_back(claimToBeYears(column));
        const auto best = std::ranges::max_element(claims);
        if (*best > 0 && std::ranges::count(claims, *best) == 1)
            return best - claims.begin();
        refuse(m_table.rows.front().number,
               std::string(*best == 0 ? "this table has no column of years"
                                      : "more than one column of this table could be the years") +
                   "; head one 'Year', or name one with --year-column");
        return std::nullopt;
    }

    [[nodiscard]] int lineOf(const ColumnValues& values, double value) const {
        return m_table.rows[std::ranges::find(values, value) - values.begin()].number;
    }

    void leaveOutCodes(SeriesFile::Column& column) {
        for (const double code : m_choices.missingCodes)
            std::ranges::replace(column.values, code, std::nullopt);
        for (const auto& [code, verdict] : series::codesAmong(column.values)) {
            // No count is negative, but a run of nines may be a real peak. Whoever names the codes knows
            // best.
            if (code > 0 && !m_choices.missingCodes.empty())
                continue;
            const std::string subject = formatNumber(code) + " under " + inQuotes(column.name);
            if (verdict == series::CodeVerdict::Doubtful) {
                warn(lineOf(column.values, code), subject +
                                                      " was counted; if it stands for a missing count, "
                                                      "say so with --missing " +
                                                      formatNumber(code));
                continue;
            }
            warn(lineOf(column.values, code), subject + " is a code for a missing count, so it was left out");
            std::ranges::replace(column.values, code, std::nullopt);
        }
    }

    /// Reports the cells that are neither numbers nor blank, and says whether the column is worth keeping.
    bool checkOddCells(std::size_t index, const ColumnValues& values, bool isOnlyColumn) {
        std::vector<const CsvRow*> odd;
        for (std::size_t row = 0; row < values.size(); ++row)
            if (!values[row] && !series::isMissing(m_table.rows[row].cells[index]))
                odd.push_back(&m_table.rows[row]);
        if (odd.empty())
            return true;
        const std::string cause = inQuotes(trimmed(odd.front()->cells[index])) + " under " +
                                  inQuotes(m_table.headings[index]) + " is not a number";
        if (isOnlyColumn)
            return refuse(odd.front()->number, cause + "; correct it, or leave the cell blank");
        const bool isKept =
            std::ranges::count_if(values, [](auto value) { return value.has_value(); }) > countOf(odd);
        std::string outcome = "that column was";
        if (isKept)
            outcome =
                odd.size() == 1 ? "it was" : "it and " + std::to_string(odd.size() - 1) + " more there were";
        warn(odd.front()->number, cause + ", so " + outcome + " left out");
        return isKept;
    }

    bool readCounts(std::size_t years, SeriesFile& file) {
        static const Names rowLabels{"", "rownames", "index", "id", "#"};
        std::map<std::size_t, ColumnValues> numeric;
        for (std::size_t index = 0; index < m_table.headings.size(); ++index)
            if (ColumnValues values = numbersIn(index);
                index != years && std::ranges::any_of(values, [](auto value) { return value.has_value(); }))
                numeric[index] = std::move(values);
        const auto label = std::ranges::find_if(numeric, [&](const auto& entry) {
            return indexOf(rowLabels, lowered(m_table.headings[entry.first])) >= 0;
        });
        if (label != numeric.end() && (numeric.size() > 1 || m_table.headings[label->first] == "rownames"))
            numeric.erase(label);

        for (const auto& [index, values] : numeric) {
            if (!checkOddCells(index, values, numeric.size() == 1))
                continue;
            SeriesFile::Column column{m_table.headings[index], values};
            while (std::ranges::count(file.columns, column.name, &SeriesFile::Column::name) > 0)
                column.name += " (again)";
            leaveOutCodes(column);
            file.columns.push_back(std::move(column));
        }
        if (file.columns.empty() && !hasErrors(m_problems))
            refuse(m_table.rows.front().number,
                   "a series needs a column of years and one of counts; add the other");
        return !hasErrors(m_problems);
    }

    bool sortByYear(std::size_t column, SeriesFile& file) {
        const ColumnValues years = yearsIn(column);
        std::vector<std::size_t> order(years.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t row) { return years[row]; });
        for (const std::size_t row : order) {
            const CsvRow& line = m_table.rows[row];
            const std::optional<double> year = years[row];
            if (!year && series::isMissing(line.cells[column]))
                return refuse(line.number, "this row has no year; add it, or remove the row");
            if (!year)
                return refuse(line.number, inQuotes(trimmed(line.cells[column])) +
                                               " is not a year; correct it, or remove the row");
            if (!file.years.empty() && file.years.back() == *year)
                return refuse(line.number, inQuotes(m_table.headings[column]) + " has " +
                                               formatNumber(*year) + " twice; give each year one row");
            file.years.push_back(*year);
        }
        for (SeriesFile::Column& counts : file.columns) {
            const ColumnValues inFileOrder = counts.values;
            std::ranges::transform(order, counts.values.begin(),
                                   [&](std::size_t row) { return inFileOrder[row]; });
        }
        return true;
    }

    series::Table m_table;
    const SeriesChoices& m_choices;
    Diagnostics m_problems;
    DecimalMark m_mark = DecimalMark::Point;
};

} // namespace

Result<SeriesFile> readSeriesFile(std::string_view text, const SeriesChoices& choices) {
    Result<series::Table> table = series::readTable(text);
    if (!table)
        return Failure{std::move(table.problems)};
    return SeriesReader(std::move(*table), choices, std::move(table.problems)).read();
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

std::optional<double> periodOf(const SeriesFile& file, const SeriesFile::Column& column) {
    // The most years from one count to the next that are not a gap. A series that is counted every five
    // years, say, may step by five.
    double widestStep = 4;
    if (file.years.size() > 1)
        widestStep = std::max(widestStep, file.years[1] - file.years[0]);
    const std::vector<double> peaks = peakYearsOf(file, column);
    auto nextPeak = peaks.begin();
    double lastCounted = file.years.front(), totalYears = 0;
    bool isCycleWhole = false;
    int cycles = 0;
    for (std::size_t row = 0; row < file.years.size() && nextPeak != peaks.end(); ++row) {
        if (!column.values[row])
            continue;
        const double year = file.years[row];
        isCycleWhole = isCycleWhole && year - lastCounted <= widestStep;
        lastCounted = year;
        if (year != *nextPeak)
            continue;
        if (isCycleWhole) {
            totalYears += year - *std::prev(nextPeak);
            ++cycles;
        }
        isCycleWhole = true;
        ++nextPeak;
    }
    return cycles > 0 ? std::optional(totalYears / cycles) : std::nullopt;
}

} // namespace fauna
