#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// Warns of caps that do nothing or shut a category, and of categories that look misspelt. A category is any
/// word, so a slip makes a new one, with its own cap and its own shares.
[[nodiscard]] Diagnostics adviceOnCategories(const Catalog& catalog);

} // namespace fauna
