#pragma once

#include "play/scene.h"

#include <QImage>

namespace fauna {

struct BehaviourOverlays {
    bool neighbours = false, forces = false, activities = false;
    std::optional<Attractor> field = {};
};

/// Writes each animal's present activity below it. A flock that only cruises is left unlabelled.
void labelActivities(Image& frame, const Scene& scene);

/// Draws the lines of the other overlays. With a `picked` animal, only its own neighbours and forces.
void drawBehaviourOverlays(QImage& frame, const Scene& scene, const BehaviourOverlays& overlays,
                           const Animal* picked);

} // namespace fauna
