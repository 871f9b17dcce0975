#pragma once

#include "sim/state/animal_store.h"
#include "sim/state/spatial_grid.h"

namespace fauna {

/// Finds out what each herd can see. Animals then choose only among their herd's few sightings, so the cost
/// of a tick does not grow with the square of their number.
class Perception {
public:
    /// Sets each herd's centre, whether it is awake, and its nearest threats, prey and leaders.
    void survey(const Environment& environment, AnimalStore& store);
    /// Call it when the catalog changes.
    void forgetRelations() { m_relations.clear(); }

private:
    void notice(const Catalog& catalog, const AnimalStore& store, Herd& herd, const Herd& other);
    [[nodiscard]] Relation relationBetween(const Catalog& catalog, const AnimalStore& store, const Herd& herd,
                                           const Herd& other);

    /// A herd notices at least the herds whose centres are this near its own, in ground pixels.
    static constexpr double sight = 300;

    SpatialGrid m_awakeHerds{sight, 48};
    /// A square table of the species that have appeared, filled in as they meet.
    std::vector<std::optional<Relation>> m_relations;
};

} // namespace fauna
