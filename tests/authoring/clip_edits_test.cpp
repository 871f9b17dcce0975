#include "support.h"

#include "creature/specimen.h"
#include "modelling/clip_channels.h"
#include "modelling/clip_edits.h"
#include "modelling/clip_posing.h"
#include "modelling/kit_edits.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// Every length in it is a whole number, so that a test can work out where a point must go.
const std::string crabKit = R"(
bones:
  body: {at: [0, 0, 8]}
  head: {parent: body, at: [8, 0, 0]}
  finger: {parent: body, at: [10, 5, 0]}
parts:
  shell: {bone: body, points: [{radius: 4}]}
  face: {bone: head, capabilities: [mouth], points: [{radius: 2}]}
  leg: {shape: leg, points: [{at: [0, 3, 0], bone: body}, {at: [0, 3, 4]}, {at: [0, 3, 0]}]}
  arm: {shape: tube, bone: body, mirror: true, capabilities: [grasper], points: [{at: [2, 5, 0]}, {at: [6, 5, -3]}, {at: [10, 5, 0]}]}
  claw: {shape: tube, bone: finger, mirror: true, points: [{at: [0, 0, 0]}, {at: [4, 0, 0]}]}
)";

Pack crabPack(const std::string& clips = {}) {
    return packOf(readFolder({{"pack.yaml", "format: 1"},
                              {"kits/crab.yaml", crabKit + clips},
                              {"species/crab.yaml", "kit: crab"}}));
}

const SpeciesPlan& crab() {
    static const CatalogPtr catalog = catalogOf(crabPack());
    return catalog->species.front();
}

/// Where a key puts one point of a part, in model space.
Vec3 placeOf(const ClipKey& key, const std::string& part, int point) {
    const Rig rig = buildRig(crab(), drawSpecimen(crab(), 1), 1, {.key = &key});
    for (const RigPart& each : rig.parts)
        if (each.plan->path.back() == part)
            return rig.restOf(each.points[point]);
    qFatal("no such part");
}

QString words(Vec3 point) {
    const auto tenths = [](double value) { return roundToInt(value * 10) / 10.0; };
    return QString("%1 %2 %3").arg(tenths(point.x)).arg(tenths(point.y)).arg(tenths(point.z));
}

/// Ten frames of a tenth of a second. Each key's `tail` is ten times the frame that it starts on.
Clip clipWithKeysOn(std::initializer_list<int> frames) {
    Clip clip{.seconds = 1, .frames = 10};
    for (const int frame : frames)
        clip.keys.push_back({.time = frame / 10.0, .ease = Ease::Linear, .tail = 10.0 * frame});
    return clip;
}

QString keysOf(const Clip& clip) {
    QStringList keys;
    for (const ClipKey& key : clip.keys)
        keys << QString("%1:%2").arg(key.time).arg(key.tail);
    return keys.join(' ');
}

} // namespace

class ClipEditsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBoneSlidesWhileTheFeetStayPlanted() {
        const ClipKey key{.bones = {{"body", {.at = {2, 0, -3}}}}};
        QCOMPARE(words(placeOf(key, "shell", 0)), "2 0 5");
        QCOMPARE(words(placeOf(key, "leg", 0)), "2 3 5");
        QCOMPARE(words(placeOf(key, "leg", 2)), "0 3 0");
    }

    void aBoneTurnsAndScalesWhatItCarries() {
        QCOMPARE(words(placeOf({.bones = {{"finger", {.tilt = 90, .scale = 0.5}}}}, "claw", 1)), "10 5 14");
    }

    void aClawTurnsAboutTheHandOfAnArmThatIsSwung() {
        const ClipKey key{.arms = {90, 1}, .bones = {{"finger", {.tilt = 40}}}};
        QCOMPARE(words(placeOf(key, "claw", 0)), words(placeOf(key, "arm", 2)));
    }

    void anArmReachesWithLinksOfTheSameLengthAndKeepsItsClaw() {
        const ClipKey key{.reach = {{"arm", {-3, 0, 4}}}};
        QCOMPARE(words(placeOf(key, "arm", 0)), "2 5 8");
        QCOMPARE(words(placeOf(key, "arm", 2)), "7 5 12");
        QCOMPARE(length(placeOf(key, "arm", 1) - placeOf(key, "arm", 0)), 5.0);
        QCOMPARE(length(placeOf(key, "arm", 2) - placeOf(key, "arm", 1)), 5.0);
        QCOMPARE(words(placeOf(key, "claw", 0)), "7 5 12");
        QCOMPARE(length(placeOf(key, "claw", 1) - placeOf(key, "claw", 0)), 4.0);
    }

    void anArmStopsAtItsFullLength() {
        QCOMPARE(words(placeOf({.reach = {{"arm", {50, 0, 0}}}}, "arm", 2)), "12 5 8");
    }

    void aPawLiftsAndItsKneeFolds() {
        const ClipKey key{.reach = {{"leg", {0, 0, 3}}}};
        QCOMPARE(words(placeOf(key, "leg", 2)), "0 3 3");
        QVERIFY(placeOf(key, "leg", 1).x > 1);
    }

    void aMouthTakesItsHeadAlong() {
        const ClipKey key{.reach = {{"face", {1, 0, -4}}}};
        QCOMPARE(words(placeOf(key, "face", 0)), "9 0 4");
        QCOMPARE(words(placeOf(key, "shell", 0)), "0 0 8");
    }

    void aDragStartsFromWhereTheTipTrulyIs() {
        ClipKey key{.reach = {{"arm", {50, 0, 0}}}};
        poseTip(key, "arm", {-3, 0, 0}, crab(), drawSpecimen(crab(), 1));
        QCOMPARE(words(key.reach["arm"]), "-1 0 0");
    }

    void aNewKeyHoldsThePostureThatWasShowing() {
        Clip clip = clipWithKeysOn({0, 8});
        clip.keys[0].reach["arm"] = {4, 0, 0};
        clip.keys[1].bones["head"].tilt = 40;
        ClipKey& key = ensureKey(clip, 2);
        QCOMPARE(words(key.reach["arm"]), "3 0 0");
        QCOMPARE(key.bones["head"].tilt, 10.0);
        ensureKey(clip, 2);
        QCOMPARE(keysOf(clip), "0:0 0.2:20 0.8:80");
    }

    void keysPassEachOtherAndReplaceWhatTheyLandOn() {
        Clip clip = clipWithKeysOn({0, 2, 4, 7});
        QCOMPARE(moveKeys(clip, {0, 1}, 5), (KeySet{1, 2}));
        QCOMPARE(keysOf(clip), "0.4:40 0.5:0 0.7:20");
    }

    void keysStopTogetherAtTheEnds() {
        Clip clip = clipWithKeysOn({2, 4});
        moveKeys(clip, {0, 1}, 99);
        QCOMPARE(keysOf(clip), "0.7:20 0.9:40");
        copyKeys(clip, {0, 1}, -99);
        QCOMPARE(keysOf(clip), "0:20 0.2:40 0.7:20 0.9:40");
    }

    void pastingKeepsTheSpacingInFramesAndDropsWhatDoesNotFit() {
        Clip source = clipWithKeysOn({1, 2, 9}), clip{.seconds = 2, .frames = 4};
        source.keys[0].bones = {{"head", {.tilt = 5}}, {"wing", {.tilt = 5}}};
        pasteKeys(clip, excerptOf(source, {0, 1, 2}), 2, *crab().kit->source);
        QCOMPARE(keysOf(clip), "1:10 1.5:20");
        QCOMPARE(idsOf(clip.keys[0].bones), Names{"head"});
    }

    void retimingKeepsKeysAndEventsOnTheirFrames() {
        Clip clip = clipWithKeysOn({2, 8});
        addEvent(clip, "strike", 7);
        setClipSeconds(clip, 0.5);
        QCOMPARE(keysOf(clip), "0.1:20 0.4:80");
        QCOMPARE(clip.events[0].time, 0.35);
        setClipFrames(clip, 6);
        QCOMPARE(clip.seconds, 0.3);
        QCOMPARE(keysOf(clip), "0.1:20");
        QCOMPARE(clip.events[0].time, 0.25);
    }

    void everyFrameOfTheFastestClipTakesAKeyOfItsOwn() {
        Clip clip{.seconds = 0.05, .frames = 64};
        for (int frame = 63; frame >= 0; --frame)
            ensureKey(clip, frame);
        for (int frame = 0; frame < 64; ++frame)
            QCOMPARE(keyOn(clip, frame), frame);
    }

    void aWildDragStaysWithinTheFormat() {
        ClipKey key;
        poseBone(key, "head", {.at = {500, 0, 0}, .tilt = 400});
        poseWhole(key, {.forward = -9});
        QCOMPARE(words(key.bones["head"].at), "100 0 0");
        QCOMPARE(key.bones["head"].tilt, 180.0);
        QCOMPARE(key.whole.forward, -3.0);
    }

    void unknownNamesAreLocated() {
        const QString problems =
            problemsOf({{"pack.yaml", "format: 1"},
                        {"kits/crab.yaml", crabKit + "clips:\n  snap:\n    keys:\n      - bones: {fingr: "
                                                     "{}}\n        reach: {shell: [1, 0, 0]}\n"}});
        VERIFY_CONTAINS(problems, "kits/crab.yaml:15:");
        VERIFY_CONTAINS(problems, "no bone 'fingr'; did you mean 'finger'");
        VERIFY_CONTAINS(problems, "kits/crab.yaml:16:");
        VERIFY_CONTAINS(problems, "no leg, tube or mouth 'shell'");
    }

    void keysFollowRenamesAndRemovals() {
        Pack pack =
            crabPack("clips: {snap: {keys: [{bones: {finger: {tilt: 9}}, reach: {arm: [1, 0, 0]}}]}}");
        renameInKit(pack, "crab", {"bones", "finger"}, "thumb");
        renameInKit(pack, "crab", {"parts", "arm"}, "limb");
        renameInKit(pack, "crab", {"clips", "snap"}, "pinch");
        const auto channels = [&] { return channelsOf(*pack.kits.at("crab")->clips.find("pinch")); };
        QCOMPARE(channels(), (std::vector<Path>{{"bones", "thumb"}, {"reach", "limb"}}));
        removeFromKit(pack, "crab", {"bones", "thumb"});
        QCOMPARE(channels(), (std::vector<Path>{{"reach", "limb"}}));
        removeFromKit(pack, "crab", {"parts", "limb"});
        QCOMPARE(channels(), std::vector<Path>{});
    }

    void aMasksPicturesStartAsItsKeysShowIt() {
        Clip clip{.seconds = 1, .frames = 2, .keys = {{}, {.time = 0.5, .whole = {.roll = 180}}}};
        ensurePictures(clip, {.side = {{"a..", "bcd"}}});
        QCOMPARE(clip.pictures, (std::vector<Picture>{{"a..", "bcd"}, {"bcd", "a.."}}));
    }
};

QTEST_GUILESS_MAIN(ClipEditsTest)
#include "clip_edits_test.moc"
