#include "play/save_checks.h"
#include "base/sorting.h"

namespace fauna {
namespace {

/// In pixels, from a herd's goal to its centre and to each member.
constexpr double widestHerd = 1e7;

template <class Row, class Check> bool holdsForAll(const std::vector<Row>& rows, Check check) {
    return std::all_of(rows.begin(), rows.end(), check);
}

bool idsDiffer(const SavedWorld& saved) {
    std::vector<std::uint64_t> ids;
    ids.reserve(saved.animals.size());
    for (const SavedAnimal& row : saved.animals)
        ids.push_back(row.animal.id);
    const std::vector<int> order = sortedIndices(countOf(ids), [&](int a, int b) { return ids[a] < ids[b]; });
    return std::adjacent_find(order.begin(), order.end(), [&](int a, int b) { return ids[a] == ids[b]; }) ==
           order.end();
}

/// Animals must lie herd by herd, each alive, near its herd and of its herd's species.
bool animalsAgree(const SavedWorld& saved) {
    int lastHerd = 0;
    return idsDiffer(saved) && holdsForAll(saved.animals, [&](const SavedAnimal& row) {
               if (!isIndex(row.herd, saved.herds) || !isIndex(row.look, saved.looks))
                   return false;
               const SavedHerd& herd = saved.herds[row.herd];
               const bool isInOrder = row.animal.id <= saved.lastId && row.herd >= lastHerd;
               lastHerd = row.herd;
               return isInOrder && row.animal.task.activity != Activity::Dead &&
                      saved.looks[row.look].species == herd.origin.species &&
                      length(row.animal.position - herd.herd.goal) < widestHerd;
           });
}

bool isMapWhole(const SavedWorld& saved) {
    const SavedMap& map = saved.map;
    std::int64_t tiles = 0;
    for (const auto& [cell, count, isChanged] : map.tiles) {
        if (indexOf(cell.terrain) >= map.terrains.size() || cell.scenery >= countOf(map.kits) ||
            cell.biome >= saved.biomes.size())
            return false;
        tiles += count;
    }
    return tiles == std::int64_t{map.columns} * map.rows && (map.columns == 0) == (map.rows == 0);
}

} // namespace

bool rowsAgree(const SavedWorld& saved) {
    const auto namesLook = [&](const auto& row) { return isIndex(row.look, saved.looks); };
    return Viewport{saved.viewWidth, saved.viewHeight}.isValid() && isMapWhole(saved) &&
           animalsAgree(saved) && holdsForAll(saved.genes, namesLook) &&
           holdsForAll(saved.choices, namesLook) && holdsForAll(saved.carcasses, namesLook) &&
           holdsForAll(
               saved.herds,
               [](const SavedHerd& row) { return length(row.herd.centre - row.herd.goal) < widestHerd; }) &&
           holdsForAll(saved.waiting, [](const SavedGroup& row) { return row.group.drawnSize > 0; }) &&
           holdsForAll(saved.counts,
                       [&](const SavedCount& row) { return isIndex(row.biome, saved.biomes); }) &&
           holdsForAll(saved.corners,
                       [&](const SavedCorner& row) { return isIndex(row.order, saved.orders); }) &&
           holdsForAll(saved.sightings,
                       [&](const SavedSighting& row) { return isIndex(row.herd, saved.herds); });
}

} // namespace fauna
