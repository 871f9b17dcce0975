#pragma once

#include "base/colour.h"
#include "pack/conditions.h"
#include "pack/values.h"

#include <array>

namespace fauna {

/// The eight inks, named for their jobs. Images store these, and a palette gives them colours.
enum class Ink : std::uint8_t { Outline, Shadow, Ground, Earth, Bright, White, Water, Sand };
inline constexpr std::array<std::string_view, 8> inkNames{"outline", "shadow", "ground", "earth",
                                                          "bright",  "white",  "water",  "sand"};
constexpr const auto& names(Tag<Ink>) {
    return inkNames;
}

struct Inks {
    Colour outline{0x211a2c}, shadow{0x37585f}, ground{0x84b254}, earth{0x80433a};
    Colour bright{0xdc7b36}, white{0xfcf2d8}, water{0x8aa2b9}, sand{0xefc463};
    bool operator==(const Inks&) const = default;
};

/// The members of Inks in Ink's order.
inline constexpr std::array inkMembers{&Inks::outline, &Inks::shadow, &Inks::ground, &Inks::earth,
                                       &Inks::bright,  &Inks::white,  &Inks::water,  &Inks::sand};

constexpr auto fields(Tag<Inks>) {
    return std::tuple{
        Field{&Inks::outline, {.key = "outline", .help = "The darkest ink: outlines and eyes."}},
        Field{&Inks::shadow,
              {.key = "shadow", .help = "A cool dark: shadows, foliage and the shade of grey coats."}},
        Field{&Inks::ground, {.key = "ground", .help = "Open ground. Keep it off animals."}},
        Field{&Inks::earth, {.key = "earth", .help = "A warm dark: soil, bark and brown coats."}},
        Field{&Inks::bright, {.key = "bright", .help = "A warm bright for coats. Terrain never uses it."}},
        Field{&Inks::white, {.key = "white", .help = "The lightest ink: bellies, foam and snow."}},
        Field{&Inks::water, {.key = "water", .help = "A cool middle tone: water, stone and grey coats."}},
        Field{&Inks::sand, {.key = "sand", .help = "A warm light: sand, trails and pale coats."}}};
}

/// The inks that one material is drawn with.
struct Ramp {
    Ink light = Ink::White, base = Ink::Water, shade = Ink::Shadow, edge = Ink::Outline;
    bool operator==(const Ramp&) const = default;
};

constexpr auto fields(Tag<Ramp>) {
    return std::tuple{Field{&Ramp::light, {.key = "light", .help = "Highlights and the rim of dark coats."}},
                      Field{&Ramp::base, {.key = "base", .help = "The main tone."}},
                      Field{&Ramp::shade, {.key = "shade", .help = "Undersides and far limbs."}},
                      Field{&Ramp::edge, {.key = "edge", .help = "Soft lines inside the silhouette."}}};
}

/// These two are worked out from each palette's colours.
inline constexpr std::string_view warningRamp = "warning", camouflageRamp = "camouflage";

/// The ramps that every palette has, unless it redefines them.
[[nodiscard]] const IdMap<Ramp>& standardRamps();

struct Palette {
    std::string name = {};
    Inks inks = {};
    IdMap<Colour> dawn = {}, dusk = {}, night = {};
    IdMap<Colour> spring = {}, summer = {}, autumn = {}, winter = {};
    IdMap<Ramp> ramps = {};
    IdMap<Ink> terrain = {};
    std::vector<Ink> order = {};
    std::vector<Colour> spares = {};
    bool operator==(const Palette&) const = default;
};

constexpr auto fields(Tag<Palette>) {
    return std::tuple{
        Field{&Palette::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Palette::inks, {.key = "inks", .help = "The eight colours by day, each with its job."}},
        Field{&Palette::dawn, {.key = "dawn", .keys = inkNames, .help = "Inks that change colour at dawn."}},
        Field{&Palette::dusk, {.key = "dusk", .keys = inkNames, .help = "Inks that change colour at dusk."}},
        Field{&Palette::night,
              {.key = "night", .keys = inkNames, .help = "Inks that change colour at night."}},
        Field{&Palette::spring,
              {.key = "spring", .keys = inkNames, .help = "Inks that change colour in spring."}},
        Field{&Palette::summer,
              {.key = "summer", .keys = inkNames, .help = "Inks that change colour in summer."}},
        Field{&Palette::autumn,
              {.key = "autumn", .keys = inkNames, .help = "Inks that change colour in autumn."}},
        Field{&Palette::winter,
              {.key = "winter", .keys = inkNames, .help = "Inks that change colour in winter."}},
        Field{&Palette::ramps,
              {.key = "ramps", .maxItems = 64, .help = "New ramps, or new inks for the standard ones."}},
        Field{&Palette::terrain,
              {.key = "terrain",
               .keys = terrainNames,
               .help = "The ink for a kind of land, in place of its usual one."}},
        Field{&Palette::order,
              {.key = "order",
               .maxItems = 8,
               .help = "The order in which the inks are shown and exported. It changes no pixel."}},
        Field{&Palette::spares,
              {.key = "spares",
               .maxItems = 256,
               .help = "Colours kept at hand to swap for an ink. They are never drawn."}}};
}

/// The palette's `order`, then any inks that it leaves out.
[[nodiscard]] std::vector<Ink> inkOrderOf(const Palette& palette);

} // namespace fauna
