#include "formats/format_detection.h"

#include "formats/binary_palettes.h"
#include "formats/json_palettes.h"
#include "formats/json_reader.h"
#include "formats/png_decoding.h"
#include "formats/png_palette.h"
#include "formats/tiled/level_reader.h"
#include "formats/time_series/table_layout.h"
#include "text/charsets.h"

namespace fauna {
namespace {

constexpr std::string_view paletteRemedy = "; save the palette as .gpl, .hex, JASC .pal or Paint.NET .txt";

template <class Content> Result<ExternalFile> asOutside(Result<Content> read) {
    if (!read)
        return Failure{std::move(read.problems)};
    return {ExternalFile(std::move(*read)), std::move(read.problems)};
}

/// JSON may open with comments.
bool looksLikeJson(std::string_view text) {
    for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*"); text = trimmed(text)) {
        const std::string_view closer = text.starts_with("//") ? "\n" : "*/";
        const std::size_t end = text.find(closer);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + closer.size());
    }
    return text.starts_with('{') || (text.starts_with('[') && text.ends_with(']'));
}

/// Its lines are a name in quotes, then four percentages with spaces between.
bool looksLikeCorelPalette(std::string_view text) {
    const std::string_view line = trimmed(text).substr(0, trimmed(text).find('\n'));
    const std::size_t close = line.find('"', 1);
    if (!line.starts_with('"') || close == std::string_view::npos)
        return false;
    Names numbers = split(replaced(trimmed(line.substr(close + 1)), "\t", " "), ' ');
    std::erase(numbers, "");
    return numbers.size() == 4 && std::ranges::all_of(joined(numbers, ""), isDigit);
}

Result<ExternalFile> readJsonFile(std::string_view text) {
    const Result<Tree> root = parseJson(text);
    if (!root)
        return Failure{root.problems};
    return looksLikeJsonPalette(*root) ? asOutside(readJsonPalette(text, *root))
                                       : asOutside(readMinecraftFile(text, *root));
}

enum class TextFormat { Json, Palette, SpawnTable, CorelPalette, Series, Unknown };

/// Almost any rows of numbers pass for a series, so that is tried last.
TextFormat formatOfText(std::string_view text) {
    if (looksLikeJson(text))
        return TextFormat::Json;
    if (looksLikePalette(text))
        return TextFormat::Palette;
    if (looksLikeSpawnTable(text))
        return TextFormat::SpawnTable;
    if (looksLikeCorelPalette(text))
        return TextFormat::CorelPalette;
    return series::looksLikeTable(text) ? TextFormat::Series : TextFormat::Unknown;
}

Result<ExternalFile> readTextFile(std::string_view text, const SeriesChoices& choices) {
    if (text.starts_with("```"))
        return failure("this is a Markdown code fence; delete it and the one that closes it");
    switch (choices.yearColumn.empty() ? formatOfText(text) : TextFormat::Series) {
    case TextFormat::Json:
        return readJsonFile(text);
    case TextFormat::Palette:
        return asOutside(readPaletteFile(text));
    case TextFormat::SpawnTable:
        return asOutside(readSpawnTable(text));
    case TextFormat::CorelPalette:
        return failure("this looks like a CorelDRAW palette" + std::string(paletteRemedy));
    case TextFormat::Series:
        return asOutside(readSeriesFile(text, choices));
    case TextFormat::Unknown:
        break;
    }
    return failure(
        std::string(trimmed(text).empty() ? "the file is empty" : "the format of this file is not known") +
        "; give a palette (.gpl, .hex, .pal, .txt, .act, .aco, .ase, .json, .png), a Minecraft biome "
        "(.json), Dwarf Fortress creature raws (.txt), a Tiled level (.tmx, .tmj), or a spawn table or "
        "series (.csv)");
}

Result<ExternalFile> readByContent(const std::string& name, std::string_view bytes,
                                   const ReadOptions& options, dwarf::RelatedFiles& relatedFiles,
                                   const FileAccess& files) {
    constexpr std::size_t asepriteMarkAt = 4;
    if (isPng(bytes))
        return asOutside(readSwatchFile(bytes));
    if (looksLikeBinaryPalette(name, bytes))
        return asOutside(readBinaryPalette(bytes));
    const Result<DecodedText> decoded = decodeExternalText(bytes, options.encoding);
    if (decoded && tiled::looksLikeTiledFile(decoded->text))
        return asOutside(tiled::readLevel(name, decoded->text, files));
    if (looksLikeDwarfRaws(decoded ? std::string_view(decoded->text) : bytes))
        return asOutside(readDwarfFile(name, bytes, relatedFiles, options.encoding));
    if (decoded)
        return readTextFile(decoded->text, options.series);
    if (bytes.find("\xe0\xa5") == asepriteMarkAt)
        return failure("this is an Aseprite sprite" + std::string(paletteRemedy));
    if (bytes.size() == colourTableBytes)
        return failure("this looks like a raw colour table; if it is one, with channels up to 255, end its "
                       "name in .act, and if it is text, give --encoding");
    return Failure{decoded.problems};
}

} // namespace

Result<DecodedText> decodeExternalText(std::string_view bytes, const std::string& encoding) {
    return decodeText(bytes, "save the file as UTF-8, or name its encoding, as in --encoding windows-1252",
                      encoding);
}

bool looksLikeSeriesFile(std::string_view bytes) {
    // Digits and separators are the same in all the usual encodings, so any one will do to tell.
    const Result<DecodedText> decoded = decodeExternalText(bytes, isUtf8(bytes) ? "" : "ISO-8859-15");
    const std::string_view text = decoded ? std::string_view(decoded->text) : "";
    return !looksLikeDwarfRaws(text) && !tiled::looksLikeTiledFile(text) &&
           formatOfText(text) == TextFormat::Series;
}

bool isTiledLevel(std::string_view bytes) {
    const Result<DecodedText> decoded = decodeExternalText(bytes, {});
    return decoded && tiled::looksLikeLevel(decoded->text);
}

bool needsEncodingChoice(const std::string& name, std::string_view bytes) {
    return needsNamedCharset(bytes) && !isPng(bytes) && !looksLikeBinaryPalette(name, bytes) &&
           !looksLikeDwarfRaws(bytes);
}

Result<ExternalFile> readExternalFile(const std::string& name, std::string_view bytes,
                                      const ReadOptions& options, dwarf::RelatedFiles* relatedFiles,
                                      const FileAccess& files) {
    dwarf::RelatedFiles none;
    Result<ExternalFile> file =
        readByContent(name, bytes, options, relatedFiles != nullptr ? *relatedFiles : none, files);
    for (Diagnostic& problem : file.problems)
        if (problem.file.empty())
            problem.file = name;
    return file;
}

} // namespace fauna
