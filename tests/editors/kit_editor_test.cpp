#include "support.h"

#include "kit/gene_bar.h"
#include "kit/health_panel.h"
#include "kit/kit_canvas.h"
#include "kit/kit_editor.h"
#include "kit/pixel_grid.h"
#include "kit/shelf_list.h"
#include "studio.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

using namespace fauna;
using namespace fauna::test;

namespace {

/// The studio with one kit open.
struct Bench : Studio {
    EntityRef entity{Section::Kits, "mine"};

    [[nodiscard]] Kit kit() { return *document().pack().kits.at(entity.id); }
    KitCanvas& canvas() { return visible<KitCanvas>(); }
    QImage facings() { return visible<KitEditor>().findChild<PixelView*>()->picture(); }
    void select(const Path& path) { selection().select(entity, path); }
    void openPanel(int index) { visible<QTabWidget>("panels").setCurrentIndex(index); }
    void command(const QString& name) { visible<KitEditor>().findChild<QAction*>(name)->trigger(); }

    void commandNamed(const QString& name, const QString& text) {
        auto* action = visible<KitEditor>().findChild<QAction*>(name);
        answerWithText(text);
        action->trigger();
    }

    void startKit() {
        answerWithText("Mine");
        trigger("new-kit");
    }

    void openHoofed() {
        document().start(frozenPack());
        entity.id = "hoofed";
        select({});
    }

    QPointF handle(Handle::Kind kind, int point = -1) {
        for (const Handle& each : canvas().handles())
            if (each.kind == kind && each.point == point && each.path == selection().path())
                return each.at;
        qFatal("no such handle");
    }

    /// In sprite pixels. The facings must follow before the button is let go.
    void drag(QPointF from, QPointF by) {
        const QImage before = facings();
        const QPoint start = canvas().toWidget(from).toPoint();
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, start);
        for (const double share : {0.5, 1.0})
            dragTo(canvas(), start + canvas().toWidget(by * share) - canvas().toWidget({}));
        QVERIFY2(facings() != before, joined(selection().path(), "/").c_str());
        QTest::mouseRelease(&canvas(), Qt::LeftButton);
    }

    void drop(const char* shelved, QPointF at) {
        QMimeData data;
        data.setData(shelfMimeType, shelved);
        const QPoint place = canvas().toWidget(at).toPoint();
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&canvas(), &enter);
        QDropEvent event(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&canvas(), &event);
    }

    Rig rig(Seed seed = 1) {
        const SpeciesPlan species = showcaseFor(*document().catalog(), entity)->species;
        return buildRig(species, drawSpecimen(species, seed));
    }
};

/// Imports a plain, and lets a wolf loose on a herd of the new kit there.
void watchItFlee(Bench& bench) {
    const QTemporaryDir folder;
    writeBytes(folder.filePath("plains.json"), R"({"spawners": {"creature": []}})");
    QVERIFY(bench.files().importFiles({folder.filePath("plains.json")}, false));
    bench.newSpecies("Grazer", "Mine");
    bench.document().set({Section::Species, "wolf"}, {"eats", "grazer"}, Tree::ofNumber(1));
    bench.selection().select({Section::Biomes, "plains"});
    World& world = bench.visible<Preview>().scene()->world();
    QVERIFY(world.place("grazer", 6).empty() && world.place("wolf", 1).empty());
    const auto flees = [](const Animal& animal) { return animal.task.activity == Activity::Flee; };
    for (int tick = 0; std::ranges::none_of(world.animals(), flees); ++tick) {
        QVERIFY(tick < 60 * ticksPerSecond);
        world.setPlayer({});
        world.step();
    }
}

} // namespace

class KitEditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eitherSideOfAMirroredPartFollowsThePointer_data() {
        QTest::addColumn<double>("side");
        QTest::newRow("above the midline") << -1.0;
        QTest::newRow("below it") << 1.0;
    }

    void eitherSideOfAMirroredPartFollowsThePointer() {
        QFETCH(double, side);
        Bench bench;
        bench.document().start(packFrom(R"(
format: 1
kits:
  mine:
    parts:
      body: {points: [{at: [0, 0, 4], radius: 3}]}
      pod: {mirror: true, points: [{at: [0, 8, 4], radius: 3}]}
)"));
        bench.select({});
        bench.visible<QTabBar>("side").setCurrentIndex(static_cast<int>(OrthoSide::Top));
        bench.drag({0, 8 * side}, {0, 3 * side});
        QVERIFY(std::abs(bench.kit().parts.find("pod")->points[0].at.y - 11) < 0.3);
    }

    void aMouthDrawnWithoutBonesGetsAHeadAndGrazes() {
        Bench bench;
        bench.document().start(packFrom(R"(
format: 1
kits:
  mine:
    bones: {body: {at: [0, 0, 12]}}
    parts:
      spine: {shape: tube, bone: body, points: [{at: [-9, 0, 0], radius: 3.5}, {at: [7, 0, -2], radius: 3.8}]}
      hind: {shape: leg, points: [{at: [-9, 2, -1], radius: 2, bone: body}, {at: [-9, 2, 0]}]}
      fore: {shape: leg, points: [{at: [7, 2, -4], radius: 2, bone: body}, {at: [7, 2, 0]}]}
      neck: {shape: tube, bone: body, points: [{at: [8, 0, -1], radius: 2}, {at: [11, 0, 5], radius: 1.5}, {at: [14, 0, 11], radius: 1.5}]}
      skull: {bone: body, points: [{at: [15, 0, 11], radius: 3}]}
)"));
        bench.select({"parts", "skull"});
        bench.command("add-eye");
        bench.document().set(bench.entity, {"parts", "skull", "capabilities"},
                             Tree::ofList({Tree::ofText("mouth")}));
        const Kit kit = bench.kit();
        QVERIFY(kit.bones.find("head")->at == (Vec3{15, 0, 11}));
        for (const auto& [part, bone] :
             IdMap<std::string>{{"skull", "head"}, {"eye", "head"}, {"neck", "body"}, {"spine", "body"}})
            QCOMPARE(kit.parts.find(part)->bone, bone);
        QCOMPARE(kit.parts.find("neck")->points.back().bone, "head");
        const Showcase showcase = *showcaseFor(*bench.document().catalog(), bench.entity);
        for (const HealthFinding& finding : checkHealth(showcase.species, showcase.palette, {.seeds = 1}))
            QVERIFY2(finding.kind != HealthFinding::Kind::Detached &&
                         finding.part != (Path{"poses", "graze"}),
                     finding.message.c_str());
    }

    void aPoseThatTheKitLacksCanBeSelected() {
        Bench bench;
        bench.startKit();
        bench.command("add-tube");
        bench.select({"poses", "graze"});
        QVERIFY(bench.visible<QWidget>("mass_kg").isEnabled());
    }

    void optionsAreReorderedAndNoPixelChanges() {
        Bench bench;
        bench.openHoofed();
        Names expected = idsOf(bench.kit().slots.find("headgear")->options);
        const QTemporaryDir folder;
        QVERIFY(bench.files().saveInto(folder.filePath("pack")));
        bench.select({"slots", "headgear", "options", expected[1]});
        const auto sheet = [&] {
            bench.trigger("save");
            faunakit({"specimens", folder.filePath("pack"), "deer", "-o", folder.filePath("deer.png")});
            return readBytes(folder.filePath("deer.png"));
        };
        const std::string before = sheet();
        bench.command("move-up");
        bench.command("move-up");
        std::swap(expected[0], expected[1]);
        QVERIFY(sheet() == before);
        QVERIFY(bench.files().open(folder.filePath("pack")));
        QCOMPARE(idsOf(bench.kit().slots.find("headgear")->options), expected);
    }

    void aSixLeggedGrazerIsBuiltByDragging() {
        Bench bench;
        bench.startKit();
        bench.command("add-tube");
        bench.drag(bench.handle(Handle::Kind::Point, 0), {-4, -2});
        bench.drag(bench.handle(Handle::Kind::Point, 2), {0, 2});
        bench.drop("hind_legs", {-9, -14});
        const QImage standing = bench.facings();
        bench.playback().advance(12);
        QVERIFY(bench.rig().feet == 2 && bench.facings() != standing);
        bench.drop("slim_legs", {-2, -12});
        bench.drop("slim_legs", {5, -9});
        bench.drop("brush", {-11, -15});
        QCOMPARE(bench.rig().feet, 6);

        bench.command("add-bone");
        for (const char* addition : {"add-tube", "add-ball", "add-eye"}) {
            bench.select({"bones", "head"});
            bench.command(addition);
        }
        bench.select({"bones", "head"});
        bench.drag(bench.handle(Handle::Kind::Bone), {3, -9});
        bench.drop("muzzle", {12, -27});
        QCOMPARE(idsOf(posesOf(*bench.rig().kit)),
                 (Names{"graze", "drink", "look_up", "sleep", "pounce", "pick_up"}));

        bench.commandNamed("add-gene", "Build");
        bench.select({"parts", "spine"});
        bench.drag(bench.handle(Handle::Kind::Radius, 1), {0, -1});
        QCOMPARE(bench.kit().parts.find("spine")->points[1].morphs.find("build")->radius.along.z, 1);
        bench.visible<GeneBar>().findChild<QSlider*>()->setValue(-20);
        bench.select({"bones", "head"});
        bench.drag(bench.handle(Handle::Kind::Bone), {0, -2});
        QVERIFY(bench.kit().bones.find("head")->morphs.find("build")->at == (Vec3{0, 0, -2}));
        bench.visible<GeneBar>().findChild<QSlider*>()->setValue(0);

        bench.commandNamed("add-slot", "Horns");
        for (const char* horn : {"spike", "curled_horns", "antlers"}) {
            bench.commandNamed("add-option", horn);
            bench.drop(horn, {10, -30});
        }
        QSet<QString> horns;
        for (Seed seed = 1; seed <= 24; ++seed)
            horns << toQt(bench.rig(seed).parts.back().plan->path.back());
        QCOMPARE(horns, (QSet<QString>{"muzzle", "horn", "tine"}));
        auto& health = *bench.findChild<HealthPanel*>();
        QTRY_VERIFY_WITH_TIMEOUT(health.isCurrent(), 60000);
        QVERIFY2(health.findings().empty(), qPrintable(health.item(0)->text()));
        QVERIFY(bench.document().problems().empty());

        watchItFlee(bench);

        for (const char* leg : {"hindleg", "leg", "leg_2"}) {
            bench.select({"parts", leg});
            bench.command("delete-part");
        }
        QCOMPARE(bench.rig().feet, 0);
        bench.trigger("undo");
        QCOMPARE(bench.rig().feet, 2);
    }

    void clickingAPixelSelectsItsPartAndEachViewDragsItsOwnAxes() {
        Bench bench;
        bench.openHoofed();
        QTest::mouseClick(&bench.canvas(), Qt::LeftButton, {}, bench.canvas().toWidget({4, -4}).toPoint());
        QCOMPARE(bench.selection().path(), (Path{"parts", "foreleg"}));
        QVERIFY(!bench.document().isModified());

        bench.drag(bench.handle(Handle::Kind::Point, 1), {2, -1});
        bench.canvas().setSide(OrthoSide::Front);
        bench.drag(bench.handle(Handle::Kind::Point, 1), {3, 0});
        bench.canvas().setSide(OrthoSide::Top);
        bench.drag(bench.handle(Handle::Kind::Point, 1), {0, -1});
        QVERIFY(bench.kit().parts.find("foreleg")->points[1].at == (Vec3{4 + 2, 5.8, -6.5 + 1}));
        QCOMPARE(bench.document().history().count(), 3);

        bench.command("duplicate-part");
        bench.command("mirror");
        QCOMPARE(bench.rig().feet, 5);
        QVERIFY(!bench.document().isStale());
    }

    void aFindingLeadsToItsSeed() {
        Bench bench;
        bench.openHoofed();
        const Path horn{"slots", "headgear", "options", "spears", "parts", "horn"};
        bench.document().set(bench.entity, horn / "points" / 0 / "at",
                             Tree::ofList({Tree::ofNumber(0), Tree::ofNumber(2), Tree::ofNumber(20)}));
        bench.openPanel(3);
        auto& health = bench.visible<HealthPanel>();
        QTRY_VERIFY_WITH_TIMEOUT(health.isCurrent(), 60000);
        const auto found = std::find_if(health.findings().begin(), health.findings().end(),
                                        [&](const HealthFinding& finding) { return finding.part == horn; });
        QVERIFY(found != health.findings().end());
        QTest::mouseClick(
            health.viewport(), Qt::LeftButton, {},
            health.visualItemRect(health.item(static_cast<int>(found - health.findings().begin()))).center());
        QCOMPARE(bench.selection().path(), horn);
        QCOMPARE(*bench.previewSettings().recipe().choices.find("headgear"), "spears");
    }

    void aMaskIsPaintedFrameByFrame() {
        Bench bench;
        bench.startKit();
        bench.openPanel(2);
        auto& grid = bench.visible<PixelGrid>();
        const auto paint = [&](int x, int y, Qt::MouseButton button) {
            QTest::mouseClick(&grid, button, {}, grid.cellRect(x, y).center().toPoint());
        };
        const QList<QCheckBox*> switches = grid.parentWidget()->findChildren<QCheckBox*>();
        bench.visible<QComboBox>("brush").setCurrentText("white");
        switches[1]->setChecked(true);
        paint(2, 4, Qt::LeftButton);
        grid.parentWidget()->findChild<QPushButton*>()->click();
        switches[0]->setChecked(true);
        paint(3, 4, Qt::LeftButton);
        paint(2, 4, Qt::RightButton);
        const Kit kit = bench.kit();
        QCOMPARE(kit.mask.side.at(0).back(), "..w.w..");
        QCOMPARE(kit.mask.side.at(1).back(), "...a...");
        QVERIFY(*kit.legend.find("a") == (Letter{"white", 0.5, {}}));
    }

    void aFaceIsRepaintedForOneFacing() {
        Bench bench;
        bench.openHoofed();
        const auto sprite = [&](Facing facing) {
            return paintSprite(bench.rig(), facing, {}, bench.document().catalog()->defaultPalette).image;
        };
        const Image side = sprite(Facing::East), front = sprite(Facing::South);
        bench.select({"parts", "eye"});
        bench.openPanel(2);
        QTest::keyClicks(&bench.visible<QComboBox>("facing"), "Front");
        bench.visible<QComboBox>("brush").setCurrentText("white");
        QTest::keyClick(&bench.visible<PixelGrid>(), Qt::Key_Space);
        QVERIFY(sprite(Facing::East) == side && sprite(Facing::South) != front);
    }
};

QTEST_MAIN(KitEditorTest)
#include "document/showcase.h"
#include "kit_editor_test.moc"
