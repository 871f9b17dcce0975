#include "support.h"

#include "base/random.h"
#include "bundled/bundled_files.h"
#include "edits/entity_edits.h"

#include <QJsonArray>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace fauna;
using namespace fauna::test;

namespace {

struct StoredStarter {
    QTemporaryDir folder;
    StoredPack stored = *StoredPack::create(folder.path().toStdString(), starterPack());
    Pack pack = packOf(stored.source());
    std::map<QString, std::string> before = readTree(folder.path());

    void edit() {
        pack.gaits.at("walk").update([](Gait& gait) { gait.dutyFactor = 0.7; });
        pack.kits.at("hoofed").update([](Kit& kit) { kit.name = "Hooves"; });
    }
};

} // namespace

class StorageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNewPackIsTheStarterByteForByte() {
        QVERIFY(StoredStarter().before == readTree(sourcePath("resources/starter")));
    }

    void aPackOfFormat1OpensWhole() {
        const Result<StoredPack> stored =
            StoredPack::open(sourcePath("tests/fixtures/format_1_pack").toStdString());
        const Pack pack = packOf(stored->source());
        QCOMPARE(faunakit({"check", sourcePath("tests/fixtures/format_1_pack"), "--json"})
                     .json()["problems"]
                     .toArray()
                     .size(),
                 0);
        QCOMPARE(idsOf(pack.species), (Names{"curlew", "heath_goat", "moor_hound"}));
        const Species& goat = *pack.species.at("heath_goat");
        QVERIFY(goat.massKg == 45 && *goat.coat.find("flank") == "white" && goat.patterns.size() == 1);
        QCOMPARE(*goat.slots.find("mane")->find("beard"), 9);
        QCOMPARE(idsOf(pack.species.at("moor_hound")->eats), Names{"heath_goat"});
        QCOMPARE(pack.biomes.at("heath")->spawns.at(0).group.high, 5);
        QVERIFY(pack.kits.size() == 10 && pack.gaits.size() == 4);
    }

    void aSaveWithNoEditWritesNothing() {
        StoredStarter starter;
        const FilePath file = starter.folder.filePath("kits/hoofed.yaml").toStdString();
        const auto longAgo = std::filesystem::last_write_time(file) - std::chrono::hours(9);
        std::filesystem::last_write_time(file, longAgo);
        QVERIFY(starter.stored.save(starter.pack).empty());
        QVERIFY(std::filesystem::last_write_time(file) == longAgo);
    }

    void anOutsideChangeStopsTheWholeSave() {
        StoredStarter starter;
        starter.edit();
        writeBytes(starter.folder.filePath("kits/hoofed.yaml"),
                   starter.before["kits/hoofed.yaml"] += "# theirs\n");
        VERIFY_CONTAINS(toQt(describe(starter.stored.save(starter.pack).at(0))),
                        "kits/hoofed.yaml:1:1: error: another program");
        QVERIFY(readTree(starter.folder.path()) == starter.before);
    }

    void aFailedWriteLeavesEveryFileWhole() {
        StoredStarter starter;
        starter.edit();
        // The gait fits under this limit and the kit does not.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Diagnostics problems = starter.stored.save(starter.pack);
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(toQt(problems.at(0).message), "cannot write");
        QVERIFY(readTree(starter.folder.path()) == starter.before);
        QVERIFY(starter.stored.save(starter.pack).empty());
        QVERIFY(packOf(StoredPack::open(starter.stored.path())->source()) == starter.pack);
    }

    void aKillInMidSaveLeavesTheOldPackOrTheNew() {
        StoredStarter starter;
        const Pack old = starter.pack;
        for (auto& species : starter.pack.species)
            species.second.update([](Species& own) { own.massKg += 1; });
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            StoredPack stored = *StoredPack::open(starter.stored.path());
            const pid_t child = fork();
            if (child == 0)
                for (int save = 0;; ++save)
                    static_cast<void>(stored.save(save % 2 == 0 ? starter.pack : old));
            QTest::qSleep(20 + random.below(200));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const PackSource source = StoredPack::open(starter.stored.path())->source();
            const Pack found = packOf(source);
            QVERIFY(locate(source, {}).empty());
            QVERIFY(found == old || found == starter.pack);
        }
    }

    void aNewerPackIsNotWritten() {
        StoredStarter starter;
        writeBytes(starter.folder.filePath("pack.yaml"), "format: 2\n");
        starter.edit();
        VERIFY_CONTAINS(toQt(StoredPack::open(starter.stored.path())->save(starter.pack).at(0).message),
                        "read-only");
    }

    void anUndoneDeletionComesBackWithItsComments() {
        StoredStarter starter;
        Pack without = starter.pack;
        eraseEntity(without, {Section::Kits, "hoofed"});
        QVERIFY(starter.stored.save(without).empty());
        QVERIFY(!QFile::exists(starter.folder.filePath("kits/hoofed.yaml")));
        QVERIFY(starter.stored.save(starter.pack).empty());
        QVERIFY(readTree(starter.folder.path()) == starter.before);
    }

    void anIdCannotLeaveTheFolder() {
        StoredStarter starter;
        for (const char* id : {"../x", "a/b", "", ".", "Deer"})
            QVERIFY2(!refusalOfId(starter.pack, Section::Species, id).empty(), id);
        duplicateEntity(starter.pack, {Section::Species, "deer"}, "../x");
        QVERIFY(hasErrors(starter.stored.save(starter.pack)));
        QVERIFY(readTree(starter.folder.path()) == starter.before);
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
