#include "formats/palette_file.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

#include <span>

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
    if (line.starts_with('#'))
        line.remove_prefix(1);
    else if (line.starts_with("0x"))
        line.remove_prefix(2);
    return (line.size() == 6 || line.size() == 8) && parseHex(line) ? line : "";
}

bool isComment(std::string_view line) {
    return line.starts_with(';') || line.starts_with("//") ||
           (line.starts_with('#') && hexDigits(line).empty() && !parseHex(line.substr(1)));
}

/// Words with spaces, commas or semicolons between.
Names cellsOf(std::string_view line) {
    return wordsOf(replaced(replaced(line, ",", " "), ";", " "));
}

bool isRgbHeading(std::string_view line) {
    const std::string words = joined(cellsOf(lowered(line)), " ");
    return words == "r g b" || words == "red green blue";
}

/// Whether every line is three whole numbers up to 255. The last line may have been cut, so it is not judged.
/// Rows that count up from 0 or 1 are a table with its rows numbered.
bool listsChannels(std::span<const Line> lines) {
    const auto isChannel = [](const std::string& word) {
        return std::ranges::all_of(word, isDigit) && parseNumber(word).value_or(256) <= 255;
    };
    std::vector<double> firsts;
    for (const Line& line : lines.first(std::max<std::size_t>(lines.size() - 1, 1))) {
        if (isComment(line.text) || isRgbHeading(line.text))
            continue;
        const Names words = cellsOf(line.text);
        if (words.size() != 3 || !std::ranges::all_of(words, isChannel))
            return false;
        firsts.push_back(parseNumber(words.front()).value_or(0));
    }
    const bool countsUp = firsts.size() > 1 && std::ranges::adjacent_find(firsts, [](double a, double b) {
                                                   return b != a + 1;
                                               }) == firsts.end();
    return !firsts.empty() && !countsUp;
}

std::string formatOf(const std::vector<Line>& lines) {
    if (lines.empty())
        return {};
    const std::string header = lowered(joined(wordsOf(lines.front().text), " "));
    if (header == "gimp palette" || header == "jasc-pal")
        return header == "jasc-pal" ? "jasc" : "gpl";
    const auto first =
        std::find_if(lines.begin(), lines.end(), [](const Line& line) { return !isComment(line.text); });
    if (first == lines.end())
        return {};
    if (hexDigits(first->text).empty())
        return listsChannels({first, lines.end()}) ? "rgb" : "";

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
        else if (m_file.format == "rgb")
            readRgb();
        else
            readHex();
        if (hasErrors(m_problems))
            return Failure{std::move(m_problems)};
        Result<PaletteFile> file = withinColourLimits(std::move(m_file));
        append(file.problems, m_problems);
        return file;
    }

private:
    void report(const Line& line, std::string message) {
        constexpr std::size_t maxReported = 20;
        if (m_problems.size() < maxReported)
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

    void readRgb() {
        for (const Line& line : m_lines)
            if (!isComment(line.text) && !isRgbHeading(line.text))
                readChannels({joined(cellsOf(line.text), " "), line.number}, 3);
    }

    void addHex(std::string_view digits) {
        const std::uint32_t packed = parseHex(digits).value_or(0);
        if (digits.size() == 6)
            m_file.entries.push_back({{packed}});
        else if (m_file.format == "paint.net")
            m_file.entries.push_back({{packed & 0xffffff}, static_cast<int>(packed >> 24)});
        else
            m_file.entries.push_back({{packed >> 8}, static_cast<int>(packed & 255)});
    }

    /// A line is one colour and perhaps its name, or a row of colours.
    void readHex() {
        const auto isColour = [](const std::string& word) { return !hexDigits(word).empty(); };
        for (const Line& line : m_lines) {
            const Names words = cellsOf(line.text);
            const auto colours = std::ranges::count_if(words, isColour);
            if (isComment(line.text))
                readComment(line);
            else if (colours > 0 && colours == countOf(words))
                std::ranges::for_each(words, [this](const std::string& word) { addHex(hexDigits(word)); });
            else if (!hexDigits(line.text).empty() && !holdsSecondColour(line))
                addHex(hexDigits(line.text));
            else
                report(line, inQuotes(line.text) + " is not a colour; write six hexadecimal digits for each");
        }
    }

    /// What follows a semicolon is a comment. In a row with a slip, the slip may come second.
    static bool holdsSecondColour(const Line& line) {
        const Names words = cellsOf(line.text.substr(0, line.text.find(';')));
        return std::any_of(words.begin() + 1, words.end(), [&](const std::string& word) {
            return !hexDigits(word).empty() && (word.starts_with('#') || &word == &words[1]);
        });
    }

    std::vector<Line> m_lines;
    PaletteFile m_file;
    Diagnostics m_problems;
};

} // namespace

Result<PaletteFile> withinColourLimits(PaletteFile file) {
    if (file.entries.size() > maxPaletteColours)
        return failure("this palette has more than " + std::to_string(maxPaletteColours) +
                       " colours; cut it down");
    if (file.entries.empty())
        return failure("this palette has no colours; add some");
    return {std::move(file)};
}

std::optional<Colour> colourOfFractions(double red, double green, double blue) {
    std::uint32_t packed = 0;
    for (const double channel : {red, green, blue}) {
        if (std::isnan(channel) || channel < 0 || channel > 1)
            return std::nullopt;
        packed = packed << 8 | static_cast<std::uint32_t>(roundToInt(255 * channel));
    }
    return Colour{packed};
}

bool looksLikePalette(std::string_view text) {
    constexpr std::size_t opening = 1 << 14;
    return !formatOf(linesOf(text.substr(0, opening))).empty();
}

Result<PaletteFile> readPaletteFile(std::string_view text) {
    return PaletteReader(text).read();
}

} // namespace fauna
