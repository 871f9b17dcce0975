#include "formats/palette_file.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

namespace fauna {
namespace {

struct Line {
    std::string text; ///< Trimmed.
    int number = 1;
};

/// The lines that are not blank. Text pasted from a web page may have no-break spaces.
std::vector<Line> linesOf(std::string_view text) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string& line : split(replaced(text, "\u00a0", " "), '\n')) {
        ++number;
        if (!trimmed(line).empty())
            lines.push_back({std::string(trimmed(line)), number});
    }
    return lines;
}

Names wordsOf(std::string_view line) {
    Names words = split(replaced(line, "\t", " "), ' ');
    std::erase(words, "");
    return words;
}

/// What follows `label` on the line, in any letter case.
std::optional<std::string> after(std::string_view label, std::string_view line) {
    return lowered(line).starts_with(label) ? std::optional(std::string(trimmed(line.substr(label.size()))))
                                            : std::nullopt;
}

std::string_view hexDigits(std::string_view line) {
    line = line.substr(0, line.find_first_of(" \t;,"));
    line.remove_prefix(line.starts_with('#') ? 1 : line.starts_with("0x") ? 2 : 0);
    return (line.size() == 6 || line.size() == 8) && parseHex(line) ? line : "";
}

bool isComment(std::string_view line) {
    return line.starts_with(';') || line.starts_with("//") ||
           (line.starts_with('#') && hexDigits(line).empty() && !parseHex(line.substr(1)));
}

std::string formatOf(const std::vector<Line>& lines) {
    if (lines.empty())
        return {};
    const std::string header = lowered(joined(wordsOf(lines.front().text), " "));
    if (header == "gimp palette" || header == "jasc-pal")
        return header == "jasc-pal" ? "jasc" : "gpl";
    const auto first =
        std::find_if(lines.begin(), lines.end(), [](const Line& line) { return !isComment(line.text); });
    if (first == lines.end() || hexDigits(first->text).empty())
        return {};

    // Eight digits are AARRGGBB for Paint.NET and RRGGBBAA otherwise. Without its comments, opaque colours
    // tell.
    const auto all = [&](auto&& holds) {
        return std::all_of(first, lines.end(), [&](const Line& line) {
            return isComment(line.text) || holds(lowered(hexDigits(line.text)));
        });
    };
    const bool alphaFirst =
        all([](const std::string& digits) { return digits.size() == 8 && digits.starts_with("ff"); });
    const bool alphaLast = all([](const std::string& digits) { return digits.ends_with("ff"); });
    return header.starts_with(';') || (alphaFirst && !alphaLast) ? "paint.net" : "hex";
}

class PaletteReader {
public:
    explicit PaletteReader(std::string_view text) : m_lines(linesOf(text)) {
        m_file.format = formatOf(m_lines);
    }

    Result<PaletteFile> read() && {
        if (m_file.format == "gpl")
            readGimp();
        else if (m_file.format == "jasc")
            readJasc();
        else
            readHex();
        if (m_file.entries.size() > mostPaletteColours)
            return failure("this palette has more than " + std::to_string(mostPaletteColours) +
                           " colours; cut it down");
        if (m_file.entries.empty() && m_problems.empty())
            return failure("this palette has no colours; add some");
        if (hasErrors(m_problems))
            return Failure{std::move(m_problems)};
        return {std::move(m_file), std::move(m_problems)};
    }

private:
    void report(const Line& line, std::string message) {
        constexpr std::size_t mostReported = 20;
        if (m_problems.size() < mostReported)
            m_problems.push_back({.message = std::move(message), .line = line.number});
    }

    /// Lospec puts the title in a comment.
    void readComment(const Line& line) {
        if (const auto name = after("palette name:", trimmed(std::string_view(line.text).substr(1))))
            m_file.name = *name;
    }

    void readChannels(const Line& line, std::size_t count) {
        const Names words = wordsOf(line.text);
        std::uint32_t packed = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const double value = i < words.size() ? parseNumber(words[i]).value_or(-1) : -1;
            if (value < 0 || value > 255 || value != std::floor(value)) {
                report(line, inQuotes(line.text) + " is not a colour; write " +
                                 (count == 4 ? "four" : "three") +
                                 " whole numbers from 0 to 255, with spaces between");
                return;
            }
            packed = packed << 8 | static_cast<std::uint32_t>(value);
        }
        m_file.entries.push_back(count == 4
                                     ? PaletteFile::Entry{{packed >> 8}, static_cast<int>(packed & 255)}
                                     : PaletteFile::Entry{{packed}});
    }

    /// A fourth number is a name, unless the header says that there is an alpha channel.
    void readGimp() {
        std::size_t channels = 3;
        for (auto line = m_lines.begin() + 1; line != m_lines.end(); ++line) {
            if (line->text.starts_with('#'))
                readComment(*line);
            else if (const auto name = after("name:", line->text))
                m_file.name = *name;
            else if (const auto layout = after("channels:", line->text))
                channels = lowered(*layout) == "rgba" ? 4 : 3;
            else if (!after("columns:", line->text))
                readChannels(*line, channels);
        }
    }

    void readJasc() {
        constexpr int headerLines = 3;
        const std::optional<double> count =
            countOf(m_lines) >= headerLines ? parseNumber(m_lines[2].text) : std::nullopt;
        if (!count) {
            report(m_lines[std::min(2, countOf(m_lines) - 1)],
                   "the header is incomplete; after JASC-PAL put 0100, then the number of colours");
            return;
        }
        for (auto line = m_lines.begin() + headerLines; line != m_lines.end(); ++line)
            readChannels(*line,
                         wordsOf(line->text).size() > 3 && parseNumber(wordsOf(line->text)[3]) ? 4 : 3);
        if (*count != countOf(m_lines) - headerLines)
            m_problems.push_back({.severity = Severity::Warning,
                                  .message = "the header counts " + m_lines[2].text + " colours but " +
                                             std::to_string(countOf(m_lines) - headerLines) +
                                             " follow; check that the file is whole",
                                  .line = m_lines[2].number});
    }

    void readHex() {
        for (const Line& line : m_lines) {
            const std::string_view digits = hexDigits(line.text);
            const std::uint32_t packed = parseHex(digits).value_or(0);
            if (isComment(line.text))
                readComment(line);
            else if (digits.empty() || holdsSecondColour(line))
                report(line, inQuotes(line.text) +
                                 " is not a colour; write six hexadecimal digits, one colour to a line");
            else if (digits.size() == 6)
                m_file.entries.push_back({{packed}});
            else if (m_file.format == "paint.net")
                m_file.entries.push_back({{packed & 0xffffff}, static_cast<int>(packed >> 24)});
            else
                m_file.entries.push_back({{packed >> 8}, static_cast<int>(packed & 255)});
        }
    }

    static bool holdsSecondColour(const Line& line) {
        const Names words = wordsOf(replaced(line.text.substr(0, line.text.find(';')), ",", " "));
        return words.size() > 1 && !hexDigits(words[1]).empty();
    }

    std::vector<Line> m_lines;
    PaletteFile m_file;
    Diagnostics m_problems;
};

} // namespace

bool looksLikePalette(std::string_view text) {
    constexpr std::size_t opening = 1 << 14;
    return !formatOf(linesOf(text.substr(0, opening))).empty();
}

Result<PaletteFile> readPaletteFile(std::string_view text) {
    return PaletteReader(text).read();
}

} // namespace fauna
