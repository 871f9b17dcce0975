#pragma once

#include <QIcon>

class QLabel;
class QTabBar;
class QToolButton;

namespace fauna {

enum class Theme { Dark, Light };

/// Sets the application's style and colours.
void applyTheme(Theme theme);

/// One of resources/icons, drawn in the theme's text colour.
[[nodiscard]] QIcon icon(const QString& name);

/// A label that never takes its text for markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
/// Quiet, wrapped text that explains something.
[[nodiscard]] QLabel* hintLabel(const QString& text = {});
[[nodiscard]] QLabel* headingLabel(const QString& text);

/// A flat button that shows only its icon.
[[nodiscard]] QToolButton* iconButton(const QString& iconName, const QString& purpose);

/// A row of buttons of which one is on.
[[nodiscard]] QTabBar* segmentedSwitch(const QStringList& choices);

/// Lets the wheel scroll past a field that lacks focus, instead of changing it.
void guardFromWheel(QWidget* field);

} // namespace fauna
