#pragma once

#include "document/preview_settings.h"
#include "play/scene.h"

#include <QImage>
#include <QTransform>

namespace fauna {

/// The colour with which a tile is marked, or 0 for none. It is asked only about tiles of the map.
using TileTint = std::function<QRgb(TileCoord)>;

/// The world that runs in the map editor, and its two pictures. Unlike a game's, its animals may appear in
/// view, so that new ground is soon lived on.
class LivingMap {
public:
    /// Carries on with the same animals if it can. It has no world if the catalog lacks the map or a biome.
    void follow(const CatalogPtr& catalog, const std::string& mapId, const PreviewSettings& settings);
    /// Makes the next `follow` start a new world.
    void forgetAnimals() { m_scene.reset(); }
    [[nodiscard]] const Scene* scene() const { return m_scene.get(); }

    // The rest need a scene.
    void advance(int ticks);
    /// Wakes the animals in a box of the screen, or in as much of its middle as a frame can show.
    void lookAt(Box screen);
    /// From tile space to the screen, for land at height 0.
    [[nodiscard]] QTransform tilesToScreen() const;
    /// The z of the land that the last frame showed at a pixel of the screen.
    [[nodiscard]] int heightShownAt(Pixel screen) const;

    /// The part of the screen that `frame` shows.
    [[nodiscard]] Box frameBox() const;
    /// The world as a game shows it, with marked tiles hatched. Without its ground, that is left transparent.
    [[nodiscard]] QImage frame(const TileTint& tint, bool hasGround);
    /// One pixel for each tile.
    [[nodiscard]] QImage plan(const TileTint& tint) const;

private:
    void allowSpawningInView();

    WorldSetup m_setup;
    std::unique_ptr<Scene> m_scene;
};

} // namespace fauna
