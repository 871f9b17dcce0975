// What the command line will write over, and what it refuses to call a success.
#include "support.h"

#include "delivery/picture_recipe.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

using namespace fauna;
using namespace fauna::test;

namespace {

namespace fs = std::filesystem;

/// A scratch folder with the starter pack in `p`.
struct WithStarter : ScratchFolder {
    WithStarter() { faunakit({"new", "p"}); }
};

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFileThatWasNotNamedIsReplacedOnlyIfItIsOurs_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("foreign");
        QTest::newRow("a home page") << QStringList{"web", "p", "-o", "out"} << "out/index.html";
        QTest::newRow("a site's own data") << QStringList{"web", "p", "-o", "out"} << "out/export.yaml";
        QTest::newRow("a sheet's namesake")
            << QStringList{"sheet", "p", "deer", "-o", "out/deer.png"} << "out/deer.json";
        QTest::newRow("another schema") << QStringList{"schema", "-o", "out"} << "out/kits.schema.json";
    }
    void aFileThatWasNotNamedIsReplacedOnlyIfItIsOurs() {
        QFETCH(QStringList, command);
        QFETCH(QString, foreign);
        if (command[0] == "web" && !QFile::exists(binaryPath("web")))
            QSKIP("this build has no web runtime");
        const WithStarter scratch;
        writeBytes(foreign, "my own work");
        const Run refused = faunakit(command);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, foreign + ":1:1: error: this file was not written by Faunakit");
        QVERIFY(readTree("out").size() == 1 && readBytes(foreign) == "my own work");

        QCOMPARE(faunakit(command + QStringList{"--force"}).status, 0);
        QVERIFY(readBytes(foreign) != "my own work");
        faunakit({"set", "p", "species/deer", "size", "1.4"});
        QCOMPARE(faunakit(command).status, 0);
    }

    void aSiteOfTheFirstReleaseIsReplacedButNotTheScriptsBesideIt() {
        if (!QFile::exists(binaryPath("web")))
            QSKIP("this build has no web runtime");
        const WithStarter scratch;
        writeBytes("out/index.html", R"(<title>Faunakit</title><script type="module" src="player.mjs">)");
        writeBytes("out/service_worker.js", "the released worker");
        writeBytes("out/camera.js", "my own work");
        VERIFY_CONTAINS(faunakit({"web", "p", "-o", "out"}).err, "camera.js:1:1: error");

        fs::remove("out/camera.js");
        QCOMPARE(faunakit({"web", "p", "-o", "out"}).status, 0);
    }

    void aFileThatWasNamedIsReplaced() {
        const WithStarter scratch;
        for (const char* name : {"game.yaml", "out/pack.yaml", "p/export.yaml"}) {
            writeBytes(name, "format: 1\nkits: {old: {}}\n");
            QCOMPARE(faunakit({"export", "p", "-o", name}).status, 0);
            VERIFY_CONTAINS(toQt(readBytes(name)), "hoofed");
        }
    }

    void noPacksFileIsReplacedEvenByForce() {
        const WithStarter scratch;
        faunakit({"new", "q"});
        faunakit({"export", "p", "-o", "e.yaml"});
        writeBytes("e.yaml", readBytes("e.yaml") + "# mine\n");
        fs::rename("p/species", "elsewhere");
        fs::create_directory_symlink("../elsewhere", "p/species");
        fs::create_symlink("q/gaits/walk.yaml", "link.csv");
        const auto before = readTree(".");
        for (const QString command : {"export p -o p/species/deer.yaml", "export p -o elsewhere/deer.yaml",
                                      "export p -o elsewhere/new.yaml", "export p -o q/pack.yaml",
                                      "export p -o q/kits/../biomes/new.yaml", "export e.yaml -o e.yaml",
                                      "arena --steps 1 --size 16 --animals 2 --save q/pack.yaml",
                                      "populations p meadow -o link.csv"}) {
            VERIFY_CONTAINS(faunakit(command.split(' ') << "--force").err, "a pack's own files");
            QVERIFY2(readTree(".") == before, qPrintable(command));
        }
        QCOMPARE(faunakit({"web", "q", "-o", "q/species"}).status, 1);
        QVERIFY(readTree(".") == before);
    }

    void twoOutputsCannotShareAName() {
        const ScratchFolder scratch;
        const Run both =
            faunakit(QString("arena --steps 1 --size 16 --animals 2 --save a.csv -o ./a.csv").split(' '));
        VERIFY_CONTAINS(both.err, "two files would be written here");
        QVERIFY(both.status == 1 && readTree(".").empty());
    }

    void anExportThatWouldNotLoadIsNotWritten() {
        const ScratchFolder scratch;
        faunakit({"new", "p", "--empty"});
        // Each file is well within the limit of 16 MB, and together they pass it.
        for (int i = 0; i < 6; ++i)
            writeBytes(QString("p/palettes/p%1.yaml").arg(i), "name: " + std::string(3'000'000, 'a') + "\n");
        const Run exported = faunakit({"export", "p", "-o", "e.yaml"});
        VERIFY_CONTAINS(exported.err, "the export would not load");
        QVERIFY(exported.status == 1 && !isPresent("e.yaml"));
    }

    void aClippedSpriteIsNeverWritten() {
        const WithStarter scratch;
        faunakit({"set", "p", "species/giraffe", "size", "2.5"});
        faunakit({"set", "p", "species/giraffe", "genes.size", "10"});
        for (const QString command : {"sheet p giraffe -o out/g.png", "gif p giraffe -o out/g.gif",
                                      "specimens p giraffe -o out/g.png"}) {
            const Run refused = faunakit(command.split(' '));
            QVERIFY2(refused.err.contains(QRegularExpression(R"(giraffe.yaml:\d+:1: error: .*cut off)")),
                     qPrintable(refused.err));
            QVERIFY(refused.status == 1 && !isPresent("out"));
        }
        VERIFY_CONTAINS(faunakit({"check", "p"}).err, "warning: it is too large for a sprite");
    }

    void healthStopsAtASpriteThatIsCutOff() {
        const Run health = faunakit(
            {"health", sourcePath("tests/fixtures/awkward/extreme_kit.yaml"), "zebra", "--count", "1"});
        VERIFY_CONTAINS(health.err, "the sprite is cut off");
        QVERIFY2(!health.err.contains("never shows"), qPrintable(health.err));
    }

    void aFrameTooLongForAGifIsRefused() {
        const WithStarter scratch;
        VERIFY_CONTAINS(faunakit({"gif", "p", "deer", "--fps", "0.001", "-o", "d.gif"}).err, "raise --fps");
        QCOMPARE(faunakit({"gif", "p", "deer", "--fps", "0.002", "-o", "d.gif"}).status, 0);
        QImageReader gif("d.gif");
        QVERIFY(!gif.read().isNull());
        QCOMPARE(gif.nextImageDelay(), 500'000);
    }

    void aFilmIsNotHeldInMemoryAtFullSize() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("the sanitizer holds on to memory that has been freed");
#endif
        // Its 200 frames at this scale would take 184 MB.
        const WithStarter scratch;
        const Run filmed = run("/usr/bin/time", {"-f", "%M", binaryPath("bin/faunakit"), "scene", "p",
                                                 "meadow", "--ticks", "600", "--scale", "4", "-o", "x.gif"});
        const Run plain = run("/usr/bin/time", {"-f", "%M", binaryPath("bin/faunakit"), "scene", "p",
                                                "meadow", "--ticks", "600", "-o", "y.gif"});
        QCOMPARE(QImageReader("x.gif").size(), QSize(1280, 720));
        QVERIFY(plain.err.toInt() > 0);
        QVERIFY2(filmed.err.toInt() < plain.err.toInt() + 90'000, qPrintable(filmed.err + plain.err));
    }

    void theRecipeOfAReleasedSheetOpensEvenAfterAnEditorResavesIt() {
        const std::string released = readBytes(sourcePath("tests/fixtures/released/78ffa0c/ibex.png"));
        QCOMPARE(recipeIn(released).value().species(), "ibex");
        // Qt compresses long text, as other editors do.
        QBuffer resaved;
        QImage::fromData(QByteArray::fromStdString(released)).save(&resaved, "PNG");
        QCOMPARE(recipeIn(resaved.data().toStdString()).value().species(), "ibex");
        for (const std::size_t size : {0, 8, 40, 400})
            QVERIFY(!recipeIn(released.substr(0, size)));
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
