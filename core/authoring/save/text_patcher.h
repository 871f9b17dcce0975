#pragma once

#include "pack/tree.h"

namespace fauna {

/// Whether aliases and `<<` merges that an edit leaves alone may stay.
enum class Aliases { Keep, WriteOut };

/// Changes as little of `text`, which parses to `source`, as will make it say `target`.
///
/// Nodes of `target` are matched to the text by their origins, as `applyChangeToSource` leaves them. The
/// caller must check the result: editing an anchor also changes its aliases.
[[nodiscard]] std::string patchText(std::string_view text, const Tree& source, const Tree& target,
                                    Aliases aliases);

} // namespace fauna
