#pragma once

#include "catalog/catalog.h"
#include "creature/facing.h"
#include "formats/sprite_sheets.h"
#include "save/export_writer.h"

namespace fauna {

enum class ExportKind { Pack, Site, Sheet, Gif };
inline constexpr std::array<std::string_view, 4> exportKindNames{"export", "web", "sheet", "gif"};
constexpr const auto& names(Tag<ExportKind>) {
    return exportKindNames;
}

/// One export, as the studio and the command line both describe it, so that they give the same bytes.
struct ExportJob {
    ExportKind kind = ExportKind::Pack;
    std::string output;
    // For pictures.
    std::string species = {};
    Specimen recipe = {1};
    // For a GIF.
    std::string gait = {}; ///< The usual one if empty.
    Facing facing = Facing::East;
    int scale = 1;
    double framesPerSecond = 0; ///< 0 keeps the gait's cadence.
    std::string clip = {};      ///< It takes the place of the gait.
    SheetOptions sheet = {};
    bool operator==(const ExportJob&) const = default;
};

/// What a pack asks of a phone, in its most demanding biome and at the default reach.
struct RuntimeCost {
    std::size_t fileBytes = 0;
    std::size_t spriteBytes = 0; ///< An estimate, if every picture of every animal were drawn.
    int animals = 0;
};

/// An export that is made but not yet written. `writeOutputs` does that.
struct PlannedExport {
    std::vector<Output> files;
    std::string words;                    ///< What to tell the user once the files are written.
    std::optional<RuntimeCost> cost = {}; ///< For a pack or a site.
    int frames = 0;                       ///< Of a GIF.
};

/// It touches no file, and fails for an export that would not load or a sprite that would be clipped. Errors
/// about the pack have paths.
[[nodiscard]] Result<PlannedExport> planExport(const Catalog& catalog, const ExportJob& job);

} // namespace fauna
