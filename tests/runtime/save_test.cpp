#include "support.h"

#include "edits/entity_edits.h"
#include "map/footing.h"
#include "play/save_format.h"
#include "play/save_tables.h"
#include "play/saves.h"

#include "base/random_points.h"
#include <QJsonArray>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

namespace {

void runFor(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        world.step();
}

int speciesIn(const World& world, const std::string& id) {
    return static_cast<int>(findPlan(world.catalog().species, id) - world.catalog().species.data());
}

/// A meadow with spawned and placed herds, kills and a disturbed count.
std::unique_ptr<Scene> livelyMeadow() {
    auto scene = std::make_unique<Scene>(catalogOf(frozenPack()), WorldSetup{"meadow", 3});
    World& world = scene->world();
    static_cast<void>(world.place("deer", 14));
    static_cast<void>(world.place("wolf", 3));
    runFor(world, 900);
    world.setPopulation(speciesIn(world, "hare"), 900);
    return scene;
}

struct Restored {
    std::unique_ptr<Scene> scene;
    QString problems;
};

Restored restored(std::string_view bytes, const CatalogPtr& catalog, std::string_view fingerprint = {}) {
    Result<std::unique_ptr<Scene>> scene = restoreWorld(bytes, catalog, fingerprint);
    QString problems;
    for (const Diagnostic& problem : scene.problems)
        problems += toQt(describe(problem)) + "\n";
    return {scene ? std::move(*scene) : nullptr, problems};
}

/// Each animal's id, species, place and look, but for those of one species.
QStringList animalsOf(const World& world, const std::string& except = {}) {
    QStringList lines;
    for (const Animal& animal : world.animals()) {
        const AnimalProfile& body = world.profileOf(animal);
        const std::string& species = world.catalog().species[body.species].id;
        QString line = QString("%1 %2 %3,%4")
                           .arg(animal.id)
                           .arg(toQt(species))
                           .arg(animal.position.onGround().x)
                           .arg(animal.position.onGround().y);
        for (const auto& choice : body.specimen.choices)
            line += " " + toQt(choice.second);
        for (const auto& gene : body.specimen.genes)
            line += " " + QString::number(gene.second);
        if (species != except)
            lines << line;
    }
    return lines;
}

void removeSpecies(Pack& pack, const std::string& id) {
    pack.species.erase(id);
    for (auto& species : pack.species)
        species.second.update([&](Species& own) {
            own.eats.erase(id);
            own.relations.erase(id);
        });
    for (auto& biome : pack.biomes)
        biome.second.update([&](Biome& own) {
            std::erase_if(own.spawns, [&](const Spawn& row) { return row.species == id; });
            own.ecology.species = {};
            own.goals = {};
        });
}

std::string released(const QString& name) {
    return readBytes(sourcePath("tests/fixtures/released/78ffa0c/" + name));
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRestoredWorldGoesOnAlike_data() {
        QTest::addColumn<QString>("biomes");
        const Pack pack = frozenPack();
        for (const std::string& id : idsOf(pack.biomes))
            QTest::newRow(id.c_str()) << toQt(id);
        QTest::newRow("all by climate") << toQt(joined(idsOf(pack.biomes), ","));
    }
    void aRestoredWorldGoesOnAlike() {
        QFETCH(QString, biomes);
        const CatalogPtr catalog = catalogOf(frozenPack());
        Random random(keyed(1, biomes.toStdString()));
        Scene scene(catalog, {biomes.toStdString(), random.next()});
        for (int round = 0; round < 8; ++round) {
            const std::string bytes = saveWorld(scene.world());
            QVERIFY(encodeSave(captureWorld(scene.world())).isExact);
            const Restored again = restored(bytes, catalog);
            QCOMPARE(again.problems, "");
            QVERIFY(saveWorld(again.scene->world()) == bytes);

            const Vec2 walk = pointInDisc(random, 300);
            const double hour = random.between(0, 24);
            const int ticks = 1 + random.below(600);
            for (World* world : {&scene.world(), &again.scene->world()}) {
                runFor(*world, ticks);
                world->setFocus(world->focus() + walk);
                world->setMoment({hour, static_cast<Season>(round % 4)});
                world->setReach(regionReach + round % 2);
                world->passDays(round);
                runFor(*world, ticks % 3 * 100);
            }
            QCOMPARE(again.scene->hash(), scene.hash());
            QVERIFY(saveWorld(again.scene->world()) == saveWorld(scene.world()));
        }
    }

    void equalWorldsGiveEqualBytes() {
        QVERIFY(saveWorld(livelyMeadow()->world()) == saveWorld(livelyMeadow()->world()));
    }

    void additionsToThePackChangeNoLivingAnimalOrCount() {
        const auto before = livelyMeadow();
        Pack later = frozenPack();
        duplicateEntity(later, {Section::Species, "deer"}, "aardvark");
        later.biomes.at("meadow").update([](Biome& meadow) {
            std::reverse(meadow.spawns.begin(), meadow.spawns.end());
            meadow.spawns.insert(meadow.spawns.begin(), {.species = "aardvark"});
        });
        // Every seed now draws other genes.
        later.species.at("deer").update([](Species& deer) { deer.genes["neck"] = {0.9, 1}; });

        const Restored after = restored(saveWorld(before->world()), catalogOf(later));
        World& world = after.scene->world();
        QCOMPARE(after.problems, "");
        QCOMPARE(animalsOf(world), animalsOf(before->world()));
        QCOMPARE(world.population(speciesIn(world, "hare")).value(), 900);
        QVERIFY(world.population(speciesIn(world, "aardvark")).value() > 0);

        // A newcomer follows the pack, and both kinds of look outlast another save.
        QVERIFY(world.place("deer", 1).empty());
        QVERIFY(*world.profiles()[world.animals().back().profile].specimen.genes.find("neck") >= 0.9);
        const Restored again = restored(saveWorld(world), catalogOf(later));
        runFor(world, 300);
        runFor(again.scene->world(), 300);
        QCOMPARE(again.scene->hash(), after.scene->hash());
    }

    void renamesLoseNothing() {
        const auto before = livelyMeadow();
        Pack later = frozenPack();
        renameKeepingSaves(later, {Section::Species, "deer"}, "stag");
        renameKeepingSaves(later, {Section::Species, "stag"}, "elk");
        renameKeepingSaves(later, {Section::Species, "hare"}, "rabbit");
        renameKeepingSaves(later, {Section::Biomes, "meadow"}, "lea");
        // A copy does not take over the animals of the original.
        duplicateEntity(later, {Section::Species, "elk"}, "aardvark");
        QCOMPARE(later.species.at("elk")->formerIds, (Names{"deer", "stag"}));

        const Restored after = restored(saveWorld(before->world()), catalogOf(later));
        World& world = after.scene->world();
        QCOMPARE(after.problems, "");
        QCOMPARE(animalsOf(world), animalsOf(before->world())
                                       .replaceInStrings(" deer ", " elk ")
                                       .replaceInStrings(" hare ", " rabbit "));
        QCOMPARE(world.population(speciesIn(world, "rabbit")).value(), 900);
    }

    void aRenamedMapAndTerrainAreStillFound() {
        Pack pack = frozenPack();
        pack.terrains["moss"] = Terrain{};
        pack.maps["lawn"] =
            Map{.biome = "meadow", .terrain = {{{"moss", "m"}}, Names(20, std::string(20, 'm'))}};
        const CatalogPtr catalog = catalogOf(pack);
        WorldSetup setup{.biome = {}};
        QVERIFY(putOnMap(setup, *catalog, "lawn").empty());
        Scene before(catalog, setup);

        renameKeepingSaves(pack, {Section::Terrains, "moss"}, "lichen");
        renameKeepingSaves(pack, {Section::Maps, "lawn"}, "garden");
        const Restored after = restored(saveWorld(before.world()), catalogOf(pack));
        QCOMPARE(after.problems, "");
        QCOMPARE(after.scene->world().environment().mapId, "garden");
    }

    void aRemovedSpeciesIsNamedAndTheRestStay() {
        const auto before = livelyMeadow();
        Pack later = frozenPack();
        removeSpecies(later, "deer");
        const Restored after = restored(saveWorld(before->world()), catalogOf(later));
        const QStringList others = animalsOf(before->world(), "deer");
        QCOMPARE(animalsOf(after.scene->world()), others);
        VERIFY_CONTAINS(
            after.problems,
            QString("save:1:1: warning: the pack no longer has the species 'deer', so %1 of them are gone")
                .arg(countOf(before->world().animals()) - others.size()));
        VERIFY_CONTAINS(after.problems, "'deer' is no longer in the food web of 'meadow'");
        runFor(after.scene->world(), 300);
    }

    void herdsWhoseRowsAreGoneStay() {
        const auto before = livelyMeadow();
        Pack later = frozenPack();
        later.biomes.at("meadow").update([](Biome& meadow) {
            meadow.spawns = {};
            meadow.goals = {};
            meadow.ecology.species = {};
        });
        const Restored after = restored(saveWorld(before->world()), catalogOf(later));
        QCOMPARE(animalsOf(after.scene->world()), animalsOf(before->world()));
        VERIFY_CONTAINS(after.problems, "no longer spawns in 'meadow'");
        runFor(after.scene->world(), 300);
    }

    void aRemovedOptionIsNamed() {
        const auto before = livelyMeadow();
        SavedWorld saved = captureWorld(before->world());
        saved.choices.front().option = "since_removed";
        const Restored after = restored(encodeSave(saved).bytes, catalogOf(frozenPack()));
        VERIFY_CONTAINS(after.problems, "can no longer have 'since_removed'");
        QCOMPARE(after.scene->world().animals().size(), before->world().animals().size());
    }

    void onOtherLandNoWalkerIsLeftInWaterOrInTheAir_data() {
        QTest::addColumn<bool>("isRemoved");
        QTest::newRow("flooded") << false;
        QTest::newRow("removed") << true;
    }
    void onOtherLandNoWalkerIsLeftInWaterOrInTheAir() {
        QFETCH(bool, isRemoved);
        const auto before = livelyMeadow();
        Pack later = frozenPack();
        later.biomes.at("meadow").update([](Biome& meadow) {
            meadow.terrain = {{"grass", 40}, {"forest", 10}, {"water", 50}};
        });
        if (isRemoved)
            renameEntity(later, {Section::Biomes, "meadow"}, "fen");
        const Restored after = restored(saveWorld(before->world()), catalogOf(later));
        VERIFY_CONTAINS(after.problems, isRemoved ? "no longer has the biome 'meadow'" : "were moved nearby");
        const World& world = after.scene->world();
        QVERIFY(!world.animals().empty());
        for (const Animal& animal : world.animals())
            if (world.profileOf(animal).moves == Movement::Walk && animal.leapLeft == 0) {
                const Tile tile = world.map().at(animal.position);
                QVERIFY(world.herds()[animal.herd].habitat.has(tile.terrain));
                QCOMPARE(animal.z, heightOf(tile.level));
            }
        runFor(after.scene->world(), 300);
    }

    void columnsMayComeAndGo() {
        SaveTables tables;
        std::vector<int> rows{0};
        tables.table("weather", rows, 1, [](SaveTables& own, int& row) { own.integer("rain", row, 0, 1); });
        tables.table("world", rows, 1, [](SaveTables& own, int& /*row*/) {
            std::string season = "winter", mood = "calm";
            own.text("mood", mood);
            own.text("season", season);
        });
        const Restored after = restored(tables.finish(simulationVersion), catalogOf(frozenPack()));
        QCOMPARE(after.scene->world().environment().moment.season, Season::Winter);
        runFor(after.scene->world(), 10);
        QVERIFY(!after.scene->world().animals().empty());
    }

    void damageIsRefused() {
        const CatalogPtr catalog = catalogOf(frozenPack());
        const std::string bytes = saveWorld(livelyMeadow()->world());
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            std::string damaged = bytes;
            const int at = random.below(countOf(bytes));
            if (round % 2 == 0)
                damaged.resize(at);
            else
                damaged[at] = static_cast<char>(damaged[at] ^ 1 << random.below(8));
            VERIFY_CONTAINS(restored(damaged, catalog).problems,
                            "error: this is not a saved world, or it is damaged");
        }
        const std::string newer = "Faunakit world\n\x03";
        VERIFY_CONTAINS(restored(newer + fingerprintOf(newer), catalog).problems,
                        "saved by a newer Faunakit");
    }

