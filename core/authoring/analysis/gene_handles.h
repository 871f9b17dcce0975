#pragma once

#include "creature/posed_figure.h"

namespace fauna {

/// A place on an animal's outline that moves with a gene, in pixels from its ground point.
struct GeneHandle {
    std::string gene;
    Vec2 at;
    Vec2 perUnit; ///< How far it goes when the gene rises by 1.

    /// The change in the gene that takes it nearest to `to`.
    [[nodiscard]] double changeTowards(Vec2 to) const {
        return dot(to - at, perUnit) / dot(perUnit, perUnit);
    }
};

/// One for each gene that can be seen in a view from the side, on the part that it reshapes most. No two are
/// close. `specimen` must be complete.
[[nodiscard]] std::vector<GeneHandle> geneHandlesOf(const SpeciesPlan& species, const Specimen& specimen,
                                                    const View& view);

} // namespace fauna
