#include "support.h"

#include "analysis/spawn_odds.h"
#include "bundled/bundled_files.h"
#include "formats/import_job.h"
#include "formats/palette_proposal.h"
#include "render/sprite_set.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

namespace {

QString readingOf(const std::string& bytes) {
    const Result<ExternalFile> file = readExternalFile("f", bytes);
    if (!file)
        return toQt(describe(file.problems.front()));
    QStringList words;
    if (const auto* palette = std::get_if<PaletteFile>(&*file))
        for (const PaletteFile::Entry& entry : palette->entries)
            words << toQt(formatColour(entry.colour)) +
                         (entry.alpha < 255 ? QString("/%1").arg(entry.alpha) : "");
    else
        for (const MinecraftFile::Spawn& spawn : std::get<MinecraftFile>(*file).spawns)
            words << QString("%1 %2 %3 %4-%5")
                         .arg(toQt(spawn.category), toQt(spawn.id))
                         .arg(spawn.weight)
                         .arg(spawn.min)
                         .arg(spawn.max);
    return words.join(", ");
}

Imported importText(Pack& pack, const std::string& name, const std::string& bytes) {
    return importAll(pack, {name}, {[&](const std::string&) { return Result<std::string>{bytes}; }},
                     placeholderKit());
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void samplesReadAsExpectedAndImportCleanly_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("palettes") << "palettes";
        QTest::newRow("minecraft") << "minecraft";
    }
    void samplesReadAsExpectedAndImportCleanly() {
        REQUIRE_SAMPLES();
        QFETCH(QString, folder);
        const QJsonObject files =
            QJsonDocument::fromJson(toQt(readBytes(samplePath(folder + "/expected.json"))).toUtf8())["files"]
                .toObject();
        QVERIFY(files.size() >= 12);
        Pack pack = starterPack();
        for (const QString& name : files.keys()) {
            const QString path = samplePath(folder + "/" + name);
            const QJsonObject expected = files[name].toObject(),
                              read = faunakit({"inspect", path, "--json"}).json();
            for (const QString& key : expected.keys())
                QVERIFY2(key == "note" || read[key] == expected[key], qPrintable(name + ": " + key));
            QVERIFY(!hasErrors(importAll(pack, {path.toStdString()}, {readFile}, placeholderKit()).notes));
        }
        QVERIFY(compile(pack));
    }

