// Watches ten minutes of each starter biome, by day and by night, on three seeds.
#include "scene_measures.h"
#include "support.h"

#include "bundled/bundled_files.h"

using namespace fauna;
using namespace fauna::test;

int main() {
    constexpr int seconds = 600;
    const CatalogPtr catalog = catalogOf(starterPack());
    std::puts(
        "| Biome | Hour | Covered | Turns a minute | Moving | Longest stuck, s | Overlaps, trunks, banks |\n"
        "|---|--:|--:|--:|--:|--:|--:|");
    for (const BiomePlan& biome : catalog->biomes)
        for (const double hour : {12, 0}) {
            SceneMeasures seen;
            for (Seed seed = 1; seed <= 3; ++seed) {
                Scene scene(catalog, {biome.id, seed, {hour}});
                watchScene(scene, seconds, seen);
            }
            std::printf("| %s | %.0f | %.2f%% | %.1f | %.0f%% | %.1f | %d, %d, %d |\n", biome.id.c_str(),
                        hour, 100 * seen.shareCovered(), seen.turnsPerMinute(), 100 * seen.shareMoving(),
                        1.0 * seen.longestStuckTicks / ticksPerSecond, seen.overlaps, seen.inTrunks,
                        seen.onBank);
        }
}
