#pragma once

#include "delivery/export_job.h"

#include <QList>
#include <QString>

namespace fauna {

/// The exports last made from a pack, newest first, one to an output. They are kept with the designer's
/// settings. A pack that has no folder goes by the empty path.
[[nodiscard]] QList<ExportJob> presetsOf(const QString& packPath);
void rememberPreset(const QString& packPath, const ExportJob& job);

/// "Sprite sheet of deer, seed 7: deer.png".
[[nodiscard]] QString titleOf(const ExportJob& job);

} // namespace fauna
