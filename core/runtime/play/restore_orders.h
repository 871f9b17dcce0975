#pragma once

#include "play/misfits.h"
#include "play/saved_world.h"

// The part of a restore that gives back what a game has asked of its animals.
namespace fauna {

/// The store must have its animals already. One waits if it can no longer do as it was told.
void restoreOrders(const SavedWorld& saved, AnimalStore& store);

[[nodiscard]] std::vector<Lure> restoreLures(const SavedWorld& saved, const Catalog& catalog,
                                             Misfits& misfits);

} // namespace fauna
