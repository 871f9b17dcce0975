// Terrains of a pack's own, and the shapes that the generator gives the land.
#include "support.h"

#include "mapgen/land_generator.h"
#include "play/scene.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// The frozen pack, with more entities from an export.
Pack frozenWith(const std::string& yaml) {
    Pack pack = frozenPack(), more = packFrom("format: 1\n" + yaml);
    pack.terrains.merge(more.terrains);
    pack.biomes.merge(more.biomes);
    return pack;
}

TileMap landOf(const std::string& biome, Seed seed = 1) {
    const CatalogPtr catalog = catalogOf(packFrom(R"(format: 1
terrains:
  shallows: {walk: false, wade: true, height: 0.9}
  deeps: {walk: false, swim: true, height: 0.1}
biomes: {b: {)" + biome + "}}"));
    return generateMap(*catalog, {catalog->biomes.data()}, seed);
}

constexpr Box surveyed{-60, -60, 60, 60};

/// The boxes round the separate bodies of water, or of land, in the surveyed square.
std::vector<Box> bodiesOf(const TileMap& map, bool ofWater) {
    std::vector<Box> bodies;
    Grid<std::uint8_t> isSeen(surveyed, 0);
    forEachPixel(surveyed, [&](Pixel start) {
        Box body;
        for (std::vector<Pixel> open{start}; !open.empty();) {
            const Pixel at = open.back();
            open.pop_back();
            if (!surveyed.contains(at) || isSeen[at] != 0 ||
                (map.at(TileCoord{at.x, at.y}).level == waterLevel) != ofWater)
                continue;
            isSeen[at] = 1;
            const Box own = Box{0, 0, 1, 1}.moved(at);
            body = body.isEmpty() ? own : body.unitedWith(own);
            forEachPixel(own.grown(1), [&](Pixel next) { open.push_back(next); });
        }
        if (body.width() > 3)
            bodies.push_back(body);
    });
    return bodies;
}

} // namespace

class LandTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// The digests were made by the released code, from the same tiles.
    void aReleasedPackKeepsItsLand() {
        const CatalogPtr catalog =
            catalogOf(packFrom(readBytes(sourcePath("tests/fixtures/released/78ffa0c/export.yaml"))));
        const std::map<std::string, QString> released{
            {"coast", "8da00bfd02c64491"},
            {"desert", "3afcd075898d897e"},
            {"forest", "14e2b0b7071c0f03"},
            {"marsh", "1a4dc626585ccc52"},
            {"meadow", "5fcdb35fa601abfd"},
            {"snow", "02bb74e544cb64da"},
            {"meadow,coast,desert,forest,marsh,snow", "cedf260bcb709758"}};
        for (const auto& [biomes, expected] : released) {
            Digest digest;
            for (const Seed seed : {1, 7}) {
                const TileMap map = generateMap(*catalog, *findBiomes(*catalog, biomes), seed);
                forEachPixel(surveyed, [&](Pixel at) {
                    const Tile tile = map.at(TileCoord{at.x * 3, at.y * 3});
                    for (const int value : {static_cast<int>(tile.terrain), +tile.level, +tile.biome})
                        digest.addInteger(value);
                    for (const char letter : tile.scenery >= 0 ? (*catalog->scenery)[tile.scenery].id : "")
                        digest.addByte(letter);
                });
            }
            QCOMPARE(toQt(digest.text()), expected);
        }
    }

    void islandsStandApartAndRiversRunOn() {
        for (Seed seed = 1; seed <= 3; ++seed) {
            const std::vector<Box> islands =
                bodiesOf(landOf("terrain: {sand: 35, water: 65}, island_spacing: 20", seed), false);
            // The square holds 36 of the lattice's cells, and parts of those round it.
            QVERIFY2(islands.size() >= 22 && islands.size() <= 55,
                     qPrintable(QString::number(islands.size())));
            const std::vector<Box> rivers =
                bodiesOf(landOf("terrain: {grass: 85, water: 15}, rivers: 1", seed), true);
            QVERIFY(std::ranges::count(rivers, surveyed.height(), &Box::height) >= 3);
        }
    }

    void shallowsLieBetweenTheShoreAndTheDeeps() {
        const TileMap map = landOf("terrain: {sand: 40, shallows: 30, deeps: 30}, island_spacing: 40");
        int shores = 0, deepAtShore = 0, deep = 0;
        forEachPixel(surveyed, [&](Pixel at) {
            const Tile tile = map.at(TileCoord{at.x, at.y});
            deep += tile.isSwimmable ? 1 : 0;
            if (tile.level == waterLevel && map.at(TileCoord{at.x + 1, at.y}).level != waterLevel) {
                ++shores;
                deepAtShore += tile.isSwimmable ? 1 : 0;
            }
        });
        QVERIFY(shores > 100 && deep > 3000);
        QCOMPARE(deepAtShore, 0);
    }

    /// Wherever one tile can be walked to from the next, the ground has no step.
    void beachesAndRampsMeetTheirNeighbours() {
        const TileMap map = landOf("terrain: {grass: 80, water: 20}, terraces: 3, ramps: 1, beaches: true");
        int ramps = 0, beaches = 0;
        forEachPixel(surveyed, [&](Pixel at) {
            for (const TileCoord side : tileSides) {
                const TileCoord own{at.x, at.y};
                const Tile here = map.at(own), there = map.at(own + side);
                const bool isBeach = here.level == lowland && there.level == waterLevel && !here.isRamp &&
                                     std::ranges::max(here.corners) <= 0;
                const bool isRamp = here.isRamp && there.level == here.level + 1 && !there.isSloped;
                if (!isBeach && !isRamp)
                    continue;
                ++(isRamp ? ramps : beaches);
                const Vec2 from = map.centreOf(own), way = map.centreOf(own + side) - from;
                QCOMPARE(map.heightAt(from + way * 0.499), map.heightAt(from + way * 0.501));
            }
        });
        QVERIFY(ramps > 20 && beaches > 100);
    }

    void nothingEntersLavaAndAnimalsTakeToWhatCountsAsTheirGround() {
        const CatalogPtr catalog = catalogOf(frozenWith(R"(
terrains:
  lava: {walk: false, ramp: orange, glints: true, edge: rimmed}
  jungle: {like: forest, shelter: true}
biomes:
  volcano:
    terrain: {jungle: 65, lava: 25, water: 10}
    terraces: 0
    spawns: [{species: deer, group: [3, 5], habitat: [forest]}]
)"));
        World world = generateWorld(catalog, {"volcano", 3});
        QVERIFY(world.animals().size() > 5);
        int nearLava = 0;
        for (int tick = 0; tick < 40 * ticksPerSecond; ++tick) {
            if (tick % 300 == 0)
                world.scare(world.focus(), 400);
            world.step();
            for (const Animal& deer : world.animals()) {
                QCOMPARE(catalog->terrains->idOf(world.map().at(deer.position).terrain), "jungle");
                nearLava += world.map().at(deer.position + deer.heading * 12).isImpassable ? 1 : 0;
            }
        }
        QVERIFY(nearLava > 0);
    }

    void aTerrainIsPaintedInItsOwnInkAndMarks() {
        const CatalogPtr catalog = catalogOf(packFrom(R"(format: 1
terrains: {ash: {ink: outline, marks: [[bbbbb, bbbbb, bbbbb]], mark_density: 1}}
biomes: {b: {terrain: {ash: 1}, terraces: 0, trails: false}})"));
        Scene scene(catalog, {"b"});
        const std::vector<std::uint8_t> inks = scene.draw().cells();
        const auto countOfInk = [&](Ink ink) { return std::ranges::count(inks, indexOf(ink)); };
        QCOMPARE(countOfInk(Ink::Outline) + countOfInk(Ink::Bright), frameWidth * frameHeight);
        QVERIFY(countOfInk(Ink::Bright) > 1000 && countOfInk(Ink::Bright) < countOfInk(Ink::Outline));
    }

    void slipsInATerrainAreLocated_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("ink") << "name: Lava\nink: brigt"
                             << "lava.yaml:2:1: error: there is no ink 'brigt'";
        QTest::newRow("ramp") << "ramp: oragne"
                              << "'orange'";
        QTest::newRow("like") << "like: forrest"
                              << "'forest'";
        QTest::newRow("mark") << "marks:\n  - [ss, ss]"
                              << "lava.yaml:2:";
    }

    void slipsInATerrainAreLocated() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(problemsOf({{"pack.yaml", "format: 1"}, {"terrains/lava.yaml", text.toStdString()}}),
                        expected);
    }
};

QTEST_GUILESS_MAIN(LandTest)
#include "land_test.moc"
