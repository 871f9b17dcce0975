#include "lab/run_bar.h"

#include "base/maths.h"
#include "widgets/theme.h"

#include <QAction>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fauna {

RunBar::RunBar(PlaybackClock& playback, const std::vector<Speed>& speeds, int defaultSpeed, int stepsInStride)
    : m_playback(playback), m_run(new QAction(this)), m_speed(choiceBox(tr("Speed"), 5)),
      m_status(plainLabel()), m_row(new QHBoxLayout(this)) {
    constexpr double unlimited = 1e6;
    for (const Speed& speed : speeds)
        m_speed->addItem(speed.name, speed.stepsPerTick);
    m_speed->addItem(tr("Fastest"), unlimited);
    m_speed->setCurrentIndex(defaultSpeed);
    m_speed->setObjectName("lab-speed");
    m_status->setObjectName("lab-status");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* step = new QAction(icon("step"), tr("Step"), this);
    m_run->setShortcut(Qt::Key_F8);
    step->setShortcut(Qt::Key_F9);
    connect(m_run, &QAction::triggered, this, [this] {
        m_playback.setPlaying(m_playback.isPlaying() || !m_isRunning);
        setRunning(!m_isRunning);
    });
    connect(step, &QAction::triggered, this, [this, stepsInStride] {
        setRunning(false);
        Q_EMIT stepWanted(stepsInStride);
    });
    m_row->setContentsMargins({});
    for (QAction* action : {m_run, step}) {
        QToolButton* button = iconButton({}, action == step ? tr("Step") : tr("Run or pause"));
        button->setObjectName(action == step ? "lab-step" : "lab-run");
        button->setDefaultAction(action);
        addAction(action);
        m_row->addWidget(button);
    }
    m_row->addWidget(m_speed);
    m_row->addWidget(m_status, 1);
    setRunning(false);
}

void RunBar::addControl(QWidget* control) {
    m_row->addWidget(control);
}

void RunBar::setStatus(const QString& text) {
    m_status->setText(text);
}

void RunBar::setRunning(bool isRunning) {
    m_isRunning = isRunning;
    m_owed = 0;
    m_run->setIcon(icon(isRunning ? "pause" : "play"));
    m_run->setText(isRunning ? tr("Pause") : tr("Run"));
}

int RunBar::stepsAfter(int ticks, bool isBusy) {
    constexpr int maxTicksOwed = 6;
    const double rate = m_speed->currentData().toDouble();
    m_owed = m_isRunning ? std::min(m_owed, std::max(maxTicksOwed * rate, 1.0)) + ticks * rate : 0;
    const int steps = isBusy ? 0 : floorToInt(m_owed);
    m_owed -= steps;
    return steps;
}

void stepBriefly(int steps, const std::function<bool()>& step) {
    constexpr int budgetMs = 30;
    for (const QDeadlineTimer deadline(budgetMs); steps > 0 && step() && !deadline.hasExpired();)
        --steps;
}

} // namespace fauna
