#include "studio.h"

#include "delivery/change_report.h"
#include "delivery/picture_recipe.h"
#include "edits/entity_edits.h"
#include "safety/file_safety_notices.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QStatusBar>

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr int patience = 90000;
const EntityRef wood{Section::Biomes, "quiet_wood"};

struct Shipped {
    QTemporaryDir folder;
    QString pack = folder.filePath("pack");

    Shipped() {
        faunakit({"new", pack});
        copyJobFixtures(pack);
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    }

    [[nodiscard]] std::string read(const QString& file) const { return readBytes(pack + "/" + file); }
    void replace(const QString& file, std::string_view from, std::string_view to) const {
        writeBytes(pack + "/" + file, replaced(read(file), from, to));
    }
};

void setWeight(Studio& studio, double weight) {
    studio.document().set(wood, {"spawns", "1", "weight"}, Tree::ofNumber(weight));
}
double weightIn(Studio& studio) {
    return studio.document().pack().biomes.at(wood.id)->spawns[1].weight;
}
QString notice(Studio& studio, const QString& name) {
    const auto* frame = studio.findChild<QFrame*>(name);
    return frame != nullptr ? frame->findChild<QLabel*>()->text() : QString();
}

} // namespace

class ShippingJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFifthOptionIsShownBeforeSaving() {
        const Shipped shipped;
        writeBytes(shipped.pack + "/kits/ball.yaml",
                   "parts: {body: {points: [{radius: 5}]}}\nslots:\n  coat:\n    options:\n"
                   "      a: {coat: {flank: grey}}\n      b: {coat: {flank: brown}}\n      c: {coat: {flank: "
                   "white}}\n      d: {coat: {flank: black}}\n");
        writeBytes(shipped.pack + "/species/ball.yaml",
                   "kit: ball\npins: {first: {seed: 1, choices: {coat: a}}}");
        QVERIFY(faunakit({"export", shipped.pack, "-o", shipped.folder.filePath("old.yaml")}).status == 0);
        Studio studio;
        QVERIFY(studio.files().open(shipped.pack));
        studio.document().set({Section::Kits, "ball"}, {"slots", "coat", "options", "e", "coat", "flank"},
                              Tree::ofText("orange"));
        setWeight(studio, 5);
        studio.document().set({Section::Biomes, "pelt_country"},
                              {"ecology", "species", "pelt_hare", "capacity"}, Tree::ofNumber(0.3));
        studio.trigger("review");
        const QLabel& changes = studio.visible<QLabel>("changes");
        QTRY_VERIFY_WITH_TIMEOUT(changes.text().contains("seeds look different, and no pinned one"),
                                 patience);
        VERIFY_CONTAINS(changes.text(), "wood_hare in quiet_wood: from 71.4% to 33.3%");
        VERIFY_CONTAINS(changes.text(), "pelt_lynx in pelt_country now dies out");

