#pragma once

#include <QElapsedTimer>
#include <QString>

namespace fauna {

/// While one lives, on any thread, the window can say what it is busy with.
class BusyScope {
public:
    explicit BusyScope(QString what);
    ~BusyScope();
    Q_DISABLE_COPY_MOVE(BusyScope)

    /// What the oldest is, if it has lasted this long; otherwise empty.
    [[nodiscard]] static QString lasting(int milliseconds);

private:
    QString m_what;
    QElapsedTimer m_age;
};

} // namespace fauna
