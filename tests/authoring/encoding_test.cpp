#include "support.h"

#include "text/charsets.h"

#include <QJsonArray>

using namespace fauna;
using namespace fauna::test;

namespace {

/// An empty pack in `p`.
struct WithPack : ScratchFolder {
    WithPack() { faunakit({"new", "p", "--empty"}); }
};

} // namespace

class EncodingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void markedTextSurvivesARoundTrip_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << QByteArray("\xc3\xa9\n");
        QTest::newRow("BOM and CRLF") << QByteArray("\xef\xbb\xbf\xc3\xa9\r\n");
        QTest::newRow("CR only") << QByteArray("\xc3\xa9\r");
        QTest::newRow("UTF-16 LE") << QByteArray("\xff\xfe\xe9\0\n\0", 6);
        QTest::newRow("UTF-16 BE") << QByteArray("\xfe\xff\0\xe9\0\n", 6);
        QTest::newRow("UTF-32 LE") << QByteArray("\xff\xfe\0\0\xe9\0\0\0\n\0\0\0", 12);
    }
    void markedTextSurvivesARoundTrip() {
        QFETCH(QByteArray, bytes);
        const Result<DecodedText> decoded = decodeText(bytes.toStdString());
        QVERIFY(decoded);
        QCOMPARE(decoded->text, "é\n");
        QCOMPARE(encodeText(decoded->text, decoded->encoding), bytes.toStdString());
    }

    void aStrayByteIsAnErrorAtItsLineAndIsNotConvertedOver() {
        const WithPack scratch;
        const std::string mixed = "name: Löwe\n# caf\xe9\n";
        writeBytes("p/palettes/a.yaml", mixed);
        const Run exported = faunakit({"export", "p", "-o", "e.yaml"});
        VERIFY_CONTAINS(exported.err, "a.yaml:2:6: error:");
        VERIFY_CONTAINS(exported.err, "faunakit convert");
        QVERIFY(exported.status == 1 && !isPresent("e.yaml"));
        VERIFY_CONTAINS(faunakit({"convert", "p", "--from", "windows-1252"}).err, "a.yaml:2:6: error:");
        QCOMPARE(readBytes("p/palettes/a.yaml"), mixed);
    }

    void convertUpgradesAWindows1252Pack() {
        const WithPack scratch;
        writeBytes("p/palettes/a.yaml", "# \x93old\x94 \x80\r\nname: For\xeat\r\n");
        writeBytes("p/palettes/b.yaml", "name: Löwe\n");
        writeBytes("p/palettes/c.yaml", std::string("\xff\xfe#\0\xe9\0\n\0", 8));
        QCOMPARE(faunakit({"check", "p"}).status, 1);
        QCOMPARE(faunakit({"convert", "p", "--from", "klingon"}).status, 2);
        QCOMPARE(faunakit({"convert", "p", "--from", "windows-1252", "--json"}).json()["converted"].toArray(),
                 (QJsonArray{"palettes/a.yaml", "palettes/c.yaml"}));
        QCOMPARE(readBytes("p/palettes/a.yaml"), "# “old” €\r\nname: Forêt\r\n");
        QCOMPARE(readBytes("p/palettes/b.yaml"), "name: Löwe\n");
        QCOMPARE(readBytes("p/palettes/c.yaml"), "#é\n");
        QCOMPARE(faunakit({"check", "p"}).status, 0);
    }

    void convertTakesUnmarkedUtf16AndExports() {
        const ScratchFolder scratch;
        writeBytes("e.yaml", encodeText("format: 1\nname: Löwe\n", {"UTF-16LE"}));
        VERIFY_CONTAINS(faunakit({"check", "e.yaml"}).err, "faunakit convert");
        QCOMPARE(faunakit({"convert", "e.yaml", "--from", "windows-1252"}).status, 1);
        QCOMPARE(faunakit({"convert", "e.yaml", "--from", "utf-16le"}).status, 0);
        QCOMPARE(readBytes("e.yaml"), "format: 1\nname: Löwe\n");
    }

    void anOutsideFileNeedsItsEncodingNamed() {
        const WithPack scratch;
        writeBytes("m.gpl", "GIMP Palette\nName: \xcb\xe5\xf1\n1 2 3\n");
        const Run refused = faunakit({"import", "p", "m.gpl"});
        VERIFY_CONTAINS(refused.err, "m.gpl:2:7: error:");
        VERIFY_CONTAINS(refused.err, "--encoding");
        QCOMPARE(faunakit({"import", "p", "m.gpl", "--encoding", "windows-1251"}).status, 0);
        VERIFY_CONTAINS(toQt(readBytes("p/palettes/m.yaml")), "Лес");
    }

    void theRuntimeTakesUtf8Alone() {
        const std::string text = "format: 1\nname: Löwe\n";
        QVERIFY(locate(readExport({"e", "\xef\xbb\xbf" + text}), {}).empty());
        for (const Encoding& encoding : {Encoding{"windows-1252"}, Encoding{"UTF-16LE", true}})
            VERIFY_CONTAINS(toQt(locate(readExport({"e", encodeText(text, encoding)}), {}).at(0).message),
                            "faunakit convert");
    }
};

QTEST_GUILESS_MAIN(EncodingTest)
#include "encoding_test.moc"
