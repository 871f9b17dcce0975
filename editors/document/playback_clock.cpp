#include "document/playback_clock.h"

#include "base/maths.h"
#include "sim/state/ticks.h"

namespace fauna {

PlaybackClock::PlaybackClock() {
    m_timer.setInterval(1000 / ticksPerSecond);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &PlaybackClock::followRealTime);
}

void PlaybackClock::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    m_sinceLastTimeout.start();
    if (playing)
        m_timer.start();
    else
        m_timer.stop();
    Q_EMIT playingChanged();
}

void PlaybackClock::followRealTime() {
    // After a stall, time is dropped rather than caught up.
    constexpr qint64 maxStepMs = 100;
    const auto elapsedMs = static_cast<double>(std::min(m_sinceLastTimeout.restart(), maxStepMs));
    m_ticksOwed += elapsedMs * m_speed * ticksPerSecond / 1000;
    const int ticks = floorToInt(m_ticksOwed);
    m_ticksOwed -= ticks;
    if (ticks > 0)
        advance(ticks);
}

} // namespace fauna
