#include "formats/json_palettes.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

namespace fauna {
namespace {

/// Pixelorama writes "(0.0627, 0.1255, 0.1882, 1)".
std::optional<PaletteFile::Entry> entryOfFractions(std::string_view text) {
    const Names words = split(replaced(replaced(text, "(", ""), ")", ""), ',');
    std::array<double, 4> channels{0, 0, 0, 1};
    if (words.size() < 3 || words.size() > channels.size())
        return std::nullopt;
    for (std::size_t i = 0; i < words.size(); ++i)
        channels[i] = parseNumber(trimmed(words[i])).value_or(-1);
    const std::optional<Colour> colour = colourOfFractions(channels[0], channels[1], channels[2]);
    if (!colour || channels[3] < 0 || channels[3] > 1)
        return std::nullopt;
    return PaletteFile::Entry{*colour, roundToInt(255 * channels[3])};
}

} // namespace

bool looksLikeJsonPalette(const Tree& root) {
    const Tree* colours = root.isMap() ? root.find("colors") : nullptr;
    return colours != nullptr && colours->isList();
}

Result<PaletteFile> readJsonPalette(std::string_view text, const Tree& root) {
    const Tree* name = root.find("name");
    PaletteFile file{"lospec", name != nullptr ? name->text : "", {}};
    for (const Tree& item : root.find("colors")->children) {
        const Tree* swatch = item.isMap() ? item.find("color") : nullptr;
        const std::string& written = swatch != nullptr ? swatch->text : item.text;
        const std::optional<Colour> hex = parseColour(lowered(trimmed(written)));
        const std::optional<PaletteFile::Entry> entry =
            hex ? PaletteFile::Entry{*hex} : entryOfFractions(written);
        if (!entry) {
            const TextPosition at = LineIndex(text).at(item.origin.entry);
            return failure(
                "this entry of the palette is not a colour; write six hexadecimal digits in quotes", {},
                at.line, at.column);
        }
        if (swatch != nullptr)
            file.format = "pixelorama";
        file.entries.push_back(*entry);
    }
    return withinColourLimits(std::move(file));
}

} // namespace fauna
