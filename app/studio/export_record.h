#pragma once

#include "save/export_writer.h"

// What the studio last wrote at each path, kept with the designer's settings.
namespace fauna {

void recordExported(const std::vector<Output>& files);

/// Whether writing would replace bytes that the studio did not write there.
[[nodiscard]] bool replacesOthersWork(const Output& file);

} // namespace fauna
