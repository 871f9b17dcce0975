#include "edits/map_layers.h"

#include <algorithm>

namespace fauna {
namespace {

/// An heir that is new to the legend takes over the letter, so that no row changes.
template <Section folder>
void replaceInLayer(MapLayer<folder>& layer, const std::string& id, const std::string& heir) {
    const std::string* own = layer.legend.find(id);
    if (own == nullptr)
        return;
    const std::string letter = *own;
    const std::string* heirsLetter = layer.legend.find(heir);
    const bool isHeirNew = !heir.empty() && heirsLetter == nullptr;
    if (!isHeirNew && !letter.empty()) {
        const char replacement =
            heirsLetter != nullptr && !heirsLetter->empty() ? heirsLetter->front() : emptyTile;
        for (std::string& row : layer.rows)
            std::ranges::replace(row, letter.front(), replacement);
    }
    layer.legend.erase(id);
    if (isHeirNew)
        layer.legend[heir] = letter;
}

} // namespace

char letterFor(IdMap<std::string>& legend, const std::string& id) {
    if (const std::string* known = legend.find(id); known != nullptr && !known->empty())
        return known->front();
    constexpr std::string_view others = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (const char letter : id + std::string(others)) {
        const bool isTaken = std::any_of(legend.begin(), legend.end(),
                                         [&](const auto& entry) { return entry.second.starts_with(letter); });
        if (!isTaken && others.find(letter) != std::string_view::npos) {
            legend[id] = {letter};
            return letter;
        }
    }
    return emptyTile;
}

void resizeLayer(Names& layer, int columns, int rows) {
    if (layer.empty())
        return;
    layer.resize(rows);
    for (std::string& row : layer)
        row.resize(columns, emptyTile);
}

void shiftLayer(Names& layer, int columns, int rows) {
    if (layer.empty())
        return;
    // What moves further than this is off any map.
    const auto shift = [](auto& items, int by, const auto& blank) {
        if (by > 0)
            items.insert(items.begin(), std::min(by, maxPackMapSide), blank);
        else
            items.erase(items.begin(), items.begin() + std::min(-by, countOf(items)));
    };
    for (std::string& row : layer)
        shift(row, columns, emptyTile);
    shift(layer, rows, std::string());
}

void clearIfBlank(Names& layer) {
    const auto isBlank = [](const std::string& row) {
        return row.find_first_not_of(emptyTile) == std::string::npos;
    };
    if (std::ranges::all_of(layer, isBlank))
        layer.clear();
}

void replaceOnMaps(Pack& pack, const EntityRef& entity, const std::string& heir) {
    for (auto& entry : pack.maps) {
        Map map = *entry.second;
        if (entity.section == Section::Terrains)
            for (MapLayer<Section::Terrains>* layer : {&map.terrain, &map.tiled.lastImport.terrain})
                replaceInLayer(*layer, entity.id, heir.empty() ? standardTerrains().begin()->first : heir);
        else if (entity.section == Section::Kits)
            replaceInLayer(map.scenery, entity.id, heir);
        else if (entity.section == Section::Biomes)
            replaceInLayer(map.zones, entity.id, heir);
        if (map != *entry.second)
            entry.second.update([&](Map& own) { own = std::move(map); });
    }
}

} // namespace fauna
