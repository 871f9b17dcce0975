#include "widgets/entity_view.h"

namespace fauna {

LiveView::LiveView(Workspace workspace, Urgency urgency) : m_workspace(workspace), m_urgency(urgency) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_isBehind)
            followEdit();
    });
    connect(&document(), &Document::changed, this, &LiveView::followEdit);
    connect(&selection(), &Selection::selected, this, &LiveView::catchUp);
    for (const auto signal :
         {&PreviewSettings::seedChanged, &PreviewSettings::momentChanged, &PreviewSettings::visionChanged})
        connect(&previewSettings(), signal, this, &LiveView::catchUp);
    connect(&playback(), &PlaybackClock::ticked, this, [this](int ticks) {
        if (isVisible())
            animate(ticks);
    });
}

void LiveView::followEdit() {
    m_isBehind = m_pause.isActive();
    if (m_isBehind)
        return;
    catchUp();
    if (m_urgency == Urgency::Trailing)
        m_pause.start();
}

void LiveView::catchUp() {
    if (!isVisible())
        return;
    refresh();
    animate(0);
}

void LiveView::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void LiveView::resizeEvent(QResizeEvent* /*event*/) {
    catchUp();
}

} // namespace fauna
