// Saves by the real command line, on a disk that fails, dies, ignores case or has other writers.
#include "support.h"

#include "edits/entity_edits.h"

#include <QProcess>

#include <fstream>

using namespace fauna;
using namespace fauna::test;

namespace {

namespace fs = std::filesystem;
using Files = std::map<QString, std::string>;

/// A hare that a biome and a fox refer to, so that its rename touches three files.
void makeSmallPack() {
    fs::remove_all("p");
    const Files files{{"pack.yaml", "format: 1\n"},
                      {"kits/ball.yaml", "parts: {body: {points: [{radius: 5}]}}\n"},
                      {"species/hare.yaml", "# field notes\nkit: ball\nmass_kg: 3\n"},
                      {"species/fox.yaml", "kit: ball\neats: {hare: 1}\n"},
                      {"biomes/moor.yaml", "spawns:\n  - {species: hare}\n"}};
    for (const auto& [name, bytes] : files) {
        fs::create_directories(parentOf("p/" + name.toStdString()));
        std::ofstream("p/" + name.toStdString()) << bytes;
    }
}

/// `settings` are those of faulty_disk.cpp.
Run onFaultyDisk(const QStringList& settings, const QStringList& command) {
    return run("env", QStringList{"LD_PRELOAD=" + binaryPath("tests/libfaulty_disk.so"),
                                  "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0"} +
                          settings + QStringList{binaryPath("bin/faunakit")} + command);
}

QStringList faultAt(int call, const QString& how) {
    return {"FAULTY_DISK_AT=" + QString::number(call), "FAULTY_DISK_HOW=" + how};
}

/// Starts the commands together, and gives their statuses.
QList<int> race(const QList<QStringList>& commands) {
    std::vector<QProcess> processes(commands.size());
    for (int i = 0; i < commands.size(); ++i)
        processes[i].start(binaryPath("bin/faunakit"), commands[i]);
    QList<int> statuses;
    for (QProcess& process : processes)
        statuses << (process.waitForFinished() ? process.exitCode() : -1);
    return statuses;
}

} // namespace

class TransactionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFaultAtAnyWriteLeavesTheOldFilesOrTheNew_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("how");
        QTest::addColumn<QStringList>("disk");
        const QStringList rename{"rename", "p", "species/hare", "rabbit"};
        for (const char* how : {"fail", "break", "kill"}) {
            QTest::addRow("rename, %s", how) << rename << how << QStringList();
            QTest::addRow("rename with no hard links, %s", how)
                << rename << how << QStringList{"FAULTY_DISK_NO_LINKS=1"};
            QTest::addRow("change of case, %s", how) << QStringList{"rename", "p", "species/hare", "Hare"}
                                                     << how << QStringList{"FAULTY_DISK_FOLDS=1"};
            QTest::addRow("import into a new section, %s", how)
                << QStringList{"import", "p", "moss.hex"} << how << QStringList();
        }
    }
    void aFaultAtAnyWriteLeavesTheOldFilesOrTheNew() {
        QFETCH(QStringList, command);
        QFETCH(QString, how);
        QFETCH(QStringList, disk);
        const ScratchFolder scratch;
        writeBytes("moss.hex", "102030\nc85028\n");
        makeSmallPack();
        const Files before = readTree("p");
        QCOMPARE(faunakit(command).status, 0);
        const Files after = readTree("p");
        QVERIFY(before != after);

        int call = 1;
        for (;; ++call) {
            makeSmallPack();
            const Run faulty = onFaultyDisk(disk + faultAt(call, how), command);
            const QByteArray where = "at call " + QByteArray::number(call) + ": " + faulty.err.toUtf8();
            if (!faulty.err.contains("faulty disk")) {
                QVERIFY2(faulty.status == 0 && readTree("p") == after, where);
                break;
            }
            // One failure is undone at once. After a death or a lasting failure, the next open does it.
            if (how == "fail" && faulty.status != 0)
                QVERIFY2(readTree("p") == before, where);
            QVERIFY2(onFaultyDisk(disk, {"odds", "p", "moor"}).status == 0, where);
            const Files found = readTree("p");
            QVERIFY2(found == after || (found == before && faulty.status != 0), where);
            if (how == "fail")
                QVERIFY2((faulty.status == 0) == (found == after), where);
        }
        QVERIFY(call > 8);
    }

    void aSecondDeathWhileUndoingIsSurvivedToo() {
        const ScratchFolder scratch;
        const QStringList rename{"rename", "p", "species/hare", "rabbit"};
        // The first death is the earliest that leaves the file under its new name.
        int first = 0;
        do {
            makeSmallPack();
            onFaultyDisk(faultAt(++first, "kill"), rename);
        } while (!isPresent("p/species/rabbit.yaml") && first < 200);
        bool died = true;
        for (int second = 1; died; ++second) {
            makeSmallPack();
            const Files before = readTree("p");
            onFaultyDisk(faultAt(first, "kill"), rename);
            died = onFaultyDisk(faultAt(second, "kill"), {"odds", "p", "moor"}).err.contains("faulty disk");
            QVERIFY(died || second > 3);
            QCOMPARE(faunakit({"odds", "p", "moor"}).status, 0);
            QVERIFY(readTree("p") == before);
        }
    }

    void aNewPackCanBeTriedAgainAfterAnyFault() {
        const ScratchFolder scratch;
        for (const char* how : {"fail", "kill"}) {
            fs::remove_all("q");
            for (int call = 1;
                 onFaultyDisk(faultAt(call, how), {"new", "q/r", "--empty"}).err.contains("faulty disk");
                 ++call) {
                // A death after the last step leaves the whole pack.
                QVERIFY(faunakit({"new", "q/r", "--empty"}).status == 0 || isPresent("q/r/pack.yaml"));
                QVERIFY((readTree("q") == Files{{"r/pack.yaml", "format: 1\n"}}));
                fs::remove_all("q");
            }
            QVERIFY(isPresent("q/r/pack.yaml"));
        }
    }

    void aSheetAndItsDataAreWrittenTogetherOrNotAtAll() {
        const ScratchFolder scratch;
        makeSmallPack();
        QCOMPARE(faunakit({"sheet", "p", "fox", "-o", "out/a.png"}).status, 0);
        const Files before = readTree("out");
        QCOMPARE(faunakit({"set", "p", "species/fox", "size", "2"}).status, 0);
        int call = 1;
        while (onFaultyDisk(faultAt(call++, "fail"), {"sheet", "p", "fox", "-o", "out/a.png"}).status != 0)
            QVERIFY(readTree("out") == before && call < 100);
        QVERIFY(call > 8 && readBytes("out/a.json") != before.at("a.json"));
    }

    void racingWritersBothLandOrOneIsRefused() {
        const ScratchFolder scratch;
        for (int round = 0; round < 40; ++round) {
            makeSmallPack();
            const QList<int> statuses = race({{"set", "p", "species/hare", "mass_kg", "71"},
                                              {"set", "p", "species/hare", "hip_height_m", "0.9"}});
            const QString text = toQt(readBytes("p/species/hare.yaml"));
            QVERIFY(statuses.contains(0));
            QCOMPARE(text.contains("mass_kg: 71"), statuses[0] == 0);
            QCOMPARE(text.contains("hip_height_m: 0.9"), statuses[1] == 0);
        }
    }

    void aRenameRacingANewReferenceLeavesNoneDangling() {
        const ScratchFolder scratch;
        for (const bool renamesFirst : {false, true}) {
            makeSmallPack();
            StoredPack renaming = *StoredPack::open("p"), referring = renaming;
            Pack renamed = packOf(renaming.source()), referred = renamed;
            renameEntity(renamed, {Section::Species, "fox"}, "vixen");
            referred.biomes.at("moor").update(
                [](Biome& biome) { biome.spawns.push_back({.species = "fox"}); });
            QVERIFY((renamesFirst ? renaming.save(renamed) : referring.save(referred)).empty());
            QVERIFY(hasErrors(renamesFirst ? referring.save(referred) : renaming.save(renamed)));
            QCOMPARE(faunakit({"check", "p"}).status, 0);
        }
    }

    void aChangeOfCaseInTwoStepsIsOneRename() {
        const ScratchFolder scratch;
        makeSmallPack();
        fs::rename("p/species/fox.yaml", "p/species/Fox.yaml");
        fs::create_hard_link("p/species/Fox.yaml", "witness");
        StoredPack stored = *StoredPack::open("p");
        Pack pack = packOf(stored.source());
        renameEntity(pack, {Section::Species, "Fox"}, "fox_2");
        renameEntity(pack, {Section::Species, "fox_2"}, "fox");
        QVERIFY(stored.save(pack).empty());
        QVERIFY(fs::equivalent("witness", "p/species/fox.yaml") && !isPresent("p/species/Fox.yaml"));
    }

    void aRenameKeepsModesLinksAndLaterComments() {
        const ScratchFolder scratch;
        makeSmallPack();
        const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions("p/species/hare.yaml", mine);
        fs::rename("p/species/fox.yaml", "fox.yaml");
        fs::create_symlink("../../fox.yaml", "p/species/fox.yaml");

        StoredPack stored = *StoredPack::open("p");
        Pack pack = packOf(stored.source());
        pack.species.at("hare").update([](Species& hare) { hare.massKg = 4; });
        writeBytes("p/species/hare.yaml", readBytes("p/species/hare.yaml") + "# added since\n");
        QVERIFY(stored.reload(pack)->empty());
        renameEntity(pack, {Section::Species, "hare"}, "rabbit");
        renameEntity(pack, {Section::Species, "fox"}, "vixen");
        QVERIFY(stored.save(pack).empty());

        QCOMPARE(readBytes("p/species/rabbit.yaml"), "# field notes\nkit: ball\nmass_kg: 4\n# added since\n");
        QCOMPARE(fs::status("p/species/rabbit.yaml").permissions(), mine);
        QVERIFY(fs::is_symlink("p/species/vixen.yaml"));
        QCOMPARE(readBytes("fox.yaml"), "kit: ball\neats: {rabbit: 1}\n");
    }

    void namesThatOtherSystemsCannotHoldGetAMessage() {
        const ScratchFolder scratch;
        makeSmallPack();
        for (const char* id : {"con", "NUL", "com1"})
            VERIFY_CONTAINS(faunakit({"rename", "p", "species/fox", id}).err, "Windows cannot hold");
        fs::copy("p/species/fox.yaml", "p/species/Fox.yaml");
        fs::copy("p/species/fox.yaml", "p/species/aux.yaml");
        const QString warnings = faunakit({"check", "p"}).err;
        VERIFY_CONTAINS(warnings,
                        "fox.yaml:1:1: warning: this differs from species/Fox.yaml only in letter case");
        VERIFY_CONTAINS(warnings, "aux.yaml:1:1: warning: Windows cannot hold");
    }
};

QTEST_GUILESS_MAIN(TransactionTest)
#include "transaction_test.moc"
