#include "command_line_parser.h"

#include "base/number.h"
#include "delivery/sheet_export.h"
#include "text/charsets.h"

#include <CLI/CLI.hpp>

#include <limits>

namespace fauna::cli {
namespace {

constexpr int wrongUsage = 2;

/// The pack's own number grammar: CLI11 would read 010 as eight, and accept nan.
template <class T> T readNumber(const std::string& option, const std::string& text, T low, T high) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < low || *value > high || (std::is_integral_v<T> && *value != std::floor(*value)))
        throw CLI::ValidationError(option + " needs a " + (std::is_integral_v<T> ? "whole " : "") +
                                   "number from " + formatNumber(low) + " to " + formatNumber(high) +
                                   ", not " + inQuotes(text));
    return static_cast<T>(*value);
}

/// Declares one command, option by option.
class CommandLineParser {
public:
    CommandLineParser(CLI::App& app, Invocation& invocation, const std::string& name, Command command,
                      const std::string& help)
        : m_app(*app.add_subcommand(name, help)), m_arguments(invocation.arguments) {
        m_app.callback([&invocation, command] { invocation.command = command; });
        m_app.add_flag("--json", m_arguments.json, "Print one JSON object");
    }

    template <class T>
    CommandLineParser& word(const std::string& name, T Arguments::*member, const std::string& help) {
        m_app.add_option(name, m_arguments.*member, help)->required()->type_name("");
        return *this;
    }

    CommandLineParser& flag(const std::string& name, bool Arguments::*member, const std::string& help) {
        m_app.add_flag(name, m_arguments.*member, help);
        return *this;
    }

    template <class T>
    CommandLineParser& number(const std::string& name, T& target, T low, T high, const std::string& help) {
        const auto read = [name, &target, low, high](const std::string& text) {
            target = readNumber(name, text, low, high);
        };
        m_app.add_option_function<std::string>(name, read, help + " (default " + formatNumber(target) + ")")
            ->type_name("N");
        return *this;
    }

    /// A number from -`most` to `most` that may be left out.
    CommandLineParser& number(const std::string& name, std::optional<double>& target, double most,
                              const std::string& help) {
        const auto read = [name, &target, most](const std::string& text) {
            target = readNumber(name, text, -most, most);
        };
        m_app.add_option_function<std::string>(name, read, help)->type_name("N");
        return *this;
    }

    CommandLineParser& land() {
        m_app
            .add_option(
                "BIOME", m_arguments.subject,
                "A biome's id, or several with commas between, to be placed by climate. A map needs none")
            ->type_name("");
        m_app.parse_complete_callback([&given = m_arguments] {
            if (given.subject.empty() && given.scene.map.empty())
                throw CLI::RequiredError("BIOME or --map");
        });
        return text("--map", m_arguments.scene.map, "One of the pack's maps, in place of generated land");
    }

    CommandLineParser& sheetSpecies() {
        m_app.add_option("SPECIES", m_arguments.species, "The ids of one or more species")
            ->type_name("")
            ->delimiter(',');
        m_app.parse_complete_callback([&given = m_arguments] {
            if (given.species.empty() != given.all)
                throw CLI::ValidationError("name one or more species, or else give --all");
            if (namesOnePicture(given.output) && given.species.size() != 1)
                throw CLI::ValidationError("the sheets of several species go in a folder; give -o DIR");
            if (const FilePath output(given.output);
                output.has_extension() && !namesOnePicture(given.output) && !isFolder(output))
                throw CLI::ValidationError(
                    "--output: the name must end in .png, or be a folder's; end a new folder's name with /");
        });
        return flag("--all", &Arguments::all, "Every species of the pack");
    }

    CommandLineParser& facings() {
        m_app
            .add_option("--facings", m_arguments.sheet.facings,
                        "East and west, those and south and north, or all (default 8)")
            ->check(CLI::IsMember({2, 4, 8}))
            ->type_name("N");
        return *this;
    }

    CommandLineParser& view() {
        const auto read = [&view = m_arguments.scene.view](const std::string& text) {
            const Names sides = split(lowered(text), 'x');
            if (sides.size() == 2)
                view = {readNumber("--view", sides[0], minFrameSide, maxFrameLongSide),
                        readNumber("--view", sides[1], minFrameSide, maxFrameLongSide)};
            if (sides.size() != 2 || !view.isValid())
                throw CLI::ValidationError(
                    "--view needs a size such as 640x360, up to 1920x1080 either way up, not " +
                    inQuotes(text));
        };
        m_app
            .add_option_function<std::string>("--view", read, "The frame's size in pixels (default 320x180)")
            ->type_name("WxH");
        return *this;
    }

    CommandLineParser& pack() { return word("PACK", &Arguments::pack, "A pack's folder, or an export"); }
    CommandLineParser& species() { return word("SPECIES", &Arguments::subject, "A species' id"); }
    CommandLineParser& biome() { return word("BIOME", &Arguments::subject, "A biome's id"); }
    CommandLineParser& entity() {
        return word("ENTITY", &Arguments::subject, "Such as biomes/forest, or pack for the settings");
    }
    CommandLineParser& seed() {
        return number<Seed>("--seed", m_arguments.seed, 0, std::numeric_limits<Seed>::max(), "The seed");
    }
    CommandLineParser& scale() {
        return number("--scale", m_arguments.scale, 1, maxExportScale, "Enlarge the picture");
    }

    CommandLineParser& text(const std::string& name, std::string& target, const std::string& help) {
        m_app.add_option(name, target, help)->type_name("ID");
        return *this;
    }

