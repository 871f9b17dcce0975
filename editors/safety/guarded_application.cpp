#include "safety/guarded_application.h"

#include <QScopedValueRollback>

namespace fauna {

bool GuardedApplication::notify(QObject* receiver, QEvent* event) {
    QString cause;
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        cause = QString::fromUtf8(error.what());
    } catch (...) {
        cause = tr("an unknown error");
    }
    // Reporting may throw too, as when memory has run out. That is let go, or it would never end.
    static thread_local bool isReporting = false;
    if (!isReporting) {
        const QScopedValueRollback reporting(isReporting, true);
        try {
            Q_EMIT caught(cause);
        } catch (...) {
            qWarning("faunakit-studio: error: %s", qUtf8Printable(cause));
        }
    }
    return false;
}

} // namespace fauna
