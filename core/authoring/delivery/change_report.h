#pragma once

#include "catalog/catalog.h"
#include "pack/entity.h"
#include "raster/image.h"

#include <atomic>

namespace fauna {

/// What a player would notice between two versions of a pack.
struct ChangeReport {
    struct Looks {
        std::string species;
        int seeds = 0;                                 ///< Of `seedsCompared`, that look different.
        Names pins;                                    ///< Likewise.
        std::vector<std::pair<Image, Image>> examples; ///< Before and after.
    };
    /// At the moment when it moves most.
    struct Share {
        std::string biome, species;
        Moment moment;
        double before = 0, after = 0; ///< Of the groups that its category really spawns.
    };
    struct Fate {
        std::string biome, species;
        std::optional<int> before, after; ///< The year in which it dies out, within `yearsCompared`.
    };

    static constexpr int seedsCompared = 1000, yearsCompared = 100;

    std::vector<EntityRef> added, removed, edited;
    /// Before and after. Everything else in the report goes by the new ids.
    std::vector<std::pair<EntityRef, EntityRef>> renamed;
    std::vector<Looks> looks;
    std::vector<Share> shares;
    std::vector<Fate> fates;
    InkColours coloursBefore{}, coloursAfter{};
};

[[nodiscard]] ChangeReport reportChanges(const Catalog& before, const Catalog& after,
                                         const std::atomic_bool& cancelled = false);

/// One sentence for each finding.
[[nodiscard]] Names linesOf(const ChangeReport& report);

/// Each species' examples in pairs, before beside after, on the ground's ink. Empty if no look has changed.
[[nodiscard]] Image pictureOf(const ChangeReport& report);

} // namespace fauna
