#pragma once

#include "creature/specimen.h"

namespace fauna {

/// A position in Materials::ramps().
using Material = std::uint16_t;

/// The ramps that one specimen is coloured with.
class Materials {
public:
    /// The first materials of every specimen. `countershaded` is back, flank or belly by height.
    static constexpr Material back = 0, flank = 1, belly = 2, outline = 3, countershaded = 4;

    Materials() = default;
    /// Coats are worn in layers: the kit's, the chosen options', the species', the variant's.
    Materials(const SpeciesPlan& species, const Specimen& specimen);

    /// The material for a role or ramp, added if it is new.
    Material of(std::string_view colour);

    [[nodiscard]] const Names& ramps() const { return m_ramps; }

private:
    [[nodiscard]] std::string rampOf(std::string_view colour) const;

    Coat m_coat;
    Names m_roles;
    Names m_ramps;
};

} // namespace fauna
