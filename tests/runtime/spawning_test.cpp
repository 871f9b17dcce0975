#include "support.h"

#include "analysis/spawn_gates.h"
#include "analysis/spawn_odds.h"
#include "mapgen/land_generator.h"
#include "play/generated_world.h"
#include "sim/spawning/first_groups.h"

#include <malloc.h>

using namespace fauna;
using namespace fauna::test;

namespace {

CatalogPtr meadowWith(const std::vector<Spawn>& rows, int cap = 40) {
    Pack pack = frozenPack();
    pack.biomes.at("meadow").update([&](Biome& meadow) {
        meadow.spawns = rows;
        meadow.caps = {{"creature", cap}, {"ambient", cap}, {"water_ambient", cap}};
    });
    return catalogOf(pack);
}

std::vector<SpawnGroup> firstGroups(const CatalogPtr& catalog, int regions, Moment moment = {}) {
    const World world = generateWorld(catalog, {.biome = "meadow", .moment = moment, .spawning = false});
    std::vector<SpawnGroup> groups;
    for (int region = 0; region < regions; ++region)
        for (const SpawnGroup& group : firstGroupsOf({region * regionSpan, 0}, world.environment()))
            groups.push_back(group);
    return groups;
}

void walkTo(World& world, Chunk chunk) {
    while (world.focus().chunk != chunk) {
        const Chunk at = world.focus().chunk;
        world.setFocus(
            {{at.x + std::clamp(chunk.x - at.x, -1, 1), at.y + std::clamp(chunk.y - at.y, -1, 1)}});
        world.step();
    }
}

double chiSquare(const std::vector<std::pair<double, double>>& seenAndExpected) {
    double sum = 0;
    for (const auto& [seen, expected] : seenAndExpected)
        sum += (seen - expected) * (seen - expected) / expected;
    return sum;
}

} // namespace

class SpawningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// The limits are chi-square's 99.9th percentiles, for 2 and for 4 degrees of freedom.
    void drawsPassAChiSquareTest() {
        const CatalogPtr catalog = catalogOf(jobsPack());
        const BiomePlan& wood = *findPlan(catalog->biomes, "quiet_wood");
        const OpenRows table(wood, wood.categories[0], {});
        for (Seed seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            std::array<double, 4> rows{};
            std::array<double, 9> deerSizes{};
            for (int i = 0; i < 9000; ++i) {
                const GroupDraw draw = table.draw(random);
                ++rows[draw.row->index];
                if (draw.row->index == 0)
                    ++deerSizes.at(draw.size);
            }
            QCOMPARE(rows[3], 0);
            QVERIFY(chiSquare({{rows[0], 2000}, {rows[1], 5000}, {rows[2], 2000}}) < 13.82);
            std::vector<std::pair<double, double>> sizes;
            for (int size = 4; size <= 8; ++size)
                sizes.emplace_back(deerSizes[size], rows[0] / 5);
            QVERIFY(chiSquare(sizes) < 18.47);
        }
    }

    void theLandIsStockedAtTheTablesOdds() {
        std::array<double, 3> rows{};
        const std::vector<SpawnGroup> groups =
            firstGroups(meadowWith({{"deer", 1, {2, 5}}, {"hare", 6}, {"wolf", 3}}), 100, {21});
        for (const SpawnGroup& group : groups)
            ++rows[group.row];
        const double all = countOf(groups);
        QVERIFY(chiSquare({{rows[0], 0.1 * all}, {rows[1], 0.6 * all}, {rows[2], 0.3 * all}}) < 13.82);
    }

    void aChunkGivesTheSameFirstAnimalsByAnyRoute() {
        const CatalogPtr catalog = meadowWith({{"deer", 1, {2, 5}}, {"hare", 2}}, 60);
        const auto arrivals = [&](Chunk via, Chunk target) {
            World world = generateWorld(catalog, {"meadow", 4});
            walkTo(world, via);
            while (!world.environment().isLoaded(target)) {
                const Chunk at = world.focus().chunk;
                walkTo(world, {at.x + std::clamp(target.x - at.x, -1, 1),
                               at.y + std::clamp(target.y - at.y, -1, 1)});
            }
            std::set<std::tuple<int, int, Seed, double>> groups;
            for (const Herd& herd : world.herds())
                if (const SpawnGroup& group = herd.group;
                    group.at.chunk == target && group.arrival == Arrival::Drawn)
                    groups.emplace(group.species, group.size, group.seed, group.at.offset.x);
            return groups;
        };
        std::size_t compared = 0;
        for (int y = 10; y < 18; ++y) {
            const auto groups = arrivals({0, y}, {12, y});
            QVERIFY(groups == arrivals({12, -3}, {12, y}) && groups == arrivals({30, 30}, {12, y}));
            compared += groups.size();
        }
        QVERIFY(compared >= 5);
    }

    void memoryStaysFlatOverTenThousandChunks() {
        World world = generateWorld(catalogOf(frozenPack()), {"meadow", 1});
        walkTo(world, {500, 0});
        // Time passes, so that the flow fields that the animals use are counted from the start.
        for (int tick = 0; tick < 120 * ticksPerSecond; ++tick)
            world.step();
        const std::size_t early = mallinfo2().uordblks;
        walkTo(world, {10'500, 0});
        QVERIFY(mallinfo2().uordblks < early + 32'000);
        QVERIFY(!world.animals().empty());
    }

    void capsGrowWithTheLoadedArea() {
        World world = generateWorld(meadowWith({{"hare"}}, 50), {"meadow", 1});
        QCOMPARE(world.animals().size(), 50U);
        world.setReach(7);
        world.step();
        QCOMPARE(world.animals().size(), 50U * 15 * 15 / 25);
        world.setReach(2);
        world.step();
        QVERIFY(world.animals().size() <= 50);
    }

    void nothingAppearsOrVanishesInSightOfAWalker() {
        World world = generateWorld(catalogOf(frozenPack()), {"meadow", 3});
        std::map<std::uint32_t, bool> wasInView;
        int arrivals = 0;
        for (int tick = 0; tick < 6000; ++tick) {
            world.setFocus(world.focus() + Vec2{0.6, 0.5});
            world.step();
            std::map<std::uint32_t, bool> isInView;
            for (const Animal& animal : world.animals()) {
                isInView[animal.id] = isWithin(animal.position - world.focus() - Vec2{0, 2 * animal.z},
                                               Viewport{}.groundReach());
                if (tick > 0 && wasInView.erase(animal.id) == 0) {
                    QVERIFY(!isInView[animal.id]);
                    ++arrivals;
                }
            }
            for (const auto& gone : wasInView)
                QVERIFY(!gone.second);
            wasInView = isInView;
        }
        QVERIFY(arrivals > 100);
    }

    void theSkyDoesNotEmptyWhileThePlayerStands() {
        constexpr int seeds = 4, seconds = 600;
        int emptySeconds = 0;
        for (Seed seed = 1; seed <= seeds; ++seed) {
            World world = generateWorld(meadowWith({{"starling", 1, {5, 8}}}, 24), {"meadow", seed});
            const auto isInView = [&](const Animal& bird) {
                return isWithin(bird.position - world.focus(), Viewport{}.groundReach());
            };
            for (int second = 0; second < seconds; ++second) {
                for (int tick = 0; tick < ticksPerSecond; ++tick)
                    world.step();
                emptySeconds += std::ranges::none_of(world.animals(), isInView) ? 1 : 0;
            }
        }
        QVERIFY2(emptySeconds < 0.07 * seeds * seconds, qPrintable(QString::number(emptySeconds)));
    }

    void farAnimalsSleep() {
        World world = generateWorld(meadowWith({}), {"meadow", 2});
        QVERIFY(world.place("starling", 5).empty());
        world.setFocus({{9, 0}});
        world.step();
        const Place asleep = world.animals()[0].position;
        world.step();
        QVERIFY(world.animals()[0].position == asleep);
        world.setFocus({});
        world.step();
        world.step();
        QVERIFY(world.animals()[0].position != asleep);
    }

    void aRegionGivesNoMoreThanItsStock() {
        int deer = 0;
        for (const SpawnGroup& group :
             firstGroups(meadowWith({{.species = "deer", .group = {2, 5}, .stock = 7}}), 10))
            deer += group.size;
        QCOMPARE(deer, 70);
    }

    void everyRegionHasItsUbiquitousRow() {
        const std::vector<SpawnGroup> groups = firstGroups(
            meadowWith({{.species = "deer", .weight = 1e-6, .ubiquitous = true}, {"hare", 100}}), 10);
        QCOMPARE(std::count_if(groups.begin(), groups.end(),
                               [](const SpawnGroup& group) { return group.row == 0; }),
                 10);
    }

    void rowsKeepToTheirLightAndWater() {
        const CatalogPtr catalog = meadowWith(
            {{.species = "deer", .light = {0, 0.6}}, {.species = "hare", .water = Nearness::Near}});
        const TileMap map = generateMap(*catalog, {catalog->biomes.data()}, 1);
        std::array<int, 2> seen{};
        for (const SpawnGroup& group : firstGroups(catalog, 5)) {
            ++seen[group.row];
            const TileCoord tile = map.tileOf(group.at);
            bool isByWater = false;
            for (int i = 0; i < 25; ++i)
                isByWater = isByWater ||
                            map.at(TileCoord{tile.u + i % 5 - 2, tile.v + i / 5 - 2}).level == waterLevel;
            QVERIFY(group.row == 0 ? map.at(tile).terrain == standard("forest") : isByWater);
        }
        QVERIFY(seen[0] > 20 && seen[1] > 20);
    }

    void aSpeciesNeedsItsTags() {
        Pack pack = frozenPack();
        const auto failed = [&] {
            const CatalogPtr catalog = catalogOf(pack);
            return explainSpecies(*catalog, catalog->biomes[0], *findPlan(catalog->species, "deer"), {})
                .failed();
        };
        pack.species.at("deer").update([](Species& deer) { deer.tags = {"savage"}; });
        QCOMPARE(failed(), Names{"habitat"});
        pack.biomes.at("meadow").update([](Biome& meadow) { meadow.tags = {"good", "savage"}; });
        QCOMPARE(failed(), Names{});
    }

    void anAllZeroTableSpawnsNothing() {
        World world = generateWorld(meadowWith({{"deer", 0}, {"hare", 0}}), {"meadow", 1});
        walkTo(world, {200, 0});
        QVERIFY(world.animals().empty());
    }

    void badRowsAreLocated_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("said");
        QTest::newRow("negative weight") << "{species: deer, weight: -1}"
                                         << "weight";
        QTest::newRow("range backwards") << "{species: deer, group: [5, 2]}"
                                         << "group";
        QTest::newRow("misspelt species") << "{species: dear}"
                                          << "did you mean 'deer'";
    }
    void badRowsAreLocated() {
        QFETCH(QString, row);
        QFETCH(QString, said);
        const QString problems =
            problemsOf({{"pack.yaml", "format: 1"},
                        {"kits/k.yaml", ""},
                        {"species/deer.yaml", "kit: k"},
                        {"biomes/b.yaml", "name: B\nspawns:\n  - " + row.toStdString()}});
        VERIFY_CONTAINS(problems, "biomes/b.yaml:3:");
        VERIFY_CONTAINS(problems, said);
    }
};

QTEST_GUILESS_MAIN(SpawningTest)
#include "spawning_test.moc"
