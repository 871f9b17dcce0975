#pragma once

#include <QGuiApplication>
#include <QScopeGuard>
#include <QWidget>

namespace fauna {

/// For the status bar: names slow background work beside a moving bar, and is hidden while there is none.
class BusyIndicator : public QWidget {
    Q_OBJECT
public:
    BusyIndicator();
};

/// Runs work that holds up the window, under the waiting cursor.
template <class Work> auto whileWaiting(const Work& work) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard([] { QGuiApplication::restoreOverrideCursor(); });
    return work();
}

} // namespace fauna
