#include "formats/dwarf/token_editor.h"

#include <algorithm>

namespace fauna::dwarf {
namespace {

/// Long fields take longer to compare.
std::size_t stepsToMatch(std::size_t tokens, std::string_view fields) {
    constexpr std::size_t bytesInStep = 64;
    return tokens * (1 + fields.size() / bytesInStep);
}

} // namespace

void TokenEditor::insert(const Token& token) {
    if (m_budget.spendOn(token))
        m_before.push_back(token);
}

void TokenEditor::goToStart() {
    m_after.splice(m_after.begin(), m_before);
}

void TokenEditor::goToEnd() {
    m_before.splice(m_before.end(), m_after);
}

void TokenEditor::goTo(std::string_view fields) {
    if (!m_budget.spend(2 * stepsToMatch(size(), fields)))
        return;
    const auto isSummoned = [&](const Token& token) { return token.matches(fields); };
    if (const auto behind = std::find_if(m_before.begin(), m_before.end(), isSummoned);
        behind != m_before.end())
        m_after.splice(m_after.begin(), m_before, behind, m_before.end());
    else if (const auto ahead = std::find_if(m_after.begin(), m_after.end(), isSummoned);
             ahead != m_after.end())
        m_before.splice(m_before.end(), m_after, m_after.begin(), ahead);
}

void TokenEditor::remove(std::string_view fields) {
    if (m_budget.spend(stepsToMatch(size(), fields)))
        for (std::list<Token>* half : {&m_before, &m_after})
            half->remove_if([&](const Token& token) { return token.matches(fields); });
}

void TokenEditor::convert(std::string_view master, std::string_view target, std::string_view replacement) {
    if (target.empty() || !m_budget.spend(stepsToMatch(size(), master)))
        return;
    for (std::list<Token>* half : {&m_before, &m_after})
        for (Token& token : *half) {
            if (!token.matches(master) || !m_budget.spend(stepsToMatch(token.text.size(), target)))
                continue;
            token.text = std::string(token.name()) + ":" + replaced(token.rest(), target, replacement);
            if (!m_budget.spendOn(token) || token.text.size() > maxTokenBytes)
                m_budget.exhaust();
        }
}

Tokens TokenEditor::finish() && {
    goToEnd();
    return {std::make_move_iterator(m_before.begin()), std::make_move_iterator(m_before.end())};
}

} // namespace fauna::dwarf
