// An artist's work in the real window: colours, the clipboard, several things at once, tracing and touch-ups.
#include "studio.h"

#include "kit/kit_canvas.h"
#include "species/seed_gallery.h"
#include "species/touch_up_canvas.h"
#include "studio/borrow_dialog.h"
#include "studio/editor_tabs.h"
#include "studio/pack_tree.h"
#include "studio/problems_panel.h"
#include "widgets/outline_view.h"
#include "widgets/specimen_grid.h"

#include <QClipboard>
#include <QRadioButton>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

using namespace fauna;
using namespace fauna::test;

namespace {

const EntityRef hoofed{Section::Kits, "hoofed"}, meadow{Section::Biomes, "meadow"};

/// The studio on the frozen pack.
struct Desk : Studio {
    Desk() { document().start(frozenPack()); }

    const Pack& pack() { return document().pack(); }
    OutlineView& tree() { return *visible<PackTree>().findChild<OutlineView*>(); }
    void turnTo(const QString& switcher, const QString& page) {
        auto& bar = visible<QTabBar>(switcher);
        for (int index = 0; index < bar.count(); ++index)
            if (bar.tabText(index) == page)
                bar.setCurrentIndex(index);
    }

    /// Clicks the first entity in the tree, and the others with Ctrl.
    void clickInTree(Section section, const Names& ids) {
        for (const std::string& id : ids) {
            QTRY_VERIFY(tree().outline().find({{section, id}}).isValid());
            const QModelIndex row = tree().outline().find({{section, id}});
            tree().scrollTo(row);
            QTest::mouseClick(tree().viewport(), Qt::LeftButton,
                              id == ids.front() ? Qt::NoModifier : Qt::ControlModifier,
                              tree().visualRect(row).center());
        }
    }

    void press(QWidget& widget, const QKeySequence& keys) {
        activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(this));
        widget.setFocus();
        QTest::keySequence(&widget, keys);
    }

    QToolButton& toggle(const QString& path, const QString& text) {
        const auto toggles = visible<QWidget>(path).findChildren<QToolButton*>();
        return **std::ranges::find(toggles, text, &QToolButton::text);
    }

    /// A look at the window, for whoever sets FAUNAKIT_SCREENS.
    void photograph(const QString& name, QWidget* widget = nullptr) {
        if (!qEnvironmentVariableIsSet("FAUNAKIT_SCREENS"))
            return;
        QTest::qWait(400);
        (widget != nullptr ? widget : this)
            ->grab()
            .save(qEnvironmentVariable("FAUNAKIT_SCREENS") + "/" + name + ".png");
    }
};

} // namespace

class ArtistJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fiveSpeciesTurnNocturnalInOneEdit() {
        Desk desk;
        const Names five{"deer", "gull", "hare", "wolf", "bat"};
        desk.document().set({Section::Species, "gull"}, {"active"}, Tree::ofList({Tree::ofText("dusk")}));
        desk.clickInTree(Section::Species, five);
        QCOMPARE(desk.selection().items().size(), 5U);
        QCOMPARE(desk.field("mass_kg").placeholderText(), "mixed");
        QVERIFY(desk.toggle("active", "Night").property("mixed").toBool());
        desk.photograph("several");
        const Pack before = desk.pack();
        desk.toggle("active", "Night").click();
        for (const std::string& id : five)
            QCOMPARE(std::ranges::count(desk.pack().species.at(id)->active, Period::Night), 1);
        QVERIFY(desk.pack().species.at("gull")->active == (std::vector{Period::Dusk, Period::Night}));
        desk.trigger("undo");
        QVERIFY(desk.pack() == before);
    }

    void twoRowsAreEditedMovedAndCutTogether() {
        Desk desk;
        desk.selection().select(meadow);
        auto& table = desk.visible<QTableView>("spawns");
        for (const int row : {0, 2})
            QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier,
                              table.visualRect(table.model()->index(row, 0)).center());
        desk.toggle("spawns.0.active", "Day").click();
        const std::vector<Spawn> rows = desk.pack().biomes.at("meadow")->spawns;
        // The rows showed their species' hours, so the click takes the day away.
        QVERIFY((rows[0].active == std::vector{Period::Dawn, Period::Dusk, Period::Night}));
        QVERIFY(rows[2].active == rows[0].active && rows[1].active.empty());
        desk.press(table, {"Alt+Down"});
        QVERIFY(desk.pack().biomes.at("meadow")->spawns[1] == rows[0] &&
                desk.pack().biomes.at("meadow")->spawns[3] == rows[2]);
        desk.press(table, QKeySequence::Cut);
        QCOMPARE(desk.pack().biomes.at("meadow")->spawns.size(), rows.size() - 2);
        desk.press(table, QKeySequence::Paste);
        QVERIFY(desk.pack().biomes.at("meadow")->spawns.back() == rows[2]);
    }

    void oneNumberOfAMixedVectorLeavesTheOthers() {
        Desk desk;
        const Kit before = *desk.pack().kits.at("hoofed");
        desk.selection().selectAll({{hoofed, {"bones", "body"}}, {hoofed, {"bones", "head"}}});
        Studio::type(desk.field("bones.body.at"), "3\r");
        for (const char* id : {"body", "head"}) {
            const Vec3 old = before.bones.find(id)->at;
            QVERIFY(desk.pack().kits.at("hoofed")->bones.find(id)->at == (Vec3{3, old.y, old.z}));
        }
    }

    void severalPartsMoveAndGoTogether() {
        Desk desk;
        const Kit before = *desk.pack().kits.at("hoofed");
        const Names ids{idsOf(before.parts)[0], idsOf(before.parts)[1]};
        desk.selection().selectAll({{hoofed, {"parts", ids[0]}}, {hoofed, {"parts", ids[1]}}});
        auto& canvas = desk.visible<KitCanvas>();
        desk.press(canvas, {"Up"});
        for (const std::string& id : ids)
            QVERIFY(desk.pack().kits.at("hoofed")->parts.find(id)->points[0].at.z >
                    before.parts.find(id)->points[0].at.z);
        desk.press(canvas, QKeySequence::Delete);
        QCOMPARE(desk.pack().kits.at("hoofed")->parts.size(), before.parts.size() - 2);
        QCOMPARE(desk.document().history().count(), 2);
    }

    void earsGoToAKitInAnotherWindowOverATracedPicture() {
        const QTemporaryDir folder;
        {
            Desk source;
            source.selection().select({Section::Kits, "canine"}, {"bones", "ears"});
            source.press(source.visible<KitCanvas>(), QKeySequence::Copy);
        }
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "[kits, canine, bones, ears]");
        Desk desk;
        desk.document().start({});
        desk.answerWithText("Elephant");
        desk.trigger("new-kit");
        QImage picture(400, 300, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        picture.save(folder.filePath("elephant.png"));
        auto& canvas = desk.visible<KitCanvas>();
        const QPoint probe = canvas.toWidget({-10, -10}).toPoint();
        const QColor bare = canvas.grab().toImage().pixelColor(probe);
        QVERIFY(canvas.openReference(folder.filePath("elephant.png")));
        QVERIFY(canvas.grab().toImage().pixelColor(canvas.toWidget({-10, -10}).toPoint()).red() >
                bare.red() + 40);
        desk.trigger("add-tube");
        desk.trigger("add-bone");
        desk.press(canvas, QKeySequence::Paste);
        QCOMPARE(desk.pack().kits.at("elephant")->bones.find("ears")->parent, "head");
        QVERIFY(!desk.document().isStale());
        desk.photograph("trace");

        const QRectF place = canvas.reference().place();
        desk.trigger("move-reference");
        Studio::drag(canvas, canvas.toWidget({0, -10}), canvas.toWidget({3, -10}));
        QCOMPARE(canvas.reference().place(), place.translated(3, 0));
        canvas.removeReference();
    }

    void aSpeciesIsBorrowedIntoAnEmptyPackEvenAfterAnotherSearch() {
        Desk desk;
        desk.document().start({});
        desk.answer<BorrowDialog>([&](BorrowDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("parrot");
            dialog.findChild<OutlineView*>()->showSelection({{{Section::Species, "parrot"}}});
            desk.photograph("borrow", &dialog);
            dialog.findChild<QLineEdit*>()->setText("palm");
            dialog.accept();
        });
        desk.trigger("borrow");
        QCOMPARE(desk.selection().entity().text(), "species/parrot");
        QCOMPARE(idsOf(desk.pack().species), Names{"parrot"});
        QVERIFY(!desk.document().isStale());
    }

    void aGreenAnimalInTheGamesOwnPalette() {
        REQUIRE_SAMPLES();
        Desk desk;
        QVERIFY(desk.files().importFiles({samplePath("palettes/pico-8.gpl")}));
        desk.photograph("palette");
        desk.pick("use-in-biome", "Meadow");
        desk.selection().select({Section::Species, "wolf"});
        desk.turnTo("species-modes", "Coat");
        const Image before = Scene(desk.document().catalog(), {.biome = "meadow", .spawning = false}).draw();
        for (const auto& [role, ramp] : {std::pair{"flank", "green"}, {"back", "red"}})
            desk.choose(QString("ramp coat.") + role, ramp);
        desk.photograph("coat");
        Scene scene(desk.document().catalog(), {.biome = "meadow", .spawning = false});
        QVERIFY(scene.draw().cells() == before.cells());
        QVERIFY(scene.world().place("wolf", 3).empty());
        const InkColours colours = scene.colours();
        QVERIFY(std::ranges::any_of(scene.draw().cells(),
                                    [&](std::uint8_t ink) { return colours[ink].rgb == 0xff004d; }));
    }

    void threePixelsOfOneFrameAreFixed() {
        Desk desk;
        desk.selection().select({Section::Species, "deer"});
        desk.turnTo("species-modes", "Touch up");
        desk.choose("touch-up-clip", "Attack");
        desk.visible<QSpinBox>("touch-up-frame").setValue(3);
        desk.visible<QListWidget>("touch-up-inks").setCurrentRow(static_cast<int>(Ink::White));
        auto& canvas = desk.visible<TouchUpCanvas>();
        Studio::drag(canvas, canvas.toWidget({-1, -14}), canvas.toWidget({1, -14}));
        const TouchUp made = desk.pack().species.at("deer")->touchUps.at(0);
        QCOMPARE(made.rows, Picture{"aaa"});
        QCOMPARE(made.inks, Names{"white"});
        QVERIFY(made.clip == "attack" && made.frame == 2 && made.left == -1 && made.top == -14);
        QCOMPARE(desk.document().history().count(), 1);

        desk.document().set(hoofed, {"bones", "head", "scale"}, Tree::ofNumber(1.4));
        desk.photograph("touch-up");
        desk.click("keep-touch-up");
        QVERIFY(desk.pack().species.at("deer")->touchUps.at(0).paintedOver != made.paintedOver);
        QCOMPARE(desk.pack().species.at("deer")->touchUps.at(0).rows, made.rows);
    }

    void aSettingIsFoundByADesignersWord() {
        Desk desk;
        desk.selection().select(hoofed);
        desk.visible<QLineEdit>("find-setting").setText("crab");
        desk.click("sideways");
        QVERIFY(desk.pack().kits.at("hoofed")->sideways);
        QTRY_VERIFY(desk.findChild<QWidget*>("mass_kg") == nullptr);
    }

    void aSearchThatFindsNothingInTheNextSelectionEmptiesTheInspector() {
        Desk desk;
        const EntityRef meadow{Section::Biomes, "meadow"};
        desk.selection().select(meadow);
        desk.visible<QLineEdit>("find-setting").setText("most at once");
        QVERIFY(desk.findChild<QWidget*>("caps") != nullptr);
        desk.selection().select(meadow, {"spawns", "1"});
        QTRY_VERIFY(desk.findChild<QWidget*>("caps") == nullptr);
    }

    void whileAPoseRecordsTheInspectorChangesOnlyThatPose() {
        Desk desk;
        desk.selection().select(hoofed, {"poses", "graze"});
        desk.selection().select(hoofed, {"bones", "head"});
        Studio::type(desk.field("bones.head.roll"), "20\r");
        const Bone head = *desk.pack().kits.at("hoofed")->bones.find("head");
        QCOMPARE(head.roll, 0.0);
        QCOMPARE(head.morphs.find("graze")->roll, 20.0);
        QCOMPARE(desk.field("bones.head.roll").value(), 20.0);
    }

    void aPoseNamedDieIsNotTakenInAPause() {
        Pack pack = frozenPack();
        pack.kits.at("hoofed").update([](Kit& kit) { kit.poses["die"].weight = 1000; });
        const CatalogPtr catalog = catalogOf(pack);
        const int die = indexOf(idsOf(posesOf(*catalog->kits.at("hoofed"))), "die");
        Scene scene(catalog, {.biome = "meadow", .spawning = false});
        QVERIFY(scene.world().place("deer", 12).empty());
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            scene.world().step();
            for (const Animal& animal : scene.world().animals())
                QVERIFY(animal.task.pose != die);
        }
    }

    void eatingASpeciesEndsIgnoringIt() {
        Desk desk;
        const EntityRef gull{Section::Species, "gull"};
        desk.document().set(gull, {"relations", "deer"}, Tree::ofText("ignores"));
        desk.document().set(gull, {"eats", "deer"}, Tree::ofNumber(0.5));
        QVERIFY(desk.pack().species.at("gull")->relations.find("deer") == nullptr);
    }

    void aPaletteThatNoBiomeUsesShowsItsTerrain() {
        Desk desk;
        desk.answerWithText("Ash");
        desk.trigger("new-palette");
        const QImage before = desk.previewed();
        desk.document().set({Section::Palettes, "ash"}, {"terrain", "grass"}, Tree::ofText("earth"));
        QVERIFY(desk.previewed() != before);
    }

    void whatIsInUseIsReplacedOrItsUsesAreRemoved() {
        Desk desk;
        desk.clickInTree(Section::Species, {"hare"});
        desk.answer<QDialog>([&](QDialog& dialog) {
            desk.photograph("delete", &dialog);
            dialog.findChild<QComboBox*>()->setCurrentText("Deer");
            dialog.findChild<QRadioButton*>("replace-uses")->click();
            dialog.accept();
        });
        desk.press(desk.tree(), QKeySequence::Delete);
        QVERIFY(!desk.pack().species.contains("hare") && !desk.document().isStale());
        QCOMPARE(desk.pack().biomes.at("meadow")->spawns.size(),
                 frozenPack().biomes.at("meadow")->spawns.size());

        desk.clickInTree(Section::Kits, {"hoofed"});
        desk.answer<QDialog>([](QDialog& dialog) { dialog.accept(); });
        desk.press(desk.tree(), QKeySequence::Delete);
        QVERIFY(!desk.pack().species.contains("deer") && !desk.document().isStale());
    }

    void anUndoneImportTakesItsNotesAlong() {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("two.hex"), "000000\nffffff\n");
        Desk desk;
        QVERIFY(desk.files().importFiles({folder.filePath("two.hex")}));
        const auto isNoted = [&] {
            return !desk.findChild<ProblemsPanel*>()->findItems("2 colours", Qt::MatchContains, 1).isEmpty();
        };
        QVERIFY(isNoted());
        desk.trigger("undo");
        QTRY_VERIFY_WITH_TIMEOUT(!isNoted(), 30000);
    }

    void aFifthPageClosesNoOtherAndTheGalleryLeavesTheLand() {
        Desk desk;
        desk.clickInTree(Section::Species, {"deer"});
        for (const char* id : {"gull", "hare", "wolf", "bat"})
            desk.selection().select({Section::Species, id});
        QVERIFY(desk.visible<EditorTabs>().count() >= 5);
        desk.turnTo("species-modes", "Gallery");
        const std::string land = desk.visible<Preview>().scene()->hash();
        auto& grid = *desk.visible<SeedGallery>().findChild<SpecimenGrid*>();
        QTest::keyClick(&grid, Qt::Key_Right);
        QVERIFY(desk.previewSettings().seed() != 1);
        QCOMPARE(desk.visible<Preview>().scene()->hash(), land);
    }
};

QTEST_MAIN(ArtistJobTest)
#include "artist_job_test.moc"
