#include "support.h"

#include "analysis/health_check.h"
#include "bundled/bundled_files.h"
#include "creature/clip_sampling.h"
#include "formats/sheet_data.h"
#include "modelling/kit_edits.h"
#include "render/frame_points.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fauna;
using namespace fauna::test;

namespace {

const Names everyonesClips{"idle", "move", "run", "attack", "hurt", "die", "eat", "sleep"};

const Catalog& starter() {
    static const CatalogPtr catalog = catalogOf(starterPack());
    return *catalog;
}

const Catalog& oddBodies() {
    static const CatalogPtr catalog =
        catalogOf(packFrom(readBytes(sourcePath("tests/fixtures/odd_bodies.yaml"))));
    return *catalog;
}

const SpeciesPlan& speciesNamed(const std::string& id) {
    // The starter's spider is a mask, but its pack has a rigged kit too.
    static const SpeciesPlan riggedSpider = planSpecies(starter(), "rigged_spider", Species{.kit = "spider"});
    if (id == riggedSpider.id)
        return riggedSpider;
    const SpeciesPlan* odd = findPlan(oddBodies().species, id);
    return odd != nullptr ? *odd : *findPlan(starter().species, id);
}

SpriteSet spritesOf(const std::string& id, Seed seed = 1) {
    return {speciesNamed(id), drawSpecimen(speciesNamed(id), seed), starter().defaultPalette};
}

Rig rigAt(const std::string& id, const ClipKey& key) {
    return buildRig(speciesNamed(id), drawSpecimen(speciesNamed(id), 1), 1, {.key = &key});
}

Image pictureOf(const Rig& rig) {
    return paintSprite(rig, Facing::East, {}, starter().defaultPalette).image;
}

bool hasClip(const std::string& species, const std::string& clip) {
    return findClip(clipsOf(speciesNamed(species)), clip) >= 0;
}

std::string blobKit(const std::string& clips) {
    return "bones: {body: {at: [0, 0, 4], morphs: {puff: {scale: 1}}}}\n"
           "parts: {ball: {bone: body, points: [{radius: 4}]}}\n"
           "poses: {puff: {}}\n"
           "clips:\n" +
           clips;
}

QString problemsOfKit(const std::string& clips) {
    return problemsOf({{"pack.yaml", "format: 1"}, {"kits/blob.yaml", blobKit(clips)}});
}

Pack blobPack(const std::string& clips) {
    return packOf(readFolder({{"pack.yaml", "format: 1"},
                              {"kits/blob.yaml", blobKit(clips)},
                              {"species/blob.yaml", "kit: blob"}}));
}

} // namespace

class ClipTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void keysAreBlendedByTheirEasing_data() {
        QTest::addColumn<int>("ease");
        QTest::addColumn<double>("expected");
        QTest::newRow("linear") << static_cast<int>(Ease::Linear) << 0.25;
        QTest::newRow("in") << static_cast<int>(Ease::In) << 0.0625;
        QTest::newRow("out") << static_cast<int>(Ease::Out) << 0.4375;
        QTest::newRow("smooth") << static_cast<int>(Ease::Smooth) << 0.15625;
        QTest::newRow("hold") << static_cast<int>(Ease::Hold) << 0.0;
    }
    void keysAreBlendedByTheirEasing() {
        QFETCH(int, ease);
        QFETCH(double, expected);
        const Clip clip{
            .seconds = 2,
            .keys = {{.time = 1},
                     {.time = 2, .ease = static_cast<Ease>(ease), .poses = {{"puff", 1}}, .mouth = 1}}};
        QCOMPARE(sampleClip(clip, 1.25).mouth, expected);
        QCOMPARE(sampleClip(clip, 1.25).poses["puff"], expected);
        QCOMPARE(sampleClip(clip, 0).mouth, 0.0);
        QCOMPARE(sampleClip(clip, 5).mouth, 1.0);
    }

    void aLoopLeadsFromItsLastKeyToItsFirst() {
        const Clip clip{.seconds = 4,
                        .loops = true,
                        .keys = {{.time = 1, .ease = Ease::Linear}, {.time = 3, .mouth = 1}}};
        QCOMPARE(sampleClip(clip, 3.5).mouth, 0.75);
        QCOMPARE(sampleClip(clip, 0.5).mouth, 0.25);
    }

    void aTailDroopsAsTheBodyRises() {
        const Clip clip{.seconds = 1, .keys = {{.time = 0}, {.time = 0.5, .whole = {.up = 1}}}};
        QVERIFY(sampleClip(clip, 0.25).tail < -5);
        QCOMPARE(sampleClip(clip, 0.9).tail, 0.0);
    }

    void everySpeciesHasEightClipsThatMove_data() {
        QTest::addColumn<QString>("id");
        for (const Catalog* catalog : {&starter(), &oddBodies()})
            for (const SpeciesPlan& species : catalog->species)
                QTest::newRow(species.id.c_str()) << toQt(species.id);
    }
    void everySpeciesHasEightClipsThatMove() {
        QFETCH(QString, id);
        QSet<QString> still;
        for (Seed seed = 1; seed <= 50; ++seed) {
            SpriteSet sprites = spritesOf(id.toStdString(), seed);
            for (const std::string& name : everyonesClips) {
                const int clip = findClip(sprites.clips(), name);
                QVERIFY2(clip >= 0, name.c_str());
                bool moves = false;
                for (int frame = 1; frame < sprites.clips()[clip].frames && !moves; ++frame)
                    moves = sprites.sprite({.clip = clip, .frame = frame}).image !=
                            sprites.sprite({.clip = clip}).image;
                if (!moves)
                    still << toQt(name);
            }
        }
        QCOMPARE(still.values().join(" "), "");
    }

    void newBodiesStayWholeInEveryClip() {
        for (const SpeciesPlan& species : oddBodies().species)
            for (const HealthFinding& finding : checkHealth(species, starter().defaultPalette, {.seeds = 50}))
                QVERIFY2(finding.kind != HealthFinding::Kind::Detached &&
                             finding.kind != HealthFinding::Kind::Clipped,
                         (species.id + ": " + finding.message).c_str());
    }

    void theHealthCheckCoversClips() {
        const CatalogPtr catalog = catalogOf(blobPack(
            "  soar: {keys: [{time: 0, poses: {puff: 1}, whole: {forward: 3}, body: {forward: 3}}]}"));
        SpeciesPlan giant = catalog->species.front();
        giant.source.update([](Species& species) { species.size = 4; });
        const std::vector<HealthFinding> findings = checkHealth(giant, catalog->defaultPalette, {.seeds = 1});
        const auto clipped = std::ranges::find(findings, HealthFinding::Kind::Clipped, &HealthFinding::kind);
        QVERIFY(clipped != findings.end());
        QCOMPARE(toQt(clipped->pose), "soar");
    }

    void aBodyHasOnlyTheFurtherClipsThatItCanPlay() {
        QVERIFY(hasClip("wolf", "jump") && hasClip("wolf", "drink") && hasClip("wolf", "call"));
        QVERIFY(hasClip("eagle", "fly") && hasClip("eagle", "take_off") && hasClip("eagle", "land"));
        QVERIFY(hasClip("shark", "swim"));
        QVERIFY(!hasClip("snake", "jump") && !hasClip("wolf", "fly") && !hasClip("shark", "jump"));
    }

    void aBodyGetsTheStyleThatSuitsIt() {
        using enum BodyStyle;
        const std::map<std::string, BodyStyle> styles{
            {"wolf", Biter},        {"squirrel", Biter}, {"brown_bear", Mauler}, {"deer", Butter},
            {"crocodile", Snapper}, {"turtle", Snapper}, {"lizard", Scuttler},   {"crab", Clawed},
            {"villager", Humanoid}, {"duck", Pecker},    {"owl", UprightPecker}, {"snake", Legless}};
        for (const auto& [id, style] : styles)
            QVERIFY2(bodyStyleOf(speciesNamed(id)) == style, id.c_str());
    }

    void aMouthOfAnyShapeOpens_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("a tube") << "wolf";
        QTest::newRow("a ball") << "lion";
        QTest::newRow("a patch") << "shark";
        QTest::newRow("seen from above") << "lizard";
        QTest::newRow("fangs") << "rigged_spider";
        QTest::newRow("claws") << "crab";
    }
    void aMouthOfAnyShapeOpens() {
        QFETCH(QString, id);
        const Rig shut = rigAt(id.toStdString(), {}), open = rigAt(id.toStdString(), {.mouth = 1});
        QVERIFY(pictureOf(open) != pictureOf(shut));
        // Frames are painted with the inks of the resting rig.
        QCOMPARE(open.materials.ramps(), shut.materials.ramps());
    }

    void aCrabsClawsAreOpenBeforeItStrikesAndShutAsItDoes() {
        SpriteSet sprites = spritesOf("crab");
        const int attack = findClip(sprites.clips(), "attack");
        const auto clawHalvesAt = [&](int frame) {
            int halves = 0;
            sprites.withPose({.clip = attack, .frame = frame}, [&](const Rig& rig, const Motion&) {
                for (const RigPart& part : rig.parts)
                    halves += part.plan->path.back() == "claw" ? 1 : 0;
            });
            return halves;
        };
        const int strike = sprites.clips()[attack].events.at(0).frame;
        QCOMPARE(clawHalvesAt(strike - 1), 2);
        QCOMPARE(clawHalvesAt(strike), 1);
    }

    void aSnakeCoilsAndASnailDoesNot() {
        const auto widthOf = [](const char* id, double curl) {
            return pictureOf(rigAt(id, {.curl = curl})).box().width();
        };
        QVERIFY(widthOf("snake", 1) < 0.7 * widthOf("snake", 0));
        QCOMPARE(widthOf("snail", 1), widthOf("snail", 0));
    }

    void attacksAndFlinchesStartAndEndCloseToRest() {
        for (std::size_t style = 0; style < bodyStyleCount; ++style)
            for (const char* id : {"attack", "hurt"}) {
                const Clip& clip = *stockClipsOf(static_cast<BodyStyle>(style)).find(id);
                for (const ClipKey& key : {clip.keys.front(), clip.keys.back()}) {
                    const Vec2 offset{key.whole.forward + key.body.forward, key.whole.up};
                    QVERIFY2(length(offset) <= 0.2 && std::abs(key.whole.tilt + key.body.tilt) <= 10,
                             qPrintable(QString("%1 of style %2").arg(id).arg(style)));
                }
            }
    }

    void aMaskFoldsItsLegsToSleep() {
        const CatalogPtr catalog = catalogOf(
            packFrom("format: 1\nspecies: {mite: {kit: mite}}\n"
                     "kits: {mite: {mask: {side: [[.xxxx., xxxxxx, xxxxxx, xxxxxx, .x..x., .x..x.]]}}}"));
        SpriteSet sprites(catalog->species.front(), {}, catalog->defaultPalette);
        const Box asleep =
            sprites.sprite({.clip = findClip(sprites.clips(), "sleep"), .frame = 1}).image.box();
        QCOMPARE(asleep.height(), 4);
        QCOMPARE(asleep.bottom, sprites.sprite({}).image.box().bottom);
    }

    void aDeathEndsLyingOnTheGround() {
        for (const char* id : {"wolf", "zebra", "giraffe", "villager", "ostrich", "penguin"}) {
            SpriteSet sprites = spritesOf(id);
            const int die = findClip(sprites.clips(), "die");
            const Box standing = sprites.sprite({}).image.box();
            const Box dead =
                sprites.sprite({.clip = die, .frame = sprites.clips()[die].frames - 1}).image.box();
            QVERIFY2(dead.top > standing.top && dead.bottom >= 0, id);
        }
    }

    void plantedFeetStayPlantedThroughAFlinch() {
        SpriteSet sprites = spritesOf("deer");
        const int hurt = findClip(sprites.clips(), "hurt");
        for (int frame = 0; frame < sprites.clips()[hurt].frames; ++frame)
            sprites.withPose({.clip = hurt, .frame = frame}, [&](const Rig& rig, const Motion&) {
                for (int part = 0; part < countOf(sprites.rig().parts); ++part)
                    if (rig.parts[part].style().isFoot())
                        QVERIFY(length(rig.restOf(rig.parts[part].points.back()) -
                                       sprites.rig().restOf(sprites.rig().parts[part].points.back())) < 0.01);
            });
    }

    void aKitsOwnClipReplacesTheStockOne() {
        const CatalogPtr catalog =
            catalogOf(blobPack("  attack: {seconds: 1, frames: 4, events: [{name: strike, time: 0.5}],\n"
                               "    keys: [{time: 0}, {time: 0.5, poses: {puff: 1}}]}"));
        const SpeciesPlan& blob = catalog->species.front();
        SpriteSet sprites(blob, drawSpecimen(blob, 1), catalog->defaultPalette);
        const int attack = findClip(sprites.clips(), "attack");
        QCOMPARE(sprites.clips()[attack].frames, 4);
        QCOMPARE(sprites.clips()[attack].events.at(0).frame, 2);
        // The ball's radius doubles from 4 px.
        const int growth = sprites.sprite({.clip = attack, .frame = 2}).image.box().width() -
                           sprites.sprite({.clip = attack}).image.box().width();
        QCOMPARE(growth, 8);
    }

    void aMaskShowsItsPaintedFrames() {
        const CatalogPtr catalog = catalogOf(packFrom(
            "format: 1\nspecies: {gnat: {kit: gnat}}\n"
            "kits: {gnat: {mask: {side: [[xx]]}, clips: {hurt: {frames: 2, pictures: [[x], [xxxxx]]}}}}"));
        SpriteSet sprites(catalog->species.front(), {}, catalog->defaultPalette);
        QCOMPARE(sprites.sprite({.clip = findClip(sprites.clips(), "hurt"), .frame = 1}).image.box().width(),
                 5);
    }

    void badKeysGetLocatedErrors() {
        const QString order = problemsOfKit("  a:\n    keys:\n      - time: 0.3\n      - time: 0.1\n");
        VERIFY_CONTAINS(order, "kits/blob.yaml:8:");
        VERIFY_CONTAINS(order, "put the keys in order of time");
        const QString pose = problemsOfKit("  a:\n    keys:\n      - poses: {puf: 1}\n");
        VERIFY_CONTAINS(pose, "kits/blob.yaml:7:");
        VERIFY_CONTAINS(pose, "did you mean 'puff'?");
        VERIFY_CONTAINS(problemsOfKit("  a: {events: [{name: strike, time: 9}]}"), "after the clip ends");
    }

    void keysFollowAPoseThatIsRenamedOrRemoved() {
        Pack pack = blobPack("  a: {keys: [{poses: {puff: 1}}]}");
        const auto named = [&] {
            return toQt(joined(idsOf(pack.kits.at("blob")->clips.find("a")->keys.front().poses), " "));
        };
        renameInKit(pack, "blob", {"poses", "puff"}, "swell");
        QCOMPARE(named(), "swell");
        removeFromKit(pack, "blob", {"poses", "swell"});
        QCOMPARE(named(), "");
    }

    void aSheetHoldsEveryFrameWithinItsLimit() {
        constexpr int maxSize = 1600;
        SpriteSet sprites = spritesOf("wolf");
        const Result<SpriteSheet> sheet = makeSpriteSheet(sprites, {.maxSize = maxSize});
        QVERIFY(sheet);
        QVERIFY(std::max(sheet->image.box().width(), sheet->image.box().height()) <= maxSize);
        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromStdString(sheetJson(*sheet, "wolf.png"))).object();
        QSet<QPair<int, int>> cells;
        int frames = 0;
        for (int clip = 0; clip < countOf(sprites.clips()); ++clip) {
            const QJsonArray names =
                json["animations"][toQt("wolf-" + sprites.clips()[clip].id + "-sw")].toArray();
            QCOMPARE(names.size(), sprites.clips()[clip].frames);
            for (int frame = 0; frame < names.size(); ++frame, ++frames) {
                const QJsonValue entry = json["frames"][names[frame].toString()], place = entry["frame"];
                const Pixel anchor{
                    place["x"].toInt() + qRound(entry["anchor"]["x"].toDouble() * place["w"].toInt()),
                    place["y"].toInt() + qRound(entry["anchor"]["y"].toDouble() * place["h"].toInt())};
                const Image& expected =
                    sprites.sprite({.facing = Facing::SouthWest, .clip = clip, .frame = frame}).image;
                int wrong = 0;
                forEachPixel(expected.box(),
                             [&](Pixel at) { wrong += sheet->image[anchor + at] != expected[at] ? 1 : 0; });
                QCOMPARE(wrong, 0);
                cells.insert({anchor.x, anchor.y});
            }
        }
        QVERIFY(cells.size() < frames);
        VERIFY_CONTAINS(toQt(makeSpriteSheet(sprites, {.maxSize = 200}).problems.at(0).message),
                        "raise --max-size");
    }

    void aSheetDescribesItsClipsAndFrames() {
        SpriteSet sprites = spritesOf("wolf");
        const Result<SpriteSheet> sheet = makeSpriteSheet(sprites, {.clips = {"idle", "move", "attack"}});
        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromStdString(sheetJson(*sheet, "wolf.png"))).object();
        QCOMPARE(json["animations"].toObject().size(), 3 * 8);
        QCOMPARE(json["clips"]["wolf-attack-e"]["loops"], false);
        QCOMPARE(json["clips"]["wolf-attack-e"]["events"][0]["name"], "strike");
        QCOMPARE(json["clips"]["wolf-move-e"]["events"][0]["name"], "footfall");
        QVERIFY(json["clips"]["wolf-move-e"]["groundSpeed"].toDouble() > 5);
        for (const int ahead : {1, -1}) {
            const QJsonValue frame =
                json["frames"][json["animations"][ahead > 0 ? "wolf-idle-e" : "wolf-idle-w"][0].toString()];
            const QJsonValue points = frame["points"], box = frame["hitBox"];
            QVERIFY((points["mouth"]["x"].toInt() - points["head"]["x"].toInt()) * ahead > 2);
            QVERIFY((points["head"]["x"].toInt() - points["back"]["x"].toInt()) * ahead > 4);
            const QRect hitBox(box["x"].toInt(), box["y"].toInt(), box["w"].toInt(), box["h"].toInt());
            for (const char* name : {"mouth", "head", "back"})
                QVERIFY2(hitBox.contains(points[name]["x"].toInt(), points[name]["y"].toInt()), name);
        }
    }

    void theCommandLineWritesAClipAsAGif() {
        const ScratchFolder folder;
        QCOMPARE(faunakit({"new", "pack"}).status, 0);
        QCOMPARE(
            faunakit({"gif", "pack", "wolf", "--clip", "hurt", "-o", "a.gif", "--json"}).json()["frames"], 5);
        const Run slip = faunakit({"gif", "pack", "wolf", "--clip", "atack", "-o", "b.gif"});
        QCOMPARE(slip.status, 1);
        VERIFY_CONTAINS(slip.err, "did you mean 'attack'?");
    }

    void theMouthOfABodyThatWalksSidewaysIsOnItsFront() {
        const CatalogPtr catalog = catalogOf(packFrom(readBytes(sourcePath("tests/fixtures/island.yaml"))));
        const SpeciesPlan& crab = *findPlan(catalog->species, "crab");
        SpriteSet sprites(crab, drawSpecimen(crab, 1), catalog->defaultPalette);
        // Going east it shows its face, so its mouth is under its back, and not out at its side.
        const FramePoints points = framePointsOf(sprites, {.facing = Facing::East});
        QVERIFY(std::abs(points.mouth.x - points.back.x) <= 1);
        QVERIFY(points.mouth.y > points.back.y);
    }
};

QTEST_GUILESS_MAIN(ClipTest)
#include "clip_test.moc"