    void forgedRowsAreRefused() {
        const CatalogPtr catalog = catalogOf(frozenPack());
        const SavedWorld sound = captureWorld(livelyMeadow()->world());
        const std::vector<void (*)(SavedWorld&)> forgeries{
            [](SavedWorld& saved) { saved.animals.back().herd = countOf(saved.herds); },
            [](SavedWorld& saved) { saved.animals.back().herd = 0; },
            [](SavedWorld& saved) { saved.animals[0].look = countOf(saved.looks); },
            [](SavedWorld& saved) { saved.animals[1].animal.id = saved.animals[0].animal.id; },
            [](SavedWorld& saved) { saved.animals[0].animal.task.activity = Activity::Dead; },
            [](SavedWorld& saved) { saved.animals[0].animal.position.chunk.x += 1'000'000; },
            [](SavedWorld& saved) { saved.looks[0].species = "other"; },
            [](SavedWorld& saved) { saved.lastId = 0; },
            [](SavedWorld& saved) { saved.counts[0].biome = 1; },
            [](SavedWorld& saved) { saved.carcasses.resize(65); }};
        for (const auto forge : forgeries) {
            SavedWorld saved = sound;
            forge(saved);
            VERIFY_CONTAINS(restored(encodeSave(saved).bytes, catalog).problems, "damaged");
        }
    }

