#include "support.h"

#include "base/number.h"
#include "base/random.h"
#include "load/yaml_reader.h"
#include "save/pack_folder.h"

#include <QStringEncoder>

#include <locale>

using namespace fauna;
using namespace fauna::test;

namespace {

QString biomeProblems(const std::string& text) {
    return problemsOf({{"biomes/b.yaml", text}, {"species/deer.yaml", "kit: k"}, {"kits/k.yaml", ""}});
}

Species speciesFrom(const std::string& bytes) {
    return *packOf(readFolder({{"species/s.yaml", bytes}}, decodePackText)).species.at("s");
}

std::string aliasBomb() {
    std::string text = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i)
        text += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2, *a%2, *a%2]\n").arg(i).arg(i - 1).toStdString();
    return text;
}

struct GermanNumbers : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

class LoadTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void badTextIsLocatedAndExplained_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const std::string& text, const char* place, const char* says) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << place << says;
        };
        row("code fence", "```yaml\nname: Wood\n```\n", ":1:1: error", "code fence");
        row("unclosed quote", "terraces: 1\nname: \"Wood\ntrails: true\n", ":2:7: error", "never closed");
        row("unclosed single quote", "name: 'Wood\nterraces: 1", ":1:7: error", "never closed");
        row("unclosed brace", "name: W\nterrain: {grass: 1\nterraces: 1\n", ":2:10: error", "matching }");
        row("indented first line", "  name: Wood\nterraces: 1\n", ":2:1: error", "would be ignored");
        row("second document", "name: Wood\n---\nterraces: 1\n", ":2:1: error", "would be ignored");
        row("a lone comma", ",", ":1:1: error", "stray comma");
        row("a comma after a list", "[1],", ":1:4: error", "stray comma");
        row("duplicate key", "name: A\nterraces: 1\nname: B\n", ":3:1: error", "already on line 1");
        row("duplicate key in another case", "name: A\nName: B\n", ":2:1: error", "given twice");
        row("alias bomb", aliasBomb(), "error", "aliases expand");
        row("alias cycle", "a: &a [*a]\n", ":1:8: error", "its own anchor");
        row("alias with no anchor", "name: *a\n", ":1:7: error", "no anchor");
        row("merge of a scalar", "<<: 3\n", ":1:1: error", "merges maps");
        row("not a number", "terrain: {grass: .nan}\n", ":1:11: error", "needs a number");
        row("grouped digits", "terrain: {grass: 1_000}\n", ":1:11: error", "write 1000");
        row("decimal comma", "terrain:\n  grass: 1,5\n", ":2:3: error", "as in 1.5");
        row("decimal comma in braces", "spawns: [{species: deer, weight: 1,5}]\n", ":1:36: error",
            "with a point");
        row("depth 500", "name: " + std::string(500, '[') + std::string(500, ']'), ":1:38: error", "32 deep");
        row("depth a million", std::string(1000000, '['), "error", "32 deep");
        row("tab", "terrain:\n\tgrass: 1\n", ":2:1: error", "tab");
        row("tab after a value", "name: Wood\n\tsteps\n", ":2:1: error", "tab");
        row("no-break space", "name: A\nterraces:\u00a01\ntrails: no\n", ":2:10: error", "no-break space");
        row("merge markers", "name: A\n<<<<<<< ours\n", ":2:1: error", "merge conflict");
        row("binary", std::string("name: A\nx\0y", 11), ":2:2: error", "not UTF-8 text");
        row("Latin-1", "terraces: 1\nname: For\xeat\n", ":2:10: error", "faunakit convert");
        row("lines that end in CR", "name: A\rterraces: many\r", ":2:1: error", "needs a number");
        row("columns count letters", "{name: éé, terraces: x}", ":1:12: error", "needs a number");
        row("misspelt key", "name: A\nspanws: []\n", ":2:1: warning", "did you mean 'spawns'?");
        row("misspelt terrain", "terrain: {grass: 1, forrest: 1}\n", ":1:21: error",
            "did you mean 'forest'?");
        row("missing species", "spawns:\n  - {species: deer}\n  - {species: dear}\n", ":3:6: error",
            "did you mean 'deer'?");
        row("negative weight", "spawns:\n  - species: deer\n    weight: -1\n", ":3:5: error", "0 or more");
        row("backward group", "spawns:\n  - {species: deer, group: [8, 4]}\n", ":2:21: error",
            "write [4, 8]");
        row("half an animal", "spawns:\n  - {species: deer, group: 1.5}\n", ":2:21: error", "whole number");
        row("row with no species", "spawns:\n  - {weight: 2}\n", ":2:3: error", "'species' is missing");
        row("no ground", "terrain: {grass: 0}\n", ":1:1: error", "no ground");
        row("all weights zero", "spawns:\n  - {species: deer, weight: 0}\n", ":1:1: warning", "empty");
        row("over the size limit", std::string(maxFileBytes + 1, ' '), "error", "16 MB");
    }
    void badTextIsLocatedAndExplained() {
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        QFETCH(QString, says);
        const QString problems = biomeProblems(text.toStdString());
        QVERIFY2(problems.startsWith("biomes/b.yaml:") && !problems.contains('\n'), qPrintable(problems));
        VERIFY_CONTAINS(problems, place);
        VERIFY_CONTAINS(problems, says);
    }

    void aBareColourIsToldToTakeQuotes() {
        for (const char* text :
             {"name: P\ninks:\n  outline: #aabbcc\n", "name: P\n\ninks: {outline: #aabbcc}\n"}) {
            const QString problems = problemsOf({{"palettes/p.yaml", text}});
            VERIFY_CONTAINS(problems, "palettes/p.yaml:3:");
            VERIFY_CONTAINS(problems, "quotes: \"#aabbcc\"");
        }
    }

    void badKitsAreLocated_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("says");
        QTest::newRow("bone cycle") << "bones:\n  a: {parent: a}"
                                    << "2:7: error: the bone 'a' hangs from itself";
        QTest::newRow("zero radius") << "parts:\n  a: {points: [{radius: 0}]}"
                                     << "2:17: error: 'radius' is 0";
        QTest::newRow("short tube") << "parts:\n  a: {shape: tube, points: [{}]}"
                                    << "2:20: error: this tube has too few";
        QTest::newRow("unknown bone") << "parts:\n  a: {bone: b, points: [{}]}"
                                      << "2:7: error: this kit has no bone 'b'";
        QTest::newRow("unknown ramp") << "coat: {flank: gray}"
                                      << "did you mean 'grey'?";
        QTest::newRow("unknown gene") << "bones:\n  a: {morphs: {g: {}}}"
                                      << "no gene or pose 'g'";
        QTest::newRow("too many points") << "parts:\n  a: {points: [" + QString("{}, ").repeated(33) + "]}"
                                         << "the limit is 32";
    }
    void badKitsAreLocated() {
        QFETCH(QString, text);
        QFETCH(QString, says);
        VERIFY_CONTAINS(problemsOf({{"kits/k.yaml", text.toStdString()}}), says);
    }

    void allProblemsComeInOnePass() {
        const QString problems = problemsOf({{"biomes/b.yaml", "spawns: [{species: elk}]\nstep: 1"},
                                             {"kits/broken.yaml", "name: 'x"},
                                             {"species/s.yaml", "kit: broken\nmass_kg: heavy"}});
        QCOMPARE(problems.count('\n') + 1, 4);
    }

    void aNewerFormatIsRefused() {
        VERIFY_CONTAINS(problemsOf({{"pack.yaml", "name: X\nformat: 2"}}),
                        "pack.yaml:2:1: error: this pack has format 2");
    }

    void filesAsPeopleSaveThemReadAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "name: Éland\nkit: hoofed\nmass_kg: 10.5\nactive: [night]\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("Notepad") << "\xef\xbb\xbf" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(clean));
        QTest::newRow("old Mac") << QString(clean).replace('\n', '\r').toUtf8();
        QTest::newRow("document markers") << ("---\n" + clean + "---\n").toUtf8();
        QTest::newRow("capitals and spaces")
            << QByteArray("Name:   Éland  \nKit: hoofed\nMASS_KG: '010.5'\nactive: Night");
        QTest::newRow("merged") << QByteArray(
            "base: &b {kit: hoofed, mass_kg: 3}\n<<: *b\nmass_kg: 10.5\nname: Éland\nactive: [night]");
    }
    void filesAsPeopleSaveThemReadAlike() {
        QFETCH(QByteArray, bytes);
        QVERIFY(speciesFrom(bytes.toStdString()) ==
                (Species{.name = "Éland", .kit = "hoofed", .massKg = 10.5, .active = {Period::Night}}));
    }

    void escapesGiveValidUtf8() { QCOMPARE(speciesFrom(R"(name: "a\_é")").name, "a\u00a0é"); }

    void theLocaleChangesNoNumber() {
        const std::locale before =
            std::locale::global(std::locale(std::locale::classic(), new GermanNumbers));
        const Species read = speciesFrom("mass_kg: 1.500");
        const std::string written = formatNumber(1234.5);
        std::locale::global(before);
        QCOMPARE(read.massKg, 1.5);
        QCOMPARE(written, "1234.5");
    }

    void everyScalarKnowsItsExtent() {
        const std::string text = "é: plain words # c\nb: 'it''s'\nc: \"q\\\"\"\nd: |\n  two\n  lines\ne: "
                                 "folded\n  on\nf: &x [1, {g: 2} ]\nh: *x\ni:\nj: ~\n";
        const Result<Tree> tree = parseYaml(text);
        Names extents;
        for (const Tree& value : tree->children)
            extents.push_back(text.substr(value.origin.begin, value.origin.end - value.origin.begin));
        QCOMPARE(extents, (Names{"plain words", "'it''s'", "\"q\\\"\"", "|\n  two\n  lines", "folded\n  on",
                                 "[1, {g: 2} ]", "*x", "", "~"}));
    }

    void damagedTextAlwaysGivesALocatedAnswer() {
        const std::string clean = readBytes(sourcePath("tests/fixtures/jobs/biomes/quiet_wood.yaml"));
        constexpr std::string_view symbols = "[]{}:,-#&*!|>'\"?\n\t %<";
        Random random(5);
        for (int round = 0; round < 3000; ++round) {
            std::string text = clean;
            for (int slip = 0; slip < 3; ++slip) {
                const int at = random.below(countOf(text)), removed = random.below(3);
                text.replace(at, removed, 1, symbols[random.below(countOf(symbols))]);
            }
            for (const Diagnostic& problem : locate(readFolder({{"biomes/b.yaml", text}}), {}))
                QVERIFY2(problem.line >= 1 && problem.line <= countOf(split(text, '\n')) &&
                             !problem.message.empty(),
                         text.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(LoadTest)
#include "load_test.moc"
