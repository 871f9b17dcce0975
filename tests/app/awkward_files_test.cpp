// Ordinary files that are easy to misread, through the real command line. They are in fixtures/awkward.
#include "support.h"

#include <QJsonArray>

using namespace fauna;
using namespace fauna::test;

namespace {

/// A copy of one fixture, beside the starter pack in `pack`.
struct Case : ScratchFolder {
    explicit Case(const QString& name) : ScratchFolder(name.isEmpty() ? name : "awkward/" + name) {
        faunakit({"new", "pack"});
    }
};

Run typed(const QString& command) {
    return faunakit(command.split(' '));
}

Pack packOnDisk() {
    return packOf(StoredPack::open("pack")->source());
}

/// Such as "wolf 15, fox 5".
QString rowsOf(const std::string& biome) {
    QStringList rows;
    const Pack pack = packOnDisk();
    for (const Spawn& row : pack.biomes.at(biome)->spawns)
        rows << toQt(row.species) + " " + QString::number(row.weight);
    return rows.join(", ");
}

/// Such as "2001-2005: foxes 39, hares 196", with the sum of each column; or else the errors.
QString seriesIn(const QString& arguments) {
    const Run inspected = typed("inspect --json " + arguments);
    const QJsonObject json = inspected.json(), columns = json["columns"].toObject();
    QStringList sums;
    for (const QString& name : columns.keys())
        sums << name + " " + QString::number(columns[name]["sum"].toDouble());
    return inspected.status != 0 ? inspected.err
                                 : QString("%1-%2: %3")
                                       .arg(json["first_year"].toDouble())
                                       .arg(json["last_year"].toDouble())
                                       .arg(sums.join(", "));
}

QString coloursIn(const QString& file) {
    return typed("inspect --json " + file).json()["colors"].toVariant().toStringList().join(' ');
}

} // namespace

class AwkwardFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void seriesAreReadOrAskedAbout_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reading");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* reading, const char* message = "") {
            QTest::newRow(arguments) << arguments << reading << message;
        };
        const char* both = "2001-2005: foxes 39, hares 196";
        row("series-wrong-year-column/unnamed.csv", both);
        row("series-wrong-year-column/winters.csv", both);
        row("series-wrong-year-column/dates.csv", both);
        row("series-wrong-year-column/year-last.csv", both);
        row("series-wrong-year-column/wide.csv", "2001-2005: foxes 39, hares 196, owls 12");
        row("series-wrong-year-column/unnamed.csv --year-column foxes", "5-12: hares 196");
        row("series-wrong-year-column/unnamed.csv --year-column fox", "", "did you mean 'foxes'");
        row("series-missing-codes/minus.csv", "2001-2005: hares 93", ":3:1: warning: -999");
        row("series-missing-codes/minus.csv --missing 40", "2001-2005: hares 53", "-999");
        row("series-missing-codes/nines.csv", "2001-2008: hares 168", ":3:1: warning: 999.99");
        row("series-note-column/notes.csv", "2001-2005: hares 196", ":3:1: warning: 'flood'");
        row("series-note-column/late.csv", "2001-2004: moose 3660, wolves 84", "under 'survival'");
        row("series-point-thousands/hasen.csv", "", "--decimal");
        row("series-point-thousands/hasen.csv --decimal comma", "2001-2005: Hasen 6716");
        row("quoted-csv-called-coreldraw/counts.csv", "", "no column of years");
    }
    void seriesAreReadOrAskedAbout() {
        QFETCH(QString, arguments);
        QFETCH(QString, reading);
        QFETCH(QString, message);
        const ScratchFolder scratch("awkward");
        const Run inspected = typed("inspect " + arguments);
        QCOMPARE(inspected.status, reading.isEmpty() ? 1 : 0);
        QCOMPARE(inspected.err.isEmpty(), message.isEmpty());
        VERIFY_CONTAINS(inspected.err, message);
        if (!reading.isEmpty())
            QCOMPARE(seriesIn(arguments), reading);
    }

    void countsAreNeverTakenForYearsOrCodes() {
        const ScratchFolder scratch;
        const auto readingOf = [](const char* text) {
            writeBytes("s.csv", text);
            return seriesIn("s.csv");
        };
        VERIFY_CONTAINS(readingOf("moose,wolves\n1600,20\n1850,25\n2100,31\n"), "--year-column");
        VERIFY_CONTAINS(readingOf("born,seen,n\n1990,2001,4\n1991,2002,5\n1992,2003,6\n"),
                        "more than one column");
        VERIFY_CONTAINS(readingOf("year,n\n2001,\"4\n2002,5\n2003,6\n"), "s.csv:2:1: error: a quote");
        QCOMPARE(readingOf("kills per year,yr\n7,2001\n9,2002\n"), "2001-2002: kills per year 16");
        QCOMPARE(readingOf("year,n\n2001,850\n2002,999\n2003,1200\n"), "2001-2003: n 3049");
        QCOMPARE(readingOf("year,change\n2001,-4\n2002,-1\n2003,7\n"), "2001-2003: change 2");
    }

    void linesAroundASeriesDoNotChangeIt() {
        const ScratchFolder scratch;
        for (const char* text : {"Survey\t\t\n# year\thares\tfoxes\n2001\t40\t7\n2002\t55\t9\n",
                                 "When\tPrey\tHunters\n# year\thares\tfoxes\n2001\t40\t7\n2002\t55\t9\n",
                                 "# year\thares\tfoxes\t\n2001\t40\t7\t\n2002\t55\t9\t\n",
                                 "year;hares;foxes\n2001;4.0e1;7\n2002;55;9\nTotal;95;16\n",
                                 "id,year,hares,foxes\n#REF!,2001,40,7\n2,2002,55,9\n"}) {
            writeBytes("s.csv", text);
            QCOMPARE(seriesIn("s.csv"), "2001-2002: foxes 16, hares 95");
        }
        writeBytes("s.csv", "year\thares\n2001\t48.300\n2002\t41.500\n");
        VERIFY_CONTAINS(seriesIn("s.csv"), "--decimal");
    }

    void otherPaletteFormatsAreRead() {
        const ScratchFolder scratch("awkward/palette-other-formats");
        writeBytes("moss.pal", QByteArray::fromHex("52494646 20000000 50414c20 64617461 14000000 0003 0400"
                                                   "10203000 c8502800 78b45a00 faf0dc00")
                                   .toStdString());
        for (const char* file :
             {"moss.json", "pixelorama.json", "moss.act", "moss.aco", "moss.ase", "row.txt", "moss.pal"})
            QCOMPARE(coloursIn(file), "#102030 #c85028 #78b45a #faf0dc");
        for (const QString file : {"moss.aco", "moss.ase", "moss.pal"}) {
            const std::string bytes = readBytes(file);
            writeBytes(file, bytes.substr(0, bytes.size() - 5));
            VERIFY_CONTAINS(typed("inspect " + file).err, "cut short");
        }
    }

    void aSpawnTableAndAListOfColoursAreNoSeries() {
        const Case scratch("table-taken-for-series");
        QCOMPARE(coloursIn("colours.txt"), "#102030 #405060 #708090 #c8d2dc");
        VERIFY_CONTAINS(typed("inspect spawns.csv").out, "A spawn table of 4 rows");
        QCOMPARE(typed("import pack spawns.csv").status, 0);
        QCOMPARE(rowsOf("spawns"), "deer 10, hare 25, wolf 5, fox 3");

        const auto terrain = packOnDisk().biomes.at("snow")->terrain;
        writeBytes("snow.csv", "sep=;\nThe far north\n\nSpecies;Weight\nWolf;2,5\nYeti;1\nTotal;3,5\n");
        VERIFY_CONTAINS(typed("import pack snow.csv --replace").err, "species/yeti is a placeholder");
        QCOMPARE(rowsOf("snow"), "wolf 2.5, yeti 1");
        QVERIFY(packOnDisk().biomes.at("snow")->terrain == terrain);
    }

    void anImportCanReplaceAnEarlierOne() {
        const Case scratch("palette-reimport");
        typed("import pack v1/moss.hex");
        writeBytes("pack/palettes/moss.yaml", "# from Lospec\n" + readBytes("pack/palettes/moss.yaml"));
        QCOMPARE(typed("import pack v2/moss.hex --replace").out, "Imported palettes/moss.\n");
        const QString text = toQt(readBytes("pack/palettes/moss.yaml"));
        QVERIFY(text.startsWith("# from Lospec") && text.contains("#ffe0c0") && !text.contains("#faf0dc"));
        // Files of one import never replace each other.
        QCOMPARE(typed("import pack v1 v2 --replace").out,
                 "Imported palettes/moss.\nImported palettes/moss_2.\n");
    }

    void otherGamesSpawnFilesAreNamed() {
        const ScratchFolder scratch("awkward/bedrock-and-cobblemon");
        VERIFY_CONTAINS(typed("inspect fox_rules.json").err, "Bedrock spawn rules, and only Java");
        VERIFY_CONTAINS(typed("inspect pool.json").err, "Cobblemon spawn pool, and only Java");
    }

    void aFolderOfModifiersGivesWhatItCan() {
        const Case scratch("modifier-folder");
        const Run imported = typed("import pack mods");
        QCOMPARE(imported.status, 0);
        QCOMPARE(rowsOf("add_fox"), "fox 5");
        for (const QString name : {"off_condition", "off_none", "own_type"})
            VERIFY_CONTAINS(imported.err, name + ".json:1:1: warning: this file was skipped");
        QCOMPARE(typed("import pack mods/off_none.json mods/own_type.json").status, 1);
    }

    void aModifierIsAppliedToItsBiomeOnce() {
        const Case scratch("modifier-not-applied");
        QCOMPARE(typed("import pack add_fox.json downs.json").out, "Imported biomes/downs.\n");
        QCOMPARE(rowsOf("downs"), "wolf 15, fox 5");
        QCOMPARE(typed("import pack add_fox.json").status, 0);
        QCOMPARE(rowsOf("downs"), "wolf 15, fox 5");
    }

    void aBorrowedSpeciesHoursAreNoted() {
        const Case scratch("minecraft-borrowed-hours");
        VERIFY_CONTAINS(typed("import pack downs.json").err,
                        "'spider' is the pack's own species and keeps its hours");
    }

    void anOceanIsMostlyWater() {
        const Case scratch("minecraft-ocean-is-meadow");
        std::filesystem::copy("cold_ocean.json", "unnamed.json");
        typed("import pack cold_ocean.json unnamed.json");
        const CatalogPtr catalog = catalogOf(packOnDisk());
        for (const char* id : {"cold_ocean", "unnamed"})
            QVERIFY(findPlan(catalog->biomes, id)->shares[indexOf(standard("water"))] > 0.7);
    }

    void megabeastsAreNotWildlife() {
        const Case scratch("dwarf-megabeasts-as-wildlife");
        VERIFY_CONTAINS(typed("import pack creature_moor.txt").err,
                        "if they should spawn: 'MOOR_OGRE', 'MOOR_WYRM'");
        QCOMPARE(rowsOf("dwarf_grassland"), "moor_elk 50");
    }

    void aModsFolderImportsWithItsOwnVariations() {
        const Case scratch("dwarf-mod-folder");
        VERIFY_CONTAINS(typed("inspect objects/creature_moor.txt").out, "frequency 5\t");
        VERIFY_CONTAINS(typed("import pack objects").err,
                        "body_moor.txt:3:1: warning: this file was skipped");
        QCOMPARE(rowsOf("dwarf_grassland"), "moor_elk 5");
    }

    void aFaultyCreatureAloneIsLeftOut() {
        const ScratchFolder scratch;
        writeBytes(
            "c.txt",
            "[CREATURE:A][FREQUENCY:1\n[NAME:a]\n[CREATURE:B][BODY_SIZE:2:70]\n[CREATURE:C][FREQUENCY:7]\n"
            "[CREATURE:D\n[FREQUENCY:9]\n[CREATURE:E][COPY_TAGS_FROM:A]\n");
        const Run inspected = typed("inspect c.txt --json");
        QCOMPARE(inspected.json()["count"].toInt(), 1);
        QCOMPARE(inspected.json()["creatures"][0]["frequency"].toInt(), 7);
        for (const char* warning : {":1:13: warning: 'A' was left out", ":3:13: warning: 'B' was left out",
                                    ":5:1: warning: 'D' was left out", ":7:13: warning: 'E' was left out"})
            VERIFY_CONTAINS(inspected.err, warning);
    }

    void checkNoticesWhatSilentlyDoesNothing_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* file, const char* place, const char* message) {
            QTest::newRow(file) << file << place << message;
        };
        row("cap-zero-no-warning/moor.yaml", "biomes/moor.yaml",
            "moor.yaml:1:8: warning: 'deer' never spawns here");
        row("category-spelling/heath.yaml", "biomes/heath.yaml",
            "heath.yaml:2:32: warning: 'Creature' differs only in case");
        row("category-spelling/moor.yaml", "biomes/moor.yaml",
            "this cap does nothing; did you mean 'creature'?");
        row("misnamed-folder/biome/heath.yaml", "biome/heath.yaml",
            "this folder is not read; did you mean 'biomes'?");
        row("yaml-small-slips/elk.yaml", "species/elk.yaml",
            "elk.yaml:2:8: error: this key runs into its value; put a space after the colon");
        row("yaml-small-slips/heath.yaml", "biomes/heath.yaml",
            "heath.yaml:2:21: error: 'weight:10' is read as one word; put a space after the colon");
    }
    void checkNoticesWhatSilentlyDoesNothing() {
        QFETCH(QString, file);
        QFETCH(QString, place);
        QFETCH(QString, message);
        const Case scratch({});
        writeBytes("pack/" + place, readBytes(sourcePath("tests/fixtures/awkward/" + file)));
        const QString problems = typed("check pack").err;
        VERIFY_CONTAINS(problems, message);
        QCOMPARE(problems.count('\n'), 1);
    }

    void aTabBeforeACommentIsReadAndAQuestionMarkExplained() {
        const Case scratch("yaml-small-slips");
        std::filesystem::copy("stag.yaml", "pack/species/stag.yaml");
        QCOMPARE(packOnDisk().species.at("stag")->massKg, 70);
        VERIFY_CONTAINS(problemsOf({{"palettes/a.yaml", "{name: Who?}\n"}}),
                        "a.yaml:1:11: error: a question mark");
        VERIFY_CONTAINS(typed("why pack meadow deer").out, "population its");
    }

    void aCoatLostAgainstTheGroundIsNoticed() {
        const Case scratch({});
        for (const QString ink : {"earth", "bright", "white", "sand"})
            typed("set pack palettes/meadow inks." + ink + " #84b254");
        const QRegularExpression warning("deer.yaml.*its whole coat is lost against the grass of 'meadow'");
        QVERIFY(typed("check pack").err.contains(warning));
        QVERIFY(typed("legibility pack deer").err.contains(warning));
    }

    void settingAValueLosesNothingElse() {
        const Case scratch({});
        writeBytes("pack/biomes/t.yaml",
                   "name: >-  # keep1\n  Heath\nterraces: &n 1\nx_note: *n\nx_more: {a: [*n, 'b']}\n"
                   "spawns:\n  - species: deer\n    group:\n      - 1 # keep2\n      - 2\n");
        faunakit({"set", "pack", "biomes/t", "name", "a\u009fb\u2028"});
        typed("set pack biomes/t terraces 3");
        typed("set pack biomes/t spawns.0.group [2,8]");
        QCOMPARE(toQt(readBytes("pack/biomes/t.yaml")),
                 "name: \"a\\x9fb\\u2028\"  # keep1\nterraces: &n 3\nx_note: 1\nx_more: {a: [1, 'b']}\n"
                 "spawns:\n  - species: deer\n    group:\n      - 2 # keep2\n      - 8\n");
    }

    void everyUnknownKeyOfALargeMapGetsItsLine() {
        std::string text;
        for (int key = 1; key <= 20000; ++key)
            text += "x" + std::to_string(key) + ": 1\n";
        VERIFY_CONTAINS(problemsOf({{"palettes/a.yaml", text}}),
                        "a.yaml:20000:1: warning: the unknown key 'x20000'");
    }
};

QTEST_GUILESS_MAIN(AwkwardFilesTest)
#include "awkward_files_test.moc"
