// Walkers among each other: footprints, giving way, and what a viewer sees of the starter's biomes.
#include "crowd.h"
#include "scene_measures.h"
#include "support.h"

#include "bundled/bundled_files.h"

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr int tileSize = 16, wallColumn = 14, gateRow = 10;

/// A field with a wall down its middle, and one gap of a tile in that.
World walledField(int wallTiles, Seed seed) {
    static const CatalogPtr catalog = catalogOf(frozenPack());
    TileMap map(TileLayout::squares(tileSize), 30, 20);
    forEachPixel({wallColumn, 0, wallColumn + wallTiles, 20}, [&](Pixel at) {
        map.set({at.x, at.y}, {.isBlocked = at.y != gateRow});
    });
    World world(catalog, map,
                {.biomes = {findPlan(catalog->biomes, "meadow")},
                 .seed = seed,
                 .spawning = false,
                 .focus = map.middle(),
                 .hasPlayer = false});
    world.listen({Event::Kind::Arrived});
    return world;
}

void sendDeer(World& world, Vec2 from, Vec2 to) {
    if (!world.command(*world.spawnAt("deer", Place{} + from), Command{Command::Kind::GoTo, Place{} + to})
             .empty())
        qFatal("the deer will not go");
}

/// How many reach their goals in two minutes; -1 if any two ever overlap.
int arrivalsOf(World& world, int journeys) {
    int reached = 0;
    for (int tick = 0; tick < 120 * ticksPerSecond && reached < journeys; ++tick) {
        world.step();
        if (overlapsIn(world) > 0)
            return -1;
        for (const Event& event : std::exchange(world.events(), {}))
            reached += event.kind == Event::Kind::Arrived && event.amount > 0 ? 1 : 0;
    }
    return reached;
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// scene_bench watches ten times as long. These limits are its own.
    void theStartersBiomesAreCalmAndUncluttered() {
        const CatalogPtr catalog = catalogOf(starterPack());
        SceneMeasures seen;
        for (const BiomePlan& biome : catalog->biomes)
            for (const double hour : {12, 0}) {
                Scene scene(catalog, {biome.id, 1, {hour}});
                watchScene(scene, 180, seen);
            }
        qInfo("covered %.4f, turns %.1f, moving %.2f", seen.shareCovered(), seen.turnsPerMinute(),
              seen.shareMoving());
        QCOMPARE(seen.overlaps, 0);
        QCOMPARE(seen.inTrunks, 0);
        QCOMPARE(seen.onBank, 0);
        QVERIFY(seen.looks > 10'000 && seen.shareCovered() < 0.01);
        QVERIFY(seen.turnsPerMinute() < 20);
        QVERIFY(seen.shareMoving() > 0.25);
        QVERIFY2(seen.longestStuckTicks < 5 * ticksPerSecond,
                 qPrintable(QString::number(seen.longestStuckTicks)));
    }

    void aLargeHerdAndItsHuntersNeverOverlap() {
        World world = generateWorld(catalogOf(frozenPack()),
                                    {.biome = "meadow", .spawning = false, .hasPlayer = false});
        QVERIFY(world.place("deer", 120).empty() && world.place("hare", 40).empty() &&
                world.place("wolf", 8).empty());
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick, world.step())
            if (tick % 10 == 0)
                QCOMPARE(overlapsIn(world), 0);
        QVERIFY(world.animals().size() < 168);
    }

    void animalsThatAreSpawnedOnOneSpotStandRoundIt() {
        World world = walledField(0, 1);
        const Place spot = Place{} + Vec2{200, 150};
        for (int deer = 0; deer < 20; ++deer)
            QVERIFY(length(world.find(*world.spawnAt("deer", spot))->position - spot) < 60);
        QVERIFY(world.animals().front().position == spot);
        QCOMPARE(overlapsIn(world), 0);
    }

    void aHerdFilesThroughAGate() {
        for (Seed seed = 1; seed <= 4; ++seed) {
            World world = walledField(1, seed);
            for (int deer = 0; deer < 10; ++deer)
                sendDeer(world, {100, 50.0 + 22 * deer}, {400, 270.0 - 22 * deer});
            QCOMPARE(arrivalsOf(world, 10), 10);
        }
    }

    void oneBacksOutOfACorridorForAnother() {
        for (Seed seed = 1; seed <= 40; ++seed) {
            World world = walledField(6, seed);
            sendDeer(world, {150, 168}, {420, 100});
            sendDeer(world, {400, 168}, {100, 100});
            QCOMPARE(arrivalsOf(world, 2), 2);
        }
    }

    void oneThatStandsInAGateGivesWay() {
        for (Seed seed = 1; seed <= 4; ++seed) {
            World world = walledField(1, seed);
            const Place gate = Place{} + world.map().centreOf({wallColumn, gateRow});
            QVERIFY(world.command(*world.spawnAt("deer", gate), Command{}).empty());
            sendDeer(world, {100, 120}, {400, 200});
            QCOMPARE(arrivalsOf(world, 1), 1);
        }
    }

    void aCrowdThatIsSentToOneSpotGathersRoundIt() {
        World world = walledField(0, 1);
        for (int deer = 0; deer < 12; ++deer)
            sendDeer(world, {80, 40.0 + 20 * deer}, {380, 160});
        QCOMPARE(arrivalsOf(world, 12), 12);
        for (const Animal& deer : world.animals())
            QVERIFY(length(deer.position.onGround() - Vec2{380, 160}) < 100);
    }

    void aDenseCrowdKeepsMoving() {
        WorldCrowd crowd({150, 0.4});
        CrowdScore score;
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
            crowd.step();
            score.add(crowd.positions(), crowd.goals());
        }
        qInfo("kept %.2f, longest wait %.1f s", score.speedKept(), score.longestWaitSeconds());
        QCOMPARE(score.shareOverlapping(), 0);
        QVERIFY(score.speedKept() > 0.1);
        QVERIFY(score.longestWaitSeconds() < 10);
    }
};

QTEST_GUILESS_MAIN(CrowdTest)
#include "crowd_test.moc"
