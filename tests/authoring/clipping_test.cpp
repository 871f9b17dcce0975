// Copying and pasting, removing what is in use, and importing from another pack.
#include "support.h"

#include "bundled/bundled_files.h"
#include "creature/specimen.h"
#include "delivery/clipping_text.h"
#include "edits/entity_edits.h"
#include "render/sprite_set.h"

using namespace fauna;
using namespace fauna::test;

namespace {

const char* const twoKits = R"(
format: 1
palettes:
  p: {extra_inks: {lime: "#80ff00"}, ramps: {limy: {base: lime}}}
kits:
  hare:
    coat: {lining: limy}
    genes: {long: {size: 0.3}}
    legend: {k: {colour: black}}
    bones:
      body: {at: [0, 0, 8]}
      head: {parent: body, at: [5, 0, 4], look: face}
      ears: {parent: head, at: [0, 0, 2], look: pair}
    parts:
      trunk: {bone: body, points: [{radius: 4}]}
      ear: {shape: tube, bone: ears, colour: lining, points: [{}, {at: [0, 0, 6], morphs: {long: {at: [0, 0, 2]}}}]}
      tip: {shape: dots, bone: ears, over: [ear], stamp: [k], points: [{at: [0, 0, 6]}]}
  blob:
    legend: {k: {colour: white}}
    bones:
      torso: {at: [0, 0, 8]}
      skull: {parent: torso, at: [5, 0, 0], look: face}
    parts:
      ear: {bone: torso, points: [{radius: 4}]}
)";

/// Through the clipboard's text, as between two windows.
Clipping copied(const Pack& pack, const PackItems& items) {
    return *readClipping(clippingText(copyFrom(pack, items)));
}

Image pictureOf(const Pack& pack, const std::string& id) {
    const CatalogPtr catalog = catalogOf(pack);
    const SpeciesPlan& species = *findPlan(catalog->species, id);
    return SpriteSet(species, drawSpecimen(species, 5), catalog->defaultPalette)
        .sprite({.gait = 0, .cycle = 0.3})
        .image;
}

QString errorsOf(const Pack& pack) {
    QStringList errors;
    for (const Diagnostic& problem : compile(pack).problems)
        if (problem.severity == Severity::Error)
            errors << toQt(joined(problem.path, ".") + ": " + problem.message);
    return errors.join('\n');
}

std::vector<Path> piecesOf(const Kit& kit) {
    std::vector<Path> pieces;
    const auto list = [&](const Path& path, const Names& ids) {
        for (const std::string& id : ids)
            pieces.push_back(path / id);
    };
    list({"parts"}, idsOf(kit.parts));
    list({"bones"}, idsOf(kit.bones));
    list({"genes"}, idsOf(kit.genes));
    list({"poses"}, idsOf(kit.poses));
    list({"clips"}, idsOf(kit.clips));
    list({"slots"}, idsOf(kit.slots));
    for (const auto& slot : kit.slots)
        for (const auto& option : slot.second.options) {
            pieces.push_back({"slots", slot.first, "options", option.first});
            list(pieces.back() / "parts", idsOf(option.second.parts));
        }
    return pieces;
}

} // namespace

class ClippingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBoneTakesItsPartsAndWhatTheyNeedToAnotherPack() {
        const Pack source = packFrom(twoKits);
        Pack pack;
        pack.kits["blob"] = source.kits.at("blob");
        const PackItems pasted = paste(pack, copied(source, {{{Section::Kits, "hare"}, {"bones", "ears"}}}),
                                       {{Section::Kits, "blob"}});
        QCOMPARE(errorsOf(pack), "");
        QCOMPARE(pasted.at(0).path, (Path{"bones", "ears"}));
        const Kit& kit = *pack.kits.at("blob");
        QCOMPARE(idsOf(kit.bones), (Names{"torso", "skull", "ears"}));
        QCOMPARE(kit.bones.find("ears")->parent, "skull");
        QCOMPARE(idsOf(kit.parts), (Names{"ear", "ear_2", "tip"}));
        QCOMPARE(kit.parts.find("tip")->over, Names{"ear_2"});
        QCOMPARE(kit.legend.find(kit.parts.find("tip")->stamp[0])->colour, "black");
        QCOMPARE(kit.legend.find("k")->colour, "white");
        QCOMPARE(kit.genes.find("long")->size, 0.0);
        QCOMPARE(*kit.coat.find("lining"), "limy");
        const PalettePlan palette = defaultBiomePalette(*catalogOf(pack));
        QCOMPARE(palette.coloursAt(Period::Day)[indexOf(palette.ramps.find("limy")->base)].rgb, 0x80ff00U);
    }

    void anyPiecesPasteIntoAnyKitWithoutErrors() {
        const Pack starter = starterPack();
        const Names kits = idsOf(starter.kits);
        Random random(20);
        for (int round = 0; round < 120; ++round) {
            const EntityRef from{Section::Kits, kits[random.below(countOf(kits))]};
            const EntityRef to =
                round % 4 == 0 ? from : EntityRef{Section::Kits, kits[random.below(countOf(kits))]};
            const std::vector<Path> pieces = piecesOf(*starter.kits.at(from.id));
            PackItems items;
            for (int i = random.below(3); i >= 0 && !pieces.empty(); --i)
                items.push_back({from, pieces[random.below(countOf(pieces))]});
            if (items.empty())
                continue;
            Pack pack = copyFrom(starter, {{to}}).pack;
            QVERIFY(!paste(pack, copied(starter, items), {to}).empty());
            QVERIFY2(errorsOf(pack).isEmpty(),
                     qPrintable(toQt(from.id + "/" + joined(items[0].path, "/") + " into " + to.id + ": ") +
                                errorsOf(pack)));
        }
    }

    void everySpeciesLooksTheSameInAnEmptyPack() {
        const Pack source = frozenPack();
        for (const auto& [id, species] : source.species) {
            Pack pack;
            paste(pack, copied(source, {{{Section::Species, id}}}));
            QCOMPARE(idsOf(pack.species), Names{id});
            QVERIFY(pictureOf(pack, id).cells() == pictureOf(source, id).cells());
            QCOMPARE(plantShareOf(*pack.species.at(id)), plantShareOf(*species));
        }
    }

    void aKitThatDiffersComesAlongUnderAnotherIdOnce() {
        const Pack source = frozenPack();
        const Clipping deer = copied(source, {{{Section::Species, "deer"}}});
        Pack pack = source;
        pack.kits.at("hoofed").update([](Kit& kit) { kit.bones["head"].scale = 2; });
        QCOMPARE(paste(pack, deer).at(0).entity.id, "deer_2");
        QCOMPARE(paste(pack, deer).at(0).entity.id, "deer_3");
        QCOMPARE(pack.species.at("deer_3")->kit, "hoofed_2");
        QVERIFY(pictureOf(pack, "deer_3").cells() == pictureOf(source, "deer").cells());
        QCOMPARE(pack.kits.size(), source.kits.size() + 1);
        QCOMPARE(paste(pack, deer, {}, OnClash::ReuseIfSame).at(0).entity.id, "deer_2");
    }

    void spawnRowsBringTheirSpecies() {
        const Pack source = frozenPack();
        const EntityRef meadow{Section::Biomes, "meadow"}, own{Section::Biomes, "own"};
        Pack pack;
        pack.biomes["own"] = Biome{};
        paste(pack, copied(source, {{meadow, {"spawns", "2"}}, {meadow, {"spawns", "0"}}}), {own});
        const std::vector<Spawn>& rows = source.biomes.at("meadow")->spawns;
        QVERIFY(pack.biomes.at("own")->spawns == (std::vector{rows[0], rows[2]}));
        QCOMPARE(idsOf(pack.biomes), Names{"own"});
        QCOMPARE(errorsOf(pack), "");
    }

    void aClippingThatCannotBePastedSaysWhy() {
        const Pack pack = packFrom(twoKits);
        const Clipping ear = copied(pack, {{{Section::Kits, "hare"}, {"parts", "ear"}}});
        VERIFY_CONTAINS(toQt(refusalOfPaste(pack, ear, {})), "open the kit");
        for (const char* text : {"copied: []", "copied: [[kits, gone]]", "copied: [[kits]]", "copied: 3",
                                 "copied: [[biomes, b, spawns, 4]]\nbiomes: {b: {}}",
                                 "copied: [[kits, k, nothing, x]]\nkits: {k: {}}"})
            VERIFY_CONTAINS(toQt(refusalOfPaste(pack, *readClipping(text), {})), "nothing here to paste");
        QCOMPARE(readClipping("copied: [[kits, k]]\nkits: {k: {mass_kg: heavy}}").problems.back().line, 2);
    }

    void anyEntityGoesWithItsUsesAndLeavesNoError() {
        const Pack whole = frozenPack();
        for (const EntityRef& entity : entitiesOf(whole)) {
            if (entity.isSettings())
                continue;
            Pack pack = whole;
            eraseWithUses(pack, entity);
            QVERIFY2(errorsOf(pack).isEmpty(), qPrintable(toQt(entity.text()) + ": " + errorsOf(pack)));
        }
    }

    void anotherEntityTakesOverTheUses() {
        Pack pack = frozenPack();
        pack.species.at("wolf").update([](Species& wolf) { wolf.eats = {{"deer", 1}, {"hare", 0.5}}; });
        replaceEntity(pack, {Section::Species, "hare"}, "deer");
        QCOMPARE(idsOf(pack.species.at("wolf")->eats), Names{"deer"});
        QCOMPARE(errorsOf(pack), "");
    }

    void anEntityOrAPackIsImported() {
        const ScratchFolder folder;
        QCOMPARE(faunakit({"new", "starter"}).status, 0);
        QCOMPARE(faunakit({"new", "p", "--empty"}).status, 0);
        QCOMPARE(faunakit({"import", "p", "starter/species/elephant.yaml"}).out,
                 "Imported species/elephant.\n");
        QCOMPARE(readBytes("p/kits/elephant.yaml"), readBytes("starter/kits/elephant.yaml"));
        writeBytes("stag.yaml", "kit: hoofed\nsize: 1.2\n");
        QCOMPARE(faunakit({"import", "p", "stag.yaml"}).out, "Imported species/stag.\n");
        writeBytes("yeti.yaml", "kit: ape\n");
        VERIFY_CONTAINS(faunakit({"import", "p", "yeti.yaml"}).err, "needs kits/ape");
        QCOMPARE(faunakit({"import", "p", "starter"}).status, 0);
        const std::map<QString, std::string> once = readTree("p");
        QCOMPARE(once.size(), readTree("starter").size() + 1);
        QCOMPARE(faunakit({"export", "starter", "-o", "all.yaml"}).status, 0);
        QCOMPARE(faunakit({"import", "p", "all.yaml"}).status, 0);
        QVERIFY(readTree("p") == once);
    }

    void anImportedCowIsTheStartersAndNoPlaceholder() {
        const ScratchFolder folder;
        QCOMPARE(faunakit({"new", "p", "--empty"}).status, 0);
        writeBytes(
            "field.json",
            R"({"spawners": {"creature": [{"type": "cow", "weight": 1, "minCount": 1, "maxCount": 1}]}})");
        QCOMPARE(faunakit({"import", "p", "field.json"}).status, 0);
        VERIFY_CONTAINS(toQt(readBytes("p/species/cow.yaml")), "kit: cow");
        QCOMPARE(faunakit({"check", "p"}).status, 0);
    }

    void anImportNamesThePreyThatItLeavesBehind() {
        const ScratchFolder folder;
        faunakit({"new", "wood"});
        writeBytes("empty/pack.yaml", "format: 1\n");
        VERIFY_CONTAINS(faunakit({"import", "empty", "wood/species/wolf.yaml"}).err,
                        "species/wolf no longer eats deer");
    }
};

QTEST_GUILESS_MAIN(ClippingTest)
#include "clipping_test.moc"
