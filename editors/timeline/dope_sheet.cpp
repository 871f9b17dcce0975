#include "timeline/dope_sheet.h"

#include "modelling/clip_channels.h"
#include "timeline/dope_painter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace fauna {

DopeSheet::DopeSheet(ClipSession& session) : m_session(session) {
    setAccessibleName(tr("Dope sheet"));
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would shift every column.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(DopeLayout::channelHeight / 2);
}

void DopeSheet::refresh() {
    m_layout.size = viewport()->size();
    m_layout.labelWidth = fontMetrics().horizontalAdvance(tr("Hindleg bone")) + 14;
    m_layout.frames = m_session.clip().frames;
    m_layout.channels = channelsOf(m_session.clip());
    const int room = std::max(m_layout.size.height() - DopeLayout::headerHeight, 0);
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setMaximum(
        std::max(countOf(m_layout.channels) * DopeLayout::channelHeight - room, 0));
    revealChannel();
    viewport()->update();
}

/// Scrolls to the row of the channel that is being posed, once.
void DopeSheet::revealChannel() {
    const auto found = std::ranges::find(m_layout.channels, m_session.channel());
    const Path shown = found != m_layout.channels.end() ? *found : Path{};
    if (std::exchange(m_revealed, shown) == shown || shown.empty())
        return;
    const int top = static_cast<int>(found - m_layout.channels.begin()) * DopeLayout::channelHeight;
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(std::max(bar.value(), top + DopeLayout::channelHeight - bar.pageStep()), top));
}

void DopeSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    paintDopeSheet(painter, palette(), m_layout, m_session);
}

void DopeSheet::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void DopeSheet::scrollContentsBy(int /*across*/, int /*down*/) {
    m_layout.scrolled = verticalScrollBar()->value();
    viewport()->update();
}

void DopeSheet::mousePressEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    const int row = m_layout.rowAt(at.y());
    const int key = m_layout.keyAt(m_session.clip(), at), marker = m_layout.eventAt(m_session.clip(), at);
    if (row >= DopeLayout::keyRow)
        m_session.setChannel(row == DopeLayout::keyRow ? Path{} : m_layout.channels[row]);
    m_session.holdInspector();
    m_drag = Drag{.startX = at.x(), .clip = m_session.clip()};
    if (key >= 0) {
        pressKey(key, event->modifiers());
    } else if (marker >= 0) {
        m_drag->kind = Drag::Kind::Event;
        m_session.selectEvent(marker);
    } else if (at.x() >= m_layout.labelWidth) {
        m_session.seek(m_layout.frameAt(at.x()));
    }
    m_drag->frame = m_session.frame();
    if (event->button() != Qt::LeftButton || at.x() < m_layout.labelWidth) {
        m_drag.reset();
        m_session.inspect();
    }
}

/// Shift selects every key up to this one, and Ctrl adds or drops it. A selected key takes the others along.
void DopeSheet::pressKey(int key, Qt::KeyboardModifiers modifiers) {
    KeySet held = m_session.keys(), clicked{key};
    if (modifiers.testFlag(Qt::ShiftModifier) && !held.empty()) {
        for (int each = std::min(key, *held.begin()); each <= std::max(key, *held.rbegin()); ++each)
            clicked.insert(each);
        held = clicked;
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        clicked = held;
        if (clicked.erase(key) == 0)
            clicked.insert(key);
    }
    m_drag->kind = Drag::Kind::Keys;
    m_drag->keys = held.contains(key) ? held : KeySet{key};
    m_drag->keysIfClicked = clicked;
    m_session.selectKeys(m_drag->keys, frameShownAt(m_drag->clip, m_drag->clip.keys[key].time));
}

void DopeSheet::dragKeys(int frames, bool copies) {
    m_session.editKeys(
        copies ? tr("Copy keys") : tr("Move keys"),
        [&](Clip& clip) {
            clip = m_drag->clip;
            return copies ? copyKeys(clip, m_drag->keys, frames) : moveKeys(clip, m_drag->keys, frames);
        },
        m_drag->frame + frames, m_drag->gesture);
}

void DopeSheet::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    if (m_drag->kind == Drag::Kind::Playhead) {
        if (const int frame = m_layout.frameAt(event->position().x()); frame != m_session.frame())
            m_session.seek(frame);
        return;
    }
    const int frames = roundToInt((event->position().x() - m_drag->startX) / m_layout.frameWidth());
    if (m_drag->gesture == Gesture::None && frames == 0)
        return;
    if (m_drag->gesture == Gesture::None)
        m_drag->gesture = beginGesture();
    if (m_drag->kind == Drag::Kind::Keys) {
        dragKeys(frames, (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0);
    } else if (const int marker = m_session.selectedEvent(); marker >= 0) {
        m_session.edit(
            tr("Move an event"), [&](Clip& clip) { fauna::moveEvent(clip, marker, m_drag->frame + frames); },
            m_drag->gesture);
        m_session.selectEvent(marker);
    }
}

void DopeSheet::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (drag->kind == Drag::Kind::Keys && drag->gesture == Gesture::None)
        m_session.selectKeys(drag->keysIfClicked, drag->frame);
    m_session.inspect();
}

void DopeSheet::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    const int row = m_layout.rowAt(at.y());
    if (event->button() != Qt::LeftButton || at.x() < m_layout.labelWidth || row == DopeLayout::rulerRow)
        return;
    if (const int marker = m_layout.eventAt(m_session.clip(), at); marker >= 0) {
        m_session.selectEvent(marker);
        Q_EMIT eventRenameWanted();
        return;
    }
    m_session.seek(m_layout.frameAt(at.x()));
    if (row == DopeLayout::eventRow)
        Q_EMIT eventWanted();
    else
        Q_EMIT keyWanted();
}

void DopeSheet::stepToKey(int direction) {
    const Clip& clip = m_session.clip();
    const int key =
        direction > 0 ? placeOfKey(clip, m_session.frame() + 1) : placeOfKey(clip, m_session.frame()) - 1;
    if (isIndex(key, clip.keys))
        m_session.selectKeys({key}, frameShownAt(clip, clip.keys[key].time));
}

/// Left and Right step by a frame, and Up and Down by a key.
void DopeSheet::keyPressEvent(QKeyEvent* event) {
    const int pressed = event->key();
    if (pressed == Qt::Key_Left || pressed == Qt::Key_Right)
        m_session.seek(m_session.frame() + (pressed == Qt::Key_Right ? 1 : -1));
    else if (pressed == Qt::Key_Home || pressed == Qt::Key_End)
        m_session.seek(pressed == Qt::Key_Home ? 0 : maxClipFrames);
    else if (pressed == Qt::Key_Up || pressed == Qt::Key_Down)
        stepToKey(pressed == Qt::Key_Down ? 1 : -1);
    else if (pressed == Qt::Key_Space)
        m_session.setPlaying(!m_session.isPlaying());
    else
        return QAbstractScrollArea::keyPressEvent(event);
    m_session.inspect();
}

} // namespace fauna
