#pragma once

#include "pack/kit.h"

namespace fauna {

/// Clockwise on screen. South is towards the viewer.
enum class Facing : std::uint8_t { East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast };
inline constexpr std::array<std::string_view, 8> facingNames{"e", "se", "s", "sw", "w", "nw", "n", "ne"};
constexpr const auto& names(Tag<Facing>) {
    return facingNames;
}

/// The facing nearest to a unit `heading` (x right, y towards the viewer). It keeps `current` a
/// little past the halfway line, so that a wavering heading does not flicker.
[[nodiscard]] Facing facingFor(Vec2 heading, Facing current);

/// The five aspects that are drawn. The western facings mirror the eastern ones.
enum class Aspect { Side, TurnedIn, Front, TurnedAway, Back };

/// The cheated cameras for one facing. Each maps model space to x right, y down, z towards the viewer.
struct View {
    Aspect aspect = Aspect::Side;
    bool mirrored = false;
    double yaw = 0, pitch = 0; ///< The body's, in degrees.
    Mat3 body, face, pair;

    [[nodiscard]] bool isEndOn() const { return aspect == Aspect::Front || aspect == Aspect::Back; }
};

[[nodiscard]] View viewOf(const Camera& camera, Facing facing);

} // namespace fauna
