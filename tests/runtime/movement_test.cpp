// Ways of moving, and the clips that a world plays.
#include "support.h"

#include "analysis/health_check.h"
#include "play/scene.h"
#include "render/animal_looks.h"
#include "sim/state/animal_clips.h"

using namespace fauna;
using namespace fauna::test;

namespace {

const CatalogPtr& island() {
    static const CatalogPtr catalog =
        catalogOf(packFrom(readBytes(sourcePath("tests/fixtures/island.yaml"))));
    return catalog;
}

SpriteSet spritesOf(const std::string& id) {
    const SpeciesPlan& species = *findPlan(island()->species, id);
    return {species, drawSpecimen(species, 1), island()->defaultPalette};
}

const Image& frameOf(SpriteSet& sprites, const char* clip, int frame = 0, Facing facing = Facing::East) {
    return sprites.sprite({.facing = facing, .clip = findClip(sprites.clips(), clip), .frame = frame}).image;
}

bool hasClip(const SpeciesPlan& species, const char* clip) {
    return findClip(clipsOf(species), clip) >= 0;
}

QString problemsWith(const std::string& kitLine, const std::string& speciesLine = "") {
    return problemsOf(
        {{"pack.yaml", "format: 1"},
         {"kits/blob.yaml", "parts: {ball: {points: [{at: [0, 0, 3], radius: 3}]}}\n" + kitLine},
         {"species/blob.yaml", "kit: blob\n" + speciesLine}});
}

std::string clipOf(const World& world, const Animal& animal) {
    return world.profileOf(animal).clip(clipFrameOf(animal, world.profileOf(animal)).clip).id;
}

/// Adds a word unless it is the last already.
void note(QStringList& words, const std::string& word) {
    if (words.isEmpty() || words.back() != toQt(word))
        words << toQt(word);
}

/// A meadow in which wolves have just begun to attack their prey.
World worldAtAnAttack(const char* prey) {
    World world = generateWorld(catalogOf(frozenPack()),
                                {.biome = "meadow", .seed = 2, .spawning = false, .hasPlayer = false});
    if (!world.place(prey, 12).empty() || !world.place("wolf", 1).empty())
        qFatal("there is no ground");
    while (world.animals().back().task.activity != Activity::Attack) {
        if (world.tick() > 600 * ticksPerSecond)
            qFatal("the wolf never attacked");
        world.step();
    }
    return world;
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void badListsAreLocated() {
        QCOMPARE(problemsWith("moves: [walk, swim, fly]", "moves: [walk, fly]"), "");
        QCOMPARE(problemsWith("moves: swim"), "");
        VERIFY_CONTAINS(problemsWith("moves: []"), "kits/blob.yaml:2:");
        VERIFY_CONTAINS(problemsWith("moves: [walk, walk]"),
                        "kits/blob.yaml:2:15: error: 'walk' is listed twice");
        VERIFY_CONTAINS(problemsWith("moves: [walk, still]"), "remove 'still'");
        VERIFY_CONTAINS(problemsWith("moves: [walk, swim]", "moves: [walk, fly]"),
                        "species/blob.yaml:2:15: error: its kit's 'moves' lacks 'fly'");
        VERIFY_CONTAINS(problemsWith("moves: [walk, swim]", "moves: swim"), "put 'walk' first");
    }

    void aSpeciesHasTheClipsOfItsOwnWays() {
        Pack pack = island()->pack;
        pack.species["wyrm"] = Species{.kit = pack.species.at("dragon")->kit, .moves = {Movement::Walk}};
        const CatalogPtr catalog = catalogOf(pack);
        for (const char* clip : {"fly", "take_off", "land"}) {
            QVERIFY2(hasClip(*findPlan(catalog->species, "dragon"), clip), clip);
            QVERIFY2(!hasClip(*findPlan(catalog->species, "wyrm"), clip), clip);
        }
        QVERIFY(hasClip(*findPlan(catalog->species, "otter"), "swim"));
        QVERIFY(!hasClip(*findPlan(catalog->species, "dragon"), "swim"));
    }

    void eachWayTakesTheGaitThatIsForIt() {
        Pack pack = island()->pack;
        pack.gaits["scull"] = Gait{.mode = Movement::Swim, .frames = 11};
        pack.gaits["lope"] = Gait{.frames = 5};
        pack.species.at("otter").update([](Species& otter) { otter.gaits = {"scull", "lope"}; });
        const CatalogPtr catalog = catalogOf(pack);
        const std::vector<ClipPlan> clips = clipsOf(*findPlan(catalog->species, "otter"));
        QCOMPARE(clips[findClip(clips, "swim")].frames, 11);
        QCOMPARE(clips[findClip(clips, "move")].frames, 5);
        QCOMPARE(clips[findClip(clips, "run")].frames, 5);
    }

    void aSwimmerIsCutAtTheWaterlineAndHasARipple() {
        SpriteSet otter = spritesOf("otter");
        const Image& swimming = frameOf(otter, "swim");
        QVERIFY(-swimming.box().top < -frameOf(otter, "move").box().top - 1);
        QVERIFY(swimming.box().bottom <= 5);
        QVERIFY(std::ranges::count(swimming.cells(), static_cast<std::uint8_t>(Ink::White)) > 3);
        QVERIFY(swimming != frameOf(otter, "swim", 3));
        QVERIFY(otter.sprite({.clip = findClip(otter.clips(), "swim")}).shadowRuns.empty());
    }

    void aWaderStandsAFewPixelsLower() {
        SpriteSet dragon = spritesOf("dragon");
        const int sunk = dragon.sprite({.wades = true}).image.box().top - dragon.sprite({}).image.box().top;
        QVERIFY2(sunk >= 1 && sunk <= 5, qPrintable(QString::number(sunk)));
    }

    void wingsBeatOnlyInTheAir() {
        SpriteSet dragon = spritesOf("dragon");
        const auto swingOfWingTip = [&](const char* id) {
            const int clip = findClip(dragon.clips(), id);
            QList<double> heights;
            for (int frame = 0; frame < dragon.clips()[clip].frames; ++frame)
                dragon.withPose({.clip = clip, .frame = frame}, [&](const Rig& rig, const Motion& motion) {
                    const Figure figure = poseRig(rig, viewOf(OrthoSide::Front), motion);
                    const auto wing = std::ranges::find_if(figure.strokes, [](const Stroke& stroke) {
                        return stroke.style->can(Capability::Wing);
                    });
                    if (wing != figure.strokes.end())
                        heights << std::ranges::max(wing->points, {}, [](Vec3 point) {
                                       return std::abs(point.x);
                                   }).y;
                });
            return heights.isEmpty() ? 0 : std::ranges::max(heights) - std::ranges::min(heights);
        };
        QVERIFY(swingOfWingTip("fly") > 5);
        QVERIFY(swingOfWingTip("move") < 2.5);
    }

    void aPartThatShowsInOneWayLeavesTheOthersTheirColours() {
        const CatalogPtr catalog = catalogOf(packOf(
            readFolder({{"pack.yaml", "format: 1"},
                        {"species/blob.yaml", "kit: blob"},
                        {"kits/blob.yaml",
                         "moves: [walk, fly]\nparts:\n"
                         "  sail: {colour: white, modes: [fly], points: [{at: [0, 0, 16], radius: 4}]}\n"
                         "  ball: {colour: orange, points: [{at: [0, 0, 6], radius: 6}]}\n"}})));
        const SpeciesPlan& blob = catalog->species.front();
        SpriteSet sprites(blob, drawSpecimen(blob, 1), catalog->defaultPalette);
        const Image &flying = sprites.sprite({.mode = Movement::Fly}).image,
                    &standing = sprites.sprite({}).image;
        QVERIFY(standing.box().top > -16);
        QCOMPARE((flying[{0, -16}]), static_cast<std::uint8_t>(Ink::White));
        QCOMPARE((flying[{0, -6}]), static_cast<std::uint8_t>(Ink::Bright));
    }

    void aCrabTravelsSideFirstOnPlantedFeet() {
        SpriteSet crab = spritesOf("crab");
        for (std::size_t index = 0; index < facingNames.size(); ++index) {
            const auto facing = static_cast<Facing>(index);
            const View view = viewFor(crab.rig(), facing);
            const double mirror = view.mirrored ? -1 : 1;
            const Vec2 nose = normalised(Vec2{mirror * view.body.x.x, 2 * view.body.x.y});
            QVERIFY2(std::abs(dot(nose, headingOf(facing))) < 0.75, facingNames[index].data());
            QCOMPARE((Vec2{mirror * view.travel.x, 2 * view.travel.y}), headingOf(facing));
        }
    }

    void theIslandsBodiesAreHealthyInEveryWay() {
        for (const SpeciesPlan& species : island()->species)
            for (const HealthFinding& finding : checkHealth(species, island()->defaultPalette, {.seeds = 12}))
                QFAIL((species.id + ": " + finding.message).c_str());
    }

    void aDragonAndAnOtterChangeTheirWaysByThemselves() {
        World world = generateWorld(island(), {.biome = "island", .spawning = false, .hasPlayer = false});
        const Place water = *footingNear(world.map(), {}, {world.catalog().terrains->named({"water"})});
        const Place shore = *footingNear(world.map(), water, {world.catalog().terrains->named({"grass"})});
        world.setFocus(shore, {});
        QVERIFY(world.place("otter", 4, shore).empty() && world.place("dragon", 2, shore).empty());
        std::vector<QStringList> shown(world.animals().size());
        for (int tick = 0; tick < 240 * ticksPerSecond && world.animals().size() == shown.size(); ++tick) {
            world.step();
            for (std::size_t i = 0; i < world.animals().size(); ++i) {
                const Animal& animal = world.animals()[i];
                const bool isOverWater = world.map().at(animal.position).level == waterLevel;
                const bool wasOverWater =
                    world.map().at(animal.position + animal.heading * -animal.speed).level == waterLevel;
                QVERIFY(animal.mode == Movement::Fly || isOverWater != wasOverWater ||
                        isOverWater == (animal.mode == Movement::Swim));
                note(shown[i], clipOf(world, animal));
            }
        }
        const QString otters = (shown[0] + shown[1] + shown[2] + shown[3]).join(" ");
        VERIFY_CONTAINS(otters, "move swim");
        VERIFY_CONTAINS(otters, "swim move");
        VERIFY_CONTAINS((shown[4] + shown[5]).join(" "), "take_off fly land");
    }

    void aKillIsAWholeAttackADeathAndAMeal() {
        World world = worldAtAnAttack("deer");
        const std::uint32_t id = world.animals().back().id;
        const AnimalProfile profile = world.profileOf(*world.find(id));
        QSet<int> attackFrames, deathFrames, stagesEaten;
        int frameOfKill = -1, firstFrameOfMeal = -1;
        for (int tick = 0; tick < 45 * ticksPerSecond; ++tick, world.step()) {
            const Animal& wolf = *world.find(id);
            const ClipFrame shown = clipFrameOf(wolf, profile);
            if (clipOf(world, wolf) == "attack")
                attackFrames << shown.frame;
            if (clipOf(world, wolf) == "eat" && firstFrameOfMeal < 0)
                firstFrameOfMeal = shown.frame;
            if (world.carcasses().empty())
                continue;
            if (frameOfKill < 0)
                frameOfKill = shown.frame;
            const SpriteKey key = spriteKeyOf(world, world.carcasses().front());
            if (key.clip == world.profiles()[world.carcasses().front().profile].clipIndex(WorldClip::Die))
                deathFrames << key.frame;
            stagesEaten << key.eaten;
        }
        QCOMPARE(attackFrames.size(), profile.clip(WorldClip::Attack).frames);
        QCOMPARE(frameOfKill, profile.clip(WorldClip::Attack).events.front().frame);
        QCOMPARE(deathFrames.size(), world.profileOf(world.animals().front()).clip(WorldClip::Die).frames);
        QCOMPARE(firstFrameOfMeal, 0);
        QCOMPARE(stagesEaten, (QSet<int>{0, 1, 2, 3}));
        QVERIFY(world.carcasses().empty());
    }

    void smallPreyDiesInSightTooAndIsSoonGone() {
        World world = worldAtAnAttack("hare");
        int ticksSeen = 0;
        for (int tick = 0; tick < 10 * ticksPerSecond; ++tick, world.step())
            ticksSeen += countOf(world.carcasses());
        QVERIFY2(ticksSeen > ticksPerSecond && ticksSeen < 4 * ticksPerSecond,
                 qPrintable(QString::number(ticksSeen)));
    }

    void aBirdThatIsKilledFallsToTheGround() {
        World world = generateWorld(catalogOf(frozenPack()), {.biome = "meadow", .spawning = false});
        QVERIFY(world.place("gull", 1).empty());
        const Animal gull = world.animals().front();
        QVERIFY(world.hurt(gull.id, 1).empty());
        const auto height = [&] { return heightOf(world.carcasses().front(), world.profileOf(gull)); };
        QCOMPARE(height(), gull.z);
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            world.step();
        QCOMPARE(height(), world.map().heightAt(gull.position));
    }

    void aFlockLandsAndTakesOffByItsClips() {
        World world = generateWorld(catalogOf(frozenPack()),
                                    {.biome = "meadow", .spawning = false, .hasPlayer = false});
        Pack pack = frozenPack();
        pack.kits.at(pack.species.at("gull")->kit).update([](Kit& kit) { kit.poses["perch"].weight = 0; });
        QVERIFY(world.adopt(catalogOf(pack)) && world.place("gull", 1).empty());
        QStringList shown;
        for (int tick = 0; tick < 180 * ticksPerSecond; ++tick, world.step())
            note(shown, clipOf(world, world.animals().front()));
        VERIFY_CONTAINS(shown.join(" "), "land idle take_off");
    }
};

QTEST_GUILESS_MAIN(MovementTest)
#include "movement_test.moc"
