#include "tiled_levels.h"

#include "formats/tiled/level_art.h"

#include <QImage>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

namespace {

/// One mebibyte of zeros, packed by the zstd program.
const QString zstdBomb = "KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAPE+FuE=";

/// A level of 3 x 2 cells, whose <data> is on line 4.
QString levelWithData(const QString& attributes, const QString& content) {
    return levelText(3, 2,
                     plainTileset() + "\n<layer name='Ground'>\n<data " + attributes + ">" + content +
                         "</data></layer>");
}

/// The same in JSON. `members` are on line 3, and are written with single quotes.
QString jsonLevel(const QString& members, int columns = 3, int rows = 2) {
    return QString(
               "{'orientation': 'orthogonal', 'width': %1, 'height': %2, 'tilewidth': 8, 'tileheight': 8,\n"
               "'tilesets': [{'firstgid': 1, 'source': 'ground.tsj'}],\n"
               "'layers': [{'type': 'tilelayer', 'name': 'Ground', %3}]}")
        .arg(columns)
        .arg(rows)
        .arg(members)
        .replace('\'', '"');
}

/// That many zeros, as a zlib stream in base64.
QString packedZeros(int bytes) {
    constexpr int qtHeaderBytes = 4;
    return qCompress(QByteArray(bytes, '\0')).mid(qtHeaderBytes).toBase64();
}

QString chunkAt(int x, int y) {
    return QString("<chunk x='%1' y='%2' width='2' height='2'>0,0,0,1</chunk>\n").arg(x).arg(y);
}

QString infiniteLevel(const QString& chunks) {
    return levelText(
        9, 9, plainTileset() + "<layer name='Ground'><data encoding='csv'>\n" + chunks + "</data></layer>",
        "infinite='1'");
}

/// The pixels that differ by more than rounding.
int pixelsThatDiffer(const ArgbPicture& painted, const QImage& expected) {
    int count = 0;
    forEachPixel(painted.box(), [&](Pixel at) {
        const QRgb a = painted[at], b = expected.pixel(at.x - painted.box().left, at.y - painted.box().top);
        const int colourGap = std::max(
            {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        if (std::abs(qAlpha(a) - qAlpha(b)) > 2 || (qAlpha(b) > 0 && colourGap > 2))
            ++count;
    });
    return count;
}

} // namespace

class TiledReaderTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everySampleReadsAsTiledReadsIt() {
        REQUIRE_SAMPLES();
        QJsonObject expected =
            QJsonDocument::fromJson(QByteArray::fromStdString(readBytes(samplePath("tiled/expected.json"))))
                .object();
        expected.remove("_rules");
        QVERIFY(expected.size() >= 11);
        for (const QString& name : expected.keys()) {
            const Run inspected = faunakit({"inspect", samplePath("tiled/" + name), "--json"});
            const QJsonObject wanted = expected[name].toObject();
            if (wanted.contains("refused")) {
                QCOMPARE(inspected.status, 1);
                VERIFY_CONTAINS(inspected.out + inspected.err, "this is a hexagonal map");
                continue;
            }
            QCOMPARE(inspected.status, 0);
            for (const QString key :
                 {"orientation", "tile_width", "tile_height", "width", "height", "layers"})
                QVERIFY2(inspected.json().value(key) == wanted.value(key), qPrintable(name + ": " + key));
        }
    }

    /// The packed forms were made by Python's zlib and gzip modules, and by the zstd program.
    void everyEncodingGivesTheSameCells_data() {
        QTest::addColumn<QString>("text");
        const QString zlib = "eJxjZGBgYGKAAB1GBgZmBoYGFiAbAAUbALg=";
        QTest::newRow("elements") << levelWithData(
            "",
            "<tile gid='1'/><tile gid='2'/><tile/><tile gid='300'/><tile gid='2147483651'/><tile gid='4'/>");
        QTest::newRow("csv") << levelWithData("encoding='csv'", "\n1,2,0,\r\n300, 2147483651,4\n");
        QTest::newRow("base64") << levelWithData("encoding='base64'",
                                                 "\n AQAAAAIAAAAAAAAA\nLAEAAAMAAIAEAAAA\n");
        QTest::newRow("zlib") << levelWithData("encoding='base64' compression='zlib'", zlib);
        QTest::newRow("gzip") << levelWithData("encoding='base64' compression='gzip'",
                                               "H4sIAAAAAAACA2NkYGBgYoAAHUYGBmYGhgYWIBsAFLCUhBgAAAA=");
        QTest::newRow("zstd") << levelWithData("encoding='base64' compression='zstd'",
                                               "KLUv/QRorQAAgkEECfA5f6zlpJQyBf/6evD/z48Ao2rx0A==");
        QTest::newRow("JSON list") << jsonLevel("'data': [1, 2, 0, 300, 2147483651, 4]");
        QTest::newRow("JSON zlib") << jsonLevel("'encoding': 'base64', 'compression': 'zlib', 'data': '" +
                                                zlib + "'");
    }

    void everyEncodingGivesTheSameCells() {
        QFETCH(QString, text);
        const Result<tiled::Level> level = readLevelText(text);
        QCOMPARE(describeAll(level.problems), "");
        QCOMPARE(level->layers.at(0).cells.cells(), (std::vector<tiled::Gid>{1, 2, 0, 300, 0x80000003, 4}));
    }

    void faultsAreRefusedAtTheirLines_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const QString csv = "encoding='csv'", zlib = "encoding='base64' compression='zlib'";
        const QString zstd = "encoding='base64' compression='zstd'";
        for (const char* orientation : {"hexagonal", "staggered"})
            QTest::newRow(orientation) << "\n" + levelText(3, 2, "").replace("orthogonal", orientation) << 2
                                       << QString("this is a %1 map").arg(orientation);
        QTest::newRow("too wide") << levelText(1025, 2, "") << 1 << "1025 x 2 tiles";
        QTest::newRow("no width") << levelText(3, 2, "").remove("width='3'") << 1 << "'width' is missing";
        QTest::newRow("flat tiles") << levelText(3, 2, "").replace("tileheight='8'", "tileheight='0'") << 1
                                    << "'tileheight' is 0";
        QTest::newRow("a huge layer") << levelText(3, 2, csvLayer("A", "1", "width='99999' height='99999'"))
                                      << 2 << "99999 x 99999 tiles";
        QTest::newRow("too few") << levelWithData(csv, "1,1,1,1,1") << 4
                                 << "holds 5 tiles where 3 x 2 needs 6";
        QTest::newRow("too many") << levelWithData(csv, "\n1,1,1,\n1,1,1,\n1") << 7 << "holds more tiles";
        QTest::newRow("a word") << levelWithData(csv, "\n1,1,1,\n1,one,1") << 6 << "'one'";
        QTest::newRow("a number too large")
            << levelWithData(csv, "1,1,1,1,1,4294967296") << 4 << "'4294967296'";
        QTest::newRow("not base64") << levelWithData(zlib, "\n\neJx!") << 6 << "not base64";
        QTest::newRow("zlib cut short")
            << levelWithData(zlib, "eJxjZGBgYGKAAB1G") << 4 << "damaged or cut short";
        QTest::newRow("zstd cut short")
            << levelWithData(zstd, "KLUv/QRorQAAgkEE") << 4 << "damaged or cut short";
        QTest::newRow("a zlib bomb") << levelWithData(zlib, packedZeros(1 << 24)) << 4 << "holds more tiles";
        QTest::newRow("a zstd bomb") << levelWithData(zstd, zstdBomb) << 4 << "holds more tiles";
        QTest::newRow("lzma") << levelWithData("encoding='base64' compression='lzma'", "AAAA") << 4
                              << "'lzma'";
        QTest::newRow("no tileset") << levelText(1, 1, csvLayer("A", "7")) << 2 << "tile 7 belongs to none";
        QTest::newRow("an open tag") << levelText(3, 2, "<layer>") << 3 << "not valid XML";
        QTest::newRow("deep groups") << levelText(3, 2,
                                                  QString("<group>").repeated(5000) +
                                                      QString("</group>").repeated(5000))
                                     << 2 << "64 deep";
        QTest::newRow("far chunks") << infiniteLevel(chunkAt(-600, 0) + chunkAt(600, 0)) << 4
                                    << "1201 x 1 tiles";
        QTest::newRow("no chunks") << infiniteLevel("") << 1 << "has no tiles";
        QTest::newRow("a tileset") << plainTileset() << 1 << "import a level that uses it";
        QTest::newRow("JSON too few") << jsonLevel("'data': [1, 1]") << 3 << "holds 2 tiles";
        QTest::newRow("JSON negative") << jsonLevel("'data': [1, -1, 1]") << 3 << "whole number";
    }

