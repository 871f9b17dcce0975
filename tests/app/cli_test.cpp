#include "support.h"

#include <QColorSpace>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

namespace {

struct NewPack {
    QTemporaryDir folder;
    QString path = folder.filePath("my pack");

    NewPack() {
        faunakit({"new", path});
        copyJobFixtures(path);
    }
};

QSet<QRgb> coloursOf(const QImage& image) {
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            colours << image.pixel(x, y);
    return colours;
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theStarterIsCleanAndHasTheContractsIds() {
        const QTemporaryDir folder;
        QCOMPARE(faunakit({"new", folder.path()}).status, 0);
        QCOMPARE(faunakit({"check", folder.path(), "--json"}).json()["problems"], QJsonValue(QJsonArray()));
        for (const QString id : {"palettes/meadow", "kits/hoofed", "kits/canine", "kits/hopper", "kits/bird",
                                 "species/deer", "species/wolf", "species/hare", "species/starling",
                                 "species/minnow", "species/bat", "biomes/meadow"})
            QVERIFY2(QFile::exists(folder.filePath(id + ".yaml")), qPrintable(id));
        QCOMPARE(faunakit({"new", folder.path()}).status, 1);

        QCOMPARE(faunakit({"new", folder.filePath("bare"), "--empty"}).status, 0);
        QCOMPARE(readTree(folder.filePath("bare")),
                 (std::map<QString, std::string>{{"pack.yaml", "format: 1\n"}}));
        QCOMPARE(faunakit({"check", folder.filePath("bare")}).status, 0);
    }

    void statusesFollowTheContract_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* line, int status, const char* says) {
            QTest::newRow(line) << line << status << says;
        };
        row("--help", 0, "specimens");
        row("--version", 0, "faunakit 0.");
        row("check PACK", 0, "quiet_wood.yaml:4:1: warning");
        row("chek PACK", 2, "did you mean 'check'?");
        row("odds PACK", 2, "BIOME");
        row("odds PACK meadow --hour 25", 2, "0 to 24");
        row("odds PACK meadow --hour nan", 2, "0 to 24");
        row("odds PACK meadow --season fall", 2, "autumn");
        row("scene PACK meadow --seed 4294967296", 2, "4294967295");
        row("scene PACK meadow --place deer", 2, "SPECIES=N");
        row("scene PACK meadow -o x.bmp", 2, ".png or .gif");
        row("scene --place deer=2 --place bat=3 PACK meadow --no-spawning --seed 4294967295", 0, "5 animals");
        row("scene PACK medow", 1, "did you mean 'meadow'?");
        row("gif PACK deer --facing up -o PACK/x.gif", 2, "e, se");
        row("gif PACK deer --gait wlak -o PACK/x.gif", 1, "did you mean 'walk'?");
        row("gif PACK deer --gait tripod -o PACK/x.gif", 1, "tripod.yaml:3:");
        row("set PACK gaits/walk duty_factor 1", 1, "0.95 or less");
        row("legibility PACK deer --vision greyscale", 0, "meadow");
        row("palette PACK meadow -o PACK/../x.gpl", 0, "Wrote");
        row("check PACK/none", 1, "no such file");
        row("check PACK/kits", 1, "no pack.yaml");
        row("set PACK biomes/meadow spawns.0.wieght 1", 1, "did you mean 'weight'?");
        row("set PACK biomes/meadow spawns.99.weight 1", 1, "count from 0");
        row("set PACK biomes/meadow spawns.0.weight -1", 1, "0 or more");
        row("set PACK biomes/meadow spawns.0.weight lots", 1, "needs a number");
        row("rename PACK species/deer ../elk", 1, "cannot be an id");
        row("export PACK -o PACK/species/deer.yaml", 1, "a pack's own files");
        row("export PACK -o PACK/kits", 1, "cannot write");
        row("import PACK PACK/pack.yaml", 1, "holds no palette, kit");
    }
    void statusesFollowTheContract() {
        QFETCH(QString, line);
        QFETCH(QString, says);
        const NewPack pack;
        const auto before = readTree(pack.path);
        const Run ran = faunakit(line.split(' ').replaceInStrings("PACK", pack.path));
        VERIFY_CONTAINS(ran.out + ran.err, says);
        QTEST(ran.status, "status");
        QVERIFY(readTree(pack.path) == before);
    }

    void theSchemaGivesEachKeyItsRange() {
        const QTemporaryDir folder;
        QCOMPARE(faunakit({"schema", "-o", folder.path()}).status, 0);
        const QJsonValue row = QJsonDocument::fromJson(
            readBytes(folder.filePath("biomes.schema.json")).c_str())["properties"]["spawns"]["items"];
        QCOMPARE(row["required"][0], "species");
        QCOMPARE(row["properties"]["weight"]["minimum"], 0);
    }

    void theSchemaAgreesWithCheck_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isValid");
        for (const char* text :
             {"active: night", "active: [Dawn, NIGHT]", "coat:", "coat: {flank: white}", "mass_kg: '70'",
              "scale_by_mass: Yes", "name: 12", "seasons:", "x_note: [1]"})
            QTest::newRow(text) << text << true;
        for (const char* text : {"active: noon", "active: [dawn, noon]", "mass_kg: heavy", "mass_kg: -1",
                                 "scale_by_mass: maybe", "coat: 3"})
            QTest::newRow(text) << text << false;
    }
    void theSchemaAgreesWithCheck() {
        QFETCH(QString, text);
        QFETCH(bool, isValid);
        const ScratchFolder scratch;
        faunakit({"schema", "-o", "."});
        const std::string species = "kit: ball\n" + text.toStdString() + "\n";
        writeBytes("s.yaml", species);
        const Run verdict =
            run("/usr/bin/python3",
                {"-c", "import json, jsonschema, yaml\n"
                       "schema = json.load(open('species.schema.json'))\n"
                       "print(jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(open('s.yaml'))))"});
        QCOMPARE(verdict.out + verdict.err, isValid ? "True\n" : "False\n");
        const QString problems = problemsOf(
            {{"kits/ball.yaml", "parts: {body: {points: [{radius: 5}]}}\n"}, {"species/s.yaml", species}});
        QVERIFY2(problems.contains("error") != isValid, qPrintable(problems));
    }

    void theFieldReferenceIsUpToDate() {
        QVERIFY2(faunakit({"fields"}).out == toQt(readBytes(sourcePath("docs/fields.md"))),
                 "run: faunakit fields > docs/fields.md");
    }

    void setMendsAValueThatCouldNotBeRead() {
        const NewPack pack;
        writeBytes(pack.path + "/biomes/b.yaml", "terraces: many # c\n");
        QCOMPARE(faunakit({"check", pack.path}).status, 1);
        QCOMPARE(faunakit({"set", pack.path, "biomes/b", "terraces", "2"}).status, 0);
        QCOMPARE(readBytes(pack.path + "/biomes/b.yaml"), "terraces: 2 # c\n");
    }

    void anExportServesWhereverAPackDoes() {
        const NewPack pack;
        const QString exported = pack.folder.filePath("x.yaml");
        QCOMPARE(faunakit({"export", pack.path, "-o", exported}).status, 0);
        const std::string before = readBytes(exported);
        QCOMPARE(faunakit({"scene", exported, "meadow", "--ticks", "60"}).out,
                 faunakit({"scene", pack.path, "meadow", "--ticks", "60"}).out);
        QCOMPARE(faunakit({"set", exported, "species/wolf", "name", "Grey: wolf"}).status, 0);
        QCOMPARE(linesChanged(before, readBytes(exported)), 1);
        QCOMPARE(packFrom(readBytes(exported)).species.at("wolf")->name, "Grey: wolf");
    }

    void specimensRunFromTheSeed() {
        const NewPack pack;
        const QString picture = pack.folder.filePath("x.png");
        const QJsonArray specimens =
            faunakit({"specimens", pack.path, "deer", "--seed", "5", "--count", "3", "-o", picture, "--json"})
                .json()["specimens"]
                .toArray();
        QCOMPARE(specimens.size(), 3);
        QCOMPARE(specimens[2]["seed"], 7);
        QVERIFY(specimens[0]["choices"]["headgear"].isString());
        VERIFY_CONTAINS(specimens[0]["description"].toString(), "deer");
        QVERIFY(coloursOf(QImage(picture)).size() >= 4);
    }

    void aSheetsJsonDescribesItsPicture() {
        const NewPack pack;
        QCOMPARE(faunakit({"sheet", pack.path, "deer", "-o", pack.folder.filePath("d.png")}).status, 0);
        const QImage picture(pack.folder.filePath("d.png"));
        const QJsonDocument json =
            QJsonDocument::fromJson(toQt(readBytes(pack.folder.filePath("d.json"))).toUtf8());
        QCOMPARE(picture.format(), QImage::Format_Indexed8);
        QCOMPARE(json["meta"]["image"], "d.png");
        QCOMPARE(json["meta"]["size"]["w"], picture.width());
        QCOMPARE(json["animations"]["deer-walk-nw"].toArray().size(), 8);
        const QJsonObject frames = json["frames"].toObject();
        for (int index = 0; index < frames.size(); ++index) {
            const QJsonValue frame = frames[QString::number(index)], place = frame["frame"];
            const QImage cell =
                picture.copy(place["x"].toInt(), place["y"].toInt(), place["w"].toInt(), place["h"].toInt());
            // The white flash of `hurt` has only its outline and one ink, on a clear ground.
            QVERIFY(coloursOf(cell).size() >= 3 && qAlpha(cell.pixel(0, 0)) == 0);
            QCOMPARE(frame["anchor"], frames["0"]["anchor"]);
        }
    }

    void aSceneHasEightColoursAtAnyHour() {
        const NewPack pack;
        for (const QString hour : {"0", "5", "12", "21"}) {
            QCOMPARE(
                faunakit({"scene", pack.path, "meadow", "--hour", hour, "-o", pack.folder.filePath("s.png")})
                    .status,
                0);
            const QImage frame(pack.folder.filePath("s.png"));
            QCOMPARE(frame.size(), QSize(320, 180));
            QCOMPARE(coloursOf(frame).size(), 8);
        }
    }

    void aWalkAtTwelveFramesASecondLasts670MsInTheInks() {
        const NewPack pack;
        const QString path = pack.folder.filePath("walk.gif");
        QCOMPARE(faunakit({"gif", pack.path, "deer", "--seed", "3", "--gait", "walk", "--facing", "se",
                           "--scale", "4", "--fps", "12", "-o", path})
                     .status,
                 0);
        QImageReader film(path);
        QList<int> delays;
        QSet<QRgb> colours;
        for (int frame = 0; frame < film.imageCount(); ++frame) {
            colours += coloursOf(film.read());
            delays << film.nextImageDelay();
        }
        QCOMPARE(delays, (QList{80, 90, 80, 80, 90, 80, 80, 90}));
        QCOMPARE(film.loopCount(), -1);
        QVERIFY((QSet<QRgb>{0xff211a2c, 0xff37585f, 0xff84b254, 0xff80433a, 0xffdc7b36, 0xfffcf2d8,
                            0xff8aa2b9, 0xffefc463})
                    .contains(colours));
    }

    void aGifEndsOnTheSameFrame() {
        const NewPack pack;
        for (const QString name : {"s.png", "s.gif"})
            QCOMPARE(
                faunakit({"scene", pack.path, "meadow", "--ticks", "30", "-o", pack.folder.filePath(name)})
                    .status,
                0);
        QImageReader film(pack.folder.filePath("s.gif"));
        QImage last;
        QCOMPARE(film.imageCount(), 11);
        for (int frame = 0; frame < 11; ++frame)
            last = film.read();
        QImage still(pack.folder.filePath("s.png"));
        still.setColorSpace({});
        QCOMPARE(last.convertToFormat(QImage::Format_RGB32), still.convertToFormat(QImage::Format_RGB32));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
