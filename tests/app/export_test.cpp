// The export dialog and `faunakit sheet`: every option, presets, and the same bytes from both.
#include "studio.h"

#include "save/pack_export.h"
#include "studio/export_dialog.h"
#include "studio/export_picture.h"
#include "studio/export_presets.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProgressDialog>
#include <QSettings>

using namespace fauna;
using namespace fauna::test;

namespace {

/// A current folder with the frozen pack in `p`. Its deer has two pins.
struct PackFolder : ScratchFolder {
    PackFolder() {
        QSettings().clear();
        Pack pack = frozenPack();
        pack.species.at("deer").update([](Species& deer) { deer.pins = {{"old_stag", {5}}, {"fawn", {9}}}; });
        if (!Document(pack).saveAs(QDir::current().filePath("p").toStdString()).empty())
            qFatal("the pack was not saved");
    }
};

Run typed(const QString& command) {
    return faunakit(command.split(' '));
}

QJsonObject jsonIn(const QString& path) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(readBytes(path))).object();
}

QRect rectOf(const QJsonValue& box) {
    return {box["x"].toInt(), box["y"].toInt(), box["w"].toInt(), box["h"].toInt()};
}

/// Works the dialog's controls, by the ends of their names.
struct Controls {
    QDialog& dialog;

    template <class Control> Control& find(const QString& name) const {
        return *dialog.findChild<Control*>("export-" + name);
    }
    void choose(const QString& name, const QString& text) const {
        auto& box = find<QComboBox>(name);
        QVERIFY2(box.isVisible() && box.findText(text) >= 0, qPrintable(text));
        Q_EMIT box.activated(box.findText(text));
    }
    void tick(const QString& name, const QString& text) const {
        find<QListWidget>(name).findItems(text, Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
    }
    void set(const QString& name, double value) const { find<QDoubleSpinBox>(name).setValue(value); }
    void write(const QString& name, const QString& text) const { find<QLineEdit>(name).setText(text); }
    void awaitWords(const QString& part) const {
        QTRY_VERIFY2_WITH_TIMEOUT(find<QLabel>("words").text().contains(part),
                                  qPrintable(find<QLabel>("words").text()), 30000);
    }
    void photograph(const QString& name) const {
        if (qEnvironmentVariableIsSet("FAUNAKIT_SCREENS"))
            dialog.grab().save(qEnvironmentVariable("FAUNAKIT_SCREENS") + "/" + name + ".png");
    }
};

template <class Work> void inDialog(Studio& studio, const QString& command, const Work& work) {
    studio.answer<ExportDialog>([&](ExportDialog& dialog) {
        work(Controls{dialog});
        dialog.reject();
    });
    studio.trigger(command);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyLayoutHoldsTheSameFrames_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("scale");
        QTest::addColumn<int>("padding");
        QTest::addColumn<int>("facings");
        QTest::newRow("strips") << "--layout strips --facings 4" << 1 << 0 << 4;
        QTest::newRow("wrapped strips") << "--layout strips --padding 3 --max-size 1200" << 1 << 3 << 8;
        QTest::newRow("a larger grid") << "--scale 3 --padding 1 --facings 2" << 3 << 1 << 2;
    }

    void everyLayoutHoldsTheSameFrames() {
        QFETCH(QString, options);
        QFETCH(int, scale);
        QFETCH(int, padding);
        QFETCH(int, facings);
        const PackFolder folder;
        typed("sheet p wolf --clips idle,move,attack,die -o plain.png --facings " + QString::number(facings));
        QCOMPARE(typed("sheet p wolf --clips idle,move,attack,die -o other.png " + options).status, 0);
        const QJsonValue plain = jsonIn("plain.json"), other = jsonIn("other.json");
        const QImage plainSheet = QImage("plain.png").convertToFormat(QImage::Format_ARGB32),
                     otherSheet = QImage("other.png").convertToFormat(QImage::Format_ARGB32);
        const QJsonObject animations = other["animations"].toObject();
        QCOMPARE(animations.size(), 4 * facings);
        QVERIFY(animations.contains("wolf-die-w") && animations.contains("wolf-die-s") == (facings > 2));

        QList<QRect> cells;
        for (const QString& name : animations.keys())
            for (int index = 0; index < animations[name].toArray().size(); ++index) {
                const QJsonValue was = plain["frames"][plain["animations"][name][index].toString()],
                                 now = other["frames"][animations[name][index].toString()];
                const QRect cell = rectOf(now["frame"]);
                QCOMPARE(otherSheet.copy(cell),
                         plainSheet.copy(rectOf(was["frame"])).scaled(rectOf(was["frame"]).size() * scale));
                QCOMPARE(now["anchor"], was["anchor"]);
                QCOMPARE(rectOf(now["hitBox"]).topLeft(), rectOf(was["hitBox"]).topLeft() * scale);
                QCOMPARE(now["points"]["mouth"]["x"].toInt() / scale, was["points"]["mouth"]["x"].toInt());
                if (options.contains("strips") && index > 0)
                    QCOMPARE(cell, cells.back().translated(cell.width() + padding, 0));
                const QRect padded = cell.adjusted(-padding, -padding, padding, padding);
                QVERIFY(otherSheet.rect().contains(padded));
                QVERIFY(std::ranges::none_of(
                    cells, [&](QRect earlier) { return earlier != cell && earlier.intersects(padded); }));
                cells << cell;
            }
        QVERIFY(!options.contains("max-size") || std::max(otherSheet.width(), otherSheet.height()) <= 1200);
    }

