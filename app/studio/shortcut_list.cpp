#include "studio/shortcut_list.h"

#include "widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fauna {

void showShortcuts(const QList<MenuCommand>& commands, QWidget* window) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(QObject::tr("Shortcuts"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->header()->resizeSection(0, 340);
    QFont bold = list->font();
    bold.setBold(true);
    QTreeWidgetItem* group = nullptr;
    const auto add = [&](const QString& place, const QString& title, const QString& keys) {
        if (group == nullptr || group->text(0) != place) {
            group = new QTreeWidgetItem(list, {place});
            group->setFont(0, bold);
        }
        new QTreeWidgetItem(group, {title, keys});
    };
    for (const MenuCommand& command : commands)
        if (!command.keys.isEmpty())
            add(command.place.section(" › ", 0, 0), command.title,
                command.keys.toString(QKeySequence::NativeText));
    const QString drawings = QObject::tr("In a drawing with grips"), lab = QObject::tr("In the lab");
    add(drawings, QObject::tr("Go to the next grip"), QObject::tr("Space"));
    add(drawings, QObject::tr("Move it"), QObject::tr("Arrows"));
    add(drawings, QObject::tr("Change a part's radius"), QObject::tr("+ and -"));
    add(lab, QObject::tr("Run or pause"), "F8");
    add(lab, QObject::tr("Step"), "F9");
    list->expandAll();

    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Keyboard shortcuts"));
    dialog.resize(520, 620);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(hintLabel(QObject::tr("The Editor menu has the keys of the open page.")));
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace fauna
