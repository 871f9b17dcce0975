#pragma once

#include <string>

namespace fauna {

/// Every key of the pack format as Markdown tables, made from the field tables.
[[nodiscard]] std::string fieldReference();

} // namespace fauna