    void sheetsOfSeveralSpecimensGoInAFolder() {
        const PackFolder folder;
        QCOMPARE(typed("sheet p deer hare --pins --clips idle --godot -o out").status, 0);
        QCOMPARE(QDir("out").entryList({"*.png"}),
                 (QStringList{"deer-fawn.png", "deer-old_stag.png", "hare.png"}));
        QCOMPARE(QDir("out").entryList(QDir::Files).size(), 9);
        VERIFY_CONTAINS(QImage("out/deer-fawn.png").text("Faunakit recipe"), "seed: 9");
        QCOMPARE(
            typed("sheet p hare --seed 4 --count 2 --clips idle -o h.png --json").json()["files"].toArray(),
            (QJsonArray{"h-4.png", "h-4.json", "h-5.png", "h-5.json"}));

        QCOMPARE(typed("sheet p --all --clips fly -o fliers").status, 0);
        QVERIFY(QFile::exists("fliers/starling.png") && !QFile::exists("fliers/deer.png"));
        VERIFY_CONTAINS(typed("sheet p --all --clips idle,atack -o none").err, "'attack'");
        for (const char* wrong : {"sheet p -o x", "sheet p deer --all -o x", "sheet p deer hare -o x.png",
                                  "sheet p deer -o x.jpg", "sheet p deer --facings 3 -o x.png"})
            QCOMPARE(typed(wrong).status, 2);
    }

    void aGamesOwnFilesInTheFolderAreNotReplaced() {
        const PackFolder folder;
        const QString command = "sheet p deer hare --clips idle --godot -o out --seed ";
        QCOMPARE(typed(command + "1").status, 0);
        QCOMPARE(typed(command + "2").status, 0);
        for (const QString own : {"out/hare.png", "out/deer.tres"}) {
            writeBytes(own, "the game's");
            const auto before = readTree("out");
            VERIFY_CONTAINS(typed(command + "3").err, own);
            QVERIFY(readTree("out") == before);
            QCOMPARE(typed(command + "2 --force").status, 0);
        }
    }

    void theDialogGivesTheBytesOfTheCommandLine() {
        const PackFolder folder;
        Studio studio;
        studio.files().open("p");
        studio.selection().select({Section::Species, "deer"});
        inDialog(studio, "export-sheet", [](Controls dialog) {
            QVERIFY(dialog.find<QLineEdit>("output").text().endsWith("/deer.png"));
            dialog.find<QCheckBox>("all").click();
            QVERIFY(dialog.find<QLineEdit>("output").text().endsWith("_sheets"));
            for (const char* clip : {"Idle", "Attack"})
                dialog.tick("clips", clip);
            dialog.choose("facings", "4: and south and north");
            dialog.choose("layout", "A strip for each animation");
            dialog.set("scale", 2);
            dialog.set("padding", 1);
            dialog.set("seed", 3);
            dialog.find<QCheckBox>("pins").click();
            dialog.find<QCheckBox>("godot").click();
            dialog.awaitWords(
                QString("8 animations. It is the first of %1 sheets").arg(frozenPack().species.size() + 1));
            dialog.photograph("export sheets");
            dialog.write("output", "studio");
            dialog.dialog.accept();
        });
        typed("sheet p --all --pins --godot --clips idle,attack --facings 4 --layout strips --scale 2 "
              "--padding 1 --seed 3 -o typed");
        QCOMPARE(readTree("studio").size(), 3 * (frozenPack().species.size() + 1));
        QVERIFY(readTree("studio") == readTree("typed"));

        inDialog(studio, "export-gif", [](Controls dialog) {
            dialog.choose("one-species", "Wolf");
            dialog.choose("clip", "Attack");
            dialog.choose("facing", "South-west");
            dialog.set("scale", 5);
            dialog.awaitWords(
                QString("%1 frames")
                    .arg(typed("gif p wolf --clip attack -o count.gif --json").json()["frames"].toInt()));
            dialog.photograph("export clip");
            dialog.dialog.accept();
        });
        typed("gif p wolf --clip attack --facing sw --scale 5 -o typed.gif");
        QVERIFY(readBytes("wolf_attack.gif") == readBytes("typed.gif"));

        inDialog(studio, "export", [](Controls dialog) {
            dialog.choose("kind", "A GIF of the scene");
            dialog.choose("length", "1 s");
            dialog.set("hour", 21.5);
            dialog.set("width", 200);
            dialog.awaitWords("200 x 180 px, 21 frames");
            QCOMPARE(dialog.dialog.findChild<ExportPicture*>()->film().frames.size(), 21);
            dialog.photograph("export scene");
            dialog.write("output", "scene");
            dialog.dialog.accept();
        });
        typed("scene p meadow --ticks 60 --hour 21.5 --view 200x180 -o typed.gif");
        QVERIFY(readBytes("scene.gif") == readBytes("typed.gif"));
    }

