#pragma once

#include <QApplication>

namespace fauna {

/// An application that outlives an exception thrown while it handles an event.
class GuardedApplication : public QApplication {
    Q_OBJECT
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    void caught(const QString& cause);
};

} // namespace fauna
