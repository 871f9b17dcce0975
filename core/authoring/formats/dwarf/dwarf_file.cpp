#include "formats/dwarf/dwarf_file.h"

#include "formats/dwarf/creature_expansion.h"
#include "formats/dwarf/name_list.h"

#include <algorithm>
#include <utility>

namespace fauna {
namespace dwarf {
namespace {

constexpr std::size_t maxOfEachSeverity = 100;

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
                                             "incomplete: " + listOfNames(ids) + "; " + remedy,
                                         Severity::Warning));
    }
};

/// A fault in a parent turns up again in each of its copies.
void addNewProblems(Diagnostics& problems, const Diagnostics& more) {
    std::map<Severity, std::size_t> counts;
    for (const Diagnostic& problem : problems)
        ++counts[problem.severity];
    for (const Diagnostic& problem : more)
        if (counts[problem.severity] < maxOfEachSeverity &&
            std::find(problems.begin(), problems.end(), problem) == problems.end()) {
            problems.push_back(problem);
            ++counts[problem.severity];
        }
}

/// A creature's errors, as warnings that it was left out.
Diagnostics asOmission(Diagnostics problems, const Token& heading) {
    for (Diagnostic& problem : problems)
        if (std::exchange(problem.severity, Severity::Warning) == Severity::Error)
            problem.message = inQuotes(heading.rest()) + " was left out: " + problem.message;
    return problems;
}

/// A faulty creature is left out. The file fails if that leaves none, or if it takes too much work.
Result<DwarfFile> readCreatures(const Definitions& definitions, std::vector<const Library*> libraries) {
    DwarfFile file;
    Diagnostics problems, errors;
    Expander expander(std::move(libraries));
    Shortfall parents, variations;
    for (const Definition& definition : definitions.creatures) {
        const Result<Expansion> expansion = expander.expand(definition);
        Result<Creature> creature =
            expansion ? readCreature(definition.heading, expansion->tokens) : Failure{expansion.problems};
        if (!creature && expander.isSpent())
            return Failure{std::move(creature.problems)};
        addNewProblems(problems, asOmission(creature.problems, definition.heading));
        if (!creature) {
            addNewProblems(errors, creature.problems);
            continue;
        }
        creature->copyFrom = expansion->copyFrom;
        creature->unresolved = expansion->missingCreatures;
        addMissing(creature->unresolved, expansion->missingVariations);
        parents.add(expansion->missingCreatures, definition.heading);
        variations.add(expansion->missingVariations, definition.heading);
        file.creatures.push_back(std::move(*creature));
    }
    if (file.creatures.empty() && !errors.empty())
        return Failure{std::move(errors)};
    parents.report(problems, "parents", "import the files that define them together with this one");
    variations.report(problems, "variations",
                      "put the file that defines them, such as c_variation_default.txt, beside this one");
    for (const Token& patch : definitions.patches)
        file.patches.push_back(patch.text);
    return {std::move(file), std::move(problems)};
}

bool isIncomplete(const DwarfFile& file) {
    return std::any_of(file.creatures.begin(), file.creatures.end(),
                       [](const Creature& creature) { return !creature.unresolved.empty(); });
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

Result<DwarfFile> readDwarfFile(const std::string& path, std::string_view bytes,
                                dwarf::RelatedFiles& relatedFiles, const std::string& encoding) {
    using namespace dwarf;
    constexpr std::size_t maxCreatures = 2000;
    Result<Tokens> tokens = readTokens(bytes, encoding);
    if (!tokens)
        return Failure{std::move(tokens.problems)};
    if (const Token* object = findOtherObject(*tokens))
        return Failure{{problemAt(*object, "these Dwarf Fortress raws define " + inQuotes(object->rest()) +
                                               ", not creatures; give a file with [OBJECT:CREATURE]")}};
    const Definitions definitions = definitionsIn(std::move(*tokens));
    if (definitions.creatures.size() > maxCreatures)
        return Failure{{problemAt(definitions.creatures[maxCreatures].heading,
                                  "a file may have up to " + std::to_string(maxCreatures) +
                                      " creatures; split it here")}};

    Library library;
    library.add(definitions);
    Result<DwarfFile> file = readCreatures(definitions, {&library});
    if (file && isIncomplete(*file))
        file = readCreatures(definitions, {&library, &relatedFiles.variationsBeside(path)});
    if (file && isIncomplete(*file))
        file = readCreatures(definitions,
                             {&library, &relatedFiles.variationsBeside(path), &relatedFiles.companions()});
    return file;
}

} // namespace fauna
