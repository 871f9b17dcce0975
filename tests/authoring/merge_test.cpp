// A file that changes on disk while the pack in hand has unsaved edits to it.
#include "support.h"

#include "base/random.h"
#include "edits/value_edits.h"

using namespace fauna;
using namespace fauna::test;

namespace {

const QString moorFile = "p/biomes/moor.yaml";

/// Each letter is a row for that species. A capital has a weight of 9, and any other a weight of 1.
std::string moorWith(std::string_view rows, int grass = 55) {
    std::string text = "# surveyed in May\nterrain:\n  grass: " + std::to_string(grass) + "\nspawns:\n";
    for (const char row : rows)
        text += "  - {species: " + lowered({&row, 1}) + (row < 'a' ? ", weight: 9}\n" : ", weight: 1}\n");
    return text;
}

std::vector<Spawn> spawnsOf(std::string_view rows) {
    std::vector<Spawn> spawns;
    for (const char row : rows)
        spawns.push_back({.species = lowered({&row, 1}), .weight = row < 'a' ? 9.0 : 1.0});
    return spawns;
}

StoredPack openMoor(std::string_view rows) {
    writeBytes("p/pack.yaml", "format: 1\n");
    writeBytes("p/kits/ball.yaml", "bones: {a: {}, b: {}}\nparts: {body: {points: [{radius: 5}]}}\n");
    for (const char species : std::string_view("abcdefgh"))
        writeBytes(QString("p/species/%1.yaml").arg(species), "kit: ball\n");
    writeBytes(moorFile, moorWith(rows));
    return *StoredPack::open("p");
}

struct OpenMoor {
    explicit OpenMoor(std::string_view rows) : stored(openMoor(rows)) {}

    void setRows(std::string_view rows) {
        pack.biomes.at("moor").update([&](Biome& biome) { biome.spawns = spawnsOf(rows); });
    }

    ScratchFolder folder;
    StoredPack stored;
    Pack pack = packOf(stored.source());
};

} // namespace

class MergeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void changesThatDoNotMeetAreBothKept_data() {
        QTest::addColumn<QString>("mine");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        const auto row = [](const char* name, const QString& mine, const QString& theirs,
                            const QString& merged) { QTest::newRow(name) << mine << theirs << merged; };
        row("a row and a terrain", "aBcd", "abcd", "aBcd");
        row("neighbouring rows", "AbCd", "aBcD", "ABCD");
        row("both add a row", "abcde", "abcdf", "abcdfe");
        row("one deletes above an edit", "abcD", "bcd", "bcD");
        row("one reorders above an edit", "bacd", "abcD", "bacD");
        row("the same edit", "aBcd", "aBcD", "aBcD");
    }
    void changesThatDoNotMeetAreBothKept() {
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        QFETCH(QString, merged);
        OpenMoor moor("abcd");
        moor.setRows(mine.toStdString());
        writeBytes(moorFile, moorWith(theirs.toStdString(), 60));
        QVERIFY(moor.stored.reload(moor.pack)->empty());
        QVERIFY(moor.stored.save(moor.pack).empty());
        const Pack saved = packOf(StoredPack::open("p")->source());
        QVERIFY(saved.biomes.at("moor")->spawns == spawnsOf(merged.toStdString()));
        QVERIFY(readBytes(moorFile).starts_with("# surveyed in May\nterrain:\n  grass: 60\n"));
    }

    void aChoiceSettlesOnlyWhatClashes() {
        for (const Winner winner : {Winner::Mine, Winner::Theirs}) {
            OpenMoor moor("abcd");
            moor.setRows("AbCd");
            writeBytes(moorFile, moorWith("abeD", 60));
            const std::vector<StoredPack::Conflict> conflicts = *moor.stored.reload(moor.pack);
            QCOMPARE(countOf(conflicts), 1);
            QCOMPARE(conflicts.front().line, 7);
            QVERIFY(hasErrors(moor.stored.save(moor.pack)));
            moor.stored.resolve(conflicts.front(), moor.pack, winner);
            QVERIFY(moor.stored.save(moor.pack).empty());
            QCOMPARE(readBytes(moorFile), moorWith(winner == Winner::Mine ? "AbCD" : "AbeD", 60));
        }
    }

    void aRowThatOneMovesAndTheOtherEditsClashes() {
        OpenMoor moor("abcd");
        moor.setRows("bacd");
        writeBytes(moorFile, moorWith("Abcd"));
        QCOMPARE(countOf(*moor.stored.reload(moor.pack)), 1);
    }

    void changesThatAreUnsoundTogetherClash() {
        OpenMoor moor("abcd");
        setValue(moor.pack, {Section::Kits, "ball"}, {"parts", "body", "bone"}, Tree::ofText("b"));
        writeBytes("p/kits/ball.yaml", "bones: {a: {}}\nparts: {body: {points: [{radius: 5}]}}\n");
        QCOMPARE(countOf(*moor.stored.reload(moor.pack)), 1);
    }

    void aCleanMergeLosesNoEditOfEitherSide() {
        int mergedCleanly = 0;
        for (Seed seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const auto edited = [&](char newcomer) {
                std::string rows = "abcdef";
                const int at = random.below(countOf(rows)), kind = random.below(3);
                if (kind == 0)
                    rows[at] += 'A' - 'a';
                else if (kind == 1)
                    rows.erase(at, 1);
                else
                    rows.insert(at, 1, newcomer);
                return rows;
            };
            const std::string mine = edited('g'), theirs = edited('h');
            OpenMoor moor("abcdef");
            moor.setRows(mine);
            writeBytes(moorFile, moorWith(theirs));
            if (!moor.stored.reload(moor.pack)->empty())
                continue;
            ++mergedCleanly;
            for (const char row : std::string_view("abcdefghABCDEF")) {
                const bool isMine = mine.find(row) != std::string::npos,
                           isTheirs = theirs.find(row) != std::string::npos;
                const bool belongs = row >= 'a' && row <= 'f' ? isMine && isTheirs : isMine || isTheirs;
                QCOMPARE(std::ranges::count(moor.pack.biomes.at("moor")->spawns, spawnsOf({&row, 1}).front()),
                         belongs ? 1 : 0);
            }
        }
        QVERIFY(mergedCleanly > 45);
    }
};

QTEST_APPLESS_MAIN(MergeTest)
#include "merge_test.moc"
