#pragma once

#include "base/diagnostic.h"
#include "catalog/palette_plan.h"

#include <QRectF>
#include <QString>

#include <span>

namespace fauna {

/// One square of the ink board.
struct InkCell {
    enum class Kind { Ink, Spare, Tone, Remap };
    Kind kind = Kind::Ink;
    Path path;              ///< Its value in the palette.
    Ink ink = Ink::Outline; ///< The ink that it is, points at or changes.
    QRectF rect;
    Colour colour;
    bool isSet = true; ///< False if the palette leaves it at its default.
};

struct InkCaption {
    QRectF rect;
    QString text;
    Qt::Alignment alignment;
    bool isStrong = false;
};

/// Where the board's squares and words go: the inks and spares, over either the ramps or the remaps.
struct InkLayout {
    enum class Lower { Ramps, Remaps };
    InkLayout() = default;
    InkLayout(const PalettePlan& palette, Lower lower, double width, double lineHeight);

    std::vector<InkCell> cells;
    std::vector<InkCaption> captions;
    double height = 0;

private:
    void addInks(const Palette& palette, std::span<const Ink> inks, double margin);
    void addSpares(const Palette& palette);
    void addRamps(const PalettePlan& palette);
    /// Under the last `inks` cells.
    void addRemaps(const Palette& palette, std::size_t inks, double margin);

    double m_width = 0, m_line = 0;
};

} // namespace fauna
