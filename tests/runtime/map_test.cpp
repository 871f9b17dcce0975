// A pack's maps: reading them, living on them, repainting them, and saves that outlive a patch to them.
#include "support.h"

#include "analysis/map_review.h"
#include "edits/entity_edits.h"
#include "modelling/map_edits.h"
#include "play/saves.h"
#include "save/pack_export.h"

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr int side = 30, tileSize = 16;

void paintBox(Map& map, const Paint& paint, TileCoord from, TileCoord to) {
    paintTiles(map, paint, rectangleOn(map, from, to));
}

/// Top-down. Its south-east quarter is a pond, and its western third a zone that has only hares.
Pack parkPack() {
    Pack pack = frozenPack();
    pack.biomes.emplace("park",
                        Biome{.terrain = {{"grass", 1}},
                              .spawns = {{.species = "deer"}, {.species = "minnow", .group = {4, 6}}}});
    pack.biomes.emplace("warren", Biome{.spawns = {{.species = "hare"}}});
    Map map = blankMap(side, side);
    map.biome = "park";
    map.projection = MapProjection::TopDown;
    map.tileSize = tileSize;
    map.growsScenery = false;
    paintBox(map, {PaintLayer::Terrain, "water"}, {18, 18}, {side, side});
    paintBox(map, {PaintLayer::Zone, "warren"}, {0, 0}, {9, side});
    paintBox(map, {PaintLayer::Scenery, "oak"}, {15, 12}, {15, 12});
    pack.maps.emplace("park", map);
    return pack;
}

Pack withPaint(Pack pack, const Paint& paint, TileCoord from, TileCoord to) {
    pack.maps.at("park").update([&](Map& map) { paintBox(map, paint, from, to); });
    return pack;
}

Scene sceneOn(const Pack& pack, WorldSetup setup = {}) {
    const CatalogPtr catalog = catalogOf(pack);
    if (!putOnMap(setup, *catalog, "park").empty())
        qFatal("the map did not open");
    return {catalog, setup};
}

std::string terrainAt(const World& world, TileCoord tile) {
    return world.catalog().terrains->idOf(world.map().at(tile).terrain);
}

const std::string& speciesOf(const World& world, const Animal& animal) {
    return world.catalog().species[world.profileOf(animal).species].id;
}

Place middleOf(int column, int row) {
    return Place{} + Vec2{column + 0.5, row + 0.5} * tileSize;
}

