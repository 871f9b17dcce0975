#pragma once

#include "sim/perception/threats_and_targets.h"

// Attacks, wounds and frights, whether an animal walks, flies or swims.
namespace fauna {

/// A hunter that has given up waits this long before it tries again.
inline constexpr int ticksAfterFailedHunt = 12 * ticksPerSecond;

/// How near to its target an animal starts an attack, in ground pixels. It is a little more than their
/// footprints allow.
[[nodiscard]] double attackRange(const HerdContext& context, const Animal& attacker, const Target& target);

/// Gives true if the target is within range. The animal then stops, faces it and starts its attack.
[[nodiscard]] bool tryToAttack(const HerdContext& context, Animal& attacker, const Target& target);

/// The same, for a hunter after its prey. The prey is caught, and cannot run before the blow lands.
[[nodiscard]] bool tryToCatch(const HerdContext& context, Animal& hunter, const Target& target);

/// Call it on the tick that shows an attack's `strike`. Prey that was caught dies, which feeds the hunter's
/// whole herd. Any other target that is still within reach takes a bite.
void landBlow(const HerdContext& context, Animal& attacker);

/// What hurt an animal.
struct Harm {
    double amount = 0; ///< Of its health.
    Place from;
    std::uint32_t by = 0; ///< An animal's id, `playerId`, or 0 for no one whom it could fight.
};

/// The victim flinches or dies. It and its herd then flee or, if they are bold enough, fight.
void wound(const Environment& environment, AnimalStore& store, Animal& victim, const Harm& harm);

/// Makes an animal run from a place for a few seconds, unless a game has it under command.
void frighten(const Environment& environment, AnimalStore& store, Animal& animal, Place from);

} // namespace fauna
