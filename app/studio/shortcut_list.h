#pragma once

#include "studio/command_list.h"

namespace fauna {

/// Lists the keys of `commands`, and those that belong to no menu.
void showShortcuts(const QList<MenuCommand>& commands, QWidget* window);

} // namespace fauna
