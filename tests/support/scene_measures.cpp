#include "scene_measures.h"

namespace fauna::test {
namespace {

/// Footprints that only touch may be this far inside each other, by rounding.
constexpr double tolerance = 1e-4;

bool isWalking(const World& world, const Animal& animal) {
    return world.profileOf(animal).moves == Movement::Walk && animal.mode != Movement::Fly;
}

void measureCover(Scene& scene, SceneMeasures& measures) {
    const World& world = scene.world();
    const Box frame = scene.renderer().viewport().box();
    const DrawList& items = scene.renderer().layOut(world);
    Image inFront(frame, clear);
    for (int index = countOf(items) - 1; index >= 0; --index) {
        const DrawItem& item = items[index];
        if (item.animal < 0 || !isWalking(world, world.animals()[item.animal]))
            continue;
        const Image& image = item.sprite->image;
        int pixels = 0, covered = 0;
        forEachPixel(image.box().moved(item.foot).clippedTo(frame), [&](Pixel at) {
            if (image[at - item.foot] == clear)
                return;
            ++pixels;
            covered += std::exchange(inFront[at], 0) != clear ? 1 : 0;
        });
        if (frame.contains(item.foot) && pixels > 0) {
            ++measures.looks;
            measures.looksCovered += 4 * covered > pixels ? 1 : 0;
        }
    }
}

void measureGround(const World& world, const Animal& animal, SceneMeasures& measures) {
    constexpr int pointsOnRim = 16, tilesAround = 3;
    const AnimalProfile& profile = world.profileOf(animal);
    if (profile.moves == Movement::Swim)
        for (int point = 0; point < pointsOnRim; ++point) {
            const Vec2 rim = direction(1.0 * point / pointsOnRim) * (profile.size.halfLength - tolerance);
            measures.onBank += world.map().at(animal.position + rim).level != waterLevel ? 1 : 0;
        }
    if (isWalking(world, animal))
        forEachPixel(Box{0, 0, 1, 1}.grown(tilesAround), [&](Pixel step) {
            const Tile tile = world.map().at(world.map().tileOf(animal.position) + TileCoord{step.x, step.y});
            const double gap = length(tile.sceneryAt - animal.position.onGround()) - tile.trunkRadius();
            measures.inTrunks += tile.sceneryRadius > 0 && gap < profile.footprint - tolerance ? 1 : 0;
        });
}

/// What was last seen of one animal.
struct Track {
    Facing facing = Facing::East;
    Activity activity = Activity::Pause;
    Place anchor; ///< Where it last made headway or changed its mind.
    int stuckTicks = 0;
};

void follow(const World& world, const Animal& animal, Track& track, SceneMeasures& measures) {
    constexpr double headway = 4;
    const AnimalProfile& profile = world.profileOf(animal);
    if (profile.moves == Movement::Walk && animal.task.activity != Activity::Rest) {
        ++measures.wakingTicks;
        measures.movingTicks += animal.isMoving ? 1 : 0;
        measures.turns += animal.facing != track.facing ? 1 : 0;
    }
    const bool meansToMove = !animal.task.hasArrived || animal.task.activity == Activity::Cruise;
    ++track.stuckTicks;
    if (!meansToMove || animal.task.activity != track.activity ||
        length(animal.position - track.anchor) > headway) {
        track.anchor = animal.position;
        track.stuckTicks = 0;
    }
    measures.longestStuckTicks = std::max(measures.longestStuckTicks, track.stuckTicks);
    track.facing = animal.facing;
    track.activity = animal.task.activity;
}

} // namespace

int overlapsIn(const World& world) {
    std::vector<std::pair<Vec2, double>> circles;
    for (const Animal& animal : world.animals())
        if (isWalking(world, animal))
            circles.emplace_back(animal.position - world.focus(), world.profileOf(animal).footprint);
    int overlaps = 0;
    for (std::size_t one = 0; one < circles.size(); ++one)
        for (std::size_t other = 0; other < one; ++other) {
            const double gap = length(circles[one].first - circles[other].first);
            overlaps += gap < circles[one].second + circles[other].second - tolerance ? 1 : 0;
        }
    return overlaps;
}

void watchScene(Scene& scene, int seconds, SceneMeasures& measures) {
    constexpr int ticksBetweenLooks = 20;
    World& world = scene.world();
    std::map<std::uint32_t, Track> tracks;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        world.step();
        const bool looks = tick % ticksBetweenLooks == 0;
        for (const Animal& animal : world.animals()) {
            if (!world.isAwake(animal))
                continue;
            follow(world, animal,
                   tracks.try_emplace(animal.id, Track{animal.facing, {}, animal.position}).first->second,
                   measures);
            if (looks)
                measureGround(world, animal, measures);
        }
        if (looks) {
            measures.overlaps += overlapsIn(world);
            measureCover(scene, measures);
        }
    }
}

} // namespace fauna::test
