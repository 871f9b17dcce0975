#include "sim/locomotion/basic_motion.h"

namespace fauna {

void turnFacing(Animal& animal, Facing wanted, TurnPace pace) {
    const int clockwiseEighths = (static_cast<int>(wanted) - static_cast<int>(animal.facing)) & 7;
    if (clockwiseEighths == 0)
        return;
    // It takes the shorter way round. For a half turn, it goes the way that it last turned.
    int way = clockwiseEighths <= 4 ? 1 : -1;
    if (clockwiseEighths == 4 && animal.lastTurn != 0)
        way = animal.lastTurn;
    if (animal.sinceTurn < (way == -animal.lastTurn ? pace.ticksToTurnBack : pace.ticksPerTurn))
        return;
    animal.facing = turnedBy(animal.facing, way);
    animal.lastTurn = way;
    animal.sinceTurn = 0;
    if (!isEndOn(animal.facing))
        animal.leansWest = isMirrored(animal.facing);
}

void faceTowards(Animal& animal, Vec2 way) {
    if (normalised(way) == Vec2{})
        return;
    animal.facing = animal.wantedFacing = facingFor(normalised(way), animal.facing);
    animal.heading = headingOf(animal.facing);
    if (!isEndOn(animal.facing))
        animal.leansWest = isMirrored(animal.facing);
}

} // namespace fauna
