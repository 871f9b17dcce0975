#pragma once

#include "sim/state/herd_context.h"

// Eating carcasses, and noticing a game's lures.
namespace fauna {

/// Takes one decision's worth of meat off the carcass that a walker's task names. Gives false if none is
/// left.
bool eatFromCarcass(const HerdContext& context, const Animal& eater);

/// Call it when it is an animal's turn to decide. If it is at ease and within the radius of a lure that is
/// meant for it, it gives itself the order to feed there, and this gives true.
bool noticeLure(const HerdContext& context, Animal& animal);

} // namespace fauna
