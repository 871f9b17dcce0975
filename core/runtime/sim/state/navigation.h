#pragma once

#include "map/flow_field.h"
#include "map/trail_wear.h"
#include "sim/state/environment.h"
#include "sim/state/task.h"

namespace fauna {

/// The area and season for which a flow field was built. With the map, they determine it, so a save holds
/// only these.
struct FieldCoverage {
    Chunk middle;
    int reach = -1; ///< In chunks; -1 if the field has never been built.
    Season season = Season::Summer;
};

/// Half the ground that a flow field covers, for land that is loaded that many chunks on each side. It goes a
/// chunk past that land, so that it lasts until the focus has moved two chunks.
[[nodiscard]] constexpr Vec2 fieldReachOf(int chunks) {
    return chunkSize * (chunks + 1.5);
}

/// As TrailWear::Cell::axis.
[[nodiscard]] constexpr int trailAxisOf(Facing facing) {
    return static_cast<int>(facing) % countOf(TrailWear::axes);
}

/// What all walkers share to find their way: a flow field to each attractor, and the trails that they wear.
class Navigation {
public:
    /// The field to an attractor. It is rebuilt first if the focus has moved on, the map has changed or, for
    /// pasture, the season has turned. To spread the work, a field that the focus has left behind serves
    /// until the next tick if another has been built in this one.
    [[nodiscard]] const FlowField& field(const Environment& environment, Attractor attractor);
    /// What `field` would give, without changing anything. It is for tools that show the fields.
    [[nodiscard]] FlowField peekAtField(const Environment& environment, Attractor attractor) const;
    [[nodiscard]] int timesBuilt(Attractor attractor) const {
        return m_fields[indexOf(attractor)].timesBuilt;
    }

    // For saving and restoring.
    [[nodiscard]] FieldCoverage coverage(Attractor attractor) const {
        return m_fields[indexOf(attractor)].coverage;
    }
    void setCoverage(const Environment& environment, Attractor attractor, FieldCoverage coverage);

    TrailWear wear;

private:
    struct CachedField {
        FlowField field;
        FieldCoverage coverage;
        int mapRevision = 0;
        int timesBuilt = 0;
    };

    [[nodiscard]] bool isUpToDate(const Environment& environment, Attractor attractor) const;

    std::array<CachedField, attractorNames.size()> m_fields; ///< By Attractor.
    std::int64_t m_lastBuildTick = -1;
};

/// The level at which the grass is greenest. It climbs from the lowland in winter to the top in summer.
[[nodiscard]] int greenLevel(const Biome& biome, Season season);

} // namespace fauna
