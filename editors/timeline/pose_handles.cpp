#include "timeline/pose_handles.h"

#include <QLineF>
#include <QPainter>

namespace fauna {
namespace {

constexpr double ringRadius = 34, scaleSpoke = 52;

QPointF onBearing(QPointF from, double distance, double degreesClockwise) {
    return from + QLineF::fromPolar(distance, -degreesClockwise).p2();
}

/// The colours are the kit canvas's, which show on any backdrop.
QColor colourOf(const PoseHandle& handle, const Path& chosen) {
    if (handle.kind != PoseHandle::Kind::Slide)
        return 0xffffff;
    if (handle.channel == chosen)
        return 0xff4fa3;
    return handle.channel.front() == "reach" ? 0xffe36e : 0x62d6e8;
}

void paintKnob(QPainter& painter, const PoseHandle& handle) {
    const QPointF at = handle.at;
    if (handle.kind == PoseHandle::Kind::Scale)
        painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
    else if (handle.kind == PoseHandle::Kind::Turn || handle.channel.front() == "reach")
        painter.drawEllipse(at, 4.5, 4.5);
    else if (handle.channel.front() == "bones")
        painter.drawPolygon(QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}).translated(at));
    else
        painter.drawPolygon(QPolygonF({{0, -6}, {7, 5}, {-7, 5}}).translated(at));
}

} // namespace

std::vector<PoseHandle> ringHandles(const Path& channel, QPointF joint, double bearing, bool scales) {
    std::vector<PoseHandle> handles{
        {PoseHandle::Kind::Turn, channel, onBearing(joint, ringRadius, bearing), joint}};
    if (scales)
        handles.push_back({PoseHandle::Kind::Scale, channel, onBearing(joint, scaleSpoke, -135), joint});
    return handles;
}

std::optional<PoseHandle> poseHandleAt(const std::vector<PoseHandle>& handles, QPointF pointer) {
    constexpr double knobReach = 8, ringReach = 4;
    std::optional<PoseHandle> best;
    double bestGap = knobReach;
    for (const PoseHandle& handle : handles)
        if (const double gap = QLineF(pointer, handle.at).length(); gap < bestGap) {
            bestGap = gap;
            best = handle;
        }
    for (const PoseHandle& handle : handles) {
        const bool isOnRing = std::abs(QLineF(pointer, handle.anchor).length() - ringRadius) < ringReach;
        if (!best && handle.kind == PoseHandle::Kind::Turn && isOnRing)
            best = handle;
    }
    return best;
}

void paintPoseHandles(QPainter& painter, const std::vector<PoseHandle>& handles, const Path& chosen) {
    const QColor dark(0x211a2c), shade(33, 26, 44, 110);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const PoseHandle& handle : handles) {
        const Qt::PenStyle style = handle.kind == PoseHandle::Kind::Scale ? Qt::DotLine : Qt::SolidLine;
        if (handle.kind == PoseHandle::Kind::Turn) {
            painter.setPen(QPen(shade, 3.2));
            painter.drawEllipse(handle.anchor, ringRadius, ringRadius);
        }
        painter.setPen(QPen(colourOf(handle, {}), 1.2, style));
        if (handle.kind == PoseHandle::Kind::Turn)
            painter.drawEllipse(handle.anchor, ringRadius, ringRadius);
        painter.drawLine(handle.anchor, handle.at);
    }
    painter.setPen(QPen(dark, 1.2));
    for (std::size_t i = handles.size(); i-- > 0;) {
        painter.setBrush(colourOf(handles[i], chosen));
        paintKnob(painter, handles[i]);
    }
}

} // namespace fauna
