#pragma once

#include "delivery/export_job.h"

// The part of `planExport` and `previewExport` that deals with sprite sheets.
namespace fauna {

[[nodiscard]] Result<PlannedExport> planSheets(const Catalog& catalog, const ExportJob& job,
                                               const ProgressReport& report);
[[nodiscard]] Result<ExportPreview> previewSheets(const Catalog& catalog, const ExportJob& job);

/// Whether a job's output names the picture of one species, and not a folder.
[[nodiscard]] bool namesOnePicture(const std::string& output);

} // namespace fauna
