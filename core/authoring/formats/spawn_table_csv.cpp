#include "formats/spawn_table_csv.h"

#include "base/number.h"
#include "catalog/catalog.h"
#include "formats/csv.h"
#include "pack/entity.h"

namespace fauna {
namespace {

const Names& headings() {
    static const Names all{"species", "weight",  "min",       "max",       "cluster", "stock", "ubiquitous",
                           "active",  "seasons", "min_light", "max_light", "habitat", "water", "category"};
    return all;
}

template <class T> std::string asListCell(const std::vector<T>& choices) {
    Names words;
    for (const T choice : choices)
        words.emplace_back(nameOf(choice));
    return joined(words, " ");
}

char separatorOf(std::string_view text) {
    const std::string_view first = trimmed(text).substr(0, trimmed(text).find_first_of("\r\n"));
    if (text.find('\t') != std::string_view::npos)
        return '\t';
    return first.find(';') != std::string_view::npos ? ';' : ',';
}

/// Reads the cells of one line into a row. With no pack, species stay as they are written.
class RowReader {
public:
    RowReader(const Pack* pack, int line, Diagnostics& problems)
        : m_pack(pack), m_line(line), m_problems(problems) {}

    Spawn read(const Names& columns, const Names& cells) {
        for (std::size_t i = 0; i < std::min(columns.size(), cells.size()); ++i) {
            m_column = columns[i];
            m_cell = trimmed(replaced(cells[i], "\u00a0", " "));
            if (m_cell.starts_with('\''))
                m_cell.erase(0, 1);
            if (!m_cell.empty())
                readCell();
            else if (m_column == "weight")
                m_problems.push_back({.severity = Severity::Warning,
                                      .message = "this row has no weight, so it has 1; give it one",
                                      .line = m_line});
        }
        if (cells.size() > columns.size() &&
            !trimmed(joined({cells.begin() + countOf(columns), cells.end()}, "")).empty())
            report("this row has more cells than there are headings; put quotes round a cell that holds a "
                   "comma");
        m_row.group.high = m_hasMax ? m_row.group.high : m_row.group.low;
        if (m_row.species.empty())
            report("this row has no species; give it one");
        if (m_row.group.low > m_row.group.high || m_row.light.low > m_row.light.high)
            report("a minimum is above its maximum; swap them");
        return m_row;
    }

private:
    void report(std::string message) {
        m_problems.push_back({.message = std::move(message), .line = m_line});
    }

    double number(const std::string& key) {
        const Schema& schema = *schemaOf(Section::Biomes).at(Path{"spawns", "0", key});
        const Range range = schema.info.range;
        const std::size_t comma = m_cell.find(',');
        if (comma != std::string::npos && comma + 4 == m_cell.size() && m_cell[0] != '0')
            report(inQuotes(m_cell) + " could be thousands or a fraction; write it without the comma");
        const std::optional<double> value = parseNumber(replaced(m_cell, ",", "."));
        if (!value || *value < range.min || *value > range.max ||
            (schema.whole && *value != std::floor(*value)))
            report(inQuotes(m_column) + " is " + inQuotes(m_cell) + "; make it a " +
                   (schema.whole ? "whole " : "") + "number from " + formatNumber(range.min) + " to " +
                   formatNumber(range.max));
        return std::clamp(value.value_or(0), range.min, range.max);
    }

    template <class T> T choice(const std::string& word) {
        const Names known(names(Tag<T>{}).begin(), names(Tag<T>{}).end());
        if (indexOf(known, lowered(word)) < 0)
            report(inQuotes(m_column) + " cannot be " + inQuotes(word) + "; " + suggestion(word, known));
        return choiceNamed<T>(lowered(word));
    }

    [[nodiscard]] Names words() const {
        Names found = split(replaced(replaced(m_cell, ",", " "), ";", " "), ' ');
        std::erase(found, "");
        return found;
    }

