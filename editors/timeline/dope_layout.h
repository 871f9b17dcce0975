#pragma once

#include "base/diagnostic.h"
#include "pack/clip.h"

#include <QRectF>

namespace fauna {

/// Where things are in a dope sheet. From the top it has a ruler, the events, the keys, and a row for each
/// channel; only those last rows scroll. Each frame is a column, with its key in the middle.
struct DopeLayout {
    // Rows that are no channel's. A channel's row is its position in `channels`.
    static constexpr int rulerRow = -3, eventRow = -2, keyRow = -1;
    static constexpr int rulerHeight = 18, eventHeight = 18, keyHeight = 24, channelHeight = 16;
    static constexpr int headerHeight = rulerHeight + eventHeight + keyHeight;

    QSize size;
    int labelWidth = 0;
    int frames = 1;
    std::vector<Path> channels;
    int scrolled = 0; ///< In pixels.

    [[nodiscard]] double frameWidth() const {
        return std::max(1.0 * (size.width() - labelWidth) / frames, 1.0);
    }
    /// The middle of a frame's column. A time between frames, or at the very end, still lies inside the
    /// sheet.
    [[nodiscard]] double xOf(double frame) const;
    /// The nearest frame.
    [[nodiscard]] int frameAt(double x) const;
    /// From the left edge of the labels.
    [[nodiscard]] QRectF rowRect(int row) const;
    /// Below the last channel, it gives the keys' row.
    [[nodiscard]] int rowAt(double y) const;

    // These give -1 for none.
    [[nodiscard]] int keyAt(const Clip& clip, QPointF point) const;
    [[nodiscard]] int eventAt(const Clip& clip, QPointF point) const;

    /// The middle of an event's marker. Events on one frame stand side by side.
    [[nodiscard]] QPointF placeOfEvent(const Clip& clip, int event) const;
};

} // namespace fauna
