#pragma once

#include "formats/dwarf/definitions.h"
#include "formats/dwarf/token_editor.h"

namespace fauna::dwarf {

/// A creature with its copies made and its variations applied.
struct Expansion {
    Tokens tokens;
    std::string copyFrom;                      ///< Its first parent; empty if it is not derived.
    Names missingCreatures, missingVariations; ///< Its parents' too.
};

/// Expands the creatures of one file, which share a budget. The libraries are searched in order, and must
/// outlive it.
class Expander {
public:
    explicit Expander(std::vector<const Library*> libraries) : m_libraries(std::move(libraries)) {}

    /// Fails on a faulty token, a cycle of copies, a chain of more than 32, more than 20,000 tokens, or a
    /// spent budget.
    [[nodiscard]] Result<Expansion> expand(const Definition& creature);
    [[nodiscard]] bool isSpent() const { return m_budget.isSpent(); }

private:
    /// `lineage` runs from the creature first asked for to this one.
    Result<Expansion> expand(const Definition& creature, Names lineage);
    Diagnostics copyParent(const Token& request, const Names& lineage, TokenEditor& editor, Expansion& child);
    Diagnostics applyNamedVariation(const Token& request, TokenEditor& editor, Expansion& expansion);

    /// Null if no library defines it.
    [[nodiscard]] const Definition* find(Library::ById Library::*kind, std::string_view id) const;

    std::vector<const Library*> m_libraries;
    WorkBudget m_budget;
};

/// Appends the names that `names` lacks, up to a number that a message can still list.
void addMissing(Names& names, const Names& more);

} // namespace fauna::dwarf
