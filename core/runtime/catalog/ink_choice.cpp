#include "catalog/ink_choice.h"

namespace fauna {

InkChooser::InkChooser(const InkColours& colours) : m_seen(colours.size()) {
    std::transform(colours.begin(), colours.end(), m_seen.begin(), toOklab);
}

template <class Score> Ink InkChooser::best(Ink fallback, Score&& score) const {
    double highest = 0;
    for (std::size_t ink = 0; ink < m_seen.size(); ++ink) {
        const double rating = score(m_seen[ink]);
        if (rating > highest && m_seen[ink] != m_seen[indexOf(Ink::Ground)]) {
            highest = rating;
            fallback = static_cast<Ink>(ink);
        }
    }
    return fallback;
}

Ink InkChooser::likest(Colour colour, Ink land) const {
    constexpr double lostWithin = 0.1, costOfBeingLost = 0.15;
    const Vec3 wanted = toOklab(colour), behind = m_seen[indexOf(land)];
    return best(Ink::Outline, [&](Vec3 seen) {
        const double cost =
            coatDistance(seen, wanted) + (length(seen - behind) < lostWithin ? costOfBeingLost : 0);
        return seen != behind ? 1 / (cost + 1e-6) : 0;
    });
}

Ink InkChooser::warning() const {
    constexpr Vec2 orange{0.5, 0.866};
    const double darkest = m_seen[indexOf(Ink::Outline)].x;
    return best(Ink::Bright, [&](Vec3 seen) {
        return dot(Vec2{seen.y, seen.z}, orange) * std::sqrt(std::max(seen.x - darkest, 0.0));
    });
}

Ink InkChooser::oneStepOff(Ink ink) const {
    constexpr double minGap = 0.02;
    return best(ink, [&](Vec3 seen) {
        const double gap = coatDistance(seen, m_seen[indexOf(ink)]);
        return gap > minGap && seen != m_seen[indexOf(Ink::Outline)] ? 1 / gap : 0;
    });
}

Ramp InkChooser::rampAround(Ink base) const {
    constexpr double minStep = 0.07;
    const Vec3 own = m_seen[indexOf(base)];
    const auto neighbour = [&](double way) {
        return best(base, [&](Vec3 seen) {
            return (seen.x - own.x) * way > minStep ? 1 / coatDistance(seen, own) : 0;
        });
    };
    const Ink shade = neighbour(-1);
    return {neighbour(1), base, shade, shade};
}

} // namespace fauna
