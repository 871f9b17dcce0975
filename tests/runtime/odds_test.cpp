// The shares that the tools promise, against counts of what a world spawns.
#include "support.h"

#include "analysis/share_gap.h"
#include "bundled/bundled_files.h"
#include "play/generated_world.h"
#include "sim/spawning/first_groups.h"

#include <QJsonArray>

using namespace fauna;
using namespace fauna::test;

namespace {

CatalogPtr fieldWith(const std::vector<Spawn>& rows, const IdMap<double>& terrain = {{"grass", 1}}) {
    Pack pack = frozenPack();
    pack.biomes["field"] = Biome{.terrain = terrain, .spawns = rows};
    return catalogOf(pack);
}

/// Each species' share of its category's spawn events, with the world fully stepped.
std::map<std::string, double> countedShares(const CatalogPtr& catalog, const BiomePlan& biome, Moment moment,
                                            Seed seeds) {
    std::map<std::string, double> bySpecies, byCategory;
    for (Seed seed = 2; seed < 2 + seeds; ++seed) {
        World world = generateWorld(catalog, {biome.id, seed, moment});
        for (int tick = 0; tick < 20 * 60 * ticksPerSecond; ++tick) {
            world.setFocus(Place{} + Vec2{tick / 2.0, 0});
            world.step();
            for (const Event& event : world.events())
                if (const SpeciesPlan& species = catalog->species[event.species];
                    event.kind == Event::Kind::Spawned) {
                    ++bySpecies[species.id];
                    ++byCategory[species.source->category];
                }
            world.events().clear();
        }
    }
    for (auto& [id, count] : bySpecies)
        count /= byCategory[findPlan(catalog->species, id)->source->category];
    return bySpecies;
}

void compareWithCount(const CatalogPtr& catalog, const char* biomeId, Moment moment, Seed seeds) {
    const BiomePlan& biome = *findPlan(catalog->biomes, biomeId);
    std::map<std::string, double> counted = countedShares(catalog, biome, moment, seeds);
    for (const SpeciesOdds& said : bySpecies(*catalog, biome, SpawnSurvey().measure(*catalog, biome, moment)))
        QVERIFY2(std::abs(said.shares.animals - counted[said.id]) < 0.03,
                 qPrintable(QString("%1: said %2, counted %3")
                                .arg(toQt(said.id))
                                .arg(said.shares.animals)
                                .arg(counted[said.id])));
}

QString gapOf(const CatalogPtr& catalog, int row) {
    const BiomePlan& biome = *findPlan(catalog->biomes, "field");
    return toQt(explainShare(biome, row, {}, SpawnSurvey().measure(*catalog, biome, {})).finding);
}

const Spawn scarceDeer{.species = "deer", .habitat = {"rock"}};
const Spawn stockedDeer{.species = "deer", .weight = 9, .stock = 1};
const Spawn ubiquitousDeer{.species = "deer", .group = {12, 16}, .ubiquitous = true};

} // namespace

class OddsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aUbiquitousRowIsCounted() {
        compareWithCount(fieldWith({ubiquitousDeer, {"hare", 999}}), "field", {}, 2);
    }
    void aStockIsCounted() { compareWithCount(fieldWith({stockedDeer, {"hare"}}), "field", {}, 2); }
    void scarceHabitatIsCounted() {
        compareWithCount(fieldWith({scarceDeer, {"hare"}}, {{"grass", 99}, {"rock", 1}}), "field", {}, 4);
    }
    void theStartersCoastIsCounted() { compareWithCount(catalogOf(starterPack()), "coast", {}, 4); }

    /// A region's last group is not cut down to what is left of the cap.
    void everyFirstGroupIsWhole() {
        const World world = generateWorld(fieldWith({{"deer", 1, {12, 12}}, {"hare", 1}}), {"field"});
        for (int region = 0; region < 20; ++region)
            for (const SpawnGroup& group : firstGroupsOf({region * regionSpan, 0}, world.environment()))
                QCOMPARE(group.size, group.row == 0 ? 12 : 1);
    }

    void aRowThatRunsOutLeavesTheCapToTheRest() {
        const CatalogPtr catalog = fieldWith({{.species = "deer", .weight = 10'000, .stock = 1}, {"hare"}});
        QCOMPARE(countOf(generateWorld(catalog, {"field"}).animals()), defaultCap);
    }

    void aGapIsExplained() {
        VERIFY_CONTAINS(gapOf(fieldWith({{"deer", 1, {16, 16}}, {"hare", 12}}), 0),
                        "the cap of 30 often cuts short");
        VERIFY_CONTAINS(gapOf(fieldWith({{"deer", 3}, {"hare"}}), 0),
                        "75% of the groups that spawn, as its weight asks");
        VERIFY_CONTAINS(gapOf(fieldWith({stockedDeer, {"hare"}}), 0), "90% by one draw: it has a stock of 1");
        VERIFY_CONTAINS(gapOf(fieldWith({stockedDeer, {"hare"}}), 1), "'deer' has a stock of 1");
        VERIFY_CONTAINS(gapOf(fieldWith({ubiquitousDeer, {"hare", 999}}), 1), "'deer' is ubiquitous");
        VERIFY_CONTAINS(gapOf(fieldWith({scarceDeer, {"hare"}}, {{"grass", 99}, {"rock", 1}}), 0),
                        "can spawn on only");
    }

    void aTypedShareIsTheOneThatSpawns() {
        const CatalogPtr catalog =
            fieldWith({{.species = "deer", .stock = 12},
                       {"hare"},
                       {.species = "wolf", .weight = 5, .stock = 2, .active = {Period::Day}}});
        const BiomePlan& biome = *findPlan(catalog->biomes, "field");
        SpawnSurvey survey;
        const std::optional<double> weight =
            survey.solve(*catalog, biome, 0, Measure::Animals, 0.15, {}).weight;
        QVERIFY(weight);
        std::vector<Spawn> rows = biome.source->spawns;
        rows[0].weight = *weight;
        const CatalogPtr solved = fieldWith(rows);
        QVERIFY(std::abs(countedShares(solved, *findPlan(solved->biomes, "field"), {}, 2)["deer"] - 0.15) <
                0.03);

        const SpawnSurvey::Solution beyondStock = survey.solve(*catalog, biome, 2, Measure::Animals, 0.6, {});
        QVERIFY(!beyondStock.weight && beyondStock.nearestShare < 0.2);
    }

    void theCommandAndGoalsUseWhatSpawns() {
        const ScratchFolder folder;
        faunakit({"new", "pack"});
        writeBytes("pack/biomes/field.yaml",
                   "terrain: {grass: 1}\n"
                   "spawns: [{species: deer, weight: 9, stock: 1}, {species: hare}]\n"
                   "goals: [{species: deer, percent: [85, 95]}]\n");
        const QJsonObject deer =
            faunakit({"odds", "pack", "field", "--json"}).json()["species"][0].toObject();
        QCOMPARE(deer["groups"].toDouble(), 0.9);
        QVERIFY(deer["spawned"].toDouble() < 0.15 && deer["spawned_groups"].toDouble() < 0.15);
        VERIFY_CONTAINS(faunakit({"check", "pack"}).err,
                        "85 to 95% of groups at 12:00 in summer\" is missed");
    }
};

QTEST_GUILESS_MAIN(OddsTest)
#include "odds_test.moc"
