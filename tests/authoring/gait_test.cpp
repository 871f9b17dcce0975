#include "support.h"

#include "analysis/gait_report.h"
#include "analysis/health_check.h"
#include "bundled/bundled_files.h"
#include "creature/footfall.h"
#include "creature/pace.h"
#include "modelling/gait_presets.h"
#include "render/sprite_set.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// A trunk with a head, and a pair of legs of each of these lengths.
Pack bodyWith(const std::vector<double>& legs, const std::string& moves = "walk") {
    QString parts;
    for (int pair = 0; pair < countOf(legs); ++pair)
        parts += QString("      leg%1: {shape: leg, points: [{at: [%2, 2, %3]}, {at: [%2, 2, 0]}]}\n")
                     .arg(pair)
                     .arg(3 * pair - 6)
                     .arg(legs[pair]);
    return packFrom(
        "format: 1\nspecies: {s: {kit: k, gaits: [g]}}\ngaits: {g: {}}\nkits:\n  k:\n    moves: " + moves +
        "\n    bones: {body: {at: [0, 0, 10]}}\n    parts:\n"
        "      trunk: {shape: tube, bone: body, points: [{at: [-9, 0, 0], radius: 2}, {at: [-3, 0, 0], "
        "radius: 3}, {at: [3, 0, 0], radius: 3}, {at: [9, 0, 0], radius: 2}]}\n" +
        parts.toStdString());
}

Rig rigOf(const Pack& pack) {
    return buildRig(catalogOf(pack)->species.front(), {});
}

const Catalog& starter() {
    static const CatalogPtr catalog = catalogOf(starterPack());
    return *catalog;
}

/// From above: x is forward and y is to its right.
std::vector<Vec3> trunkOf(const Rig& rig, const Motion& motion, OrthoSide side = OrthoSide::Top) {
    const Figure figure = poseRig(rig, viewOf(side), motion);
    return {figure.strokes.front().points.begin(), figure.strokes.front().points.end()};
}

} // namespace

class GaitTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void presetsMeetTheReferenceContacts_data() {
        QTest::addColumn<QList<int>>("feetFewestMostFlights");
        QTest::addColumn<double>("airborne");
        const auto row = [](const char* id, const QList<int>& counts, double airborne) {
            QTest::newRow(id) << counts << airborne;
        };
        row("walk", {4, 2, 3, 0}, 0);
        row("amble", {4, 1, 2, 0}, 0);
        row("trot", {4, 0, 2, 2}, 0.2);
        row("pace", {4, 0, 2, 2}, 0.2);
        row("canter", {4, 0, 3, 1}, 0.05);
        row("transverse_gallop", {4, 0, 2, 1}, 0.18);
        row("rotary_gallop", {4, 0, 2, 2}, 0.4);
        row("bound", {4, 0, 2, 2}, 0.4);
        row("half_bound", {4, 0, 2, 2}, 0.35);
        row("pronk", {4, 0, 4, 1}, 0.7);
        row("biped_walk", {2, 1, 2, 0}, 0);
        row("biped_run", {2, 0, 1, 2}, 0.3);
        row("biped_hop", {2, 0, 2, 1}, 0.7);
        row("hexapod_tripod", {6, 3, 3, 0}, 0);
        row("hexapod_ripple", {6, 4, 4, 0}, 0);
        row("hexapod_wave", {6, 5, 5, 0}, 0);
        row("octopod_tetrapod", {8, 4, 8, 0}, 0);
        row("octopod_wave", {8, 6, 7, 0}, 0);
    }
    void presetsMeetTheReferenceContacts() {
        QFETCH(QList<int>, feetFewestMostFlights);
        QFETCH(double, airborne);
        const Gait& gait = *gaitPresets().find(QTest::currentDataTag());
        const Rig rig = rigOf(bodyWith(std::vector(feetFewestMostFlights[0] / 2, 10.0)));
        const Contacts contacts = contactsOf(gait, rig);
        QCOMPARE((QList{countOf(gait.footPhases), contacts.feetDown.low, contacts.feetDown.high,
                        contacts.flights}),
                 feetFewestMostFlights);
        QVERIFY(std::abs(contacts.airborne - airborne) < 0.01);
    }

    void strideAndCadenceFollowAlexander() {
        for (const auto& [hip, speed, stride, cadence] : {std::array{0.9, 1.4, 1.317873459, 1.062317471},
                                                          {1.3, 4.0, 3.200541591, 1.249788477},
                                                          {0.2, 3.0, 0.7264753512, 4.129527581}}) {
            Pack pack = bodyWith({10, 10});
            pack.species.at("s").update([height = hip](Species& species) { species.hipHeightM = height; });
            const Pace pace = paceAt(catalogOf(pack)->species.front(), speed);
            QVERIFY(std::abs(pace.stride * hip / stride - 1) < 1e-4 &&
                    std::abs(pace.cadence / cadence - 1) < 1e-4);
        }
    }

    void speedPicksTheGaitWhateverTheOrderOfTheList() {
        Pack pack = bodyWith({10, 10});
        for (const char* id : {"walk", "trot", "rotary_gallop"})
            pack.gaits[id] = *gaitPresets().find(id);
        pack.species.at("s").update([](Species& species) {
            species.gaits = {"trot", "rotary_gallop", "walk"};
            species.hipHeightM = 1;
        });
        const SpeciesPlan species = catalogOf(pack)->species.front();
        // At a hip height of 1 m, Froude 0.35 is 1.853 m/s and 2.5 is 4.952.
        for (const auto& [speed, gait] :
             {std::pair{1.85, "walk"}, {1.86, "trot"}, {4.95, "trot"}, {4.96, "rotary_gallop"}})
            QCOMPARE(species.gaits[paceAt(species, speed).gait].id, gait);
    }

    void shortLegsTakeTwoOrThreeStepsAndDoNotSlide() {
        const Rig rig = rigOf(bodyWith({12, 11, 6, 4}));
        QCOMPARE((QList{rig.parts[1].beats, rig.parts[2].beats, rig.parts[3].beats, rig.parts[4].beats}),
                 (QList{1, 1, 2, 3}));
        QVERIFY(slipOf({.frames = 24}, rig, 1.5) <= 1);
    }

    void manyFeetGetAWaveThatRunsForward() {
        for (int pair = 0; pair < 10; ++pair) {
            QCOMPARE(footPhase({}, pair, 20, 10), pair % 8 / 8.0);
            QCOMPARE(footPhase({}, 10 + pair, 20, 10), (pair + 4) % 8 / 8.0);
        }
        QCOMPARE(footPhase({.waveLag = -0.125}, 1, 20, 10), 0.875);
    }

    void everyFootPathLeavesAndMeetsTheGround() {
        const auto highest = [](FootPath path) {
            double lift = 0;
            for (int step = 0; step < 100; ++step)
                lift = std::max(lift, footOffset(step / 100.0, 0.5, path).lift);
            return lift;
        };
        for (const FootPath path : {FootPath::Circle, FootPath::Drag, FootPath::Bounce})
            for (const auto& [phase, forward] : {std::pair{0.5, -0.5}, {0.999999, 0.5}})
                QVERIFY(std::abs(footOffset(phase, 0.5, path).forward - forward) < 1e-3 &&
                        footOffset(phase, 0.5, path).lift < 1e-3);
        QVERIFY(highest(FootPath::Drag) < highest(FootPath::Circle) &&
                highest(FootPath::Circle) < highest(FootPath::Bounce));
    }

    void footlessBodiesSlitherInchOrFloat() {
        const Rig rig = rigOf(bodyWith({}));
        const auto swing = [&](Footless style, OrthoSide side, int point) {
            const Gait gait{.footless = style};
            double most = 0;
            for (int frame = 0; frame < 8; ++frame)
                most = std::max(most, std::abs(trunkOf(rig, {&gait, frame / 8.0}, side)[point].y -
                                               trunkOf(rig, {}, side)[point].y));
            return most;
        };
        QVERIFY(swing(Footless::Slither, OrthoSide::Top, 0) > 2 &&
                swing(Footless::Slither, OrthoSide::Side, 0) < 1e-6);
        QVERIFY(swing(Footless::Inch, OrthoSide::Side, 1) > 2 &&
                swing(Footless::Inch, OrthoSide::Top, 1) < 1e-6);
        QVERIFY(swing(Footless::Float, OrthoSide::Side, 3) > 5);
    }

    void aFishsTailTrailsItsHeadIntoATurn() {
        const Rig fish = rigOf(bodyWith({}, "swim"));
        const Gait gait;
        const std::vector<Vec3> straight = trunkOf(fish, {&gait}),
                                turning = trunkOf(fish, {.gait = &gait, .turn = 1});
        QCOMPARE(turning[3].y, straight[3].y);
        for (int point = 0; point < 3; ++point)
            QVERIFY(turning[point].y - straight[point].y < turning[point + 1].y - straight[point + 1].y);
    }

    void wingsFlapThenGlideAndBankIntoATurn() {
        Pack pack = bodyWith({}, "fly");
        pack.kits.at("k").update([](Kit& kit) {
            kit.parts["wing"] = {.shape = Shape::Tube,
                                 .bone = "body",
                                 .capabilities = {Capability::Wing},
                                 .points = {{}, {.at = {0, 10, 0}}}};
        });
        const Rig bird = rigOf(pack);
        const Gait gait{.flaps = 2, .glide = 0.5, .bank = 30};
        const auto tipHeight = [&](double cycle, double turn) {
            return -10 - poseRig(bird, viewOf(OrthoSide::Side), {.gait = &gait, .cycle = cycle, .turn = turn})
                             .strokes[1]
                             .points[1]
                             .y;
        };
        QVERIFY(tipHeight(1 / 16.0, 0) > 6 && tipHeight(3 / 16.0, 0) < -6 && tipHeight(5 / 16.0, 0) > 6);
        QVERIFY(std::abs(tipHeight(0.6, 0)) < 1e-6 && std::abs(tipHeight(0.9, 0)) < 1e-6);
        QVERIFY(std::abs(tipHeight(0.9, 1) + 5) < 1e-6);
    }

    void aSlidingFootIsMeasured() {
        Pack pack = bodyWith({10, 10});
        QVERIFY(slipOf({}, rigOf(pack), 2) <= 1);
        pack.kits.at("k").update([](Kit& kit) { kit.parts["leg0"].step.stroke = 0; });
        // The foot rides with the body for the 5 frames after it lands: 5/8 of a 20 px stride.
        QCOMPARE(slipOf({}, rigOf(pack), 2), 13);
    }

    void noStarterFootSlipsMoreThanAPixelInAnyFacing() {
        for (const SpeciesPlan& species : starter().species)
            for (int gait = 0; gait < countOf(species.gaits) && species.usualMode() == Movement::Walk; ++gait)
                for (int facing = 0; facing < 8; ++facing)
                    QVERIFY2(slipOf(*species.gaits[gait].gait,
                                    buildRig(species, drawSpecimen(species, facing)),
                                    defaultPace(species, gait).stride, static_cast<Facing>(facing)) <= 1,
                             species.id.c_str());
    }

    void everyActionReachesItsTargetOnEveryRiggedKit() {
        constexpr int seeds = 200;
        int tried = 0, reached = 0;
        for (const auto& [id, kit] : starter().kits) {
            if (kit->source->usualMode() == Movement::Still || !kit->source->mask.side.empty())
                continue;
            for (const Action& action : actions) {
                const int own =
                    seedsThatReach(planSpecies(starter(), id, Species{.kit = id}), action.id, seeds);
                if (own < seeds)
                    qInfo("%s %s: %d of %d", id.c_str(), std::string(action.id).c_str(), own, seeds);
                tried += seeds;
                reached += own;
            }
        }
        qInfo("%d of %d reach their target", reached, tried);
        QVERIFY(reached >= 0.99 * tried);
    }

    void aGrazingMouthIsDrawnAtTheGroundAndAGrasperPicksUpInstead() {
        const auto lowestOf = [](const char* id, const char* pose, Capability capability) {
            const SpeciesPlan& species = *findPlan(starter().species, id);
            const Rig rig = buildRig(species, drawSpecimen(species, 1), 1, {pose, 1});
            double lowest = -1e9;
            for (const Stroke& stroke : poseRig(rig, viewOf(OrthoSide::Side), {}).strokes)
                if (stroke.part->style().can(capability))
                    lowest = std::max(lowest, stroke.points.back().y);
            return lowest;
        };
        for (const char* id : {"deer", "giraffe", "wolf", "heron", "hare"})
            QVERIFY2(std::abs(lowestOf(id, "graze", Capability::Mouth)) <= 3 &&
                         lowestOf(id, "look_up", Capability::Mouth) < lowestOf(id, "", Capability::Mouth) - 1,
                     id);
        QVERIFY(lowestOf("villager", "pick_up", Capability::Grasper) > -3);
        QVERIFY(lowestOf("villager", "pick_up", Capability::Mouth) < -4);
    }

    void idleAnimalsBlinkAndGlance() {
        const SpeciesPlan& deer = *findPlan(starter().species, "deer");
        SpriteSet sprites(deer, drawSpecimen(deer, 1), starter().defaultPalette);
        int blinking = 0, glancing = 0;
        for (int tick = 0; tick < 3600; ++tick) {
            const Idling idling = idlingAt(7, tick);
            const bool looksStill = sprites.sprite({.idling = idling}).image == sprites.sprite({}).image;
            QCOMPARE(looksStill, !idling.blinks && idling.glance == 0);
            blinking += idling.blinks ? 1 : 0;
            glancing += idling.glance != 0 ? 1 : 0;
        }
        QVERIFY(blinking > 36 && blinking < 360 && glancing > 360 && glancing < 1400);
    }

    void aBodyWithNoGaitsRunsWithQuickerStepsAndNotLongerOnes() {
        for (const bool isSideways : {false, true}) {
            Pack pack = bodyWith({10, 10, 10});
            pack.kits.at("k").update([&](Kit& kit) { kit.sideways = isSideways; });
            pack.species.at("s").update([](Species& species) { species.gaits.clear(); });
            const CatalogPtr catalog = catalogOf(pack);
            const SpeciesPlan& species = catalog->species.front();
            const Pace walk = defaultPace(species), run = runningPace(species);
            QVERIFY(run.stride * run.cadence > 2 * walk.stride * walk.cadence);
            // A leg that swings 45 degrees each way covers 1.4 of its length. Sideways it can only stretch.
            QVERIFY(run.stride * Gait{}.dutyFactor < (isSideways ? 0.6 : 1.4));
        }
    }
};

QTEST_GUILESS_MAIN(GaitTest)
#include "gait_test.moc"
