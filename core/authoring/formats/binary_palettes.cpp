#include "formats/binary_palettes.h"

#include "base/text.h"

#include <array>
#include <bit>

namespace fauna {
namespace {

/// Reads big-endian numbers. Past the end it gives zeros, and remembers that it ran out.
class BigEndianReader {
public:
    explicit BigEndianReader(std::string_view bytes) : m_rest(bytes) {}

    std::string_view bytes(std::size_t count) {
        m_ranOut = m_ranOut || count > m_rest.size();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const char byte : bytes(size))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    double fraction() { return std::bit_cast<float>(number(4)); }
    [[nodiscard]] bool ranOut() const { return m_ranOut; }

private:
    std::string_view m_rest;
    bool m_ranOut = false;
};

constexpr std::size_t acoColourBytes = 10;

Result<PaletteFile> unlessCutShort(const BigEndianReader& reader, PaletteFile file) {
    if (reader.ranOut())
        return failure("this palette is cut short; save it again");
    return withinColourLimits(std::move(file));
}

Failure notRgb(const PaletteFile& file) {
    return failure("colour " + std::to_string(file.entries.size() + 1) +
                   " of this palette is not RGB; convert its swatches to RGB, or save it as .gpl or .hex");
}

/// A table may be followed by how many of its colours are used, and by which one is transparent.
bool isCountedTable(std::string_view bytes) {
    if (bytes.size() != colourTableBytes + 4)
        return false;
    BigEndianReader trailer(bytes.substr(colourTableBytes));
    const std::uint32_t count = trailer.number(2), transparent = trailer.number(2);
    return count >= 1 && count <= 256 && (transparent < 256 || transparent == 0xffff);
}

Result<PaletteFile> readAct(std::string_view bytes) {
    BigEndianReader table(bytes), trailer(bytes.substr(colourTableBytes));
    const std::uint32_t count = isCountedTable(bytes) ? trailer.number(2) : 256;
    const std::uint32_t transparent = isCountedTable(bytes) ? trailer.number(2) : count;
    PaletteFile file{"act", {}, {}};
    for (std::uint32_t i = 0; i < count; ++i)
        file.entries.push_back({{table.number(3)}, i == transparent ? 0 : 255});
    return unlessCutShort(table, std::move(file));
}

/// It opens with its version, its number of colours and the first one's colour space, all of them small.
bool isAco(std::string_view bytes) {
    constexpr std::uint32_t lastColourSpace = 10;
    BigEndianReader reader(bytes);
    const std::uint32_t version = reader.number(2), count = reader.number(2), space = reader.number(2);
    return (version == 1 || version == 2) && count > 0 && space <= lastColourSpace &&
           bytes.size() >= 4 + acoColourBytes && bytes.size() != colourTableBytes && !isCountedTable(bytes);
}

/// A file of version 1 may repeat its colours as version 2, which adds only their names.
Result<PaletteFile> readAco(std::string_view bytes) {
    constexpr double fullChannel = 65535;
    BigEndianReader reader(bytes);
    const bool hasNames = reader.number(2) == 2;
    PaletteFile file{"aco", {}, {}};
    for (std::uint32_t left = reader.number(2); left > 0 && !reader.ranOut(); --left) {
        if (reader.number(2) != 0)
            return notRgb(file);
        std::array<double, 4> channels{};
        for (double& channel : channels)
            channel = reader.number(2) / fullChannel;
        file.entries.push_back({colourOfFractions(channels[0], channels[1], channels[2]).value_or(Colour{})});
        if (hasNames)
            reader.bytes(std::size_t{2} * reader.number(4));
    }
    return unlessCutShort(reader, std::move(file));
}

/// After the mark and the version come blocks, each a colour or the start or end of a group.
Result<PaletteFile> readAse(std::string_view bytes) {
    constexpr std::uint32_t colourBlock = 1;
    BigEndianReader reader(bytes);
    reader.bytes(8);
    PaletteFile file{"ase", {}, {}};
    for (std::uint32_t left = reader.number(4); left > 0; --left) {
        const std::uint32_t type = reader.number(2);
        BigEndianReader block(reader.bytes(reader.number(4)));
        if (reader.ranOut())
            break;
        if (type != colourBlock)
            continue;
        block.bytes(std::size_t{2} * block.number(2));
        const std::string_view model = block.bytes(4);
        const double red = block.fraction();
        const double green = model == "Gray" ? red : block.fraction();
        const double blue = model == "Gray" ? red : block.fraction();
        const std::optional<Colour> colour = colourOfFractions(red, green, blue);
        if ((model != "RGB " && model != "Gray") || !colour || block.ranOut())
            return notRgb(file);
        file.entries.push_back({*colour});
    }
    return unlessCutShort(reader, std::move(file));
}

bool isRiffPalette(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.find("PAL data") == 8;
}

/// Its count is little-endian, and each colour ends in a byte of flags.
Result<PaletteFile> readRiff(std::string_view bytes) {
    constexpr std::size_t countAt = 22;
    BigEndianReader reader(bytes);
    reader.bytes(countAt);
    const std::uint32_t low = reader.number(1), high = reader.number(1);
    PaletteFile file{"riff", {}, {}};
    for (std::uint32_t left = high << 8 | low; left > 0 && !reader.ranOut(); --left)
        file.entries.push_back({{reader.number(4) >> 8}});
    return unlessCutShort(reader, std::move(file));
}

} // namespace

bool looksLikeBinaryPalette(const std::string& name, std::string_view bytes) {
    const bool isNamedTable = lowered(name).ends_with(".act") &&
                              (bytes.size() == colourTableBytes || bytes.size() == colourTableBytes + 4);
    const bool hasNoTransparency = isCountedTable(bytes) && bytes.ends_with("\xff\xff");
    return isNamedTable || hasNoTransparency || isAco(bytes) || bytes.starts_with("ASEF") ||
           isRiffPalette(bytes);
}

Result<PaletteFile> readBinaryPalette(std::string_view bytes) {
    if (bytes.starts_with("ASEF"))
        return readAse(bytes);
    if (isRiffPalette(bytes))
        return readRiff(bytes);
    return isAco(bytes) ? readAco(bytes) : readAct(bytes);
}

} // namespace fauna
