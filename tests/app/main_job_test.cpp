#include "support.h"

#include "studio.h"

#include <QJsonArray>
#include <QTableView>

using namespace fauna;
using namespace fauna::test;

namespace {

const QString plains = "vanilla_1_21_1_plains_cut";

QStringList outsideFiles() {
    return {samplePath("palettes/slso8.gpl"), samplePath("minecraft/vanilla-1.21.1-plains.cut.json")};
}

/// A new pack with the fixtures copied over it.
struct Job {
    QTemporaryDir folder;
    QString pack = folder.filePath("pack"), exported = folder.filePath("export.yaml"),
            site = folder.filePath("site");

    Job() {
        faunakit({"new", pack});
        copyJobFixtures(pack);
    }

    [[nodiscard]] QString nativeHash(const QString& biome) const {
        return faunakit({"scene", exported, biome, "--seed", "7", "--ticks", "600", "--json"})
            .json()["hash"]
            .toString();
    }
};

/// Exactly one line of one file differs.
void verifyOneLineDiff(std::map<QString, std::string> before, const QString& pack) {
    std::string& wood = before["biomes/quiet_wood.yaml"];
    wood = replaced(wood, "{species: wood_deer, weight: 10, group: [4, 8]}",
                    "{species: wood_deer, weight: 12, group: [4, 8]}");
    QVERIFY(toQt(wood).contains("weight: 12") && readTree(pack) == before);
}

void verifyOneHashEverywhere(const Job& job, const QString& biome) {
    const QString hash = job.nativeHash(biome);
    QCOMPARE(hash.size(), 16);
    const Run node =
        run("node", {sourcePath("tests/app/web/hash_in_node.mjs"), binaryPath("web"), job.exported, biome});
    QCOMPARE(node.out.trimmed() + node.err, hash);
    QCOMPARE(faunakit({"web", job.exported, "-o", job.site}).status, 0);
    const Run browser = run("node", {sourcePath("tests/app/web/page_in_chromium.mjs"), job.site,
                                     "biome=" + biome + "&seed=7&ticks=600"});
    VERIFY_CONTAINS(browser.out + browser.err, "Tick 600, hash " + hash + "; 8 colours");
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theStarterPlaysTheSameEverywhere() {
        const Job job;
        QCOMPARE(faunakit({"export", job.pack, "-o", job.exported}).status, 0);
        verifyOneHashEverywhere(job, "meadow");
    }

    void onTheCommandLine() {
        REQUIRE_SAMPLES();
        const Job job;
        const Run imported = faunakit(QStringList{"import", job.pack} + outsideFiles());
        QCOMPARE(imported.status, 0);
        VERIFY_CONTAINS(imported.err, "note: 'minecraft:donkey' has no species yet");
        const QJsonArray odds = faunakit({"odds", job.pack, plains, "--json"}).json()["species"].toArray();
        const auto sheep = std::find_if(odds.begin(), odds.end(),
                                        [](const QJsonValue& entry) { return entry["id"] == "sheep"; });
        QCOMPARE(sheep->toObject()["groups"].toDouble(), 12.0 / 46);

        const auto before = readTree(job.pack);
        QCOMPARE(faunakit({"set", job.pack, "biomes/quiet_wood", "spawns.0.weight", "12"}).status, 0);
        verifyOneLineDiff(before, job.pack);
        QCOMPARE(faunakit({"export", job.pack, "-o", job.exported}).status, 0);
        verifyOneHashEverywhere(job, plains);
    }

    void inTheWindow() {
        REQUIRE_SAMPLES();
        const Job job;
        Studio studio;
        QVERIFY(studio.files().open(job.pack));
        studio.files().takeDropped(outsideFiles());
        QCOMPARE(studio.document().pack().palettes.at("slso8")->inks.outline.rgb, 0x0d2b45U);
        const QAbstractItemModel& table = *studio.visible<QTableView>().model();
        const int sheep = table.match(table.index(0, 0), Qt::DisplayRole, "Sheep").at(0).row();
        constexpr int drawColumn = 5;
        QCOMPARE(table.index(sheep, drawColumn).data().toString(), "26.1%");
        studio.trigger("save");

        const auto before = readTree(job.pack);
        studio.selection().select({Section::Biomes, "quiet_wood"});
        Studio::type(studio.field("spawns.0.weight"), "12");
        QTest::keySequence(&studio, QKeySequence::Save);
        verifyOneLineDiff(before, job.pack);
        QVERIFY(!studio.isWindowModified());

        QVERIFY(studio.exports().run({ExportKind::Pack, job.exported.toStdString()}));
        verifyOneHashEverywhere(job, "quiet_wood");
        Studio::type(studio.visible<NumberField>("seed"), "7\r");
        studio.playback().advance(600);
        QCOMPARE(toQt(studio.visible<Preview>().scene()->hash()), job.nativeHash("quiet_wood"));
    }
};

QTEST_MAIN(MainJobTest)
#include "main_job_test.moc"
