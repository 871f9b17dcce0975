#include "capi/handles.h"

#include "base/utf8_text.h"
#include <cstring>

namespace fauna::capi {
namespace {

std::string problemAsJson(const Diagnostic& problem) {
    return "{\"severity\":" + asJson(nameOf(problem.severity)) + ",\"file\":" + asJson(problem.file) +
           ",\"line\":" + std::to_string(problem.line) + ",\"column\":" + std::to_string(problem.column) +
           ",\"message\":" + asJson(problem.message) + "}";
}

} // namespace

std::uint32_t copyOut(std::string_view text, char* buffer, std::uint32_t capacity) {
    if (buffer != nullptr && capacity > 0)
        buffer[text.copy(buffer, capacity - 1)] = '\0';
    return static_cast<std::uint32_t>(text.size());
}

std::string asJson(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            json += '\\';
        json += isAscii(c) && c < ' ' ? ' ' : c;
    }
    return json + "\"";
}

std::string asJson(const Diagnostics& problems) {
    Names items;
    for (const Diagnostic& problem : problems)
        items.push_back(problemAsJson(problem));
    return "[" + joined(items, ",") + "]";
}

std::string idFrom(const char* id) {
    if (id == nullptr)
        return "";
    return isUtf8(id) ? id : "(not UTF-8)";
}

void writeRgba(const Image& image, const InkColours& colours, std::uint8_t* rgba) {
    std::array<std::array<std::uint8_t, 4>, clear + 1> table{};
    for (std::size_t ink = 0; ink < colours.size(); ++ink)
        table[ink] = {colours[ink].red(), colours[ink].green(), colours[ink].blue(), 255};
    for (const std::uint8_t ink : image.cells())
        std::memcpy(std::exchange(rgba, rgba + 4), table[ink].data(), 4);
}

std::optional<Place> placeFrom(double x, double y) {
    return isDistance(std::abs(x)) && isDistance(std::abs(y)) ? std::optional(Place{} + Vec2{x, y})
                                                              : std::nullopt;
}

std::uint32_t keyOf(const Image& image, const InkColours& colours) {
    const Box box = image.box();
    Seed key = keyed(box.width(), box.left, box.top);
    for (const std::uint8_t ink : image.cells())
        key = keyed(key, ink == clear ? ~0U : colours[ink].rgb);
    return key;
}

void describeSprite(const Image& image, const InkColours& colours, fk_sprite& sprite, std::uint8_t* rgba,
                    std::uint32_t capacity) {
    const Box box = image.box();
    sprite = {box.width(), box.height(), -box.left, -box.top, keyOf(image, colours)};
    if (rgba != nullptr && capacity / 4 >= image.cells().size())
        writeRgba(image, colours, rgba);
}

} // namespace fauna::capi
