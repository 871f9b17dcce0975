#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace fauna {

/// Turns real time into ticks, for everything in the studio that moves.
class PlaybackClock : public QObject {
    Q_OBJECT
public:
    PlaybackClock();

    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    /// 1 is real time.
    void setSpeed(double speed) { m_speed = speed; }

    /// Moves every animation on at once, whether or not it is playing.
    void advance(int ticks) { Q_EMIT ticked(ticks); }

Q_SIGNALS:
    void playingChanged();
    void ticked(int ticks);

private:
    void followRealTime();

    double m_speed = 1;
    double m_ticksOwed = 0; ///< The fraction of a tick that has passed but not been sent.
    QTimer m_timer;
    QElapsedTimer m_sinceLastTimeout;
};

} // namespace fauna
