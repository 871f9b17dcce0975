#pragma once

#include "document/workspace.h"

#include <QKeySequence>

class QAction;

namespace fauna {

/// An action with that object name. Its shortcut works while the focus is in a widget to which it is added.
[[nodiscard]] QAction* makeCommand(QObject& owner, const QString& name, const QString& text,
                                   const QKeySequence& keys, const std::function<void()>& run);

// The clipboard's commands. They work alike on entities, pieces of kits and spawn rows, and each edit is one
// undo step.

/// The clipboard gets YAML. Its plain text for spawn rows is a table, for spreadsheets. Gives false if there
/// was nothing to copy.
bool copyItems(const Pack& pack, const PackItems& items);
/// Whether the clipboard holds what `copyItems` puts there.
[[nodiscard]] bool clipboardHoldsItems();
/// Pastes at the selection and selects the result, or else tells the designer why it cannot.
void pasteItems(Workspace workspace, QWidget* window);
/// Adds `items` of another pack in the same way. Entities that the pack has already are not added again.
void borrowItems(Workspace workspace, const Pack& lender, const PackItems& items, QWidget* window);
/// It leaves the clipboard alone.
void duplicateItems(Workspace workspace, const PackItems& items);
/// For items inside entities.
void deleteItems(Workspace workspace, const PackItems& items);

} // namespace fauna