void runFor(World& world, int seconds) {
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
        world.step();
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachZoneSpawnsItsOwnTableOnItsOwnGround() {
        std::set<std::string> seen;
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Scene scene = sceneOn(parkPack(), {.biome = {}, .seed = seed});
            const World& world = scene.world();
            for (const Herd& herd : world.herds()) {
                const std::string& species = speciesOf(world, world.animals()[herd.first]);
                const TileCoord tile = world.map().tileOf(herd.group.at);
                seen.insert(species);
                QCOMPARE(species == "hare", tile.u <= 9);
                QCOMPARE(species == "minnow", tile.u >= 18 && tile.v >= 18);
            }
        }
        QCOMPARE(seen, (std::set<std::string>{"deer", "hare", "minnow"}));
    }

    void paintedSceneryIsDrawnWhereItStands() {
        Scene scene = sceneOn(parkPack(), {.biome = {}, .spawning = false});
        const DrawList& items = scene.renderer().layOut(scene.world());
        QCOMPARE(items.size(), 1);
        QVERIFY(scene.world().map().tileOf(scene.renderer().groundAt(items[0].foot)) == (TileCoord{15, 12}));
    }

    void aWalkerThatCannotLeapGoesUpOnlyByARamp() {
        for (const bool hasRamp : {false, true}) {
            Pack pack = withPaint(parkPack(), {PaintLayer::Level, {}, '1'}, {0, 0}, {side, 5});
            if (hasRamp)
                pack = withPaint(pack, {PaintLayer::Level, {}, 'a'}, {20, 6}, {22, 6});
            pack.species.at("deer").update([](Species& deer) { deer.behaviour["climb"].strength = 0; });
            Scene scene = sceneOn(pack, {.biome = {}, .spawning = false});
            World& world = scene.world();
            const std::uint32_t id = *world.spawnAt("deer", middleOf(12, 9));
            QVERIFY(world.command(id, Command{.kind = Command::Kind::GoTo, .destination = middleOf(12, 2)})
                        .empty());
            for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
                world.step();
                const Animal& deer = *world.find(id);
                QVERIFY(deer.leapLeft == 0 && std::abs(deer.z - world.map().heightAt(deer.position)) <= 2);
            }
            QCOMPARE(world.find(id)->z, hasRamp ? 9 : 0);
        }
    }

    void repaintingKeepsTheAnimalsAndMovesThoseInTheWay() {
        Scene scene = sceneOn(parkPack(), {.biome = {}, .spawning = false});
        World& world = scene.world();
        const std::uint32_t flooded = *world.spawnAt("deer", middleOf(14, 5)),
                            dry = *world.spawnAt("deer", middleOf(3, 25));
        scene.draw();
        const Pack repainted = withPaint(parkPack(), {PaintLayer::Terrain, "water"}, {12, 3}, {16, 14});
        QVERIFY(world.adopt(catalogOf(repainted)));
        QCOMPARE(terrainAt(world, world.map().tileOf(world.find(flooded)->position)), "grass");
        QVERIFY(world.find(dry)->position == middleOf(3, 25));
        QVERIFY(scene.draw({.sprites = false}) == sceneOn(repainted).draw({.sprites = false}));

        Pack larger = repainted;
        larger.maps.at("park").update([](Map& map) { resizeMap(map, side + 1, side); });
        QVERIFY(!world.adopt(catalogOf(larger)));
    }

    void landThatIsRepaintedTileByTileLooksAsNewLandDoes_data() {
        QTest::addColumn<char>("highestTerrace");
        QTest::newRow("low land") << '1';
        QTest::newRow("high land") << '4';
    }

    void landThatIsRepaintedTileByTileLooksAsNewLandDoes() {
        QFETCH(char, highestTerrace);
        Pack pack = parkPack();
        pack.maps.at("park").update([](Map& map) {
            map.projection = MapProjection::Isometric;
            map.tileSize = 24;
            map.beaches = true;
        });
        const WorldSetup empty{.biome = {}, .spawning = false};
        Scene scene = sceneOn(pack, empty);
        const std::array<Paint, 6> paints{{{PaintLayer::Level, {}, highestTerrace},
                                           {PaintLayer::Level},
                                           {PaintLayer::Terrain, "water"},
                                           {PaintLayer::Terrain, "sand"},
                                           {PaintLayer::Level, {}, '1'},
                                           {PaintLayer::Level, {}, 'a'}}};
        Random random(2);
        for (int stroke = 0; stroke < 120; ++stroke) {
            scene.draw();
            const TileCoord tile{11 + random.below(8), 11 + random.below(8)};
            pack = withPaint(pack, paints[stroke % paints.size()], tile, tile);
            QVERIFY(scene.world().adopt(catalogOf(pack)));
            QVERIFY(scene.draw() == sceneOn(pack, empty).draw());
        }
    }

    void aSaveGoesOnWithTheSameHashes_data() {
        QTest::addColumn<QString>("biome");
        QTest::newRow("its own biome") << "";
        QTest::newRow("a zone's biome outside the zones") << "warren";
    }

    void aSaveGoesOnWithTheSameHashes() {
        QFETCH(QString, biome);
        const Pack pack = withPaint(parkPack(), {PaintLayer::Level, {}, 'a'}, {20, 6}, {22, 6});
        Scene scene = sceneOn(pack, {biome.toStdString()});
        scene.world().setTile({12, 12}, {.isBlocked = true});
        runFor(scene.world(), 3);
        const auto restored = restoreWorld(saveWorld(scene.world()), catalogOf(pack), "");
        QVERIFY(restored && restored.problems.empty());
        for (World* world : {&scene.world(), &(*restored)->world()})
            runFor(*world, 5);
        QCOMPARE((*restored)->hash(), scene.hash());
    }

    void aPatchedMapShowsInASaveUnderTheGamesChanges() {
        Scene scene = sceneOn(parkPack());
        scene.world().setTile({12, 12}, {standard("rock")});
        const std::string saved = saveWorld(scene.world());

        Pack patched = withPaint(parkPack(), {PaintLayer::Terrain, "sand"}, {11, 11}, {13, 13});
        patched.maps.at("park").update([](Map& map) { resizeMap(map, side + 4, side); });
        const auto later = restoreWorld(saved, catalogOf(patched), "");
        QCOMPARE(terrainAt((*later)->world(), {11, 11}), "sand");
        QCOMPARE(terrainAt((*later)->world(), {12, 12}), "rock");
        QCOMPARE((*later)->world().map().columns(), side + 4);
        QCOMPARE((*later)->world().animals().size(), scene.world().animals().size());
    }

    void aSaveKeepsItsLandIfItsMapAndTerrainHaveGone() {
        Pack pack = parkPack();
        pack.terrains.emplace("bog", Terrain{.walk = false, .wade = true});
        const Scene scene = sceneOn(withPaint(pack, {PaintLayer::Terrain, "bog"}, {0, 0}, {1, 1}));
        Pack patched = parkPack();
        patched.maps.clear();
        const auto later = restoreWorld(saveWorld(scene.world()), catalogOf(patched), "");
        QCOMPARE(later.problems.size(), 2);
        QCOMPARE(terrainAt((*later)->world(), {0, 0}), "water");
        QCOMPARE(terrainAt((*later)->world(), {20, 20}), "water");
        QCOMPARE(
            (*later)->world().catalog().scenery->at((*later)->world().map().at(TileCoord{15, 12}).scenery).id,
            "oak");
        QCOMPARE((*later)->world().animals().size(), scene.world().animals().size());
    }

    void aMapIsWrittenRowByRowAndReadsBack() {
        Pack small;
        small.maps.emplace("m", blankMap(3, 2));
        VERIFY_CONTAINS(toQt(exportText(small)), "rows:\n        - ggg\n        - ggg\n");
        const Pack before = withPaint(parkPack(), {PaintLayer::Level, {}, '1'}, {0, 0}, {side, 1});
        QVERIFY(packFrom(exportText(before)) == before);
        QCOMPARE(linesChanged(exportText(before),
                              exportText(withPaint(before, {PaintLayer::Terrain, "water"}, {4, 4}, {9, 4}))),
                 1);
    }

    void rowsOfDigitsNeedNoQuotes() {
        const CatalogPtr catalog = catalogOf(packFrom(R"(format: 1
maps:
  m:
    terrain: {legend: {grass: 0, sand: 1, rock: e}, rows: [0010, 1e01]}
    levels: [0110, .010])"));
        const std::vector<MapCell>& cells = *catalog->maps[0].cells;
        QCOMPARE(cells.size(), 8);
        QVERIFY(cells[2].terrain == standard("sand") && cells[5].terrain == standard("rock"));
        QVERIFY(cells[1].level == lowland + 1 && cells[5].level == lowland && cells[6].level == lowland + 1);
    }

    void slipsInAMapAreLocated_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString start = "terrain:\n  legend: {grass: g}\n  rows:\n    - ggg\n";
        QTest::newRow("short row") << start + "    - gg"
                                   << "m.yaml:5:5: error: this row has 2 tiles";
        QTest::newRow("stray letter") << start + "    - gwg"
                                      << "m.yaml:5:5: error: tile 2 of this row";
        QTest::newRow("short layer") << start + "    - ggg\nlevels: ['111']"
                                     << "m.yaml:6:1: error: this layer has 1 rows";
        QTest::newRow("no tiles") << "name: M"
                                  << "from 1 to 1024 tiles a side";
        QTest::newRow("too wide") << start.left(start.size() - 1) + QString(1024, 'g')
                                  << "from 1 to 1024 tiles a side";
        QTest::newRow("no such terrain") << "terrain: {legend: {gras: g}, rows: [g]}"
                                         << "'grass'";
        QTest::newRow("one letter twice") << "terrain: {legend: {grass: g, sand: g}, rows: [g]}"
                                          << "another letter";
    }

    void slipsInAMapAreLocated() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(problemsOf({{"pack.yaml", "format: 1"}, {"maps/m.yaml", text.toStdString()}}),
                        expected);
    }

    void aThinStrokeIsAFenceWithNoGap() {
        Random random(5);
        for (int trial = 0; trial < 60; ++trial) {
            Map map = blankMap(side, side);
            const TileCoord top{1 + random.below(side - 2), 0}, bottom{1 + random.below(side - 2), side - 1};
            const std::vector<TileCoord> stroke =
                trial % 2 == 0 ? brushStroke(top, bottom, 1) : brushStroke(bottom, top, 1);
            QCOMPARE(countOf(stroke), side + std::abs(top.u - bottom.u));
            paintTiles(map, {PaintLayer::Blocked, {}, blockedTile}, stroke);
            QCOMPARE(areaAround(map, PaintLayer::Blocked, top).size(), stroke.size());
            QVERIFY(std::ranges::count(areaAround(map, PaintLayer::Blocked, {0, 0}),
                                       TileCoord{side - 1, 0}) == 0);
            paintTiles(map, {PaintLayer::Blocked}, stroke);
            QVERIFY(map == blankMap(side, side));
        }
    }

    void deletingOrRenamingWhatAMapShowsLeavesItSound() {
        Pack pack = parkPack();
        pack.terrains.emplace("bog", Terrain{});
        pack = withPaint(pack, {PaintLayer::Terrain, "bog"}, {0, 0}, {1, 1});
        const auto shown = [](const Pack& own, PaintLayer layer, TileCoord tile) {
            catalogOf(own);
            return paintAt(*own.maps.at("park"), layer, tile).id;
        };
        Pack renamed = pack, replaced = pack;
        renameEntity(renamed, {Section::Terrains, "bog"}, "mire");
        QCOMPARE(shown(renamed, PaintLayer::Terrain, {0, 0}), "mire");
        QVERIFY(renamed.maps.at("park")->terrain.rows == pack.maps.at("park")->terrain.rows);
        replaceEntity(replaced, {Section::Terrains, "bog"}, "water");
        QCOMPARE(shown(replaced, PaintLayer::Terrain, {0, 0}), "water");
        for (const EntityRef& entity :
             {EntityRef{Section::Terrains, "bog"}, {Section::Kits, "oak"}, {Section::Biomes, "warren"}})
            eraseWithUses(pack, entity);
        QCOMPARE(shown(pack, PaintLayer::Terrain, {0, 0}), "grass");
        QCOMPARE(shown(pack, PaintLayer::Scenery, {15, 12}) + shown(pack, PaintLayer::Zone, {0, 0}), "");

        pack.terrains.emplace("water", Terrain{.walk = false, .swim = true});
        eraseWithUses(pack, {Section::Terrains, "water"});
        QCOMPARE(shown(pack, PaintLayer::Terrain, {20, 20}), "water");
    }

    void aReviewFlagsCutOffGroundAndRowsWithNoGround() {
        const auto reviewOf = [](const Pack& pack) {
            const CatalogPtr catalog = catalogOf(pack);
            return reviewMap(*catalog, catalog->maps[0]);
        };
        QVERIFY(reviewOf(parkPack()).cutOffAreas == 0 && reviewOf(parkPack()).rowsWithoutGround.empty());
        const Pack fenced = withPaint(parkPack(), {PaintLayer::Blocked, {}, blockedTile}, {4, 0}, {4, side});
        QCOMPARE(std::ranges::count(reviewOf(fenced).isCutOff, true), 4 * side);
        QCOMPARE(reviewOf(withPaint(fenced, {PaintLayer::Blocked}, {4, 9}, {4, 9})).cutOffAreas, 0);
        QCOMPARE(reviewOf(withPaint(parkPack(), {PaintLayer::Level, {}, '2'}, {0, 0}, {3, 3})).cutOffAreas,
                 1);

        const MapReview drained =
            reviewOf(withPaint(parkPack(), {PaintLayer::Terrain, "grass"}, {0, 0}, {side, side}));
        QVERIFY(!drained.hasWater && drained.rowsWithoutGround.size() == 1);
        QCOMPARE(drained.rowsWithoutGround[0].species, "minnow");
    }

    void aFenceFollowsItsTilesAsTheyChange_data() {
        QTest::addColumn<bool>("isIsometric");
        QTest::newRow("top-down") << false;
        QTest::newRow("isometric") << true;
    }
    void aFenceFollowsItsTilesAsTheyChange() {
        QFETCH(bool, isIsometric);
        Pack pack = parkPack();
        pack.maps.at("park").update([&](Map& map) {
            map.projection = isIsometric ? MapProjection::Isometric : MapProjection::TopDown;
        });
        const auto groundOf = [](Scene& scene) { return scene.draw({.sprites = false}); };
        Scene living = sceneOn(pack);
        const Image open = groundOf(living);
        Random random(5);
        for (int stroke = 0; stroke < 40; ++stroke) {
            const TileCoord tile{12 + random.below(5), 13 + random.below(5)};
            MapCell cell = living.world().map().cellAt(tile);
            cell.isBlocked = !cell.isBlocked;
            living.world().setTile(tile, cell);
            Renderer fresh(living.renderer().viewport());
            QVERIFY(groundOf(living) == fresh.draw(living.world(), {.sprites = false}));
        }
        QVERIFY(groundOf(living) != open);
    }

    void aStockOfOneIsOneAnimalOnTheWholeMap() {
        Pack pack = parkPack();
        pack.biomes.at("park").update(
            [](Biome& biome) { biome.spawns = {{.species = "deer", .stock = 1, .ubiquitous = true}}; });
        for (Seed seed = 1; seed <= 8; ++seed) {
            Scene scene = sceneOn(pack, {.biome = {}, .seed = seed});
            scene.world().skipAhead(600);
            const World& world = scene.world();
            QCOMPARE(
                std::ranges::count(world.animals(), "deer",
                                   [&](const Animal& animal) {
                                       return world.catalog().species[world.profileOf(animal).species].id;
                                   }),
                1);
        }
    }
};

QTEST_GUILESS_MAIN(MapTest)
#include "map_test.moc"
