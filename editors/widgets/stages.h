#pragma once

#include "document/model.h"

#include <QImage>

// Pictures of a performer, which must have been cast.
namespace fauna {

struct Staging {
    Period period = Period::Day;
    Vision vision = Vision::Normal;
    bool hasOnionSkin = false; ///< The frames before and after show faintly, where they touch the ground.
};

/// The performer walking on the spot, over ground that slides by at the speed of its stride.
[[nodiscard]] QImage treadmill(Performer& performer, Facing facing, QSize size, Staging staging = {});

/// All eight facings, in as many columns as show them largest in `room`.
[[nodiscard]] QImage facingSheet(Performer& performer, QSize room);

/// The performer alone, in `box` round its ground point.
[[nodiscard]] QImage portrait(Performer& performer, Facing facing, Box box);

} // namespace fauna
