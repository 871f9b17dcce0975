#include "support.h"

#include "formats/spawn_table_csv.h"

using namespace fauna;
using namespace fauna::test;

class SpawnSheetTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyKeyComesBack() {
        const std::vector<Spawn> rows{{"hare"},
                                      {"deer",
                                       1.25,
                                       {2, 5},
                                       Cluster::Loose,
                                       9,
                                       true,
                                       {Period::Dawn, Period::Dusk},
                                       {Season::Winter},
                                       {0.2, 0.6},
                                       {"grass", "forest"},
                                       Nearness::Far,
                                       "=big \"game\""}};
        const std::string text = spawnSheetText(rows);
        QVERIFY2(text.find("\t=") == std::string::npos, "a cell would run as a formula");
        QVERIFY(*readSpawnSheet(text, frozenPack()) == rows);
    }

    void sheetsReadAsPeopleTypeThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("no headings") << QByteArray("deer\t2.5\t4\t8\n");
        QTest::newRow("by name, with CRLF") << QByteArray(" Deer \t2,5\t4\t8\r\n\r\n");
        QTest::newRow("reordered") << QByteArray("Weight;Max;Species;Min\n2,5;8;deer;4");
        QTest::newRow("commas and a BOM")
            << QByteArray("\xEF\xBB\xBFspecies,weight,min,max\n\"deer\",2.5,4,8");
    }
    void sheetsReadAsPeopleTypeThem() {
        QFETCH(QByteArray, text);
        const Result<std::vector<Spawn>> rows = readSpawnSheet(text.toStdString(), frozenPack());
        QVERIFY2(rows, rows ? "" : rows.problems[0].message.c_str());
        QVERIFY(*rows == (std::vector<Spawn>{{"deer", 2.5, {4, 8}}}));
    }

    void aBadCellPastesNothingAndNamesItsLine() {
        const Result<std::vector<Spawn>> rows = readSpawnSheet("deer\t1\ndear\t2\nhare\t-3", frozenPack());
        QVERIFY(!rows);
        QCOMPARE(rows.problems.size(), 2U);
        QCOMPARE(rows.problems[0].line, 2);
        VERIFY_CONTAINS(toQt(rows.problems[0].message), "did you mean 'deer'");
        QCOMPARE(rows.problems[1].line, 3);
    }
};

QTEST_GUILESS_MAIN(SpawnSheetTest)
#include "spawn_sheet_test.moc"
