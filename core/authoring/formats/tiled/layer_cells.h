#pragma once

#include "formats/tiled/source_file.h"

namespace fauna::tiled {

/// Decodes the cells of `box` from `data`, which belongs to `layer` or to one of its chunks. The layer gives
/// the encoding and the compression. It throws a Refusal unless there is exactly one number for each cell,
/// and never unpacks more than that.
[[nodiscard]] Grid<Gid> decodeCells(const Element& layer, const Element& data, Box box);

} // namespace fauna::tiled
