#include "support.h"

#include "analysis/health_check.h"
#include "analysis/specimen_description.h"
#include "bundled/bundled_files.h"
#include "creature/actions.h"
#include "edits/value_edits.h"
#include "modelling/beast_generator.h"
#include "modelling/biome_edits.h"
#include "modelling/field_edits.h"
#include "modelling/kit_bones.h"
#include "modelling/kit_edits.h"
#include "modelling/kit_shadow.h"
#include "modelling/species_edits.h"
#include "modelling/specimen_breeding.h"
#include "play/scene.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// A grazer on two legs, with more of the kit and the species as given.
Pack grazerPack(const std::string& moreKit = "", const std::string& species = "") {
    return packFrom(R"(format: 1
biomes: {pond: {terrain: {grass: 60, water: 40}, terraces: 0}}
species: {s: {kit: k, )" +
                    species + R"(}}
kits:
  k:
    bones:
      body: {at: [0, 0, 12]}
      head: {parent: body, at: [8, 0, 12], tilt: 30, scale: 1.25}
    parts:
      torso: {bone: body, points: [{radius: 4}]}
      neck: {shape: tube, bone: body, points: [{radius: 2}, {at: [4, 0, 6], radius: 2}, {bone: head, radius: 2}]}
      head: {bone: head, capabilities: [mouth], points: [{radius: 3}, {at: [3, 0, 0], radius: 1}]}
      eye: {shape: eye, bone: head, colour: eye, points: [{at: [0, 2, 0]}]}
      leg: {shape: leg, bone: body, points: [{at: [0, 2, 0], radius: 2}, {at: [3, 2, -6], radius: 1}, {at: [0, 2, -12], radius: 1}]}
    )" + moreKit);
}

SpeciesPlan speciesOf(const Pack& pack) {
    return *findPlan(catalogOf(pack)->species, "s");
}

Rig rigOf(const Pack& pack, Stance stance = {}) {
    return buildRig(speciesOf(pack), {}, 1, stance);
}

Vec3 placeOf(const Rig& rig, int part, int point) {
    return rig.restOf(rig.parts[part].points[point]) * rig.scale;
}

QString healthOf(const Pack& pack) {
    QStringList lines;
    for (const HealthFinding& finding :
         checkHealth(speciesOf(pack), catalogOf(pack)->defaultPalette, {.seeds = 12}))
        lines << toQt(finding.message);
    return lines.join('\n');
}

} // namespace

class ModellingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNewGoatKeepsToTheLandAndANewOtterSwims() {
        Pack pack = starterPack();
        pack.species.emplace("goat", newSpecies(pack, pack, "Goat", "hoofed"));
        pack.species.emplace("mink", newSpecies(pack, pack, "Mink", "otter"));
        const CatalogPtr catalog = catalogOf(pack);
        QVERIFY(!findPlan(catalog->species, "goat")->habitat.has(standard("water")));
        QVERIFY(findPlan(catalog->species, "mink")->habitat.has(standard("water")));
    }

    void nightFallsInAPackWithNoPalette() {
        const auto greenOfGroundAt = [](double hour) {
            Scene scene(catalogOf(grazerPack()), WorldSetup{.biome = "pond", .moment = {hour}});
            scene.draw();
            return scene.colours()[indexOf(Ink::Ground)].rgb >> 8 & 0xff;
        };
        QVERIFY(greenOfGroundAt(23) < greenOfGroundAt(12) * 2 / 3);
    }

    void aHeadThatIsDraggedKeepsItsNeck_data() {
        QTest::addColumn<QString>("species");
        for (const char* species :
             {"deer", "wolf", "horse", "heron", "giraffe", "dragon", "house_cat", "sheep"})
            QTest::newRow(species) << species;
    }

    void aHeadThatIsDraggedKeepsItsNeck() {
        QFETCH(QString, species);
        Pack pack = starterPack();
        const std::string kit = pack.species.at(species.toStdString())->kit;
        pack.kits.at(kit).update([](Kit& edited) { moveBone(edited, "head", {4, 0, 10}, {}); });
        const CatalogPtr catalog = catalogOf(pack);
        for (const HealthFinding& finding :
             checkHealth(*findPlan(catalog->species, species.toStdString()), catalog->defaultPalette,
                         {.seeds = 1, .geneExtremes = false, .clips = false}))
            QVERIFY2(finding.kind != HealthFinding::Kind::Detached, finding.message.c_str());
    }

    void nestedSlotsAndExclusionsHold() {
        const SpeciesPlan species = speciesOf(grazerPack(R"(slots:
      a_tip: {within: horn/long, options: {gold: {}}}
      horn: {options: {long: {excludes: [tail/club]}, none: {}}}
      tail: {options: {club: {}, whip: {}}})"));
        QSet<QString> seen;
        for (Seed seed = 0; seed < 200; ++seed) {
            Names choices;
            for (const auto& choice : drawSpecimen(species, seed).choices)
                choices.push_back(choice.second);
            seen << toQt(joined(choices, " "));
        }
        QCOMPARE(seen, (QSet<QString>{"long whip gold", "none club", "none whip"}));
        VERIFY_CONTAINS(problemsOf({{"kits/k.yaml", "slots:\n  a: {within: a/x, options: {x: {}}}"}}),
                        "2:7: error: the slot 'a' is nested in a circle");
    }

    void variantsNarrowFurtherAndPinsOutliveEdits() {
        const std::string kit = "genes: {g: {}}\n    slots: {horn: {options: {long: {}, none: {}}}}";
        Pack pack = grazerPack(kit, "genes: {g: [0, 1]}, variants: {male: {slots: {horn: {long: 1}}}, young: "
                                    "{size: 0.5, genes: {g: -1}}}");
        int young = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            const Specimen specimen = drawSpecimen(speciesOf(pack), seed);
            young += specimen.variant == "young" ? 1 : 0;
            QVERIFY(specimen.variant == "young" ? *specimen.genes.find("g") == -1
                                                : *specimen.choices.find("horn") == "long");
            QCOMPARE(buildRig(speciesOf(pack), specimen).scale, specimen.variant == "young" ? 0.5 : 1);
        }
        QVERIFY(std::abs(young - 200) < 35);

        const Specimen pinned = drawSpecimen(speciesOf(pack), 4000000000);
        pack.species.at("s").update([&](Species& species) {
            species = {.kit = "k", .pins = {{"mine", pinned}}};
        });
        setValue(pack, {Section::Kits, "k"}, {"slots", "horn", "options", "huge", "weight"},
                 Tree::ofNumber(1000));
        QVERIFY(drawSpecimen(speciesOf(pack), 4000000000) == pinned);
    }

    void massFollowsElasticSimilarity() {
        const Rig drawn = rigOf(grazerPack("", "mass_kg: 160")),
                  heavy = rigOf(grazerPack("", "mass_kg: 160, scale_by_mass: true"));
        const auto thickness = [](const Rig& rig) { return rig.parts[4].points[0].radius.x * rig.scale; };
        QVERIFY(std::abs(placeOf(heavy, 4, 0).z / placeOf(drawn, 4, 0).z - std::pow(16, 0.25)) < 1e-9);
        QVERIFY(std::abs(thickness(heavy) / thickness(drawn) - std::pow(16, 0.375)) < 1e-9);
        QVERIFY(placeOf(heavy, 4, 1).x / heavy.scale < placeOf(drawn, 4, 1).x * 0.6);
    }

    void aMouthReachesGrassAndWaterWithTheFeetInPlace() {
        for (const auto& [pose, height] : {std::pair{"graze", 1.0}, {"drink", -0.5}}) {
            const Rig rig = rigOf(grazerPack(), {pose, 1});
            QVERIFY(std::abs(placeOf(rig, 2, 1).z - height) < 0.25);
            QVERIFY(length(placeOf(rig, 4, 2) - Vec3{0, 2, 0}) < 1e-6);
        }
        World world = generateWorld(catalogOf(grazerPack()), {"pond"});
        QVERIFY(world.place("s", 12).empty());
        QSet<int> poses;
        for (int tick = 0; tick < 3600; ++tick) {
            world.step();
            for (const Animal& animal : world.animals())
                poses << (animal.poseAmount == 1 ? animal.pose : -1);
        }
        QCOMPARE(poses, (QSet{-1, 0, 1, 2}));
    }

    void renamingAnythingInAKitChangesNoPixel() {
        Pack pack = starterPack();
        const auto looks = [&] {
            const CatalogPtr catalog = catalogOf(pack);
            const SpeciesPlan& deer = *findPlan(catalog->species, "deer");
            std::vector<Image> images;
            for (Seed seed = 1; seed <= 24; ++seed)
                images.push_back(
                    SpriteSet(deer, drawSpecimen(deer, seed), catalog->defaultPalette).sprite({}).image);
            return images;
        };
        const std::vector<Image> before = looks();
        const Kit kit = *pack.kits.at("hoofed");
        std::vector<Path> paths;
        for (const auto& [list, ids] :
             {std::pair{"parts", idsOf(kit.parts)}, {"bones", idsOf(kit.bones)}, {"genes", idsOf(kit.genes)}})
            for (const std::string& id : ids)
                paths.push_back({list, id});
        for (const auto& [id, slot] : kit.slots) {
            for (const auto& option : slot.options)
                paths.push_back({"slots", id, "options", option.first});
            paths.push_back({"slots", id});
        }
        int number = 1000;
        for (const Path& path : paths) {
            const std::string id = "n" + std::to_string(--number);
            QCOMPARE(renameInKit(pack, "hoofed", path, id).back(), id);
        }
        QVERIFY(looks() == before);
    }

    void inventedBeastsAreWholeAndHaveEyes() {
        Pack pack = starterPack();
        Seed seed = 0;
        for (const char* kit : {"hoofed", "canine", "heavy", "frog", "bird", "fish", "person", "snake"}) {
            const EntityRef beast = inventBeast(pack, kit, shelf(), ++seed);
            const CatalogPtr catalog = catalogOf(pack);
            for (const HealthFinding& finding :
                 checkHealth(*findPlan(catalog->species, beast.id), catalog->defaultPalette,
                             {.seeds = 3, .geneExtremes = false}))
                QVERIFY2(finding.kind == HealthFinding::Kind::Hidden,
                         qPrintable(kit + toQt(": " + finding.message)));
        }
    }

    void withoutLegsItCrawls() {
        Pack pack = grazerPack();
        removeFromKit(pack, "k", {"parts", "leg"});
        QCOMPARE(placeOf(rigOf(pack), 0, 0).z, 4);
        SpriteSet sprites(speciesOf(pack), {}, catalogOf(pack)->defaultPalette);
        QVERIFY(sprites.sprite({Facing::East, 0, 0}).image != sprites.sprite({Facing::East, 0, 0.5}).image);
        VERIFY_CONTAINS(toQt(describe(speciesOf(pack), {})), "that crawls, with orange skin. It is harmless");
    }

    void wingsBeatAndArmsAreNotFeet() {
        Pack pack = grazerPack();
        pack.kits.at("k").update([](Kit& kit) {
            for (const char* id : {"wings", "arms"})
                attachParts(kit, *shelf().kits.at(id), {"body", {0, 0, 14}});
        });
        const Rig rig = rigOf(pack);
        const Gait gait;
        const auto tipAt = [&](double cycle) {
            return poseRig(rig, viewOf(OrthoSide::Side), {&gait, cycle}).strokes.at(7).points[3].y;
        };
        QCOMPARE(rig.feet, 2);
        QVERIFY(tipAt(0.25) < tipAt(0.75) - 5);
    }

    void reparentingAndDeletingBonesMoveNothing() {
        Pack pack = grazerPack();
        const Rig before = rigOf(pack);
        pack.kits.at("k").update([](Kit& kit) {
            reparent(kit, {"bones", "body"}, "head");
            reparent(kit, {"parts", "torso"}, "head");
        });
        removeFromKit(pack, "k", {"bones", "head"});
        const Rig after = rigOf(pack);
        QCOMPARE(after.bones.size(), 2U);
        for (int part = 0; part < countOf(before.parts); ++part)
            for (int point = 0; point < countOf(before.parts[part].points); ++point)
                QVERIFY(length(placeOf(after, part, point) - placeOf(before, part, point)) < 0.03);
    }

    void deletingAnythingFromAKitLeavesNoError() {
        const Pack starter = starterPack();
        const CatalogPtr catalog = catalogOf(starter);
        const Kit& kit = *starter.kits.at("hoofed");
        for (const auto& [list, ids] : std::map<std::string, Names>{{"bones", idsOf(kit.bones)},
                                                                    {"genes", idsOf(kit.genes)},
                                                                    {"poses", idsOf(kit.poses)},
                                                                    {"parts", idsOf(kit.parts)},
                                                                    {"slots", idsOf(kit.slots)}})
            for (const std::string& id : ids) {
                Pack pack = starter;
                removeFromKit(pack, "hoofed", {list, id});
                QVERIFY2(pack != starter && compile(pack, catalog.get()), id.c_str());
            }
    }

    void theHealthCheckFindsEachFault() {
        const auto withPart = [](const std::string& part, const std::string& more = "") {
            return healthOf(grazerPack("  extra: " + part + "\n    " + more));
        };
        QCOMPARE(healthOf(grazerPack()), "");
        VERIFY_CONTAINS(withPart("{points: [{at: [-30, 0, 9], radius: 2}]}"), "'extra' comes apart");
        QCOMPARE(withPart("{floats: true, points: [{at: [-30, 0, 9], radius: 2}]}"), "");
        VERIFY_CONTAINS(withPart("{bone: body, points: [{radius: 1}]}"), "'extra' never shows");
        VERIFY_CONTAINS(withPart("{shape: tube, bone: body, points: [{}, {at: [-100, 0, 0]}]}"), "cut off");
        VERIFY_CONTAINS(
            withPart("{bone: body, points: [{at: [-4, 0, 0], radius: 2, morphs: {g: {at: [-9, 0, 0]}}}]}",
                     "genes: {g: {range: [0, 1]}}"),
            "'extra' comes apart");
        VERIFY_CONTAINS(healthOf(grazerPack("coat: {eye: orange}")), "no eye shows");
        QCOMPARE(complexityOf(*grazerPack().kits.at("k")), 7);
    }

    void breedingRespectsLocksAndParents() {
        const SpeciesPlan species = *findPlan(catalogOf(jobsPack())->species, "wood_deer");
        const Specimen first = drawSpecimen(species, 1), second = drawSpecimen(species, 2);
        for (Seed seed = 10; seed < 60; ++seed) {
            const Specimen mutant =
                completeSpecimen(species, mutate(species, first, {{"neck"}, {"coat"}}, seed));
            QCOMPARE(*mutant.genes.find("neck"), *first.genes.find("neck"));
            QCOMPARE(*mutant.choices.find("coat"), *first.choices.find("coat"));
            QVERIFY(mutant.genes != first.genes &&
                    std::abs(*mutant.genes.find("build") - *first.genes.find("build")) <= 0.6);

            const Specimen child = completeSpecimen(species, crossOf(first, second, {}, seed));
            for (const auto& [id, value] : child.genes)
                QVERIFY((value - *first.genes.find(id)) * (value - *second.genes.find(id)) <= 0);
            for (const auto& [slot, option] : child.choices)
                QVERIFY(option == *first.choices.find(slot) || option == *second.choices.find(slot));
        }
    }

    void aBeastCanBeInventedFromAnyKit() {
        const Pack starter = starterPack(), parts = shelf();
        Pack pack = starter;
        Seed seed = 0;
        int missing = 0;
        for (const auto& [id, kit] : starter.kits) {
            const EntityRef beast = inventBeast(pack, id, parts, ++seed);
            const Species& species = *pack.species.at(beast.id);
            const Kit& own = *pack.kits.at(species.kit);
            QVERIFY2(own.slots.size() > kit->slots.size() || own.mask != kit->mask ||
                         kit->usualMode() == Movement::Still,
                     id.c_str());
            missing += static_cast<int>(
                std::count_if(species.slots.begin(), species.slots.end(),
                              [](const auto& slot) { return slot.second.find("missing") != nullptr; }));
        }
        QVERIFY(compile(pack) && missing > 0);
    }

    void aPartThatIsAddedTwiceLandsWhereItCanBeSeen() {
        Kit kit;
        const AttachPoint body{"body", {0, 0, 12}};
        QCOMPARE(addPart(kit, Shape::Tube, body).back(), "spine");
        QCOMPARE(addPart(kit, Shape::Tube, body).back(), "tail");
        QVERIFY(kit.parts.find("tail")->points.back().at.x < -10);
        const Vec3 ball = findPart(kit, addPart(kit, Shape::Ball, body))->points.front().at;
        for (const Point& point : kit.parts.find("spine")->points)
            QVERIFY(length(ball - point.at) > point.radius.along.z);
        std::set<double> feet;
        for (int pair = 0; pair < 3; ++pair)
            feet.insert(findPart(kit, addPart(kit, Shape::Leg, body))->points.back().at.x);
        QCOMPARE(feet, (std::set<double>{-5, 0, 5}));
    }

    void aShadowFollowsItsBodyUntilItIsSet() {
        Pack pack = packFrom(
            "format: 1\nkits: {k: {shadow: {length: 8, width: 8}, parts: {a: {points: [{radius: 4}]}}}}");
        const EntityRef kit{Section::Kits, "k"};
        const auto setRadius = [&](double along, double across) {
            editField(pack, kit, {"parts", "a", "points", "0", "radius"},
                      Tree::ofList({Tree::ofNumber(along), Tree::ofNumber(across), Tree::ofNumber(4)}));
            return pack.kits.at("k")->shadow;
        };
        QVERIFY(setRadius(10, 6) == (Shadow{20, 12}));
        editField(pack, kit, {"shadow", "width"}, Tree::ofNumber(5));
        QVERIFY(setRadius(7, 7) == (Shadow{20, 5}));
    }

    void aNewBiomeDoesNotBecomeTheDefault() {
        Pack pack = packFrom("format: 1\nbiomes: {yard: {}, paddock: {}}");
        furnishBiome(pack, "paddock", "", {});
        QCOMPARE(defaultBiome(*catalogOf(pack))->id, "yard");
    }

    void aBodyFromTheAddMenuAloneIsHealthyAndGrazes() {
        Kit kit;
        const AttachPoint body{"body", {0, 0, 12}};
        addPart(kit, Shape::Tube, body);
        for (const double along : {-4, 4})
            addPart(kit, Shape::Leg, {"body", {along, 0, 12}});
        findPart(kit, addNeckAndHead(kit, body))->capabilities = {Capability::Mouth};
        addPart(kit, Shape::Tube, body);
        QCOMPARE(idsOf(kit.parts), (Names{"spine", "leg", "leg_2", "neck", "skull", "eye", "tail"}));
        const CatalogPtr catalog = catalogOf({.kits = {{"k", kit}}, .species = {{"s", Species{.kit = "k"}}}});
        for (const HealthFinding& finding :
             checkHealth(catalog->species.front(), catalog->defaultPalette, {.seeds = 1}))
            QFAIL(finding.message.c_str());
    }
};

QTEST_GUILESS_MAIN(ModellingTest)
#include "modelling_test.moc"
