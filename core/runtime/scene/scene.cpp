#include "scene/scene.h"

#include "creature/footfall.h"
#include "scene/ground_cover.h"
#include "scene/trail_painter.h"

namespace fauna {
namespace {

constexpr Box frameBox{0, 0, frameWidth, frameHeight};

constexpr double shadowyDepth = 3;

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
        shot.cycle = animal.isBanking() ? 0 : animal.cycle;
        shot.stride = animal.gearOf(body).pace.stride;
        shot.turn = animal.isBanking() ? 1 : std::clamp(roundToInt(animal.turn), -1, 1);
    } else if (animal.poseAmount == 0) {
        shot.idling = idlingAt(keyed(0, animal.id), tick);
    }
    return shot;
}

} // namespace

Scene::Scene(const CatalogPtr& catalog, const WorldSetup& setup)
    : m_world(catalog, setup), m_frame(frameBox) {}

bool Scene::adopt(const CatalogPtr& catalog) {
    if (!m_world.adopt(catalog))
        return false;
    m_palettes.clear();
    updatePalette();
    return true;
}

void Scene::updatePalette() {
    const Stage& stage = m_world.stage();
    const int biome = stage.terrain.at(stage.focus).biome;
    if (std::exchange(m_season, stage.moment.season) != stage.moment.season)
        m_palettes.clear();
    if (!m_palettes.empty() && biome == m_biome)
        return;
    for (std::size_t i = m_palettes.size(); i < stage.biomes.size(); ++i)
        m_palettes.push_back(inSeason(stage.biomes[i]->palette, m_season));
    m_biome = biome;
    if (m_palettes[biome].terrainInks != m_palette.terrainInks)
        m_land.forget();
    m_palette = m_palettes[biome];

    m_actors.clear();
    m_animalSprites.removeIf([&](int index, const SpriteSet& sprites) {
        const Body& body = m_world.bodies()[index];
        return sprites.specimen() != body.specimen ||
               !sprites.matches(stage.catalog->species[body.species], m_palette,
                                stage.catalog->pack.settings->sceneScale);
    });
    std::erase_if(m_scenerySprites, [&](const auto& entry) {
        return !entry.second.matches(
            *stage.biomes[std::get<0>(entry.first)]->scenery[std::get<1>(entry.first)].body, m_palette, 1);
    });
}

const Image& Scene::draw(std::span<const Animal> animals, std::span<const std::pair<Place, Ink>> specks) {
    updatePalette();
    m_land.moveTo(
        frameBox.moved(onScreen(m_world.focus().onGround(), 0) - Pixel{frameWidth / 2, frameHeight / 2}),
        m_world.terrain(), m_palette);
    m_land.paintOn(m_frame, m_world.tick());
    paintTrails(m_frame, m_land, m_palette, m_world);
    for (const auto& speck : specks)
        if (const Pixel at = toFrame(speck.first, heightOf(m_world.terrain().at(speck.first).level));
            frameBox.contains(at))
            m_frame[at] = static_cast<std::uint8_t>(speck.second);

    m_actors.clear();
    m_animalSprites.trim();
    gatherScenery();
    gatherCarcasses();
    gatherAnimals(animals);
    paintActors(m_frame, m_land, m_actors);
    return m_frame;
}

InkColours Scene::colours() {
    constexpr int reach = 3, samples = (2 * reach + 1) * (2 * reach + 1);
    constexpr double spacing = 24;
    updatePalette();
    const Stage& stage = m_world.stage();
    const Period period = periodAt(stage.moment.hour);
    InkColours blend = m_palette.coloursAt(period);
    if (m_palettes.size() == 1)
        return blend;
    std::array<std::array<std::uint32_t, 3>, inkNames.size()> sums{};
    forEachPixel({-reach, -reach, reach + 1, reach + 1}, [&](Pixel step) {
        const InkColours& own =
            m_palettes[stage.terrain.at(stage.focus + Vec2{step.x * spacing, step.y * spacing}).biome]
                .coloursAt(period);
        for (std::size_t ink = 0; ink < own.size(); ++ink)
            sums[ink] = {sums[ink][0] + own[ink].red(), sums[ink][1] + own[ink].green(),
                         sums[ink][2] + own[ink].blue()};
    });
    for (std::size_t ink = 0; ink < blend.size(); ++ink)
        blend[ink] = {sums[ink][0] / samples << 16 | sums[ink][1] / samples << 8 | sums[ink][2] / samples};
    return blend;
}

int Scene::animalAt(Pixel at) const {
    // The smallest animals are hard to hit.
    constexpr int slack = 3;
    int near = -1, hit = -1;
    for (const Actor& actor : m_actors) {
        const Image& image = actor.sprite->image;
        near = actor.animal >= 0 && image.box().grown(slack).contains(at - actor.foot) ? actor.animal : near;
        hit = actor.animal >= 0 && image.box().contains(at - actor.foot) && image[at - actor.foot] != clear
                  ? actor.animal
                  : hit;
    }
    return hit >= 0 ? hit : near;
}

