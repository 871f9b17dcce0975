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
            map.set({column, row}, {TerrainKind::Water, waterLevel});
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
