#pragma once

#include "pack/field_table.h"
#include "pack/values.h"

#include <array>

namespace fauna {

enum class PatternKind { Stripes, Spots, Bands, Patches, Socks, Mask };
inline constexpr std::array<std::string_view, 6> patternNames{"stripes", "spots", "bands",
                                                              "patches", "socks", "mask"};
constexpr const auto& names(Tag<PatternKind>) {
    return patternNames;
}

/// A marking that fits any body.
struct Pattern {
    PatternKind kind = PatternKind::Stripes;
    std::string colour = "marking";
    double size = 4, share = 0.4;
    bool operator==(const Pattern&) const = default;
};

constexpr auto fields(Tag<Pattern>) {
    return std::tuple{
        Field{&Pattern::kind,
              {.key = "kind",
               .help = "Stripes leave the belly clear, and bands ring the body. Socks go on "
                       "feet, and a mask round the eyes."}},
        Field{&Pattern::colour, {.key = "colour", .suggests = NameSet::Colours, .help = "A role or ramp."}},
        Field{&Pattern::size,
              {.key = "size",
               .unit = "px",
               .range = {2, 16},
               .help = "From one stripe, spot or patch to the next; the length of a mask."}},
        Field{&Pattern::share,
              {.key = "share",
               .range = {0, 1},
               .help = "How much it covers: of the coat, of a leg's height, or of a face."}}};
}

} // namespace fauna
