#pragma once

#include "formats/dwarf/tokens.h"

#include <cstdint>
#include <list>

namespace fauna::dwarf {

/// The work left for one file, in steps: one for each token compared or byte copied. Copies and variations
/// multiply, so a small file could otherwise take any time and memory.
class WorkBudget {
public:
    /// False once it has run out.
    bool spend(std::size_t steps) {
        m_left -= static_cast<std::int64_t>(steps);
        return !isSpent();
    }
    /// Pays for a copy of a token's text, and for what holds it.
    bool spendOn(const Token& token) { return spend(token.text.size() + sizeof(Token)); }
    [[nodiscard]] bool isSpent() const { return m_left < 0; }
    void exhaust() { m_left = -1; }

private:
    std::int64_t m_left = 100'000'000; ///< The game's own files take a few million each.
};

/// A creature's tokens while they are put together, with the point where the next one goes. Edits do nothing
/// once the budget is spent.
class TokenEditor {
public:
    explicit TokenEditor(WorkBudget& budget) : m_budget(budget) {}

    void insert(const Token& token);
    void goToStart();
    void goToEnd();
    /// To just before the first token that matches `fields`, if one does.
    void goTo(std::string_view fields);

    void remove(std::string_view fields);
    /// Replaces text in the arguments of every token that matches `master`.
    void convert(std::string_view master, std::string_view target, std::string_view replacement);

    [[nodiscard]] std::size_t size() const { return m_before.size() + m_after.size(); }
    [[nodiscard]] Tokens finish() &&;

private:
    WorkBudget& m_budget;
    std::list<Token> m_before, m_after;
};

} // namespace fauna::dwarf
