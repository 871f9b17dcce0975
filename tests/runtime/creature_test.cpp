#include "support.h"

#include "creature/footfall.h"
#include "creature/posed_figure.h"
#include "edits/entity_edits.h"
#include "edits/value_edits.h"

using namespace fauna;
using namespace fauna::test;

namespace {

const EntityRef hoofed{Section::Kits, "hoofed"};

std::vector<Specimen> specimensOf(const Pack& pack, const std::string& id = "wood_deer") {
    const CatalogPtr catalog = catalogOf(pack);
    std::vector<Specimen> specimens;
    for (Seed seed = 0; seed < 1000; ++seed)
        specimens.push_back(drawSpecimen(*findPlan(catalog->species, id), seed));
    return specimens;
}

Rig rigOf(const Pack& pack, const std::string& id) {
    const CatalogPtr catalog = catalogOf(pack);
    const SpeciesPlan& species = *findPlan(catalog->species, id);
    return buildRig(species, drawSpecimen(species, 1));
}

} // namespace

class CreatureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFifthOptionTakesAFifthAndMovesNoOther() {
        Pack pack = jobsPack();
        const std::vector<Specimen> before = specimensOf(pack);
        setValue(pack, hoofed, {"slots", "headgear", "options", "fifth"}, Tree::ofMap());
        const std::vector<Specimen> after = specimensOf(pack);
        int changed = 0;
        for (std::size_t i = 0; i < before.size(); ++i) {
            Specimen expected = before[i];
            if (after[i] != expected)
                expected.choices["headgear"] = "fifth";
            QVERIFY(after[i] == expected);
            changed += after[i] != before[i] ? 1 : 0;
        }
        QVERIFY2(changed >= 160 && changed <= 240, qPrintable(QString::number(changed)));
    }

    void reorderingAndRenamingChangeNoSpecimen() {
        Pack pack = jobsPack();
        const std::vector<Specimen> before = specimensOf(pack);
        for (const Path& path : {Path{"slots", "headgear", "options"}, Path{"slots"}}) {
            Tree reversed = *getValue(pack, hoofed, path);
            std::reverse(reversed.children.begin(), reversed.children.end());
            setValue(pack, hoofed, path, reversed);
        }
        renameEntity(pack, {Section::Species, "wood_deer"}, "roe");
        renameEntity(pack, hoofed, "ungulate");
        QVERIFY(specimensOf(pack, "roe") == before);
    }

    void optionsFollowTheirWeights() {
        const std::vector<Specimen> specimens = specimensOf(jobsPack());
        // Red weighs 3 of 6: 500, with a standard deviation of 16.
        const auto red = std::count_if(specimens.begin(), specimens.end(), [](const Specimen& one) {
            return *one.choices.find("coat") == "red";
        });
        QVERIFY(std::abs(red - 500) < 55);
    }

    void eachRunOfSeedsCoversAGeneEvenly() {
        const std::vector<Specimen> specimens = specimensOf(jobsPack());
        QSet<int> slices;
        for (Seed seed = 24; seed < 36; ++seed)
            slices << floorToInt((*specimens[seed].genes.find("build") + 1) * 6);
        QCOMPARE(slices.size(), 12);
    }

    void aGeneAddsItsOffsetsPerUnit() {
        const Rig rig = rigOf(packFrom(R"(
format: 1
kits:
  k:
    genes: {g: {size: 0.2}}
    parts: {p: {points: [{at: [1, 0, 4], radius: 2, morphs: {g: {at: [4, 0, -2], radius: 1}}}]}}
species: {s: {kit: k, genes: {g: 0.5}}})"),
                              "s");
        QVERIFY(rig.parts[0].points[0].at == (Vec3{3, 0, 3}));
        QCOMPARE(rig.parts[0].points[0].radius.x, 2.5);
        QCOMPARE(rig.scale, 1.1);
    }

    void gaitsHaveTheirKnownContacts_data() {
        QTest::addColumn<double>("duty");
        QTest::addColumn<QList<double>>("phases");
        QTest::addColumn<int>("fewest");
        QTest::addColumn<int>("most");
        QTest::addColumn<double>("airborne");
        QTest::newRow("walk") << 0.7 << QList<double>{0, 0.25, 0.5, 0.75} << 2 << 3 << 0.0;
        QTest::newRow("trot") << 0.4 << QList<double>{0, 0.5, 0.5, 0} << 0 << 2 << 0.2;
        QTest::newRow("canter") << 0.35 << QList<double>{0, 0.3, 0.3, 0.6} << 0 << 3 << 0.05;
        QTest::newRow("rotary gallop") << 0.2 << QList<double>{0, 0.6, 0.1, 0.5} << 0 << 2 << 0.4;
    }
    void gaitsHaveTheirKnownContacts() {
        QFETCH(double, duty);
        QFETCH(QList<double>, phases);
        constexpr int samples = 1000;
        QList<int> down;
        for (int i = 0; i < samples; ++i)
            down << static_cast<int>(std::count_if(phases.begin(), phases.end(), [&](double phase) {
                return footOffset(fraction((i + 0.5) / samples - phase), duty).lift == 0;
            }));
        QTEST(*std::min_element(down.begin(), down.end()), "fewest");
        QTEST(*std::max_element(down.begin(), down.end()), "most");
        QTEST(static_cast<double>(down.count(0)) / samples, "airborne");
    }

    void feetAreNumberedRearToFrontLeftFirst() {
        const Rig rig = rigOf(jobsPack(), "deer");
        std::map<std::string, std::array<int, 2>> numbers;
        for (const RigPart& part : rig.parts)
            numbers[part.plan->path.back()] = part.foot;
        QCOMPARE(numbers["hindleg"], (std::array{0, 2}));
        QCOMPARE(numbers["foreleg"], (std::array{1, 3}));
    }

    void aPlantedFootHoldsItsPlaceOnTheGround() {
        const Rig rig = rigOf(jobsPack(), "deer");
        const Gait gait{.dutyFactor = 0.75, .footPhases = {0, 0.25, 0.5, 0.75}};
        const auto leftHindAt = [&](double cycle) {
            const Figure figure = poseRig(rig, viewOf(Camera{}, Facing::East), {&gait, cycle, 1.1});
            const auto leg =
                std::find_if(figure.strokes.begin(), figure.strokes.end(), [](const Stroke& stroke) {
                    return stroke.part->plan->path.back() == "hindleg";
                });
            return leg->points.back() + Vec3{cycle * strideLength(rig, 1.1), 0, 0};
        };
        for (int frame = 1; frame < 6; ++frame)
            QVERIFY(length(leftHindAt(frame / 8.0) - leftHindAt(0)) < 1e-6);
        QVERIFY(leftHindAt(7 / 8.0).y < leftHindAt(0).y - 1);
    }

    void phasesThatDoNotFitTheLegsAreAnError() {
        Pack pack = jobsPack();
        pack.gaits.at("walk").update([](Gait& gait) { gait.footPhases = {0, 0.5}; });
        VERIFY_CONTAINS(toQt(compile(pack).problems.front().message),
                        "2 foot phases but this body has 4 feet");
    }
};

QTEST_GUILESS_MAIN(CreatureTest)
#include "creature_test.moc"
