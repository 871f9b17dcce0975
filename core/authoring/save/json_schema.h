#pragma once

#include "pack/field_table.h"

#include <string>

namespace fauna {

/// What every one of these schemas holds, by which a later run knows that it may replace the file.
inline constexpr std::string_view jsonSchemaMark = R"("title": "A Faunakit )";

/// A JSON Schema (draft 7) for the files of one section, for text editors to complete and check them by.
[[nodiscard]] std::string jsonSchemaOf(Section section);

} // namespace fauna
