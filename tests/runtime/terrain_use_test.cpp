// How animals use the land: footing, flow fields, trails, water and terraces.
#include "behaviour_gauges.h"

using namespace fauna;
using namespace fauna::test;

class TerrainUseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// In every starter biome, with spawning on.
    void nothingFlickersSlidesOrLeavesItsHabitat() {
        const CatalogPtr catalog = catalogOf(starterPack());
        for (const BiomePlan& biome : catalog->biomes) {
            World world = generateWorld(catalog, {biome.id, 2});
            std::map<std::uint32_t, std::pair<std::int64_t, int>> lastTurns;
            for (int tick = 0; tick < 1800; ++tick) {
                const std::vector<Animal> before = world.animals();
                world.step();
                for (const Animal& was : before) {
                    const Animal* now = world.find(was.id);
                    if (now == nullptr)
                        continue;
                    const AnimalProfile& body = world.profiles()[now->profile];
                    if (const int turn = (static_cast<int>(now->facing) - static_cast<int>(was.facing)) & 7;
                        turn != 0 && now->task.activity != Activity::Attack) {
                        const auto last = std::exchange(lastTurns[was.id], {world.tick(), turn});
                        QVERIFY((turn == 1 || turn == 7) &&
                                (last.second != 8 - turn || world.tick() - last.first >= 24));
                    }
                    QVERIFY(now->mode == Movement::Fly || now->leapLeft > 0 ||
                            world.herds()[now->herd].habitat.has(world.map().at(now->position).terrain));
                    const bool isOnFoot = now->mode == Movement::Walk && was.mode == Movement::Walk;
                    if (!isOnFoot || now->speedTier != was.speedTier)
                        continue;
                    const double strides = fraction(now->cycle - was.cycle);
                    QVERIFY(length(now->position - was.position -
                                   headingOf(now->facing) * (strides * now->gaitSpeedOf(body).stride)) <
                            1e-6);
                    // It takes the height of the ground before it steps.
                    const double ground = world.map().heightAt(was.position);
                    const bool slidesOnBank = std::abs(now->z - ground) <= 4 && now->z != was.z;
                    QVERIFY(now->leapLeft > 0 || now->z == ground || slidesOnBank ||
                            world.map().at(was.position).level != world.map().at(now->position).level);
                }
            }
        }
    }

    void fieldsAreBuiltOnlyForNewLand() {
        World world = generateWorld(catalogOf(starterPack()), {"meadow", 1});
        for (int tick = 0; tick < 7200; ++tick)
            world.step();
        QCOMPARE(world.navigation().timesBuilt(Attractor::Water), 1);
        world.setFocus({{6, 0}});
        Navigation navigation = world.navigation();
        const FlowField& field = navigation.field(world.environment(), Attractor::Water);
        QCOMPARE(navigation.timesBuilt(Attractor::Water), 2);
        TileCoord tile = world.map().tileOf(*footingNear(
            world.map(), world.focus(), {whereItCanMove(*world.catalog().terrains, Movement::Walk)}));
        for (int step = 0; step < 200; ++step)
            tile = field.next(tile);
        QVERIFY(directionToWater(world.map(), tile) != Vec2{});
    }

    void busyRoutesWearIntoTrailsAndHeal() {
        Scene scene(catalogOf(starterPack()), {.biome = "meadow", .spawning = false});
        const auto sandy = [&] {
            const Image& ground = scene.draw({.sprites = false});
            return static_cast<int>(std::ranges::count(ground.cells(), static_cast<std::uint8_t>(Ink::Sand)));
        };
        const auto run = [&](int seconds) {
            for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
                scene.world().step();
        };
        const int fresh = sandy();
        QVERIFY(scene.world().place("deer", 20).empty());
        run(420);
        QVERIFY2(sandy() > fresh + 30 && sandy() < fresh + 1200,
                 qPrintable(QString::number(sandy() - fresh)));
        TrailWear wear;
        wear.tread({}, 0, 60, 0);
        QVERIFY(wear.along({}, 0, 60) > TrailWear::faint);
        QCOMPARE(wear.along({}, 1, 60), 0);
        QCOMPARE(wear.along({}, 0, 60 * 3600), 0);
    }

    void ducksPenguinsAndCrocodilesDivideTheirTimeBetweenLandAndWater() {
        const Gauge swimming =
            share([](const World&, const Animal& animal) { return animal.mode == Movement::Swim; });
        for (const char* species : {"duck", "penguin", "crocodile"}) {
            const auto byTheWater = [&](Pack& pack) {
                pack.biomes.at("meadow").update([](Biome& meadow) {
                    meadow.terrain = {{"marsh", 3}, {"snow", 3}, {"water", 4}};
                    meadow.terraces = 0;
                });
                pack.species.at(species).update([](Species& own) { own.active = {Period::Day}; });
            };
            const double shareInWater = meanOf({{{species, 3}}, 240, {}, byTheWater}, swimming);
            QVERIFY2(shareInWater > 0.1 && shareInWater < 0.9,
                     qPrintable(QString("%1: %2").arg(species).arg(shareInWater)));
        }
    }

    void aDuckFliesFromAFox() {
        World world = generateWorld(catalogOf(starterPack()),
                                    {.biome = "meadow", .spawning = false, .hasPlayer = false});
        QVERIFY(world.place("duck", 1).empty() &&
                world.place("fox", 1, world.animals().front().position).empty());
        for (int tick = 0; tick < 2 * ticksPerSecond && world.animals().front().mode != Movement::Fly; ++tick)
            world.step();
        QCOMPARE(world.animals().front().mode, Movement::Fly);
    }

    void aDrinkersMuzzleIsOverTheWater() {
        const auto drinks = [](const World& world, const Animal& animal) {
            return isPosed(world, animal, StockPose::Drink);
        };
        constexpr double muzzle = 8; // In ground pixels. The smallest deer reaches further.
        QVERIFY(meanOf({{{"deer", 5}}, 120}, share(drinks)) > 0);
        QCOMPARE(meanOf({{{"deer", 5}}, 120}, share([&](const World& world, const Animal& animal) {
                            return drinks(world, animal) &&
                                   world.map().at(animal.position + animal.heading * muzzle).level !=
                                       waterLevel;
                        })),
                 0);
    }

    void onlyThoseThatCouldLeapDo() {
        const CatalogPtr catalog = catalogOf(starterPack());
        const auto climbs = [&](const char* id) {
            return defaultHabitSettings(*findPlan(catalog->species, id), Habit::Climb).isOn();
        };
        for (const char* id : {"deer", "hare", "wolf", "ibex", "leopard"})
            QVERIFY2(climbs(id), id);
        for (const char* id : {"giraffe", "turtle", "crocodile", "penguin", "snake", "ant"})
            QVERIFY2(!climbs(id), id);
    }
};

QTEST_GUILESS_MAIN(TerrainUseTest)
#include "terrain_use_test.moc"
