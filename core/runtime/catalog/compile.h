#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// Checks a pack in one pass, and gives its catalog if there is no error.
/// Problems have paths; `locate` gives them files and lines.
///
/// `previous` only saves time: what has not changed since it was compiled is not checked again.
[[nodiscard]] Result<CatalogPtr> compile(const Pack& pack, const Catalog* previous = nullptr);

} // namespace fauna
