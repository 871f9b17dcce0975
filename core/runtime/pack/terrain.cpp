#include "pack/terrain.h"

#include "pack/pack.h"

namespace fauna {
namespace {

/// Marks are given as rows with spaces between, and with commas between the marks.
std::vector<Names> marksFrom(std::string_view text) {
    std::vector<Names> marks;
    for (const std::string& mark : split(text, ','))
        marks.push_back(split(mark, ' '));
    return marks;
}

IdMap<Shared<Terrain>> makeStandardTerrains() {
    IdMap<Shared<Terrain>> terrains;
    terrains.emplace("grass", Terrain{.marks = marksFrom("..... s..s. .s.s.,..... s..s. .s.s.,"
                                                         "....s s..s. .s.s.,..... ..w.. ..s..,"
                                                         "..... ..w.. ..s..,.y... .s.y. ...s."),
                                      .markDensity = 0.42});
    terrains.emplace("forest", Terrain{.marks = marksFrom("..... s..s. .s.s.,....s s..s. .s.s.,"
                                                          "s.s.s .sss. ..s..,..... ..s.. ..s..,"
                                                          "..... ee... ...e.,..... .eee. ..w.."),
                                       .markDensity = 0.55,
                                       .shelter = true,
                                       .light = 0.5,
                                       .planColour = {0x3f7549}});
    terrains.emplace("rock", Terrain{.ink = "water",
                                     .marks = marksFrom("ss... ..ss. ....s,ss... ..ss. ....s,"
                                                        "..... .www. sssss,..... ..w.. .ss..,"
                                                        "..... ..w.. .ss..,.gg.. gggg. ..gg."),
                                     .markDensity = 0.9,
                                     .graze = false,
                                     .height = 0.7,
                                     .planColour = {0x8d8794}});
    terrains.emplace("sand", Terrain{.ink = "sand",
                                     .marks = marksFrom("..... ..e.. .....,..... ..e.. .....,"
                                                        "..... ..e.. .....,..... .www. w...w,"
                                                        "..... .www. w...w,..... .w... .ee.."),
                                     .markDensity = 0.45,
                                     .height = 0.3,
                                     .planColour = {0xe6c877}});
    terrains.emplace("snow", Terrain{.ink = "white",
                                     .marks = marksFrom("..... a...a .aaa.,..... a...a .aaa.,"
                                                        "..... .aa.. .....,..... .aa.. .....,"
                                                        "..... .aa.. .....,..e.. e.e.. .ea.."),
                                     .markDensity = 0.4,
                                     .height = 0.9,
                                     .planColour = {0xe8eef2}});
    terrains.emplace("marsh", Terrain{.marks = marksFrom(".sss. aaaaa .aaa.,.sss. aaaaa .aaa.,"
                                                         "..... aaa.. ..aaa,..... aaa.. ..aaa,"
                                                         "....s s..s. .s.s.,..... s..s. .s.s."),
                                      .markDensity = 1,
                                      .height = 0.1,
                                      .planColour = {0x6f8f78}});
    terrains.emplace("water", Terrain{.ink = "water",
                                      .glints = true,
                                      .walk = false,
                                      .wade = true,
                                      .swim = true,
                                      .planColour = {0x5b8fc0}});
    return terrains;
}

} // namespace

const IdMap<Shared<Terrain>>& standardTerrains() {
    static const IdMap<Shared<Terrain>> terrains = makeStandardTerrains();
    return terrains;
}

Names standardWater() {
    Names ids;
    for (const auto& [id, terrain] : standardTerrains())
        if (terrain->isWater())
            ids.push_back(id);
    return ids;
}

IdMap<Shared<Terrain>> terrainsOf(const Pack& pack) {
    IdMap<Shared<Terrain>> terrains = standardTerrains();
    for (const auto& [id, terrain] : pack.terrains)
        terrains[id] = terrain;
    return terrains;
}

} // namespace fauna