    template <Choice T> CommandLineParser& choice(const std::string& name, T& target) {
        const Names known(names(Tag<T>{}).begin(), names(Tag<T>{}).end());
        const auto read = [name, known, &target](const std::string& text) {
            if (indexOf(known, lowered(text)) < 0)
                throw CLI::ValidationError(name + " cannot be " + inQuotes(text) + "; " +
                                           suggestion(text, known));
            target = choiceNamed<T>(lowered(text));
        };
        m_app
            .add_option_function<std::string>(
                name, read, joined(known, ", ") + " (default " + std::string(nameOf(target)) + ")")
            ->type_name("NAME");
        return *this;
    }

    CommandLineParser& moment() {
        return choice("--season", m_arguments.moment.season)
            .number("--hour", m_arguments.moment.hour, 0.0, 24.0, "The hour, from 0 to 24");
    }

    CommandLineParser& placements() {
        const auto read = [&placements = m_arguments.placements](const Names& texts) {
            for (const std::string& text : texts) {
                const std::size_t equals = text.rfind('=');
                if (equals == std::string::npos)
                    throw CLI::ValidationError("--place needs SPECIES=N, not " + inQuotes(text));
                placements.emplace_back(text.substr(0, equals),
                                        readNumber("--place", text.substr(equals + 1), 0, maxAnimals));
            }
        };
        m_app.add_option_function<Names>("--place", read, "Add N animals near the focus; may be repeated")
            ->type_name("SPECIES=N")
            ->allow_extra_args(false);
        return *this;
    }

    CommandLineParser& file(const std::string& name, std::string& target, const std::string& help) {
        m_app.add_option(name, target, help)->type_name("PATH");
        return *this;
    }

    CommandLineParser& ids(const std::string& name, Names& target, const std::string& help) {
        m_app.add_option(name, target, help)->type_name("ID")->delimiter(',')->allow_extra_args(false);
        return *this;
    }

    /// An option for each field of ArenaRules.
    CommandLineParser& arenaRules() {
        forEachField<ArenaRules>([this](const auto& field) {
            const std::string name = "--" + replaced(field.info.key, "_", "-");
            auto& target = m_arguments.arena.rules.*field.member;
            using Value = std::remove_reference_t<decltype(target)>;
            if constexpr (Choice<Value>)
                choice(name, target);
            else
                number(name, target, static_cast<Value>(field.info.range.min),
                       static_cast<Value>(field.info.range.max),
                       std::string(field.info.help.substr(0, field.info.help.size() - 1)));
            m_app.get_option(name)->each([&keys = m_arguments.givenRules, key = field.info.key](
                                             const std::string& /*text*/) { keys.emplace_back(key); });
        });
        return *this;
    }

    /// With no `extensions`, any name will do.
    CommandLineParser& output(const std::string& help, bool isRequired, const Names& extensions = {}) {
        const auto check = [extensions](const std::string& path) -> std::string {
            const bool fits =
                std::any_of(extensions.begin(), extensions.end(),
                            [&](const std::string& extension) { return lowered(path).ends_with(extension); });
            if (path.empty())
                return "the name is empty";
            return fits || extensions.empty() ? "" : "the name must end in " + joined(extensions, " or ");
        };
        m_app.add_option("-o,--output", m_arguments.output, help)
            ->required(isRequired)
            ->type_name("PATH")
            ->check(check);
        return force();
    }

    /// Every command that writes takes this, so that a script can pass it to them all.
    CommandLineParser& force() {
        return flag("--force", &Arguments::force, "Replace other programs' files too, though never a pack's");
    }

    CommandLineParser& encoding(const std::string& name, bool isRequired, const std::string& help) {
        const auto check = [](const std::string& charset) -> std::string {
            return isKnownCharset(charset)
                       ? ""
                       : "there is no encoding " + inQuotes(charset) + "; name one such as windows-1252";
        };
        m_app.add_option(name, m_arguments.reading.encoding, help)
            ->required(isRequired)
            ->type_name("NAME")
            ->check(check);
        return *this;
    }

    CommandLineParser& outsideEncoding() {
        return encoding("--encoding", false, "The encoding of text with no byte-order mark (default UTF-8)");
    }

    CommandLineParser& seriesChoices() {
        SeriesChoices& choices = m_arguments.reading.series;
        m_app.add_option("--year-column", choices.yearColumn, "The heading or number of a series' years")
            ->type_name("NAME");
        const auto readCodes = [&choices](const Names& texts) {
            constexpr double largest = 1e15;
            for (const std::string& text : texts)
                choices.missingCodes.push_back(readNumber("--missing", text, -largest, largest));
        };
        m_app
            .add_option_function<Names>("--missing", readCodes,
                                        "A number that stands for no count; may be repeated")
            ->type_name("N")
            ->allow_extra_args(false);
        return choice("--decimal", choices.decimalMark);
    }

private:
    CLI::App& m_app;
    Arguments& m_arguments;
};

void declareCommands(CLI::App& app, Invocation& invocation) {
    constexpr int maxSpecimens = 1'000'000, maxTicks = 100'000'000;
    constexpr double farthest = maxFocusChunk * chunkSize.x;
    Arguments& given = invocation.arguments;
    const auto command = [&](const std::string& name, Command run, const std::string& help) {
        return CommandLineParser(app, invocation, name, run, help);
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
    command("odds", listOdds, "Give each species' exact share of a biome's spawns").pack().biome().moment();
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
