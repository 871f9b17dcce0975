#include "delivery/sheet_export.h"

#include "delivery/picture_recipe.h"
#include "formats/sheet_data.h"

#include <set>

namespace fauna {
namespace {

/// One sheet to make.
struct SheetSubject {
    const SpeciesPlan* species = nullptr;
    Specimen recipe;
    std::string suffix; ///< What its file's name has after the species: "-PIN", "-SEED" or nothing.
};

Result<std::vector<SheetSubject>> subjectsOf(const Catalog& catalog, const ExportJob& job) {
    std::vector<SheetSubject> subjects;
    std::set<std::string> seen;
    for (const std::string& id : job.takesAllSpecies ? idsOf(catalog.pack.species) : job.species) {
        const SpeciesPlan* species = findPlan(catalog.species, id);
        if (species == nullptr)
            return Failure{{unknownEntity(catalog.pack, Section::Species, id)}};
        if (!seen.insert(id).second)
            continue;
        if (job.takesPins && !species->source->pins.empty())
            for (const auto& [name, pin] : species->source->pins)
                subjects.push_back({species, pin, "-" + toId(name)});
        else if (job.seeds == 1)
            subjects.push_back({species, job.recipe, ""});
        else
            for (Seed seed = job.recipe.seed; seed != job.recipe.seed + job.seeds; ++seed)
                subjects.push_back({species, {seed}, "-" + std::to_string(seed)});
    }
    if (subjects.empty())
        return failure("there is no species to draw; choose at least one");
    return {std::move(subjects)};
}

bool hasClip(SpriteSet& sprites, const std::string& id) {
    return id == standingClip || findClip(sprites.clips(), id) >= 0;
}

SpriteSet spritesOf(const Catalog& catalog, const SheetSubject& subject) {
    return {*subject.species, completeSpecimen(*subject.species, subject.recipe),
            defaultBiomePalette(catalog)};
}

/// Of several species, each gets those of the clips that it has. A clip that none has is an error, and a
/// species that has none of them is left out.
Result<std::vector<std::pair<SheetSubject, SheetOptions>>> sheetsOf(const Catalog& catalog,
                                                                    const ExportJob& job) {
    Result<std::vector<SheetSubject>> subjects = subjectsOf(catalog, job);
    if (!subjects)
        return Failure{std::move(subjects.problems)};
    std::vector<std::pair<SheetSubject, SheetOptions>> sheets;
    Names unused = job.sheet.clips;
    for (const SheetSubject& subject : *subjects) {
        SheetOptions options = job.sheet;
        if (!options.clips.empty()) {
            SpriteSet sprites = spritesOf(catalog, subject);
            std::erase_if(options.clips, [&](const std::string& id) { return !hasClip(sprites, id); });
            std::erase_if(unused, [&](const std::string& id) { return hasClip(sprites, id); });
        }
        if (job.sheet.clips.empty() || !options.clips.empty())
            sheets.emplace_back(subject, std::move(options));
    }
    if (!unused.empty())
        return failure(unknownClip(*subjects->front().species, spritesOf(catalog, subjects->front()).clips(),
                                   unused.front()));
    return {std::move(sheets)};
}

FilePath pathOfSheet(const ExportJob& job, const SheetSubject& subject) {
    const FilePath output(job.output);
    if (!namesOnePicture(job.output))
        return output / (subject.species->id + subject.suffix + ".png");
    return FilePath(output).replace_filename(output.stem().string() + subject.suffix +
                                             output.extension().string());
}

} // namespace

bool namesOnePicture(const std::string& output) {
    return lowered(output).ends_with(".png");
}

Result<PlannedExport> planSheets(const Catalog& catalog, const ExportJob& job, const ProgressReport& report) {
    if (namesOnePicture(job.output) && (job.takesAllSpecies || job.species.size() > 1))
        return failure("the sheets of several species go in a folder; name one in place of the picture");
    auto sheets = sheetsOf(catalog, job);
    if (!sheets)
        return Failure{std::move(sheets.problems)};
    PlannedExport planned;
    for (int done = 0; const auto& [subject, options] : *sheets) {
        if (report && !report(1.0 * done++ / countOf(*sheets)))
            return cancelledWork();
        SpriteSet sprites = spritesOf(catalog, subject);
        Result<SpriteSheet> sheet = makeSpriteSheet(sprites, options, job.scale);
        if (!sheet)
            return Failure{std::move(sheet.problems)};
        const FilePath picture = pathOfSheet(job, subject);
        const auto add = [&](const FilePath& path, std::string bytes, std::string_view mark) {
            planned.files.push_back(
                {path, std::move(bytes), path == job.output ? nullptr : fileHolds(path, std::string(mark))});
        };
        const PngText recipe = recipeOf(catalog, *subject.species, sprites.specimen());
        add(picture, encodePng(sheet->image, sprites.palette().coloursAt(Period::Day), recipe),
            recipe.keyword);
        add(FilePath(picture).replace_extension(".json"), sheetJson(*sheet, picture.filename().string()),
            sheetJsonMark);
        if (job.writesGodot)
            add(FilePath(picture).replace_extension(".tres"),
                godotSpriteFrames(*sheet, picture.filename().string()), godotFramesMark);
    }
    Names paths;
    for (const Output& file : planned.files)
        paths.push_back(file.path.string());
    planned.words = sheets->size() > 1 ? "Wrote " + std::to_string(sheets->size()) + " sheets in " +
                                             parentOf(paths.front()).string() + "."
                                       : "Wrote " + joined(paths, " and ") + ".";
    return {std::move(planned)};
}

Result<ExportPreview> previewSheets(const Catalog& catalog, const ExportJob& job) {
    auto sheets = sheetsOf(catalog, job);
    if (!sheets)
        return Failure{std::move(sheets.problems)};
    const auto& [subject, options] = sheets->front();
    SpriteSet sprites = spritesOf(catalog, subject);
    Result<SpriteSheet> sheet = makeSpriteSheet(sprites, options, job.scale);
    if (!sheet)
        return Failure{std::move(sheet.problems)};
    const Box size = sheet->image.box();
    const std::string words =
        displayName(subject.species->id, *subject.species->source) + ": " + std::to_string(size.width()) +
        " x " + std::to_string(size.height()) + " px, " + std::to_string(sheet->animations.size()) +
        " animations." +
        (sheets->size() > 1 ? " It is the first of " + std::to_string(sheets->size()) + " sheets." : "");
    return {ExportPreview{{{std::move(sheet->image)}, sprites.palette().coloursAt(Period::Day)}, words}};
}

} // namespace fauna