        studio.trigger("save");
        const QString picture = shipped.folder.filePath("diff.png");
        const QJsonArray looks =
            faunakit({"diff", shipped.folder.filePath("old.yaml"), shipped.pack, "-o", picture, "--json"})
                .json()["looks"]
                .toArray();
        QVERIFY(looks.size() == 1 && std::abs(looks[0]["changed"].toInt() - 200) <= 40 &&
                QImage(picture).width() > 100);
    }

    void theChangesPanelFollowsEditsWhileItShows() {
        const Shipped shipped;
        Studio studio;
        QVERIFY(studio.files().open(shipped.pack));
        studio.trigger("review");
        const QLabel& changes = studio.visible<QLabel>("changes");
        QTRY_VERIFY_WITH_TIMEOUT(changes.text().startsWith("Nothing has changed"), patience);
        studio.document().set(wood, {"spawns", "1", "weight"}, Tree::ofNumber(3));
        QTRY_VERIFY_WITH_TIMEOUT(changes.text().startsWith("Edited biomes/quiet_wood"), patience);
        studio.trigger("save");
        QTRY_VERIFY_WITH_TIMEOUT(changes.text().startsWith("Nothing has changed"), patience);
    }

    void aRenameIsReportedAsOneAndMovesNoShare() {
        const Pack before = jobsPack();
        Pack after = before;
        renameKeepingSaves(after, {Section::Species, "wood_deer"}, "stag");
        QCOMPARE(linesOf(reportChanges(*catalogOf(before), *catalogOf(after))),
                 Names{"Renamed species/wood_deer to species/stag."});
    }

    void theLatestPackIsOfferedAtTheNextStart() {
        const Shipped shipped;
        QVERIFY(Studio().files().open(shipped.pack));
        Studio studio;
        studio.offerLatestPack();
        studio.click("open-latest");
        QVERIFY(contains(studio.document().pack(), wood));
    }

    void aMergedSpeciesAppearsAsAStepAndTheSelectionStays() {
        const Shipped shipped;
        Studio studio;
        QVERIFY(studio.files().open(shipped.pack));
        studio.selection().select(wood, {"spawns", "1"});
        writeBytes(shipped.pack + "/species/roe.yaml", "kit: hoofed\n");
        QTRY_VERIFY(studio.document().pack().species.contains("roe"));
        QVERIFY(studio.selection().entity() == wood && studio.selection().path().size() == 2 &&
                !studio.document().isModified());
        studio.trigger("undo");
        QVERIFY(!studio.document().pack().species.contains("roe") && studio.document().isModified());
    }

    void aClashKeepsBothVersionsUntilOneIsChosen_data() {
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("saved");
        const QString row = "  - {species: wood_hare, weight: %1}\n",
                      markers =
                          "<<<<<<< HEAD\n" + row.arg(25) + "=======\n" + row.arg(9) + ">>>>>>> branch\n";
        QTest::newRow("keep") << row.arg(9) << "line 13: It changed on disk"
                              << "keep-mine" << row.arg(7);
        QTest::newRow("take") << row.arg(9) << "line 13: It changed on disk"
                              << "take-theirs" << row.arg(9);
        QTest::newRow("merge markers") << markers << "merge"
                                       << "keep-mine" << row.arg(7);
    }
    void aClashKeepsBothVersionsUntilOneIsChosen() {
        QFETCH(QString, theirs);
        QFETCH(QString, said);
        QFETCH(QString, choice);
        QFETCH(QString, saved);
        const Shipped shipped;
        const std::string original = shipped.read("biomes/quiet_wood.yaml"),
                          row = "  - {species: wood_hare, weight: 25}\n";
        Studio studio;
        QVERIFY(studio.files().open(shipped.pack));
        setWeight(studio, 7);
        shipped.replace("biomes/quiet_wood.yaml", row, theirs.toStdString());
        QTRY_VERIFY(notice(studio, "clash").startsWith("biomes/quiet_wood.yaml, line 13"));
        VERIFY_CONTAINS(notice(studio, "clash"), said);
        QVERIFY(hasErrors(studio.document().save()) && weightIn(studio) == 7);
        VERIFY_CONTAINS(toQt(shipped.read("biomes/quiet_wood.yaml")), theirs);

        studio.click("compare");
        const QList<QPlainTextEdit*> sides = studio.findChildren<QPlainTextEdit*>();
        QVERIFY(sides.size() == 2 && sides[0]->toPlainText().contains("weight: 7") &&
                sides[1]->toPlainText().contains("weight: 9"));
        studio.click(choice);
        QVERIFY(studio.document().save().empty() && notice(studio, "clash").isEmpty());
        QCOMPARE(shipped.read("biomes/quiet_wood.yaml"), replaced(original, row, saved.toStdString()));
    }

    /// A window that is destroyed without closing leaves what a killed one would.
    void unsavedWorkOutlivesTwoCrashes_data() {
        QTest::addColumn<bool>("isStored");
        QTest::newRow("a saved pack") << true;
        QTest::newRow("a pack with no folder") << false;
    }
    void unsavedWorkOutlivesTwoCrashes() {
        QFETCH(bool, isStored);
        const Shipped shipped;
        Pack edited;
        {
            Studio studio;
            isStored ? static_cast<void>(studio.files().open(shipped.pack))
                     : studio.document().start(jobsPack());
            setWeight(studio, -7);
            studio.document().edit("Rename", [](Pack& pack) {
                renameEntity(pack, {Section::Species, "wood_crow"}, "rook");
            });
            studio.safetyNotices().recovery().keep();
            QVERIFY(studio.safetyNotices().recovery().orphans().isEmpty());
            edited = studio.document().pack();
        }
        for (const bool saves : {false, true}) {
            Studio studio;
            studio.safetyNotices().offerRecovery();
            studio.click("restore");
            QVERIFY(studio.document().pack() == edited && studio.document().isModified());
            if (saves)
                QVERIFY(isStored ? studio.files().save()
                                 : studio.files().saveInto(shipped.folder.filePath("new")));
        }
        QVERIFY(Studio().safetyNotices().recovery().orphans().isEmpty());
        VERIFY_CONTAINS(toQt(shipped.read("biomes/quiet_wood.yaml")), "# mostly along the stream");
    }

    void aNewerPackOpensReadOnly() {
        const Shipped shipped;
        shipped.replace("pack.yaml", "format: 1", "format: 2");
        Studio studio;
        QVERIFY(studio.files().open(shipped.pack));
        setWeight(studio, 7);
        QVERIFY(weightIn(studio) == 25 && !studio.previewed().isNull());
        VERIFY_CONTAINS(notice(studio, "read-only"), "read-only");
    }

    void anExportIsRepeatedAndItsPictureOpens() {
        const Shipped shipped;
        const QString sheet = shipped.folder.filePath("a/deer.png"),
                      again = shipped.folder.filePath("b/deer.png");
        Studio studio;
        QVERIFY(studio.files().open(shipped.pack));
        QVERIFY(studio.exports().run({ExportKind::Pack, shipped.folder.filePath("p.yaml").toStdString()}));
        QVERIFY(studio.statusBar()->currentMessage().contains(
            QRegularExpression(R"(\d+ KB .* MB of sprites, and at most \d+ animals)")));
        QVERIFY(studio.exports().run({ExportKind::Sheet, sheet.toStdString(), {"deer"}, {77}}));
        const std::string before = readBytes(sheet);
        studio.document().set({Section::Palettes, "meadow"}, {"inks", "bright"}, Tree::ofText("#e06020"));
        // On a slow machine, the export's progress dialog has had the focus.
        studio.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&studio));
        studio.visible<QLineEdit>("find-setting").setFocus();
        QTest::keyClick(studio.focusWidget(), Qt::Key_E, Qt::ControlModifier);
        studio.trigger("save");
        faunakit({"sheet", shipped.pack, "deer", "--seed", "77", "-o", again});
        QVERIFY(readBytes(sheet) != before && readBytes(sheet) == readBytes(again));
        VERIFY_CONTAINS(QImage(sheet).text("Faunakit recipe"), "seed: 77");

        studio.document().start({});
        studio.files().takeDropped({sheet});
        QVERIFY(studio.selection().entity().id == "deer" && studio.previewSettings().seed() == 77 &&
                !studio.document().isStale());
    }

    void anImportIsShownFirst() {
        const Shipped shipped;
        const QString file = shipped.folder.filePath("plains.json");
        writeBytes(
            file,
            R"({"spawners": {"creature": [{"type": "minecraft:llama", "weight": 8, "minCount": 1, "maxCount": 2}]}})");
        Studio studio;
        QString shown;
        studio.answer<QDialog>([&](QDialog& dialog) {
            for (const auto* list : dialog.findChildren<QListWidget*>())
                for (int row = 0; row < list->count(); ++row)
                    shown += list->item(row)->text();
            dialog.reject();
        });
        QVERIFY(!studio.files().importFiles({file}, true) && !studio.document().isModified());
        QVERIFY(shown.contains("Llama") && shown.contains("terrain was guessed"));
    }

    void playInBrowserServesTheOpenPack() {
        if (!QFileInfo::exists(binaryPath("web/faunakit_core.wasm")))
            QSKIP("this build has no web runtime");
        Studio studio;
        studio.document().set({}, {"name"}, Tree::ofText("Not saved yet"));
        QDesktopServices::setUrlHandler("http", this, "open");
        studio.trigger("play-in-browser");
        QProcess node;
        node.start(
            "node",
            {"-e",
             "const get = (name) => fetch(new URL(name, process.argv[1]));"
             "(async () => console.log((await get('/export.yaml')).status, (await "
             "get('player.js')).headers.get('content-type'), await (await get('export.yaml')).text()))()",
             m_opened.toString()});
        QTRY_COMPARE_WITH_TIMEOUT(node.state(), QProcess::NotRunning, patience);
        VERIFY_CONTAINS(QString(node.readAll()).left(99),
                        "404 text/javascript ---\nformat: 1\nname: Not saved yet");
    }

public Q_SLOTS:
    void open(const QUrl& url) { m_opened = url; }

private:
    QUrl m_opened;
};

QTEST_MAIN(ShippingJobTest)
#include "shipping_job_test.moc"
