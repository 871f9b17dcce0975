#pragma once

#include "pack/schema.h"

#include <QString>

namespace fauna {

/// A list, a map or a record in a few words, for a row that is folded.
[[nodiscard]] QString summaryOf(const Tree& value, const Schema& schema);

} // namespace fauna