    void odditiesAreRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reading");
        const auto row = [](const char* name, const std::string& bytes, const char* reading) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << reading;
        };
        row("a name of digits", "GIMP Palette\r\nColumns: 2\r\n1 2 3\t101010\r\n4 5 6 #x\r\n7 8 9",
            "#010203, #040506, #070809");
        row("Aseprite alpha", "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n1 2 3 255 Ink\n",
            "#000000/0, #010203");
        row("hex with marks and alpha", "\xef\xbb\xbf#AABBCC  \n11223380", "#aabbcc, #112233/128");
        row("Paint.NET", "; like FF00FF00\nFF112233\n80445566\n", "#112233, #445566/128");
        row("JASC with alpha", "JASC-PAL\n0100\n2\n1 2 3 0\n4 5 6\n", "#010203/0, #040506");
        row("a channel out of range", "GIMP Palette\n1 2 3\n1 2 300\n",
            "f:3:1: error: '1 2 300' is not a colour");
        row("RIFF", std::string("RIFF\x10\0\0\0PAL data", 16), "f:1:1: error: this palette is cut short");
        row("a raw table", std::string(768, '\x90'), "f:1:1: error: this looks like a raw colour table");
        row("CorelDRAW", "\"Black\" 0 0 0 100\n", "f:1:1: error: this looks like a CorelDRAW palette");
        row("comments and a bare id", R"(// mine
{"spawners": {"mod:x": [{"type": "cow", "weight": 0, "minCount": 1, "maxCount": 2}]}})",
            "mod:x minecraft:cow 0 1-2");
        row("attributes beside the old table",
            R"({"attributes": {}, "spawners": {"misc": [{"type": "a:b", "weight": 1, "minCount": 1, "maxCount": 1}]}})",
            "misc a:b 1 1-1");
        row("an attribute with no wrapper",
            R"({"attributes": {"minecraft:gameplay/natural_mob_spawns": {"spawns_by_category":
{"creature": [{"type": "a:b", "weight": 2, "count": {"type": "constant", "value": 3}}]}}}})",
            "creature a:b 2 3-3");
        row("a Forge modifier", R"({"type": "forge:add_spawns", "biomes": {"type": "neoforge:any"},
"spawners": {"type": "a:b", "weight": 1, "minCount": 2, "maxCount": 4}})",
            " a:b 1 2-4");
        row("one id twice", R"({"spawners": {"creature": [
{"type": "chicken", "weight": 10, "minCount": 4, "maxCount": 4},
{"type": "chicken", "weight": 5, "minCount": 1, "maxCount": 2}]}})",
            "creature minecraft:chicken 10 4-4, creature minecraft:chicken 5 1-2");
        row("an animal among the monsters", R"({"spawners": {"creature": [],
"monster": [{"type": "ocelot", "weight": 2, "minCount": 1, "maxCount": 3}]}})",
            "monster minecraft:ocelot 2 1-3");
        row("a mod's bare category", R"({"spawners": {"creature": [],
"sky_monster": [{"type": "a:b", "weight": 1, "minCount": 1, "maxCount": 1}]}})",
            "sky_monster a:b 1 1-1");
        row("no categories", R"({"spawners": {}})", "");
        row("no table at all", R"({"attributes": {}, "temperature": 0.5, "downfall": 0.5})", "");
        row("the keys of 1.16, in any order", R"({"category": "plains", "depth": 0.1, "carvers": {},
"spawners": {"misc": [{"maxCount": 2, "minCount": 1, "weight": 3, "type": "a:b"}]}, "precipitation": "rain"})",
            "misc a:b 3 1-2");
        row("an overlay with both kinds of count", R"({"attributes": {"minecraft:gameplay/natural_mob_spawns":
{"modifier": "overlay", "argument": {"spawns_by_category": {"creature": [
{"type": "a:b", "weight": 1, "count": 4}, {"type": "a:c", "weight": 2,
"count": {"type": "minecraft:uniform", "min_inclusive": 2, "max_inclusive": 3}}]}}}}})",
            "creature a:b 1 4-4, creature a:c 2 2-3");
        row("a count from a weighted list", R"({"spawners": {"misc": [{"type": "a:b", "weight": 1, "count":
{"type": "weighted_list", "distribution": [{"data": 2, "weight": 1}, {"data": 5, "weight": 3}]}}]}})",
            "misc a:b 1 2-5");
        row("a modifier with lists, a tag and a count", R"({"type": "neoforge:add_spawns",
"biomes": ["a:x", "#a:y"], "spawners": [{"type": "a:b", "weight": 1, "count": 2},
{"type": "a:c", "weight": 3, "minCount": 1, "maxCount": 4}]})",
            " a:b 1 2-2,  a:c 3 1-4");
        row("a modifier that names no biomes", R"({"type": "neoforge:none"})",
            "f:1:1: error: this file of type 'neoforge:none'");
        row("min above max",
            "{\"spawners\": {\"misc\": [\n{\"type\": \"a\", \"weight\": 1, \"minCount\": 3, \"maxCount\": "
            "1}]}}",
            "f:2:1: error: the smallest group");
        row("a missing comma", "{\"spawners\": {}\n\"x\": 1}", "f:2:3: error: this is not valid JSON");
        row("a tag", R"({"values": ["minecraft:plains"]})", "f:1:1: error: this is a tag");
        row("deep JSON", "{\"a\":" + std::string(100000, '['), "f:1:69: error: values are nested");
    }
    void odditiesAreRead() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reading);
        const QString read = readingOf(bytes.toStdString());
        QCOMPARE(reading.contains("error") ? read.left(reading.size()) : read, reading);
    }

    void otherModifiersAreNamedAndAddNothing_data() {
        QTest::addColumn<QString>("type");
        for (const char* type : {"neoforge:add_features", "neoforge:remove_spawns",
                                 "neoforge:add_spawn_costs", "mod:add_spawns_except"})
            QTest::newRow(type) << type;
    }
    void otherModifiersAreNamedAndAddNothing() {
        QFETCH(QString, type);
        Pack pack = frozenPack();
        const QString modifier = R"({"type": "%1", "biomes": "a:x", "spawn": {"type": "a:b", "weight": 1}})";
        const Imported imported = importText(pack, "m.json", modifier.arg(type).toStdString());
        QVERIFY(imported.entities.empty() && !hasErrors(imported.notes));
        VERIFY_CONTAINS(toQt(imported.notes.at(0).message), type + "' is not imported");
    }

    void theDefaultInksFindTheirOwnJobs() {
        const Inks inks;
        QVERIFY(proposePalette({inks.sand,
                                {0xff00ff},
                                inks.water,
                                inks.white,
                                inks.bright,
                                inks.earth,
                                inks.ground,
                                inks.shadow,
                                inks.outline})
                    .inks == inks);
        const Inks two = proposePalette({{0xffffff}, {0x000000}}).inks;
        QVERIFY(two.outline.rgb == 0x000000 && two.white.rgb == 0xffffff);
    }

    void anUnknownAnimalGetsAVisiblePlaceholder() {
        Pack pack = frozenPack();
        const Imported imported = importText(pack, "dir/My Hills.json", R"({"spawners": {"monster": [
        {"type": "mod:../yeti", "weight": 1, "minCount": 1, "maxCount": 1},
        {"type": "wolf", "weight": 1, "minCount": 1, "maxCount": 1},
        {"type": "wolf", "weight": 2, "minCount": 2, "maxCount": 2}]}})");
        VERIFY_CONTAINS(toQt(imported.notes.at(0).message), "species/mod_yeti is a placeholder");
        QVERIFY(pack.species.at("wolf") == frozenPack().species.at("wolf"));

        const CatalogPtr catalog = catalogOf(pack);
        const std::vector<SpeciesOdds> odds = oddsOf(*catalog, *findPlan(catalog->biomes, "my_hills"), {});
        QCOMPARE(odds.at(1).category, "monster");
        QCOMPARE(odds.at(1).shares.groups, 0.75);
        const SpeciesPlan& yeti = *findPlan(catalog->species, "mod_yeti");
        QVERIFY(SpriteSet(yeti, drawSpecimen(yeti, 1), catalog->defaultPalette, 0.55)
                    .sprite({})
                    .image.box()
                    .height() >= 12);
    }

    void anImportReplacesNothing() {
        Pack pack = frozenPack();
        QCOMPARE(importText(pack, "meadow.hex", "000000\nffffff\n").entities.at(0).id, "meadow_2");
        QVERIFY(pack.palettes.at("meadow") == frozenPack().palettes.at("meadow"));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
