#pragma once

#include "base/diagnostic.h"
#include "pack/kit.h"

// A channel is one thing that a key can move. It is named by its path in the key: a field such as {"head"},
// or an entry of a map such as {"bones", "tail"}.
namespace fauna {

/// The channels that a key does not leave at rest, in the order of its fields.
[[nodiscard]] std::vector<Path> channelsOf(const ClipKey& key);
/// The channels that any of a clip's keys moves, each once and in the same order.
[[nodiscard]] std::vector<Path> channelsOf(const Clip& clip);

/// Returns one channel of a key to rest.
void restChannel(ClipKey& key, const Path& channel);

/// Rounds a key's posture to what a person would type, keeps it within the format's ranges, and drops the map
/// entries that are at rest.
void tidyKey(ClipKey& key);

/// Drops the poses, bones and limbs that a key names and the kit lacks.
void dropUnknownNames(ClipKey& key, const Kit& kit);

} // namespace fauna
