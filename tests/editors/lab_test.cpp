#include "studio.h"

#include "charts/line_chart.h"
#include "lab/arena_canvas.h"
#include "lab/arena_page.h"
#include "lab/family_tree.h"
#include "lab/trial_page.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTabBar>
#include <QTreeView>

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr int patience = 60000;
enum class Panel { Genomes, Tree, Animal, Rules };

void settle(ArenaController& controller) {
    do
        QTest::qWait(10);
    while (controller.isBusy());
}

/// An empty arena of 40 x 40, paused.
ArenaController& emptyArena(Studio& studio) {
    studio.trigger("lab");
    studio.visible<QTabBar>("experiment").setCurrentIndex(1);
    ArenaController& controller = studio.visible<ArenaPage>().controller();
    settle(controller);
    studio.answer<QDialog>([](QDialog& dialog) {
        const QList<NumberField*> fields = dialog.findChildren<NumberField*>();
        for (int i = 0; i < 3; ++i)
            fields[i]->setValue(i == 0 ? 40 : 0);
        dialog.accept();
    });
    studio.pick("arena-menu", "New arena…");
    settle(controller);
    return controller;
}

void use(Studio& studio, ArenaCanvas::Tool tool, Pixel from, Pixel to) {
    auto& canvas = studio.visible<ArenaCanvas>();
    studio.visible<QTabBar>("arena-tool").setCurrentIndex(static_cast<int>(tool));
    Studio::drag(canvas, canvas.positionOf(from), canvas.positionOf(to));
    settle(studio.visible<ArenaPage>().controller());
}

