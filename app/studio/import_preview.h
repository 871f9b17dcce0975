#pragma once

#include "formats/import_job.h"

class QWidget;

namespace fauna {

struct PlannedImport {
    Pack pack; ///< As it would be afterwards.
    Imported imported;
};

/// Shows what an import would add or change, with pictures, and what it could not carry over. `plan` is told
/// whether to replace entities that have the same ids. Gives the designer's choice of that, or nothing if
/// they cancel.
[[nodiscard]] std::optional<bool> confirmImport(QWidget* parent, const Pack& before,
                                                const std::function<PlannedImport(bool replaces)>& plan);

} // namespace fauna
