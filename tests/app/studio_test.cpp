#include "support.h"

#include "inspector/inspector.h"
#include "jobs/busy_scope.h"
#include "studio.h"
#include "studio/busy_indicator.h"
#include "studio/command_palette.h"
#include "studio/problems_panel.h"
#include "widgets/footfall_chart.h"

#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QToolButton>

using namespace fauna;
using namespace fauna::test;

namespace {

double walkDuty(Studio& studio) {
    return studio.document().pack().gaits.at("walk")->dutyFactor;
}

void enterName(Studio& studio, const QString& action, const QString& name) {
    studio.answerWithText(name);
    studio.trigger(action);
}

} // namespace

class StudioTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void itOpensWithAnimalsMoving() {
        MainWindow window;
        window.show();
        const PixelView& view = *window.findChild<Preview*>()->findChild<PixelView*>();
        const QImage first = view.picture();
        QCOMPARE(first.size(), QSize(320, 180));
        QTRY_VERIFY(view.picture() != first);
    }

    void everyEntityOpensAndFitsASmallScreen() {
        Studio studio;
        for (const EntityRef& entity : entitiesOf(studio.document().pack())) {
            studio.selection().select(entity);
            studio.playback().advance(5);
            QApplication::processEvents();
            QVERIFY2(studio.size() == QSize(1366, 768), entity.text().c_str());
        }
        studio.selection().select({Section::Biomes, "snow"});
        QCOMPARE(studio.visible<Preview>().findChild<PixelView*>()->pixelSize(), 2);
        QVERIFY(!studio.document().isModified());
    }

    void draggingTheDutyFactorChangesTheWalkDuringTheDrag() {
        Studio studio;
        studio.document().start(frozenPack());
        studio.trigger("show-animal");
        auto& chart = studio.visible<FootfallChart>();
        const QImage before = studio.previewed();

        QTest::mousePress(&chart, Qt::LeftButton, {}, chart.pointAt(0, 0.65).toPoint());
        Studio::dragTo(chart, chart.pointAt(0, 0.4));
        QCOMPARE(walkDuty(studio), 0.4);
        QVERIFY(studio.previewed() != before);
        Studio::dragTo(chart, chart.pointAt(0, 0.75));
        QTest::mouseRelease(&chart, Qt::LeftButton);
        QCOMPARE(walkDuty(studio), 0.75);

        QCOMPARE(studio.document().history().count(), 1);
        QTest::keySequence(&studio, QKeySequence::Undo);
        QCOMPARE(studio.previewed(), before);
    }

    void draggingAnInspectorFieldDoesNotRestartTheWorld() {
        Studio studio;
        studio.selection().select({Section::Gaits, "walk"});
        studio.playback().advance(90);
        NumberField& duty = studio.field("duty_factor");
        const double before = walkDuty(studio);
        QTest::mousePress(&duty, Qt::LeftButton, {}, {200, 8});
        for (const int x : {180, 150, 100}) {
            const double last = walkDuty(studio);
            Studio::dragTo(duty, QPointF(x, 8));
            QVERIFY(walkDuty(studio) < last);
        }
        QTest::mouseRelease(&duty, Qt::LeftButton);
        QCOMPARE(studio.visible<Preview>().scene()->world().tick(), 90);
        studio.trigger("undo");
        QCOMPARE(walkDuty(studio), before);
    }

    void typingTakesADecimalCommaAndUndoesFromTheField() {
        Studio studio;
        NumberField& mass = studio.field("mass_kg");
        Studio::type(mass, "12,5\r");
        QCOMPARE(studio.document().pack().species.at("deer")->massKg, 12.5);
        Studio::type(mass, "heavy\r");
        QCOMPARE(mass.text(), "12.5");
        QTest::keyClick(&mass, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.document().isModified());
    }

    void theWheelLeavesAnUnfocusedFieldAlone() {
        Studio studio;
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&studio.visible<QComboBox>("kit"), &wheel);
        QVERIFY(!studio.document().isModified());
    }

    void rerollChangesTheSeedButNotThePack() {
        Studio studio;
        const QImage before = studio.previewed();
        studio.trigger("reroll");
        QVERIFY(studio.previewed() != before);
        Studio::type(studio.visible<NumberField>("seed"), "1\r");
        QCOMPARE(studio.previewed(), before);
        QVERIFY(!studio.document().isModified());
    }

    void anErrorIsListedAndLeadsToItsField() {
        Studio studio;
        studio.document().set({Section::Biomes, "meadow"}, {"spawns", "1", "species"}, Tree::ofText("hair"));
        QVERIFY(studio.findChild<QLabel*>("stale")->isVisible() && !studio.previewed().isNull());
        auto& problems = *studio.findChild<ProblemsPanel*>();
        QTRY_COMPARE(problems.topLevelItemCount(), 1);
        QTRY_VERIFY(problems.isVisible());
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {},
                          problems.visualItemRect(problems.topLevelItem(0)).center());
        QCOMPARE(studio.visible<QComboBox>("spawns.1.species").currentText(), "Hair");
    }

    void entitiesAreAddedRenamedAndUndone() {
        Studio studio;
        studio.newSpecies("<b>Marsh</b> deer");
        QCOMPARE(studio.document().pack().species.at("b_marsh_b_deer")->kit, "hoofed");
        QCOMPARE(studio.visible<Inspector>().findChild<QLabel*>()->textFormat(), Qt::PlainText);

        const Pack before = studio.document().pack();
        studio.selection().select({Section::Species, "deer"});
        enterName(studio, "rename", "Roe");
        QVERIFY(studio.document().pack().species.at("wolf")->eats.find("roe") != nullptr &&
                !studio.document().isStale());
        studio.trigger("undo");
        QVERIFY(studio.document().pack() == before);
    }

    void anEmptyPackBorrowsAKitWithItsGaits() {
        Studio studio;
        studio.trigger("new-empty");
        studio.newSpecies("Dingo", "Canine");
        const Pack& pack = studio.document().pack();
        QCOMPARE(idsOf(pack.kits), Names{"canine"});
        QVERIFY(pack.gaits.contains("trot") && !pack.gaits.contains("flap"));
        QVERIFY(!studio.document().isStale() && !studio.previewed().isNull());
        QCOMPARE(pack.species.at("dingo")->massKg, pack.kits.at("canine")->massKg);
        studio.trigger("undo");
        QVERIFY(studio.document().pack() == Pack{});
    }

    void undoingARenameKeepsTheEntityOpen() {
        Studio studio;
        studio.selection().select({Section::Species, "hare"});
        enterName(studio, "rename", "Jack rabbit");
        studio.trigger("undo");
        QCOMPARE(studio.selection().entity().id, "hare");
        studio.trigger("redo");
        QCOMPARE(studio.selection().entity().id, "jack_rabbit");
    }

    void aFirstBiomeHasTreesAndShowsAtOnce() {
        Studio studio;
        studio.trigger("new-empty");
        studio.newSpecies("Dingo", "Canine");
        enterName(studio, "new-biome", "Outback");
        QVERIFY(studio.document().pack().kits.contains("oak") && !studio.document().isStale());
        QCOMPARE(studio.previewed().size(), QSize(320, 180));
        const QLabel& hint = *studio.visible<QAbstractItemView>("spawns").findChild<QLabel*>();
        QVERIFY(hint.isVisible());
        studio.document().set({Section::Biomes, "outback"}, {"spawns", "0", "species"},
                              Tree::ofText("dingo"));
        QTRY_VERIFY(!hint.isVisible());
    }

    void thePaletteFindsEntitiesAndCommands() {
        Studio studio;
        const auto go = [&](const QString& typed, int down = 0) {
            studio.answer<CommandPalette>([=](CommandPalette& palette) {
                auto* query = palette.findChild<QLineEdit*>();
                QTest::keyClicks(query, typed);
                for (int i = 0; i < down; ++i)
                    QTest::keyClick(query, Qt::Key_Down);
                QTest::keyClick(query, Qt::Key_Return);
                if (palette.isVisible())
                    palette.reject();
            });
            studio.trigger("commands");
        };
        go("WOLF");
        QCOMPARE(toQt(studio.selection().entity().text()), "species/wolf");
        go("biome mead");
        QCOMPARE(studio.selection().entity().text(), "biomes/meadow");
        go("meadow", 1);
        const EntityRef second = studio.selection().entity();
        go("meadow");
        QVERIFY(studio.selection().entity().id == "meadow" && studio.selection().entity() != second);
        go("no such thing");
        QCOMPARE(studio.previewSettings().seed(), 1U);
        go("reroll");
        QVERIFY(studio.previewSettings().seed() != 1);
    }

    void theShortcutsAreListedAndNoneClash() {
        Studio studio;
        for (const char* entity : {"kits/hoofed", "biomes/meadow"}) {
            studio.selection().select(*findEntity(studio.document().pack(), entity));
            QSet<QKeySequence> taken;
            for (const MenuCommand& command : commandsIn(*studio.menuBar())) {
                QVERIFY2(command.keys.isEmpty() || !taken.contains(command.keys), qPrintable(command.title));
                taken << command.keys;
            }
        }
        QString listed;
        studio.answer<QDialog>([&](QDialog& dialog) {
            listed = dialog.findChild<QTreeWidget*>()->findItems("Save", Qt::MatchRecursive).at(0)->text(1);
            dialog.reject();
        });
        studio.trigger("shortcuts");
        QCOMPARE(listed, "Ctrl+S");
    }

    void aSavedPackIsAmongTheRecentOnes() {
        const QTemporaryDir folder;
        Studio studio;
        QVERIFY(studio.files().saveInto(folder.filePath("fen & moor")));
        studio.trigger("new-empty");
        QMenu& recent = *studio.findChild<QMenu*>("recent");
        Q_EMIT recent.aboutToShow();
        QVERIFY(recent.actions().front()->text().startsWith("fen && moor"));
        recent.actions().front()->trigger();
        QVERIFY(studio.document().pack().species.contains("deer"));
        QDir(folder.filePath("fen & moor")).removeRecursively();
        Q_EMIT recent.aboutToShow();
        QVERIFY(!recent.actions().front()->isEnabled());
    }

    void slowWorkIsNamedWhileItLasts() {
        BusyIndicator meter;
        {
            const BusyScope busy("Counting sheep");
            QTRY_VERIFY(meter.isVisible());
            QCOMPARE(meter.findChild<QLabel*>()->text(), "Counting sheep…");
        }
        QTRY_VERIFY(!meter.isVisible());
    }

    void theSmallScreenLayoutIsRememberedAndCanBeLeft() {
        const auto stackedWithPack = [](Studio& studio) {
            QApplication::processEvents();
            return studio.tabifiedDockWidgets(studio.findChild<QDockWidget*>("pack"));
        };
        const auto forget = qScopeGuard([] { QSettings().clear(); });
        {
            Studio studio;
            QVERIFY(stackedWithPack(studio).isEmpty());
            studio.trigger("compact");
            QVERIFY(studio.close());
        }
        Studio studio;
        studio.restoreLayout();
        QVERIFY(stackedWithPack(studio).contains(studio.findChild<QDockWidget*>("inspector")));
        studio.trigger("compact");
        QVERIFY(stackedWithPack(studio).isEmpty());
        QVERIFY(studio.findChild<QDockWidget*>("seeds")->isVisible());
    }

    void everyPixelIsZoomedToTheSameSquareAtAnyDisplayScale() {
        Image frame({0, 0, frameWidth, frameHeight});
        forEachPixel(frame.box(),
                     [&](Pixel at) { frame[at] = static_cast<std::uint8_t>((at.x + 3 * at.y) % 8); });
        const QImage picture =
            toQImage(frame, defaultBiomePalette(*catalogOf(frozenPack())).coloursAt(Period::Day));
        for (const double scale : {1.0, 1.25, 1.5})
            for (const int zoom : {1, 2, 3, 5}) {
                QImage screen(picture.size() * zoom, QImage::Format_RGB32);
                screen.fill(Qt::black);
                screen.setDevicePixelRatio(scale);
                QPainter painter(&screen);
                drawPixels(painter, picture, {{}, screen.deviceIndependentSize()}, zoom);
                int wrong = 0;
                forEachPixel(Box{0, 0, screen.width(), screen.height()}, [&](Pixel at) {
                    wrong += screen.pixel(at.x, at.y) != picture.pixel(at.x / zoom, at.y / zoom) ? 1 : 0;
                });
                QCOMPARE(wrong, 0);
            }
    }

    void closingWithEditsAsksFirst() {
        Studio studio;
        Studio::type(studio.field("mass_kg"), "5");
        studio.answer<QMessageBox>([](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!studio.close());
        QVERIFY(studio.document().isModified());
    }

    void theProgramTakesAScreenshot() {
        const QTemporaryDir folder;
        const QString program = binaryPath("bin/faunakit-studio"), picture = folder.filePath("w.png");
        QCOMPARE(run(program, {"--screenshot", picture, "--open", "kits/hoofed"}).status, 0);
        QCOMPARE(QImage(picture).size(), QSize(1366, 768));
        QCOMPARE(run(program, {"--screenshot", picture, "--open", "kits/none"}).status, 1);
        QCOMPARE(run(program, {"--nonsense"}).status, 2);
    }
};

QTEST_MAIN(StudioTest)
#include "studio_test.moc"
