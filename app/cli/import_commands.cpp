#include "base/number.h"
#include "bundled/bundled_files.h"
#include "formats/import_job.h"
#include "open_pack.h"

#include <set>

namespace fauna::cli {
namespace {

/// Whole numbers are written without a point.
Json numberJson(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value))
                                                                : Json(value);
}

Report reportOn(const PaletteFile& file) {
    Names colours;
    std::vector<int> alphas;
    for (const PaletteFile::Entry& entry : file.entries) {
        colours.push_back(formatColour(entry.colour));
        alphas.push_back(entry.alpha);
    }
    const std::size_t distinct = std::set(colours.begin(), colours.end()).size();
    Json json{
        {"format", file.format}, {"count", colours.size()}, {"distinct", distinct}, {"colors", colours}};
    if (std::any_of(alphas.begin(), alphas.end(), [](int alpha) { return alpha != 255; }))
        json["alpha"] = alphas;
    return {"A palette (" + file.format + ") of " + counted(colours.size(), "colour", "colours") + ":\n" +
                joined(colours, "\n") + "\n",
            json};
}

void addSpawn(Report& report, const MinecraftFile::Spawn& spawn) {
    report.json["spawns"].push_back({{"category", spawn.category.empty() ? Json() : Json(spawn.category)},
                                     {"id", spawn.id},
                                     {"weight", numberJson(spawn.weight)},
                                     {"min", spawn.min},
                                     {"max", spawn.max}});
    report.text += spawn.category + "\t" + spawn.id + "\tweight " + formatNumber(spawn.weight) +
                   "\tgroups of " + std::to_string(spawn.min) + " to " + std::to_string(spawn.max) + "\n";
}

Report reportOn(const MinecraftFile& file) {
    Report report{"A Minecraft file (" + file.layout + ") with " +
                      counted(file.spawns.size(), "spawn", "spawns") + ":\n",
                  {{"layout", file.layout}}};
    Json& json = report.json;
    if (file.modifierType.empty()) {
        json["creature_spawn_probability"] =
            file.creatureSpawnProbability ? Json(*file.creatureSpawnProbability) : Json();
        json["spawn_costs"] = Json::object();
        for (const auto& [id, cost] : file.spawnCosts)
            json["spawn_costs"][id] = {{"charge", cost.charge}, {"energy_budget", cost.energyBudget}};
    } else {
        json["type"] = file.modifierType;
        json["biomes"] = file.biomes.size() == 1 ? Json(file.biomes.front()) : Json(file.biomes);
    }
    json["spawns"] = Json::array();
    for (const MinecraftFile::Spawn& spawn : file.spawns)
        addSpawn(report, spawn);
    return report;
}

Report reportOn(const SeriesFile& file) {
    const auto periodJson = [](std::optional<double> period) {
        return period ? Json(std::round(*period * 1000) / 1000) : Json();
    };
    const double first = file.years.front(), last = file.years.back();
    Report report{"A series of " + counted(file.years.size(), "row", "rows") + ", from " +
                      formatNumber(first) + " to " + formatNumber(last) + ":\n",
                  {{"delimiter", file.delimiter},
                   {"rows", file.years.size()},
                   {"year_column", file.yearColumn},
                   {"first_year", numberJson(first)},
                   {"last_year", numberJson(last)},
                   {"years_consecutive", last - first == countOf(file.years) - 1},
                   {"columns", Json::object()}}};
    for (const SeriesFile::Column& column : file.columns) {
        const std::vector<double> peaks = peakYearsOf(file, column);
        const auto blanks = std::count(column.values.begin(), column.values.end(), std::nullopt);
        double sum = 0;
        for (const std::optional<double> value : column.values)
            sum += value.value_or(0);
        Json peakYears = Json::array();
        std::transform(peaks.begin(), peaks.end(), std::back_inserter(peakYears), numberJson);
        report.json["columns"][column.name] = {
            {"values", countOf(column.values) - blanks},
            {"sum", std::round(sum * 1e6) / 1e6},
            {"has_gaps", blanks > 0},
            {"peak_years", peakYears},
            {"mean_period", periodJson(meanPeriodOf(peaks))},
            {"naive_period", periodJson(meanPeriodOf(peakYearsOf(file, column, 1)))}};
        const std::optional<double> period = periodOf(file, column);
        const std::string lack = peaks.size() > 1 ? " has a gap in every cycle" : " has fewer than two peaks";
        report.text +=
            column.name + (period ? " peaks every " + periodJson(period).dump() + " years" : lack) + "\n";
    }
    return report;
}

Json numberJson(std::optional<double> value) {
    return value ? numberJson(*value) : Json();
}

