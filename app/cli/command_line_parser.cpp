#include "command_line_parser.h"

#include "command_options.h"

namespace fauna::cli {
namespace {

constexpr int wrongUsage = 2;

void declareCommands(CLI::App& app, Invocation& invocation) {
    constexpr int maxSpecimens = 1'000'000, maxTicks = 100'000'000;
    constexpr double farthest = maxFocusChunk * chunkSize.x;
    Arguments& given = invocation.arguments;
    const auto command = [&](const std::string& name, Command run, const std::string& help) {
        return CommandOptions(app, invocation, name, run, help);
    };
    command("new", newPack, "Copy the starter pack into a new folder")
        .word("DIR", &Arguments::pack, "A folder that is new or empty")
        .flag("--empty", &Arguments::empty, "Start with no entities")
        .force();
    command("check", checkPack, "List all of a pack's problems").pack();
    command("set", setKey, "Change one value, and leave the rest of the text as it is")
        .pack()
        .entity()
        .word("KEY", &Arguments::key, "Such as spawns.0.weight")
        .word("VALUE", &Arguments::value, "Text as it is; anything else as YAML")
        .force();
    command("rename", renameId, "Change an entity's id; references follow")
        .pack()
        .entity()
        .word("NEW_ID", &Arguments::value, "The new id")
        .force();
    command("convert", convertFiles, "Rewrite as UTF-8 the files of a pack that are not")
        .pack()
        .encoding("--from", true, "Their encoding, such as windows-1252")
        .force();
    command("specimens", listSpecimens, "Describe a run of seeds, and draw their contact sheet")
        .pack()
        .species()
        .seed()
        .number("--count", given.count, 1, maxSpecimens, "How many seeds")
        .output("The contact sheet", false, {".png"})
        .scale();
    command("sheet", writeSheet, "Write sprite sheets, each with its JSON beside it")
        .pack()
        .sheetSpecies()
        .seed()
        .number("--count", given.seeds, 1, maxSeedsInExport, "Sheets of that many seeds, from --seed on")
        .flag("--pins", &Arguments::pins, "A sheet of each pinned specimen, for a species that has any")
        .ids("--clips", given.sheet.clips, "The clips to include, with commas between (default: all)")
        .facings()
        .scale()
        .choice("--layout", given.sheet.layout)
        .number("--padding", given.sheet.padding, 0, maxSheetPadding, "Empty pixels between the frames")
        .number("--max-size", given.sheet.maxSize, minSheetSize, maxSheetSize,
                "The most pixels on either side of a picture")
        .flag("--godot", &Arguments::godot, "Also write a Godot 4 SpriteFrames resource")
        .output("A folder, or the .png of one species", true);
    command("gif", writeGif, "Write a clip, or one cycle of a gait, as a GIF that repeats")
        .pack()
        .species()
        .seed()
        .text("--gait", given.gait, "A gait's id (default: the species' usual one)")
        .text("--clip", given.clip, "A clip's id, such as attack, to show in place of the gait")
        .choice("--facing", given.facing)
        .number("--fps", given.framesPerSecond, 0.0, 50.0, "Frames a second; 0 keeps the gait's cadence")
        .scale()
        .output("The picture", true, {".gif"});
    command("legibility", measureLegibility, "Measure a species' contrast with each biome's ground")
        .pack()
        .species()
        .seed()
        .choice("--season", given.moment.season)
        .choice("--vision", given.vision);
    command("palette", writePalette, "Write a palette's inks for another program")
        .pack()
        .word("PALETTE", &Arguments::subject, "A palette's id")
        .output("The file", true, {".gpl", ".hex"});
    command("health", checkSpecies,
            "Look for clipped, detached or hidden parts, missing eyes and actions out of reach")
        .pack()
        .species()
        .seed()
        .number("--count", given.count, 1, maxSpecimens, "How many seeds");
    command("invent", invent, "Add a new beast, made from a kit")
        .pack()
        .word("KIT", &Arguments::subject, "A kit's id")
        .seed()
        .force();
    command("odds", listOdds, "Give each species' share of a biome's spawns").pack().biome().moment();
    command("why", explainSpawning, "List every condition of a species' spawning, with its value")
        .pack()
        .biome()
        .word("SPECIES", &Arguments::value, "A species' id")
        .moment();
    command("roll", rollTable, "Draw groups as the spawner does, and count them")
        .pack()
        .biome()
        .number("--count", given.draws, 1, maxTicks, "Draws in each category")
        .seed()
        .moment();
    command("walk", takeWalk, "Count what a player sees on a ten-minute walk").pack().biome().seed().moment();
    command("populations", chartPopulations, "Run a biome's food web, and give its verdicts")
        .pack()
        .biome()
        .number("--years", given.years, 1, maxYears, "How long")
        .seed()
        .output("The counts, as a table or a chart", false, {".csv", ".png"});
    command("scene", runScene, "Run a world, and give its frame and hash")
        .pack()
        .land()
        .seed()
        .number("--x", given.scene.x, farthest,
                "The focus, in pixels to the right (default 0, or a map's middle)")
        .number("--y", given.scene.y, farthest, "The focus, in pixels of ground towards the viewer")
        .view()
        .number("--ticks", given.ticks, 0, maxTicks, "Steps of 1/60 s")
        .moment()
        .number("--year", given.year, 0.0, 1.0 * maxYears, "The year of the population chart")
        .placements()
        .flag("--no-spawning", &Arguments::noSpawning, "Leave the spawn table out")
        .output("The last frame as a PNG, or the last ten seconds as a GIF", false, {".png", ".gif"})
        .scale();
    command("evolve", evolveTraits, "Let species evolve their traits under selection")
        .pack()
        .biome()
        .ids("--species", given.species,
             "Who takes part, with commas between (default: a plant-eater and its hunter)")
        .seed()
        .number("--minutes", given.minutes, 0.0, 1440.0, "How long, in minutes of play")
        .flag("--no-predators", &Arguments::noPredators, "Leave the hunters out")
        .flag("--no-selection", &Arguments::noSelection,
              "Give each child the traits of any founder, as a control")
        .flag("--apply", &Arguments::applies, "Write the evolved ranges into the pack")
        .output("Counts and traits over time", false, {".csv"});
    command("arena", runArena, "Run a grid of animals driven by evolving programs")
        .number("--size", given.arena.size, minArenaSize, maxArenaSize, "Cells along a side")
        .number("--animals", given.arena.animals, 0, maxArenaAnimals, "How many to start with")
        .number("--food-cover", given.arena.foodCover, 0.0, 1.0, "The share of cells that start with food")
        .number("--food-value", given.arena.foodValue, 1, 255, "The energy in each")
        .number("--steps", given.steps, 0, maxTicks, "How long")
        .seed()
        .arenaRules()
        .file("--genome", given.genomeFile, "A program to start with, in place of the default")
        .file("--open", given.openedArena, "Carry on a saved arena, in place of a new one")
        .file("--save", given.savedArena, "Save the arena at the end")
        .output("Counts over time", false, {".csv"});
    command("inspect", inspectFile, "Show what an importer reads in an outside file")
        .word("FILE", &Arguments::subject, "Its format is found by content")
        .outsideEncoding()
        .seriesChoices();
    command("import", importFiles,
            "Add palettes, biomes, spawn tables, creatures, Tiled levels and other packs to a pack")
        .pack()
        .word("FILE", &Arguments::files, "Files or folders; their formats are found by content")
        .outsideEncoding()
        .flag("--replace", &Arguments::replaces, "Replace entities that have the same ids")
        .number("--inks", given.inks, jobCount, maxInks, "The most colours that a palette keeps as inks")
        .force();
    command("diff", comparePacks,
            "Say which specimens look different, whose share moved and who now dies out")
        .word("OLD", &Arguments::pack, "A pack's folder, or an export")
        .word("NEW", &Arguments::subject, "Another")
        .output("Changed specimens, side by side", false, {".png"});
    command("schema", writeSchemas, "Write JSON Schemas of the pack format, for text editors")
        .output("Their folder", true);
    command("export", exportPack, "Write the one file that the runtime loads")
        .pack()
        .output("The export", true);
    command("fields", listFields, "Print every key of the pack format, as Markdown");
    command("web", writeWeb, "Write a static site that plays the pack")
        .pack()
        .text("--biome", given.scene.biome, "The biome that it opens on (default: the pack's first)")
        .text("--map", given.scene.map, "The map that it opens on, in place of generated land")
        .seed()
        .moment()
        .output("The site's folder", true);
}

} // namespace

Invocation parseCommandLine(int count, char** words) {
    Invocation invocation;
    CLI::App app("Builds animals and the places where they live.", "faunakit");
    app.set_version_flag("--version", "faunakit " FAUNAKIT_VERSION);
    app.add_flag("--json", invocation.arguments.json)->group("");
    app.require_subcommand(1);
    app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
        Names known;
        for (const CLI::App* command : failed->get_subcommands(nullptr))
            known.push_back(command->get_name());
        const Names unknown = failed->remaining();
        const bool lacksCommand = failed->get_subcommands().empty() && !unknown.empty();
        return "faunakit: error: " +
               (lacksCommand ? "there is no command " + inQuotes(unknown.front()) + "; " +
                                   suggestion(unknown.front(), known)
                             : error.what()) +
               "\nRun with --help for usage.\n";
    });
    declareCommands(app, invocation);
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return {nullptr, {}, app.exit(error) == 0 ? 0 : wrongUsage};
    }
    return invocation;
}

} // namespace fauna::cli
