#pragma once

#include "render/draw_list.h"
#include "render/sprite_cache.h"
#include "render/viewport.h"
#include "sim/world.h"

namespace fauna {

/// A single pixel of ink on the ground.
using Speck = std::pair<Place, Ink>;

/// Which parts of a frame to draw. What is left out is clear.
struct Layers {
    bool ground = true;
    bool sprites = true; ///< Animals, carcasses, scenery and all their shadows.
};

/// Draws frames of a world, and never changes it. It caches that world's land and sprites, so give it the
/// same world in every call.
class Renderer {
public:
    explicit Renderer(Viewport viewport = {});

    [[nodiscard]] const Viewport& viewport() const { return m_viewport; }
    void resize(int width, int height);

    /// The frame round the world's focus, in inks. It lasts until the next call.
    const Image& draw(const World& world, Layers layers = {}) {
        return draw(world, world.animals(), {}, layers);
    }
    /// The same, with other animals in place of the world's own, and with specks under them.
    const Image& draw(const World& world, std::span<const Animal> animals, std::span<const Speck> specks,
                      Layers layers = {});
    /// What `draw` would draw on the land, from back to front. It lasts until the renderer is next used.
    const DrawList& layOut(const World& world) { return layOut(world, world.animals()); }
    [[nodiscard]] const LandCache& land() const { return m_land; }

    /// The colours of the frame's inks. They are those of the biome at the focus, blended with those of any
    /// biome whose border is near.
    [[nodiscard]] InkColours colours(const World& world);

    /// An animal as the frame would show it. The sprite lasts until the renderer is next used.
    [[nodiscard]] const Sprite& spriteOf(const World& world, const Animal& animal);
    /// The pixel of the frame on which the next `draw` would put that sprite's anchor. It may lie outside.
    [[nodiscard]] Pixel anchorOf(const World& world, const Animal& animal) const;
    [[nodiscard]] std::size_t cachedSpriteBytes() const { return m_animalSprites.bytes(); }

    // These four describe the last frame that was drawn or laid out.
    /// The index of the nearest animal that covers a pixel, or else of the one that comes closest within
    /// `slack` pixels; -1 for none.
    [[nodiscard]] int animalAt(Pixel at, int slack = 4) const;
    /// The animals alone, with every other pixel clear.
    [[nodiscard]] Image animalsOnly() const;
    [[nodiscard]] Pixel toFrame(Place place, double z) const;
    /// The point of the land that a pixel of the frame shows.
    [[nodiscard]] Place groundAt(Pixel at) const;

private:
    /// Follows the catalog, the season and the biome at the focus, and drops whatever they have made stale.
    void updatePalette(const World& world);
    void dropStaleSprites(const World& world);

    const DrawList& layOut(const World& world, std::span<const Animal> animals);
    [[nodiscard]] GroundContext groundOf(const World& world) const;
    [[nodiscard]] Box screenBoxOf(const World& world) const;
    /// Whether the largest sprite there could reach into the frame.
    [[nodiscard]] bool mayShow(Place place, double z) const;
    void listScenery(const World& world);
    void listCarcasses(const World& world);
    void listAnimals(const World& world, std::span<const Animal> animals);
    DrawItem& addItem(const World& world, const Sprite& sprite, Vec2 ground, double z);
    [[nodiscard]] const Sprite& animalSprite(const World& world, int profile, const SpriteKey& key);
    [[nodiscard]] const Sprite& scenerySprite(const World& world, const Tile& tile, Facing facing);

    Viewport m_viewport;
    CatalogPtr m_catalog;                ///< The one from which the palettes were taken.
    Season m_season = Season::Summer;    ///< The one that they are tinted for.
    std::vector<PalettePlan> m_palettes; ///< By biome.
    int m_biome = 0;                     ///< The one at the focus.
    PalettePlan m_palette;               ///< That biome's. Everything that is cached was drawn in it.
    LandCache m_land;
    SpriteCache m_animalSprites;
    std::map<std::tuple<int, int, Seed>, SpriteSet> m_scenerySprites; ///< By biome, scenery and seed.
    DrawList m_drawList;
    Image m_frame;
};

} // namespace fauna
