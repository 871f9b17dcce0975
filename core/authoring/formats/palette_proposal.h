#pragma once

#include "catalog/palette_plan.h"

namespace fauna {

/// Makes a palette of up to `inkLimit` of the colours, and keeps the rest as spares. Each of the eight jobs
/// takes the colour that suits it best, judged against the default inks, and the others become extra inks.
/// Ramps are chosen by hue and lightness. Dawn, dusk and night use only the palette's own colours.
///
/// `colours` must be distinct, and there must be one at least. With fewer than eight, some take two jobs.
[[nodiscard]] Palette proposePalette(const std::vector<Colour>& colours, int inkLimit = maxInks);

} // namespace fauna
