#pragma once

#include "document/playback_clock.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;

namespace fauna {

/// Run, pause, step and speed, for an experiment that counts in steps.
class RunBar : public QWidget {
    Q_OBJECT
public:
    struct Speed {
        QString name;
        double stepsPerTick = 1;
    };

    /// The last of the speeds is followed by one as fast as the worker can go.
    RunBar(PlaybackClock& playback, const std::vector<Speed>& speeds, int defaultSpeed, int stepsInStride);

    void addControl(QWidget* control);
    void setStatus(const QString& text);
    void setRunning(bool isRunning);
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

    /// The steps that are due after this many more ticks. Those of a busy worker wait, up to a point.
    [[nodiscard]] int stepsAfter(int ticks, bool isBusy);

Q_SIGNALS:
    void stepWanted(int steps);

private:
    PlaybackClock& m_playback;
    QAction* m_run;
    QComboBox* m_speed;
    QLabel* m_status;
    QHBoxLayout* m_row;
    bool m_isRunning = false;
    double m_owed = 0;
};

/// Calls `step()` that many times, or until it gives false or has taken about two frames.
void stepBriefly(int steps, const std::function<bool()>& step);

} // namespace fauna
