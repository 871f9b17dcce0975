#include "delivery/change_report.h"
#include "delivery/export_job.h"
#include "formats/image_encoding.h"
#include "open_pack.h"
#include "progress.h"

namespace fauna::cli {
namespace {

ExportJob jobOf(ExportKind kind, const Arguments& given) {
    return {
        .kind = kind,
        .output = given.output,
        .species = kind == ExportKind::Gif ? Names{given.subject} : given.species,
        .recipe = {given.seed},
        .scale = given.scale,
        .gait = given.gait,
        .clip = given.clip,
        .facing = given.facing,
        .framesPerSecond = given.framesPerSecond,
        .takesAllSpecies = given.all,
        .takesPins = given.pins,
        .seeds = given.seeds,
        .writesGodot = given.godot,
        .sheet = given.sheet,
        .scene = {
            .biome = given.scene.biome, .map = given.scene.map, .seed = given.seed, .moment = given.moment}};
}

/// `image` and `data` are those of the first sheet.
Json sheetFilesJson(const std::vector<Output>& files) {
    Json json{{"image", files[0].path.string()}, {"data", files[1].path.string()}, {"files", Json::array()}};
    for (const Output& file : files)
        json["files"].push_back(file.path.string());
    return json;
}

Report deliver(ExportKind kind, const Arguments& given) {
    const OpenPack open(given.pack);
    const PlannedExport done = open.made(withProgress(
        kind == ExportKind::Sheet && (given.all || given.seeds > 1), [&](const ProgressReport& report) {
            return planExport(open.checked(), jobOf(kind, given), report);
        }));
    open.write(done.files, given);
    if (const std::optional<RuntimeCost>& cost = done.cost)
        return {done.words + "\n",
                {{"path", given.output},
                 {"bytes", cost->fileBytes},
                 {"sprite_bytes", cost->spriteBytes},
                 {"most_animals", cost->animals}},
                open.problems};
    return {done.words + "\n", kind == ExportKind::Gif
                                   ? Json{{"image", given.output}, {"frames", done.frames}}
                                   : sheetFilesJson(done.files)};
}

} // namespace

Report exportPack(const Arguments& arguments) {
    return deliver(ExportKind::Pack, arguments);
}

Report writeWeb(const Arguments& arguments) {
    return deliver(ExportKind::Site, arguments);
}

Report writeSheet(const Arguments& arguments) {
    return deliver(ExportKind::Sheet, arguments);
}

Report writeGif(const Arguments& arguments) {
    return deliver(ExportKind::Gif, arguments);
}

Report comparePacks(const Arguments& arguments) {
    const OpenPack before(arguments.pack), after(arguments.subject);
    const ChangeReport changes = reportChanges(*before.checked(), *after.checked());
    if (!arguments.output.empty()) {
        const Image picture = changes.looks.empty() ? Image({0, 0, 1, 1}, clear) : pictureOf(changes);
        after.write({{arguments.output, encodePng(enlarged(picture, 3), changes.coloursAfter)}}, arguments);
    }
    const Names lines = linesOf(changes);
    Report report{lines.empty() ? "Nothing differs.\n" : joined(lines, "\n") + "\n"};
    for (const auto& [key, entities] :
         {std::pair("added", &changes.added), {"removed", &changes.removed}, {"edited", &changes.edited}}) {
        report.json[key] = Json::array();
        for (const EntityRef& entity : *entities)
            report.json[key].push_back(entity.text());
    }
    // To a script that tracks files, a rename also removes one and adds another.
    report.json["renamed"] = Json::array();
    for (const auto& [from, to] : changes.renamed) {
        report.json["renamed"].push_back({{"from", from.text()}, {"to", to.text()}});
        report.json["removed"].push_back(from.text());
        report.json["added"].push_back(to.text());
    }
    report.json["looks"] = report.json["shares"] = report.json["extinctions"] = Json::array();
    for (const ChangeReport::Looks& looks : changes.looks)
        report.json["looks"].push_back({{"species", looks.species},
                                        {"changed", looks.seeds},
                                        {"of", ChangeReport::seedsCompared},
                                        {"pins", looks.pins}});
    for (const ChangeReport::Share& share : changes.shares)
        report.json["shares"].push_back({{"biome", share.biome},
                                         {"species", share.species},
                                         {"hour", share.moment.hour},
                                         {"season", nameOf(share.moment.season)},
                                         {"before", share.before},
                                         {"after", share.after}});
    for (const ChangeReport::Fate& fate : changes.fates)
        report.json["extinctions"].push_back({{"biome", fate.biome},
                                              {"species", fate.species},
                                              {"before", fate.before ? Json(*fate.before) : Json()},
                                              {"after", fate.after ? Json(*fate.after) : Json()}});
    return report;
}

} // namespace fauna::cli
