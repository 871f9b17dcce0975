#pragma once

#include "pack/fields.h"

#include <string>

namespace fauna {

/// A JSON Schema (draft 7) for the files of one section, for text editors to complete and check them by.
[[nodiscard]] std::string jsonSchemaOf(Section section);

} // namespace fauna
