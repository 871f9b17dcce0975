#include "formats/dwarf/dwarf_file.h"

#include "formats/dwarf/expansion.h"
#include "formats/dwarf/listing.h"

#include <algorithm>
#include <filesystem>

namespace fauna {
namespace dwarf {
namespace {

constexpr std::string_view variationFileName = "c_variation_default.txt";
constexpr std::size_t mostOfEachSeverity = 100;

/// A file that is absent adds nothing, and is no error.
Diagnostics addOtherFile(Library& library, const std::string& path, const FileReader& read) {
    const Result<std::string> bytes = read(path);
    if (!bytes)
        return {};
    Result<Tokens> tokens = readTokens(*bytes);
    for (Diagnostic& problem : tokens.problems)
        problem.file = path;
    if (tokens) {
        for (Token& token : *tokens)
            token.position.reset();
        library.add(definitionsIn(std::move(*tokens)));
    }
    return std::move(tokens.problems);
}

/// One warning for all the ids of a kind that are missing, placed at the first creature that needs one.
struct Shortfall {
    Names ids = {};
    const Token* firstNeed = nullptr;

    void add(const Names& missing, const Token& heading) {
        addMissing(ids, missing);
        if (firstNeed == nullptr && !missing.empty())
            firstNeed = &heading;
    }

    void report(Diagnostics& problems, const std::string& kind, const std::string& remedy) const {
        if (firstNeed != nullptr)
            problems.push_back(problemAt(*firstNeed,
                                         "these " + kind +
                                             " were not found, so creatures that use them are " +
                                             "incomplete: " + listing(ids) + "; " + remedy,
                                         Severity::Warning));
    }
};

/// A fault in a parent turns up again in each of its copies.
void addNewProblems(Diagnostics& problems, const Diagnostics& more) {
    std::map<Severity, std::size_t> counts;
    for (const Diagnostic& problem : problems)
        ++counts[problem.severity];
    for (const Diagnostic& problem : more)
        if (counts[problem.severity] < mostOfEachSeverity &&
            std::find(problems.begin(), problems.end(), problem) == problems.end()) {
            problems.push_back(problem);
            ++counts[problem.severity];
        }
}

Result<DwarfFile> readCreatures(const Definitions& definitions, const Library& library) {
    DwarfFile file;
    Diagnostics problems;
    Expander expander(library);
    Shortfall parents, variations;
    for (const Definition& definition : definitions.creatures) {
        const Result<Expansion> expansion = expander.expand(definition);
        Result<Creature> creature =
            expansion ? readCreature(definition.heading, expansion->tokens) : Failure{expansion.problems};
        addNewProblems(problems, creature.problems);
        if (expander.isSpent() || (!creature && problems.size() >= mostOfEachSeverity))
            break;
        if (!creature)
            continue;
        creature->copyFrom = expansion->copyFrom;
        creature->unresolved = expansion->missingCreatures;
        addMissing(creature->unresolved, expansion->missingVariations);
        parents.add(expansion->missingCreatures, definition.heading);
        variations.add(expansion->missingVariations, definition.heading);
        file.creatures.push_back(std::move(*creature));
    }
    if (hasErrors(problems))
        return Failure{std::move(problems)};
    parents.report(problems, "parents", "import the files that define them together with this one");
    variations.report(problems, "variations",
                      "put the " + std::string(variationFileName) + " that defines them beside this file");
    for (const Token& patch : definitions.patches)
        file.patches.push_back(patch.text);
    return {std::move(file), std::move(problems)};
}

bool isIncomplete(const DwarfFile& file) {
    return std::any_of(file.creatures.begin(), file.creatures.end(),
                       [](const Creature& creature) { return !creature.unresolved.empty(); });
}

/// Other raws, such as entities, use CREATURE tokens to refer to creatures.
const Token* findOtherObject(const Tokens& tokens) {
    const auto object = std::find_if(tokens.begin(), tokens.end(),
                                     [](const Token& token) { return token.matches("OBJECT"); });
    return object == tokens.end() || object->rest() == "CREATURE" || object->rest() == "CREATURE_VARIATION"
               ? nullptr
               : &*object;
}

} // namespace
} // namespace dwarf

bool looksLikeDwarfRaws(std::string_view text) {
    constexpr std::size_t longestOpening = 40;
    if (trimmed(text).starts_with('{'))
        return false;
    const Names headings{"OBJECT", "CREATURE", "CREATURE_VARIATION", "SELECT_CREATURE", "CUT_CREATURE"};
    for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
        const std::string_view opening = text.substr(open + 1, longestOpening);
        const std::size_t colon = opening.find(':');
        if (colon != std::string_view::npos && indexOf(headings, trimmed(opening.substr(0, colon))) >= 0)
            return true;
    }
    return false;
}

Result<DwarfFile> readDwarfFile(const std::string& path, std::string_view bytes, const FileReader& read,
                                const Names& companions) {
    using namespace dwarf;
    constexpr std::size_t mostCreatures = 2000;
    Result<Tokens> tokens = readTokens(bytes);
    if (!tokens)
        return Failure{std::move(tokens.problems)};
    if (const Token* object = findOtherObject(*tokens))
        return Failure{{problemAt(*object, "these Dwarf Fortress raws define " + inQuotes(object->rest()) +
                                               ", not creatures; give a file with [OBJECT:CREATURE]")}};
    const Definitions definitions = definitionsIn(std::move(*tokens));
    if (definitions.creatures.size() > mostCreatures)
        return Failure{{problemAt(definitions.creatures[mostCreatures].heading,
                                  "a file may have up to " + std::to_string(mostCreatures) +
                                      " creatures; split it here")}};

    Library library;
    library.add(definitions);
    Result<DwarfFile> file = readCreatures(definitions, library);
    if (!file || !isIncomplete(*file) || !read)
        return file;

    const std::string beside = std::filesystem::path(path).replace_filename(variationFileName).string();
    if (Diagnostics problems = addOtherFile(library, beside, read); !problems.empty())
        return Failure{std::move(problems)};
    file = readCreatures(definitions, library);
    if (!file || !isIncomplete(*file) || companions.empty())
        return file;

    // A companion's own problems are reported when its turn comes.
    for (const std::string& companion : companions)
        addOtherFile(library, companion, read);
    return readCreatures(definitions, library);
}

} // namespace fauna
