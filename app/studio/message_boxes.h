#pragma once

#include "document/document.h"

#include <QMessageBox>

namespace fauna {

/// A question or warning whose text is never taken for markup.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon kind, const QString& text,
                                const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Shows the errors among `problems`, if there are any, and says whether there were none.
bool succeeded(QWidget* parent, const QString& failure, const Diagnostics& problems);

/// Makes a half-typed field count.
void finishTyping(QWidget& window);

/// A path to propose, in the folder that holds the pack.
[[nodiscard]] QString pathBeside(const Document& document, const QString& name);

} // namespace fauna
