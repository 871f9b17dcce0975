#pragma once

#include <QStringList>

#include <functional>

class QMenu;

namespace fauna {

/// Puts a pack first in the list that is kept with the user's settings.
void rememberPack(const QString& path);

/// Empty if there is none, or it has gone.
[[nodiscard]] QString latestPack();

/// Fills `menu` with the recent packs. Those that have gone from the disk are greyed.
void listRecentPacks(QMenu& menu, const std::function<void(const QString&)>& open);

} // namespace fauna
