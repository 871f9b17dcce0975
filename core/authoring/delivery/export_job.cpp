#include "delivery/export_job.h"

#include "base/number.h"
#include "bundled/player_site.h"
#include "delivery/sheet_export.h"
#include "formats/specimen_pictures.h"
#include "save/pack_export.h"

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

/// The place and time at which a site opens. It has the pack's first biome if it names no land.
SceneRun openingOf(const Catalog& catalog, const SceneRun& chosen) {
    SceneRun opening{.biome = chosen.biome, .map = chosen.map, .seed = chosen.seed, .moment = chosen.moment};
    if (const BiomePlan* usual = defaultBiome(catalog);
        usual != nullptr && (opening.biome + opening.map).empty())
        opening.biome = usual->id;
    return opening;
}

std::string queryOf(const SceneRun& opening) {
    return "biome=" + opening.biome + "&map=" + opening.map + "&seed=" + std::to_string(opening.seed) +
           "&hour=" + formatNumber(opening.moment.hour) +
           "&season=" + std::string(nameOf(opening.moment.season));
}

Result<PlannedExport> planPack(const Catalog& catalog, const ExportJob& job) {
    if (job.kind == ExportKind::Site && catalog.biomes.empty())
        return failure("the pack has no biome to play; add one");
    const std::string text = exportText(catalog.pack);
    if (Diagnostics refusal = refusalToLoad(text, job.output); !refusal.empty())
        return Failure{std::move(refusal)};
    Result<std::vector<Output>> files{std::vector<Output>{{job.output, text}}};
    if (job.kind == ExportKind::Site) {
        const SceneRun opening = openingOf(catalog, job.scene);
        if (Result<WorldSetup> setup = setupOfRun(catalog, opening); !setup)
            return Failure{std::move(setup.problems)};
        files = siteFiles(text, queryOf(opening), job.output);
    }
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

Result<Film> filmOfClip(const Catalog& catalog, const ExportJob& job) {
    if (job.species.size() != 1)
        return failure("a GIF of a clip shows one species; choose one");
    const SpeciesPlan* found = findPlan(catalog.species, job.species.front());
    if (found == nullptr)
        return Failure{{unknownEntity(catalog.pack, Section::Species, job.species.front())}};
    SpeciesPlan species = *found;
    if (!job.gait.empty()) {
        const auto gait = catalog.pack.gaits.find(job.gait);
        if (gait == catalog.pack.gaits.end())
            return Failure{{unknownEntity(catalog.pack, Section::Gaits, job.gait)}};
        if (const std::string misfit = misfitOf(gait->first, *gait->second, *species.kit); !misfit.empty())
            return Failure{{{.message = misfit, .path = {"gaits", gait->first, "foot_phases"}}}};
        species.gaits = {{gait->first, gait->second}};
    }
    SpriteSet sprites(species, completeSpecimen(species, job.recipe), defaultBiomePalette(catalog));
    const std::string& gait = species.gaits.front().id;
    const std::string gaitClip = gait.empty() ? "move" : gait;
    const std::string& id = job.clip.empty() ? gaitClip : job.clip;
    const int clip = findClip(sprites.clips(), id);
    if (clip < 0)
        return failure(unknownClip(species, sprites.clips(), id));
    return filmClip(sprites, clip, job.facing, job.framesPerSecond);
}

Result<Film> filmOfScene(const CatalogPtr& catalog, const SceneRun& run, const ProgressReport& report) {
    Result<FinishedScene> done = playScene(catalog, run, true, report);
    if (!done)
        return Failure{std::move(done.problems)};
    return {std::move(done->film)};
}

Result<Film> filmOf(const CatalogPtr& catalog, const ExportJob& job, const ProgressReport& report) {
    return job.kind == ExportKind::Gif ? filmOfClip(*catalog, job) : filmOfScene(catalog, job.scene, report);
}

Result<ExportPreview> previewPack(const CatalogPtr& catalog, const ExportJob& job) {
    const Pack& pack = catalog->pack;
    ExportPreview preview{{},
                          "Species: " + std::to_string(pack.species.size()) +
                              ". Biomes: " + std::to_string(pack.biomes.size()) +
                              ". Maps: " + std::to_string(pack.maps.size()) + "."};
    if (!catalog->biomes.empty())
        preview.film = filmOfScene(catalog, openingOf(*catalog, job.scene), {}).value.value_or(Film{});
    return {std::move(preview)};
}

} // namespace

Result<PlannedExport> planExport(const CatalogPtr& catalog, const ExportJob& job,
                                 const ProgressReport& report) {
    if (job.kind == ExportKind::Pack || job.kind == ExportKind::Site)
        return planPack(*catalog, job);
    if (job.kind == ExportKind::Sheet)
        return planSheets(*catalog, job, report);
    const auto halfOfReport = [&](int half) {
        return [&report, half](double done) { return !report || report((half + done) / 2); };
    };
    Result<Film> film = filmOf(catalog, job, halfOfReport(0));
    Result<std::string> gif =
        film ? gifOf(*film, job.scale, halfOfReport(1)) : Failure{std::move(film.problems)};
    if (!gif)
        return Failure{std::move(gif.problems)};
    return {PlannedExport{
        {{job.output, std::move(*gif)}}, "Wrote " + job.output + ".", {}, countOf(film->frames)}};
}

Result<ExportPreview> previewExport(const CatalogPtr& catalog, const ExportJob& job,
                                    const ProgressReport& report) {
    if (job.kind == ExportKind::Pack || job.kind == ExportKind::Site)
        return previewPack(catalog, job);
    if (job.kind == ExportKind::Sheet)
        return previewSheets(*catalog, job);
    Result<Film> film = filmOf(catalog, job, report);
    if (!film)
        return Failure{std::move(film.problems)};
    const Box size = film->frames.front().box();
    std::string words =
        std::to_string(size.width() * job.scale) + " x " + std::to_string(size.height() * job.scale) +
        " px, " + std::to_string(film->frames.size()) + (film->frames.size() == 1 ? " frame." : " frames.");
    return {ExportPreview{std::move(*film), std::move(words)}};
}

} // namespace fauna
