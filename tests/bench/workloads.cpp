#include "workloads.h"

#include "catalog/compile.h"
#include "load/pack_source.h"
#include "play/scene.h"

using namespace fauna;

namespace {

struct Workload {
    std::function<double()> run;
    std::function<std::string()> hash;
};

/// The baseline's flock: the nearest 7 within 8 px, searched every step, with 309 boids to each 320 x 180.
Workload flocking(int count) {
    const auto scale = static_cast<float>(std::sqrt(count / 309.0));
    const FlockRules rules{.spacing = 3,
                           .sight = 8,
                           .cohesion = 0.03F,
                           .separation = 0.1F,
                           .turnCosine = 0.995F,
                           .turnSine = 0.0998F,
                           .rangeX = 160 * scale - 16,
                           .rangeY = 90 * scale - 16,
                           .homing = 0.004F};
    Random random(1);
    std::vector<Boid> boids(count);
    for (Boid& boid : boids) {
        const Vec2 heading = direction(random.unit());
        boid = {0, 0, static_cast<float>(heading.x), static_cast<float>(heading.y), 0.6F, 0.6F};
        boid.x = static_cast<float>(random.between(-160, 160) * scale);
        boid.y = static_cast<float>(random.between(-90, 90) * scale);
    }
    const auto shared = std::make_shared<std::vector<Boid>>(std::move(boids));
    return {[=, flock = Flock()]() mutable {
                flock.step(*shared, rules, random.next());
                return shared->front().x;
            },
            [shared] {
                Digest digest;
                for (const Boid& boid : *shared)
                    for (const float value : {boid.x, boid.y, boid.headingX, boid.headingY, boid.speed})
                        digest.addNumber(value);
                return digest.text();
            }};
}

Workload wholeWorld(const CatalogPtr& catalog, bool draws) {
    const auto scene =
        std::make_shared<Scene>(catalog, WorldSetup{.biome = "meadow", .seed = 7, .spawning = false});
    for (const auto& [species, count] :
         IdMap<int>{{"deer", 26}, {"starling", 170}, {"minnow", 70}, {"bat", 40}, {"wolf", 3}})
        static_cast<void>(scene->world().place(species, count));
    return {[scene, draws] {
                scene->world().step();
                return draws ? scene->draw().cells().front() : countOf(scene->world().animals());
            },
            [scene, draws] {
                Digest digest;
                scene->world().addTo(digest);
                return draws ? scene->hash() : digest.text();
            }};
}

Workload deerSprites(const CatalogPtr& catalog) {
    const auto seed = std::make_shared<Seed>();
    const auto paintFrames = [catalog, seed](const auto& use) {
        const SpeciesPlan& deer = *findPlan(catalog->species, "deer");
        SpriteSet sprites(deer, drawSpecimen(deer, *seed), defaultBiomePalette(*catalog));
        for (const double cycle : {0.0, 0.25, 0.5, 0.75})
            use(sprites.sprite({Facing::East, 0, cycle}).image);
    };
    return {[=] {
                ++*seed;
                double width = 0;
                paintFrames([&](const Image& frame) { width += frame.box().width(); });
                return width;
            },
            [=] {
                std::string inks;
                paintFrames(
                    [&](const Image& frame) { inks.append(frame.cells().begin(), frame.cells().end()); });
                return fingerprintOf(inks);
            }};
}

/// A hundred years, from half the equilibrium.
Workload foodWeb(const CatalogPtr& catalog, int swingPercent) {
    FoodWeb web = foodWebOf(*catalog, catalog->biomes.front());
    web.settings.seasonalSwing = swingPercent / 100.0;
    const PopulationModel model(web, 1);
    const auto last = std::make_shared<Counts>();
    return {[model, last] {
                Counts& counts = *last = model.start();
                for (double& count : counts)
                    count /= 2;
                for (int day = 0; day < 100 * daysPerYear; day += 15)
                    model.advance(counts, day, 15);
                return counts.back();
            },
            [last] {
                Digest digest;
                for (const double count : *last)
                    digest.addNumber(count);
                return digest.text();
            }};
}

Workload workload;

} // namespace

void prepareWorkload(const char* kind, int size, const char* exported) {
    const std::string_view name = kind;
    if (name == "flock") {
        workload = flocking(size);
        return;
    }
    const CatalogPtr catalog = *compile(packOf(readExport({"pack.yaml", exported})));
    workload = name == "sprites" ? deerSprites(catalog)
               : name == "web"   ? foodWeb(catalog, size)
                                 : wholeWorld(catalog, name == "frame");
}

double runWorkload(int times) {
    double last = 0;
    for (int i = 0; i < times; ++i)
        last = workload.run();
    return last;
}

const char* hashOfWorkload() {
    static std::string hash;
    hash = workload.hash();
    return hash.c_str();
}
