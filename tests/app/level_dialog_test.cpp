#include "studio.h"
#include "tiled_levels.h"

#include "studio/level_dialog.h"
#include "studio/level_view.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QTreeView>

using namespace fauna;
using namespace fauna::test;

namespace {

void clickCell(QDialog& dialog, int column, int row, Qt::KeyboardModifiers modifiers = {}) {
    auto* plan = dialog.findChild<LevelView*>("plan");
    QTest::mouseClick(plan, Qt::LeftButton, modifiers,
                      plan->cellsToWidget().map(QPointF(column + 0.5, row + 0.5)).toPoint());
}

void chooseTerrain(QDialog& dialog, const QString& name) {
    auto* box = dialog.findChild<QComboBox*>("terrain");
    box->setCurrentText(name);
    Q_EMIT box->activated(box->currentIndex());
}

/// The texts of the selected row, with bars between.
QString selectedRow(QDialog& dialog) {
    QStringList texts;
    for (const QModelIndex& index : dialog.findChild<QTreeView*>()->selectionModel()->selectedIndexes())
        texts << index.data().toString();
    return texts.join('|');
}

const Map& pondIn(Studio& studio) {
    return *studio.document().pack().maps.at("pond");
}

/// Drops the pond, and makes its water marsh.
void importPondAsMarsh(Studio& studio) {
    studio.answer<LevelDialog>([](QDialog& dialog) {
        clickCell(dialog, 2, 1);
        chooseTerrain(dialog, "Marsh");
        dialog.accept();
    });
    studio.files().takeDropped({"pond.tmx"});
}

} // namespace

class LevelDialogTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void severalTilesAreCorrectedAtOnce() {
        const ScratchFolder folder("tiled");
        Studio studio;
        const Pack before = studio.document().pack();
        QString shown;
        QColor planned;
        studio.answer<LevelDialog>([&](QDialog& dialog) {
            clickCell(dialog, 2, 1);
            shown = selectedRow(dialog);
            clickCell(dialog, 1, 1, Qt::ControlModifier);
            chooseTerrain(dialog, "Rock");
            dialog.findChild<QCheckBox*>("blocked")->click();
            planned = dialog.findChild<LevelView*>("plan")->plan().pixelColor(3, 2);
            dialog.accept();
        });
        studio.files().takeDropped({"ground.png", "pond.tmx", "ground.tsx"});

