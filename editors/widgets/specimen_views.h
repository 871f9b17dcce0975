#pragma once

#include "analysis/colour_vision.h"
#include "document/specimen_player.h"
#include <QImage>

// Pictures of a SpecimenPlayer, which must have a specimen.
namespace fauna {

struct ViewConditions {
    Period period = Period::Day;
    Vision vision = Vision::Normal;
    bool hasOnionSkin = false; ///< The frames before and after show faintly, where they touch the ground.
};

/// The specimen walking on the spot, over ground that slides by at the speed of its stride.
[[nodiscard]] QImage treadmill(SpecimenPlayer& player, Facing facing, QSize size,
                               ViewConditions conditions = {});

/// All eight facings, in as many columns as show them largest in `room`.
[[nodiscard]] QImage facingSheet(SpecimenPlayer& player, QSize room);

/// The specimen alone, in `box` round its ground point.
[[nodiscard]] QImage portrait(SpecimenPlayer& player, Facing facing, Box box);

} // namespace fauna
