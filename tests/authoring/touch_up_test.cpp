// Touch-ups, and parts on the tips of limbs.
#include "support.h"

#include "analysis/touch_up_checks.h"
#include "creature/specimen.h"
#include "modelling/kit_edits.h"
#include "modelling/touch_up_edits.h"
#include "play/scene.h"
#include "render/sprite_set.h"
#include "save/pack_export.h"

#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr Pixel highAbove{2, -60};

/// The frozen pack with a pinned deer, which has a pixel of an ink of its own far above it.
Pack packWithTouchUp(TouchUp frame) {
    Pack pack = frozenPack();
    pack.palettes.at("meadow").update([](Palette& palette) { palette.extraInks["mark"] = {0xff00ff}; });
    const Specimen specimen = drawSpecimen(*findPlan(catalogOf(pack)->species, "deer"), 777);
    pack.species.at("deer").update([&](Species& deer) { deer.pins = {{"old", specimen}}; });
    frame.pin = "old";
    const CatalogPtr catalog = catalogOf(pack);
    frame.paintedOver = fingerprintUnder(*catalog, *findPlan(catalog->species, "deer"), frame);
    pack.species.at("deer").update([&](Species& deer) {
        touchUp(deer, frame, {{highAbove, TouchedPixel::Kind::Painted, "mark"}});
    });
    return packFrom(exportText(pack));
}

QString adviceFor(const Pack& pack) {
    const CatalogPtr catalog = catalogOf(pack);
    const Diagnostics advice = adviceOnTouchUps(*catalog, *findPlan(catalog->species, "deer"));
    return advice.empty() ? "" : toQt(advice.front().message);
}

const char* const crab = R"(
format: 1
kits:
  k:
    bones: {body: {at: [0, 0, 8]}}
    parts:
      shell: {bone: body, capabilities: [mouth], points: [{radius: [5, 5, 3]}]}
      leg: {shape: leg, points: [{at: [-1, 3, -1], bone: body}, {at: [-1, 5, 0]}]}
      arm: {shape: leg, bone: body, capabilities: [grasper], points: [{at: [3, 3, 0]}, {at: [7, 5, -1]}, {at: [10, 4, 1]}]}
      claw: {tip_of: arm, points: [{radius: 1.5}, {at: [2, 0, 0], radius: 1}]}
      boot: {tip_of: leg, points: [{radius: 1}]}
species:
  s: {kit: k}
)";

} // namespace

class TouchUpTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void itShowsOnItsOwnFrameAndItsMirrorImageAlone() {
        const CatalogPtr catalog =
            catalogOf(packWithTouchUp({.clip = "attack", .facing = DrawnFacing::SouthEast, .frame = 2}));
        const SpeciesPlan& deer = *findPlan(catalog->species, "deer");
        QStringList marked;
        for (const Seed seed : {777U, 778U}) {
            SpriteSet sprites(deer, drawSpecimen(deer, seed), defaultBiomePalette(*catalog));
            for (int clip = 0; clip < countOf(sprites.clips()); ++clip)
                for (int frame = 0; frame < sprites.clips()[clip].frames; ++frame)
                    for (const Facing facing : {Facing::East, Facing::SouthEast, Facing::SouthWest}) {
                        const Image& image =
                            sprites.sprite({.facing = facing, .clip = clip, .frame = frame}).image;
                        const Pixel at{isMirrored(facing) ? -highAbove.x : highAbove.x, highAbove.y};
                        if (image.box().contains(at) && image[at] == 8)
                            marked << toQt(std::to_string(seed) + " " + sprites.clips()[clip].id + " " +
                                           std::to_string(frame) + " " + std::string(nameOf(facing)));
                    }
        }
        QCOMPARE(marked.join(", "), "777 attack 2 se, 777 attack 2 sw");
    }

    void itShowsInTheWorld_data() {
        QTest::addColumn<QString>("clip");
        QTest::newRow("standing") << "idle";
        QTest::newRow("walking") << "move";
    }
    void itShowsInTheWorld() {
        QFETCH(QString, clip);
        Scene scene(catalogOf(packWithTouchUp({.clip = clip.toStdString(), .frame = 1})),
                    {.biome = "meadow", .spawning = false});
        scene.world().setPlayer({});
        QVERIFY(scene.world().place("deer", 12).empty());
        const auto isMarked = [&](const Animal& animal) {
            return std::ranges::count(scene.renderer().spriteOf(scene.world(), animal).image.cells(), 8) > 0;
        };
        for (int tick = 0; std::ranges::none_of(scene.world().animals(), isMarked); ++tick) {
            QVERIFY(tick < 600 * ticksPerSecond);
            scene.world().step();
        }
    }

    void itIsFlaggedAndKeptWhenTheBodyChanges() {
        const Pack sound = packWithTouchUp({});
        QCOMPARE(adviceFor(sound), "");
        Pack pack = sound;
        pack.palettes.at("meadow").update([](Palette& palette) { palette.inks.bright = {0xffffff}; });
        QCOMPARE(adviceFor(pack), "");
        pack.kits.at("hoofed").update([](Kit& kit) { kit.bones["head"].at.z += 3; });
        VERIFY_CONTAINS(adviceFor(pack), "the body has changed");
        pack.species.at("deer").update([](Species& deer) { deer.pins = {}; });
        VERIFY_CONTAINS(adviceFor(pack), "which has gone");
        QVERIFY(packFrom(exportText(pack)).species.at("deer")->touchUps ==
                sound.species.at("deer")->touchUps);
    }

    void pixelsAreStoredAsRowsAndCanBeRestored() {
        using Kind = TouchedPixel::Kind;
        Species species;
        touchUp(
            species, {},
            {{{-1, -5}, Kind::Painted, "white"}, {{1, -4}, Kind::Erased}, {{0, -4}, Kind::Painted, "earth"}});
        QCOMPARE(species.touchUps.at(0).rows, (Picture{"a..", ".b_"}));
        QCOMPARE(species.touchUps.at(0).inks, (Names{"white", "earth"}));
        QCOMPARE(species.touchUps.at(0).left, -1);
        touchUp(species, {}, {{{-1, -5}}, {{1, -4}}, {{0, -4}}});
        QVERIFY(species.touchUps.empty());
    }

    void aPartStaysOnItsLimbsTipInEveryClip() {
        const CatalogPtr catalog = catalogOf(packFrom(crab));
        SpriteSet sprites(catalog->species[0], drawSpecimen(catalog->species[0], 1), catalog->defaultPalette);
        std::set<int> clawPlaces;
        for (int clip = 0; clip < countOf(sprites.clips()); ++clip)
            for (int frame = 0; frame < sprites.clips()[clip].frames; ++frame)
                sprites.withPose({.clip = clip, .frame = frame}, [&](const Rig& rig, const Motion& motion) {
                    const Figure figure = poseRig(rig, viewFor(rig, Facing::SouthEast), motion);
                    const auto strokeOf = [&](const char* id, Side side) {
                        return *std::ranges::find_if(figure.strokes, [&](const Stroke& stroke) {
                            return stroke.part->plan->path.back() == id && stroke.side == side;
                        });
                    };
                    for (const Side side : {Side::Left, Side::Right}) {
                        QVERIFY2(length(strokeOf("claw", side).points.front() -
                                        strokeOf("arm", side).points.back()) < 0.01,
                                 sprites.clips()[clip].id.c_str());
                        QVERIFY2(length(strokeOf("boot", side).points.front() -
                                        strokeOf("leg", side).points.back()) < 0.01,
                                 sprites.clips()[clip].id.c_str());
                    }
                    clawPlaces.insert(roundToInt(strokeOf("claw", Side::Left).points.front().y));
                });
        QVERIFY(clawPlaces.size() > 4);
    }

    void aPartFollowsItsLimbsRenamingAndOutlivesIt() {
        Pack pack = packFrom(crab);
        renameInKit(pack, "k", {"parts", "arm"}, "pincer");
        QCOMPARE(pack.kits.at("k")->parts.find("claw")->tipOf, "pincer");
        removeFromKit(pack, "k", {"parts", "pincer"});
        const Part claw = *pack.kits.at("k")->parts.find("claw");
        QCOMPARE(claw.bone, "body");
        QVERIFY(claw.points[1].at == (Vec3{12, 4, 1}));
        QVERIFY(claw.isMirrored());
        QVERIFY(compile(pack));
    }
};

QTEST_GUILESS_MAIN(TouchUpTest)
#include "touch_up_test.moc"
