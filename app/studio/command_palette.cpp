#include "studio/command_palette.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fauna {

CommandPalette::CommandPalette(QList<MenuCommand> commands, QWidget* window)
    : QDialog(window), m_all(std::move(commands)), m_query(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(tr("Go to"));
    resize(600, 380);
    m_query->setPlaceholderText(tr("Type a command, or anything in the pack"));
    m_query->setAccessibleName(tr("Command"));
    m_query->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->resizeSection(0, 290);
    m_list->header()->resizeSection(1, 160);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_query, &QLineEdit::returnPressed, this, [this] {
        if (!m_shown.isEmpty())
            accept();
    });
    connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    filter();
}

void CommandPalette::offer() {
    if (exec() == QDialog::Accepted)
        if (const int row = m_list->currentIndex().row(); row >= 0 && row < m_shown.size())
            m_shown[row].run();
}

void CommandPalette::filter() {
    constexpr int maxRows = 200;
    m_shown = commandsMatching(m_all, m_query->text()).mid(0, maxRows);
    m_list->clear();
    for (const MenuCommand& command : std::as_const(m_shown)) {
        auto* row = new QTreeWidgetItem(
            m_list, {command.title, command.place, command.keys.toString(QKeySequence::NativeText)});
        row->setSizeHint(0, {0, fontMetrics().height() + 8});
        row->setForeground(1, palette().placeholderText());
    }
    if (m_shown.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("Nothing has that name.")}))->setDisabled(true);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

/// The arrows move through the list while typing goes on.
bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(m_list, event);
    return true;
}

} // namespace fauna
