#include "timeline/dope_painter.h"

#include "creature/clip_sampling.h"
#include "document/qt_strings.h"
#include "modelling/clip_channels.h"
#include "timeline/channel_names.h"

#include <QPainter>
#include <QPalette>

namespace fauna {
namespace {

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

class DopePainter {
public:
    DopePainter(QPainter& painter, const QPalette& palette, const DopeLayout& layout,
                const ClipSession& session)
        : m_painter(painter), m_palette(palette), m_layout(layout), m_session(session),
          m_clip(session.clip()), m_selected(session.keys()), m_accent(palette.color(QPalette::Highlight)),
          m_quiet(palette.color(QPalette::PlaceholderText)),
          m_ink(session.listing().isOwn ? palette.color(QPalette::Text) : m_quiet) {}

    void paint() {
        paintColumns();
        paintRuler();
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintEvents();
        paintKeys();
        m_painter.setClipRect(QRect({0, DopeLayout::headerHeight}, m_layout.size));
        paintChannels();
    }

private:
    [[nodiscard]] double xOfKey(int key) const {
        return m_layout.xOf(framesAt(m_clip, m_clip.keys[key].time));
    }

    [[nodiscard]] QRectF columnOf(int frame) const {
        return {m_layout.labelWidth + frame * m_layout.frameWidth(), 0, m_layout.frameWidth(),
                1.0 * m_layout.size.height()};
    }

    void paintLabel(int row, const QString& text, const QColor& colour) {
        QRectF place = m_layout.rowRect(row).adjusted(6, 0, 0, 0);
        place.setRight(m_layout.labelWidth - 2);
        m_painter.setPen(colour);
        m_painter.drawText(
            place, Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(text, Qt::ElideRight, floorToInt(place.width())));
    }

    void paintColumns() {
        const QColor line = m_palette.color(QPalette::Mid);
        m_painter.fillRect(QRect({}, m_layout.size), m_palette.base());
        m_painter.fillRect(m_layout.rowRect(DopeLayout::rulerRow), m_palette.button());
        m_painter.fillRect(m_layout.rowRect(DopeLayout::keyRow), faded(line, 70));
        m_painter.fillRect(columnOf(m_session.frame()), faded(m_accent, 45));
        for (int frame = 0; frame < m_clip.frames; ++frame)
            m_painter.fillRect(QRect(roundToInt(columnOf(frame).left()), 0, 1, m_layout.size.height()),
                               faded(line, frame == 0 ? 255 : 110));
    }

    /// Frames are counted from 1, as in the Pixels panel.
    void paintRuler() {
        const int every = ceilToInt(m_painter.fontMetrics().horizontalAdvance("000") / m_layout.frameWidth());
        const auto paintNumber = [&](int frame) {
            QRectF cell = columnOf(frame);
            cell.setHeight(DopeLayout::rulerHeight);
            const double lacking =
                std::max(m_painter.fontMetrics().horizontalAdvance("00") + 4 - cell.width(), 0.0);
            cell.adjust(-lacking / 2, 0, lacking / 2, 0);
            const bool isPlayhead = frame == m_session.frame();
            if (isPlayhead)
                m_painter.fillRect(cell, m_accent);
            m_painter.setPen(isPlayhead ? m_palette.color(QPalette::HighlightedText) : m_quiet);
            m_painter.drawText(cell, Qt::AlignCenter, QString::number(frame + 1));
        };
        for (int frame = 0; frame < m_clip.frames; frame += every)
            paintNumber(frame);
        paintNumber(m_session.frame());
        paintLabel(DopeLayout::rulerRow,
                   QObject::tr("%1 s").arg(timeOfFrame(m_clip, m_session.frame()), 0, 'f', 2), m_quiet);
    }

    void paintEvents() {
        paintLabel(DopeLayout::eventRow, QObject::tr("Events"), m_palette.color(QPalette::Text));
        for (int event = 0; event < countOf(m_clip.events); ++event) {
            const QPointF at = m_layout.placeOfEvent(m_clip, event);
            const QColor colour = event == m_session.selectedEvent() ? m_accent : m_ink;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colour);
            m_painter.drawPolygon(QPolygonF({{-4, -5}, {4, -5}, {4, 1}, {0, 6}, {-4, 1}}).translated(at));
            // A name has the room up to the next marker. The last one goes on the left if it has too little.
            QRectF room(at + QPointF(7, -9), QPointF(m_layout.size.width(), at.y() + 9));
            QRectF before(QPointF(m_layout.labelWidth, room.top()), at + QPointF(-7, 9));
            for (int other = 0; other < countOf(m_clip.events); ++other) {
                const double x = m_layout.placeOfEvent(m_clip, other).x();
                if (x > at.x())
                    room.setRight(std::min(room.right(), x - 5));
                else if (x < at.x())
                    before.setLeft(std::max(before.left(), (x + at.x()) / 2));
            }
            const QString name = toQt(replaced(m_clip.events[event].name, "_", " "));
            const bool goesLeft = m_painter.fontMetrics().horizontalAdvance(name) > room.width() &&
                                  before.width() > room.width();
            const QRectF place = goesLeft ? before : room;
            m_painter.setPen(colour);
            m_painter.drawText(
                place, Qt::AlignVCenter | (goesLeft ? Qt::AlignRight : Qt::AlignLeft),
                m_painter.fontMetrics().elidedText(name, Qt::ElideRight, floorToInt(place.width())));
        }
    }

