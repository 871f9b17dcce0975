#include "studio/recent_packs.h"

#include "document/qt_strings.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace fauna {
namespace {

constexpr auto recentKey = "recent";
constexpr int maxRecentPacks = 10;

} // namespace

void rememberPack(const QString& path) {
    const QString whole = QFileInfo(path).canonicalFilePath();
    QSettings settings;
    QStringList paths = settings.value(recentKey).toStringList();
    paths.removeAll(whole);
    paths.prepend(whole);
    settings.setValue(recentKey, paths.mid(0, maxRecentPacks));
}

QString latestPack() {
    const QString path = QSettings().value(recentKey).toStringList().value(0);
    return QFileInfo::exists(path) ? path : QString();
}

void listRecentPacks(QMenu& menu, const std::function<void(const QString&)>& open) {
    const QStringList paths = QSettings().value(recentKey).toStringList();
    menu.clear();
    for (const QString& path : paths) {
        const QFileInfo place(path);
        menu.addAction(asCaption(QMenu::tr("%1  (in %2)").arg(place.fileName(), place.path())), &menu,
                       [open, path] { open(path); })
            ->setEnabled(place.exists());
    }
    menu.addSeparator();
    menu.addAction(paths.isEmpty() ? QMenu::tr("Packs that you open or save are listed here")
                                   : QMenu::tr("&Clear this list"),
                   &menu, [] { QSettings().remove(recentKey); })
        ->setEnabled(!paths.isEmpty());
}

} // namespace fauna
