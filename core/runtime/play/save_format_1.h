#pragma once

#include "play/saved_world.h"

// Saves of Faunakit 0.1.0, which are its structs as they lay in memory. That layout is frozen here.
namespace fauna {

[[nodiscard]] bool isSaveFormat1(std::string_view bytes);

/// Gives a save that has passed the checks of `decodeSave`.
///
/// Format 1 knows a species only by its place in the export. With another export than its own, which
/// `exportFingerprint` tells, it is taken only if its spawned herds show that those places have not moved.
[[nodiscard]] Result<SavedWorld> migrateSaveFormat1(std::string_view bytes, const Catalog& catalog,
                                                    std::string_view exportFingerprint);

} // namespace fauna
