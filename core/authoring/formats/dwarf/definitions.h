#pragma once

#include "formats/dwarf/tokens.h"

#include <map>

namespace fauna::dwarf {

/// A creature or a variation, as written.
struct Definition {
    Token heading; ///< Its id is the heading's `rest()`.
    Tokens tokens = {};
};

/// What one file defines, in its order.
struct Definitions {
    std::vector<Definition> creatures, variations;
    Tokens patches; ///< Each SELECT_CREATURE and CUT_CREATURE.
};

[[nodiscard]] Definitions definitionsIn(Tokens tokens);

/// The OBJECT token of raws that define neither creatures nor variations, or null. Such raws, as entities
/// do, may use CREATURE tokens to refer to creatures.
[[nodiscard]] const Token* findOtherObject(const Tokens& tokens);

/// The definitions that a creature may refer to, by id.
struct Library {
    using ById = std::map<std::string, Definition, std::less<>>;
    ById creatures, variations;

    /// The first definition of an id stands.
    void add(const Definitions& definitions);
};

} // namespace fauna::dwarf
