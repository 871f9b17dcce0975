#pragma once

#include <QIcon>

#include <functional>

class QComboBox;
class QLabel;
class QPushButton;
class QMenu;
class QStackedWidget;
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

/// A list to choose from, no wider than it need be, which the wheel leaves alone.
[[nodiscard]] QComboBox* choiceBox(const QString& purpose, int characters = 10);

/// A button whose menu is emptied and filled each time that it opens.
[[nodiscard]] QPushButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill);

/// Makes a stack only as tall as its current page needs, and not as its tallest does.
void fitHeightToCurrentPage(QStackedWidget& stack);

/// A switch over a stack of pages, with room for more controls beside it.
[[nodiscard]] QWidget* switchedPages(const QString& name, const QList<std::pair<QString, QWidget*>>& pages,
                                     QWidget* beside = nullptr);

/// A label for warnings, hidden while it has none.
[[nodiscard]] QLabel* warningLabel();
void showWarnings(QLabel& label, const QStringList& warnings);

/// Lets the wheel scroll past a field that lacks focus, instead of changing it.
void guardFromWheel(QWidget* field);

} // namespace fauna