void show(Studio& studio, Panel side) {
    studio.visible<QTabBar>("arena-views").setCurrentIndex(static_cast<int>(side));
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aChartOfATinyRangeTakesAnotherCurve() {
        LineChart chart("Counts");
        chart.show();
        const LineChart::Curve tiny{{{0, 5}, {1e-12, 5}}, QPen()};
        chart.plot({tiny}, "Minutes", "Animals");
        QApplication::processEvents();
        chart.plot({tiny, tiny}, "Minutes", "Animals");
        QCOMPARE(chart.chart()->series().size(), 2);
    }

    void init() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/genomes")
            .removeRecursively();
    }

    void theTrialPlaysInThePreviewAndAppliesAsOneEdit() {
        Studio studio;
        const Pack before = studio.document().pack();
        const QImage world = studio.previewed();
        studio.trigger("lab");
        const auto status = [&] { return studio.visible<QLabel>("lab-status").text(); };
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("8:00"), patience);
        const QImage trial = studio.previewed();
        QVERIFY(trial != world && trial.size() == world.size());
        for (int step = 0; step < 10; ++step)
            studio.click("lab-step");
        QTRY_VERIFY_WITH_TIMEOUT(!status().startsWith("8:00"), patience);
        QVERIFY(studio.previewed() != trial);

        studio.click("apply-traits");
        QCOMPARE(studio.document().history().count(), 1);
        QVERIFY(!studio.document().isStale());
        const Interval<double> stamina = *studio.document().pack().species.at("hare")->traits.find("stamina");
        QVERIFY(stamina.low < stamina.high);
        studio.trigger("undo");
        QVERIFY(studio.document().pack() == before);

        studio.click("predators");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("0:00"), patience);
        QCOMPARE(studio.visible<TrialPage>().history().samples.at(0).roles.size(), 1U);
        studio.trigger("close-page");
        QVERIFY(studio.previewed() == world);
    }

    void anEmptyPackGetsAHint() {
        Studio studio;
        studio.document().start({});
        studio.trigger("lab");
        QTRY_VERIFY_WITH_TIMEOUT(
            studio.visible<TrialPage>().findChild<QLabel*>("warnings")->text().contains("needs a biome"),
            patience);
    }

    void toolsDrawAndTheInspectorLooksInside() {
        using Tool = ArenaCanvas::Tool;
        Studio studio;
        const ArenaController& controller = emptyArena(studio);
        studio.visible<ArenaCanvas>().brush = {.width = 3, .cover = 1};
        use(studio, Tool::Line, {5, 20}, {30, 22});
        use(studio, Tool::Food, {10, 20}, {10, 20});
        QCOMPARE(controller.report().count.food, 6);
        use(studio, Tool::Animals, {30, 5}, {30, 5});
        QCOMPARE(controller.report().count.animals, 9);
        use(studio, Tool::Erase, {32, 5}, {32, 5});
        QCOMPARE(controller.report().count.animals, 6);

        use(studio, Tool::Inspect, {29, 4}, {29, 4});
        VERIFY_CONTAINS(studio.visible<QLabel>("animal-facts").text(), "Energy 10.0");
        studio.click("lab-step");
        QTRY_COMPARE(studio.visible<QListWidget>("animal-program").currentRow(), 3);
        auto& canvas = studio.visible<ArenaCanvas>();
        const QPointF corner = canvas.positionOf({0, 0});
        use(studio, Tool::Inspect, {10, 10}, {15, 10});
        QVERIFY(std::abs(canvas.positionOf({-5, 0}).x() - corner.x()) < 1.5);

        const QTemporaryDir folder;
        auto& page = studio.visible<ArenaPage>();
        studio.answer<QMessageBox>([](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); });
        QVERIFY(!studio.close());
        QVERIFY(page.save(folder.filePath("a.arena")));
        QCOMPARE(faunakit({"arena", "--open", folder.filePath("a.arena"), "--steps", "0", "--json"})
                     .json()["population"],
                 6);
        page.open(sourcePath("README.md"));
        QTRY_VERIFY(!controller.isBusy());
        VERIFY_CONTAINS(studio.visible<QLabel>("warnings").text(), "not a saved arena");
        QCOMPARE(controller.report().count.animals, 6);
    }

    void aWrittenGenomeIsKeptFilteredAndAdopted() {
        Studio studio;
        ArenaController& controller = emptyArena(studio);
        studio.answer<QDialog>([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Trap Fwd\nTrap Nap");
            VERIFY_CONTAINS(dialog.findChild<QListWidget*>()->item(0)->text(), "Line 2");
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Trap Slp\nTrap Fwd");
            dialog.accept();
        });
        studio.pick("genome-menu", "Write a genome, starting from this one…");
        settle(controller);
        Studio::type(studio.visible<QLineEdit>("genome-comment"), "<b>Dasher");
        use(studio, ArenaCanvas::Tool::Animals, {20, 20}, {20, 20});
        const QAbstractItemModel& rows = *studio.visible<QTreeView>("genomes").model();
        QCOMPARE(rows.rowCount(), 2);
        studio.choose("genome-filter", "Living");
        QCOMPARE(rows.rowCount(), 1);
        QCOMPARE(rows.index(0, 2).data(), "<b>Dasher");
        studio.pick("genome-menu", "Keep in the library");

        controller.advance(6);
        settle(controller);
        show(studio, Panel::Tree);
        controller.select(0);
        auto& tree = studio.visible<FamilyTree>();
        QTest::mouseClick(&tree, Qt::LeftButton, {},
                          {tree.width() / 2, 8 + (tree.height() - tree.fontMetrics().height() - 16) * 3 / 4});
        studio.click("adopt");
        QCOMPARE(studio.document().pack().species.at(studio.selection().entity().id)->name, "<b>Dasher");
        QVERIFY(!studio.document().isStale());

        Studio other;
        ArenaController& fresh = emptyArena(other);
        QMenu& menu = *other.visible<QPushButton>("genome-menu").menu();
        Q_EMIT menu.aboutToShow();
        menu.actions().back()->menu()->actions().front()->trigger();
        settle(fresh);
        QCOMPARE(fresh.selected()->comment, "<b>Dasher");
    }

    void theExampleRunsAndStopsBelowAPopulation() {
        Studio studio;
        studio.trigger("lab");
        studio.visible<QTabBar>("experiment").setCurrentIndex(1);
        ArenaController& controller = studio.visible<ArenaPage>().controller();
        for (settle(controller); controller.report().steps < 600; settle(controller))
            studio.playback().advance(60);
        QVERIFY(controller.report().count.animals > 200 && controller.report().count.genomes > 30);
        show(studio, Panel::Rules);
        Studio::type(studio.visible<NumberField>("stop_below"), "100000\r");
        settle(controller);
        VERIFY_CONTAINS(studio.visible<QLabel>("lab-status").text(), "Stopped");
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
