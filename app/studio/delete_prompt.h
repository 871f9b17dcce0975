#pragma once

#include "pack/entity.h"

#include <QString>

class QWidget;

namespace fauna {

/// The other entities that name any of these, for a message; empty if there are none.
[[nodiscard]] QString listUsers(const Pack& pack, const std::vector<EntityRef>& entities);

/// Asks what is to become of the uses of entities that are about to be deleted, if they have any. It gives
/// the id of an entity that takes their place, or an empty one to remove the uses, or nothing if the designer
/// cancels.
[[nodiscard]] std::optional<std::string> askForHeir(QWidget* window, const Pack& pack,
                                                    const std::vector<EntityRef>& entities);

} // namespace fauna