Json jsonOf(const dwarf::Creature& creature) {
    const auto textJson = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json sizes = Json::object();
    for (const auto& [caste, size] : creature.adultSizes)
        sizes[caste] = numberJson(size);
    Json json{{"id", creature.id},
              {"copy_from", textJson(creature.copyFrom)},
              {"name", textJson(creature.name)},
              {"frequency", numberJson(creature.frequency)},
              {"frequency_token", numberJson(creature.frequencyToken)},
              {"cluster", {creature.cluster.low, creature.cluster.high}},
              {"population", {creature.population.low, creature.population.high}},
              {"biomes", creature.biomes},
              {"time", creature.flagsAmong(
                           {"DIURNAL", "NOCTURNAL", "CREPUSCULAR", "MATUTINAL", "VESPERTINE", "ALL_ACTIVE"})},
              {"season", creature.flagsAmong({"NO_SPRING", "NO_SUMMER", "NO_AUTUMN", "NO_WINTER"})},
              {"adult_size", numberJson(creature.adultSize)},
              {"adult_size_by_caste", sizes},
              {"flags", creature.flagsAmong({"UBIQUITOUS", "LARGE_ROAMING", "LARGE_PREDATOR", "SAVAGE",
                                             "GOOD", "EVIL", "DOES_NOT_EXIST"})}};
    if (!creature.unresolved.empty())
        json["unresolved"] = creature.unresolved;
    return json;
}

Report reportOn(const DwarfFile& file) {
    Report report{
        "Dwarf Fortress raws with " + counted(file.creatures.size(), "creature", "creatures") + ":\n",
        {{"count", file.creatures.size()}, {"patches", file.patches}, {"creatures", Json::array()}}};
    for (const dwarf::Creature& creature : file.creatures) {
        report.json["creatures"].push_back(jsonOf(creature));
        report.text +=
            creature.id + "\tfrequency " + formatNumber(creature.frequency) + "\tgroups of " +
            std::to_string(creature.cluster.low) + " to " + std::to_string(creature.cluster.high) + "\t" +
            (creature.adultSize ? formatNumber(*creature.adultSize) + " cm³" : "no size") + "\t" +
            joined(creature.biomes, ", ") +
            (creature.unresolved.empty() ? "" : "\tincomplete without " + joined(creature.unresolved, ", ")) +
            "\n";
    }
    for (const std::string& patch : file.patches)
        report.text += patch + "\ta patch, which is not applied\n";
    return report;
}

Report reportOn(const SpawnTableFile& file) {
    Report report{"A spawn table of " + counted(file.rows.size(), "row", "rows") + ":\n",
                  {{"layout", "spawn-table"}, {"spawns", Json::array()}}};
    for (const Spawn& row : file.rows)
        addSpawn(report, {row.category, row.species, row.weight, row.group.low, row.group.high});
    return report;
}

Report reportOn(const tiled::Level& level) {
    const std::string orientation = level.isIsometric ? "isometric" : "orthogonal";
    Report report{
        "A Tiled level (" + orientation + (level.isInfinite ? ", infinite" : "") + ") of " +
            std::to_string(level.bounds.width()) + " x " + std::to_string(level.bounds.height()) +
            " tiles, each " + std::to_string(level.tileWidth) + " x " + std::to_string(level.tileHeight) +
            " pixels:\n",
        {{"orientation", orientation}, {"tile_width", level.tileWidth}, {"tile_height", level.tileHeight}}};
    if (!level.isInfinite) {
        report.json["width"] = level.bounds.width();
        report.json["height"] = level.bounds.height();
    }
    report.json["layers"] = Json::array();
    for (const tiled::Layer& layer : level.layers)
        if (layer.isTileLayer) {
            const int tiles = layer.tileCount();
            report.json["layers"].push_back({{"name", layer.name}, {"tiles", tiles}});
            report.text += layer.name + "\t" + counted(tiles, "tile", "tiles") + "\n";
        }
    return report;
}

} // namespace

Report inspectFile(const Arguments& arguments) {
    dwarf::RelatedFiles relatedFiles({readFile, listFolder}, {}, arguments.reading.encoding);
    Result<ExternalFile> file = readExternalFile(arguments.subject, require(readFile(arguments.subject)),
                                                 arguments.reading, &relatedFiles, {readFile});
    require(file.problems);
    Report report = std::visit([](const auto& content) { return reportOn(content); }, *file);
    report.problems = std::move(file.problems);
    return report;
}

Report importFiles(const Arguments& arguments) {
    OpenPack open(arguments.pack);
    Pack edited = open.pack;
    const Imported imported = importAll(edited, arguments.files, {readFile, listFolder}, placeholderKit(),
                                        {arguments.reading, arguments.replaces, arguments.inks, starterPack(),
                                         open.stored.folder().string()});
    require(imported.notes);
    open.save(edited);

    Report report{{}, {{"imported", Json::array()}}, imported.notes};
    for (const EntityRef& entity : imported.entities) {
        report.text += "Imported " + entity.text() + ".\n";
        report.json["imported"].push_back(entity.text());
    }
    return report;
}

} // namespace fauna::cli
