#include "formats/dwarf/definitions.h"

#include <algorithm>

namespace fauna::dwarf {

Definitions definitionsIn(Tokens tokens) {
    Definitions definitions;
    Definition* open = nullptr;
    for (Token& token : tokens)
        if (token.matches("CREATURE")) {
            open = &definitions.creatures.emplace_back(Definition{std::move(token)});
        } else if (token.matches("CREATURE_VARIATION")) {
            open = &definitions.variations.emplace_back(Definition{std::move(token)});
        } else if (token.matches("SELECT_CREATURE") || token.matches("CUT_CREATURE")) {
            definitions.patches.push_back(std::move(token));
            open = nullptr;
        } else if (open != nullptr) {
            open->tokens.push_back(std::move(token));
        }
    return definitions;
}

const Token* findOtherObject(const Tokens& tokens) {
    const auto object = std::find_if(tokens.begin(), tokens.end(),
                                     [](const Token& token) { return token.matches("OBJECT"); });
    return object == tokens.end() || object->rest() == "CREATURE" || object->rest() == "CREATURE_VARIATION"
               ? nullptr
               : &*object;
}

void Library::add(const Definitions& definitions) {
    for (const Definition& creature : definitions.creatures)
        creatures.emplace(creature.heading.rest(), creature);
    for (const Definition& variation : definitions.variations)
        variations.emplace(variation.heading.rest(), variation);
}

} // namespace fauna::dwarf
