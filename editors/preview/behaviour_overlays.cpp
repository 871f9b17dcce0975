#include "preview/behaviour_overlays.h"

#include "formats/pixel_font.h"

#include <QPainter>

namespace fauna {
namespace {

QPoint pointOf(const Scene& scene, Place place, double z) {
    const Pixel at = scene.renderer().toFrame(place, z);
    return {at.x, at.y};
}

void drawArrow(QPainter& painter, const Scene& scene, Place from, double z, Vec2 way, const QColor& colour) {
    const QPoint tip = pointOf(scene, from + way, z);
    painter.setPen(colour);
    painter.drawLine(pointOf(scene, from, z), tip);
    painter.fillRect(QRect(tip, QSize(2, 2)), colour);
}

void drawField(QPainter& painter, const Scene& scene, Attractor attractor) {
    constexpr int reach = 18;
    const World& world = scene.world();
    const TileMap& map = world.map();
    const FlowField field = world.navigation().peekAtField(world.environment(), attractor);
    const TileCoord middle = map.tileOf(world.focus());
    forEachPixel({middle.u - reach, middle.v - reach, middle.u + reach, middle.v + reach}, [&](Pixel at) {
        const TileCoord tile{at.x, at.y};
        const Place place = Place{} + map.centreOf(tile);
        const double z = heightOf(world.map().at(tile).level);
        if (field.isGoal(tile))
            painter.fillRect(QRect(pointOf(scene, place, z) - QPoint(2, 1), QSize(5, 3)), QColor(0x35e0ff));
        else if (field.next(tile) != tile)
            drawArrow(painter, scene, place, z,
                      normalised(map.centreOf(field.next(tile)) - map.centreOf(tile)) * 7, QColor(0x211a2c));
    });
}

/// A walker is tied to its herd's centre. In a flock, each heeds the nearest seven or all in sight.
void drawNeighbours(QPainter& painter, const Scene& scene, const Herd& herd, const Animal* picked) {
    constexpr int maxDrawn = 600;
    const World& world = scene.world();
    const AnimalProfile& profile = world.profiles()[herd.firstProfile];
    const std::span<const Animal> members =
        std::span(world.animals()).subspan(herd.first, std::min(herd.count, maxDrawn));
    std::vector<Boid> boids;
    for (const Animal& animal : members)
        boids.push_back(boidOf(animal, herd.goal));
    Flock flock;
    const std::span<const Neighbours> nearest = flock.findNeighbours(boids, profile.flocking.sight);
    painter.setPen(QColor(255, 255, 255, picked != nullptr ? 255 : 110));
    for (int i = 0; i < countOf(members); ++i) {
        const Animal& animal = members[i];
        const auto tie = [&](Place place, double z) {
            painter.drawLine(pointOf(scene, animal.position, animal.z), pointOf(scene, place, z));
        };
        if (picked != nullptr && picked != &animal)
            continue;
        if (profile.moves == Movement::Walk)
            tie(herd.centre, animal.z);
        for (int other = 0; other < countOf(members) && profile.moves != Movement::Walk; ++other)
            if (profile.flocking.rule == FlockRule::Nearest
                    ? std::count(nearest[i].begin(), nearest[i].end(), other) > 0
                    : length(members[other].position - animal.position) < profile.flocking.sight)
                tie(members[other].position, members[other].z);
    }
}

} // namespace

void labelActivities(Image& frame, const Scene& scene) {
    for (const Animal& animal : scene.world().animals()) {
        const Pixel at = scene.renderer().toFrame(animal.position, animal.z);
        if (animal.task.activity == Activity::Cruise || !frame.box().contains(at))
            continue;
        const std::string_view word = nameOf(animal.task.activity);
        const Box plate =
            Box{0, 0, letterWidth * countOf(word) - 1, letterHeight}.moved(at + Pixel{-2 * countOf(word), 4});
        forEachPixel(plate.grown(1).clippedTo(frame.box()),
                     [&](Pixel pixel) { frame[pixel] = static_cast<std::uint8_t>(Ink::Outline); });
        const ActivityInfo& info = animal.task.info();
        const bool isUrgent = info.interruptedBy == Interruption::Danger && !animal.isPerching();
        drawText(frame, {plate.left, plate.top}, word,
                 static_cast<std::uint8_t>(isUrgent ? Ink::Bright : Ink::White));
    }
}

void drawBehaviourOverlays(QImage& frame, const Scene& scene, const BehaviourOverlays& overlays,
                           const Animal* picked) {
    if (!overlays.field && !overlays.neighbours && !overlays.forces)
        return;
    constexpr double ticksShown = 20, pullShown = 14;
    const World& world = scene.world();
    frame.convertTo(QImage::Format_RGB32);
    QPainter painter(&frame);
    if (overlays.field)
        drawField(painter, scene, *overlays.field);
    for (const Herd& herd : world.herds())
        if (overlays.neighbours && herd.isAwake)
            drawNeighbours(painter, scene, herd, picked);
    for (const Animal& animal : world.animals()) {
        if (!overlays.forces || !animal.isMoving || (picked != nullptr && picked != &animal))
            continue;
        // All that a flock does to one of its own is to turn it.
        const Vec2 force = animal.steering != Vec2{}
                               ? normalised(animal.steering)
                               : Vec2{animal.heading.y, -animal.heading.x} * animal.turn;
        drawArrow(painter, scene, animal.position, animal.z, animal.heading * (animal.speed * ticksShown),
                  Qt::white);
        drawArrow(painter, scene, animal.position, animal.z, force * pullShown, QColor(0xff3050));
    }
}

} // namespace fauna
