#include "scene/scene.h"

#include "creature/footfall.h"

namespace fauna {
namespace {

constexpr Box frameBox{0, 0, frameWidth, frameHeight};
constexpr int chunkSize = 32;

Pixel onScreen(Vec2 ground, double z) {
    return {floorToInt(ground.x), floorToInt(ground.y / 2 - z)};
}

Shot shotOf(const Animal& animal, const Body& body, std::int64_t tick) {
    Shot shot{.facing = animal.facing,
              .pose = animal.pose,
              .poseAmount = animal.poseAmount,
              .leansWest = animal.leansWest};
    if (animal.isMoving) {
        shot.gait = animal.gearOf(body).pace.gait;
        shot.cycle = animal.cycle;
        shot.stride = animal.gearOf(body).pace.stride;
        shot.turn = roundToInt(animal.turn);
    } else if (animal.poseAmount == 0) {
        shot.idling = idlingAt(keyed(body.specimen.seed, animal.herd), tick);
    }
    return shot;
}

Ink inkAt(const GroundPixel& pixel, std::int64_t tick) {
    constexpr int ticksPerStep = 2, litSteps = 110;
    const bool glints = pixel.ripple > 0 && (pixel.ripple + tick / ticksPerStep) % 255 < litSteps;
    return glints ? Ink::White : pixel.ink;
}

} // namespace

Scene::Scene(CatalogPtr catalog, WorldSetup setup)
    : m_world(std::move(catalog), std::move(setup)),
      m_palette(inSeason(m_world.biome().palette, m_world.setup().moment.season)), m_frame(frameBox) {}

bool Scene::adopt(const CatalogPtr& catalog) {
    if (!m_world.adopt(catalog))
        return false;
    const BiomePlan& biome = m_world.biome();
    const double scale = catalog->pack.settings->sceneScale;
    if (biome.palette.terrainInks != m_palette.terrainInks) {
        m_chunks.clear();
        m_ground = {};
    }
    m_palette = inSeason(biome.palette, m_world.setup().moment.season);
    std::erase_if(m_animalSprites, [&](const auto& entry) {
        return entry.second.specimen() != m_world.bodies()[entry.first].specimen ||
               !entry.second.matches(catalog->species[m_world.bodies()[entry.first].species], m_palette,
                                     scale);
    });
    std::erase_if(m_scenerySprites, [&](const auto& entry) {
        return !entry.second.matches(biome.scenery[entry.first.first].body, m_palette, 1);
    });
    return true;
}

const Image& Scene::draw() {
    updateGround();
    forEachPixel(frameBox, [&](Pixel at) {
        m_frame[at] = static_cast<std::uint8_t>(inkAt(m_ground[at + m_corner], m_world.tick()));
    });

    m_actors.clear();
    gatherScenery();
    gatherAnimals();
    std::sort(m_actors.begin(), m_actors.end(), [](const Actor& a, const Actor& b) {
        return std::tie(a.depth, a.order) < std::tie(b.depth, b.order);
    });
    for (const Actor& actor : m_actors)
        drawShadow(actor);
    for (const Actor& actor : m_actors)
        drawActor(actor);
    return m_frame;
}

const InkColours& Scene::colours() const {
    return m_palette.coloursAt(periodAt(m_world.setup().moment.hour));
}

std::string Scene::hash() {
    Digest digest;
    m_world.addTo(digest);
    for (const std::uint8_t ink : draw().cells())
        digest.addByte(ink);
    for (const Colour colour : colours())
        digest.addInteger(colour.rgb);
    return digest.text();
}

/// The land is painted in chunks, so that panning paints only what comes into view.
void Scene::updateGround() {
    m_corner = onScreen(m_world.focus(), 0) - Pixel{frameWidth / 2, frameHeight / 2};
    const Box view = frameBox.moved(m_corner);
    if (m_ground.box() == view)
        return;
    std::erase_if(m_chunks, [&](const auto& chunk) {
        return chunk.second.box().clippedTo(view.grown(chunkSize)).isEmpty();
    });

    m_ground = Grid<GroundPixel>(view);
    const Box chunks{floorDivide(view.left, chunkSize), floorDivide(view.top, chunkSize),
                     floorDivide(view.right - 1, chunkSize) + 1, floorDivide(view.bottom - 1, chunkSize) + 1};
    forEachPixel(chunks, [&](Pixel index) {
        const Box box = Box{0, 0, chunkSize, chunkSize}.moved({index.x * chunkSize, index.y * chunkSize});
        Grid<GroundPixel>& chunk = m_chunks[{index.x, index.y}];
        if (chunk.box().isEmpty())
            chunk = paintGround(m_world.terrain(), m_palette, box);
        forEachPixel(box.clippedTo(view), [&](Pixel at) { m_ground[at] = chunk[at]; });
    });
}

void Scene::gatherScenery() {
    // Tall scenery on high ground reaches into the frame from well below it.
    constexpr Vec2 above = viewReach + Vec2{48, 48}, below = viewReach + Vec2{48, 220};
    const BiomePlan& biome = m_world.biome();
    const Vec2 focus = m_world.focus();
    const TileCoord first{tileOf(focus - above).u, tileOf(focus + Vec2{above.x, -above.y}).v};
    const TileCoord last{tileOf(focus + below).u, tileOf(focus + Vec2{-below.x, below.y}).v};
    for (int u = first.u; u <= last.u; ++u)
        for (int v = first.v; v <= last.v; ++v) {
            const Vec2 offset = centreOf({u, v}) - focus;
            const Tile tile = isWithin(offset, offset.y < 0 ? above : below)
                                  ? m_world.terrain().at(TileCoord{u, v})
                                  : Tile{};
            if (tile.scenery < 0)
                continue;
            const SpeciesPlan& kind = biome.scenery[tile.scenery].body;
            const std::pair key{tile.scenery, tile.scenerySeed};
            auto found = m_scenerySprites.find(key);
            if (found == m_scenerySprites.end())
                found =
                    m_scenerySprites.try_emplace(key, kind, drawSpecimen(kind, tile.scenerySeed), m_palette)
                        .first;
            addActor(found->second.sprite({.facing = (u + v) % 2 == 0 ? Facing::East : Facing::West}),
                     tile.sceneryAt, heightOf(tile.level), false);
        }
}

void Scene::gatherAnimals() {
    const Catalog& catalog = m_world.catalog();
    for (const Animal& animal : m_world.animals()) {
        if (largestSprite.moved(onScreen(animal.position, animal.z) - m_corner).clippedTo(frameBox).isEmpty())
            continue;
        const Body& body = m_world.bodies()[animal.body];
        SpriteSet& sprites = m_animalSprites
                                 .try_emplace(animal.body, catalog.species[body.species], body.specimen,
                                              m_palette, catalog.pack.settings->sceneScale)
                                 .first->second;
        const Gear& gear = animal.gearOf(body);
        const double lag =
            body.hasFeet
                ? sinceFrame(*sprites.species().gaits[gear.pace.gait].gait, animal.cycle) * gear.stride
                : 0;
        addActor(sprites.sprite(shotOf(animal, body, m_world.tick())), animal.position - animal.heading * lag,
                 animal.z, body.moves == Movement::Fly);
    }
}

void Scene::addActor(const Sprite& sprite, Vec2 ground, double z, bool isAirborne) {
    // Fliers pass over the treetops.
    constexpr double aboveAll = 1e4;
    const int groundHeight = heightOf(m_world.terrain().at(ground).level);
    m_actors.push_back({.sprite = &sprite,
                        .foot = onScreen(ground, z) - m_corner,
                        .shadowAt = onScreen(ground, groundHeight) - m_corner,
                        .height = groundHeight,
                        .depth = ground.y + (isAirborne ? aboveAll : 0),
                        .order = countOf(m_actors)});
}

/// A shadow darkens the land itself, so two that overlap are no darker than one.
void Scene::drawShadow(const Actor& actor) {
    const GroundShadow& shadow = actor.sprite->shadow;
    forEachPixel(shadow.box().moved(actor.shadowAt).clippedTo(frameBox), [&](Pixel at) {
        const GroundPixel& land = m_ground[at + m_corner];
        if (land.height == actor.height && land.ink != Ink::Shadow && shadow.covers(at - actor.shadowAt))
            m_frame[at] = shaded(static_cast<std::uint8_t>(land.ink));
    });
}

void Scene::drawActor(const Actor& actor) {
    const Image& image = actor.sprite->image;
    forEachPixel(image.box().moved(actor.foot).clippedTo(frameBox), [&](Pixel at) {
        const std::uint8_t ink = image[at - actor.foot];
        const int landHeight = m_ground[at + m_corner].height;
        const int ownHeight = actor.height + std::max(actor.shadowAt.y - at.y, 0);
        if (ink != clear && landHeight <= ownHeight)
            m_frame[at] = ink;
    });
}

} // namespace fauna