Image Scene::animalsOnly() const {
    Image image(frameBox, clear);
    for (const Actor& actor : m_actors)
        if (actor.animal >= 0)
            blit(image, actor.sprite->image, actor.foot);
    return image;
}

Pixel Scene::toFrame(Place place, double z) const {
    return onScreen(place.onGround(), z) - m_land.corner();
}

Place Scene::groundAt(Pixel at) const {
    return Place{} + groundUnder(at + m_land.corner() +
                                 Pixel{0, m_land.heights().box().contains(at) ? m_land.heights()[at] : 0});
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

void Scene::gatherScenery() {
    // Tall scenery on high ground reaches into the frame from well below it.
    constexpr Vec2 above = viewReach + Vec2{48, 48}, below = viewReach + Vec2{48, 220};
    const Vec2 focus = m_world.focus().onGround();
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
            const SpeciesPlan& kind = *m_world.stage().biomes[tile.biome]->scenery[tile.scenery].body;
            const std::tuple key{tile.biome, tile.scenery, tile.scenerySeed};
            auto found = m_scenerySprites.find(key);
            if (found == m_scenerySprites.end())
                found = m_scenerySprites
                            .try_emplace(key, kind, drawSpecimen(kind, tile.scenerySeed), m_palette, 1,
                                         Detail::InksAlone)
                            .first;
            addActor(found->second.sprite({.facing = (u + v) % 2 == 0 ? Facing::East : Facing::West}),
                     tile.sceneryAt, heightOf(tile.level), false);
        }
}

const Sprite& Scene::spriteOfBody(int body, const Shot& shot) {
    return m_animalSprites.sprite(body, shot, [&] {
        const Catalog& catalog = m_world.catalog();
        const Body& own = m_world.bodies()[body];
        return std::make_unique<SpriteSet>(catalog.species[own.species], own.specimen, m_palette,
                                           catalog.pack.settings->sceneScale, Detail::InksAlone);
    });
}

const Sprite& Scene::spriteOf(const Animal& animal) {
    updatePalette();
    // The last frame's actors point at sprites, so they go with any that are forgotten.
    if (m_animalSprites.trim())
        m_actors.clear();
    return spriteOfBody(animal.body, shotOf(animal, m_world.bodies()[animal.body], m_world.tick()));
}

void Scene::gatherCarcasses() {
    constexpr int ticksPerFade = 30;
    for (const Carcass& carcass : m_world.carcasses())
        addActor(spriteOfBody(carcass.body,
                              {.facing = carcass.facing, .pose = m_world.bodies()[carcass.body].poses.sleep}),
                 carcass.position.onGround(), carcass.z, false)
            .fade = std::max(3 - carcass.ticksLeft / ticksPerFade, 0);
}

/// A walker's picture changes only with its gait's frames. It is drawn where it was when its present frame
/// began, so that its planted feet do not slide.
Vec2 Scene::drawnGroundOf(const Animal& animal) const {
    const Body& body = m_world.bodies()[animal.body];
    if (!body.hasFeet)
        return animal.position.onGround();
    const Gear& gear = animal.gearOf(body);
    const Gait& gait = *m_world.catalog().species[body.species].gaits[gear.pace.gait].gait;
    return animal.position.onGround() - animal.heading * (sinceFrame(gait, animal.cycle) * gear.stride);
}

Pixel Scene::anchorOf(const Animal& animal) const {
    return onScreen(drawnGroundOf(animal), animal.z) - onScreen(m_world.focus().onGround(), 0) +
           Pixel{frameWidth / 2, frameHeight / 2};
}

void Scene::gatherAnimals(std::span<const Animal> animals) {
    for (const Animal& animal : animals) {
        if (largestSprite.moved(toFrame(animal.position, animal.z)).clippedTo(frameBox).isEmpty())
            continue;
        const Body& body = m_world.bodies()[animal.body];
        Actor& actor =
            addActor(spriteOfBody(animal.body, shotOf(animal, body, m_world.tick())), drawnGroundOf(animal),
                     animal.z, body.moves == Movement::Fly && animal.isMoving);
        actor.animal = static_cast<int>(&animal - animals.data());
        if (animal.altitude <= -shadowyDepth || animal.isBanking())
            actor.wash = animal.isBanking() ? Ink::Outline : Ink::Shadow;
        if (animal.leapLeft > 0)
            actor.height = std::max(actor.height, floorToInt(animal.z));
    }
}

Actor& Scene::addActor(const Sprite& sprite, Vec2 ground, double z, bool isAirborne) {
    // Fliers pass over the treetops.
    constexpr double aboveAll = 1e4;
    const int groundHeight = heightOf(m_world.terrain().at(ground).level);
    m_actors.push_back({.sprite = &sprite,
                        .foot = onScreen(ground, z) - m_land.corner(),
                        .shadowAt = onScreen(ground, groundHeight) - m_land.corner(),
                        .height = groundHeight,
                        .depth = ground.y + (isAirborne ? aboveAll : 0),
                        .order = countOf(m_actors)});
    return m_actors.back();
}

} // namespace fauna
