#include "formats/tiled/layer_cells.h"

#include <charconv>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace fauna::tiled {
namespace {

constexpr std::size_t bytesInGid = 4;

class CellDecoder {
public:
    CellDecoder(const Element& layer, const Element& data, Box box)
        : m_layer(layer), m_data(data), m_text(data.text()), m_cells(box) {}

    Grid<Gid> decode() && {
        const std::string encoding = m_layer["encoding"].text();
        if (encoding == "base64")
            readBytes(unpacked(fromBase64()));
        else if (encoding == "csv" || encoding.empty())
            readNumbers();
        else
            refuseFormat("encoding", encoding);
        return std::move(m_cells);
    }

private:
    [[nodiscard]] std::size_t cellCount() const { return m_cells.cells().size(); }

    [[noreturn]] void refuse(const std::string& fault, std::size_t offset = 0) const {
        m_data.refuse("the layer " + inQuotes(m_layer["name"].text()) + " " + fault +
                          "; restore the file, or save it again in Tiled",
                      offset);
    }

    [[noreturn]] void refuseCount(const std::string& found, std::size_t offset = 0) const {
        refuse("holds " + found + " tiles where " + std::to_string(m_cells.box().width()) + " x " +
                   std::to_string(m_cells.box().height()) + " needs " + std::to_string(cellCount()),
               offset);
    }

    [[noreturn]] void refuseFormat(const std::string& key, const std::string& value) const {
        m_layer[key].refuse("the " + key + " " + inQuotes(value) +
                            " is not known; in Tiled's map properties, set Tile Layer Format to CSV");
    }

    [[nodiscard]] std::size_t afterSpaces(std::size_t offset) const {
        return std::min(m_text.find_first_not_of(" \t\r\n", offset), m_text.size());
    }

    /// The last number may have a comma after it too.
    void readNumbers() {
        std::size_t count = 0;
        for (std::size_t at = afterSpaces(0); at < m_text.size(); ++count) {
            Gid gid = 0;
            const auto [end, error] = std::from_chars(&m_text[at], m_text.data() + m_text.size(), gid);
            const std::size_t next = afterSpaces(static_cast<std::size_t>(end - m_text.data()));
            if (error != std::errc() || (next < m_text.size() && m_text[next] != ','))
                refuse("has " + inQuotes(m_text.substr(at, m_text.find_first_of(",\n", at) - at)) +
                           " where a tile's number and a comma should be",
                       at);
            if (count == cellCount())
                refuseCount("more", at);
            m_cells[static_cast<int>(count)] = gid;
            at = afterSpaces(next + 1);
        }
        if (count < cellCount())
            refuseCount(std::to_string(count));
    }

    [[nodiscard]] std::string fromBase64() const {
        constexpr std::string_view digits =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        constexpr int bitsInDigit = 6, bitsInByte = 8;
        std::string bytes;
        std::uint32_t bits = 0;
        int bitCount = 0;
        for (std::size_t at = 0; at < m_text.size(); ++at) {
            if (isSpace(m_text[at]) || m_text[at] == '=')
                continue;
            const std::size_t digit = digits.find(m_text[at]);
            if (digit == std::string_view::npos)
                refuse("has a character that is not base64", at);
            bits = bits << bitsInDigit | static_cast<std::uint32_t>(digit);
            bitCount += bitsInDigit;
            if (bitCount >= bitsInByte) {
                bitCount -= bitsInByte;
                bytes += static_cast<char>(bits >> bitCount);
            }
        }
        return bytes;
    }

    [[nodiscard]] std::string unpacked(std::string bytes) const {
        const std::string compression = m_layer["compression"].text();
        if (compression.empty())
            return bytes;
        // One spare byte shows that there is too much, without unpacking the rest.
        std::string room(cellCount() * bytesInGid + 1, '\0');
        std::optional<std::size_t> size;
        if (compression == "zlib" || compression == "gzip")
            size = inflateInto(room, bytes);
        else if (compression == "zstd")
            size = unzstdInto(room, bytes);
        else
            refuseFormat("compression", compression);
        if (!size)
            refuse("has " + compression + " data that is damaged or cut short");
        room.resize(*size);
        return room;
    }

    // These two give how much of `room` they filled, or nothing if the data is damaged.
    static std::optional<std::size_t> inflateInto(std::string& room, std::string_view packed) {
        constexpr int eitherHeader = 32;
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(room.data());
        stream.avail_out = static_cast<uInt>(room.size());
        if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
            return std::nullopt;
        const int status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        if (status != Z_STREAM_END && stream.avail_out > 0)
            return std::nullopt;
        return room.size() - stream.avail_out;
    }

    static std::optional<std::size_t> unzstdInto(std::string& room, std::string_view packed) {
        const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
            return room.size();
        return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
    }

    /// Each number has its lowest byte first.
    void readBytes(std::string_view bytes) {
        if (bytes.size() > cellCount() * bytesInGid)
            refuseCount("more");
        if (bytes.size() < cellCount() * bytesInGid)
            refuseCount(std::to_string(bytes.size() / bytesInGid));
        for (std::size_t at = 0; at < bytes.size(); ++at)
            m_cells[static_cast<int>(at / bytesInGid)] |= Gid{static_cast<unsigned char>(bytes[at])}
                                                          << 8 * (at % bytesInGid);
    }

    Element m_layer, m_data;
    std::string m_text;
    Grid<Gid> m_cells;
};

} // namespace

Grid<Gid> decodeCells(const Element& layer, const Element& data, Box box) {
    return CellDecoder(layer, data, box).decode();
}

} // namespace fauna::tiled
