// The studio never loses work or a file: after a crash, under a dialog, on export, or at an exception.
#include "studio.h"

#include "edits/entity_edits.h"
#include "jobs/latest_job.h"
#include "lab/arena_page.h"
#include "lab/lab.h"
#include "safety/file_safety_notices.h"
#include "safety/guarded_application.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr int patience = 60000;
const EntityRef deer{Section::Species, "deer"};

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

/// The starter pack in `p`, and no recovery copies.
struct PackFolder : ScratchFolder {
    PackFolder() {
        faunakit({"new", "p"});
        QDir(dataFolder()).removeRecursively();
    }
};

QString textOf(const QString& file) {
    return toQt(readBytes(file));
}

QString noticeIn(Studio& studio, const QString& name) {
    const auto* frame = studio.findChild<QFrame*>(name);
    return frame != nullptr ? frame->findChild<QLabel*>()->text() : QString();
}

/// Edits a pack in a studio that ends without saving.
void crashAfter(const QString& pack, const std::function<void(Pack&)>& edit) {
    Studio studio;
    studio.files().open(pack);
    studio.document().edit("Edit", edit);
    studio.safetyNotices().recovery().keep();
}

void nameMeadowMine(Pack& pack) {
    pack.biomes.at("meadow").update([](Biome& biome) { biome.name = "Mine"; });
}

void restoreIn(Studio& studio) {
    studio.safetyNotices().offerRecovery();
    studio.click("restore");
}

/// Answers the next message box, and keeps its text.
void answerBox(Studio& studio, QMessageBox::StandardButton button, QString& text) {
    studio.answer<QMessageBox>([button, &text](QMessageBox& box) {
        text = box.text();
        box.button(button)->click();
    });
}

QPushButton& okOf(QDialog& dialog) {
    return *dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

ExportJob sheetOf(const std::string& species) {
    return {ExportKind::Sheet, QDir::current().filePath(toQt(species) + ".png").toStdString(), {species}};
}

} // namespace

class StudioFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void restoredWorkMeetsLaterChangesAsAReloadDoes_data() {
        QTest::addColumn<QString>("pack");
        QTest::addColumn<QString>("file");
        QTest::newRow("a folder") << "p"
                                  << "p/biomes/meadow.yaml";
        QTest::newRow("an export") << "e.yaml"
                                   << "e.yaml";
    }
    void restoredWorkMeetsLaterChangesAsAReloadDoes() {
        QFETCH(QString, pack);
        QFETCH(QString, file);
        const PackFolder folder;
        faunakit({"export", "p", "-o", "e.yaml"});
        crashAfter(pack, nameMeadowMine);
        faunakit({"set", pack, "biomes/meadow", "spawns.1.weight", "77"});
        faunakit({"set", pack, "biomes/meadow", "name", "Theirs"});

        Studio studio;
        restoreIn(studio);
        VERIFY_CONTAINS(noticeIn(studio, "clash"), "It changed on disk, and you have changed it too");
        QVERIFY(hasErrors(studio.document().save()));
        VERIFY_CONTAINS(textOf(file), "weight: 77");
        studio.click("keep-mine");
        QVERIFY(studio.document().save().empty());
        VERIFY_CONTAINS(textOf(file), "name: Mine");
        VERIFY_CONTAINS(textOf(file), "weight: 77");
    }

    void aRestoredRenameKeepsCommentsAndOtherFilesChanges() {
        const PackFolder folder;
        writeBytes("p/species/deer.yaml",
                   readBytes("p/species/deer.yaml") + "# my research\nx_source: guide\n");
        crashAfter("p", [](Pack& pack) { renameEntity(pack, deer, "stag"); });
        faunakit({"set", "p", "gaits/walk", "name", "Amble"});

        Studio studio;
        restoreIn(studio);
        QVERIFY(studio.document().conflicts().empty() && studio.files().save());
        VERIFY_CONTAINS(textOf("p/species/stag.yaml"), "# my research\nx_source: guide\n");
        VERIFY_CONTAINS(textOf("p/gaits/walk.yaml"), "Amble");
        QVERIFY(!isPresent("p/species/deer.yaml"));
    }

    void aCopyFromTheFirstReleaseIsRestored() {
        for (const bool diskIsNewer : {false, true}) {
            const PackFolder folder;
            writeBytes("p/gaits/lope.yaml", "# my research\nname: Lope\n");
            writeBytes("p/gaits/plod.yaml", "name: Plod\n");
            writeBytes(dataFolder() + "/recovery/old.yaml",
                       "# Faunakit recovery: "
                       "{\"edited\":[\"gaits/lope\",\"gaits/scamper\",\"gaits/"
                       "plod\"],\"format\":1,\"name\":\"P\",\"path\":\"" +
                           QDir("p").absolutePath().toStdString() +
                           "\"}\nformat: 1\ngaits: {scamper: {name: Lope}, plod: {name: Mine}}\n");
            if (diskIsNewer)
                std::filesystem::last_write_time("p/gaits/plod.yaml",
                                                 std::filesystem::file_time_type::clock::now() +
                                                     std::chrono::minutes(1));
            Studio studio;
            restoreIn(studio);
            QCOMPARE(countOf(studio.document().conflicts()), diskIsNewer ? 1 : 0);
            if (diskIsNewer)
                studio.click("keep-mine");
            QVERIFY(studio.files().save());
            QCOMPARE(textOf("p/gaits/plod.yaml"), "name: Mine\n");
            QCOMPARE(textOf("p/gaits/scamper.yaml"), "# my research\nname: Lope\n");
        }
    }

    void aChangeOnDiskUnderADialogIsKept_data() {
        QTest::addColumn<QString>("action");
        for (const char* action : {"import", "rename", "duplicate"})
            QTest::newRow(action) << action;
    }
    void aChangeOnDiskUnderADialogIsKept() {
        QFETCH(QString, action);
        const PackFolder folder;
        writeBytes("p/gaits/lope.yaml", "name: Lope\n");
        writeBytes("moss.hex", "102030\nc85028\n");
        Studio studio;
        studio.files().open("p");
        studio.selection().select({Section::Gaits, "lope"});
        studio.answer<QDialog>([](QDialog& dialog) {
            faunakit({"set", "p", "biomes/meadow", "name", "Theirs"});
            std::filesystem::remove("p/gaits/lope.yaml");
            QTest::qWait(800);
            if (auto* prompt = qobject_cast<QInputDialog*>(&dialog))
                prompt->setTextValue("Scamper");
            dialog.accept();
        });
        if (action == "import")
            QVERIFY(studio.files().importFiles({"moss.hex"}, true));
        else
            studio.trigger(action);
        QTRY_COMPARE_WITH_TIMEOUT(studio.document().pack().biomes.at("meadow")->name, "Theirs", patience);
        QVERIFY(studio.files().save());
        VERIFY_CONTAINS(textOf("p/biomes/meadow.yaml"), "name: Theirs");
        QVERIFY(isPresent(action == "import" ? "p/palettes/moss.yaml" : "p/gaits/scamper.yaml"));
    }

    void anExceptionEndsNothingAndTheWorkIsKept() {
        for (const bool isOnWorker : {false, true}) {
            const PackFolder folder;
            Studio studio;
            studio.document().edit("Edit", nameMeadowMine);
            LatestJob job("Failing", QThread::NormalPriority);
            if (isOnWorker)
                job.start([](const std::atomic_bool&) -> int { throw std::runtime_error("mishap"); },
                          [](int) {});
            else
                QTimer::singleShot(0, &studio, [] { throw std::runtime_error("mishap"); });
            QTRY_VERIFY_WITH_TIMEOUT(noticeIn(studio, "fault").contains("mishap"), patience);
            const QFileInfoList copies = QDir(dataFolder() + "/recovery").entryInfoList({"*.yaml"});
            VERIFY_CONTAINS(textOf(copies.value(0).filePath()), "name: Mine");
        }
    }

    void presetsFollowRenamesAndAskBeforeReplacingARetouchedFile() {
        const PackFolder folder;
        Studio studio;
        studio.files().open("p");
        QVERIFY(studio.exports().run(sheetOf("fox")) && studio.exports().run(sheetOf("deer")));
        writeBytes("fox.png", "retouched");
        studio.document().edit("Rename", [](Pack& pack) { renameEntity(pack, deer, "stag"); });

        QString asked;
        answerBox(studio, QMessageBox::Cancel, asked);
        QVERIFY(!studio.exports().runAll());
        QVERIFY2(asked.contains("fox.png") && !asked.contains("deer"), qPrintable(asked));
        QVERIFY(readBytes("fox.png") == "retouched" && textOf("deer.json").contains("deer-stand"));
        answerBox(studio, QMessageBox::Yes, asked);
        QVERIFY(studio.exports().runAll());
        QVERIFY(readBytes("fox.png") != "retouched" && textOf("deer.json").contains("stag-stand"));

        // The rename was never saved, so in the next studio the preset means the deer again.
        Studio next;
        next.files().open("p");
        QVERIFY(next.exports().runAll());
        VERIFY_CONTAINS(textOf("deer.json"), "deer-stand");
    }

    void ifOnePresetFailsNoneIsWritten() {
        const PackFolder folder;
        writeBytes("p/species/yeti.yaml", "kit: hoofed\n");
        Studio studio;
        studio.files().open("p");
        QVERIFY(studio.exports().run(sheetOf("fox")) && studio.exports().run(sheetOf("yeti")));
        std::filesystem::remove("fox.png");
        studio.document().edit("Delete", [](Pack& pack) { eraseEntity(pack, {Section::Species, "yeti"}); });
        QString told;
        answerBox(studio, QMessageBox::Ok, told);
        QVERIFY(!studio.exports().runAll());
        QVERIFY(told.startsWith("Nothing was exported") && told.contains("yeti.png") &&
                !isPresent("fox.png"));
    }

    void anotherUnsavedPackHasNoPresetsAndTheRealNameIsAskedAbout() {
        const PackFolder folder;
        Studio studio;
        QVERIFY(
            studio.exports().run({ExportKind::Pack, QDir::current().filePath("first.yaml").toStdString()}));
        writeBytes("notes.yaml", "my own work");
        studio.document().start(Pack{});
        QString asked;
        studio.answer<QDialog>([&](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QListWidget*>("export-presets")->count(), 1);
            answerBox(studio, QMessageBox::Cancel, asked);
            dialog.findChild<QLineEdit*>("export-output")->setText(QDir::current().filePath("notes"));
            dialog.accept();
            dialog.reject();
        });
        studio.trigger("export-again");
        VERIFY_CONTAINS(asked, "notes.yaml");
        QVERIFY(readBytes("notes.yaml") == "my own work" && textOf("first.yaml").contains("hoofed"));
    }

    void closingAsksAboutAnArenaThatHasRun() {
        const PackFolder folder;
        Studio studio;
        studio.openLab().showArena();
        ArenaPage& page = studio.openLab().arena();
        QTRY_VERIFY_WITH_TIMEOUT(!page.controller().isBusy(), patience);
        page.controller().advance(1);
        QString asked;
        answerBox(studio, QMessageBox::Cancel, asked);
        QVERIFY(!studio.close());
        VERIFY_CONTAINS(asked, "arena");
    }

    void theStudioOffersToConvertAPack() {
        const PackFolder folder;
        writeBytes("p/gaits/lope.yaml", "name: \xcb\xe5\xf1\n");
        Studio studio;
        studio.files().open("p");
        VERIFY_CONTAINS(noticeIn(studio, "conversion"), "gaits/lope.yaml is not UTF-8");
        studio.answer<QDialog>([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("encoding")->setCurrentText("windows-1251");
            okOf(dialog).click();
        });
        studio.click("convert");
        QCOMPARE(textOf("p/gaits/lope.yaml"), "name: Лес\n");
        QCOMPARE(studio.document().pack().gaits.at("lope")->name, "Лес");
        QTRY_VERIFY(noticeIn(studio, "conversion").isEmpty());
    }

    void anImportAsksForItsEncodingAndCanReplace() {
        const PackFolder folder;
        writeBytes("meadow.gpl", "GIMP Palette\nName: For\xeat\n16 32 48\n200 80 40\n");
        Studio studio;
        studio.answer<QDialog>([&](QDialog& encoding) {
            studio.answer<QDialog>([](QDialog& preview) {
                preview.findChild<QCheckBox*>("replace")->click();
                okOf(preview).click();
            });
            okOf(encoding).click();
        });
        QVERIFY(studio.files().importFiles({"meadow.gpl"}, true));
        QCOMPARE(studio.document().pack().palettes.at("meadow")->name, "Forêt");
    }

    void anAmbiguousSeriesIsPreviewedWithChoices() {
        const PackFolder folder;
        writeBytes("s.csv", "Runde;Hasen;Eulen\n1;870;3\n2;1.475;4\n3;940;2\n");
        Studio studio;
        QList<bool> couldAccept;
        studio.answer<QDialog>([&](QDialog& preview) {
            couldAccept << okOf(preview).isEnabled();
            preview.findChild<QComboBox*>("decimal")->setCurrentIndex(2);
            couldAccept << okOf(preview).isEnabled();
            preview.findChild<QComboBox*>("years")->setCurrentText("Runde");
            couldAccept << okOf(preview).isEnabled();
            preview.findChild<QListWidget*>("columns")->item(1)->setCheckState(Qt::Unchecked);
            preview.accept();
        });
        studio.files().takeDropped({"s.csv"});
        QCOMPARE(couldAccept, (QList<bool>{false, false, true}));
        const SeriesFile& series = studio.previewSettings().series().value();
        QCOMPARE(countOf(series.columns), 1);
        QVERIFY((series.columns[0].values == std::vector<std::optional<double>>{870, 1475, 940}));
    }
};

int main(int count, char** words) {
    const GuardedApplication application(count, words);
    StudioFilesTest test;
    return QTest::qExec(&test, count, words);
}

#include "studio_files_test.moc"
