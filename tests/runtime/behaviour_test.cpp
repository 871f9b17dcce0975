#include "support.h"

#include "bundled/bundled_files.h"
#include "map/footing.h"
#include "play/scene.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// A meadow of placed animals, with no player.
struct Setting {
    std::vector<std::pair<std::string, int>> herds;
    int seconds = 60;
    Moment moment = {};
    std::function<void(Pack&)> change = {};
};

/// A measure of one moment. It is averaged over the run, and over four seeds.
using Gauge = std::function<double(World&)>;

double meanOf(const Setting& setting, const Gauge& measure, const std::function<void(Pack&)>& change = {}) {
    constexpr int seeds = 4, ticksPerLook = 20;
    Pack pack = starterPack();
    for (const auto& edit : {setting.change, change})
        if (edit)
            edit(pack);
    const CatalogPtr catalog = catalogOf(pack);
    double sum = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        World world = generateWorld(catalog, {"meadow", seed, setting.moment, false});
        world.setPlayer({});
        for (const auto& herd : setting.herds)
            if (!world.place(herd.first, herd.second).empty())
                qFatal("cannot place %s", herd.first.c_str());
        for (int tick = 1; tick <= setting.seconds * ticksPerSecond; ++tick) {
            world.step();
            sum += tick % ticksPerLook == 0 ? measure(world) : 0;
        }
    }
    return sum * ticksPerLook / seeds / setting.seconds / ticksPerSecond;
}

std::function<void(Pack&)> tuned(const std::string& species, Habit habit, double strength) {
    return [=](Pack& pack) {
        pack.species.at(species).update(
            [&](Species& own) { own.behaviour[nameOf(habit)].strength = strength; });
    };
}

/// The measure with the first species' habit on, and with it off.
std::pair<double, double> onAndOff(const Setting& setting, Habit habit, const Gauge& measure) {
    const std::pair result{meanOf(setting, measure, tuned(setting.herds[0].first, habit, 1)),
                           meanOf(setting, measure, tuned(setting.herds[0].first, habit, 0))};
    qInfo("on %.3f, off %.3f", result.first, result.second);
    return result;
}

/// The mean over the first herd.
Gauge each(const std::function<double(const World&, const Animal&)>& measure) {
    return [measure](World& world) {
        double sum = 0;
        for (int i = 0; i < world.herds()[0].count; ++i)
            sum += measure(world, world.animals()[i]);
        return sum / world.herds()[0].count;
    };
}

Gauge share(const std::function<bool(const World&, const Animal&)>& holds) {
    return each([holds](const World& world, const Animal& animal) { return holds(world, animal) ? 1 : 0; });
}

bool isPosed(const World& world, const Animal& animal, StockPose pose) {
    return animal.poseAmount == 1 && animal.pose == world.profileOf(animal).poseIndex(pose);
}

bool facesWater(const World& world, const Animal& animal) {
    return !animal.isMoving && world.map().at(animal.position + animal.heading * 16).level == waterLevel;
}

double fromCentre(const World& world, const Animal& animal) {
    return length(animal.position - world.herds()[animal.herd].centre);
}
double fromLast(const World& world, const Animal& animal) {
    return length(animal.position - world.animals().back().position);
}
double kills(World& world) {
    return static_cast<double>(
        std::count_if(world.events().begin(), world.events().end(),
                      [](const Event& event) { return event.kind == Event::Kind::Killed; }));
}

} // namespace

class BehaviourTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void meanderingCoversGround() {
        const auto noErrands = [](Pack& pack) {
            for (const Habit errand : {Habit::Drink, Habit::Den})
                tuned("fox", errand, 0)(pack);
        };
        const auto [on, off] =
            onAndOff({{{"fox", 1}}, 60, {}, noErrands}, Habit::Meander,
                     each([](const World&, const Animal& animal) { return animal.speed; }));
        QVERIFY(on > 1.5 * off);
    }

    void grazingPutsHeadsDown() {
        const auto [on, off] =
            onAndOff({{{"deer", 5}}}, Habit::Graze, share([](const World& world, const Animal& animal) {
                         return isPosed(world, animal, StockPose::Graze);
                     }));
        QVERIFY(on > 0.15 && off == 0);
    }

    void preyDrinkByDayAndLookUp() {
        const Gauge drinking = share([](const World& world, const Animal& animal) {
            return isPosed(world, animal, StockPose::Drink) && facesWater(world, animal);
        });
        const auto [on, off] = onAndOff({{{"deer", 5}}, 120}, Habit::Drink, drinking);
        QVERIFY(on > 0.002 && off == 0);
        QCOMPARE(meanOf({{{"deer", 5}}, 120, {23}}, drinking), 0);
        QVERIFY(meanOf({{{"deer", 5}}, 120}, share([](const World& world, const Animal& animal) {
                           return animal.task.activity == Activity::Drink &&
                                  isPosed(world, animal, StockPose::LookUp);
                       })) > 0);
    }

    void offHoursAreSlept() {
        const auto byDayOnly = [](Pack& pack) {
            pack.species.at("deer").update([](Species& deer) { deer.active = {Period::Day}; });
        };
        const Gauge asleep = share([](const World& world, const Animal& animal) {
            return isPosed(world, animal, StockPose::Sleep);
        });
        const auto [on, off] = onAndOff({{{"deer", 4}}, 60, {23}, byDayOnly}, Habit::Rest, asleep);
        QVERIFY(on > 0.5 && off == 0);
        QCOMPARE(meanOf({{{"deer", 4}}, 60, {12}, byDayOnly}, asleep), 0);
    }

    void aFoxLiesAtItsDen() {
        const auto [on, off] =
            onAndOff({{{"fox", 1}}, 180}, Habit::Den, share([](const World& world, const Animal& animal) {
                         return isPosed(world, animal, StockPose::Sleep) &&
                                world.navigation()
                                    .peekAtField(world.environment(), Attractor::Den)
                                    .isGoal(world.map().tileOf(animal.position));
                     }));
        QVERIFY(on > 0.02 && off == 0);
    }

    void huntersKill() {
        const auto [on, off] = onAndOff({{{"wolf", 2}, {"deer", 8}}, 120}, Habit::Hunt, kills);
        QVERIFY(on > 0.3 && off == 0);
    }

    void huntersLeaveWarningColoursAlone() {
        const Setting setting{{{"wolf", 2}, {"deer", 8}}, 120};
        QCOMPARE(meanOf(setting, kills,
                        [](Pack& pack) {
                            pack.species.at("deer").update(
                                [](Species& deer) { deer.coat["flank"] = "warning"; });
                        }),
                 0);
    }

    void huntersWaitByWaterAtNight() {
        const auto [on, off] = onAndOff({{{"wolf", 1}}, 120, {23}}, Habit::Ambush, share(facesWater));
        QVERIFY(on > 0.3 && on > 3 * off);
        QVERIFY(meanOf({{{"wolf", 1}}, 120}, share(facesWater)) < on / 3);
    }

    void huntersThatWaitTogetherDoNotStandInEachOther() {
        const Gauge buried = share([](const World& world, const Animal& animal) {
            return std::ranges::any_of(world.animals(), [&](const Animal& other) {
                return other.id != animal.id && !other.isMoving && !animal.isMoving &&
                       length(world.environment().weighted(other.position - animal.position)) <
                           world.profileOf(animal).radius;
            });
        });
        const double shareOfTime = meanOf({{{"wolf", 5}}, 120, {23}}, buried);
        qInfo("%.3f", shareOfTime);
        QVERIFY(shareOfTime < 0.05);
    }

    void scavengersComeToACarcass() {
        const auto leaveDeer = [](Pack& pack) {
            pack.species.at("fox").update([](Species& fox) { fox.relations["wolf"] = Relation::Ignores; });
        };
        const auto [on, off] =
            onAndOff({{{"fox", 2}, {"wolf", 1}, {"deer", 8}}, 150, {}, leaveDeer}, Habit::Scavenge,
                     share([](const World& world, const Animal& animal) {
                         return !animal.isMoving &&
                                std::ranges::any_of(world.carcasses(), [&](const Carcass& carcass) {
                                    return length(carcass.position - animal.position) < 20;
                                });
                     }));
        QVERIFY(on > 0.02 && on > 3 * off);
    }

    void preyKeepAwayFromAHunter() {
        const auto [on, off] = onAndOff({{{"deer", 6}, {"wolf", 1}}, 10}, Habit::Flee, [](World& world) {
            world.carry(world.animals().back().id, world.herds()[0].group.at);
            return each(fromLast)(world);
        });
        QVERIFY(on > 65 && on > 1.4 * off);
    }

    void friendsKeepTogether_data() {
        QTest::addColumn<QString>("species");
        for (const char* species : {"deer", "starling"})
            QTest::newRow(species) << species;
    }
    void friendsKeepTogether() {
        QFETCH(QString, species);
        const auto [on, off] =
            onAndOff({{{species.toStdString(), 8}}, 120}, Habit::Friends, each(fromCentre));
        QVERIFY(off > 1.4 * on);
    }

    void aHerdBunchesUnderThreatAndSpreadsAgain() {
        const auto spreadOver = [](int from, int to) {
            return meanOf(
                {{{"deer", 12}, {"wolf", 1}}, to},
                [=](World& world) {
                    const int second = static_cast<int>(world.tick() / ticksPerSecond);
                    world.carry(world.animals().back().id, second >= 20 && second < 28
                                                               ? world.herds()[0].centre + Vec2{-115, 0}
                                                               : Place{} + Vec2{300, -380});
                    return second >= from ? each(fromCentre)(world) * to / (to - from) : 0;
                },
                tuned("wolf", Habit::Hunt, 0));
        };
        const double calm = spreadOver(15, 20), threatened = spreadOver(24, 28), after = spreadOver(50, 60);
        qInfo("calm %.1f, threatened %.1f, after %.1f", calm, threatened, after);
        QVERIFY(threatened < 0.85 * calm && after > 1.15 * threatened && after < 1.6 * calm);
    }

    void placesAreFavoured() {
        const auto likesForest = [](Pack& pack) {
            pack.species.at("hare").update([](Species& hare) {
                hare.places = {{"forest", 1}, {"grass", -1}};
            });
        };
        const auto [on, off] =
            onAndOff({{{"hare", 3}}, 180, {}, likesForest}, Habit::Places,
                     share([](const World& world, const Animal& animal) {
                         return world.map().at(animal.position).kind == TerrainKind::Forest;
                     }));
        QVERIFY(on > 0.2 && on > 1.8 * off);
    }

    void herdsFollowTheGreenUp() {
        const Gauge level = each(
            [](const World& world, const Animal& animal) { return world.map().at(animal.position).level; });
        const auto [on, off] = onAndOff({{{"deer", 3}}, 240}, Habit::Migrate, level);
        QVERIFY(on > off + 0.25);
        QVERIFY(meanOf({{{"deer", 3}}, 240, {12, Season::Winter}}, level) < on - 0.25);
    }

    void climbersLeaveTheirTerrace() {
        const auto [on, off] =
            onAndOff({{{"deer", 4}}, 180}, Habit::Climb, share([](const World& world, const Animal& animal) {
                         return world.map().at(animal.position).level !=
                                world.map().at(world.herds()[0].group.at).level;
                     }));
        QVERIFY(on > 0.1 && off < on / 4);
    }

    void birdsLandAndTakeOff() {
        const auto [on, off] = onAndOff(
            {{{"starling", 14}}, 120}, Habit::Land, share([](const World& world, const Animal& animal) {
                return animal.speed == 0 && animal.z == heightOf(world.map().at(animal.position).level);
            }));
        QVERIFY(on > 0.04 && on < 0.4 && off == 0);
    }

    void insectsVisitFlowers() {
        const auto [on, off] =
            onAndOff({{{"bee", 4}}}, Habit::Visit, share([](const World& world, const Animal& animal) {
                         const Tile tile = world.map().at(animal.position);
                         return tile.blooms && length(tile.sceneryAt - animal.position.onGround()) < 7 &&
                                animal.z < heightOf(tile.level) + 6;
                     }));
        QVERIFY(on > 0.08 && off < on / 10);
    }

    void aBankCrossesAFlockFasterThanItFlies() {
        const Setting setting{{{"starling", 170}}, 20, {}, tuned("starling", Habit::Land, 0)};
        const auto [on, off] =
            onAndOff(setting, Habit::Bank,
                     share([](const World&, const Animal& animal) { return animal.isBanking(); }));
        QVERIFY(on > 0.03 && off == 0);

        World world = generateWorld(catalogOf(starterPack()), {.biome = "meadow", .spawning = false});
        QVERIFY(world.place("starling", 170).empty());
        const auto banking = [&] {
            return std::count_if(world.animals().begin(), world.animals().end(),
                                 [](const Animal& bird) { return bird.isBanking(); });
        };
        while (world.tick() < 200 || banking() != 1)
            world.step();
        const std::uint32_t first =
            std::find_if(world.animals().begin(), world.animals().end(), [](const Animal& bird) {
                return bird.isBanking();
            })->id;
        double front = 0;
        for (int tick = 0; tick < 40; ++tick)
            world.step();
        for (const Animal& bird : world.animals())
            front =
                std::max(front, bird.isBanking() ? length(bird.position - world.find(first)->position) : 0);
        QVERIFY(front / 40 > 1.2 * world.animals()[0].speed && banking() < 170 / 2);
    }

    void fishFleeThePlayer() {
        const auto [on, off] = onAndOff({{{"minnow", 12}}, 8}, Habit::Flee, [](World& world) {
            world.setPlayer(world.herds()[0].group.at + Vec2{static_cast<double>(world.tick() % 3), 0});
            return share([](const World& own, const Animal& fish) {
                return length(fish.position - *own.environment().player) < 35;
            })(world);
        });
        QVERIFY(on < 0.6 * off);
    }

    void followersKeepUpWithTheirLeader() {
        const Setting setting{{{"house_cat", 1}, {"villager", 1}}, 120};
        const auto gapWhenIt = [&](Relation relation) {
            return meanOf(setting, each(fromLast), [=](Pack& pack) {
                pack.species.at("house_cat").update([=](Species& cat) {
                    cat.relations["villager"] = relation;
                });
            });
        };
        QVERIFY(gapWhenIt(Relation::Follows) < 0.5 * gapWhenIt(Relation::Ignores));
    }

    void walkersGoRoundTrunks() {
        const Gauge inATrunk = share([](const World& world, const Animal& animal) {
            const Tile tile = world.map().at(animal.position);
            return tile.sceneryRadius > 0 && length(tile.sceneryAt - animal.position.onGround()) < 6;
        });
        const Gauge inAGhost = share([](const World& world, const Animal& animal) {
            const Tile tile = world.map().at(animal.position);
            return tile.scenery >= 0 && length(tile.sceneryAt - animal.position.onGround()) < 6;
        });
        const Setting wood{
            {{"deer", 8}}, 120, {}, [](Pack& pack) {
                pack.biomes.at("meadow").update([](Biome& meadow) { meadow.terrain = {{"forest", 1}}; });
            }};
        const auto shadowless = [](Pack& pack) {
            for (auto& kit : pack.kits)
                kit.second.update([](Kit& own) {
                    own.shadow = own.growsOn.empty() ? own.shadow : decltype(own.shadow){0, 0};
                });
        };
        QVERIFY(meanOf(wood, inATrunk) < 0.5 * meanOf(wood, inAGhost, shadowless));
    }

    void relationsFollowFromDietAndSize() {
        const CatalogPtr catalog = catalogOf(starterPack());
        const auto relation = [&](const char* a, const char* b) {
            return relationOf(*findPlan(catalog->species, a), *findPlan(catalog->species, b));
        };
        QCOMPARE(relation("wolf", "deer"), Relation::Hunts);
        QCOMPARE(relation("deer", "wolf"), Relation::Fears);
        QCOMPARE(relation("fox", "wolf"), Relation::Fears);
        QCOMPARE(relation("deer", "fox"), Relation::Ignores);
        QCOMPARE(relationToPlayer(*findPlan(catalog->species, "hare")), Relation::Fears);
        QCOMPARE(relationToPlayer(*findPlan(catalog->species, "brown_bear")), Relation::Ignores);
    }

    /// In every starter biome, with spawning on.
    void nothingFlickersSlidesOrLeavesItsHabitat() {
        const CatalogPtr catalog = catalogOf(starterPack());
        for (const BiomePlan& biome : catalog->biomes) {
            World world = generateWorld(catalog, {biome.id, 2});
            std::map<std::uint32_t, std::pair<std::int64_t, int>> lastTurns;
            for (int tick = 0; tick < 1800; ++tick) {
                const std::vector<Animal> before = world.animals();
                world.step();
                for (const Animal& was : before) {
                    const Animal* now = world.find(was.id);
                    if (now == nullptr)
                        continue;
                    const AnimalProfile& body = world.profiles()[now->profile];
                    if (const int turn = (static_cast<int>(now->facing) - static_cast<int>(was.facing)) & 7;
                        turn != 0 && now->task.activity != Activity::Attack) {
                        const auto last = std::exchange(lastTurns[was.id], {world.tick(), turn});
                        QVERIFY((turn == 1 || turn == 7) &&
                                (last.second != 8 - turn || world.tick() - last.first >= 24));
                    }
                    QVERIFY(now->mode == Movement::Fly || now->leapLeft > 0 ||
                            world.herds()[now->herd].habitat.has(world.map().at(now->position).kind));
                    const bool isOnFoot = now->mode == Movement::Walk && was.mode == Movement::Walk;
                    if (!isOnFoot || now->speedTier != was.speedTier)
                        continue;
                    const double strides = fraction(now->cycle - was.cycle);
                    QVERIFY(length(now->position - was.position -
                                   headingOf(now->facing) * (strides * now->gaitSpeedOf(body).stride)) <
                            1e-6);
                    const double ground = heightOf(world.map().at(now->position).level);
                    const bool slidesOnBank = std::abs(now->z - ground) <= 4 && now->z != was.z;
                    QVERIFY(now->leapLeft > 0 || now->z == ground || slidesOnBank ||
                            world.map().at(was.position).level != world.map().at(now->position).level);
                }
            }
        }
    }

    void fieldsAreBuiltOnlyForNewLand() {
        World world = generateWorld(catalogOf(starterPack()), {"meadow", 1});
        for (int tick = 0; tick < 7200; ++tick)
            world.step();
        QCOMPARE(world.navigation().timesBuilt(Attractor::Water), 1);
        world.setFocus({{6, 0}});
        Navigation navigation = world.navigation();
        const FlowField& field = navigation.field(world.environment(), Attractor::Water);
        QCOMPARE(navigation.timesBuilt(Attractor::Water), 2);
        TileCoord tile =
            world.map().tileOf(*footingNear(world.map(), world.focus(), {whereItCanMove(Movement::Walk)}));
        for (int step = 0; step < 200; ++step)
            tile = field.next(tile);
        QVERIFY(directionToWater(world.map(), tile) != Vec2{});
    }

    void busyRoutesWearIntoTrailsAndHeal() {
        Scene scene(catalogOf(starterPack()), {.biome = "meadow", .spawning = false});
        const auto sandy = [&] {
            const Image& ground = scene.draw({.sprites = false});
            return static_cast<int>(std::ranges::count(ground.cells(), static_cast<std::uint8_t>(Ink::Sand)));
        };
        const auto run = [&](int seconds) {
            for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
                scene.world().step();
        };
        const int fresh = sandy();
        QVERIFY(scene.world().place("deer", 20).empty());
        run(420);
        QVERIFY2(sandy() > fresh + 30 && sandy() < fresh + 1200,
                 qPrintable(QString::number(sandy() - fresh)));
        TrailWear wear;
        wear.tread({}, 0, 60, 0);
        QVERIFY(wear.along({}, 0, 60) > TrailWear::faint);
        QCOMPARE(wear.along({}, 1, 60), 0);
        QCOMPARE(wear.along({}, 0, 60 * 3600), 0);
    }

    void ducksPenguinsAndCrocodilesDivideTheirTimeBetweenLandAndWater() {
        const Gauge swimming =
            share([](const World&, const Animal& animal) { return animal.mode == Movement::Swim; });
        for (const char* species : {"duck", "penguin", "crocodile"}) {
            const auto byTheWater = [&](Pack& pack) {
                pack.biomes.at("meadow").update([](Biome& meadow) {
                    meadow.terrain = {{"marsh", 3}, {"snow", 3}, {"water", 4}};
                    meadow.terraces = 0;
                });
                pack.species.at(species).update([](Species& own) { own.active = {Period::Day}; });
            };
            const double shareInWater = meanOf({{{species, 3}}, 240, {}, byTheWater}, swimming);
            QVERIFY2(shareInWater > 0.1 && shareInWater < 0.9,
                     qPrintable(QString("%1: %2").arg(species).arg(shareInWater)));
        }
    }

    void aDuckFliesFromAFox() {
        World world = generateWorld(catalogOf(starterPack()),
                                    {.biome = "meadow", .spawning = false, .hasPlayer = false});
        QVERIFY(world.place("duck", 1).empty() &&
                world.place("fox", 1, world.animals().front().position).empty());
        for (int tick = 0; tick < 2 * ticksPerSecond && world.animals().front().mode != Movement::Fly; ++tick)
            world.step();
        QCOMPARE(world.animals().front().mode, Movement::Fly);
    }

    void aDrinkersMuzzleIsOverTheWater() {
        const auto drinks = [](const World& world, const Animal& animal) {
            return isPosed(world, animal, StockPose::Drink);
        };
        constexpr double muzzle = 8; // In ground pixels. The smallest deer reaches further.
        QVERIFY(meanOf({{{"deer", 5}}, 120}, share(drinks)) > 0);
        QCOMPARE(meanOf({{{"deer", 5}}, 120}, share([&](const World& world, const Animal& animal) {
                            return drinks(world, animal) &&
                                   world.map().at(animal.position + animal.heading * muzzle).level !=
                                       waterLevel;
                        })),
                 0);
    }

    void onlyThoseThatCouldLeapDo() {
        const CatalogPtr catalog = catalogOf(starterPack());
        const auto climbs = [&](const char* id) {
            return defaultHabitSettings(*findPlan(catalog->species, id), Habit::Climb).isOn();
        };
        for (const char* id : {"deer", "hare", "wolf", "ibex", "leopard"})
            QVERIFY2(climbs(id), id);
        for (const char* id : {"giraffe", "turtle", "crocodile", "penguin", "snake", "ant"})
            QVERIFY2(!climbs(id), id);
    }
};

QTEST_GUILESS_MAIN(BehaviourTest)
#include "behaviour_test.moc"
