#pragma once

#include "play/saved_world.h"

namespace fauna {

/// Whether every reference between a save's rows leads somewhere, and its view and map are whole. The range
/// of each single value is checked as it is read.
[[nodiscard]] bool rowsAgree(const SavedWorld& saved);

} // namespace fauna
