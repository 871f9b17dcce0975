#pragma once

#include "scene/scene.h"

namespace fauna {

/// The whole state of a world. `packMark` stands for the pack, which is not included.
[[nodiscard]] std::string snapshotOf(World& world, const std::string& packMark);

/// A scene that goes on with the same hashes as the one that was saved. It refuses damaged bytes, and those
/// of another pack or simulation.
[[nodiscard]] Result<std::unique_ptr<Scene>> sceneFrom(std::string_view snapshot, const CatalogPtr& catalog,
                                                       const std::string& packMark);

[[nodiscard]] std::string markOf(std::string_view bytes);

} // namespace fauna
