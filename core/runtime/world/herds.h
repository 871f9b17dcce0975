#pragma once

#include "world/animal.h"
#include "world/stage.h"

#include <functional>

namespace fauna {

/// The living animals, in their herds. A herd's members lie together, in the herds' order.
struct Herds {
    std::vector<Body> bodies; ///< One run of seeds for each species that has appeared.
    std::vector<Herd> herds;
    std::vector<Animal> animals;

    /// Whether a member may stand there.
    using Allowed = std::function<bool(Place)>;
    /// Gives a group its animals, round its place. Any that find no room stand on the place itself.
    void add(const Stage& stage, const Group& group, SetOf<TerrainKind> habitat, Cluster cluster,
             const Allowed& isAllowed);
    /// `isGone` has an item for each herd.
    void remove(const std::vector<bool>& isGone);
    /// Remakes the bodies that an edit has changed.
    void followEdit(const Catalog& before, const Catalog& after);

private:
    [[nodiscard]] int firstBodyOf(const Stage& stage, int species);

    std::uint32_t m_lastId = 0;
};

} // namespace fauna
