#pragma once

#include "pack/kit.h"

namespace fauna {

/// Clockwise on screen. South is towards the viewer.
enum class Facing : std::uint8_t { East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast };
inline constexpr std::array<std::string_view, 8> facingNames{"e", "se", "s", "sw", "w", "nw", "n", "ne"};
constexpr const auto& names(Tag<Facing>) {
    return facingNames;
}

/// The western facings are drawn by mirroring the eastern ones.
[[nodiscard]] constexpr bool isMirrored(Facing facing) {
    return facing == Facing::SouthWest || facing == Facing::West || facing == Facing::NorthWest;
}
[[nodiscard]] constexpr Facing mirrorOf(Facing facing) {
    return static_cast<Facing>((12 - static_cast<int>(facing)) % 8);
}

/// Whether it faces straight towards the viewer, or straight away.
[[nodiscard]] constexpr bool isEndOn(Facing facing) {
    return facing == Facing::South || facing == Facing::North;
}
/// Positive eighths turn clockwise.
[[nodiscard]] constexpr Facing turnedBy(Facing facing, int eighths) {
    return static_cast<Facing>((static_cast<int>(facing) + eighths) & 7);
}

/// A unit vector on the ground: x right, y towards the viewer.
[[nodiscard]] inline Vec2 headingOf(Facing facing) {
    constexpr double half = 0.7071067811865476;
    static constexpr std::array<Vec2, 8> headings{
        {{1, 0}, {half, half}, {0, 1}, {-half, half}, {-1, 0}, {-half, -half}, {0, -1}, {half, -half}}};
    return headings[indexOf(facing)];
}

/// The facing nearest to a unit `heading` (x right, y towards the viewer). It keeps `current` a
/// little past the halfway line, so that a wavering heading does not flicker.
[[nodiscard]] inline Facing facingFor(Vec2 heading, Facing current) {
    constexpr double cosineOf30Degrees = 0.866, tangentOfASixteenth = 0.41421356237309503;
    if (dot(heading, headingOf(current)) > cosineOf30Degrees)
        return current;
    const bool isSouthward = heading.y > 0;
    Facing eastern = isSouthward ? Facing::SouthEast : Facing::NorthEast;
    if (std::abs(heading.y) <= tangentOfASixteenth * std::abs(heading.x))
        eastern = Facing::East;
    else if (std::abs(heading.x) <= tangentOfASixteenth * std::abs(heading.y))
        eastern = isSouthward ? Facing::South : Facing::North;
    return heading.x < 0 ? mirrorOf(eastern) : eastern;
}

/// The five aspects that are drawn. The western facings mirror the eastern ones.
enum class Aspect { Side, TurnedIn, Front, TurnedAway, Back };

/// The cheated cameras for one facing. Each maps model space to x right, y down, z towards the viewer.
struct View {
    Aspect aspect = Aspect::Side;
    bool mirrored = false;
    double yaw = 0, pitch = 0; ///< The body's, in degrees.
    Mat3 body, face, pair;
    Vec3 travel; ///< Where a pixel of progress truly takes the animal, whatever the cheats.
    bool isOrthographic = false;

    [[nodiscard]] bool isEndOn() const { return aspect == Aspect::Front || aspect == Aspect::Back; }
};

[[nodiscard]] View viewOf(const Camera& camera, Facing facing);

/// For a body that travels along `facing` with its side first. It keeps its face to the viewer if it can.
[[nodiscard]] View sidewaysViewOf(const Camera& camera, Facing facing);

/// True projections with no cheats, for an editor's handles.
enum class OrthoSide { Side, Top, Front };
[[nodiscard]] View viewOf(OrthoSide side);

} // namespace fauna
