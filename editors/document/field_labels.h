#pragma once

#include "pack/entity.h"

namespace fauna {

/// A field's label, or else its key in words.
[[nodiscard]] std::string labelOf(const FieldInfo& field);

/// What a sentence calls the value at a path: its field's label or, for an item of a map, its key.
[[nodiscard]] std::string subjectOf(Section section, Path path);

} // namespace fauna
