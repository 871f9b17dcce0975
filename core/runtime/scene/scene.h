#pragma once

#include "scene/actor_painter.h"
#include "scene/sprite_cache.h"
#include "world/world.h"

namespace fauna {

/// A world, and the means to draw it. Drawing never changes the world.
class Scene {
public:
    /// As for World.
    Scene(const CatalogPtr& catalog, const WorldSetup& setup);

    [[nodiscard]] World& world() { return m_world; }
    [[nodiscard]] const World& world() const { return m_world; }

    /// As World::adopt. It keeps the sprites that the edit leaves alone.
    [[nodiscard]] bool adopt(const CatalogPtr& catalog);

    /// The 320 x 180 frame round the focus. It lasts until the next call.
    const Image& draw() { return draw(m_world.animals(), {}); }
    /// The same, with other animals in place of the world's, and with pixels of ink at places on the ground.
    const Image& draw(std::span<const Animal> animals, std::span<const std::pair<Place, Ink>> specks);

    /// The colours of the frame's inks: those of the biome at the focus, blended with any whose border is
    /// near.
    [[nodiscard]] InkColours colours();

    /// As the frame would show it. It lasts until the scene is next used.
    [[nodiscard]] const Sprite& spriteOf(const Animal& animal);
    /// The pixel of the frame on which the next `draw` would put that sprite's anchor. It may lie outside.
    [[nodiscard]] Pixel anchorOf(const Animal& animal) const;
    [[nodiscard]] std::size_t cachedSpriteBytes() const { return m_animalSprites.bytes(); }

    // These describe the last frame drawn.
    /// The position in World::animals() of the nearest animal that covers a pixel, or comes close; -1 for
    /// none.
    [[nodiscard]] int animalAt(Pixel at) const;
    /// The animals alone, with all else clear.
    [[nodiscard]] Image animalsOnly() const;
    [[nodiscard]] Pixel toFrame(Place place, double z) const;
    /// The ground that a pixel of the frame shows.
    [[nodiscard]] Place groundAt(Pixel at) const;

    /// A fingerprint of the world's state and the frame's pixels.
    [[nodiscard]] std::string hash();

private:
    /// Follows the season, and the biome at the focus.
    void updatePalette();

    void gatherScenery();
    void gatherAnimals(std::span<const Animal> animals);
    void gatherCarcasses();
    [[nodiscard]] Vec2 drawnGroundOf(const Animal& animal) const;
    [[nodiscard]] const Sprite& spriteOfBody(int body, const Shot& shot);
    Actor& addActor(const Sprite& sprite, Vec2 ground, double z, bool isAirborne);

    World m_world;
    std::vector<PalettePlan> m_palettes; ///< By biome, in `m_season`.
    Season m_season = Season::Summer;
    int m_biome = 0;
    PalettePlan m_palette; ///< Of `m_biome`; the caches below were drawn in it.
    LandView m_land;
    SpriteCache m_animalSprites;
    std::map<std::tuple<int, int, Seed>, SpriteSet> m_scenerySprites; ///< By biome, scenery and seed.
    std::vector<Actor> m_actors;
    Image m_frame;
};

} // namespace fauna
