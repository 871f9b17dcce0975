#include "delivery/scene_run.h"

namespace fauna {

Result<WorldSetup> setupOfRun(const Catalog& catalog, const SceneRun& run) {
    WorldSetup setup{.biome = run.biome,
                     .seed = run.seed,
                     .moment = run.moment,
                     .spawning = run.spawning,
                     .day = roundToInt(run.year * daysPerYear),
                     .viewport = {run.view.width, run.view.height}};
    Diagnostics problems = run.map.empty() ? Diagnostics() : putOnMap(setup, catalog, run.map);
    if (problems.empty())
        problems = findBiomes(catalog, setup.biome).problems;
    if (!problems.empty())
        return Failure{std::move(problems)};
    if (const Vec2 usual = setup.focus.onGround(); run.x || run.y)
        setup.focus = Place{} + Vec2{run.x.value_or(usual.x), run.y.value_or(usual.y)};
    return {setup};
}

Result<FinishedScene> playScene(const CatalogPtr& catalog, const SceneRun& run, bool isFilmed,
                                const ProgressReport& report) {
    constexpr int ticksPerFrame = 3;
    Result<WorldSetup> setup = setupOfRun(*catalog, run);
    if (!setup)
        return Failure{std::move(setup.problems)};
    FinishedScene done{std::make_unique<Scene>(catalog, *setup),
                       {{}, {}, 1.0 * ticksPerFrame / ticksPerSecond}};
    World& world = done.scene->world();
    for (const auto& [species, count] : run.placements)
        if (Diagnostics problems = world.place(species, count); !problems.empty())
            return Failure{std::move(problems)};

    for (int left = run.ticks; left >= 0; --left) {
        if (isFilmed && left < maxFilmedTicks && left % ticksPerFrame == 0)
            done.film.frames.push_back(done.scene->draw());
        if (left > 0)
            world.step();
        if (report && !report(1 - 1.0 * left / std::max(run.ticks, 1)))
            return cancelledWork();
    }
    done.film.colours = done.scene->colours();
    return {std::move(done)};
}

Result<std::string> gifOf(const Film& film, int scale, const ProgressReport& report) {
    constexpr double maxPixelsInFrame = 35e6;
    const Box size = film.frames.front().box();
    if (1.0 * size.width() * size.height() * scale * scale > maxPixelsInFrame)
        return failure(
            "each frame of the GIF would have over 35 million pixels; lower its scale or its size");
    bool goesOn = true;
    std::string gif = encodeGif(film, scale, [&](int frame) {
        return goesOn = !report || report(1.0 * frame / countOf(film.frames));
    });
    if (!goesOn)
        return cancelledWork();
    return {std::move(gif)};
}

} // namespace fauna
