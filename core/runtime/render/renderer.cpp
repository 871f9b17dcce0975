#include "render/renderer.h"

#include "render/animal_looks.h"
#include "render/frame_palette.h"
#include "render/trail_painter.h"
#include "sim/state/animal_clips.h"

namespace fauna {

Renderer::Renderer(Viewport viewport) : m_viewport(viewport), m_frame(viewport.box()) {
    assert(viewport.isValid());
}

void Renderer::resize(int width, int height) {
    m_viewport.width = width;
    m_viewport.height = height;
    assert(m_viewport.isValid());
    m_frame = Image(m_viewport.box());
    m_drawList.clear();
}

void Renderer::updatePalette(const World& world) {
    const Environment& environment = world.environment();
    if (environment.catalog == m_catalog && environment.moment.season == m_season)
        return;
    const bool hasSameTerrains =
        m_catalog != nullptr && *m_catalog->terrains == *environment.catalog->terrains;
    m_catalog = environment.catalog;
    m_season = environment.moment.season;
    std::vector<PalettePlan> palettes = palettesOfFrame(environment.biomes, m_season);
    const auto paintsLandAlike = [](const PalettePlan& a, const PalettePlan& b) {
        return a.terrainRamps == b.terrainRamps;
    };
    if (!hasSameTerrains ||
        !std::equal(palettes.begin(), palettes.end(), m_palettes.begin(), m_palettes.end(), paintsLandAlike))
        m_land.clear();
    m_palettes = std::move(palettes);
    m_land.setShadowInks(shadowInksOfFrame(m_palettes));
    dropStaleSprites(world);
}

void Renderer::dropStaleSprites(const World& world) {
    const Catalog& catalog = world.catalog();
    m_drawList.clear();
    m_animalSprites.removeIf([&](int slot, const SpriteSet& sprites) {
        const AnimalProfile& profile = world.profiles()[slot / m_palettes.size()];
        return sprites.specimen() != profile.specimen ||
               !sprites.matches(catalog.species[profile.species], m_palettes[slot % m_palettes.size()],
                                catalog.pack.settings->sceneScale);
    });
    std::erase_if(m_scenerySprites, [&](const auto& entry) {
        return !entry.second.matches((*catalog.scenery)[std::get<1>(entry.first)],
                                     m_palettes[std::get<0>(entry.first)], 1);
    });
}

Box Renderer::screenBoxOf(const World& world) const {
    return m_viewport.box().moved(m_viewport.projection.toScreen(world.focus().onGround(), 0) -
                                  m_viewport.middle());
}

GroundContext Renderer::groundOf(const World& world) const {
    return {world.map(), m_palettes, *world.catalog().terrains, m_viewport.projection,
            world.environment().contentSeed};
}

template <class Visit> void Renderer::forEachScenery(const World& world, double margin, Visit&& visit) const {
    // Margins in screen pixels. Tall scenery on high ground reaches into the frame from well below it.
    constexpr double marginBeside = 48, marginAbove = 24, marginBelow = 110;
    const double southPerRow = m_viewport.projection.southPerRow();
    const Vec2 above =
        m_viewport.groundReach() + Vec2{marginBeside + margin, (marginAbove + margin) * southPerRow};
    const Vec2 below =
        m_viewport.groundReach() + Vec2{marginBeside + margin, (marginBelow + margin) * southPerRow};
    const TileMap& map = world.map();
    if (!map.mayHaveScenery())
        return;
    const Vec2 focus = world.focus().onGround();
    const TileRange range = map.layout().tilesCovering(focus - above, focus + below);
    for (int u = range.first.u; u <= range.last.u; ++u)
        for (int v = range.first.v; v <= range.last.v; ++v) {
            const Vec2 offset = map.centreOf({u, v}) - focus;
            if (!isWithin(offset, offset.y < 0 ? above : below))
                continue;
            const Tile tile = map.at(TileCoord{u, v});
            if (tile.scenery >= 0)
                visit(tile, (u + v) % 2 == 0 ? Facing::East : Facing::West);
        }
}

void Renderer::prepareAhead(const World& world) {
    constexpr int margin = 40;
    if (m_land.prepareOneSquare(groundOf(world)))
        return;
    const Pixel moved = m_land.corner() - m_sceneryPreparedAt;
    if (Box{}.grown(margin / 4).contains(moved))
        return;
    bool hasPainted = false;
    forEachScenery(world, margin, [&](const Tile& tile, Facing facing) {
        if (!hasPainted && !m_scenerySprites.contains({tile.biome, tile.scenery, tile.scenerySeed})) {
            static_cast<void>(scenerySprite(world, tile, facing));
            hasPainted = true;
        }
    });
    if (!hasPainted)
        m_sceneryPreparedAt = m_land.corner();
}

const DrawList& Renderer::layOut(const World& world, Cast cast) {
    updatePalette(world);
    m_land.moveTo(screenBoxOf(world), groundOf(world));
    m_drawList.clear();
    m_animalSprites.trim();
    const std::size_t bytesBefore = m_animalSprites.bytes();
    forEachScenery(world, 0, [&](const Tile& tile, Facing facing) {
        addItem(world, scenerySprite(world, tile, facing), tile.sceneryAt,
                world.map().heightAt(tile.sceneryAt));
    });
    listCarcasses(world, cast.carcasses);
    listAnimals(world, cast.animals);
    sortDrawList(m_drawList);
    // A frame that has had to paint several animals has done enough.
    constexpr std::size_t maxBytesPainted = 6000;
    if (m_animalSprites.bytes() < bytesBefore + maxBytesPainted)
        prepareAhead(world);
    return m_drawList;
}

const Image& Renderer::draw(const World& world, Cast cast, std::span<const Speck> specks, Layers layers) {
    layOut(world, cast);
    if (layers.ground) {
        m_land.paintOn(m_frame, world.tick());
        paintTrails(m_frame, m_land, groundOf(world), world.navigation().wear, world.tick());
    } else {
        m_frame = Image(m_viewport.box(), clear);
    }
    for (const Speck& speck : specks) {
        const Pixel at = toFrame(speck.first, world.map().heightAt(speck.first));
        if (m_frame.box().contains(at))
            m_frame[at] = static_cast<std::uint8_t>(speck.second);
    }
    if (layers.sprites)
        paintDrawList(m_frame, m_land, m_drawList);
    return m_frame;
}

InkColours Renderer::colours(const World& world) {
    // The blend is a mean over a lattice that is fixed to the ground. A point's weight falls to nothing at
    // `reach` ground pixels from the focus, so no step of the focus changes a colour by much.
    constexpr double spacing = 24, reach = 120;
    updatePalette(world);
    const Period period = world.environment().period();
    if (m_palettes.size() == 1)
        return m_palettes.front().coloursAt(period);
    const Vec2 focus = world.focus().onGround();
    const auto indexAt = [&](double coordinate) { return ceilToInt(coordinate / spacing); };
    std::vector<double> weights(m_palettes.size());
    forEachPixel({indexAt(focus.x - reach), indexAt(focus.y - reach), indexAt(focus.x + reach),
                  indexAt(focus.y + reach)},
                 [&](Pixel index) {
                     const Vec2 point{index.x * spacing, index.y * spacing};
                     const double weight =
                         (reach - std::abs(point.x - focus.x)) * (reach - std::abs(point.y - focus.y));
                     weights[world.map().at(point).biome] += weight;
                 });
    return coloursOfFrame(m_palettes, weights, period);
}

const Sprite& Renderer::spriteOf(const World& world, const Animal& animal) {
    updatePalette(world);
    // The last frame's draw list points at sprites, so it must go when any of them does.
    if (m_animalSprites.trim())
        m_drawList.clear();
    return animalSprite(world, animal);
}

Pixel Renderer::anchorOf(const World& world, const Animal& animal) const {
    const Box screen = screenBoxOf(world);
    return m_viewport.projection.toScreen(drawnGroundOf(world, animal), animal.z) -
           Pixel{screen.left, screen.top};
}

FramePoints Renderer::pointsOf(const World& world, const Animal& animal) {
    updatePalette(world);
    const AnimalProfile& profile = world.profileOf(animal);
    SpriteSet sprites(world.catalog().species[profile.species], profile.specimen, m_palettes.front(),
                      world.catalog().pack.settings->sceneScale);
    sprites.setProjection(m_viewport.projection);
    return framePointsOf(sprites, spriteKeyOf(world, animal));
}

int Renderer::animalAt(Pixel at, int slack) const {
    int nearest = -1, leastSquaredGap = slack * slack;
    for (const DrawItem& item : m_drawList) {
        const Box near =
            Box{0, 0, 1, 1}.grown(slack).moved(at - item.foot).clippedTo(item.sprite->image.box());
        if (item.animal < 0 || near.isEmpty())
            continue;
        const Image picture = spritePictureOf(item, m_land);
        forEachPixel(near, [&](Pixel pixel) {
            const Pixel gap = pixel + item.foot - at;
            if (const int squaredGap = gap.x * gap.x + gap.y * gap.y;
                picture[pixel] != clear && squaredGap <= leastSquaredGap) {
                leastSquaredGap = squaredGap;
                nearest = item.animal;
            }
        });
    }
    return nearest;
}

Image Renderer::animalsOnly() const {
    Image image(m_viewport.box(), clear);
    for (const DrawItem& item : m_drawList)
        if (item.animal >= 0)
            blit(image, item.sprite->image, item.foot);
    return image;
}

Pixel Renderer::toFrame(Place place, double z) const {
    return m_viewport.projection.toScreen(place.onGround(), z) - m_land.corner();
}

Place Renderer::groundAt(Pixel at) const {
    const int height = m_land.heights().box().contains(at) ? m_land.heights()[at] : 0;
    return Place{} + m_viewport.projection.groundUnder(at + m_land.corner() + Pixel{0, height});
}

void Renderer::listCarcasses(const World& world, std::span<const Carcass> carcasses) {
    constexpr int fadeSteps = 3;
    for (const Carcass& carcass : carcasses) {
        const double z = heightOf(carcass, world.profiles()[carcass.profile]);
        if (!mayShow(carcass.position, z))
            continue;
        const int biome = world.map().at(carcass.position).biome;
        DrawItem& item =
            addItem(world, animalSprite(world, carcass.profile, biome, spriteKeyOf(world, carcass)),
                    carcass.position.onGround(), z);
        item.kind = DrawItem::Kind::Carcass;
        item.id = carcass.id;
        item.fade = std::max(fadeSteps - carcass.ticksLeft * fadeSteps / Carcass::fadeTicks, 0);
    }
}

bool Renderer::mayShow(Place place, double z) const {
    return !maxSpriteBox.moved(toFrame(place, z)).clippedTo(m_frame.box()).isEmpty();
}

void Renderer::listAnimals(const World& world, std::span<const Animal> animals) {
    // This much more depth puts a flier over the treetops, and over everything else on the ground.
    constexpr double airborneDepth = 1e4;
    for (int index = 0; index < countOf(animals); ++index) {
        const Animal& animal = animals[index];
        if (!mayShow(animal.position, animal.z))
            continue;
        const Sprite& sprite = animalSprite(world, animal);
        DrawItem& item = addItem(world, sprite, drawnGroundOf(world, animal), animal.z);
        item.kind = DrawItem::Kind::Animal;
        item.id = animal.id;
        item.animal = index;
        item.wash = washOf(animal);
        if (animal.mode == Movement::Fly && animal.isMoving)
            item.depth += airborneDepth;
        if (animal.leapLeft > 0 || animal.mode != world.profileOf(animal).moves || animal.isWading)
            item.height = std::max(item.height, floorToInt(animal.z));
    }
}

DrawItem& Renderer::addItem(const World& world, const Sprite& sprite, Vec2 ground, double z) {
    const Projection projection = m_viewport.projection;
    constexpr int leewayOnSlopes = 5;
    const int groundHeight = world.map().heightAt(ground);
    m_drawList.push_back(
        {.sprite = &sprite,
         .foot = projection.toScreen(ground, z) - m_land.corner(),
         .shadowAt = projection.toScreen(ground, groundHeight) - m_land.corner(),
         .height = groundHeight,
         .leeway = world.map().mayHaveSlopes() && world.map().at(ground).isSloped ? leewayOnSlopes : 0,
         .depth = ground.y,
         .order = countOf(m_drawList)});
    return m_drawList.back();
}

const Sprite& Renderer::animalSprite(const World& world, const Animal& animal) {
    int biome = 0;
    if (m_palettes.size() > 1) {
        const SpawnGroup& group = world.herds()[animal.herd].group;
        biome = group.isSpawned() ? group.biome : world.map().at(group.at).biome;
    }
    return animalSprite(world, animal.profile, biome, spriteKeyOf(world, animal));
}

const Sprite& Renderer::animalSprite(const World& world, int profile, int biome, const SpriteKey& key) {
    return m_animalSprites.sprite(profile * countOf(m_palettes) + biome, key, [&] {
        const Catalog& catalog = world.catalog();
        const AnimalProfile& own = world.profiles()[profile];
        auto sprites =
            std::make_unique<SpriteSet>(catalog.species[own.species], own.specimen, m_palettes[biome],
                                        catalog.pack.settings->sceneScale, SpriteDetail::InksOnly);
        sprites->setProjection(m_viewport.projection);
        return sprites;
    });
}

const Sprite& Renderer::scenerySprite(const World& world, const Tile& tile, Facing facing) {
    const std::tuple key{tile.biome, tile.scenery, tile.scenerySeed};
    auto found = m_scenerySprites.find(key);
    if (found == m_scenerySprites.end()) {
        const SpeciesPlan& kind = (*world.catalog().scenery)[tile.scenery];
        const Specimen specimen = drawSpecimen(kind, tile.scenerySeed);
        found = m_scenerySprites
                    .try_emplace(key, kind, specimen, m_palettes[tile.biome], 1, SpriteDetail::InksOnly)
                    .first;
    }
    return found->second.sprite({.facing = facing});
}

} // namespace fauna
