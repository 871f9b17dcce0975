#pragma once

#include "pack/part.h"

namespace fauna {

/// The five facings that are drawn. The western three mirror them.
enum class DrawnFacing { East, SouthEast, South, NorthEast, North };
constexpr const auto& names(Tag<DrawnFacing>) {
    return drawnFacingNames;
}

/// Pixels that an artist has painted over one frame of a pinned specimen.
struct TouchUp {
    /// In `rows`: a pixel that is left as it is, one that is rubbed out, and one for each of `inks` in turn.
    static constexpr char unchanged = '.', erased = '_';
    static constexpr std::string_view inkLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    std::string pin = {};
    std::string clip = "idle";
    DrawnFacing facing = DrawnFacing::East;
    int frame = 0;
    double scale = 1;
    int left = 0, top = 0;
    Names inks = {};
    Picture rows = {};
    std::string paintedOver = {};
    bool operator==(const TouchUp&) const = default;
};

constexpr auto fields(Tag<TouchUp>) {
    return std::tuple{
        Field{&TouchUp::pin,
              {.key = "pin", .suggests = NameSet::Pins, .help = "The pinned specimen that it is on."}},
        Field{&TouchUp::clip, {.key = "clip", .help = "The clip that it is in."}},
        Field{&TouchUp::facing,
              {.key = "facing", .help = "Its facing. The western facings show its mirror image."}},
        Field{&TouchUp::frame,
              {.key = "frame", .range = {0, 1000}, .help = "The frame of that clip, counted from 0."}},
        Field{&TouchUp::scale,
              {.key = "scale",
               .unit = "x",
               .range = {0.1, 4},
               .help = "The size at which it was painted. At a size that has no touch-up of its own, it is "
                       "scaled to fit."}},
        Field{&TouchUp::left,
              {.key = "left",
               .unit = "px",
               .range = {-256, 256},
               .help = "Its first column, from the ground point."}},
        Field{&TouchUp::top,
              {.key = "top",
               .unit = "px",
               .range = {-256, 256},
               .help = "Its first row, from the ground point. Up is negative."}},
        Field{&TouchUp::inks,
              {.key = "inks",
               .maxItems = 52,
               .suggests = NameSet::Inks,
               .help = "The inks that `a`, `b` and so on stand for."}},
        Field{&TouchUp::rows,
              {.key = "rows",
               .maxItems = 256,
               .help = "Its pixels: `.` leaves one alone, `_` rubs it out, and a letter paints it."}},
        Field{&TouchUp::paintedOver,
              {.key = "painted_over",
               .isInternal = true,
               .help =
                   "A fingerprint of the frame beneath it. `check` warns if that frame has since changed."}}};
}

} // namespace fauna
