#include "tiled_levels.h"

#include "bundled/bundled_files.h"
#include "formats/import_job.h"
#include "formats/tiled/level_import.h"
#include "formats/tiled/map_building.h"
#include "formats/tiled/tile_look.h"
#include "modelling/map_edits.h"
#include "play/generated_world.h"

#include <QJsonArray>

#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

Map mapOf(const tiled::Level& level, const Pack& pack = {}, const IdMap<TileMeaning>& corrections = {}) {
    Map map{.tiled = {.corrections = corrections}};
    tiled::layLevel(map, tiled::surveyLevel(level, terrainsOf(pack)), terrainsOf(pack));
    return map;
}

/// What the first row of a level becomes, as in "grass, water blocked".
QString firstRowOf(const QString& text, const Pack& pack = {}, const IdMap<TileMeaning>& corrections = {}) {
    const Result<tiled::Level> level = readLevelText(text);
    if (!level)
        return describeAll(level.problems);
    const Map map = mapOf(*level, pack, corrections);
    QStringList tiles;
    for (int column = 0; column < map.columns(); ++column) {
        const bool isBlocked = !map.blocked.empty() && map.blocked[0][column] == blockedTile;
        tiles << terrainAt(map, column, 0) + (isBlocked ? " blocked" : "");
    }
    return tiles.join(", ");
}

QString propertyXml(const QString& name, const QString& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

/// A level of one green tile, of which the tileset says `details`.
QString greenTile(const QString& details) {
    return levelText(1, 1, plainTileset(details) + csvLayer("Ground", "1"));
}

QString wangSet(const QString& marks) {
    return "<wangsets><wangset><wangcolor name='Lake'/><wangcolor name='Dunes'/><wangcolor name='Zone 3'/>"
           "<wangtile tileid='0' wangid='" +
           marks + "'/></wangset></wangsets>";
}

/// A level of green, blue and green ground, under other layers.
QString overGround(const QString& layers, const QString& details = {}) {
    return levelText(3, 1, plainTileset(details) + csvLayer("Ground", "1,2,1") + layers);
}

Pack packWithOwnTerrains() {
    Pack pack;
    pack.terrains.emplace("lava", Terrain{.walk = false, .planColour = {0xf05020}});
    pack.terrains.emplace(
        "deeps", Terrain{.name = "Deep water", .walk = false, .swim = true, .planColour = {0x8000ff}});
    return pack;
}

Imported importInto(Pack& pack, const QString& path) {
    return importAll(pack, {path.toStdString()}, {readFile, listFolder}, placeholderKit());
}

/// A scratch folder with the fixtures, and a starter pack in `pack`.
struct LevelFolder : ScratchFolder {
    LevelFolder() : ScratchFolder("tiled") {
        if (!StoredPack::create("pack", starterPack()))
            qFatal("the pack was not made");
    }

    static Map map(const std::string& id) { return *packOf(StoredPack::open("pack")->source()).maps.at(id); }

    static void change(const std::string& id, const std::function<void(Map&)>& edit) {
        Result<StoredPack> stored = StoredPack::open("pack");
        Pack pack = packOf(stored->source());
        pack.maps.at(id).update(edit);
        if (hasErrors(stored->save(pack)))
            qFatal("the pack was not saved");
    }
};

} // namespace

class TiledImportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachClueIsFollowed_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        const auto tile = [](const QString& content) {
            return greenTile("<tile id='0'>" + content + "</tile>");
        };
        row("colour", levelText(3, 1, plainTileset() + csvLayer("Ground", "1,2,3")), "grass, water, sand");
        row("type", greenTile("<tile id='0' type='SwampTile02'/>"), "marsh");
        row("class", greenTile("<tile id='0' class='Rocks'/>"), "rock");
        row("a class of two terrains", greenTile("<tile id='0' class='sand_to_water'/>"), "grass");
        row("a class that blocks", greenTile("<tile id='0' class='Fence'/>"), "grass blocked");
        row("a word within another", greenTile("<tile id='0' class='Season'/>"), "grass");
        row("lava, which the pack lacks", greenTile("<tile id='0' class='Lava'/>"), "grass blocked");
        row("most corners", greenTile(wangSet("0,1,0,1,0,2,0,1")), "water");
        row("half water", greenTile(wangSet("0,1,0,1,0,2,0,2")), "sand");
        row("an unknown terrain set", greenTile(wangSet("0,3,0,3,0,3,0,1")), "grass");
        row("a Wang set before 1.5",
            greenTile("<wangsets><wangset><wangcornercolor name='Ice'/><wangcornercolor name='Sea'/>"
                      "<wangtile tileid='0' wangid='0x10101020'/></wangset></wangsets>"),
            "snow");
        row("terrain types",
            greenTile("<terraintypes><terrain name='Sand'/><terrain name='Ice'/></terraintypes>"
                      "<tile id='0' terrain='1,,1,0'/>"),
            "snow");
        row("a property that names it", tile(propertyXml("terrain", "snow")), "snow");
        row("a flag that names it", tile(propertyXml("isWater", "true")), "water");
        row("collides", tile(propertyXml("collides", "true")), "grass blocked");
        row("not walkable", tile(propertyXml("walkable", "false")), "grass blocked");
        row("the tileset's property", greenTile(propertyXml("solid", "1")), "grass blocked");
        const QString shape = "<objectgroup><object width='4' height='4'/></objectgroup>";
        row("a collision shape", tile(shape), "grass blocked");
        row("a shape that is denied", tile(propertyXml("collides", "false") + shape), "grass");
        row("water that collides",
            overGround("", "<tile id='1'>" + propertyXml("collides", "true") + "</tile>"),
            "grass, water, grass");
        row("a picture's name",
            overGround(
                "<tileset firstgid='9' name='plants'><tile id='0'><image source='tree.png'/></tile></tileset>"
                "<objectgroup><object gid='9' x='16' y='8' width='8' height='16'/></objectgroup>"),
            "grass, water, grass blocked");
        row("a layer's name", overGround(csvLayer("Marshes", "0,0,3")), "grass, water, marsh");
        row("a group's name", overGround("<group name='Walls'>" + csvLayer("North", "5,5,0") + "</group>"),
            "grass blocked, water blocked, grass");
        row("a hidden collision layer", overGround(csvLayer("Collisions", "4,4,0", "visible='0'")),
            "grass blocked, water, grass");
        row("ground as a marker", overGround(csvLayer("collision", "0,0,1")), "grass, water, grass blocked");
        row("no collision", overGround(csvLayer("NoCollision", "5,0,0")), "grass, water, grass");
        row("a hidden layer", overGround(csvLayer("Old", "2,2,2", "visible='0'")), "grass, water, grass");
        row("a bridge", overGround(csvLayer("River bridge", "0,6,0")), "grass, grass, grass");
        row("overhead", overGround(csvLayer("Above player", "2,3,0")), "grass, water, grass");
        row("an opaque upper tile", overGround(csvLayer("Layer 2", "3,5,0")), "sand, water, grass");
        row("props by size", overGround(csvLayer("Props", "6,0,5")), "grass blocked, water, grass");
        row("an offset", overGround(csvLayer("Layer 2", "3,0,0", "offsetx='16'")), "grass, water, sand");
        row("a trigger",
            overGround("<objectgroup name='Objects'><object width='24' height='8'/></objectgroup>"),
            "grass, water, grass");
        row("a thin wall",
            overGround("<objectgroup name='Walls'><object x='6' width='2' height='8'/></objectgroup>"),
            "grass blocked, water, grass");
        row("a shape's class",
            overGround("<objectgroup><object type='pond' x='16' width='8' "
                       "height='8'><ellipse/></object></objectgroup>"),
            "grass, water, water");
        row("empty cells", levelText(2, 1, plainTileset() + csvLayer("Ground", "3,0")), "sand, sand blocked");
        row("a backdrop",
            levelText(2, 1,
                      plainTileset() + "<imagelayer><image source='tree.png'/></imagelayer>" +
                          csvLayer("Collision", "4,0")),
            "grass blocked, grass");
        row("a missing tileset",
            levelText(2, 1,
                      "<tileset firstgid='1' source='gone.tsx'/>" + csvLayer("Ground", "1,1") +
                          csvLayer("Water", "0,2")),
            "grass, water");
    }

    void eachClueIsFollowed() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(firstRowOf(text), expected);
    }

    void waterIsKnownInAnyShadeFromNavyToTurquoise() {
        for (const std::uint32_t rgb : {0x172830U, 0x0000ffU, 0x29adffU, 0x63c5cfU, 0x3ca6a6U})
            QCOMPARE(toQt(tiled::terrainColoured({rgb}, standardTerrains())), "water");
        for (const std::uint32_t rgb : {0x008751U, 0x27ae60U, 0x808080U, 0xffffffU})
            QVERIFY(tiled::terrainColoured({rgb}, standardTerrains()) != "water");
    }

    void aPacksOwnTerrainsAreProposed() {
        const Pack pack = packWithOwnTerrains();
        QCOMPARE(firstRowOf(greenTile("<tile id='0' class='HotLava'/>"), pack), "lava");
        QCOMPARE(firstRowOf(greenTile("<tile id='0' class='magma'/>"), pack), "lava");
        QCOMPARE(firstRowOf(greenTile("<tile id='0' class='water_deep'/>"), pack), "deeps");
        QCOMPARE(firstRowOf(levelText(2, 1, plainTileset() + csvLayer("Ground", "4,3")), pack), "lava, sand");
    }

    void correctionsOverruleProposals() {
        const QString level = overGround(csvLayer("Collision", "1,0,0"));
        QCOMPARE(firstRowOf(level), "grass blocked, water, grass");
        QCOMPARE(firstRowOf(level, {},
                            {{"ground:1", {"water", true}}, {"ground:0", {"snow"}}, {"layer:Collision", {}}}),
                 "snow, water blocked, snow");
    }

    void aPolygonBlocksTheCellsWhoseMiddlesItCovers() {
        const Result<tiled::Level> level =
            readLevelText(levelText(4, 3,
                                    "<objectgroup name='Solid'><object x='8'><polygon points='0,0 26,0 "
                                    "0,26'/></object></objectgroup>"));
        QCOMPARE(rowsText(mapOf(*level).blocked), ".xxx .xx. .x..");
    }

    /// Tiled 1.8.2 made pond.tmj from pond.tmx.
    void xmlAndJsonGiveTheSameMap() {
        for (const char* name : {"pond.tmx", "pond.tmj"}) {
            const Map map = mapOf(*tiled::openLevel(levelFixture(name), {readFile}));
            QCOMPARE(rowsText(map.terrain.rows), "gggggg gswwgg gswwgg gggggg");
            QCOMPARE(rowsText(map.blocked), ".....x ...... ...... xx....");
        }
    }

    void importingAgainKeepsTheDesignersWork() {
        const LevelFolder folder;
        QCOMPARE(faunakit({"import", "pack", "pond.tmx", "--json"}).json()["imported"].toArray(),
                 QJsonArray{"maps/pond"});
        QCOMPARE(LevelFolder::map("pond").tiled.file, "../pond.tmx");
        QCOMPARE(LevelFolder::map("pond").projection, MapProjection::TopDown);
        QCOMPARE(LevelFolder::map("pond").tileSize, 8);
        LevelFolder::change("pond", [](Map& map) {
            map.biome = "snow";
            map.zones = {{{"marsh", "m"}}, Names(4, "mm....")};
            map.tiled.corrections = {{"ground:2", {"rock"}}, {"unused:9", {"snow"}}};
        });

        const std::string longer = replaced(readBytes("pond.tmx"), "height=\"4\"", "height=\"5\"");
        writeBytes("pond.tmx", replaced(replaced(longer, "1\n</data>", "1,\n3,3,3,2,2,2\n</data>"),
                                        "0\n</data>", "0,\n0,0,0,0,0,0\n</data>"));
        const Run again = faunakit({"import", "pack", QDir::current().filePath("pond.tmx")});
        VERIFY_CONTAINS(again.out, "Imported maps/pond.");
        VERIFY_CONTAINS(again.err, "size has changed");
        const Map map = LevelFolder::map("pond");
        QCOMPARE(rowsText(map.terrain.rows), "gggggg grwwgg grwwgg gggggg rrrwww");
        QCOMPARE(rowsText(map.zones.rows), "mm.... mm.... mm.... mm.... ......");
        QCOMPARE(map.biome, "snow");
        QCOMPARE(idsOf(map.tiled.corrections), (Names{"ground:2", "unused:9"}));
    }

    void importingAgainKeepsPaintedTiles() {
        const LevelFolder folder;
        faunakit({"import", "pack", "pond.tmx"});
        LevelFolder::change("pond", [](Map& map) {
            paintTiles(map, {PaintLayer::Terrain, "marsh"}, rectangleOn(map, {0, 0}, {1, 0}));
            paintTiles(map, {PaintLayer::Blocked, {}, blockedTile}, rectangleOn(map, {1, 0}, {2, 0}));
            // The level itself changes, beneath the paint and elsewhere.
            map.tiled.corrections = {{"ground:0", {"snow"}}};
        });
        faunakit({"import", "pack", "pond.tmx"});
        const Map map = LevelFolder::map("pond");
        QCOMPARE(paintAt(map, PaintLayer::Terrain, {0, 0}).id, "marsh");
        QCOMPARE(paintAt(map, PaintLayer::Terrain, {1, 0}).id, "marsh");
        QCOMPARE(paintAt(map, PaintLayer::Terrain, {2, 0}).id, "snow");
        QCOMPARE(map.blocked.front().substr(0, 4), ".xx.");
    }

    void importingAgainKeepsTilesThatWereTyped() {
        const LevelFolder folder;
        faunakit({"import", "pack", "pond.tmx"});
        std::string text = readBytes("pack/maps/pond.yaml");
        writeBytes("pack/maps/pond.yaml", text.replace(text.find("gggggg"), 6, "wwgggs"));
        VERIFY_CONTAINS(faunakit({"import", "pack", "pond.tmx"}).err, "already up to date");
        QCOMPARE(LevelFolder::map("pond").terrain.rows.front(), "wwgggs");
    }

    void aMapIsNotImportedAgainWithoutItsTileset() {
        const LevelFolder folder;
        faunakit({"import", "pack", "pond.tmx"});
        const std::string before = readBytes("pack/maps/pond.yaml");
        QVERIFY(QFile::remove("ground.tsx"));
        const Run again = faunakit({"import", "pack", "pond.tmx"});
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.err, "put the level's tilesets back");
        QCOMPARE(readBytes("pack/maps/pond.yaml"), before);
    }

    void aMapFollowsAnInfiniteLevelThatGrowsLeftAndChangesItsTiles() {
        const auto levelFrom = [](int firstColumn, int tileWidth) {
            tiled::Level level = *readLevelText(levelText(
                4 - firstColumn, 1,
                plainTileset({}) + csvLayer("Ground", QStringList(4 - firstColumn, "1").join(','))));
            level.isInfinite = true;
            level.tileWidth = level.tileHeight = tileWidth;
            level.bounds = level.bounds.moved({firstColumn, 0});
            Grid<tiled::Gid>& cells = level.layers.front().cells;
            cells = Grid<tiled::Gid>(level.bounds, 1);
            return level;
        };
        Pack pack;
        VERIFY_CONTAINS(describeAll(tiled::importLevel(pack, levelFrom(1, 16), {"m", "m.tmx"})),
                        "column 1, row 0");
        pack.maps.at("m").update([](Map& map) {
            paintTiles(map, {PaintLayer::Terrain, "marsh"}, rectangleOn(map, {1, 0}, {1, 0}));
            map.levels = {"..1"};
        });
        QVERIFY(
            !describeAll(tiled::importLevel(pack, levelFrom(-1, 32), {"m", "m.tmx"})).contains("warning"));
        QCOMPARE(rowsText(pack.maps.at("m")->terrain.rows), "gggmg");
        QCOMPARE(rowsText(pack.maps.at("m")->levels), "....1");
        QCOMPARE(pack.maps.at("m")->tileSize, 32);
    }

    void paintThatTheLevelAgreesWithIsForgotten() {
        const LevelFolder folder;
        faunakit({"import", "pack", "pond.tmx"});
        const Map imported = LevelFolder::map("pond");
        LevelFolder::change("pond", [](Map& map) {
            for (const char* terrain : {"marsh", "grass"})
                paintTiles(map, {PaintLayer::Terrain, terrain}, rectangleOn(map, {0, 0}, {1, 0}));
        });
        faunakit({"import", "pack", "pond.tmx"});
        QVERIFY(LevelFolder::map("pond") == imported);
    }

    void anotherLevelOfTheSameNameGetsAnotherMap() {
        Pack pack;
        importInto(pack, toQt(levelFixture("pond.tmx")));
        importInto(pack, toQt(levelFixture("pond.tmj")));
        QCOMPARE(idsOf(pack.maps), (Names{"pond", "pond_2"}));
    }

    void aLevelsPicturesDoNotBecomePalettes() {
        Pack pack;
        const Imported imported = importAll(
            pack, {levelFixture("ground.png"), levelFixture("ground.tsx"), levelFixture("pond.tmx")},
            {readFile}, {});
        QCOMPARE(idsOf(pack.maps), Names{"pond"});
        QCOMPARE(idsOf(pack.palettes), Names{});
        QVERIFY(!describeAll(imported.notes).contains("skipped"));
    }

    void oddTilesetNamesSurviveSaving() {
        const LevelFolder folder;
        faunakit({"import", "pack", "pond.tmx"});
        const IdMap<TileMeaning> corrections{
            {"a: #b, {ü}:1", {"rock", true}}, {"12:30", {}}, {"empty", {"water"}}};
        LevelFolder::change("pond", [&](Map& map) { map.tiled.corrections = corrections; });
        QVERIFY(LevelFolder::map("pond").tiled.corrections == corrections);
    }

    void aBiomeWithFishIsChosenForAPond() {
        Pack pack = starterPack();
        pack.maps.clear();
        pack.settings = {};
        pack.biomes = {
            {"dry", Biome{.spawns = {{"deer"}}}},
            {"peaks", Biome{.terrain = {{"snow", 1}, {"water", 1}}, .spawns = {{"ibex"}, {"minnow"}}}},
            {"wet", Biome{.terrain = {{"forest", 1}, {"water", 1}}, .spawns = {{"deer"}, {"minnow"}}}}};
        Pack fishless = pack;
        importInto(pack, toQt(levelFixture("pond.tmx")));
        QCOMPARE(pack.maps.at("pond")->biome, "wet");

        fishless.biomes = {*fishless.biomes.begin()};
        VERIFY_CONTAINS(describeAll(importInto(fishless, toQt(levelFixture("pond.tmx"))).notes),
                        "no swimmer of biomes/dry");
    }

    /// The places were read off Tiled's own pictures of the two levels.
    void samplesHaveLandAndWaterWhereTheirArtDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QList<QPoint>>("grass");
        QTest::addColumn<QList<QPoint>>("water");
        QTest::newRow("orthogonal") << "orthogonal-outside"
                                    << QList<QPoint>{{13, 18}, {30, 14}, {2, 29}, {38, 5}}
                                    << QList<QPoint>{{3, 11}, {19, 8}, {30, 19}, {41, 24}};
        QTest::newRow("isometric") << "isometric_grass_and_water"
                                   << QList<QPoint>{{24, 0}, {0, 24}, {5, 5}, {12, 20}}
                                   << QList<QPoint>{{0, 0}, {12, 11}, {4, 12}, {19, 17}};
    }

    void samplesHaveLandAndWaterWhereTheirArtDoes() {
        REQUIRE_SAMPLES();
        QFETCH(QString, name);
        QFETCH(QList<QPoint>, grass);
        QFETCH(QList<QPoint>, water);
        tiled::Level level =
            *tiled::openLevel(samplePath("tiled/" + name + ".tmx").toStdString(), {readFile});
        const Map map = mapOf(level);
        for (const QPoint cell : grass)
            QCOMPARE(terrainAt(map, cell.x(), cell.y()), "grass");
        for (const QPoint cell : water)
            QCOMPARE(terrainAt(map, cell.x(), cell.y()), "water");

        // With the artist's terrain sets taken away, colour alone finds nearly the same shores.
        level.tilesets.front().tiles.clear();
        const Map byColour = mapOf(level);
        int differing = 0;
        forEachPixel(level.bounds, [&](Pixel cell) {
            if ((terrainAt(map, cell.x, cell.y) == "water") !=
                (terrainAt(byColour, cell.x, cell.y) == "water"))
                ++differing;
        });
        QVERIFY2(differing <= map.columns() * map.rows() / 50, qPrintable(QString::number(differing)));
    }

    void samplesHaveDeerOnTheirLandAndFishInTheirWater_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("orthogonal") << "orthogonal-outside";
        QTest::newRow("isometric") << "isometric_grass_and_water";
    }

    void samplesHaveDeerOnTheirLandAndFishInTheirWater() {
        REQUIRE_SAMPLES();
        QFETCH(QString, name);
        Pack pack = starterPack();
        const std::string id = importInto(pack, samplePath("tiled/" + name + ".tmx")).entities.at(0).id;
        const CatalogPtr catalog = catalogOf(pack);
        // The terrains that each species was seen on. A spawn table is a matter of chance, so several seeds
        // run.
        std::map<std::string, std::set<QString>> seenOn;
        for (Seed seed = 1; seed <= 5; ++seed) {
            WorldSetup setup{.biome = {}, .seed = seed};
            QCOMPARE(describeAll(putOnMap(setup, *catalog, id)), "");
            World world = generateWorld(catalog, setup);
            for (int tick = 0; tick < 600; ++tick)
                world.step();
            for (const Animal& animal : world.animals()) {
                const TileCoord tile = world.map().layout().tileOf(animal.position.onGround());
                seenOn[catalog->species[world.profileOf(animal).species].id].insert(
                    terrainAt(*pack.maps.at(id), tile.u, tile.v));
            }
        }
        QVERIFY(seenOn["deer"].contains("grass"));
        QVERIFY(!seenOn["deer"].contains("water"));
        QCOMPARE(seenOn["minnow"], std::set<QString>{"water"});
    }
};

QTEST_GUILESS_MAIN(TiledImportTest)
#include "tiled_import_test.moc"
