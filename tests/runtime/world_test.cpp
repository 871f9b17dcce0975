#include "support.h"

#include "bundled/bundled_files.h"
#include "edits/entity_edits.h"
#include "mapgen/land_generator.h"
#include "play/scene.h"

using namespace fauna;
using namespace fauna::test;

namespace {

void run(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        world.step();
}

std::string hashAt600(const Pack& pack, const WorldSetup& setup) {
    Scene scene(catalogOf(pack), setup);
    run(scene.world(), 600);
    return scene.hash();
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void periodsStartWhereTheContractSays() {
        const std::vector<std::pair<double, Period>> hours{
            {0, Period::Night}, {4.49, Period::Night}, {4.5, Period::Dawn},    {6, Period::Day},
            {20, Period::Dusk}, {22.08, Period::Dusk}, {22.09, Period::Night}, {24, Period::Night}};
        for (const auto& [hour, period] : hours)
            QCOMPARE(periodAt(hour), period);
    }

    void theLandHasItsShares() {
        const std::array shares{30.0, 20.0, 10.0, 5.0, 10.0, 5.0, 20.0};
        const CatalogPtr catalog =
            catalogOf(packFrom("format: 1\nbiomes: {b: {terrain: {grass: 30, forest: 20, rock: 10, sand: 5, "
                               "snow: 10, marsh: 5, water: 20}}}"));
        const TileMap map = generateMap(*catalog, {catalog->biomes.data()}, 3);
        ByTerrain seen(shares.size());
        forEachPixel({-100, -100, 100, 100}, [&](Pixel at) {
            seen[static_cast<int>(map.at(TileCoord{at.x * 3, at.y * 3}).terrain)] += 1 / 400.0;
        });
        for (std::size_t kind = 0; kind < shares.size(); ++kind)
            QVERIFY2(std::abs(seen[kind] - shares[kind]) < 2.5, qPrintable(QString::number(seen[kind])));
    }

    void everyFirstViewHasStepsWaterAndTrees() {
        const CatalogPtr catalog = catalogOf(jobsPack());
        for (Seed seed = 1; seed <= 20; ++seed) {
            const TileMap map = generateMap(*catalog, {findPlan(catalog->biomes, "quiet_wood")}, seed);
            QSet<int> levels;
            int scenery = 0;
            forEachPixel({-13, -15, 14, 16}, [&](Pixel at) {
                const Tile tile = map.at(Vec2{at.x * 12.0, at.y * 12.0});
                levels << tile.level;
                scenery += tile.scenery >= 0 ? 1 : 0;
            });
            QVERIFY(levels.contains(waterLevel) && levels.size() >= 3 && scenery > 0);
        }
    }

    void animalsMoveAboutWithinTheirHabitat() {
        const CatalogPtr catalog = catalogOf(frozenPack());
        for (Seed seed = 1; seed <= 6; ++seed) {
            World world = generateWorld(catalog, {.biome = "meadow", .seed = seed, .spawning = false});
            for (const char* species : {"deer", "hare", "starling", "minnow"})
                QVERIFY(world.place(species, 6).empty());
            const std::vector<Animal> start = world.animals();
            std::vector<double> farthest(start.size());
            for (int second = 0; second < 30; ++second) {
                run(world, ticksPerSecond);
                for (std::size_t i = 0; i < start.size(); ++i) {
                    const Animal& animal = world.animals()[i];
                    QVERIFY(catalog->species[world.profileOf(animal).species].habitat.has(
                        world.map().at(animal.position).terrain));
                    farthest[i] = std::max(farthest[i], length(animal.position - start[i].position));
                }
            }
            QVERIFY(std::count_if(farthest.begin(), farthest.end(),
                                  [](double distance) { return distance > 10; }) >= 22);
        }
    }

    void biomesLieByClimate() {
        const CatalogPtr catalog = catalogOf(packFrom(
            "format: 1\nbiomes: {cold: {climate: {temperature: -10}}, mild: {climate: {temperature: 10}}, "
            "hot: {climate: {temperature: 30}}}"));
        const TileMap map = generateMap(*catalog, *findBiomes(*catalog, "mild,cold,hot"), 5);
        QCOMPARE(map.biomesOf({}).front(), 0);
        std::array<int, 3> chunks{};
        forEachChunk({}, 60, [&](Chunk chunk) {
            const TileCoord tile = map.tileOf(Place{chunk});
            ++chunks[map.biomesOf(chunk).front()];
            QVERIFY2(map.biomesOf(chunk).front() * map.at(TileCoord{tile.u + 1, tile.v}).biome != 2,
                     "cold land touches hot");
        });
        QVERIFY(*std::min_element(chunks.begin(), chunks.end()) > 1000);
    }

    /// The frames of two pixels of walking are compared where they show the same land.
    void aBorderChangesColoursSlowlyAndInksNotAtAll() {
        Scene scene(catalogOf(starterPack()),
                    {.biome = "meadow,forest,marsh,desert,snow,coast", .seed = 7, .spawning = false});
        Image before = scene.draw({.sprites = false});
        InkColours coloursBefore = scene.colours();
        QSet<int> biomes;
        for (int x = 2; x < 2600; x += 2) {
            scene.world().setFocus(Place{} + Vec2{1.0 * x, 0});
            biomes << scene.world().map().at(scene.world().focus()).biome;
            const Image& frame = scene.draw({.sprites = false});
            for (int row = 0; row < frameHeight; row += 7)
                QVERIFY(std::equal(&frame[{0, row}], &frame[{frameWidth - 2, row}], &before[{2, row}]));
            const InkColours colours = scene.colours();
            for (std::size_t ink = 0; ink < colours.size(); ++ink) {
                const Colour now = colours[ink], was = coloursBefore[ink];
                QVERIFY(std::max({std::abs(now.red() - was.red()), std::abs(now.green() - was.green()),
                                  std::abs(now.blue() - was.blue())}) <= 5);
            }
            before = frame;
            coloursBefore = colours;
        }
        QVERIFY(biomes.size() >= 3);
    }

    void aStepIsAsFineAMillionChunksOut() {
        Place near{{}, {59.9, 0}}, far{{1'000'000, -1'000'000}, {59.9, 0}};
        for (int step = 0; step < 1000; ++step) {
            near = near + Vec2{0.001, 0.37};
            far = far + Vec2{0.001, 0.37};
        }
        QVERIFY(near.offset == far.offset && far.chunk == (Chunk{1'000'001, -999'998}));

        World world = generateWorld(catalogOf(frozenPack()), {.biome = "meadow", .focus = far});
        int crossings = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const std::vector<Animal> before = world.animals();
            world.step();
            for (std::size_t i = 0; i < std::min(before.size(), world.animals().size()); ++i)
                if (const Animal& animal = world.animals()[i]; animal.id == before[i].id) {
                    QVERIFY(length(animal.position - before[i].position) < 4);
                    crossings += animal.position.chunk != before[i].position.chunk ? 1 : 0;
                }
        }
        QVERIFY(crossings > 0);
    }

    void placingAddsExactlyThatMany() {
        World world = generateWorld(catalogOf(jobsPack()), {.biome = "pelt_country", .spawning = false});
        QVERIFY(world.place("deer", 26).empty());
        QVERIFY(world.place("wood_wolf", 3).empty());
        VERIFY_CONTAINS(toQt(world.place("minnow", 1).at(0).message), "no ground");
        VERIFY_CONTAINS(toQt(world.place("dear", 1).at(0).message), "did you mean 'deer'?");
        run(world, 300);
        QCOMPARE(world.animals().size(), 29U);
    }

    void drawingAndRenamingChangeNothing() {
        Pack pack = frozenPack();
        const std::string hash = hashAt600(pack, {"meadow", 7});
        QVERIFY(hashAt600(pack, {"meadow", 8}) != hash);

        renameEntity(pack, {Section::Species, "deer"}, "zebu");
        renameEntity(pack, {Section::Kits, "oak"}, "yew");
        Scene scene(catalogOf(pack), {"meadow", 7});
        for (int frame = 0; frame < 20; ++frame) {
            run(scene.world(), 30);
            const std::vector<std::uint8_t>& inks = scene.draw().cells();
            QCOMPARE(inks.size(), 320U * 180);
            QVERIFY(*std::max_element(inks.begin(), inks.end()) < 8);
        }
        QCOMPARE(scene.hash(), hash);
    }

    void aFrameOfAnySizeShowsTheSameMeadow_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::newRow("portrait") << 180 << 320;
        QTest::newRow("large") << 480 << 270;
    }
    void aFrameOfAnySizeShowsTheSameMeadow() {
        QFETCH(int, width);
        QFETCH(int, height);
        Scene usual(catalogOf(frozenPack()), {"meadow", 7});
        run(usual.world(), 600);
        const Image expected = usual.draw();
        const Image frame = Renderer({width, height}).draw(usual.world());
        QCOMPARE(frame.box().width(), width);
        QCOMPARE(frame.box().height(), height);
        const Pixel shift{(width - 320) / 2, (height - 180) / 2};
        int differences = 0;
        forEachPixel(expected.box().moved(shift).clippedTo(frame.box()),
                     [&](Pixel at) { differences += frame[at] != expected[at - shift] ? 1 : 0; });
        QCOMPARE(differences, 0);
    }

    void nothingAppearsOrVanishesInsideAView_data() { aFrameOfAnySizeShowsTheSameMeadow_data(); }
    void nothingAppearsOrVanishesInsideAView() {
        QFETCH(int, width);
        QFETCH(int, height);
        World world =
            generateWorld(catalogOf(frozenPack()), {.biome = "meadow", .viewport = {width, height}});
        world.events().clear();
        int changes = 0;
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            world.setFocus(world.focus() + Vec2{0.6, 0.5});
            world.step();
            for (const Event& event : std::exchange(world.events(), {})) {
                // The frame shows twice its height of ground.
                const bool isInView = isWithin(event.at - world.focus(), {width / 2.0, 1.0 * height});
                QVERIFY(event.kind == Event::Kind::Killed || !isInView);
                ++changes;
            }
        }
        QVERIFY(changes > 50);
    }

    void onlyEditsToLandOrTableRestartAWorld() {
        Pack pack = frozenPack();
        Scene scene(catalogOf(pack), {"meadow", 1});
        const Image before = scene.draw();
        pack.species.at("deer").update([](Species& deer) { deer.coat["flank"] = "grey"; });
        QVERIFY(scene.world().adopt(catalogOf(pack)));
        QVERIFY(scene.draw() != before);
        QVERIFY(scene.draw() == Scene(catalogOf(pack), {"meadow", 1}).draw());
        pack.biomes.at("meadow").update([](Biome& meadow) { meadow.spawns[0].weight = 1; });
        QVERIFY(!scene.world().adopt(catalogOf(pack)));
    }

    /// This only guards against change. The row of a released version is never edited: a new hash needs a new
    /// row, and so a new version.
    void theHashChangesOnlyWithTheSimulationVersion() {
        const std::map<int, QString> hashByVersion{
            {1, "8b663df0e2e4037c"}, {2, "5013111ad8e51014"}, {3, "8a05613611f0d204"}};
        QCOMPARE(simulationVersion, hashByVersion.rbegin()->first);
        QCOMPARE(toQt(hashAt600(frozenPack(), {"meadow", 7})), hashByVersion.at(simulationVersion));
    }

    void eachAnimalOfAPlacedHerdHasItsOwnLook() {
        World world = generateWorld(catalogOf(frozenPack()), {.biome = "meadow", .spawning = false});
        QVERIFY(world.place("deer", 200).empty());
        std::set<Seed> seeds;
        for (const Animal& deer : world.animals())
            seeds.insert(world.profileOf(deer).specimen.seed);
        QCOMPARE(seeds.size(), 200);
        QVERIFY(world.place("deer", 5000).empty());
        QCOMPARE(countOf(world.profiles()), maxLooksInHerd);
    }

    void spritesAloneKeepToTheCachesLimit() {
        Scene scene(catalogOf(frozenPack()), {.biome = "meadow", .spawning = false});
        QVERIFY(scene.world().place("deer", 200).empty());
        std::size_t painted = 0, most = 0;
        for (Animal deer : scene.world().animals())
            for (int shot = 0; shot < 8 * 8 * 3; ++shot) {
                deer.isMoving = true;
                deer.facing = static_cast<Facing>(shot % 8);
                deer.cycle = (shot / 8 % 8) / 8.0;
                deer.turn = std::array{-1, 0, 1}[shot / 64];
                painted += bytesOf(scene.spriteOf(deer));
                most = std::max(most, scene.renderer().cachedSpriteBytes());
            }
        QVERIFY(painted > maxCachedSpriteBytes * 5 / 4);
        QVERIFY(most > maxCachedSpriteBytes * 9 / 10 && most < maxCachedSpriteBytes * 21 / 20);
    }
};

QTEST_GUILESS_MAIN(WorldTest)
#include "world_test.moc"
