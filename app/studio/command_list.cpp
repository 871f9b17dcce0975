#include "studio/command_list.h"

#include "document/qt_strings.h"

#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>

namespace fauna {
namespace {

QString withoutMnemonic(QString caption) {
    static const QRegularExpression mnemonic("&(.)");
    return caption.replace(mnemonic, "\\1");
}

void gather(const QList<QAction*>& actions, const QString& place, QList<MenuCommand>& commands) {
    for (QAction* action : actions) {
        const QString title = withoutMnemonic(action->text());
        if (QMenu* menu = action->menu()) {
            Q_EMIT menu->aboutToShow();
            gather(menu->actions(), place.isEmpty() ? title : place + " › " + title, commands);
        } else if (!title.isEmpty()) {
            commands.append(
                {title, place, action->shortcut(), action->isEnabled(), [kept = QPointer(action)] {
                     if (kept)
                         kept->trigger();
                 }});
        }
    }
}

} // namespace

QList<MenuCommand> commandsIn(const QMenuBar& menus) {
    QList<MenuCommand> commands;
    gather(menus.actions(), {}, commands);
    return commands;
}

QList<MenuCommand> commandsToOpen(Workspace workspace) {
    const Pack& pack = workspace.document.pack();
    QList<MenuCommand> commands;
    for (const EntityRef& entity : entitiesOf(pack))
        commands.append(
            {toQt(entityName(pack, entity)),
             entity.isSettings() ? QObject::tr("Settings") : toQt(asWords(folderOf(entity.section))),
             {},
             true,
             [workspace, entity] { workspace.selection.select(entity); }});
    return commands;
}

QList<MenuCommand> commandsMatching(const QList<MenuCommand>& commands, const QString& query) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    QList<MenuCommand> exact, leading, others;
    for (const MenuCommand& command : commands) {
        const QString text = command.place + ' ' + command.title;
        if (command.isEnabled && std::all_of(words.begin(), words.end(), [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            })) {
            if (command.title.compare(words.join(' '), Qt::CaseInsensitive) == 0)
                exact << command;
            else if (command.title.startsWith(words.value(0), Qt::CaseInsensitive))
                leading << command;
            else
                others << command;
        }
    }
    return exact + leading + others;
}

} // namespace fauna
