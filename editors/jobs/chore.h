#pragma once

#include <QElapsedTimer>
#include <QString>

namespace fauna {

/// While one lives, on any thread, the window can say what it is busy with.
class Chore {
public:
    explicit Chore(QString what);
    ~Chore();
    Q_DISABLE_COPY_MOVE(Chore)

    /// What the oldest is, if it has lasted this long; otherwise empty.
    [[nodiscard]] static QString lasting(int milliseconds);

private:
    QString m_what;
    QElapsedTimer m_age;
};

} // namespace fauna
