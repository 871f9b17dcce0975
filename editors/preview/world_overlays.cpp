#include "preview/world_overlays.h"

#include "widgets/map_colours.h"

#include <QPainter>
#include <QPainterPath>

namespace fauna {
namespace {

constexpr auto outline = static_cast<std::uint8_t>(Ink::Outline),
               white = static_cast<std::uint8_t>(Ink::White);

QPointF onMap(Vec2 fromFocus) {
    return {frameWidth / 2.0 + fromFocus.x / mapScale, frameHeight / 2.0 + fromFocus.y / 2 / mapScale};
}

QRectF onMap(Vec2 middle, Vec2 reach) {
    return {onMap(middle - reach), onMap(middle + reach)};
}

QImage groundMap(const Environment& environment, const HabitatTest& habitat) {
    constexpr int grain = 2;
    QImage map(frameWidth / grain, frameHeight / grain, QImage::Format_RGB32);
    forEachPixel({0, 0, map.width(), map.height()}, [&](Pixel at) {
        const Place place = environment.focus + Vec2{(at.x * grain - frameWidth / 2.0) * mapScale,
                                                     (at.y * grain - frameHeight / 2.0) * 2 * mapScale};
        const Tile tile = environment.map.at(place);
        const bool isLoaded = environment.isLoaded(place.chunk) && environment.map.contains(place),
                   isShut = isLoaded && habitat && (at.x + at.y) % 2 == 0 && !habitat(place);
        map.setPixel(at.x, at.y,
                     planColourOf(environment.terrainOf(tile))
                         .darker((isLoaded && !isShut ? 135 : 320) - 10 * tile.level)
                         .rgb());
    });
    return map.scaled(frameWidth, frameHeight);
}

void drawRing(QPainter& painter, const Environment& environment) {
    QPainterPath ring;
    ring.addRect(onMap({}, environment.wakingReach()));
    ring.addRect(QRectF(onMap(environment.areas.noSpawning.from), onMap(environment.areas.noSpawning.to)));
    painter.fillPath(ring, QColor(255, 255, 255, 55));
}

void drawRefusals(QPainter& painter, const World& world) {
    constexpr int ticksShown = 30 * ticksPerSecond;
    painter.setPen(QColor(0xff5040));
    for (const RefusedSpawn& refusal : world.spawner().refusals())
        if (const QPoint at = onMap(refusal.at - world.focus()).toPoint();
            world.tick() - refusal.tick < ticksShown) {
            painter.drawLine(at - QPoint(2, 2), at + QPoint(2, 2));
            painter.drawLine(at - QPoint(2, -2), at + QPoint(2, -2));
        }
}

} // namespace

void hatchOutside(Image& frame, const Scene& scene, const HabitatTest& habitat) {
    constexpr int spacing = 4;
    const Image animals = scene.renderer().animalsOnly();
    forEachPixel(frame.box(), [&](Pixel at) {
        if (at.y % 2 == 0 && (at.x + at.y) % spacing == 0 && animals[at] == clear &&
            !habitat(scene.renderer().groundAt(at)))
            frame[at] = outline;
    });
}

Pixel playerInFrame(const Scene& scene) {
    const Place player = scene.world().environment().player.value_or(scene.world().focus());
    return scene.renderer().toFrame(player, scene.world().map().heightAt(player));
}

void markPlayer(Image& frame, const Scene& scene) {
    Image pin({-4, -8, 5, 2}, clear);
    forEachPixel({-2, -6, 3, 0}, [&](Pixel at) {
        pin[at] = std::abs(at.x) < std::min(-at.y, at.y == -6 ? 2 : 3) && at != Pixel{0, -4} ? white : clear;
    });
    drawOutline(pin, outline);
    blit(frame, pin, playerInFrame(scene));
}

void markLures(Image& frame, const Scene& scene) {
    Image morsel({-2, -3, 3, 1}, clear);
    forEachPixel({-1, -2, 2, 0}, [&](Pixel at) { morsel[at] = static_cast<std::uint8_t>(Ink::Bright); });
    drawOutline(morsel, outline);
    for (const Lure& lure : scene.world().lures())
        blit(frame, morsel, scene.renderer().toFrame(lure.at, scene.world().map().heightAt(lure.at)));
}

void markAnimal(Image& frame, const Scene& scene, const Animal& animal) {
    Image arc({-9, -3, 10, 7}, clear);
    for (int x = -7; x <= 7; ++x) {
        constexpr std::array rowByDistance{3, 3, 3, 3, 3, 2, 2, 1};
        arc[{x, rowByDistance[std::abs(x)]}] = white;
    }
    drawOutline(arc, outline);
    blit(frame, arc, scene.renderer().toFrame(animal.position, animal.z));
}

QImage mapOf(const World& world, const Overlays& overlays) {
    const Environment& environment = world.environment();
    QImage map = groundMap(environment, overlays.habitat);
    QPainter painter(&map);
    painter.setPen(QColor(0, 0, 0, 30));
    forEachChunk(environment.focus.chunk, environment.reach, [&](Chunk chunk) {
        painter.drawRect(onMap(Place{chunk} - environment.focus, chunkSize * 0.5));
    });
    if (overlays.hasRing)
        drawRing(painter, environment);
    painter.setPen(Qt::white);
    painter.drawRect(onMap({}, Viewport{}.groundReach()));
    painter.fillRect(onMap({}, {4, 8}), Qt::white);
    if (overlays.hasRefusals)
        drawRefusals(painter, world);
    for (const Animal& animal : world.animals()) {
        const SpawnGroup& group = world.herds()[animal.herd].group;
        const QPoint at = onMap(animal.position - environment.focus).toPoint();
        painter.fillRect(QRect(at - QPoint(1, 1), QSize(4, 4)), QColor(0x211a2c));
        if (world.isAwake(animal))
            painter.fillRect(QRect(at, QSize(2, 2)),
                             chartColour(*environment.biomes[std::max(group.biome, 0)]->source,
                                         world.catalog().species[group.species].id));
    }
    return map;
}

} // namespace fauna
