#pragma once

#include "delivery/export_job.h"

#include <QList>

class QWidget;

namespace fauna {

/// Plans every job on a worker, and waits for that. If it takes more than a moment it shows the progress,
/// with a Cancel button. Gives a result for each job, or nothing if the designer cancelled.
[[nodiscard]] std::optional<std::vector<Result<PlannedExport>>>
planWithProgress(const CatalogPtr& catalog, const QList<ExportJob>& jobs, QWidget* window);

} // namespace fauna
