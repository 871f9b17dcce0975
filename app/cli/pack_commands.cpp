#include "analysis/pack_advice.h"
#include "bundled/bundled_files.h"
#include "edits/entity_edits.h"
#include "formats/palette_export.h"
#include "load/apply_schema.h"
#include "load/yaml_reader.h"
#include "modelling/beast_generator.h"
#include "modelling/field_edits.h"
#include "open_pack.h"
#include "save/encoding_conversion.h"
#include "save/field_reference.h"
#include "save/json_schema.h"

namespace fauna::cli {
namespace {

/// The schema at a dotted key, or a refusal that names the step that is wrong.
const Schema& schemaAt(const EntityRef& entity, Path& path) {
    const Schema* schema = &schemaOf(entity.section);
    for (std::string& step : path) {
        step = canonicalKey(*schema, step);
        const Schema* child = schema->child(step);
        if (child == nullptr)
            throw CommandError{
                failure(inQuotes(schema->info.key) + " has no key " + inQuotes(step) + "; " +
                        (schema->kind == Schema::Kind::Record ? suggestion(step, schema->keys())
                                                              : "set it whole"))
                    .problems};
        schema = child;
    }
    return *schema;
}

/// A word of the command line that will be stored in a pack.
std::string typedText(const std::string& word) {
    if (!isUtf8(word))
        throw CommandError{failure("the command line is not UTF-8 text; set the terminal to UTF-8").problems};
    return word;
}

/// Text and colours are taken as they are typed; anything else is YAML.
Tree readValue(const std::string& text, const Schema& schema) {
    const bool isLiteral = schema.kind == Schema::Kind::Text || schema.kind == Schema::Kind::Colour;
    Result<Tree> source = isLiteral ? Result<Tree>{Tree::ofText(text)} : parseYaml(text);
    Diagnostics problems = source.problems;
    Tree value = source ? applySchema(*source, schema, text, {}, problems) : Tree{};
    for (Diagnostic& problem : problems)
        problem.severity = Severity::Error;
    require(problems);
    return value;
}

} // namespace

Report newPack(const Arguments& arguments) {
    const Pack pack = arguments.empty ? Pack{} : starterPack();
    require(StoredPack::create(arguments.pack, pack));
    return {"Made a pack in " + arguments.pack + ".\n", {{"path", arguments.pack}}};
}

Report checkPack(const Arguments& arguments) {
    OpenPack open(arguments.pack);
    if (open.catalog != nullptr)
        append(open.problems, open.located(adviceOn(*open.catalog)));
    const auto count = [&](Severity severity) {
        return static_cast<std::size_t>(
            std::count_if(open.problems.begin(), open.problems.end(),
                          [&](const Diagnostic& problem) { return problem.severity == severity; }));
    };
    return {counted(count(Severity::Error), "error", "errors") + ", " +
                counted(count(Severity::Warning), "warning", "warnings") + ".\n",
            Json::object(), open.problems};
}

Report setKey(const Arguments& arguments) {
    OpenPack open(arguments.pack);
    const EntityRef entity = require(findEntity(open.pack, arguments.subject));
    Path path = split(typedText(arguments.key), '.');
    Tree value = readValue(typedText(arguments.value), schemaAt(entity, path));

    Pack edited = open.pack;
    if (!editField(edited, entity, path, std::move(value)))
        throw CommandError{failure(entity.text() + " has no " + inQuotes(arguments.key) +
                                   "; list positions count from 0, and the one after the last adds an item")
                               .problems};
    open.save(edited, entity.path() / path);
    return {};
}

Report renameId(const Arguments& arguments) {
    OpenPack open(arguments.pack);
    const EntityRef entity = require(findEntity(open.pack, arguments.subject));
    const std::string id = typedText(arguments.value);
    const std::string refusal = entity.isSettings() ? "the pack has no id; rename its folder"
                                                    : refusalOfId(open.pack, entity.section, id, entity.id);
    if (!refusal.empty())
        throw CommandError{failure(refusal).problems};
    // A file that cannot be read may hold references that would be missed.
    require(locate(open.stored.source(), {}));

    Pack edited = open.pack;
    renameKeepingSaves(edited, entity, id);
    open.save(edited);
    return {};
}

Report convertFiles(const Arguments& arguments) {
    const StoredPack stored = require(StoredPack::open(arguments.pack));
    const Names names = require(convertPack(stored, arguments.reading.encoding));
    Report report{names.empty() ? "Every file is UTF-8 already.\n" : "", {{"converted", names}}};
    for (const std::string& name : names)
        report.text += "Converted " + name + ".\n";
    return report;
}

Report invent(const Arguments& arguments) {
    OpenPack open(arguments.pack);
    if (!open.checked()->kits.contains(arguments.subject))
        throw CommandError{{unknownEntity(open.pack, Section::Kits, arguments.subject)}};
    Pack edited = open.pack;
    const EntityRef beast = inventBeast(edited, arguments.subject, shelf(), arguments.seed);
    open.save(edited);
    return {"Added " + beast.text() + ", with a kit of its own.\n", {{"id", beast.id}}};
}

Report writePalette(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const PalettePlan* plan = findPlan(open.checked()->palettes, arguments.subject);
    if (plan == nullptr)
        throw CommandError{{unknownEntity(open.pack, Section::Palettes, arguments.subject)}};
    const Palette& palette = *plan->source;
    open.write({{arguments.output, lowered(arguments.output).ends_with(".hex")
                                       ? hexText(palette)
                                       : gplText(palette, displayName(plan->id, palette))}},
               arguments);
    return {"Wrote " + arguments.output + ".\n", {{"path", arguments.output}}};
}

Report writeSchemas(const Arguments& arguments) {
    std::vector<Output> files;
    const auto add = [&](Section section) {
        const FilePath path = FilePath(arguments.output) / (std::string(folderOf(section)) + ".schema.json");
        files.push_back({path, jsonSchemaOf(section), fileHolds(path, std::string(jsonSchemaMark))});
    };
    add(Section::None);
    std::ranges::for_each(sections, add);
    require(writeOutputs(files, {.force = arguments.force}));
    return {"Wrote " + counted(files.size(), "schema", "schemas") + " in " + arguments.output + ".\n",
            {{"path", arguments.output}}};
}

Report listFields(const Arguments& /*arguments*/) {
    return {fieldReference(), {{"markdown", fieldReference()}}};
}

} // namespace fauna::cli