    void aSaveOfFormat2StillOpens() {
        const Restored after =
            restored(readBytes(sourcePath("tests/fixtures/format_2.save")), catalogOf(frozenPack()));
        QCOMPARE(after.problems, "");
        QCOMPARE(after.scene->world().tick(), 600);
        QCOMPARE(after.scene->world().seed(), 7);
        QVERIFY(after.scene->world().animals().size() > 20);
    }

    void theFirstReleasesSavesOpen_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("addedToExport");
        QTest::newRow("native") << "world-native.save"
                                << "";
        QTest::newRow("wasm") << "world-wasm.save"
                              << "";
        QTest::newRow("with a newline added to the export") << "world-wasm.save"
                                                            << "\n";
    }
    void theFirstReleasesSavesOpen() {
        QFETCH(QString, file);
        QFETCH(QString, addedToExport);
        const std::string exported = released("export.yaml") + addedToExport.toStdString();
        const Restored after =
            restored(released(file), catalogOf(packFrom(exported)), fingerprintOf(exported));
        QCOMPARE(after.problems, "");
        World& world = after.scene->world();
        const QJsonValue expected = QJsonDocument::fromJson(released("expected.json").c_str())["world"];
        QCOMPARE(world.day(), expected["day"].toInt());
        QCOMPARE(roundToInt(world.population(speciesIn(world, "deer")).value()), expected["deer"].toInt());
        QCOMPARE(countOf(world.animals()), expected["animals"].toArray().size());
        for (const auto& entry : expected["animals"].toArray()) {
            const QJsonObject wanted = entry.toObject();
            const Animal* animal = world.find(wanted["id"].toInt());
            QVERIFY(animal != nullptr);
            QCOMPARE(world.profiles()[animal->profile].species,
                     speciesIn(world, wanted["species"].toString().toStdString()));
            QCOMPARE(world.profiles()[animal->profile].specimen.seed, wanted["seed"].toInt());
            QVERIFY(length(animal->position.onGround() -
                           Vec2{wanted["x"].toDouble(), wanted["y"].toDouble()}) < 1e-3);
        }
        runFor(world, 600);
    }

    void aFirstReleaseSaveIsNotMisreadOnceSpeciesHaveMoved() {
        Pack later = packFrom(released("export.yaml"));
        duplicateEntity(later, {Section::Species, "deer"}, "aardvark");
        VERIFY_CONTAINS(restored(released("world-wasm.save"), catalogOf(later)).problems,
                        "restore it once with that export");
    }

    void theManualNamesEveryColumn() {
        const QString source = toQt(readBytes(sourcePath("core/runtime/play/save_format.cpp")));
        const QString manual = toQt(readBytes(sourcePath("docs/saves.md")));
        const QRegularExpression column("(?:tables\\.\\w+\\(|\\(tables, )\"(\\w+)\"");
        int count = 0;
        for (const QRegularExpressionMatch& match : column.globalMatch(source)) {
            QVERIFY2(manual.contains("`" + match.captured(1) + "`"), qPrintable(match.captured(1)));
            ++count;
        }
        QVERIFY(count > 100);
    }
};

QTEST_GUILESS_MAIN(SaveTest)
#include "save_test.moc"
