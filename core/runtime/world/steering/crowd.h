#pragma once

#include "world/animal.h"

namespace fauna {

/// Finds how animals press on each other, in time that grows only with their number.
class Crowd {
public:
    /// Takes this tick's positions, from `origin`.
    void update(const std::vector<Animal>& animals, const std::vector<Body>& bodies, Place origin);

    /// The push on an animal from those that move as it does: zero if it has room, about 1 for each on top of
    /// it.
    [[nodiscard]] Vec2 pressureOn(int animal) const;

private:
    struct Member {
        Vec2 position;
        double radius = 0;
        Movement moves = Movement::Walk;
        int next = -1; ///< In the same bucket.
    };

    [[nodiscard]] static std::size_t bucketOf(int column, int row);

    std::vector<Member> m_members;
    std::vector<int> m_buckets;
};

} // namespace fauna
