#pragma once

#include "play/scene.h"

// Saving and restoring worlds. docs/saves.md describes the format, and what a later export keeps.
namespace fauna {

/// Equal worlds give equal bytes, on every platform.
[[nodiscard]] std::string saveWorld(const World& world, const Viewport& viewport = {});

/// With the export that the world was saved with, the scene goes on with the same hashes. With another it
/// keeps what still fits, and warnings name the rest. Any bytes are safe to give it.
///
/// `exportFingerprint` is `fingerprintOf` the export's bytes. Only saves of format 1 need it.
[[nodiscard]] Result<std::unique_ptr<Scene>> restoreWorld(std::string_view bytes, const CatalogPtr& catalog,
                                                          std::string_view exportFingerprint);

} // namespace fauna
