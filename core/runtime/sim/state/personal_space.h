#pragma once

#include "sim/state/footprints.h"

// The room that walkers like between them. It is more than their footprints need, and most of all from north
// to south, where a tall one would hide another. They choose their places by it, but nothing enforces it.
namespace fauna {

/// The walkers round a place, gathered once so that several spots there can be compared.
class Neighbourhood {
public:
    /// Whether others count where they are now, or where they will next stand still.
    enum class By { Position, RestingPlace };

    /// For a body of that profile, and spots within `range` of `centre`. It leaves out the
    /// animal with the id `self`.
    Neighbourhood(const Environment& environment, const AnimalStore& store, const AnimalProfile& profile,
                  std::uint32_t self, Place centre, double range, By by);

    /// How far a spot is inside the personal space of the nearest neighbour: 0 outside, and 1 right on it.
    /// `offset` is from the centre.
    [[nodiscard]] double crowdingAt(Vec2 offset) const;
    /// The push on a body at the centre, away from all that crowd it. Each adds up to 1 to its length.
    [[nodiscard]] Vec2 pressure() const;

private:
    struct Neighbour {
        Vec2 offset;
        double width, north, south; ///< How far its space reaches sideways, and to each of those sides.

        [[nodiscard]] double crowdingAt(Vec2 spot) const;
    };

    /// In a crush it keeps only this many.
    static constexpr int maxCount = 32;

    std::array<Neighbour, maxCount> m_neighbours;
    int m_count = 0;
};

} // namespace fauna
