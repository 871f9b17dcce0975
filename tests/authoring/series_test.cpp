#include "support.h"

#include "formats/format_detection.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

class SeriesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theSamplesReadAsExpected() {
        REQUIRE_SAMPLES();
        const QJsonObject files =
            QJsonDocument::fromJson(readBytes(samplePath("series/expected.json")).c_str())["files"]
                .toObject();
        QCOMPARE(files.size(), 5);
        for (const QString& name : files.keys()) {
            QJsonObject read = faunakit({"inspect", samplePath("series/" + name), "--json"}).json();
            QVERIFY(read.take("problems").toArray().isEmpty());
            QCOMPARE(read, files[name].toObject());
        }
    }

    void aGapDoesNotLengthenThePeriod() {
        // A peak in each year that ends in 5. The years round the third are missing.
        std::string text = "Year,Hare\n";
        for (int year = 1900; year <= 1950; ++year)
            if (year < 1920 || year > 1930)
                text +=
                    std::to_string(year) + "," + std::to_string(100 - 10 * std::abs(year % 10 - 5)) + "\n";
        const ScratchFolder folder;
        writeBytes("hares.csv", text);
        VERIFY_CONTAINS(faunakit({"inspect", "hares.csv"}).out, "Hare peaks every 10.0 years");
    }

    void otherSpellingsReadAlike_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("semicolons and decimal commas")
            << QByteArray("Year;Hare;Lynx\r\n1900;1.030,5;4\r\n1901;;6,1\r\n1902;70;9\r\n");
        QTest::newRow("quoted decimal commas")
            << QByteArray("\"Year\",\"Hare\",\"Lynx\"\n1900,\"1030,5\",4\n1901,NA,\"6,1\"\n1902,70,9");
        QTest::newRow("thousands") << QByteArray(
            "Year\tHare\tLynx\n1900\t1,030.5\t4\n1901\t\t6.1\n1902\t70\t9");
        QTest::newRow("a title and a source") << QByteArray(
            "Pelts, in thousands,,\n\nYear,Hare,Lynx\n1900,1030.5,4\n1901,,6.1\n1902,70,9\n\nSource: "
            "ledgers,,");
        QTest::newRow("a row of units, and the index last") << QByteArray(
            "Year,Hare,Lynx,rownames\n(AD),pelts,pelts,\n1900,1030.5,4,1\n1901,,6.1,2\n1902,70,9,3");
        QTest::newRow("a row of totals")
            << QByteArray("Year,Hare,Lynx\n1900,1030.5,4\n1901,,6.1\n1902,70,9\nTotal,1100.5,19.1");
        QTest::newRow("spaces under a comment")
            << QByteArray("# Pelts\n# Year Hare Lynx\n1900  1.0305e3  4\n1901  NA  6.1\n1902  70  9\n");
        QTest::newRow("an index, newest first")
            << QByteArray(",Hare,Time,Lynx\n1,70,1902,9\n2,,1901,6.1\n3,1030.5,1900,4\n");
        QTest::newRow("R's row names") << QByteArray(
            "\"Year\" \"Hare\" \"Lynx\"\n\"1\" 1900 1030.5 4\n\"2\" 1901 NA 6.1\n\"3\" 1902 70 9\n");
    }
    void otherSpellingsReadAlike() {
        QFETCH(QByteArray, text);
        const Result<ExternalFile> file = readExternalFile("pelts", text.toStdString());
        QVERIFY2(file, file ? "" : file.problems[0].message.c_str());
        const auto& series = std::get<SeriesFile>(*file);
        QCOMPARE(series.years, (std::vector{1900.0, 1901.0, 1902.0}));
        QCOMPARE(series.columns.size(), 2U);
        QVERIFY(series.columns[0].name == "Hare" &&
                series.columns[0].values == (std::vector<std::optional<double>>{1030.5, {}, 70}));
        QVERIFY(series.columns[1].name == "Lynx" &&
                series.columns[1].values == (std::vector<std::optional<double>>{4, 6.1, 9}));
    }

    void doubtIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        QTest::newRow("decimals or thousands")
            << QByteArray("Year;Hare\n1900;19,580\n1901;19,600")
            << "2:1: error: the comma in '19,580' could mark decimals or thousands";
        QTest::newRow("commas for both") << QByteArray("Year,Hare\n1900,30\n1901,47,2")
                                         << "3:1: error: this row has 3 cells under 2 headings";
        QTest::newRow("a year twice")
            << QByteArray("Year,Hare\n1900,30\n1900,47") << "3:1: error: 'Year' has 1900 twice";
        QTest::newRow("a slip") << QByteArray("Year,Hare\n1900,30\n1901,4O\n1902,5")
                                << "3:1: error: '4O' under 'Hare' is not a number";
    }
    void doubtIsNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, said);
        const Result<ExternalFile> file = readExternalFile("pelts", text.toStdString());
        QVERIFY(!file);
        VERIFY_CONTAINS(toQt(describe(file.problems.back())), "pelts:" + said);
    }

    void aPeakOf999CountsOnceTheCodesAreNamed() {
        const ScratchFolder folder;
        writeBytes("s.csv", "Year,Hare\n1900,40\n1901,210\n1902,999\n1903,300\n1904,35\n");
        VERIFY_CONTAINS(faunakit({"inspect", "s.csv"}).err, "left out");
        QVERIFY(!faunakit({"inspect", "s.csv", "--missing", "9999"}).err.contains("left out"));
    }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "series_test.moc"
