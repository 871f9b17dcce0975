// Each habit, measured with it on and with it off.
#include "behaviour_gauges.h"

using namespace fauna;
using namespace fauna::test;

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
                         return world.map().at(animal.position).terrain == standard("forest");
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
        const auto withNoRamps = [](Pack& pack) {
            pack.biomes.at("meadow").update([](Biome& meadow) { meadow.ramps = 0; });
        };
        const auto [on, off] = onAndOff({{{"deer", 4}}, 180, {}, withNoRamps}, Habit::Climb,
                                        share([](const World& world, const Animal& animal) {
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
};

QTEST_GUILESS_MAIN(BehaviourTest)
#include "behaviour_test.moc"
