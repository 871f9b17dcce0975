#pragma once

#include "render/draw_list.h"
#include "render/frame_points.h"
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

/// The animals and carcasses that a frame shows.
struct Cast {
    std::span<const Animal> animals;
    std::span<const Carcass> carcasses;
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
        return draw(world, {world.animals(), world.carcasses()}, {}, layers);
    }
    /// The same, with a cast from a copy of the world in place of its own, and with specks under them.
    const Image& draw(const World& world, Cast cast, std::span<const Speck> specks, Layers layers = {});
    /// What `draw` would draw on the land, from back to front. It lasts until the renderer is next used.
    const DrawList& layOut(const World& world) { return layOut(world, {world.animals(), world.carcasses()}); }
    [[nodiscard]] const LandCache& land() const { return m_land; }

    /// The colours of the frame's inks. They are those of the biome at the focus, and change smoothly into
    /// another's as the focus crosses their border.
    [[nodiscard]] InkColours colours(const World& world);

    /// An animal as the frame would show it. The sprite lasts until the renderer is next used.
    [[nodiscard]] const Sprite& spriteOf(const World& world, const Animal& animal);
    /// The pixel of the frame on which the next `draw` would put that sprite's anchor. It may lie outside.
    [[nodiscard]] Pixel anchorOf(const World& world, const Animal& animal) const;
    /// The points of that sprite, from its anchor. It paints the sprite again, so ask only for a few animals.
    [[nodiscard]] FramePoints pointsOf(const World& world, const Animal& animal);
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
    /// Follows the catalog and the season, and drops whatever they have made stale.
    void updatePalette(const World& world);
    void dropStaleSprites(const World& world);

    const DrawList& layOut(const World& world, Cast cast);
    [[nodiscard]] GroundContext groundOf(const World& world) const;
    [[nodiscard]] Box screenBoxOf(const World& world) const;
    /// Whether the largest sprite there could reach into the frame.
    [[nodiscard]] bool mayShow(Place place, double z) const;
    /// Calls `visit(tile, facing)` for the scenery that could reach within `margin` pixels of the frame.
    template <class Visit> void forEachScenery(const World& world, double margin, Visit&& visit) const;
    /// Paints one thing that is about to come into view, so that no frame has many to paint.
    void prepareAhead(const World& world);
    void listCarcasses(const World& world, std::span<const Carcass> carcasses);
    void listAnimals(const World& world, std::span<const Animal> animals);
    DrawItem& addItem(const World& world, const Sprite& sprite, Vec2 ground, double z);
    /// An animal keeps the inks of the biome that its herd came from.
    [[nodiscard]] const Sprite& animalSprite(const World& world, const Animal& animal);
    [[nodiscard]] const Sprite& animalSprite(const World& world, int profile, int biome,
                                             const SpriteKey& key);
    [[nodiscard]] const Sprite& scenerySprite(const World& world, const Tile& tile, Facing facing);

    Viewport m_viewport;
    CatalogPtr m_catalog;                ///< The one from which the palettes were taken.
    Season m_season = Season::Summer;    ///< The one that they are tinted for.
    std::vector<PalettePlan> m_palettes; ///< By biome.
    LandCache m_land;
    Pixel m_sceneryPreparedAt;   ///< The frame's corner when all the scenery round it was last painted.
    SpriteCache m_animalSprites; ///< By profile, and within that by biome.
    std::map<std::tuple<int, int, Seed>, SpriteSet> m_scenerySprites; ///< By biome, scenery and seed.
    DrawList m_drawList;
    Image m_frame;
};

} // namespace fauna
