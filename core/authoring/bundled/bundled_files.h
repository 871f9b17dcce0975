#pragma once

#include "load/pack_source.h"

// Files that the build embeds in the binaries.
namespace fauna {

/// The pack that `new` copies and that the studio opens on.
[[nodiscard]] Pack starterPack();

/// The kit for imported animals that have no species yet.
[[nodiscard]] Shared<Kit> placeholderKit();

/// Ready-made parts, as a pack of small kits. Each is drawn with its point of attachment at the origin.
[[nodiscard]] Pack shelf();

/// The player's page, scripts and runtime, as they are built; nothing if this build has no WebAssembly
/// runtime.
[[nodiscard]] std::vector<NamedBytes> playerFiles();

} // namespace fauna
