#include "creature/footfall.h"

namespace fauna {
namespace {

/// The share of a cycle between one foot and the next along a side, for a gait that states none.
double defaultWaveLag(int feet) {
    if (feet <= 4)
        return 0.25;
    return feet <= 6 ? 1 / 3.0 : 0.125;
}

} // namespace

FootOffset footOffset(double phase, double dutyFactor, FootPath path) {
    if (phase < dutyFactor)
        return {0.5 - phase / dutyFactor, 0};
    const double swing = (phase - dutyFactor) / (1 - dutyFactor);
    const auto forwardAt = [](double share) { return -0.5 * cosTurns(share / 2); };
    switch (path) {
    case FootPath::Drag: // It trails along the ground, and clears it only to land.
        return {forwardAt(swing * swing), 0.5 * sinTurns(swing * swing * swing / 2)};
    case FootPath::Bounce: // It is kicked up early, and thrown past its mark.
        return {forwardAt(swing) - 0.3 * swing * sinTurns(swing), 1.5 * sinTurns(swing * (2 - swing) / 2)};
    default:
        return {forwardAt(swing), sinTurns(swing / 2)};
    }
}

double footPhase(const Gait& gait, int foot, int feet, int leftFeet) {
    if (countOf(gait.footPhases) == feet)
        return gait.footPhases[foot];
    const bool isLeft = foot < leftFeet;
    const int fromRear = isLeft ? foot : foot - leftFeet;
    // A walk for four feet, a ripple for six, and a metachronal wave for more.
    const double lag = gait.waveLag.value_or(defaultWaveLag(feet));
    return fraction(fromRear * lag + (isLeft ? 0 : 0.5));
}

} // namespace fauna
