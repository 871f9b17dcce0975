#include "formats/cells.h"

namespace fauna {

std::vector<CellLine> cellLinesOf(std::string_view text, char separator) {
    std::vector<CellLine> lines(1);
    bool isQuoted = false;
    int number = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        std::string& cell = lines.back().cells.back();
        const bool endsLine = c == '\n' || (c == '\r' && text.substr(at + 1, 1) != "\n");
        number += endsLine ? 1 : 0;
        if (c == '"' && isQuoted && text.substr(at + 1, 1) == "\"")
            cell += text[++at];
        else if (c == '"' && (isQuoted || trimmed(cell).empty()))
            isQuoted = !isQuoted;
        else if (!isQuoted && c == separator)
            lines.back().cells.emplace_back();
        else if (!isQuoted && endsLine)
            lines.push_back({number});
        else
            cell += c;
    }
    std::erase_if(lines, [](const CellLine& line) { return trimmed(joined(line.cells, "")).empty(); });
    return lines;
}

std::string asCell(const std::string& text) {
    const bool isRisky =
        !text.empty() && std::string_view("=+-@'\t\r").find(text[0]) != std::string_view::npos;
    const std::string safe = isRisky ? "'" + text : text;
    return safe.find_first_of(",;\t\r\n\"") == std::string::npos ? safe
                                                                 : '"' + replaced(safe, "\"", "\"\"") + '"';
}

} // namespace fauna
