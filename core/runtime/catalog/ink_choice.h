#pragma once

#include "pack/palette.h"

// Picking inks from a palette by how they look.
namespace fauna {

/// The inks that one material is drawn with.
struct Ramp {
    Ink light = Ink::White, base = Ink::Water, shade = Ink::Shadow, edge = Ink::Outline;
    bool operator==(const Ramp&) const = default;
};

/// How unlike two Oklab colours look as a coat: a change of hue counts for more than one of lightness.
[[nodiscard]] inline double coatDistance(Vec3 a, Vec3 b) {
    return length(multiplied(a - b, {1, 2, 2}));
}

/// Finds the inks that suit a purpose best. It never picks an ink that has the colour of the ground's.
class InkChooser {
public:
    explicit InkChooser(const InkColours& colours);

    /// The ink that looks most like a colour. It passes over `land`'s colour too, and is slow to take
    /// one that would be lost against it.
    [[nodiscard]] Ink likest(Colour colour, Ink land = Ink::Ground) const;
    /// The most vivid red, orange or yellow, with credit for standing off the darkest ink.
    [[nodiscard]] Ink warning() const;
    /// The ink that looks most like `ink` and can still be told from it; never the outline's.
    [[nodiscard]] Ink oneStepOff(Ink ink) const;
    /// `base` with the likest lighter and darker inks.
    [[nodiscard]] Ramp rampAround(Ink base) const;

private:
    /// The ink whose Oklab colour `score` rates highest; `fallback` if it rates none above 0.
    template <class Score> [[nodiscard]] Ink best(Ink fallback, Score&& score) const;

    std::vector<Vec3> m_seen; ///< The inks in Oklab.
};

} // namespace fauna
