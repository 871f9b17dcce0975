#include "modelling/map_edits.h"

#include <algorithm>

namespace fauna {
namespace {

/// `AnyMap` is Map or const Map.
template <class AnyMap> auto& rowsOfLayer(AnyMap& map, PaintLayer layer) {
    return *std::array{&map.terrain.rows, &map.levels, &map.blocked, &map.scenery.rows,
                       &map.zones.rows}[static_cast<std::size_t>(layer)];
}

/// Null for a layer that has none.
template <class AnyMap> auto* legendOfLayer(AnyMap& map, PaintLayer layer) {
    using Legend = decltype(&map.terrain.legend);
    return std::array<Legend, 5>{&map.terrain.legend, nullptr, nullptr, &map.scenery.legend,
                                 &map.zones.legend}[static_cast<std::size_t>(layer)];
}

char letterAt(const Names& rows, TileCoord tile) {
    return rows.empty() ? emptyTile : rows[tile.v][tile.u];
}

void dropUnusedLetters(IdMap<std::string>& legend, const Names& rows) {
    IdMap<std::string> used;
    for (const auto& entry : legend)
        if (std::ranges::any_of(
                rows, [&](const std::string& row) { return row.find(entry.second) != std::string::npos; }))
            used[entry.first] = entry.second;
    legend = std::move(used);
}

} // namespace

Map blankMap(int columns, int rows) {
    assert(std::min(columns, rows) >= 1 && std::max(columns, rows) <= maxPackMapSide);
    Map map;
    const char letter = letterFor(map.terrain.legend, standardTerrains().begin()->first);
    map.terrain.rows.assign(rows, std::string(columns, letter));
    return map;
}

void resizeMap(Map& map, int columns, int rows) {
    assert(std::min(columns, rows) >= 1 && std::max(columns, rows) <= maxPackMapSide);
    for (Names* layer : {&map.terrain.rows, &map.levels})
        if (!layer->empty()) {
            for (std::string& row : *layer)
                row.resize(columns, row.back());
            layer->resize(rows, std::string(layer->back()));
        }
    for (Names* layer : {&map.blocked, &map.scenery.rows, &map.zones.rows})
        resizeLayer(*layer, columns, rows);
}

bool isOn(const Map& map, TileCoord tile) {
    return tile.u >= 0 && tile.u < map.columns() && tile.v >= 0 && tile.v < map.rows();
}

Paint paintAt(const Map& map, PaintLayer layer, TileCoord tile) {
    assert(isOn(map, tile));
    const char letter = letterAt(rowsOfLayer(map, layer), tile);
    if (const IdMap<std::string>* legend = legendOfLayer(map, layer))
        for (const auto& [id, own] : *legend)
            if (own.front() == letter)
                return {layer, id};
    return {layer, {}, layer == PaintLayer::Level && letter == '0' ? emptyTile : letter};
}

void paintTiles(Map& map, const Paint& paint, std::span<const TileCoord> tiles) {
    IdMap<std::string>* legend = legendOfLayer(map, paint.layer);
    assert(paint.id.empty() ? paint.layer != PaintLayer::Terrain : legend != nullptr);
    const char letter = paint.id.empty() ? paint.letter : letterFor(*legend, paint.id);
    if (!paint.id.empty() && letter == emptyTile)
        return;
    Names& rows = rowsOfLayer(map, paint.layer);
    if (rows.empty())
        rows.assign(map.rows(), std::string(map.columns(), emptyTile));
    for (const TileCoord tile : tiles)
        if (isOn(map, tile))
            rows[tile.v][tile.u] = letter;
    // The file holds only what shows.
    if (legend != nullptr)
        dropUnusedLetters(*legend, rows);
    clearIfBlank(rows);
}

std::vector<TileCoord> brushStroke(TileCoord from, TileCoord to, int width) {
    assert(width >= 1);
    std::vector<TileCoord> tip;
    const double middle = (width - 1) / 2.0;
    for (int v = 0; v < width; ++v)
        for (int u = 0; u < width; ++u)
            if (length(Vec2{u - middle, v - middle}) <= middle + 0.45)
                tip.push_back({u - width / 2, v - width / 2});

    std::vector<TileCoord> tiles;
    const int across = std::abs(to.u - from.u), down = std::abs(to.v - from.v);
    TileCoord at = from;
    for (int stepsAcross = 0, stepsDown = 0; stepsAcross + stepsDown <= across + down;) {
        for (const TileCoord offset : tip)
            tiles.push_back(at + offset);
        // It steps along whichever axis it has fallen further behind on.
        if ((2 * stepsAcross + 1) * down < (2 * stepsDown + 1) * across) {
            at.u += to.u > from.u ? 1 : -1;
            ++stepsAcross;
        } else {
            at.v += to.v > from.v ? 1 : -1;
            ++stepsDown;
        }
    }
    return tiles;
}

std::vector<TileCoord> rectangleOn(const Map& map, TileCoord from, TileCoord to) {
    std::vector<TileCoord> tiles;
    for (int v = std::max(std::min(from.v, to.v), 0); v <= std::min(std::max(from.v, to.v), map.rows() - 1);
         ++v)
        for (int u = std::max(std::min(from.u, to.u), 0);
             u <= std::min(std::max(from.u, to.u), map.columns() - 1); ++u)
            tiles.push_back({u, v});
    return tiles;
}

std::vector<TileCoord> areaAround(const Map& map, PaintLayer layer, TileCoord start) {
    const Names& rows = rowsOfLayer(map, layer);
    std::vector<TileCoord> area;
    std::vector<bool> isReached(static_cast<std::size_t>(map.columns()) * map.rows());
    const auto reach = [&](TileCoord tile) {
        if (!isOn(map, tile) || letterAt(rows, tile) != letterAt(rows, start) ||
            letterAt(map.terrain.rows, tile) != letterAt(map.terrain.rows, start))
            return;
        if (const int index = tile.v * map.columns() + tile.u; !isReached[index]) {
            isReached[index] = true;
            area.push_back(tile);
        }
    };
    reach(start);
    for (std::size_t next = 0; next < area.size();) {
        const TileCoord tile = area[next++];
        for (const TileCoord side : tileSides)
            reach(tile + side);
    }
    return area;
}

} // namespace fauna