    void faultsAreRefusedAtTheirLines() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const Result<tiled::Level> level = readLevelText(text);
        QVERIFY(!level);
        VERIFY_CONTAINS(describeAll(level.problems), cause);
        VERIFY_CONTAINS(describeAll(level.problems), "; ");
        QCOMPARE(level.problems.front().file, levelFixture("level.tmx"));
        QCOMPARE(level.problems.front().line, line);
    }

    void manySmallLayersCannotFillTheMemory() {
        const QString layer =
            "<layer><data encoding='base64' compression='zlib'>" + packedZeros(4 << 20) + "</data></layer>\n";
        const Result<tiled::Level> level = readLevelText(levelText(1024, 1024, layer.repeated(200)));
        VERIFY_CONTAINS(describeAll(level.problems),
                        "level.tmx:34:2: error: the layers hold more than 32 million cells");
    }

    void theLargestLevelIsReadFromAJsonList() {
        const QString cells = QString("2,").repeated(1024 * 1024).chopped(1);
        const Result<tiled::Level> level = readLevelText(jsonLevel("'data': [" + cells + "]", 1024, 1024));
        QCOMPARE(describeAll(level.problems), "");
        QCOMPARE(level->layers.at(0).tileCount(), 1024 * 1024);
    }

    void anInfiniteLevelIsCroppedToItsTiles() {
        const Result<tiled::Level> level = readLevelText(infiniteLevel(chunkAt(-4, -2) + chunkAt(2, 4)));
        QCOMPARE(level->bounds, (Box{-3, -1, 4, 6}));
        QCOMPARE(level->layers.at(0).tileCount(), 2);
    }

    void whatIsMissingIsNamedAndTheRestIsRead() {
        const Result<tiled::Level> level =
            readLevelText(levelText(3, 1,
                                    plainTileset().replace("ground.png", "lost.png") +
                                        "\n<tileset firstgid='7' source='sets\\gone.tsx'/>\n<tileset "
                                        "firstgid='20' source='ground.tsx'/>" +
                                        csvLayer("Ground", "1,7,20")));
        QVERIFY(level);
        QCOMPARE(level.problems.size(), 2);
        VERIFY_CONTAINS(describeAll(level.problems), "level.tmx:2:");
        VERIFY_CONTAINS(describeAll(level.problems), "tiled/lost.png was left out");
        VERIFY_CONTAINS(describeAll(level.problems), "level.tmx:3:");
        VERIFY_CONTAINS(describeAll(level.problems), "tiled/sets/gone.tsx was left out");
        QCOMPARE(level->tilesets.at(1).name, "gone");
        QCOMPARE(level->tilesets.at(2).name, "ground 2");
        QVERIFY(level->tilesets.at(2).sheet.pixels != nullptr);
    }

    /// The pictures were drawn by Tiled 1.8.2's tmxrasterizer. The levels have every flip, a collection of
    /// images, offsets, a faded and tinted layer, a hidden one, an image layer and a tile object.
    void artIsPaintedAsTiledDrawsIt() {
        const auto differences = [](const QString& name, int tileSize, Box screen) {
            const LevelArt art = LevelArt::open(levelFixture(name + ".tmx"), tileSize, {readFile});
            return pixelsThatDiffer(art.paint(screen), QImage(toQt(levelFixture(name + ".png"))));
        };
        QCOMPARE(differences("art_orthogonal", 8, {0, 0, 32, 32}), 0);
        QCOMPARE(differences("art_isometric", 16, {-32, 0, 32, 32}), 0);
    }

    void aSmallBoxShowsTallTilesThatStandOutsideIt() {
        const LevelArt art = LevelArt::open(levelFixture("art_orthogonal.tmx"), 8, {readFile});
        const QImage whole(toQt(levelFixture("art_orthogonal.png")));
        for (int top = 0; top < 32; top += 2)
            QCOMPARE(pixelsThatDiffer(art.paint({9, top, 12, top + 2}), whole.copy(9, top, 3, 2)), 0);
    }

    void artIsScaledToTheMapsTiles() {
        const LevelArt art = LevelArt::open(levelFixture("art_orthogonal.tmx"), 24, {readFile});
        QCOMPARE(pixelsThatDiffer(art.paint({0, 0, 96, 96}),
                                  QImage(toQt(levelFixture("art_orthogonal.png"))).scaled(96, 96)),
                 0);
    }

    void aLevelThatIsGoneHasNoArt() {
        const LevelArt art = LevelArt::open(levelFixture("gone.tmx"), 8, {readFile});
        QVERIFY(!art.hasPictures());
        QCOMPARE(art.paint({0, 0, 2, 1}).cells(), (std::vector<std::uint32_t>{0, 0}));
    }
};

QTEST_GUILESS_MAIN(TiledReaderTest)
#include "tiled_reader_test.moc"
