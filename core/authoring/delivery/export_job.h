#pragma once

#include "creature/facing.h"
#include "delivery/scene_run.h"
#include "formats/sprite_sheets.h"
#include "save/export_writer.h"

namespace fauna {

enum class ExportKind { Pack, Site, Sheet, Gif, Scene };
inline constexpr std::array<std::string_view, 5> exportKindNames{"export", "web", "sheet", "gif", "scene"};
constexpr const auto& names(Tag<ExportKind>) {
    return exportKindNames;
}

inline constexpr int maxExportScale = 16, maxSeedsInExport = 100;

/// One export, as the studio and the command line both describe it, so that they give the same bytes.
struct ExportJob {
    ExportKind kind = ExportKind::Pack;
    /// A file, or a folder for a site. For sheets it is a folder, or else the PNG of one species.
    std::string output;
    // For sheets, and for a GIF of a clip, which takes one species.
    Names species = {};
    Specimen recipe = {1};
    int scale = 1; ///< It enlarges a scene too.
    // For a GIF of a clip.
    std::string gait = {}; ///< The usual one if empty.
    std::string clip = {}; ///< It takes the place of the gait.
    Facing facing = Facing::East;
    double framesPerSecond = 0; ///< 0 keeps the clip's timing.
    // For sheets.
    bool takesAllSpecies = false; ///< In place of `species`.
    bool takesPins = false;       ///< A species that has pins gets a sheet for each, in place of the seeds.
    int seeds = 1;                ///< How many, from the recipe's on.
    bool writesGodot = false;
    SheetOptions sheet = {};

    SceneRun scene = {};   ///< For a GIF of the scene. Its land, seed and moment are also where a site opens.
    std::string name = {}; ///< What the studio lists it as, if the designer has named it.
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
[[nodiscard]] Result<PlannedExport> planExport(const CatalogPtr& catalog, const ExportJob& job,
                                               const ProgressReport& report = {});

struct ExportPreview {
    Film film; ///< A GIF is not yet enlarged. For sheets it is the first of them, and for a pack its opening
               ///< view.
    std::string words;
};

/// What a job will look like. It is quick however many sheets the job has, and needs no output.
[[nodiscard]] Result<ExportPreview> previewExport(const CatalogPtr& catalog, const ExportJob& job,
                                                  const ProgressReport& report = {});

} // namespace fauna
