#include "analysis/coat_advice.h"
#include "analysis/health_check.h"
#include "analysis/legibility.h"
#include "analysis/specimen_description.h"
#include "formats/image_encoding.h"
#include "formats/specimen_pictures.h"
#include "modelling/beast_generator.h"
#include "open_pack.h"
#include "play/scene.h"
#include "progress.h"

#include <iomanip>
#include <sstream>

namespace fauna::cli {
namespace {

std::string asPng(const Image& image, const InkColours& colours, int scale) {
    constexpr double maxPixels = 2e8;
    if (1.0 * image.box().width() * image.box().height() * scale * scale > maxPixels)
        throw CommandError{
            failure("the picture would have over 200 million pixels; lower --scale, --count or --view")
                .problems};
    return encodePng(enlarged(image, scale), colours);
}

SceneRun sceneRunOf(const Arguments& arguments) {
    SceneRun run = arguments.scene;
    run.biome = arguments.subject;
    run.seed = arguments.seed;
    run.moment = arguments.moment;
    run.ticks = arguments.ticks;
    run.year = arguments.year;
    run.spawning = !arguments.noSpawning;
    run.placements = arguments.placements;
    return run;
}

} // namespace

Report listSpecimens(const Arguments& arguments) {
    constexpr int maxDrawn = 10000;
    const OpenPack open(arguments.pack);
    const SpeciesPlan& species = open.species(arguments.subject);
    if (!arguments.output.empty() && arguments.count > maxDrawn)
        throw CommandError{failure("a contact sheet holds at most 10000 specimens; lower --count").problems};

    Report report{{}, {{"specimens", Json::array()}}};
    std::vector<Specimen> specimens;
    Progress progress(arguments.count, maxDrawn);
    for (int i = 0; i < arguments.count; ++i) {
        const Specimen& specimen =
            specimens.emplace_back(drawSpecimen(species, arguments.seed + static_cast<Seed>(i)));
        const std::string description = describe(species, specimen);
        Json entry{{"seed", specimen.seed},       {"name", inventName(specimen.seed)},
                   {"variant", specimen.variant}, {"choices", Json::object()},
                   {"genes", Json::object()},     {"description", description}};
        for (const auto& [slot, option] : specimen.choices)
            entry["choices"][slot] = option;
        for (const auto& [gene, value] : specimen.genes)
            entry["genes"][gene] = value;
        report.json["specimens"].push_back(std::move(entry));
        report.text += std::to_string(specimen.seed) + "\t" + description + "\n";
        progress.reach(i);
    }
    if (!arguments.output.empty()) {
        const PalettePlan& palette = defaultBiomePalette(*open.catalog);
        const Image sheet = open.made(makeContactSheet(species, specimens, palette));
        open.write({{arguments.output, asPng(sheet, palette.coloursAt(Period::Day), arguments.scale)}},
                   arguments);
    }
    return report;
}

Report measureLegibility(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const SpeciesPlan& species = open.species(arguments.subject);
    Json list = Json::array();
    std::ostringstream table;
    table << std::fixed << std::setprecision(0) << "  day  night  biome\n";
    for (const BiomePlan& biome : open.catalog->biomes) {
        const AnimalOnGround picture = animalOnGround(
            *open.catalog, species, drawSpecimen(species, arguments.seed), biome, arguments.moment.season);
        Json entry{{"id", biome.id}};
        for (const Period period : {Period::Day, Period::Night}) {
            const Legibility measured = legibilityOf(picture, period, arguments.vision);
            entry[std::string(nameOf(period))] = {{"contrast", measured.contrast}, {"lost", measured.lost}};
            table << std::setw(5) << measured.contrast << "  ";
        }
        table << biome.id << '\n';
        list.push_back(std::move(entry));
    }
    return {table.str(),
            {{"biomes", list}},
            open.located(adviceOnCoat(*open.catalog, species, arguments.vision))};
}

Report checkSpecies(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const SpeciesPlan& species = open.species(arguments.subject);
    Diagnostics found;
    for (const HealthFinding& finding :
         checkHealth(species, defaultBiomePalette(*open.catalog), {arguments.seed, arguments.count}))
        found.push_back({Severity::Warning,
                         "seed " + std::to_string(finding.specimen.seed) + ": " + finding.message,
                         Path{"kits", species.source->kit} / finding.part});
    return {counted(found.size(), "finding", "findings") + ".\n",
            {{"findings", found.size()}},
            open.located(found)};
}

Report runScene(const Arguments& arguments) {
    constexpr int longRun = 20000;
    const OpenPack open(arguments.pack);
    const bool isFilmed = lowered(arguments.output).ends_with(".gif");
    const FinishedScene done =
        require(withProgress(arguments.ticks >= longRun, [&](const ProgressReport& report) {
            return playScene(open.checked(), sceneRunOf(arguments), isFilmed, report);
        }));
    Scene& scene = *done.scene;
    if (!arguments.output.empty())
        open.write({{arguments.output, isFilmed ? require(gifOf(done.film, arguments.scale))
                                                : asPng(scene.draw(), scene.colours(), arguments.scale)}},
                   arguments);
    const std::string hash = scene.hash();
    const std::size_t animals = scene.world().animals().size();
    return {counted(animals, "animal", "animals") + ", hash " + hash + "\n",
            {{"hash", hash}, {"animals", animals}}};
}

} // namespace fauna::cli
