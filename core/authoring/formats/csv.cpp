#include "formats/csv.h"

#include <csv.h>

#include <memory>

namespace fauna {
namespace {

/// Collects what libcsv finds.
struct RowCollector {
    std::vector<CsvRow> rows;
    CsvRow row;
    int line = 1; ///< The one being parsed.

    static void endCell(void* text, std::size_t size, void* collector) {
        Names& cells = static_cast<RowCollector*>(collector)->row.cells;
        cells.emplace_back(std::string_view(static_cast<const char*>(text), size));
    }

    static void endRow(int /*terminator*/, void* collector) {
        RowCollector& self = *static_cast<RowCollector*>(collector);
        if (!trimmed(joined(self.row.cells, "")).empty())
            self.rows.push_back(std::move(self.row));
        self.row = {self.line + 1};
    }
};

} // namespace

Result<std::vector<CsvRow>> readCsvRows(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> freesParser(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    // Spaces round a cell are dropped, unless they are what parts the cells.
    csv_set_space_func(
        &parser, separator == ' ' ? +[](unsigned char) { return 0; }
                                  : +[](unsigned char c) { return c == ' ' ? 1 : 0; });
    // The parser grows its buffer by this much at a time, which must not be often for a long cell.
    csv_set_blk_size(&parser, text.size() + 1);

    // It is fed line by line, since it does not count them.
    RowCollector collector;
    for (std::string line : split(replaced(replaced(text, "\r\n", "\n"), "\r", "\n"), '\n')) {
        line += '\n';
        csv_parse(&parser, line.data(), line.size(), RowCollector::endCell, RowCollector::endRow, &collector);
        ++collector.line;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, RowCollector::endCell, RowCollector::endRow, &collector) != 0)
        return failure("a quote in this row is never closed; close it, or remove it", {},
                       collector.row.number);
    return {std::move(collector.rows)};
}

std::string asCsvCell(const std::string& text) {
    const bool isRisky =
        !text.empty() && std::string_view("=+-@'\t\r").find(text[0]) != std::string_view::npos;
    std::string safe = isRisky ? "'" + text : text;
    if (safe.find_first_of(",;\t\r\n\"") == std::string::npos)
        return safe;
    std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
    csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
    return quoted;
}

} // namespace fauna
