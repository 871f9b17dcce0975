#include "formats/outside_file.h"

#include "base/encoding.h"
#include "formats/swatch_file.h"

namespace fauna {
namespace {

constexpr std::string_view paletteRemedy = "; save the palette as .gpl, .hex, JASC .pal or Paint.NET .txt";

template <class Content> Result<OutsideFile> asOutside(Result<Content> read) {
    if (!read)
        return Failure{std::move(read.problems)};
    return {OutsideFile(std::move(*read)), std::move(read.problems)};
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

Result<OutsideFile> readByContent(const std::string& name, std::string_view bytes, const FileReader& read,
                                  const Names& companions) {
    constexpr std::size_t rawTableSize = 768;
    if (bytes.starts_with("RIFF"))
        return failure("this is a binary RIFF palette" + std::string(paletteRemedy));
    if (bytes.starts_with("\x89PNG"))
        return asOutside(readSwatchFile(bytes));
    Result<DecodedText> decoded = decodeText(bytes);
    if (decoded && looksLikeDwarfRaws(decoded->text))
        return asOutside(readDwarfFile(name, bytes, read, companions));
    if (decoded && looksLikeJson(decoded->text))
        return asOutside(readMinecraftFile(decoded->text));
    if (decoded && looksLikePalette(decoded->text))
        return asOutside(readPaletteFile(decoded->text));
    if (decoded && looksLikeSeries(decoded->text))
        return asOutside(readSeriesFile(decoded->text));
    if (bytes.size() == rawTableSize || bytes.size() == rawTableSize + 4)
        return failure("this looks like a raw colour table" + std::string(paletteRemedy));
    if (!decoded)
        return Failure{std::move(decoded.problems)};
    if (trimmed(decoded->text).starts_with('"'))
        return failure("this looks like a CorelDRAW palette" + std::string(paletteRemedy));
    return failure(std::string(trimmed(decoded->text).empty() ? "the file is empty"
                                                              : "the format of this file is not known") +
                   "; give a palette (.gpl, .hex, JASC .pal, Paint.NET .txt, .png), a Minecraft biome "
                   "(.json), Dwarf Fortress creature raws (.txt) or a series (.csv)");
}

} // namespace

Result<OutsideFile> readOutsideFile(const std::string& name, std::string_view bytes, const FileReader& read,
                                    const Names& companions) {
    Result<OutsideFile> file = readByContent(name, bytes, read, companions);
    for (Diagnostic& problem : file.problems)
        if (problem.file.empty())
            problem.file = name;
    return file;
}

} // namespace fauna
