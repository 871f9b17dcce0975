#pragma once

#include "scene/ground_painter.h"
#include "scene/sprite_set.h"
#include "world/world.h"

namespace fauna {

/// A world, and the means to draw it. Drawing never changes the world.
class Scene {
public:
    /// The catalog must have the biome.
    Scene(CatalogPtr catalog, WorldSetup setup);

    [[nodiscard]] World& world() { return m_world; }
    [[nodiscard]] const World& world() const { return m_world; }

    /// As World::adopt. It keeps the sprites that the edit leaves alone.
    [[nodiscard]] bool adopt(const CatalogPtr& catalog);

    /// The 320 x 180 frame round the focus. It lasts until the next call.
    const Image& draw();

    /// The colours of the frame's inks at the world's hour.
    [[nodiscard]] const InkColours& colours() const;

    /// A fingerprint of the world's state and the frame's pixels.
    [[nodiscard]] std::string hash();

private:
    /// A sprite to draw this frame.
    struct Actor {
        const Sprite* sprite = nullptr;
        Pixel foot;     ///< On the frame.
        Pixel shadowAt; ///< On the frame.
        int height = 0;
        double depth = 0;
        int order = 0;
    };

    void updateGround();
    void gatherScenery();
    void gatherAnimals();
    void addActor(const Sprite& sprite, Vec2 ground, double z, bool isAirborne);
    void drawShadow(const Actor& actor);
    void drawActor(const Actor& actor);

    World m_world;
    PalettePlan m_palette; ///< In the world's season.
    Pixel m_corner;        ///< The frame's top left, on the screen whose origin shows the ground's.
    std::map<std::pair<int, int>, Grid<GroundPixel>> m_chunks;
    Grid<GroundPixel> m_ground;                                 ///< The frame's part of the chunks.
    std::map<int, SpriteSet> m_animalSprites;                   ///< By body.
    std::map<std::pair<int, Seed>, SpriteSet> m_scenerySprites; ///< By scenery and seed.
    std::vector<Actor> m_actors;
    Image m_frame;
};

} // namespace fauna
