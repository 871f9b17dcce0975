#pragma once

#include "formats/series_file.h"

class QWidget;

namespace fauna {

enum class Previewing { IfNeeded, Always };

/// Reads a file as a series. If it leaves open its encoding, its years or its decimal mark, a preview of its
/// table asks, and lets the designer choose its columns. Cancelling gives no value and no problem.
[[nodiscard]] Result<SeriesFile> readSeriesAsking(QWidget* parent, const std::string& path,
                                                  Previewing previewing);

} // namespace fauna
