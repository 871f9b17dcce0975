#include "support.h"

#include "analysis/odds.h"
#include "edits/entities.h"
#include "scene/scene.h"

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

QString percentages(const Pack& pack, double hour) {
    const CatalogPtr catalog = catalogOf(pack);
    QStringList shares;
    for (const SpeciesOdds& odds : oddsOf(*catalog, *findPlan(catalog->biomes, "quiet_wood"), {hour}))
        shares << QString::asprintf("%.1f/%.1f", 100 * odds.shares.groups, 100 * odds.shares.animals);
    return shares.join(' ');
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

    void oddsAreThoseWorkedOutByHand() {
        Pack pack = jobsPack();
        QCOMPARE(percentages(pack, 12), "22.2/25.5 55.6/10.6 22.2/63.8 0.0/0.0");
        pack.species.at("wood_wolf").update([](Species& wolf) {
            wolf.habitat.push_back(TerrainKind::Forest);
        });
        QCOMPARE(percentages(pack, 0), "25.0/60.0 62.5/25.0 0.0/0.0 12.5/15.0");
    }

    void thePickerFollowsTheWeights() {
        const CatalogPtr catalog = catalogOf(jobsPack());
        const BiomePlan& wood = *findPlan(catalog->biomes, "quiet_wood");
        const OpenRows table(*catalog, wood, wood.categories[0], {});
        Random random(1);
        std::map<std::string, int> groups;
        QSet<int> deerSizes;
        for (int draw = 0; draw < 9000; ++draw) {
            const OpenRows::Group group = table.draw(random);
            ++groups[catalog->species[group.species].id];
            if (catalog->species[group.species].id == "wood_deer")
                deerSizes << group.size;
        }
        QVERIFY(std::abs(groups["wood_deer"] - 2000) < 130 && std::abs(groups["wood_hare"] - 5000) < 150);
        QCOMPARE(groups["wood_wolf"], 0);
        QCOMPARE(deerSizes, (QSet{4, 5, 6, 7, 8}));
    }

    void theLandHasItsShares() {
        const std::array shares{30.0, 20.0, 10.0, 5.0, 10.0, 5.0, 20.0};
        const CatalogPtr catalog =
            catalogOf(packFrom("format: 1\nbiomes: {b: {terrain: {grass: 30, forest: 20, rock: 10, sand: 5, "
                               "snow: 10, marsh: 5, water: 20}}}"));
        const Terrain terrain(catalog->biomes[0], 3);
        ByTerrain seen{};
        forEachPixel({-100, -100, 100, 100}, [&](Pixel at) {
            seen[static_cast<int>(terrain.at(TileCoord{at.x * 3, at.y * 3}).kind)] += 1 / 400.0;
        });
        for (std::size_t kind = 0; kind < shares.size(); ++kind)
            QVERIFY2(std::abs(seen[kind] - shares[kind]) < 2.5, qPrintable(QString::number(seen[kind])));
    }

    void everyFirstViewHasStepsWaterAndTrees() {
        const CatalogPtr catalog = catalogOf(jobsPack());
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Terrain terrain(*findPlan(catalog->biomes, "quiet_wood"), seed);
            QSet<int> levels;
            int scenery = 0;
            forEachPixel({-13, -15, 14, 16}, [&](Pixel at) {
                const Tile tile = terrain.at(Vec2{at.x * 12.0, at.y * 12.0});
                levels << tile.level;
                scenery += tile.scenery >= 0 ? 1 : 0;
            });
            QVERIFY(levels.contains(waterLevel) && levels.size() >= 3 && scenery > 0);
        }
    }

    void animalsWalkAboutWithinHabitatAndCaps() {
        const CatalogPtr catalog = catalogOf(frozenPack());
        for (Seed seed = 1; seed <= 6; ++seed) {
            World world(catalog, {"meadow", seed});
            const std::vector<Animal> start = world.animals();
            std::vector<double> farthest(start.size());
            QCOMPARE(start.size(), 13U + 9 + 12);
            for (int second = 0; second < 20; ++second) {
                run(world, ticksPerSecond);
                QCOMPARE(world.animals().size(), start.size());
                for (std::size_t i = 0; i < start.size(); ++i) {
                    const Animal& animal = world.animals()[i];
                    QVERIFY(catalog->species[world.bodies()[animal.body].species].habitat.has(
                        world.terrain().at(animal.position).kind));
                    farthest[i] = std::max(farthest[i], length(animal.position - start[i].position));
                }
            }
            QVERIFY(std::count_if(farthest.begin(), farthest.end(),
                                  [](double distance) { return distance > 10; }) >= 32);
        }
    }

    void theWorldFollowsTheFocus() {
        World world(catalogOf(frozenPack()), {"meadow", 1});
        const Vec2 far{5e6, -3e6};
        world.setFocus(far);
        run(world, 240);
        QVERIFY(!world.animals().empty());
        for (const Animal& animal : world.animals())
            QVERIFY(length(animal.position - far) < 800);
    }

    void placingAddsExactlyThatMany() {
        World world(catalogOf(jobsPack()), {.biome = "pelt_country", .spawning = false});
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

    void onlyEditsToLandOrTableRestartAWorld() {
        Pack pack = frozenPack();
        Scene scene(catalogOf(pack), {"meadow", 1});
        const Image before = scene.draw();
        pack.species.at("deer").update([](Species& deer) { deer.coat["flank"] = "grey"; });
        QVERIFY(scene.adopt(catalogOf(pack)));
        QVERIFY(scene.draw() != before);
        QVERIFY(scene.draw() == Scene(catalogOf(pack), {"meadow", 1}).draw());
        pack.biomes.at("meadow").update([](Biome& meadow) { meadow.spawns[0].weight = 1; });
        QVERIFY(!scene.adopt(catalogOf(pack)));
    }

    /// This only guards against change. If it must change, raise simulationVersion with it.
    void theSimulationIsAsItWas() {
        QCOMPARE(simulationVersion, 1);
        QCOMPARE(toQt(hashAt600(frozenPack(), {"meadow", 7})), "d7b9c2d8dbadd351");
    }
};

QTEST_GUILESS_MAIN(WorldTest)
#include "world_test.moc"