    template <class T> void readList(std::vector<T>& list) {
        for (const std::string& word : words())
            list.push_back(choice<T>(word));
    }

    /// With no pack to ask, any id is taken.
    void readHabitat() {
        const Names known =
            m_pack != nullptr ? nameableIdsOf(*m_pack, Section::Terrains) : idsOf(standardTerrains());
        for (const std::string& word : words()) {
            const std::string id =
                indexOf(known, word) < 0 && indexOf(known, lowered(word)) >= 0 ? lowered(word) : word;
            if (m_pack != nullptr && indexOf(known, id) < 0)
                report(inQuotes(m_column) + " cannot be " + inQuotes(word) + "; " + suggestion(word, known));
            m_row.habitat.push_back(id);
        }
    }

    std::string species() {
        const std::optional<std::string> id = m_pack != nullptr ? speciesNamed(*m_pack, m_cell) : m_cell;
        if (!id)
            report(unknownEntity(*m_pack, Section::Species, m_cell).message);
        return id.value_or(m_cell);
    }

    bool flag() {
        const int word = indexOf({"yes", "true", "1", "x", "no", "false", "0"}, lowered(m_cell));
        if (word < 0)
            report(inQuotes(m_column) + " is " + inQuotes(m_cell) + "; write yes or no");
        return word < 4;
    }

    void readCell() {
        if (m_column == "species")
            m_row.species = species();
        else if (m_column == "weight")
            m_row.weight = number("weight");
        else if (m_column == "min" || m_column == "max")
            (m_column == "min" ? m_row.group.low : m_row.group.high) = roundToInt(number("group"));
        else if (m_column == "cluster")
            m_row.cluster = choice<Cluster>(m_cell);
        else if (m_column == "stock")
            m_row.stock = roundToInt(number("stock"));
        else if (m_column == "ubiquitous")
            m_row.ubiquitous = flag();
        else if (m_column == "active")
            readList(m_row.active);
        else if (m_column == "seasons")
            readList(m_row.seasons);
        else if (m_column == "min_light" || m_column == "max_light")
            (m_column == "min_light" ? m_row.light.low : m_row.light.high) = number("light");
        else if (m_column == "habitat")
            readHabitat();
        else if (m_column == "water")
            m_row.water = choice<Nearness>(m_cell);
        else if (m_column == "category")
            m_row.category = m_cell;
        m_hasMax = m_hasMax || m_column == "max";
    }

