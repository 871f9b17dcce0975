#pragma once

#include "delivery/progress.h"
#include "formats/image_encoding.h"
#include "play/scene.h"

namespace fauna {

/// A world to run for a while and then look at.
struct SceneRun {
    std::string biome = {}; ///< As WorldSetup::biome. A map needs none.
    std::string map = {};
    Seed seed = 1;
    Moment moment = {};
    int ticks = 0;
    Viewport view = {};                   ///< Only its size counts.
    double year = 0;                      ///< Of the population chart.
    std::optional<double> x = {}, y = {}; ///< The focus. By default it is the origin, or a map's middle.
    bool spawning = true;
    std::vector<std::pair<std::string, int>> placements = {}; ///< Species, and how many of each to add.
    bool operator==(const SceneRun&) const = default;
};

/// It fails if the catalog lacks the biome or the map.
[[nodiscard]] Result<WorldSetup> setupOfRun(const Catalog& catalog, const SceneRun& run);

/// A film holds no more than the last ten seconds of a run.
inline constexpr int maxFilmedTicks = 10 * ticksPerSecond;

struct FinishedScene {
    std::unique_ptr<Scene> scene;
    Film film; ///< At twenty frames a second. It has no frames unless they were asked for.
};

[[nodiscard]] Result<FinishedScene> playScene(const CatalogPtr& catalog, const SceneRun& run, bool isFilmed,
                                              const ProgressReport& report = {});

/// Refuses frames that would be too large to make.
[[nodiscard]] Result<std::string> gifOf(const Film& film, int scale, const ProgressReport& report = {});

} // namespace fauna
