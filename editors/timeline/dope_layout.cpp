#include "timeline/dope_layout.h"

#include "modelling/clip_edits.h"

namespace fauna {
namespace {

constexpr double markerReach = 9;

/// The position, below `count`, whose `xOf` is nearest to `x` and within reach of it; -1 if none is.
template <class XOf> int nearestMarker(int count, double x, XOf&& xOf) {
    int nearest = -1;
    double nearestGap = markerReach;
    for (int i = 0; i < count; ++i)
        if (const double gap = std::abs(xOf(i) - x); gap < nearestGap) {
            nearest = i;
            nearestGap = gap;
        }
    return nearest;
}

} // namespace

double DopeLayout::xOf(double frame) const {
    const double margin = std::min(frameWidth() / 4, markerReach);
    return std::min(labelWidth + (std::max(frame, 0.0) + 0.5) * frameWidth(), size.width() - margin);
}

int DopeLayout::frameAt(double x) const {
    return std::clamp(floorToInt((x - labelWidth) / frameWidth()), 0, frames - 1);
}

QRectF DopeLayout::rowRect(int row) const {
    switch (row) {
    case rulerRow:
        return QRect(0, 0, size.width(), rulerHeight);
    case eventRow:
        return QRect(0, rulerHeight, size.width(), eventHeight);
    case keyRow:
        return QRect(0, rulerHeight + eventHeight, size.width(), keyHeight);
    default:
        return QRect(0, headerHeight + row * channelHeight - scrolled, size.width(), channelHeight);
    }
}

int DopeLayout::rowAt(double y) const {
    for (const int row : {rulerRow, eventRow, keyRow})
        if (y < rowRect(row).bottom())
            return row;
    const int row = floorToInt((y - headerHeight + scrolled) / channelHeight);
    return isIndex(row, channels) ? row : keyRow;
}

int DopeLayout::keyAt(const Clip& clip, QPointF point) const {
    const int row = rowAt(point.y());
    if (row < keyRow || !rowRect(row).contains(point))
        return -1;
    return nearestMarker(countOf(clip.keys), point.x(),
                         [&](int key) { return xOf(framesAt(clip, clip.keys[key].time)); });
}

int DopeLayout::eventAt(const Clip& clip, QPointF point) const {
    if (rowAt(point.y()) != eventRow)
        return -1;
    return nearestMarker(countOf(clip.events), point.x(),
                         [&](int event) { return placeOfEvent(clip, event).x(); });
}

QPointF DopeLayout::placeOfEvent(const Clip& clip, int event) const {
    const int frame = frameShownAt(clip, clip.events[event].time);
    const auto earlier =
        std::count_if(clip.events.begin(), clip.events.begin() + event,
                      [&](const ClipEvent& other) { return frameShownAt(clip, other.time) == frame; });
    return {xOf(frame) + markerReach * static_cast<double>(earlier), rowRect(eventRow).center().y()};
}

} // namespace fauna