    const Pack* m_pack;
    int m_line;
    Diagnostics& m_problems;
    std::string m_column, m_cell;
    Spawn m_row;
    bool m_hasMax = false;
};

Names columnsHeaded(const CsvRow& line) {
    Names columns;
    for (const std::string& cell : line.cells)
        columns.push_back(replaced(lowered(trimmed(cell)), " ", "_"));
    return columns;
}

struct HeadingLine {
    int number = 1;
    char separator = ',';
};

/// The line that has the heading 'species' and another of a spawn row's. Titles may stand above it.
std::optional<HeadingLine> findHeadingLine(std::string_view text) {
    constexpr std::size_t opening = 4000;
    const auto isKnown = [](const std::string& column) { return indexOf(headings(), column) >= 0; };
    // Without its quotes, the text can be cut anywhere.
    const std::string start = replaced(text.substr(0, opening), "\"", "");
    for (const char separator : {'\t', ';', ','})
        for (const CsvRow& line : readCsvRows(start, separator).value.value_or(std::vector<CsvRow>())) {
            const Names columns = columnsHeaded(line);
            if (indexOf(columns, "species") >= 0 && indexOf(columns, "year") < 0 &&
                std::ranges::count_if(columns, isKnown) > 1)
                return HeadingLine{line.number, separator};
        }
    return std::nullopt;
}

/// Leaves out a last row that a spreadsheet summed.
void dropTotal(std::vector<CsvRow>& lines, Diagnostics& problems) {
    if (lines.empty() ||
        indexOf({"total", "totals", "sum"}, lowered(trimmed(lines.back().cells.front()))) < 0)
        return;
    problems.push_back({.severity = Severity::Warning,
                        .message = "this row is a total, so it was left out",
                        .line = lines.back().number});
    lines.pop_back();
}

Result<std::vector<Spawn>> readSpawnRows(std::string_view text, const Pack* pack) {
    constexpr std::size_t maxBytes = 2'000'000, maxRows = 5000, maxProblems = 20;
    const std::string tooLong = "a table holds 5000 rows; give fewer";
    const HeadingLine heading = findHeadingLine(text).value_or(HeadingLine{1, separatorOf(text)});
    Result<std::vector<CsvRow>> lines =
        text.size() <= maxBytes ? readCsvRows(text, heading.separator) : failure(tooLong);
    if (!lines)
        return Failure{std::move(lines.problems)};
    std::erase_if(*lines, [&](const CsvRow& line) { return line.number < heading.number; });
    if (lines->empty() || lines->size() > maxRows + 1)
        return failure(lines->empty() ? "there are no rows; copy some from a spreadsheet first" : tooLong);

    Names columns = columnsHeaded(lines->front());
    Diagnostics problems;
    if (indexOf(columns, "species") < 0) {
        columns = headings();
    } else {
        for (const std::string& column : columns)
            if (!column.empty() && indexOf(headings(), column) < 0)
                problems.push_back({.severity = Severity::Warning,
                                    .message = "the column " + inQuotes(column) + " was left out; " +
                                               suggestion(column, headings()),
                                    .line = lines->front().number});
        lines->erase(lines->begin());
    }
    dropTotal(*lines, problems);
    std::vector<Spawn> rows;
    for (auto line = lines->begin();
         line != lines->end() && (problems.size() < maxProblems || !hasErrors(problems)); ++line)
        rows.push_back(RowReader(pack, line->number, problems).read(columns, line->cells));
    return {hasErrors(problems) ? std::nullopt : std::optional(rows), problems};
}

} // namespace

std::string spawnSheetText(const std::vector<Spawn>& rows) {
    std::string text = joined(headings(), "\t") + "\n";
    for (const Spawn& row : rows)
        text += joined({asCsvCell(row.species), formatNumber(row.weight), std::to_string(row.group.low),
                        std::to_string(row.group.high), std::string(nameOf(row.cluster)),
                        row.stock ? std::to_string(*row.stock) : "", row.ubiquitous ? "yes" : "no",
                        asListCell(row.active), asListCell(row.seasons), formatNumber(row.light.low),
                        formatNumber(row.light.high), joined(row.habitat, " "),
                        std::string(nameOf(row.water)), asCsvCell(row.category)},
                       "\t") +
                "\n";
    return text;
}

std::optional<std::string> speciesNamed(const Pack& pack, const std::string& written) {
    if (pack.species.contains(written))
        return written;
    for (const auto& [id, own] : pack.species)
        if (lowered(id) == lowered(written) || lowered(displayName(id, *own)) == lowered(written))
            return id;
    return std::nullopt;
}

bool looksLikeSpawnTable(std::string_view text) {
    return findHeadingLine(text).has_value();
}

Result<SpawnTableFile> readSpawnTable(std::string_view text) {
    Result<std::vector<Spawn>> rows = readSpawnRows(text, nullptr);
    if (!rows)
        return Failure{std::move(rows.problems)};
    if (rows->empty())
        return failure("this spawn table has headings but no rows; add some");
    return {SpawnTableFile{std::move(*rows)}, std::move(rows.problems)};
}

Result<std::vector<Spawn>> readSpawnSheet(std::string_view text, const Pack& pack) {
    Result<std::vector<Spawn>> rows = readSpawnRows(text.substr(text.starts_with("\ufeff") ? 3 : 0), &pack);
    for (Diagnostic& problem : rows.problems)
        problem.file = "clipboard";
    return rows;
}

} // namespace fauna
