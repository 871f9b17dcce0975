#pragma once

#include "pack/clip.h"

namespace fauna {

/// The broad kinds of body that have stock clips of their own.
enum class BodyStyle {
    Biter,         ///< Four legs or more, and teeth.
    Mauler,        ///< A hunter so heavy that it fights with its forepaws.
    Butter,        ///< A large plant-eater, which fights with its head or horns.
    Snapper,       ///< Its legs sprawl, as a turtle's do. Walking masks count too.
    Scuttler,      ///< It has legs, and is seen from above.
    Clawed,        ///< It has arms or claws, and does not stand on two legs.
    Humanoid,      ///< Two legs and arms.
    Pecker,        ///< Two legs, no arms, and a level trunk.
    UprightPecker, ///< The same, standing as a penguin does.
    Legless,
    Flier,
    Swimmer,
    Rooted ///< It does not move about.
};
inline constexpr std::size_t bodyStyleCount = static_cast<std::size_t>(BodyStyle::Rooted) + 1;

/// The keyed clips that a style of body has, by id. Each lasts as long as the program.
[[nodiscard]] const IdMap<Clip>& stockClipsOf(BodyStyle style);

} // namespace fauna
