#pragma once

#include "pack/entity.h"

class QWidget;

namespace fauna {

/// Shows what an import would add, with pictures, and what it could not carry over. True if the designer goes
/// on.
[[nodiscard]] bool confirmImport(QWidget* parent, const Pack& before, const Pack& after,
                                 const Diagnostics& notes);

} // namespace fauna
