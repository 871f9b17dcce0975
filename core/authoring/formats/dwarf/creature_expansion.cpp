#include "formats/dwarf/creature_expansion.h"

#include "formats/dwarf/variation.h"

namespace fauna::dwarf {

Result<Expansion> Expander::expand(const Definition& creature) {
    return expand(creature, {});
}

Result<Expansion> Expander::expand(const Definition& creature, Names lineage) {
    constexpr std::size_t maxTokens = 20'000;
    if (Diagnostics fault = faultOf(creature.heading); !fault.empty())
        return Failure{std::move(fault)};
    lineage.emplace_back(creature.heading.rest());
    Expansion expansion;
    TokenEditor editor(m_budget);
    Tokens waitingRules;
    for (const Token& token : creature.tokens) {
        Diagnostics problems;
        if (token.fault != Token::Fault::None)
            problems = faultOf(token);
        else if (token.matches("COPY_TAGS_FROM"))
            problems = copyParent(token, lineage, editor, expansion);
        else if (token.matches("APPLY_CREATURE_VARIATION"))
            problems = applyNamedVariation(token, editor, expansion);
        else if (token.matches("APPLY_CURRENT_CREATURE_VARIATION"))
            applyVariation(editor, std::exchange(waitingRules, {}), token.arguments(), m_budget);
        else if (isVariationRule(token))
            waitingRules.push_back(token);
        else if (token.matches("GO_TO_START"))
            editor.goToStart();
        else if (token.matches("GO_TO_END"))
            editor.goToEnd();
        else if (token.matches("GO_TO_TAG"))
            editor.goTo(token.rest());
        else
            editor.insert(token);

        if (!problems.empty())
            return Failure{std::move(problems)};
        if (editor.size() > maxTokens)
            return Failure{
                {problemAt(token, inQuotes(lineage.back()) + " grows past " + std::to_string(maxTokens) +
                                      " tokens here; copy or add fewer")}};
        if (!m_budget.spendOn(token))
            return Failure{{problemAt(token, "copies and variations have made too much text by here; use "
                                             "fewer, or split the file")}};
    }
    expansion.tokens = std::move(editor).finish();
    return {std::move(expansion)};
}

Diagnostics Expander::copyParent(const Token& request, const Names& lineage, TokenEditor& editor,
                                 Expansion& child) {
    constexpr std::size_t maxCopies = 32;
    const std::string id(request.rest());
    if (child.copyFrom.empty())
        child.copyFrom = id;
    const Definition* definition = find(&Library::creatures, id);
    if (definition == nullptr) {
        addMissing(child.missingCreatures, {id});
        return {};
    }
    if (indexOf(lineage, id) >= 0)
        return {problemAt(request, inQuotes(id) + " ends up copying itself; remove a COPY_TAGS_FROM")};
    if (lineage.size() > maxCopies)
        return {problemAt(request, inQuotes(lineage.front()) + " is a copy of a copy more than " +
                                       std::to_string(maxCopies) + " times over; copy the original instead")};

    for (const std::string& ancestor : lineage)
        m_budget.spend(ancestor.size() + sizeof(std::string));
    const Result<Expansion> parent = expand(*definition, lineage);
    // The parent may be in another file, whose lines would mislead.
    if (!parent)
        return {problemAt(request, parent.problems.front().message)};
    for (const Token& token : parent->tokens)
        editor.insert(token);
    addMissing(child.missingCreatures, parent->missingCreatures);
    addMissing(child.missingVariations, parent->missingVariations);
    return {};
}

Diagnostics Expander::applyNamedVariation(const Token& request, TokenEditor& editor, Expansion& expansion) {
    const Token call{std::string(request.rest())};
    const Definition* variation = find(&Library::variations, call.name());
    if (variation == nullptr) {
        addMissing(expansion.missingVariations, {std::string(call.name())});
        return {};
    }
    m_budget.spend(variation->tokens.size());
    for (const Token& rule : variation->tokens)
        if (rule.fault != Token::Fault::None)
            return {problemAt(request, "the variation " + inQuotes(call.name()) + " is faulty at " +
                                           inQuotes(rule.text) + ": " + faultOf(rule).front().message)};
    applyVariation(editor, variation->tokens, call.arguments(), m_budget);
    return {};
}

const Definition* Expander::find(Library::ById Library::*kind, std::string_view id) const {
    for (const Library* library : m_libraries)
        if (const auto found = (library->*kind).find(id); found != (library->*kind).end())
            return &found->second;
    return nullptr;
}

void addMissing(Names& names, const Names& more) {
    constexpr std::size_t maxNames = 64;
    for (const std::string& name : more)
        if (names.size() < maxNames && indexOf(names, name) < 0)
            names.push_back(name);
}

} // namespace fauna::dwarf
