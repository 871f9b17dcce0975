#include "support.h"

#include "bundled/bundled_files.h"
#include "kit/kit_outline.h"
#include "kit/pixel_grid.h"
#include "studio.h"
#include "timeline/clip_gallery.h"
#include "timeline/dope_sheet.h"
#include "timeline/pose_canvas.h"
#include "widgets/specimen_grid.h"

#include <QCheckBox>
#include <QTabBar>
#include <QTabWidget>

using namespace fauna;
using namespace fauna::test;

namespace {

using Kind = PoseHandle::Kind;

/// `wave` has ten frames of a tenth of a second, and each of its keys has a `tail` of its own to know it by.
const std::string timelinePack = R"(
format: 1
kits:
  crab:
    bones:
      body: {at: [0, 0, 8]}
      head: {parent: body, at: [6, 0, 6]}
      finger: {parent: body, at: [13, 5, 0]}
    parts:
      shell: {bone: body, points: [{radius: [6, 6, 4]}]}
      face: {bone: head, capabilities: [mouth], points: [{at: [3, 0, 0], radius: 3}]}
      hind: {shape: leg, points: [{at: [-4, 3, -1], bone: body}, {at: [-6, 4, 4]}, {at: [-6, 4, 0]}]}
      fore: {shape: leg, points: [{at: [3, 3, -1], bone: body}, {at: [5, 4, 4]}, {at: [5, 4, 0]}]}
      arm: {shape: leg, bone: body, capabilities: [grasper], points: [{at: [3, 5, 0], radius: 1}, {at: [7, 5, -3], radius: 1}, {at: [11, 5, 0], radius: 1}]}
      claw: {shape: tube, bone: finger, mirror: true, points: [{at: [-1, 0, 0], radius: 1.5}, {at: [5, 0, 0]}]}
    clips:
      wave:
        seconds: 1
        frames: 10
        keys: [{time: 0}, {time: 0.4, tail: 40, ease: linear}, {time: 0.6, tail: 60}]
  moth:
    moves: fly
    mask: {side: [[x.x.x, xxxxx, ..x..]]}
species:
  crab: {kit: crab}
)";

/// The studio with a kit's timeline open.
struct Bench : Studio {
    EntityRef entity;
    std::string clipId;

    explicit Bench(const std::string& openId = "wave", const std::string& kitId = "crab")
        : entity{Section::Kits, kitId} {
        resize(1366, 768);
        document().start(packFrom(timelinePack));
        selection().select(entity);
        auto& mode = visible<QTabBar>("mode");
        QTest::mouseClick(&mode, Qt::LeftButton, {}, mode.tabRect(1).center());
        open(openId);
    }

