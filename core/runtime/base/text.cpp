#include "base/text.h"

#include <algorithm>
#include <numeric>

namespace fauna {
namespace {

constexpr std::size_t longestQuote = 64;

/// Insertions, deletions, changes and swaps of neighbours needed to turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return result;
}

Names split(std::string_view text, char separator) {
    Names pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::string joined(const Names& names, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < names.size(); ++i)
        result.append(i > 0 ? separator : "").append(names[i]);
    return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

int indexOf(const Names& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::string inQuotes(std::string_view text) {
    std::size_t end = std::min(text.size(), longestQuote);
    while (end > 0 && end < text.size() && continuesCharacter(text[end]))
        --end;
    return std::string("'").append(text.substr(0, end)).append(end < text.size() ? "...'" : "'");
}

std::string asWords(std::string_view id) {
    std::string words = replaced(id, "_", " ");
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z')
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words;
}

std::string nearestName(std::string_view name, const Names& known) {
    const std::string wanted = lowered(trimmed(name.substr(0, longestQuote)));
    std::size_t best = std::max<std::size_t>(wanted.size() / 3, 1) + 1;
    std::string nearest;
    for (const std::string& candidate : known) {
        const std::string other = lowered(candidate.substr(0, longestQuote));
        std::size_t distance = editDistance(wanted, other);
        if (wanted.size() > 2 && (other.starts_with(wanted) || other.ends_with(wanted)))
            distance = std::min<std::size_t>(distance, 1);
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view name, const Names& known) {
    constexpr std::ptrdiff_t maxListed = 10;
    if (const std::string nearest = nearestName(name, known); !nearest.empty())
        return "did you mean " + inQuotes(nearest) + "?";
    if (known.empty())
        return "add it first";
    const auto listed = std::min(std::ssize(known), maxListed);
    return "use one of " + joined({known.begin(), known.begin() + listed}, ", ") +
           (listed < std::ssize(known) ? ", ..." : "");
}

LineIndex::LineIndex(std::string_view text) : m_text(text), m_checkpoints(1) {
    constexpr std::size_t longestStretch = 256;
    TextPosition position;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n')
            position = {position.line + 1, 1};
        else if (!continuesCharacter(text[i]))
            ++position.column;
        if (text[i] == '\n' || i - m_checkpoints.back().offset >= longestStretch)
            m_checkpoints.push_back({i + 1, position});
    }
}

TextPosition LineIndex::at(std::size_t offset) const {
    offset = std::min(offset, m_text.size());
    const auto isBefore = [](std::size_t wanted, const Checkpoint& known) { return wanted < known.offset; };
    const Checkpoint& known =
        *std::prev(std::upper_bound(m_checkpoints.begin(), m_checkpoints.end(), offset, isBefore));
    const std::string_view since = m_text.substr(known.offset, offset - known.offset);
    const auto characters = std::ssize(since) - std::count_if(since.begin(), since.end(), continuesCharacter);
    return {known.position.line, known.position.column + static_cast<int>(characters)};
}

} // namespace fauna
