#include "support.h"

#include "bundled/bundled_files.h"
#include "formats/import_job.h"
#include "text/charsets.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

namespace {

const std::string yak = "[CREATURE:YAK][NAME:yak:yaks:yak][FREQUENCY:40][CLUSTER_NUMBER:3:7]\n"
                        "[BODY:QUADRUPED_NECK_HOOF:TAIL][BODY_SIZE:2:0:1000][BIOME:TUNDRA][LARGE_ROAMING]\n";

/// The last creature in brief, or why the file or a creature was not read.
QString readingOf(const std::string& bytes) {
    const Result<ExternalFile> file = readExternalFile("f", bytes);
    if (!file || (!file.problems.empty() && toQt(file.problems.front().message).contains("left out")))
        return toQt(describe(file.problems.front()));
    const dwarf::Creature& creature = std::get<DwarfFile>(*file).creatures.back();
    QStringList words{toQt(creature.name), QString::number(creature.frequency),
                      QString("%1-%2").arg(creature.cluster.low).arg(creature.cluster.high)};
    for (const auto& [caste, size] : creature.adultSizes)
        if (size)
            words << QString("%1=%2").arg(toQt(caste)).arg(*size);
    words << toQt(joined(creature.biomes, " ")) << toQt(joined(creature.unresolved, " "));
    return words.join(' ').simplified();
}

Imported importTexts(Pack& pack, const IdMap<std::string>& files) {
    const auto read = [&](const std::string& path) -> Result<std::string> {
        if (const std::string* bytes = files.find(path))
            return {*bytes};
        return failure("there is no such file");
    };
    const auto list = [&](const std::string& folder) {
        Names names;
        for (const FilePath path : idsOf(files))
            if (parentOf(path) == folder)
                names.push_back(path.filename().string());
        return names.empty() ? Result<Names>() : Result<Names>{names};
    };
    return importAll(pack, idsOf(files), {read, list}, placeholderKit());
}

QString notesOf(const Imported& imported) {
    QStringList lines;
    for (const Diagnostic& note : imported.notes)
        lines << toQt(describe(note));
    return lines.join('\n');
}

/// Creature C0 with one token, then `length` more that each copy the one before, `copies` times.
std::string chainOfCopies(int length, int copies) {
    std::string text = "[CREATURE:C0][PET]\n";
    for (int i = 1; i <= length; ++i)
        text +=
            (QString("[CREATURE:C%1]").arg(i) + QString("[COPY_TAGS_FROM:C%1]").arg(i - 1).repeated(copies))
                .toStdString() +
            "\n";
    return text;
}

} // namespace

class DwarfTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theSamplesReadAsExpected() {
        REQUIRE_SAMPLES();
        const QJsonObject files =
            QJsonDocument::fromJson(readBytes(samplePath("dwarf-fortress/expected.json")).c_str())["files"]
                .toObject();
        QCOMPARE(files.size(), 7);
        for (const QString& name : files.keys()) {
            QJsonObject read = faunakit({"inspect", samplePath("dwarf-fortress/" + name), "--json"}).json();
            QVERIFY(read.take("problems").toArray().isEmpty());
            QCOMPARE(QJsonDocument(read).toJson(), QJsonDocument(files[name].toObject()).toJson());
        }
    }

    void anImportedSamplePassesTheCheckAndPlays() {
        REQUIRE_SAMPLES();
        const QTemporaryDir folder;
        const QString pack = folder.filePath("pack");
        QCOMPARE(faunakit({"new", pack}).status, 0);
        QCOMPARE(
            faunakit({"import", pack, samplePath("dwarf-fortress/vanilla-0.47.04/creature_large_tundra.txt")})
                .status,
            0);
        QCOMPARE(faunakit({"check", pack}).status, 0);
        QVERIFY(
            faunakit({"scene", pack, "dwarf_tundra", "--ticks", "60", "--json"}).json()["animals"].toInt() >
            0);
    }

    void odditiesAreRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reading");
        const auto row = [](const char* name, const std::string& bytes, const char* reading) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << reading;
        };
        const char* plain = "yak 40 3-7 DEFAULT=1000 TUNDRA";
        const std::string copy = yak + "[CREATURE:YAK, BIG][COPY_TAGS_FROM:YAK]";
        row("defaults", "[OBJECT:CREATURE][CREATURE:A]", "50 1-1");
        row("UTF-16 with CRLF", encodeText(yak, {"UTF-16LE", true, "\r\n"}), plain);
        row("a byte order mark and stray spaces",
            "\xef\xbb\xbf" + replaced(replaced(yak, ":", " : "), "[", "[ "), plain);
        row("CP437", "[CREATURE:A][NAME:\x89lk] 30\xf8", "ëlk 50 1-1");
        row("UTF-8", "[CREATURE:A][NAME:élan]", "élan 50 1-1");
        row("a token switched off", yak + "FREQUENCY:1] [see the wiki", plain);
        row("brackets as tiles", yak + "[CREATURE_TILE:'['][ALTTILE:']']", plain);
        row("longer names", yak + "[CASTE_NAME:cow][BEACH_FREQUENCY:1]", plain);
        row("a growth curve out of order", yak + "[BODY_SIZE:1:168:500]", plain);
        row("castes",
            yak + "[CASTE:WORKER][CASTE:DRONE][CASTE:QUEEN][BODY_SIZE:2:0:4000][SELECT_CASTE:DRONE]"
                  "[SELECT_ADDITIONAL_CASTE:QUEEN][CHANGE_BODY_SIZE_PERC:50][USE_CASTE:KING:QUEEN]",
            "yak 40 3-7 WORKER=1000 DRONE=500 QUEEN=2000 KING=2000 TUNDRA");
        row("a patch ends a creature", yak + "[SELECT_CREATURE:DOG][FREQUENCY:1]", plain);
        row("40d and older", "[CREATURE:A][SIZE:9][BIOME_TUNDRA]", "50 1-1 TUNDRA");
        row("a parent further down",
            "[CREATURE:B][COPY_TAGS_FROM:A][CREATURE:A][NAME:a][CREATURE:C][COPY_TAGS_FROM:B]", "a 50 1-1");
        row("inserting at the start", copy + "[GO_TO_START][FREQUENCY:1][GO_TO_END][NAME:ox]",
            "ox 40 3-7 DEFAULT=1000 TUNDRA");
        row("inserting at a tag", copy + "[GO_TO_TAG:BIOME][BIOME:GLACIER]",
            "yak 40 3-7 DEFAULT=1000 GLACIER TUNDRA");
        row("inline rules wait", copy + "[CV_REMOVE_TAG:BIOME]", plain);
        row("removing whole names",
            copy + "[CV_REMOVE_TAG:BODY][CV_REMOVE_TAG:CLUSTER_NUMBER][APPLY_CURRENT_CREATURE_VARIATION]",
            "yak 40 1-1 DEFAULT=1000 TUNDRA");
        row("converting from the bottom, then adding",
            copy + "[CV_NEW_TAG:BIOME:TUNDRA][CV_CONVERT_TAG][CVCT_MASTER:BIOME][CVCT_TARGET:TAIGA][CVCT_"
                   "REPLACEMENT:GLACIER]"
                   "[CV_CONVERT_TAG][CVCT_MASTER:BIOME][CVCT_TARGET:TUNDRA][CVCT_REPLACEMENT:TAIGA][APPLY_"
                   "CURRENT_CREATURE_VARIATION]",
            "yak 40 3-7 DEFAULT=1000 GLACIER TUNDRA");
        row("arguments and conditions",
            "[CREATURE_VARIATION:V][CV_NEW_TAG:CLUSTER_NUMBER:!ARG1][CV_REMOVE_CTAG:2:YES:BIOME][CV_NEW_CTAG:"
            "2:NO:FREQUENCY:1]" +
                copy + "[APPLY_CREATURE_VARIATION:V:5|6:YES]",
            "yak 40 5-6 DEFAULT=1000");
        row("a missing parent and variation",
            "[CREATURE:A][COPY_TAGS_FROM:OX][APPLY_CREATURE_VARIATION:GIANT]", "50 1-1 OX GIANT");
    }
    void odditiesAreRead() {
        QFETCH(QByteArray, bytes);
        QTEST(readingOf(bytes.toStdString()), "reading");
    }

    void badRawsAreRefusedWithTheirLine_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const std::string& bytes, const char* error) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << error;
        };
        const auto repeated = [](const char* text, int times) {
            return QByteArray(text).repeated(times).toStdString();
        };
        row("a word for a number", yak + " [FREQUENCY:often]",
            "f:3:2: error: 'FREQUENCY:often' is not usable");
        row("half a range", yak + "[CLUSTER_NUMBER:3]", "as in [CLUSTER_NUMBER:3:7]");
        row("a file cut short", yak + "[BIOME:GLA", "f:3:1: error: this token has no closing ']'");
        row("other raws", "[OBJECT:ENTITY][CREATURE:DWARF]", "define 'ENTITY', not creatures");
        row("a cycle", "[CREATURE:A][COPY_TAGS_FROM:B][CREATURE:B][COPY_TAGS_FROM:A]",
            "f:1:13: error: 'A' ends up copying itself");
        row("a long chain", chainOfCopies(33, 1),
            "f:34:15: warning: 'C33' was left out: 'C33' is a copy of a copy");
        row("too many tokens", "[CREATURE:A]" + repeated("[PET]", 20001), "grows past 20000 tokens");
        row("doubling copies", chainOfCopies(30, 2), "too much text");
        row("doubling text",
            yak + repeated("[CV_CONVERT_TAG][CVCT_MASTER:NAME][CVCT_TARGET:a][CVCT_REPLACEMENT:aa]", 60) +
                "[APPLY_CURRENT_CREATURE_VARIATION]",
            "too much text");
        row("too many creatures", repeated("[CREATURE:A]\n", 2001), "f:2001:1: error: a file may have up to");
    }
    void badRawsAreRefusedWithTheirLine() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, error);
        VERIFY_CONTAINS(readingOf(bytes.toStdString()), error);
    }

    void aCreatureBecomesASpeciesAndARow() {
        Pack pack = frozenPack();
        importTexts(
            pack,
            {{"f",
              yak + "[POPULATION_NUMBER:15:30][NOCTURNAL][VESPERTINE][NO_WINTER][EVIL][LOOSE_CLUSTERS]"}});
        const Species& species = *pack.species.at("yak");
        QVERIFY(species.name == "Yak" && species.kit == "hoofed" && species.massKg == 1);
        QVERIFY(species.active == std::vector({Period::Dusk, Period::Night}));
        QVERIFY(species.seasons == std::vector({Season::Spring, Season::Summer, Season::Autumn}));
        const Biome& biome = *pack.biomes.at("dwarf_tundra");
        QVERIFY(species.tags == Names{"evil"} && biome.tags == species.tags);
        const Spawn row{
            .species = "yak", .weight = 40, .group = {3, 7}, .cluster = Cluster::Loose, .stock = 30};
        QVERIFY(biome.spawns == std::vector{row});
        QVERIFY(compile(pack));
    }

    void theBodyChoosesTheKit_data() {
        QTest::addColumn<QString>("tokens");
        QTest::addColumn<QString>("kit");
        QTest::newRow("a bird") << "[BODY:HUMANOID_ARMLESS_NECK:2WINGS][FLIER][BODY_SIZE:1:0:50]"
                                << "small_bird";
        QTest::newRow("a flightless bird") << "[BODY:HUMANOID_ARMLESS_NECK:2WINGS]"
                                           << "walking_bird";
        QTest::newRow("a fish") << "[BODY:BASIC_2PARTBODY][AQUATIC]"
                                << "fish";
        QTest::newRow("a bear") << "[BODY:QUADRUPED_NECK][BODY_SIZE:1:0:300000]"
                                << "heavy";
        QTest::newRow("a namesake in the pack") << "[BODY:QUADRUPED_NECK][NAME:lion]"
                                                << "cat";
        QTest::newRow("a blob") << "[BODY:BASIC_1PARTBODY]"
                                << "placeholder";
    }
    void theBodyChoosesTheKit() {
        QFETCH(QString, tokens);
        Pack pack = starterPack();
        importTexts(pack, {{"f", "[CREATURE:BEAST]" + tokens.toStdString()}});
        QTEST(toQt(pack.species.at("beast")->kit), "kit");
    }

    void filesImportedTogetherShareParentsAndBiomes() {
        const std::string giant = "[CREATURE:BIG][COPY_TAGS_FROM:YAK][APPLY_CREATURE_VARIATION:GIANT]";
        Pack pack;
        VERIFY_CONTAINS(notesOf(importTexts(pack, {{"mod/big.txt", giant}})),
                        "is missing were left out: 'BIG'");
        QVERIFY(pack.species.empty());
        importTexts(pack, {{"mod/big.txt", giant},
                           {"yak.txt", yak},
                           {"mod/c_variation_default.txt",
                            "[CREATURE_VARIATION:GIANT][CV_NEW_TAG:CHANGE_BODY_SIZE_PERC:200]"}});
        QCOMPARE(pack.species.at("big")->massKg, 2);
        QCOMPARE(pack.biomes.at("dwarf_tundra")->spawns.size(), 2);
        QVERIFY(compile(pack));
    }

    void anImportReplacesNothingAndRepeatsNothing() {
        const IdMap<std::string> files{{"f", replaced(yak, "YAK", "DEER")}};
        Pack pack = frozenPack();
        VERIFY_CONTAINS(notesOf(importTexts(pack, files)), "'species/deer_2'");
        QVERIFY(pack.species.at("deer") == frozenPack().species.at("deer"));
        const Pack once = pack;
        importTexts(pack, files);
        QVERIFY(pack.species == once.species && pack.biomes == once.biomes);
    }
};

QTEST_GUILESS_MAIN(DwarfTest)
#include "dwarf_test.moc"
