#pragma once

#include "studio/command_list.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace fauna {

/// Finds a command or an entity by a few letters of its name.
class CommandPalette : public QDialog {
    Q_OBJECT
public:
    CommandPalette(QList<MenuCommand> commands, QWidget* window);

    /// Shows the palette, and runs the choice once it has closed.
    void offer();

private:
    void filter();
    bool eventFilter(QObject* watched, QEvent* event) override;

    QList<MenuCommand> m_all, m_shown;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace fauna
