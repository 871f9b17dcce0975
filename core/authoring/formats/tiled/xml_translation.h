#pragma once

#include "pack/tree.h"

namespace fauna::tiled {

/// Parses a .tmx or .tsx file into the tree that its JSON form would give, except that every number and flag
/// is text. A text that was copied from between two tags has the Plain style, and begins at `origin.begin`.
[[nodiscard]] Result<Tree> translateXml(std::string_view text);

} // namespace fauna::tiled
