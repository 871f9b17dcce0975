#pragma once

#include "base/colour.h"
#include "pack/conditions.h"
#include "pack/terrain.h"
#include "pack/values.h"

#include <array>

namespace fauna {

/// A position in a palette. Images store these, and the palette gives them colours. The first eight are named
/// for their jobs, and any after them are the palette's extra inks.
enum class Ink : std::uint8_t { Outline, Shadow, Ground, Earth, Bright, White, Water, Sand };
inline constexpr std::array<std::string_view, 8> jobNames{"outline", "shadow", "ground", "earth",
                                                          "bright",  "white",  "water",  "sand"};
inline constexpr int jobCount = jobNames.size(), maxInks = 32;

[[nodiscard]] constexpr std::size_t indexOf(Ink ink) {
    return static_cast<std::size_t>(ink);
}
[[nodiscard]] constexpr bool isExtra(Ink ink) {
    return ink > Ink::Sand;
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

/// The inks that one material is drawn with, by name.
struct RampInks {
    std::string light = "white", base = "water", shade = "shadow", edge = "outline";
    bool operator==(const RampInks&) const = default;
};

constexpr auto fields(Tag<RampInks>) {
    return std::tuple{
        Field{&RampInks::light,
              {.key = "light", .suggests = NameSet::Inks, .help = "Highlights and the rim of dark coats."}},
        Field{&RampInks::base, {.key = "base", .suggests = NameSet::Inks, .help = "The main tone."}},
        Field{&RampInks::shade,
              {.key = "shade", .suggests = NameSet::Inks, .help = "Undersides and far limbs."}},
        Field{&RampInks::edge,
              {.key = "edge", .suggests = NameSet::Inks, .help = "Soft lines inside the silhouette."}}};
}

/// These two are worked out from each palette's colours.
inline constexpr std::string_view warningRamp = "warning", camouflageRamp = "camouflage";

/// So are these, each from the ink that is most like its colour.
inline constexpr std::array<std::pair<std::string_view, Colour>, 5> hueRamps{{{"red", {0xd2323c}},
                                                                              {"pink", {0xf79ba8}},
                                                                              {"purple", {0x8046a8}},
                                                                              {"blue", {0x3f74d8}},
                                                                              {"green", {0x2a9a50}}}};

/// The ramps that every palette has, unless it redefines them.
[[nodiscard]] const IdMap<RampInks>& standardRamps();

struct Palette {
    std::string name = {};
    Inks inks = {};
    IdMap<Colour> extraInks = {};
    IdMap<Colour> dawn = {}, dusk = {}, night = {};
    IdMap<Colour> spring = {}, summer = {}, autumn = {}, winter = {};
    IdMap<RampInks> ramps = {};
    IdMap<std::string> terrain = {};
    Names order = {};
    std::vector<Colour> spares = {};
    bool operator==(const Palette&) const = default;
};

/// What a biome with no palette is drawn in: the default inks, with colours for each hour and season.
[[nodiscard]] Palette defaultPalette();

constexpr auto fields(Tag<Palette>) {
    return std::tuple{
        Field{&Palette::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Palette::inks, {.key = "inks", .help = "The eight colours by day, each with its job."}},
        Field{&Palette::extraInks,
              {.key = "extra_inks",
               .maxItems = maxInks - jobCount,
               .help = "More colours by day, under names of your own, for ramps and terrain to use."}},
        Field{&Palette::dawn,
              {.key = "dawn",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour at dawn."}},
        Field{&Palette::dusk,
              {.key = "dusk",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour at dusk."}},
        Field{&Palette::night,
              {.key = "night",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour at night."}},
        Field{&Palette::spring,
              {.key = "spring",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour in spring."}},
        Field{&Palette::summer,
              {.key = "summer",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour in summer."}},
        Field{&Palette::autumn,
              {.key = "autumn",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour in autumn."}},
        Field{&Palette::winter,
              {.key = "winter",
               .maxItems = maxInks,
               .suggestsKeys = NameSet::Inks,
               .help = "Inks that change colour in winter."}},
        Field{&Palette::ramps,
              {.key = "ramps", .maxItems = 64, .help = "New ramps, or new inks for the standard ones."}},
        Field{&Palette::terrain,
              {.key = "terrain",
               .refersTo = Section::Terrains,
               .maxItems = maxTerrains,
               .suggests = NameSet::Inks,
               .help = "The ink for a kind of land, in place of its usual one."}},
        Field{&Palette::order,
              {.key = "order",
               .maxItems = maxInks,
               .suggests = NameSet::Inks,
               .help = "The order in which the inks are shown and exported. It changes no pixel."}},
        Field{&Palette::spares,
              {.key = "spares",
               .maxItems = 256,
               .help = "Colours kept at hand to swap for an ink. They are never drawn."}}};
}

/// The members of Palette that change inks' colours, with their keys.
inline constexpr std::array<std::pair<std::string_view, IdMap<Colour> Palette::*>, 7> paletteRemaps{
    {{"dawn", &Palette::dawn},
     {"dusk", &Palette::dusk},
     {"night", &Palette::night},
     {"spring", &Palette::spring},
     {"summer", &Palette::summer},
     {"autumn", &Palette::autumn},
     {"winter", &Palette::winter}}};

/// Colours in Ink's order.
using InkColours = std::vector<Colour>;

// These two are in Ink's order.
[[nodiscard]] Names inkNamesOf(const Palette& palette);
[[nodiscard]] InkColours dayColoursOf(const Palette& palette);

/// The palette's own ink of that name, in any letter case.
[[nodiscard]] std::optional<Ink> findInk(const Palette& palette, std::string_view name);

/// The palette's `order`, then any inks that it leaves out.
[[nodiscard]] std::vector<Ink> inkOrderOf(const Palette& palette);

} // namespace fauna
