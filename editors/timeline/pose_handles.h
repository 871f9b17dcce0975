#pragma once

#include "base/diagnostic.h"

#include <QPointF>

#include <optional>

class QPainter;

// The handles that are drawn over a posed body. Their places are in the canvas's own pixels.
namespace fauna {

struct PoseHandle {
    enum class Kind { Slide, Turn, Scale };

    Kind kind = Kind::Slide;
    Path channel;
    QPointF at;
    QPointF anchor; ///< The joint that a Turn or a Scale works about, or the parent of a bone's Slide.
};

/// The Turn handle of a joint, and its Scale handle if `scales`. `bearing` is in degrees clockwise.
[[nodiscard]] std::vector<PoseHandle> ringHandles(const Path& channel, QPointF joint, double bearing,
                                                  bool scales);

/// The handle under a pointer. A Turn is also held anywhere on its ring, where no other handle is near.
[[nodiscard]] std::optional<PoseHandle> poseHandleAt(const std::vector<PoseHandle>& handles, QPointF pointer);

void paintPoseHandles(QPainter& painter, const std::vector<PoseHandle>& handles, const Path& chosen);

} // namespace fauna