    void open(const std::string& id) {
        clipId = id;
        auto& list = visible<QListWidget>("clips");
        const QListWidgetItem* item = list.findItems(toQt(asWords(id)), Qt::MatchExactly).at(0);
        list.scrollToItem(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }

    Kit kit() { return *document().pack().kits.at(entity.id); }
    Clip clip() { return kit().clips[clipId]; }
    int steps() { return document().history().index(); }
    PoseCanvas& canvas() { return visible<PoseCanvas>(); }
    DopeSheet& sheet() { return visible<DopeSheet>(); }
    QImage facings() { return visible<ClipGallery>().findChild<PixelView*>()->picture(); }

    QString keys() {
        QStringList all;
        for (const ClipKey& key : clip().keys)
            all << QString("%1:%2").arg(key.time).arg(key.tail);
        return all.join(' ');
    }

    QPoint cell(int row, int frame) {
        return QPointF(sheet().places().xOf(frame), sheet().places().rowRect(row).center().y()).toPoint();
    }
    void clickCell(int row, int frame, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(sheet().viewport(), Qt::LeftButton, modifiers, cell(row, frame));
    }
    void seek(int frame) { clickCell(DopeLayout::rulerRow, frame); }

    void dragCell(int row, int from, int to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(sheet().viewport(), Qt::LeftButton, modifiers, cell(row, from));
        for (int frame = from; frame != to;) {
            frame += to > from ? 1 : -1;
            QMouseEvent move(QEvent::MouseMove, cell(row, frame), QPointF(), Qt::NoButton, Qt::LeftButton,
                             modifiers);
            QApplication::sendEvent(sheet().viewport(), &move);
        }
        QTest::mouseRelease(sheet().viewport(), Qt::LeftButton, modifiers, cell(row, to));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(focusWidget(), key, modifiers);
    }

    PoseHandle handle(const Path& channel, Kind kind = Kind::Slide) {
        for (const PoseHandle& each : canvas().handles())
            if (each.channel == channel && each.kind == kind)
                return each;
        qFatal("no handle for %s", channel.back().c_str());
    }
    double zoom() { return (canvas().toWidget({1, 0}) - canvas().toWidget({})).x(); }
    /// In sprite pixels from the ground point.
    QPointF gripOf(const Path& channel) { return (handle(channel).at - canvas().toWidget({})) / zoom(); }
    void slide(const Path& channel, QPointF by) {
        drag(canvas(), handle(channel).at, handle(channel).at + by * zoom());
    }
    void choose(const Path& channel) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, handle(channel).at.toPoint());
    }
    /// Takes the ring a quarter of a turn anticlockwise.
    void turnAQuarter(const Path& channel) {
        choose(channel);
        const PoseHandle knob = handle(channel, Kind::Turn);
        const QPointF spoke = knob.at - knob.anchor;
        drag(canvas(), knob.at, knob.anchor + QPointF(spoke.y(), -spoke.x()));
    }
};

