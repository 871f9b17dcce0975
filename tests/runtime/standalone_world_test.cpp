// This program links the simulation alone. It would fail to link if the simulation used the land generator,
// the director or the renderer.
#include "catalog/compile.h"
#include "load/pack_source.h"
#include "sim/world.h"

#include <QFile>
#include <QTest>

using namespace fauna;

namespace {

constexpr int tileSize = 16, columns = 24, rows = 16;
constexpr int fenceColumn = 12;
constexpr TileCoord gate{fenceColumn, 8};

CatalogPtr frozenCatalog() {
    QFile file(FAUNAKIT_SOURCE_DIR "/tests/fixtures/format_1.yaml");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read the frozen pack");
    return *compile(packOf(readExport({"pack.yaml", file.readAll().toStdString()})));
}

/// A top-down field. A fence runs down its middle, and a pond fills the far corner of its eastern half.
TileMap fencedField() {
    TileMap map(TileLayout::squares(tileSize), columns, rows);
    for (int row = 0; row < rows; ++row)
        map.set({fenceColumn, row}, {.isBlocked = true});
    for (int column = 18; column < columns; ++column)
        for (int row = 0; row < 6; ++row)
            map.set({column, row}, {*TerrainTable().find("water"), waterLevel});
    return map;
}

Place middleOf(int column, int row) {
    return Place{} + Vec2{(column + 0.5) * tileSize, (row + 0.5) * tileSize};
}

World worldOn(TileMap map, Seed seed, bool spawning) {
    const CatalogPtr catalog = frozenCatalog();
    World world(catalog, std::move(map),
                {.biomes = {findPlan(catalog->biomes, "meadow")},
                 .seed = seed,
                 .spawning = spawning,
                 .focus = middleOf(fenceColumn, 8)});
    world.setPlayer({});
    return world;
}

} // namespace

class StandaloneWorldTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void walkersRoamTheirSideOfAFence() {
        for (Seed seed = 1; seed <= 4; ++seed) {
            World world = worldOn(fencedField(), seed, false);
            QVERIFY(world.place("deer", 6, middleOf(5, 8)).empty());
            std::set<std::pair<int, int>> visited;
            for (int tick = 0; tick < 90 * ticksPerSecond; ++tick) {
                world.step();
                for (const Animal& deer : world.animals()) {
                    const Vec2 at = deer.position.onGround();
                    QVERIFY(at.x >= 0 && at.x < fenceColumn * tileSize);
                    QVERIFY(at.y >= 0 && at.y < rows * tileSize);
                    visited.emplace(at.x / tileSize, at.y / tileSize);
                }
            }
            QVERIFY2(visited.size() > 25, qPrintable(QString::number(visited.size())));
        }
    }

    void swimmersKeepToThePond() {
        World world = worldOn(fencedField(), 1, false);
        QVERIFY(world.place("minnow", 10, middleOf(20, 3)).empty());
        double swum = 0;
        for (int tick = 0; tick < 30 * ticksPerSecond; ++tick) {
            world.step();
            for (const Animal& minnow : world.animals()) {
                const Vec2 at = minnow.position.onGround();
                QVERIFY(at.x >= 18 * tileSize && at.x < columns * tileSize);
                QVERIFY(at.y >= 0 && at.y < 6 * tileSize);
                swum += minnow.speed / 10;
            }
        }
        QVERIFY(swum > 6 * tileSize);
    }

    void spawnsLandOnOpenTiles() {
        const World world = worldOn(fencedField(), 1, true);
        QVERIFY(!world.herds().empty());
        for (const Herd& herd : world.herds()) {
            const Vec2 at = herd.group.at.onGround();
            QVERIFY(at.x >= 0 && at.x < columns * tileSize && at.y >= 0 && at.y < rows * tileSize);
            QVERIFY(static_cast<int>(at.x) / tileSize != fenceColumn);
        }
    }

    /// A flood fill over the tiles says whether there is a way.
    void goToArrivesWheneverThereIsAWay() {
        constexpr int side = 20;
        int arrivals = 0;
        const CatalogPtr catalog = frozenCatalog();
        for (Seed seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            TileMap map(seed % 2 == 0 ? TileLayout::squares(16) : TileLayout::diamonds(24), side, side);
            for (int wall = 0; wall < side * side * 3 / 10; ++wall)
                map.set({random.below(side), random.below(side)},
                        wall % 3 == 0 ? MapCell{*TerrainTable().find("water"), waterLevel}
                                      : MapCell{.isBlocked = true});
            const TileCoord start{2, 2}, goal{side - 3, side - 3};
            map.set(start, {});
            std::vector<TileCoord> flooded{start};
            for (std::size_t next = 0; next < flooded.size(); ++next)
                for (const TileCoord step : {TileCoord{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                    if (const TileCoord tile = flooded[next] + step; !map.at(tile).isBlocked &&
                                                                     map.at(tile).level == lowland &&
                                                                     std::ranges::count(flooded, tile) == 0)
                        flooded.push_back(tile);

            World world(catalog, map, {.biomes = {&catalog->biomes.front()}, .spawning = false});
            const Result<std::uint32_t> deer = world.spawnAt("deer", Place{} + map.centreOf(start));
            QVERIFY(world.command(*deer, Command{Command::Kind::GoTo, Place{} + map.centreOf(goal)}).empty());
            world.listen({Event::Kind::Arrived});
            world.events().clear();
            while (world.events().empty())
                world.step();
            QVERIFY2(world.events().front().amount == std::ranges::count(flooded, goal),
                     qPrintable(QString::number(seed)));
            arrivals += roundToInt(world.events().front().amount);
        }
        QVERIFY(arrivals > 20 && arrivals < 55);
    }

    void theWayToWaterLeadsThroughAnOpenedGate() {
        Environment environment = worldOn(fencedField(), 1, false).environment();
        Navigation navigation;
        const TileCoord start{3, 14};
        QVERIFY(navigation.field(environment, Attractor::Water).next(start) == start);

        environment.map.set(gate, {});
        const FlowField& field = navigation.field(environment, Attractor::Water);
        bool passesGate = false;
        TileCoord at = start;
        for (int step = 0; step < columns + rows; ++step) {
            at = field.next(at);
            passesGate = passesGate || at == gate;
        }
        QVERIFY(passesGate);
        QVERIFY(field.isGoal(at));
    }
};

QTEST_GUILESS_MAIN(StandaloneWorldTest)
#include "standalone_world_test.moc"
