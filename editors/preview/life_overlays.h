#pragma once

#include "scene/scene.h"

#include <QImage>

namespace fauna {

struct LifeOverlays {
    bool neighbours = false, forces = false, intents = false;
    std::optional<Attractor> field = {};
};

/// Writes each animal's present intent below it. A flock that only cruises is left unlabelled.
void labelIntents(Image& frame, const Scene& scene);

/// Draws the lines of the other overlays. With a `picked` animal, only its own neighbours and forces.
void drawLifeOverlays(QImage& frame, const Scene& scene, const LifeOverlays& overlays, const Animal* picked);

} // namespace fauna