    void presetsAreNamedEditedAndDeleted() {
        const PackFolder folder;
        Studio studio;
        studio.files().open("p");
        const ExportPresets presets(studio.document(), nullptr);
        inDialog(studio, "export-sheet", [](Controls dialog) {
            dialog.tick("clips", "Die");
            dialog.write("name", "<b>Deaths</b>");
            dialog.dialog.findChild<QPushButton*>("save-preset")->click();
            dialog.find<QListWidget>("presets").setCurrentRow(0);
            dialog.choose("kind", "The pack, for the runtime");
            dialog.dialog.findChild<QPushButton*>("save-preset")->click();
        });
        QCOMPARE(presets.jobs().size(), 2);
        QCOMPARE(QDir().entryList(QDir::Files), QStringList());

        inDialog(studio, "export", [](Controls dialog) {
            dialog.find<QListWidget>("presets").setCurrentRow(2);
            QCOMPARE(dialog.find<QListWidget>("presets").currentItem()->text(), "<b>Deaths</b>");
            dialog.set("max-size", 20);
            QTRY_VERIFY_WITH_TIMEOUT(dialog.find<QLabel>("problem").text().contains("do not fit"), 30000);
            dialog.set("max-size", 2000);
            dialog.write("name", "Falls");
            dialog.dialog.findChild<QPushButton*>("save-preset")->click();
            dialog.find<QListWidget>("presets").setCurrentRow(2);
            dialog.dialog.findChild<QPushButton*>("delete-preset")->click();
        });
        QCOMPARE(presets.jobs().size(), 1);
        QCOMPARE(presets.jobs()[0].name, "Falls");
        QVERIFY(presets.jobs()[0].sheet == (SheetOptions{.clips = {"die"}, .maxSize = 2000}));
    }

    /// The keys and their types are those that the release wrote.
    void aReleasedPresetStillRuns() {
        const PackFolder folder;
        const QByteArray pack = QFileInfo("p").canonicalFilePath().toUtf8();
        const auto preset = [](const QString& kind, const QString& file, const QString& species,
                               const QString& gait) {
            return QVariantMap{{"kind", kind},
                               {"output", QDir::current().filePath(file)},
                               {"species", species},
                               {"seed", 7U},
                               {"variant", ""},
                               {"genes", QVariantMap()},
                               {"choices", QVariantMap()},
                               {"gait", gait},
                               {"facing", "se"},
                               {"scale", kind == "gif" ? 2 : 1},
                               {"fps", 0.0}};
        };
        QSettings().setValue("exports/" + QCryptographicHash::hash(pack, QCryptographicHash::Sha1).toHex(),
                             QVariantList{preset("gif", "a.gif", "deer", "trot"),
                                          preset("sheet", "a/hare.png", "hare", ""),
                                          preset("export", "a.yaml", "", "")});
        Studio studio;
        studio.files().open("p");
        QVERIFY(studio.exports().runAll());
        typed("gif p deer --seed 7 --gait trot --facing se --scale 2 -o b.gif");
        typed("sheet p hare --seed 7 -o b/hare.png");
        QVERIFY(readBytes("a.gif") == readBytes("b.gif") && readTree("a") == readTree("b"));
        QVERIFY(readBytes("a.yaml") == exportText(studio.document().pack()));
    }

    void aCancelledExportWritesNothing() {
        const PackFolder folder;
        Studio studio;
        studio.files().open("p");
        studio.answer<QProgressDialog>([](QProgressDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.value() > 0, 30000);
            dialog.findChild<QPushButton*>()->click();
        });
        QVERIFY(!studio.exports().run(
            {.kind = ExportKind::Sheet, .output = "out", .takesAllSpecies = true, .seeds = 40}));
        QVERIFY(!QFile::exists("out") && ExportPresets(studio.document(), nullptr).jobs().isEmpty());
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
