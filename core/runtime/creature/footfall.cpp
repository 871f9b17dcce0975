#include "creature/footfall.h"

namespace fauna {

FootOffset footOffset(double phase, double dutyFactor) {
    if (phase < dutyFactor)
        return {0.5 - phase / dutyFactor, 0};
    const double halfTurn = (phase - dutyFactor) / (1 - dutyFactor) / 2;
    return {-0.5 * cosTurns(halfTurn), sinTurns(halfTurn)};
}

double footPhase(const Gait& gait, int foot, int feet, int leftFeet) {
    if (countOf(gait.footPhases) == feet)
        return gait.footPhases[foot];
    const bool isLeft = foot < leftFeet;
    const int fromRear = isLeft ? foot : foot - leftFeet;
    // A walk for four feet, a ripple for six, and a metachronal wave for more.
    const double lag = feet <= 4 ? 0.25 : feet <= 6 ? 1 / 3.0 : 0.125;
    return fraction(fromRear * lag + (isLeft ? 0 : 0.5));
}

} // namespace fauna
