#pragma once

#include "lab/arena_canvas.h"

namespace fauna {

/// The row that chooses a canvas's tool and brush, and zooms it.
[[nodiscard]] QWidget* arenaTools(ArenaCanvas& canvas);

} // namespace fauna
