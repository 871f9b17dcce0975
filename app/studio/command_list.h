#pragma once

#include "document/workspace.h"

#include <QKeySequence>

class QMenuBar;

namespace fauna {

/// Something that the designer can ask for by name.
struct MenuCommand {
    QString title;
    QString place; ///< Its menu, or its part of the pack.
    QKeySequence keys;
    bool isEnabled = true;
    std::function<void()> run;
};

/// In the menus' order. Menus that fill themselves as they open are filled anew.
[[nodiscard]] QList<MenuCommand> commandsIn(const QMenuBar& menus);

/// One that opens each entity.
[[nodiscard]] QList<MenuCommand> commandsToOpen(Workspace workspace);

/// Those that are enabled and hold every word of `query`. Titles that start with it come first.
[[nodiscard]] QList<MenuCommand> commandsMatching(const QList<MenuCommand>& commands, const QString& query);

} // namespace fauna