bool isNear(QPointF a, QPointF b) {
    return QLineF(a, b).length() < 0.3;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// A bite adds jaws that are in no kit.
    void everyFrameOfABiteHasGrips() {
        const CatalogPtr catalog = catalogOf(starterPack());
        const SpeciesPlan& wolf = *findPlan(catalog->species, "wolf");
        const auto sprites =
            std::make_shared<SpriteSet>(wolf, drawSpecimen(wolf, 1), catalog->defaultPalette);
        const int attack = findClip(sprites->clips(), "attack");
        const std::size_t atRest = PoseDrawing(sprites, attack, 0, OrthoSide::Side).grips({}).size();
        for (int frame = 1; frame < sprites->clips()[attack].frames; ++frame)
            QCOMPARE(PoseDrawing(sprites, attack, frame, OrthoSide::Side).grips({}).size(), atRest);
    }

    void oneClickCopiesAStockClipAndDeletingBringsItBack() {
        Bench bench("attack");
        const QImage before = bench.facings();
        QCOMPARE(idsOf(bench.kit().clips), Names{"wave"});
        bench.click("copy-stock-clip-button");
        QCOMPARE(bench.steps(), 1);
        QCOMPARE(bench.clip().events.at(0).name, "strike");
        QCOMPARE(bench.facings(), before);
        bench.click("delete-clip-button");
        QCOMPARE(idsOf(bench.kit().clips), Names{"wave"});
        QCOMPARE(bench.visible<QListWidget>("clips").currentItem()->text(), "Attack");
    }

    void keysAreAddedDraggedCopiedAndDeletedInOneStepEach() {
        Bench bench;
        QTest::mouseDClick(bench.sheet().viewport(), Qt::LeftButton, {}, bench.cell(DopeLayout::keyRow, 1));
        QCOMPARE(bench.keys(), "0:0 0.1:10 0.4:40 0.6:60");
        bench.dragCell(DopeLayout::keyRow, 1, 5);
        QCOMPARE(bench.keys(), "0:0 0.4:40 0.5:10 0.6:60");
        bench.dragCell(DopeLayout::keyRow, 4, 9, Qt::ControlModifier);
        QCOMPARE(bench.keys(), "0:0 0.4:40 0.5:10 0.6:60 0.9:40");
        bench.clickCell(DopeLayout::keyRow, 4);
        bench.clickCell(DopeLayout::keyRow, 6, Qt::ShiftModifier);
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.keys(), "0:0 0.9:40");
        QCOMPARE(bench.steps(), 4);
        QCOMPARE(bench.kit().parts.size(), 6);
    }

    void keysAreCutAndPastedFromTheKeyboard() {
        Bench bench;
        bench.clickCell(DopeLayout::keyRow, 4);
        bench.clickCell(DopeLayout::keyRow, 6, Qt::ControlModifier);
        bench.press(Qt::Key_X, Qt::ControlModifier);
        bench.press(Qt::Key_Home);
        bench.press(Qt::Key_Right);
        bench.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.keys(), "0:0 0.1:40 0.3:60");
        bench.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(bench.keys(), "0:0 0.2:40 0.4:60");
        bench.press(Qt::Key_End);
        bench.press(Qt::Key_K);
        QCOMPARE(bench.keys(), "0:0 0.2:40 0.4:60 0.9:60");
    }

    void easingLoopAndLengthAreSetBesideTheSheet() {
        Bench bench;
        bench.clickCell(DopeLayout::keyRow, 6);
        bench.Studio::choose("ease", "Hold");
        QCOMPARE(bench.clip().keys[2].ease, Ease::Hold);
        bench.click("loops");
        QVERIFY(bench.clip().loops);
        Studio::type(bench.visible<NumberField>("seconds"), "2\r");
        QCOMPARE(bench.keys(), "0:0 0.8:40 1.2:60");
        Studio::type(bench.visible<NumberField>("frames"), "5\r");
        QCOMPARE(bench.keys(), "0:0 0.8:40");
        QCOMPARE(bench.steps(), 4);
        QVERIFY(bench.document().problems().empty());
    }

    void eventsAreAddedDraggedRenamedAndDeleted() {
        Bench bench;
        bench.answerWithText("strike");
        QTest::mouseDClick(bench.sheet().viewport(), Qt::LeftButton, {}, bench.cell(DopeLayout::eventRow, 2));
        bench.dragCell(DopeLayout::eventRow, 2, 6);
        bench.answerWithText("<b>snap");
        QTest::mouseDClick(bench.sheet().viewport(), Qt::LeftButton, {}, bench.cell(DopeLayout::eventRow, 6));
        QCOMPARE(bench.clip().events, (std::vector<ClipEvent>{{"<b>snap", 0.6}}));
        bench.click("delete-keys-button");
        QCOMPARE(bench.clip().events.size(), 0);
        QCOMPARE(bench.keys(), "0:0 0.4:40 0.6:60");
        QCOMPARE(bench.steps(), 4);
    }

    void aDraggedTipFollowsThePointer_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QPointF>("by");
        QTest::addRow("paw") << "fore" << QPointF(2, -3);
        QTest::addRow("hand") << "arm" << QPointF(-2, -4);
        QTest::addRow("mouth") << "face" << QPointF(3, 2);
    }

    void aDraggedTipFollowsThePointer() {
        QFETCH(QString, part);
        QFETCH(QPointF, by);
        Bench bench;
        bench.seek(2);
        const Path channel{"reach", part.toStdString()};
        const QPointF before = bench.gripOf(channel);
        const double zoom = bench.zoom();
        bench.slide(channel, by);
        QCOMPARE(bench.zoom(), zoom);
        QTRY_VERIFY(!bench.field("clips.wave.keys.1.reach." + part).visibleRegion().isEmpty());
        QVERIFY(isNear(bench.gripOf(channel), before + by));
        QCOMPARE(bench.keys(), "0:0 0.2:20 0.4:40 0.6:60");
        QCOMPARE(bench.steps(), 1);
        bench.document().history().undo();
        QCOMPARE(bench.keys(), "0:0 0.4:40 0.6:60");
    }

    void aBoneIsSlidTurnedAndScaledByItsHandles() {
        Bench bench;
        bench.seek(4);
        const Path head{"bones", "head"};
        bench.slide(head, {-2, -3});
        bench.turnAQuarter(head);
        const PoseHandle square = bench.handle(head, Kind::Scale);
        Studio::drag(bench.canvas(), square.at, square.anchor + (square.at - square.anchor) * 1.5);
        const BoneMorph morph = bench.clip().keys[1].bones["head"];
        QCOMPARE(morph.at, (Vec3{-2, 0, 3}));
        QVERIFY(std::abs(morph.tilt - 90) <= 2);
        QVERIFY(std::abs(morph.scale - 0.5) <= 0.03);
        QCOMPARE(bench.steps(), 3);
    }

    void theRingTurnsAboutTheAxisThatFacesTheViewer() {
        Bench bench;
        const Path body{"bones", "body"};
        bench.visible<QTabBar>("side").setCurrentIndex(1);
        bench.turnAQuarter(body);
        QVERIFY(std::abs(bench.clip().keys[0].bones["body"].turn - 90) <= 2);
        bench.document().history().undo();
        bench.visible<QTabBar>("side").setCurrentIndex(2);
        bench.turnAQuarter(body);
        QVERIFY(std::abs(bench.clip().keys[0].bones["body"].roll - 90) <= 2);
    }

    void theWholeAnimalFollowsItsGrip() {
        Bench bench;
        const QPointF before = bench.gripOf({"reach", "hind"});
        bench.slide({"whole"}, {3, -2});
        QVERIFY(isNear(bench.gripOf({"reach", "hind"}), before + QPointF(3, -2)));
    }

    void theInspectorShowsTheFrameAndItsFirstEditRecordsAKey() {
        Bench bench;
        bench.seek(1);
        QCOMPARE(bench.field("clips.wave.keys.1.tail").value(), 10.0);
        QCOMPARE(bench.steps(), 0);
        Studio::type(bench.field("clips.wave.keys.1.wings"), "25\r");
        QCOMPARE(bench.keys(), "0:0 0.1:10 0.4:40 0.6:60");
        QCOMPARE(bench.clip().keys[1].wings, 25.0);
        QCOMPARE(bench.steps(), 1);
    }

    void theInspectorPosesTheChosenBoneOfAStockClip() {
        Bench bench("hurt");
        bench.choose({"bones", "head"});
        for (const char* degrees : {"30\r", "-20\r"}) {
            Studio::type(bench.field("clips.hurt.keys.0.bones.head.tilt"), degrees);
            QCOMPARE(bench.clip().keys.at(0).bones["head"].tilt, QString(degrees).toDouble());
            QCOMPARE(bench.steps(), 1);
            bench.document().history().undo();
            QCOMPARE(idsOf(bench.kit().clips), Names{"wave"});
        }
    }

    void aBoneChosenInTheOutlineIsPosedAndNotReshaped() {
        Bench bench;
        bench.visible<QTabWidget>("panels").setCurrentIndex(0);
        auto& outline = bench.visible<KitOutline>();
        const QModelIndex head = outline.outline().find({bench.selection().entity(), {"bones", "head"}});
        QTest::mouseClick(outline.viewport(), Qt::LeftButton, {}, outline.visualRect(head).center());
        QCOMPARE(outline.currentIndex(), head);
        Studio::type(bench.field("clips.wave.keys.0.bones.head.tilt"), "15\r");
        QCOMPARE(bench.clip().keys[0].bones["head"].tilt, 15.0);
        QCOMPARE(bench.kit().bones["head"].tilt, 0.0);
    }

    void scrubbingAndTheOnionSkinChangeOnlyThePicture() {
        Bench bench("attack");
        const QImage first = bench.canvas().grab().toImage();
        bench.dragCell(DopeLayout::rulerRow, 0, 3);
        const QImage skinned = bench.canvas().grab().toImage();
        QVERIFY(skinned != first);
        bench.press(Qt::Key_O);
        QVERIFY(bench.canvas().grab().toImage() != skinned);
        QCOMPARE(bench.steps(), 0);
    }

    void playingFollowsTheClock() {
        Bench bench;
        bench.seek(0);
        bench.press(Qt::Key_P);
        bench.playback().setPlaying(false);
        bench.playback().advance(15);
        bench.press(Qt::Key_K);
        QCOMPARE(bench.keys(), "0:0 0.2:20 0.4:40 0.6:60");
    }

    void theFacingsAndSeedsFollowADragAndPlay() {
        Bench bench;
        auto& seeds = *bench.visible<ClipGallery>().findChild<SpecimenGrid*>();
        const QImage facings = bench.facings(), seeded = seeds.grab().toImage();
        const QPointF grip = bench.handle({"reach", "arm"}).at;
        QTest::mousePress(&bench.canvas(), Qt::LeftButton, {}, grip.toPoint());
        Studio::dragTo(bench.canvas(), grip + QPointF(-3, -6) * bench.zoom());
        QVERIFY(bench.facings() != facings);
        QTRY_VERIFY(seeds.grab().toImage() != seeded);
        QTest::mouseRelease(&bench.canvas(), Qt::LeftButton);
        const QImage raised = bench.facings();
        bench.playback().advance(30);
        QVERIFY(bench.facings() != raised);
    }

    void aClawSnapReplacesOnlyTheAttack() {
        Bench bench("hurt");
        bench.answerWithText("Attack");
        bench.click("new-clip-button");
        bench.clipId = "attack";
        bench.seek(2);
        bench.slide({"reach", "arm"}, {-2, -5});
        bench.seek(4);
        bench.turnAQuarter({"bones", "finger"});
        bench.answerWithText("strike");
        bench.click("add-event-button");
        const std::vector<ClipPlan> clips = clipsOf(bench.document().catalog()->species.front());
        const ClipPlan& attack = clips[findClip(clips, "attack")];
        QCOMPARE(attack.keyed->keys.size(), 3);
        QCOMPARE(attack.events.at(0).name, "strike");
        QCOMPARE(attack.events.at(0).frame, 4);
        QVERIFY(bench.document().problems().empty());
        QCOMPARE(idsOf(bench.kit().clips), (Names{"wave", "attack"}));
    }

    void aMaskIsSlidByKeysOrPaintedFrameByFrame() {
        Bench bench("hurt", "moth");
        bench.answerWithText("Flap");
        bench.click("new-clip-button");
        bench.clipId = "flap";
        bench.seek(2);
        bench.slide({"whole"}, {0, -2});
        QVERIFY(bench.clip().keys.at(1).whole.up > 0);
        bench.visible<QTabWidget>("panels").setCurrentIndex(2);
        auto& grid = bench.visible<PixelGrid>();
        QTest::mouseClick(&grid, Qt::RightButton, {}, grid.cellRect(0, 0).center().toPoint());
        QCOMPARE(bench.clip().pictures.size(), 8);
        QCOMPARE(bench.clip().pictures[0], (Picture{".....", ".....", "x.x.x", "xxxxx", "..x.."}));
        QCOMPARE(bench.clip().pictures[2], (Picture{"..x.x", "xxxxx", "..x..", ".....", "....."}));
        QCOMPARE(bench.kit().mask.side, (std::vector<Picture>{{"x.x.x", "xxxxx", "..x.."}}));
    }

    void aBrokenClipCanStillBeMended() {
        Bench bench;
        bench.document().set(bench.entity, {"clips", "wave", "keys", "2", "time"}, Tree::ofNumber(5));
        QVERIFY(bench.document().isStale());
        bench.selection().select(bench.entity, {"clips", "wave", "keys", "2", "time"});
        bench.click("delete-keys-button");
        QVERIFY(!bench.document().isStale());
    }

    void theActionsPageOpensAClipInTheTimeline() {
        Bench bench;
        bench.visible<QTabBar>("mode").setCurrentIndex(0);
        QCOMPARE(bench.selection().path(), Path{});
        bench.selection().select({Section::Species, "crab"});
        for (QTabBar* pages : bench.findChildren<QTabBar*>())
            for (int page = 0; page < pages->count(); ++page)
                if (pages->tabText(page) == "Actions")
                    pages->setCurrentIndex(page);
        bench.click("edit-clip");
        QCOMPARE(bench.visible<QListWidget>("clips").currentItem()->text(), "Idle");
    }
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
