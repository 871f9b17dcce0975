#include "support.h"

#include "analysis/open_flock.h"
#include "map/footing.h"
#include "modelling/flock_presets.h"
#include "play/generated_world.h"

#include "base/random_points.h"
#include <numeric>

using namespace fauna;
using namespace fauna::test;

namespace {

/// A flock in the units of the papers: a spacing of 1, a speed of 3 a second, and steps of 0.1 s.
struct Trial {
    FlockRules rules;
    std::vector<Boid> boids;
    Random random;
    Flock flock;

    Trial(Seed seed, int count, double radius, double degreesPerSecond, bool isAligned = false)
        : random(seed) {
        const Vec2 turn = direction(degreesPerSecond / 3600);
        rules = {.viewCosine = static_cast<float>(cosTurns(330.0 / 720)),
                 .noise = 0.05F,
                 .turnCosine = static_cast<float>(turn.x),
                 .turnSine = static_cast<float>(turn.y)};
        for (int i = 0; i < count; ++i) {
            const Vec2 at = pointInDisc(random, radius), heading = direction(isAligned ? 0 : random.unit());
            boids.push_back({static_cast<float>(at.x), static_cast<float>(at.y),
                             static_cast<float>(heading.x), static_cast<float>(heading.y), 0.3F, 0.3F});
        }
    }

    /// The mean order over the last 500 steps.
    FlockOrder run(int steps) {
        FlockOrder mean;
        for (int step = 0; step < steps; ++step) {
            flock.step(boids, rules, random.next());
            if (step >= steps - 500 && step % 10 == 0)
                mean = {mean.polarisation + orderOf(boids).polarisation / 50,
                        mean.rotation + orderOf(boids).rotation / 50};
        }
        return mean;
    }

    FlockOrder runZones(double alignmentZone, int steps) {
        rules.rule = FlockRule::Zones;
        rules.alignWithin = static_cast<float>(1 + alignmentZone);
        rules.sight = rules.alignWithin + 14;
        return run(steps);
    }
};

/// The limits of Tunstrøm et al. 2013, in the order of the presets.
bool isInState(int preset, FlockOrder order) {
    const double p = order.polarisation, m = order.rotation;
    return std::array{p < 0.35 && m<0.35, p<0.35 && m> 0.65, p> 0.65 && p < 0.96 && m<0.35, p> 0.98}[preset];
}

int groupsOf(std::vector<Boid> left) {
    int groups = 0;
    for (; !left.empty(); ++groups)
        for (std::vector<Boid> edge{left.back()}; !edge.empty();) {
            const Boid from = edge.back();
            edge.pop_back();
            const auto linked = std::partition(left.begin(), left.end(), [&](const Boid& boid) {
                return std::hypot(boid.x - from.x, boid.y - from.y) > 5;
            });
            edge.insert(edge.end(), linked, left.end());
            left.erase(linked, left.end());
        }
    return groups;
}

/// A hunter flies through the flock's flank, as in the reference.
int groupsAfterAPass(Seed seed, FlockRule rule, float sight) {
    Trial trial(seed, 100, 7, 180, true);
    trial.rules.rule = rule;
    trial.rules.sight = sight;
    trial.run(50);
    Vec2 centre, heading;
    for (const Boid& boid : trial.boids) {
        centre = centre + Vec2{boid.x, boid.y} * 0.01;
        heading = heading + Vec2{boid.headingX, boid.headingY};
    }
    heading = normalised(heading);
    Vec2 hunter = centre + rotated({20, trial.random.between(4, 8)}, heading);
    for (int step = 0; step <= 100; ++step, hunter = hunter - heading * 0.6) {
        for (Boid& boid : trial.boids) {
            const Vec2 away = Vec2{boid.x, boid.y} - hunter,
                       pull = step < 100 && length(away) < 5 ? normalised(away) : Vec2{};
            boid.steeringX = static_cast<float>(pull.x);
            boid.steeringY = static_cast<float>(pull.y);
        }
        trial.flock.step(trial.boids, trial.rules, trial.random.next());
    }
    for (int step = 0; step < 300; ++step)
        trial.flock.step(trial.boids, trial.rules, trial.random.next());
    return groupsOf(trial.boids);
}

} // namespace

class FlockTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theNearestSevenAreThoseOfAFullSearch() {
        for (const int count : {1, 2, 9, 150, 700}) {
            Trial trial(count, count, 30, 40);
            const std::span<const Neighbours> found = trial.flock.findNeighbours(trial.boids, 5);
            for (int own = 0; own < count; ++own) {
                const auto gapTo = [&](int other) {
                    return other == own ? 5
                                        : std::hypot(trial.boids[other].x - trial.boids[own].x,
                                                     trial.boids[other].y - trial.boids[own].y);
                };
                std::vector<float> gaps(nearestCount, 5);
                for (int other = 0; other < count; ++other)
                    gaps.push_back(gapTo(other));
                std::sort(gaps.begin(), gaps.end());
                for (int rank = 0; rank < nearestCount; ++rank)
                    QVERIFY(std::abs(gapTo(found[own][rank]) - gaps[rank]) < 1e-3);
            }
        }
    }

    void zonesGiveCouzinsFourStates() {
        constexpr std::array warmUps{0, 0, 14, 14};
        for (int preset = 0; preset < 4; ++preset) {
            int held = 0;
            for (Seed seed = 1; seed <= 10; ++seed) {
                Trial trial(seed, 60, 5, 40);
                trial.runZones(warmUps[preset], 500);
                held += isInState(preset, trial.runZones(flockPresets[preset].alignmentZone, 2000)) ? 1 : 0;
            }
            QVERIFY2(held >= 9, flockPresets[preset].name.data());
        }
    }

    void aFlockRemembersTheWayThatItCame() {
        int held = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            Trial trial(seed, 60, 5, 40);
            std::vector<double> rotations;
            for (const int zone : {0, 2, 4, 6, 8, 10, 12, 14, 12, 10, 8, 6, 4})
                rotations.push_back(trial.runZones(zone, 1000).rotation);
            held += rotations[2] > 0.65 && rotations.back() < 0.35 ? 1 : 0;
        }
        QVERIFY(held >= 9);
    }

    void theNearestSevenHoldTogetherBetterThanARadius() {
        double nearest = 0, radius = 0;
        for (Seed seed = 1; seed <= 60; ++seed) {
            nearest += groupsAfterAPass(seed, FlockRule::Nearest, 1000) / 60.0;
            radius += groupsAfterAPass(seed, FlockRule::Radius, 2.2F) / 60.0;
        }
        qInfo("mean groups: nearest %.2f, radius %.2f", nearest, radius);
        QVERIFY(radius - nearest >= 0.3);
    }

    void thePresetsShowTheirStatesInAWorld() {
        const CatalogPtr plain = catalogOf(frozenPack());
        const auto index = static_cast<int>(findPlan(plain->species, "starling") - plain->species.data());
        for (int preset = 0; preset < countOf(flockPresets); ++preset) {
            Pack pack = frozenPack();
            pack.species.at("starling").update([&](Species& starling) {
                applyPreset(starling, makeProfile(*plain, index, 1), flockPresets[preset]);
            });
            OpenFlock flock;
            flock.follow(*catalogOf(pack), "starling");
            flock.advance(90 * ticksPerSecond);
            FlockOrder mean;
            for (int second = 0; second < 60; ++second) {
                flock.advance(ticksPerSecond);
                mean = {mean.polarisation + flock.order().polarisation / 60,
                        mean.rotation + flock.order().rotation / 60};
                const auto isInView = [](const Boid& boid) {
                    return isWithin({boid.x, boid.y}, Viewport{}.groundReach());
                };
                QVERIFY(std::ranges::count_if(flock.boids(), isInView) > 30);
            }
            QVERIFY2(isInState(preset, mean),
                     qPrintable(QString("%1: %2 %3").arg(preset).arg(mean.polarisation).arg(mean.rotation)));
        }
    }

    void smallFliersKeepToOneHeight() {
        World world = generateWorld(catalogOf(frozenPack()), {.biome = "meadow", .spawning = false});
        QVERIFY(world.place("starling", 40).empty());
        const auto [lowest, highest] = std::ranges::minmax(world.animals(), {}, &Animal::altitude);
        QVERIFY(highest.altitude - lowest.altitude <= 4);
    }

    void turnAndForceKeepToTheirLimits() {
        Trial trial(1, 200, 9, 90);
        trial.rules.acceleration = 0.01F;
        for (int step = 0; step < 200; ++step) {
            for (Boid& boid : trial.boids) {
                boid.steeringX = static_cast<float>(trial.random.between(-50, 50));
                boid.wantedSpeed = static_cast<float>(trial.random.unit());
            }
            const std::vector<Boid> before = trial.boids;
            trial.run(1);
            for (std::size_t i = 0; i < before.size(); ++i) {
                const Boid& now = trial.boids[i];
                QVERIFY(now.headingX * before[i].headingX + now.headingY * before[i].headingY >
                        cosTurns(9.01 / 360));
                QVERIFY(std::abs(now.speed - before[i].speed) < 0.01001 &&
                        std::abs(std::hypot(now.headingX, now.headingY) - 1) < 1e-5);
            }
        }
    }

    /// The work is counted, not timed.
    void tenThousandOnOneSpotCostNoMoreEach() {
        Trial trial(1, 10000, 0, 180, true);
        CellGrid grid;

        std::int64_t comparisons = 0;
        grid.forEachBlock(trial.boids, 8, [&](const Block& block) {
            comparisons += std::int64_t{block.count} * block.candidateCount;
        });
        QVERIFY(comparisons <= 10000 * 256);

        for (const char* species : {"deer", "starling", "minnow"}) {
            World world = generateWorld(catalogOf(frozenPack()), {.biome = "meadow", .spawning = false});
            QVERIFY(world.place(species, 10000).empty());
            for (const Animal& animal : std::vector(world.animals()))
                world.carry(animal.id, world.herds()[0].group.at);
            for (int tick = 0; tick < 90; ++tick)
                world.step();
            const auto hasMovedOff = [&](const Animal& animal) {
                return length(animal.position - world.herds()[0].group.at) > 0.5 && std::isfinite(animal.z);
            };
            QVERIFY2(std::count_if(world.animals().begin(), world.animals().end(), hasMovedOff) > 2000,
                     species);
        }
    }
};

QTEST_GUILESS_MAIN(FlockTest)
#include "flock_test.moc"
