#include "support.h"

#include "bundled/bundled_files.h"
#include "evolve/arena/arena_file.h"
#include "evolve/arena/arena_setup.h"
#include "evolve/arena/assembly.h"
#include "evolve/arena/lineage_adoption.h"

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr int east = 0, north = 1, west = 2;
constexpr ArenaRules stillRules{.birthMutation = 0, .foodGrowth = 0};

void add(Arena& arena, Pixel at, int heading, const std::string& text, double energy = birthEnergy) {
    arena.settle(at, arena.genomes().addRoot(*assemble(replaced(text, ";", "\n")), {}, 0), heading);
    arena.animalAt(at)->energy = energy;
}

void runFor(Arena& arena, int steps) {
    while (steps-- > 0)
        arena.step();
}

/// The board, the list and the genealogy agree, and no dead line is kept.
bool isWhole(Arena& arena) {
    int animals = 0, food = 0, living = 0;
    forEachPixel(arena.board().box(), [&](Pixel at) {
        animals += arena.animalAt(at) != nullptr && arena.animalAt(at)->at == at ? 1 : 0;
        food += isFood(arena.board()[at]) && arena.board().food(food) == at ? 1 : 0;
    });
    for (const auto& [id, genome] : arena.genomes().all()) {
        living += genome.living;
        if (genome.parent != 0 &&
            (genome.living + genome.children == 0 || arena.genomes().find(genome.parent) == nullptr))
            return false;
    }
    return animals == countOf(arena.animals()) && living == animals && food == arena.board().foodCount();
}

} // namespace

class ArenaTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anIdlerDiesInStep66() {
        Arena arena(10, 1, stillRules);
        add(arena, {5, 5}, east, "Trap Slp");
        while (!arena.hasStopped())
            arena.step();
        QCOMPARE(arena.steps(), 66);
    }

    void onOpenGroundTheDefaultGenomeMoves13TimesAndDiesInStep42() {
        QCOMPARE(defaultGenome().size(), 21U);
        QCOMPARE(toQt(defaultGenomeText()).count("Slp"), 10);
        Arena arena(60, 1, stillRules);
        add(arena, {30, 30}, east, std::string(defaultGenomeText()));
        QList<std::int64_t> moves;
        for (Pixel at{30, 30}; arena.step(), !arena.hasStopped();)
            if (std::exchange(at, arena.animals()[0].at) != arena.animals()[0].at)
                moves << arena.steps();
        QCOMPARE(moves.mid(0, 4), (QList<std::int64_t>{4, 7, 10, 13}));
        QCOMPARE(moves.size(), 13);
        QCOMPARE(arena.steps(), 42);
    }

    void amidFoodItEatsIn6And16AndSpawnsIn22() {
        Arena arena(9, 1, stillRules);
        scatter(arena, arena.board().box(), {150});
        add(arena, {4, 4}, east, std::string(defaultGenomeText()));
        QList<std::int64_t> meals;
        for (int food = 80; arena.animals().size() == 1;)
            if (arena.step(); std::exchange(food, arena.board().foodCount()) != arena.board().foodCount())
                meals << arena.steps();
        QCOMPARE(meals, (QList<std::int64_t>{6, 16}));
        QCOMPARE(arena.steps(), 22);
        QCOMPARE(arena.animals()[0].energy, 103.25);
        // It turned left twice, and its child waits for the next step.
        const ArenaAnimal& child = *arena.animalAt({3, 4});
        QVERIFY(child.energy == 10 && child.heading == west && child.age == 0);
    }

    void edgesWrapBlockOrKill() {
        for (const Edges edges : {Edges::Wrap, Edges::Block, Edges::Kill}) {
            Arena arena(5, 1, {.edges = edges});
            add(arena, {2, 0}, north, "Trap Look r1; Trap Fwd r2");
            arena.step();
            QCOMPARE(arena.animals().empty(), edges == Edges::Kill);
            if (edges == Edges::Kill)
                continue;
            const ArenaAnimal& walker = arena.animals()[0];
            QCOMPARE(walker.at.y, edges == Edges::Wrap ? 4 : 0);
            QCOMPARE(walker.machine.registers[1] + walker.machine.registers[2], edges == Edges::Wrap ? 2 : 0);
            QCOMPARE(walker.energy, edges == Edges::Wrap ? 7.875 : 9.875);
        }
    }

    void anAttackWinsInProportionToEnergy() {
        int wins = 0;
        for (Seed seed = 0; seed < 2000; ++seed) {
            Arena arena(4, seed, stillRules);
            add(arena, {0, 0}, east, "Trap Eat", 32);
            add(arena, {1, 0}, east, "Trap Slp", 10);
            arena.step();
            wins += arena.animals().size() == 1 && arena.animals()[0].energy > 39.7 ? 1 : 0;
        }
        QVERIFY2(std::abs(wins - 1500) < 70, QByteArray::number(wins));
    }

    void spawningCostsAsRuled_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<double>("energy");
        QTest::addColumn<int>("ahead");
        QTest::addColumn<double>("left");
        QTest::addColumn<int>("animals");
        QTest::newRow("too lean") << 0 << 150.0 << 0 << 75.0 << 1;
        QTest::newRow("into a barrier") << 0 << 250.0 << 256 << 50.0 << 1;
        QTest::newRow("no mate") << 1 << 250.0 << 0 << 250.0 << 1;
        QTest::newRow("both, alone") << 2 << 250.0 << 0 << 50.0 << 2;
        QTest::newRow("surplus") << 1 << 1100.0 << 0 << 1080.0 << 1;
    }
    void spawningCostsAsRuled() {
        QFETCH(int, mode);
        QFETCH(double, energy);
        QFETCH(int, ahead);
        Arena arena(4, 1, {.reproduction = static_cast<Reproduction>(mode)});
        add(arena, {0, 0}, east, "Trap Spwn", energy);
        arena.put({1, 0}, static_cast<Square>(ahead));
        arena.step();
        QTEST(arena.animals()[0].energy + 0.125, "left");
        QTEST(countOf(arena.animals()), "animals");
    }

    void oneNeighbourIsAMateAndPaysNothing() {
        Arena arena(4, 1, {.reproduction = Reproduction::Mating, .birthMutation = 0});
        add(arena, {1, 1}, east, "Trap Spwn", 250);
        add(arena, {0, 0}, east, "Trap Slp; Nop 9");
        arena.step();
        const ArenaAnimal& child = *arena.animalAt({2, 1});
        QCOMPARE(child.machine.program->at(1), 9U);
        QCOMPARE(arena.genomes().find(child.genome)->parent, 1);
        QCOMPARE(arena.animalAt({0, 0})->energy, 9.875);
    }

    void messagesReachAllEightNeighboursAndGiftsTheOneAhead() {
        Arena arena(6, 1, stillRules);
        add(arena, {1, 1}, east, "LdI r1 4; Trap Send r1; Trap Give r1; idle: Trap Slp; Jump idle");
        for (const Pixel at : {Pixel{0, 0}, Pixel{2, 1}, Pixel{3, 1}})
            add(arena, at, east, "Trap Slp; Trap Read r0; Trap Read r1; Trap Slp");
        runFor(arena, 2);
        QCOMPARE(arena.animalAt({0, 0})->machine.registers[0], 4);
        QCOMPARE(arena.animalAt({0, 0})->machine.registers[1], 0);
        QCOMPARE(arena.animalAt({3, 1})->machine.registers[0], 0);
        QCOMPARE(arena.animalAt({2, 1})->energy, 13.75);
        QCOMPARE(arena.animalAt({1, 1})->energy, 5.75);
    }

    void foodSpreadsAtItsRateAndFollowsTheBias() {
        for (const double share : {0.5, 0.75}) {
            Arena arena(900, 1, {.foodGrowth = 0.02, .biasTowards = 200, .biasShare = share});
            forEachPixel({0, 0, 300, 300}, [&](Pixel at) { arena.put({3 * at.x + 1, 3 * at.y + 1}, 100); });
            arena.step();

            std::map<Square, double> counts;
            forEachPixel(arena.board().box(), [&](Pixel at) { ++counts[arena.board()[at]]; });
            QVERIFY(std::abs(arena.board().foodCount() - 91800) < 30);
            QVERIFY(std::abs(counts[101] / (counts[99] + counts[101]) - share) < 0.04);
        }
    }

    void mutationsFoundGenomesAtTheirRateAndShiftTheHue() {
        Arena arena =
            stockedArena({.size = 100, .animals = 5000, .foodCover = 0, .rules = {.lifeMutation = 0.01}},
                         *assemble("Trap Slp"), {});
        arena.step();
        QCOMPARE(arena.genomes().all().size(), 51U);
        for (const auto& [id, genome] : arena.genomes().all())
            QVERIFY(id == 1 || std::abs(genome.hue - arena.genomes().find(genome.parent)->hue) == 4);
        runFor(arena, 500);
        QCOMPARE(arena.genomes().all().size(), 1U);
    }

    void randomProgramsNeitherCrashNorStallIt() {
        Random random(11);
        for (Seed seed = 0; seed < 40; ++seed) {
            Arena arena(4 + random.below(20), seed,
                        {.edges = static_cast<Edges>(seed % 3),
                         .reproduction = static_cast<Reproduction>(seed / 3 % 3),
                         .spawnEnergy = seed % 2 * 60.0,
                         .birthMutation = 0.5,
                         .lifeMutation = 0.05,
                         .foodGrowth = 0.2});
            scatter(arena, arena.board().box(), {255, 0, 0.4});
            for (int kind = 0; kind < 12; ++kind) {
                Program program(1 + random.below(30));
                for (Word& word : program)
                    word = opcodeBits.with(random.next() & 0xfcf6001f,
                                           random.chance(0.4) ? 16 : random.below(20));
                scatter(arena, arena.board().box(),
                        {animalSquare, arena.genomes().addRoot(program, {}, 0), 0.05});
            }
            runFor(arena, 150);
            QVERIFY(isWhole(arena));
            QVERIFY(decodeArena(encodeArena(arena), {}));
        }
    }

    void moreAnimalsThanACellCanNumberAreEachFound() {
        Arena arena(320, 1, stillRules);
        const Program wanderer = *assemble("Trap Eat\nTrap Fwd\nLdI r1 1\nTrap Dir r1");
        scatter(arena, arena.board().box(), {animalSquare, arena.genomes().addRoot(wanderer, {}, 0), 0.95});
        const int before = countOf(arena.animals());
        runFor(arena, 2);
        QVERIFY(before > Board::animalNumbers && countOf(arena.animals()) < before);
        QVERIFY(isWhole(arena));
    }

    void aSavedArenaCarriesOnExactly() {
        Arena arena = exampleArena(5);
        add(arena, {0, 0}, east, "LdI r1 5; Stor r1 0; idle: Trap Slp; Jump idle", 900);
        runFor(arena, 700);
        QVERIFY(arena.animals().size() > 100 && arena.genomes().all().size() > 20 && isWhole(arena));
        Arena reopened = *decodeArena(encodeArena(arena), {});
        for (Arena* each : {&arena, &reopened}) {
            scatter(*each, {0, 0, 30, 30}, {animalSquare, 1, 0.1});
            runFor(*each, 500);
        }
        QVERIFY(encodeArena(arena) == encodeArena(reopened));
    }

    void anArenaOfFormat1Opens() {
        Arena arena = *decodeArena(readBytes(sourcePath("tests/fixtures/format_1.arena")), {});
        QVERIFY(arena.board().size() == 40 && arena.steps() == 200 && arena.rules.edges == Edges::Wrap);
        QVERIFY(*arena.genomes().find(1)->program == defaultGenome());
        QVERIFY(!arena.animals().empty() && isWhole(arena));
    }

    void damagedArenasAreRefusedOrRunSafely() {
        Arena arena = stockedArena({.size = 6, .animals = 8}, defaultGenome(), "Default");
        runFor(arena, 25);
        const std::string bytes = encodeArena(arena);
        const auto refusal = [](const std::string& file) {
            return toQt(describe(decodeArena(file, "a.arena").problems.at(0)));
        };
        VERIFY_CONTAINS(refusal(bytes.substr(0, bytes.size() - 1)),
                        "a.arena:1:1: error: this arena is damaged");
        VERIFY_CONTAINS(refusal(replaced(bytes, "format 1", "format 2")), "newer");
        VERIFY_CONTAINS(refusal("species: {}\n"), "not a saved arena");
        Archive sound;
        arena.serialize(sound);
        for (std::size_t at = 0; at < sound.written().size(); ++at) {
            std::string damaged = sound.written();
            damaged[at] = static_cast<char>(keyed(1, static_cast<Seed>(at)));
            Archive archive(damaged);
            Arena reopened(6, 0);
            reopened.serialize(archive);
            runFor(reopened, archive.isSound() ? 5 : 0);
        }
    }

    void aBoardTakesUnderFourBytesACell() { QVERIFY(Board(2000).bytes() < 2.2 * 2000 * 2000); }

    void anAdoptedLineageTakesAfterItsRecord() {
        Arena arena(30, 1, {.edges = Edges::Wrap});
        add(arena, {0, 0}, east, "Trap Fwd; Trap Slp", 900);
        for (int x = 0; x < 2; ++x)
            add(arena, {x, 9}, east, "Trap Slp", 900);
        runFor(arena, 80);
        const Lifestyle runner = lifestyleOf(arena.genomes().deedsOfLineage(1)),
                        shownSpecimen = lifestyleOf(arena.genomes().deedsOfLineage(2));
        QVERIFY(runner.pace == 0.5 && runner.company == 0 && shownSpecimen.pace == 0 &&
                shownSpecimen.company == 1);

        Pack pack = starterPack();
        const auto adopt = [&](int hue, Lifestyle lifestyle) {
            return *pack.species.at(*adoptLineage(pack, *catalogOf(pack), "../New: one", hue, lifestyle));
        };
        const Species quick = adopt(25, runner), slow = adopt(210, shownSpecimen),
                      fierce = adopt(45, {0.2, 0.2, 0.9});
        QVERIFY(*quick.coat.find("flank") == "orange" && *slow.coat.find("flank") == "grey" &&
                *fierce.coat.find("flank") == "yellow");
        QVERIFY(quick.traits.find("speed")->low > slow.traits.find("speed")->high);
        QVERIFY(quick.behaviour.find("friends")->strength < slow.behaviour.find("friends")->strength);
        QVERIFY(quick.eats.empty() && !fierce.eats.empty() && fierce.plantShare == 0.1);
        QVERIFY(!hasErrors(compile(pack).problems));
    }

    void theCommandRunsSavesAndRefuses() {
        const QTemporaryDir folder;
        const QStringList common{"arena",        "--size", "60",     "--edges", "wrap",   "--animals", "50",
                                 "--food-cover", "0.3",    "--seed", "4",       "--json", "--steps"};
        const QJsonObject whole =
            faunakit(common + QStringList{"300", "-o", folder.filePath("a.csv")}).json();
        QCOMPARE(whole["steps"], 300);
        VERIFY_CONTAINS(toQt(readBytes(folder.filePath("a.csv"))),
                        QString("\n300,%1,").arg(whole["population"].toInt()));
        QCOMPARE(faunakit(common + QStringList{"100", "--save", folder.filePath("a.arena")}).status, 0);
        QCOMPARE(faunakit({"arena", "--open", folder.filePath("a.arena"), "--steps", "200", "--json"}).json(),
                 whole);
        QCOMPARE(faunakit({"arena", "--open", folder.filePath("a.arena"), "--stop-below", "9999", "--json"})
                     .json()["steps"],
                 100);
        const Run large = faunakit({"arena", "--size", "10001"});
        QCOMPARE(large.status, 2);
        VERIFY_CONTAINS(large.err, "4 to 10000");
        writeBytes(folder.filePath("g.txt"), "Nop\nFly");
        VERIFY_CONTAINS(faunakit({"arena", "--genome", folder.filePath("g.txt")}).err, "g.txt:2:1: error");
    }
};

QTEST_GUILESS_MAIN(ArenaTest)
#include "arena_test.moc"
