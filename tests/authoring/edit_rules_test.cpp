#include "support.h"

#include "modelling/biome_edits.h"
#include "modelling/field_edits.h"
#include "modelling/field_suggestions.h"
#include "modelling/species_edits.h"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace fauna;
using namespace fauna::test;

namespace {

const EntityRef wolf{Section::Species, "wolf"}, blob{Section::Kits, "blob"};

Pack smallPack() {
    return packFrom(R"(format: 1
kits:
  blob:
    bones: {body: {at: [0, 0, 8]}}
    genes: {bulk: {}}
    slots: {horns: {options: {none: {}, long: {}}}}
    parts:
      torso: {bone: body, points: [{radius: 4}]}
      snout: {bone: body, points: [{at: [7, 0, 1], radius: 2}]}
      leg: {shape: leg, bone: body, points: [{at: [0, 2, 0]}, {at: [0, 2, -8]}]}
species:
  wolf: {kit: blob, mass_kg: 40, eats: {hare: 1}}
  hare: {kit: blob, mass_kg: 3}
  deer: {kit: blob, mass_kg: 80, category: game}
biomes:
  east: {ecology: {species: {wolf: {prey: {hare: {}}}}}}
  west: {ecology: {species: {wolf: {prey: {hare: {}}}}}}
)");
}

QString asText(const Names& names) {
    return toQt(joined(names, " "));
}

Pack withRelation(const Pack& before, const std::string& other, Relation relation) {
    const CatalogPtr catalog = catalogOf(before);
    Pack pack = before;
    setRelation(pack, *findPlan(catalog->species, "wolf"), findPlan(catalog->species, other), relation);
    return pack;
}

} // namespace

class EditRulesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void huntingASpeciesMeansEatingIt() {
        const Pack pack = withRelation(smallPack(), "deer", Relation::Hunts);
        QCOMPARE(asText(idsOf(pack.species.at("wolf")->eats)), "hare deer");
        QVERIFY(pack.species.at("wolf")->relations.empty());
    }

    void onlyARelationThatDiffersFromTheDefaultIsStated() {
        const Pack ignoring = withRelation(smallPack(), "hare", Relation::Ignores);
        QCOMPARE(asText(idsOf(ignoring.species.at("wolf")->relations)), "hare");
        QVERIFY(withRelation(ignoring, "hare", Relation::Hunts) == smallPack());
    }

    void removingPreyDropsItsRatesInEveryBiome() {
        Pack pack = smallPack();
        clearField(pack, wolf, {"eats", "hare"});
        QVERIFY(pack.species.at("wolf")->eats.empty());
        for (const char* biome : {"east", "west"})
            QVERIFY(pack.biomes.at(biome)->ecology.species.find("wolf")->prey.empty());
    }

    void theCommandLineMarksAMouthAsTheStudioDoes() {
        const ScratchFolder folder;
        QVERIFY(StoredPack::create("pack", smallPack()));
        QCOMPARE(faunakit({"set", "pack", "kits/blob", "parts.snout.capabilities", "[mouth]"}).status, 0);
        const Pack saved = packOf(StoredPack::open("pack")->source());
        QCOMPARE(asText(idsOf(saved.kits.at("blob")->bones)), "body head");

        Pack edited = smallPack();
        editField(edited, blob, {"parts", "snout", "capabilities"}, Tree::ofList({Tree::ofText("mouth")}));
        QVERIFY(saved == edited);
    }

    void pastedRowsTakeThePlaceOfThoseReplaced() {
        Biome biome{.spawns = {newRowFor("a"), newRowFor("b"), newRowFor("c"), newRowFor("d")}};
        replaceSpawnRows(biome, {1, 3}, {newRowFor("x")});
        replaceSpawnRows(biome, {}, {newRowFor("y")});
        Names order;
        for (const Spawn& row : biome.spawns)
            order.push_back(row.species);
        QCOMPARE(asText(order), "a x c y");
    }

    void fieldsOfferThePacksOwnNames() {
        const Pack pack = smallPack();
        QCOMPARE(asText(valuesFor(pack, blob, {"parts", "torso", "bone"})), "body");
        QCOMPARE(asText(valuesFor(pack, wolf, {"category"})), "creature game");
        QCOMPARE(asText(valuesFor(pack, wolf, {"name"})), "");
        QCOMPARE(asText(keysFor(pack, wolf, {"genes"})), "bulk");
        QCOMPARE(asText(keysFor(pack, wolf, {"slots"})), "horns");
        QCOMPARE(asText(keysFor(pack, wolf, {"slots", "horns"})), "none long");
        QCOMPARE(asText(keysFor(pack, blob, {"genes"})), "");
    }

    void aPartShowsOnlyTheFieldsOfItsShape() {
        const Schema& part = *schemaOf(Section::Kits).at(Path{"parts", "any"});
        const FieldInfo& toe = part.child("toe")->info;
        QVERIFY(isRelevant(*getValue(smallPack(), blob, {"parts", "leg"}), part, toe));
        QVERIFY(!isRelevant(*getValue(smallPack(), blob, {"parts", "torso"}), part, toe));
    }

    void aPathThatNamesNoFieldAsserts() {
        Pack pack = smallPack();
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGABRT, SIG_DFL);
            setValue(pack, wolf, {"mass"}, Tree::ofNumber(1));
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status));
        QCOMPARE(WTERMSIG(status), SIGABRT);
    }
};

QTEST_GUILESS_MAIN(EditRulesTest)
#include "edit_rules_test.moc"
