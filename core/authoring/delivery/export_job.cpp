#include "delivery/export_job.h"

#include "base/number.h"
#include "bundled/player_site.h"
#include "delivery/picture_recipe.h"
#include "formats/image_encoding.h"
#include "formats/sprite_sheets.h"
#include "play/scene.h"
#include "save/pack_export.h"

#include "formats/specimen_pictures.h"
#include <set>

namespace fauna {
namespace {

/// A run of looks, each in eight facings.
std::size_t spriteBytesOf(const Catalog& catalog, const SpeciesPlan& species) {
    constexpr std::size_t stepsIntoPose = 3, glances = 2;
    SpriteSet sprites(species, drawSpecimen(species, 1), catalog.defaultPalette,
                      catalog.pack.settings->sceneScale, SpriteDetail::InksOnly);
    std::size_t frames = glances + stepsIntoPose * sprites.poses().size();
    for (std::size_t tier = 0; tier < speedTierNames.size(); ++tier)
        frames += species.gaits[std::min(tier, species.gaits.size() - 1)].gait->frames;
    for (const std::string_view id : worldClipNames)
        if (const int clip = findClip(sprites.clips(), id);
            clip >= 0 && sprites.clips()[clip].keyed != nullptr)
            frames += sprites.clips()[clip].frames;
    const Sprite& standing = sprites.sprite({});
    return seedsInRun * facingNames.size() * frames * bytesOf(standing);
}

RuntimeCost runtimeCostOf(const Catalog& catalog, std::size_t fileBytes) {
    RuntimeCost most{fileBytes};
    std::vector<std::size_t> bySpecies;
    for (const SpeciesPlan& species : catalog.species)
        bySpecies.push_back(spriteBytesOf(catalog, species));
    for (const BiomePlan& biome : catalog.biomes) {
        RuntimeCost own;
        std::set<int> counted;
        for (const Category& category : biome.categories) {
            own.animals = std::min(own.animals + category.cap, maxAnimals);
            for (const SpawnRow& row : category.rows)
                if (counted.insert(row.species).second)
                    own.spriteBytes += bySpecies[row.species];
        }
        most = {fileBytes, std::max(most.spriteBytes, std::min(own.spriteBytes, maxCachedSpriteBytes)),
                std::max(most.animals, own.animals)};
    }
    return most;
}

/// The runtime's limits on one file are tighter than those on a folder.
Diagnostics refusalToLoad(const std::string& text, const std::string& output) {
    for (const Diagnostic& problem : locate(readExport({output, text}), {}))
        if (problem.severity == Severity::Error)
            return failure("the export would not load, so it was not written: " + problem.message, output)
                .problems;
    return {};
}

Result<PlannedExport> planPack(const Catalog& catalog, const ExportJob& job) {
    if (job.kind == ExportKind::Site && catalog.biomes.empty())
        return failure("the pack has no biome to play; add one");
    const std::string text = exportText(catalog.pack);
    if (Diagnostics refusal = refusalToLoad(text, job.output); !refusal.empty())
        return Failure{std::move(refusal)};
    Result<std::vector<Output>> files{std::vector<Output>{{job.output, text}}};
    if (job.kind == ExportKind::Site)
        files = siteFiles(text, job.output);
    if (!files)
        return Failure{std::move(files.problems)};
    const RuntimeCost cost = runtimeCostOf(catalog, text.size());
    return {PlannedExport{
        std::move(*files),
        "Wrote " + job.output + ": " + std::to_string((text.size() + 999) / 1000) +
            " KB of YAML, up to about " +
            formatNumber(std::ceil(static_cast<double>(cost.spriteBytes) / 1e5) / 10) +
            " MB of sprites, and at most " + std::to_string(cost.animals) + " animals." +
            (job.kind == ExportKind::Site ? " Serve that folder over HTTP and open index.html." : ""),
        cost}};
}

Result<PlannedExport> planPicture(const Catalog& catalog, const ExportJob& job, SpeciesPlan species) {
    if (!job.gait.empty()) {
        const auto gait = catalog.pack.gaits.find(job.gait);
        if (gait == catalog.pack.gaits.end())
            return Failure{{unknownEntity(catalog.pack, Section::Gaits, job.gait)}};
        if (const std::string misfit = misfitOf(gait->first, *gait->second, *species.kit); !misfit.empty())
            return Failure{{{.message = misfit, .path = {"gaits", gait->first, "foot_phases"}}}};
        species.gaits = {{gait->first, gait->second}};
    }
    SpriteSet sprites(species, completeSpecimen(species, job.recipe), defaultBiomePalette(catalog));
    if (job.kind == ExportKind::Gif) {
        const std::string& gait = species.gaits.front().id;
        const std::string gaitClip = gait.empty() ? "move" : gait;
        const std::string& id = job.clip.empty() ? gaitClip : job.clip;
        const int clip = findClip(sprites.clips(), id);
        if (clip < 0)
            return failure(unknownClip(species, sprites.clips(), id));
        Result<std::string> gif = makeClipGif(sprites, clip, job.facing, job.scale, job.framesPerSecond);
        if (!gif)
            return Failure{std::move(gif.problems)};
        return {PlannedExport{
            {{job.output, std::move(*gif)}}, "Wrote " + job.output + ".", {}, sprites.clips()[clip].frames}};
    }
    Result<SpriteSheet> sheet = makeSpriteSheet(sprites, FilePath(job.output).filename().string(), job.sheet);
    if (!sheet)
        return Failure{std::move(sheet.problems)};
    const FilePath data = FilePath(job.output).replace_extension(".json");
    std::string png = encodePng(sheet->image, sprites.palette().coloursAt(Period::Day),
                                recipeOf(catalog, species, sprites.specimen()));
    return {PlannedExport{
        {{job.output, std::move(png)}, {data, sheet->json, fileHolds(data, std::string(sheetJsonMark))}},
        "Wrote " + job.output + " and " + data.string() + "."}};
}

} // namespace

Result<PlannedExport> planExport(const Catalog& catalog, const ExportJob& job) {
    if (job.kind == ExportKind::Pack || job.kind == ExportKind::Site)
        return planPack(catalog, job);
    const SpeciesPlan* species = findPlan(catalog.species, job.species);
    return species != nullptr ? planPicture(catalog, job, *species)
                              : Failure{{unknownEntity(catalog.pack, Section::Species, job.species)}};
}

} // namespace fauna