        QCOMPARE(shown, "ground:1|4|Water||Terrain set 'Pond'");
        QCOMPARE(planned, QColor((*terrainsOf(before).find("rock"))->planColour.rgb));
        QCOMPARE(rowsText(pondIn(studio).terrain.rows), "gggggg grrrgg grrrgg gggggg");
        QCOMPARE(rowsText(pondIn(studio).blocked), ".....x .xxx.. .xxx.. xx....");
        QCOMPARE(idsOf(pondIn(studio).tiled.corrections), (Names{"ground:1", "ground:2"}));
        QCOMPARE(studio.selection().entity().text(), "maps/pond");
        studio.trigger("undo");
        QVERIFY(studio.document().pack() == before);
    }

    void clickingAgainReachesTheTileBeneath() {
        const ScratchFolder folder("tiled");
        Studio studio;
        QStringList shown;
        studio.answer<LevelDialog>([&](QDialog& dialog) {
            for (int click = 0; click < 3; ++click) {
                clickCell(dialog, 5, 0);
                shown << selectedRow(dialog).section('|', 0, 0);
            }
            dialog.reject();
        });
        QVERIFY(!studio.files().importFiles({"pond.tmx"}, true));
        QCOMPARE(shown, (QStringList{"ground:5", "ground:0", "ground:5"}));
        QVERIFY(!studio.document().isModified());
    }

    void aChangedLevelIsImportedAgainInOneClick() {
        const ScratchFolder folder("tiled");
        Studio studio;
        QVERIFY(!studio.findChild<QAction*>("import-level-again")->isEnabled());
        QVERIFY(studio.files().saveInto("pack"));
        importPondAsMarsh(studio);
        QCOMPARE(pondIn(studio).tiled.file, "../pond.tmx");

        writeBytes("pond.tmx", replaced(readBytes("pond.tmx"), "1,3,2,2,1,1", "1,3,2,2,2,1"));
        studio.trigger("import-level-again");
        QCOMPARE(rowsText(pondIn(studio).terrain.rows), "gggggg gsmmmg gsmmmg gggggg");
    }

    void aCorrectionCanBeTakenBack() {
        const ScratchFolder folder("tiled");
        Studio studio;
        importPondAsMarsh(studio);
        QString shown;
        studio.answer<LevelDialog>([&](QDialog& dialog) {
            clickCell(dialog, 2, 1);
            shown = selectedRow(dialog);
            dialog.findChild<QPushButton*>("use-proposal")->click();
            dialog.accept();
        });
        studio.trigger("correct-level-tiles");
        QCOMPARE(shown, "ground:1|4|Marsh||Corrected from Water");
        QCOMPARE(terrainAt(pondIn(studio), 2, 1), "water");
        QVERIFY(pondIn(studio).tiled.corrections.empty());
    }

    void aLevelThatHasMovedIsAskedFor() {
        const ScratchFolder folder("tiled");
        Studio studio;
        QVERIFY(studio.files().saveInto("pack"));
        importPondAsMarsh(studio);
        QVERIFY(QFile::rename("pond.tmx", "mere.tmx"));
        studio.answer<QFileDialog>([](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QDir::current().filePath("mere.tmx"));
            static_cast<QDialog&>(dialog).accept();
        });
        studio.trigger("import-level-again");
        QCOMPARE(pondIn(studio).tiled.file, "../mere.tmx");
        QCOMPARE(terrainAt(pondIn(studio), 2, 1), "marsh");
    }

    void aMissingPictureIsNamedInTheDialog() {
        const ScratchFolder folder("tiled");
        QVERIFY(QFile::remove("ground.png"));
        Studio studio;
        QString warning;
        studio.answer<LevelDialog>([&](QDialog& dialog) {
            warning = dialog.findChild<QLabel*>("warnings")->text();
            dialog.accept();
        });
        studio.files().takeDropped({"pond.tmx"});
        VERIFY_CONTAINS(warning, "ground.png was left out");
        QCOMPARE(terrainAt(pondIn(studio), 2, 1), "water");
    }

    void aHexagonalLevelIsRefused() {
        const ScratchFolder folder("tiled");
        writeBytes("pond.tmx", replaced(readBytes("pond.tmx"), "orthogonal", "hexagonal"));
        Studio studio;
        QString refusal;
        studio.answer<QMessageBox>([&](QMessageBox& box) {
            refusal = box.text();
            box.accept();
        });
        QVERIFY(!studio.files().importFiles({"pond.tmx"}));
        VERIFY_CONTAINS(refusal, "hexagonal");
    }

    /// With FAUNAKIT_SCREENS, it saves a picture of the dialog for each.
    void samplesShowTheirArt() {
        REQUIRE_SAMPLES();
        Studio studio;
        for (const QString name : {"orthogonal-outside", "isometric_grass_and_water"}) {
            bool showsArt = false;
            studio.answer<LevelDialog>([&](QDialog& dialog) {
                showsArt = dialog.findChild<LevelView*>("art")->isVisible();
                dialog.resize(1180, 700);
                clickCell(dialog, 12, 11);
                if (qEnvironmentVariableIsSet("FAUNAKIT_SCREENS"))
                    dialog.grab().save(qEnvironmentVariable("FAUNAKIT_SCREENS") + "/import-" + name + ".png");
                dialog.accept();
            });
            QVERIFY(studio.files().importFiles({samplePath("tiled/" + name + ".tmx")}));
            QVERIFY(showsArt);
        }
    }
};

QTEST_MAIN(LevelDialogTest)
#include "level_dialog_test.moc"
