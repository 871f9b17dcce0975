#pragma once

namespace fauna {

/// Species that are being dragged: their ids, one to a line.
inline constexpr const char* speciesMimeType = "application/x-faunakit-species";

} // namespace fauna
