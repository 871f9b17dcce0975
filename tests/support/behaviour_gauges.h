#pragma once

#include "support.h"

#include "bundled/bundled_files.h"
#include "play/scene.h"

// Measures of what placed animals do, averaged over runs of a world.
namespace fauna::test {

/// A meadow of placed animals, with no player.
struct Setting {
    std::vector<std::pair<std::string, int>> herds;
    int seconds = 60;
    Moment moment = {};
    std::function<void(Pack&)> change = {};
};

/// A measure of one moment. It is averaged over the run, and over four seeds.
using Gauge = std::function<double(World&)>;

inline double meanOf(const Setting& setting, const Gauge& measure,
                     const std::function<void(Pack&)>& change = {}) {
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

inline std::function<void(Pack&)> tuned(const std::string& species, Habit habit, double strength) {
    return [=](Pack& pack) {
        pack.species.at(species).update(
            [&](Species& own) { own.behaviour[nameOf(habit)].strength = strength; });
    };
}

/// The measure with the first species' habit on, and with it off.
inline std::pair<double, double> onAndOff(const Setting& setting, Habit habit, const Gauge& measure) {
    const std::pair result{meanOf(setting, measure, tuned(setting.herds[0].first, habit, 1)),
                           meanOf(setting, measure, tuned(setting.herds[0].first, habit, 0))};
    qInfo("on %.3f, off %.3f", result.first, result.second);
    return result;
}

/// The mean over the first herd.
inline Gauge each(const std::function<double(const World&, const Animal&)>& measure) {
    return [measure](World& world) {
        double sum = 0;
        for (int i = 0; i < world.herds()[0].count; ++i)
            sum += measure(world, world.animals()[i]);
        return sum / world.herds()[0].count;
    };
}

inline Gauge share(const std::function<bool(const World&, const Animal&)>& holds) {
    return each([holds](const World& world, const Animal& animal) { return holds(world, animal) ? 1 : 0; });
}

inline bool isPosed(const World& world, const Animal& animal, StockPose pose) {
    return animal.poseAmount == 1 && animal.pose == world.profileOf(animal).poseIndex(pose);
}

inline bool facesWater(const World& world, const Animal& animal) {
    return !animal.isMoving && world.map().at(animal.position + animal.heading * 16).level == waterLevel;
}

inline double fromCentre(const World& world, const Animal& animal) {
    return length(animal.position - world.herds()[animal.herd].centre);
}
inline double fromLast(const World& world, const Animal& animal) {
    return length(animal.position - world.animals().back().position);
}
inline double kills(World& world) {
    return static_cast<double>(
        std::count_if(world.events().begin(), world.events().end(),
                      [](const Event& event) { return event.kind == Event::Kind::Killed; }));
}

} // namespace fauna::test
