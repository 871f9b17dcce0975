#include "scene_measures.h"
#include "support.h"

#include "bundled/bundled_files.h"
#include "evolve/traits/trial_results.h"
#include "play/generated_world.h"

#include <QJsonArray>
#include <future>
#include <numeric>

using namespace fauna;
using namespace fauna::test;

namespace {

/// The first release's, so that redrawing the starter moves nothing here.
const CatalogPtr& starter() {
    static const CatalogPtr catalog =
        catalogOf(packFrom(readBytes(sourcePath("tests/fixtures/released/78ffa0c/export.yaml"))));
    return catalog;
}

Trial runTrial(const TrialSetup& setup, int seconds) {
    Trial trial = *Trial::start(starter(), setup);
    while (trial.tick() < std::int64_t{seconds} * ticksPerSecond)
        trial.step();
    return trial;
}

using Shifts = std::array<std::vector<double>, traitNames.size()>;

/// How far the minnows' means move in ten minutes, for each of five seeds.
Shifts shiftsOf(bool hasPredators, bool hasSelection) {
    Shifts shifts;
    for (Seed seed = 1; seed <= 5; ++seed) {
        const Trial trial = runTrial({"coast", {"minnow", "shark"}, seed, hasPredators, hasSelection}, 600);
        const RoleSample first = trial.history().samples.front().roles[0], last = trial.sample().roles[0];
        for (std::size_t trait = 0; trait < shifts.size(); ++trait)
            shifts[trait].push_back(last.count > 0 ? last.traits[trait].mean - first.traits[trait].mean
                                                   : qQNaN());
    }
    return shifts;
}

double meanOf(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / countOf(values);
}

bool areAllWithin(const std::vector<double>& values, double low, double high) {
    return std::all_of(values.begin(), values.end(),
                       [=](double value) { return value > low && value < high; });
}

} // namespace

class TrialTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void meansMoveWithPredatorsOtherwiseWithoutAndNotWithSelectionOff() {
        auto hunting = std::async(std::launch::async, shiftsOf, true, true),
             idling = std::async(std::launch::async, shiftsOf, true, false);
        const Shifts peace = shiftsOf(false, true), hunted = hunting.get(), control = idling.get();
        const std::size_t speed = indexOf(Trait::Speed), stamina = indexOf(Trait::Stamina);
        for (const Shifts* shifts : {&hunted, &peace, &control})
            qInfo() << "speed" << (*shifts)[speed] << "stamina" << (*shifts)[stamina];
        QVERIFY(areAllWithin(hunted[speed], 0.1, 1));
        QVERIFY(meanOf(hunted[speed]) > meanOf(peace[speed]) + 0.15);
        QVERIFY(areAllWithin(peace[stamina], -1, -0.1));
        for (const std::vector<double>& trait : control)
            QVERIFY(areAllWithin(trait, -0.1, 0.1));
    }

    void foodLimitsGrazersAndHuntersStarveWithoutPrey() {
        const Trial grazed = runTrial({"meadow", {"hare"}}, 200);
        for (const TrialSample& sample : grazed.history().samples)
            QVERIFY(sample.roles[0].count > 50 && sample.roles[0].count < 300);
        QCOMPARE(overlapsIn(grazed.world()), 0);
        QVERIFY(runTrial({"meadow", {"wolf"}}, 100).world().animals().empty());
    }

    void aCastThatCannotWorkIsRefused() {
        const auto refusal = [](const TrialSetup& setup) {
            return toQt(Trial::start(starter(), setup).problems.at(0).message);
        };
        VERIFY_CONTAINS(refusal({"meadow", {"hare", "minnow"}}), "all walkers");
        VERIFY_CONTAINS(refusal({"meadow", {"haer"}}), "'hare'");
        VERIFY_CONTAINS(refusal({"medow"}), "'meadow'");
        VERIFY_CONTAINS(refusal({"meadow", {"hare", "deer", "fox", "wolf", "boar", "ant", "frog"}}),
                        "1 to 6");
        for (const BiomePlan& biome : starter()->biomes)
            QVERIFY2(Trial::start(starter(), {biome.id}), biome.id.c_str());
    }

    void traitsInThePackChangeTheWorldsAnimals() {
        Pack pack = starterPack();
        const auto topSpeed = [&](double trait) {
            pack.species.at("hare").update([&](Species& hare) { hare.traits = {{"speed", {trait, trait}}}; });
            World world =
                generateWorld(catalogOf(pack), {.biome = "meadow", .spawning = false, .hasPlayer = false});
            double fastest = world.place("hare", 6).empty() ? 0 : qQNaN();
            for (int tick = 0; tick < 3 * ticksPerSecond; ++tick, world.step()) {
                world.scare(world.herds().front().group.at, 1000);
                for (const Animal& hare : world.animals())
                    fastest = std::max(fastest, hare.speed);
            }
            return fastest;
        };
        QVERIFY(std::abs(topSpeed(0.5) / topSpeed(0) - 1.2) < 0.03);
    }

    void speedIsPaidForInSight() {
        // A speed of 0.5 leaves 0.8 of the distance from which a moving player scares it.
        const auto fleesFrom = [](double trait, double shareOfDistance) {
            constexpr double scarinessOfPlayer = 0.9;
            Pack pack = starterPack();
            pack.species.at("hare").update([&](Species& hare) { hare.traits = {{"speed", {trait, trait}}}; });
            World world =
                generateWorld(catalogOf(pack), {.biome = "meadow", .spawning = false, .hasPlayer = false});
            bool hasFled = !world.place("hare", 1).empty();
            const double distance =
                shareOfDistance * scarinessOfPlayer * world.profiles().front().habit(Habit::Flee).distance;
            for (int tick = 0; tick < 2 * ticksPerDecision; ++tick) {
                world.setPlayer(world.animals().front().position + direction(tick / 16.0) * distance);
                world.step();
                hasFled = hasFled || world.animals().front().task.activity == Activity::Flee;
            }
            return hasFled;
        };
        QVERIFY(fleesFrom(0, 0.83));
        QVERIFY(!fleesFrom(0.5, 0.83));
        QVERIFY(fleesFrom(0.5, 0.77));
    }

    void theLeastCohesionTraitFlocksAsNoCohesionDoes() {
        const auto flown = [](const std::function<void(Species&)>& change) {
            Pack pack = starterPack();
            pack.species.at("starling").update(change);
            World world =
                generateWorld(catalogOf(pack), {.biome = "meadow", .spawning = false, .hasPlayer = false});
            const bool isPlaced = world.place("starling", 20).empty();
            for (int tick = 0; isPlaced && tick < 2 * ticksPerSecond; ++tick)
                world.step();
            return world.animals().at(0).position;
        };
        const Place byTrait = flown([](Species& own) { own.traits = {{"cohesion", {-1, -1}}}; });
        QVERIFY(byTrait == flown([](Species& own) { own.flocking.cohesion = 0; }));
        QVERIFY(byTrait != flown([](Species& /*own*/) {}));
    }

    void applyingWritesOnlyWhatHasEvolved() {
        Pack pack = starterPack();
        pack.species.at("hare").update([](Species& hare) { hare.traits = {{"speed", {0.5, 0.9}}}; });
        const Pack before = pack;
        const TrialSample first = Trial::start(catalogOf(pack), {"meadow", {"hare"}})->sample();
        QVERIFY(applyTraits(pack, {"hare"}, first, first).empty());
        QVERIFY(pack == before);

        TrialSample last = first;
        last.roles[0].traits[indexOf(Trait::Stamina)] = {-0.5, -0.7, -0.3};
        QCOMPARE(applyTraits(pack, {"hare"}, first, last), Names{"hare"});
        QVERIFY(pack.species.at("hare")->traits ==
                (IdMap<Interval<double>>{{"speed", {0.5, 0.9}}, {"stamina", {-0.7, -0.3}}}));
    }

    void theCommandReportsAndApplies() {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("pack");
        faunakit({"new", pack});
        const QStringList words{"evolve", pack,     "coast", "--species", "minnow", "--species",
                                "shark",  "--seed", "3",     "--minutes", "8",      "--json"};
        const QJsonObject result = faunakit(words + QStringList{"-o", folder.filePath("t.csv")}).json(),
                          minnow = result["species"][0].toObject();
        QCOMPARE(result["seconds"].toArray().size(), 481);
        QCOMPARE(minnow["id"], "minnow");
        VERIFY_CONTAINS(toQt(readBytes(folder.filePath("t.csv"))),
                        QString("\n480,minnow,%1,").arg(minnow["counts"][480].toInt()));
        QCOMPARE(faunakit(words + QStringList{"--apply"}).json(), result);
        const Pack applied = packOf(StoredPack::open(pack.toStdString())->source());
        QVERIFY(std::abs(applied.species.at("minnow")->traits.find("speed")->high -
                         minnow["traits"]["speed"]["high"][480].toDouble()) <= 0.005);
    }
};

QTEST_GUILESS_MAIN(TrialTest)
#include "trial_test.moc"
