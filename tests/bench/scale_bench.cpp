// How long large packs take to open in the real window, and to edit.
#include "studio.h"

#include "bundled/bundled_files.h"

#include <QElapsedTimer>

#include <iostream>

using namespace fauna;
using namespace fauna::test;

namespace {

/// Numbered copies of the starter's species and biomes. Each round of copies keeps to its own.
Pack largePack(int species, int biomes) {
    const Pack starter = starterPack();
    Pack pack = starter;
    const auto copyOf = [&](const std::string& id, int round) {
        const std::string copy = id + std::to_string(round);
        return pack.species.contains(copy) ? copy : id;
    };
    const Names speciesIds = idsOf(starter.species), biomeIds = idsOf(starter.biomes);
    for (int i = 0; countOf(pack.species) < species; ++i) {
        const std::string& id = speciesIds[i % speciesIds.size()];
        pack.species.emplace(id + std::to_string(i / speciesIds.size()), starter.species.at(id));
    }
    for (int i = 0; countOf(pack.biomes) < biomes; ++i) {
        const int round = i / countOf(biomeIds) % (species / countOf(speciesIds));
        Shared<Biome> biome = starter.biomes.at(biomeIds[i % biomeIds.size()]);
        biome.update([&](Biome& own) {
            for (Spawn& row : own.spawns)
                row.species = copyOf(row.species, round);
        });
        pack.biomes.emplace("land" + std::to_string(i), biome);
    }
    return pack;
}

template <class Work> double medianMsOf(int rounds, Work&& work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer clock;
        clock.start();
        work(round);
        QApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return times[rounds / 2];
}

double peakMegabytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

int main(int count, char** words) {
    const QApplication application(count, words);
    const QTemporaryDir folder;
    Studio studio;
    double first = 0;
    for (const int times : {1, 10}) {
        const QString path = folder.filePath(QString::number(times));
        if (!Document(largePack(300 * times, 60 * times)).saveAs(path.toStdString()).empty())
            qFatal("the pack was not saved");
        const double opening = medianMsOf(5, [&](int /*round*/) { studio.files().open(path); });
        const double editing = medianMsOf(21, [&](int round) {
            studio.document().set({Section::Species, "deer"}, {"size"}, Tree::ofNumber(1.01 + round / 100.0));
        });
        studio.document().history().setClean();
        first = times == 1 ? opening : first;
        std::cout << QString::asprintf("%4d species, %3d biomes: opens in %4.0f ms (%.1f times the first), "
                                       "an edit takes %.1f ms, peak memory %.0f MB\n",
                                       300 * times, 60 * times, opening, opening / first, editing,
                                       peakMegabytes())
                         .toStdString();
    }
}