    void paintDiamond(QPointF at, double size, int key) {
        m_painter.setPen(QPen(m_palette.color(QPalette::Base), 1));
        m_painter.setBrush(m_selected.contains(key) ? m_accent : m_ink);
        m_painter.drawPolygon(QPolygonF({{0, -size}, {size, 0}, {0, size}, {-size, 0}}).translated(at));
    }

    /// The curve rises from one key to the next, as the blend does.
    void paintEase(double left, double right, Ease ease) {
        constexpr int steps = 16;
        constexpr double clearOfKey = 9, minWidth = 8;
        const QRectF row = m_layout.rowRect(DopeLayout::keyRow).adjusted(0, 5, 0, -5);
        left += clearOfKey;
        right -= clearOfKey;
        if (right - left < minWidth)
            return;
        QPolygonF curve;
        for (int step = 0; step <= steps; ++step)
            curve << QPointF(mix(left, right, 1.0 * step / steps),
                             mix(row.bottom(), row.top(), eased(ease, 1.0 * step / steps)));
        m_painter.setPen(QPen(faded(m_quiet, 190), 1.2));
        m_painter.drawPolyline(curve << QPointF(right, row.top()));
    }

    void paintKeys() {
        paintLabel(DopeLayout::keyRow, QObject::tr("Keys"), m_palette.color(QPalette::Text));
        const int count = countOf(m_clip.keys);
        for (int key = 1; key < count; ++key)
            paintEase(xOfKey(key - 1), xOfKey(key), m_clip.keys[key].ease);
        if (m_clip.loops && count > 0)
            paintEase(xOfKey(count - 1), m_layout.size.width() + 6, m_clip.keys.front().ease);
        for (int key = 0; key < count; ++key)
            paintDiamond({xOfKey(key), m_layout.rowRect(DopeLayout::keyRow).center().y()}, 7, key);
    }

    /// A channel has a diamond on each key that moves it, and a bar for as long as it is not at rest.
    void paintChannels() {
        std::vector<std::vector<Path>> moved;
        for (const ClipKey& key : m_clip.keys)
            moved.push_back(channelsOf(key));
        for (int row = 0; row < countOf(m_layout.channels); ++row) {
            const Path& channel = m_layout.channels[row];
            const double y = m_layout.rowRect(row).center().y();
            const bool isChosen = channel == m_session.channel();
            const auto moves = [&](int key) {
                return std::ranges::find(moved[key], channel) != moved[key].end();
            };
            if (isChosen)
                m_painter.fillRect(m_layout.rowRect(row), faded(m_accent, 35));
            paintLabel(row, channelName(channel), isChosen ? m_accent : m_quiet);
            for (int key = 1; key < countOf(moved); ++key)
                if (moves(key - 1) || moves(key))
                    m_painter.fillRect(QRectF(QPointF(xOfKey(key - 1), y - 1), QPointF(xOfKey(key), y + 1)),
                                       faded(m_ink, 70));
            for (int key = 0; key < countOf(moved); ++key)
                if (moves(key))
                    paintDiamond({xOfKey(key), y}, 5, key);
        }
        if (m_layout.channels.empty())
            paintHint();
    }

    void paintHint() {
        m_painter.setPen(m_quiet);
        m_painter.drawText(
            QRect({}, m_layout.size).adjusted(m_layout.labelWidth + 8, DopeLayout::headerHeight, -8, 0),
            Qt::AlignCenter | Qt::TextWordWrap, QObject::tr("Click a frame, and drag the body into a pose."));
    }

    QPainter& m_painter;
    const QPalette& m_palette;
    const DopeLayout& m_layout;
    const ClipSession& m_session;
    const Clip& m_clip;
    KeySet m_selected;
    QColor m_accent, m_quiet;
    QColor m_ink; ///< Of keys and events. A stock clip's are quiet.
};

} // namespace

void paintDopeSheet(QPainter& painter, const QPalette& palette, const DopeLayout& layout,
                    const ClipSession& session) {
    DopePainter(painter, palette, layout, session).paint();
}

} // namespace fauna
