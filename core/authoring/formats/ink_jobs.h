#pragma once

#include "pack/palette.h"

namespace fauna {

/// Gives each of the eight jobs the colour that suits it best, judged against the default inks.
/// `colours` must be distinct, and there must be one at least. With fewer than eight, some take two jobs.
[[nodiscard]] Inks proposeInks(const std::vector<Colour>& colours);

} // namespace fauna
