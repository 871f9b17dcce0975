#pragma once

#include "play/scene.h"

#include <QImage>

#include <functional>

namespace fauna {

/// Whether the selected species or row could appear at a place.
using HabitatTest = std::function<bool(Place)>;

struct Overlays {
    HabitatTest habitat = {}; ///< Null to leave the ground unmarked.
    bool hasRing = false, hasRefusals = false;
};

/// Hatches the ground of a frame that fails the test.
void hatchOutside(Image& frame, const Scene& scene, const HabitatTest& habitat);

[[nodiscard]] Pixel playerInFrame(const Scene& scene);

/// A small pin where the player is, in the frame's own inks.
void markPlayer(Image& frame, const Scene& scene);
/// A morsel for each lure.
void markLures(Image& frame, const Scene& scene);

/// A bracket round an animal.
void markAnimal(Image& frame, const Scene& scene, const Animal& animal);

/// Ground pixels across each pixel of the map; it is foreshortened as the frame is.
inline constexpr double mapScale = 3;

/// The loaded land round the player at a third of the size: its chunks, the frame, and every animal.
[[nodiscard]] QImage mapOf(const World& world, const Overlays& overlays);

} // namespace fauna
