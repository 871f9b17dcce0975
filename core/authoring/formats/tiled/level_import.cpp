#include "formats/tiled/level_import.h"

#include "base/utf8_text.h"
#include "catalog/compile.h"
#include "edits/map_layers.h"
#include "formats/tiled/biome_choice.h"
#include "formats/tiled/map_building.h"
#include "save/file_reading.h"

namespace fauna::tiled {
namespace {

class LevelImporter {
public:
    LevelImporter(Pack& pack, const Level& level, const LevelImport& request)
        : m_pack(pack), m_level(level), m_request(request) {}

    Diagnostics import() && {
        const auto old = m_pack.maps.find(m_request.id);
        const bool isNew = old == m_pack.maps.end();
        if (!isNew && std::ranges::any_of(m_level.tilesets, &Tileset::isMissing)) {
            note("maps/" + m_request.id +
                     " was left as it is, since it would lose its terrain; put the level's tilesets back, "
                     "and import it again",
                 Severity::Error);
            return std::move(m_notes);
        }
        // The level's art has its own trees and rocks, so none grow.
        Map map = isNew ? Map{.growsScenery = false} : *old->second;
        followTileSize(map);
        map.projection = m_level.isIsometric ? MapProjection::Isometric : MapProjection::TopDown;
        map.tiled.file = fileToRemember();
        map.tiled.corrections = m_request.corrections.value_or(map.tiled.corrections);
        lay(map);
        if (isNew)
            giveBiome(map);
        else if (map == *old->second)
            note("maps/" + m_request.id + " is already up to date");
        else
            note("this updated maps/" + m_request.id +
                 ", which keeps its corrections and what was painted on it");
        m_pack.maps[m_request.id].update([&](Map& stored) { stored = std::move(map); });
        return std::move(m_notes);
    }

private:
    void note(std::string message, Severity severity = Severity::Note) {
        m_notes.push_back({.severity = severity, .message = std::move(message), .file = m_request.path});
    }

    /// A size that the designer has given the map is kept, until the level's own changes.
    void followTileSize(Map& map) {
        if (std::exchange(map.tiled.lastImport.tileWidth, m_level.tileWidth) == m_level.tileWidth)
            return;
        map.tileSize = std::clamp(m_level.tileWidth, minTileSize, maxTileSize);
        const int height = m_level.isIsometric ? map.tileSize / 2 : map.tileSize;
        if (map.tileSize != m_level.tileWidth || height != m_level.tileHeight)
            note("its tiles are " + std::to_string(m_level.tileWidth) + " x " +
                 std::to_string(m_level.tileHeight) + " pixels and the map's are " +
                 std::to_string(map.tileSize) + " x " + std::to_string(height) +
                 ", so places in the world are scaled from those in the level");
    }

    /// It leads from the pack's folder, so that it holds in every checkout of a game's repository.
    std::string fileToRemember() {
        const FilePath full = resolvedPath(m_request.path);
        const FilePath relative = m_request.packFolder.empty()
                                      ? FilePath()
                                      : full.lexically_relative(resolvedPath(m_request.packFolder));
        std::string file = (relative.empty() ? full : relative).generic_string();
        if (isUtf8(file))
            return file;
        note("the level's path is not UTF-8, so the map cannot remember it; rename the file or its folder",
             Severity::Warning);
        return {};
    }

    void lay(Map& map) {
        const Terrains terrains = terrainsOf(m_pack);
        const Survey survey = surveyLevel(m_level, terrains);
        for (const std::string& remark : survey.remarks)
            note(remark);
        const Box before = boundsOf(map);
        followOrigin(map);
        const bool hasOwnWork = !map.levels.empty() || !map.scenery.rows.empty() || !map.zones.rows.empty() ||
                                map.terrain.rows != map.tiled.lastImport.terrain.rows ||
                                map.blocked != map.tiled.lastImport.blocked;
        // Tiled may have resized a finite level from any side, and its file does not say which.
        if (hasOwnWork && !m_level.isInfinite && before != m_level.bounds)
            note("the level's size has changed, and what was painted on the map stayed at its top left "
                 "corner; check that it still lines up",
                 Severity::Warning);
        if (hasOwnWork && before.clippedTo(m_level.bounds) != before)
            note("the level has shrunk, so whatever was painted beyond its new edge is gone",
                 Severity::Warning);
        layLevel(map, survey, terrains);
    }

    /// The level's cells that a map covered at its last import.
    static Box boundsOf(const Map& map) {
        const ImportedLevel& last = map.tiled.lastImport;
        return Box{0, 0, map.columns(), map.rows()}.moved({last.firstColumn, last.firstRow});
    }

    /// An infinite level can grow to the left and upwards, and all that is on the map must move with it.
    void followOrigin(Map& map) {
        ImportedLevel& last = map.tiled.lastImport;
        const Box bounds = m_level.bounds;
        const Pixel shift{std::exchange(last.firstColumn, bounds.left) - bounds.left,
                          std::exchange(last.firstRow, bounds.top) - bounds.top};
        if (shift == Pixel{})
            return;
        note("the map's first tile is the level's column " + std::to_string(bounds.left) + ", row " +
             std::to_string(bounds.top) + ", so places in the world are measured from there");
        for (Names* layer : {&map.terrain.rows, &map.blocked, &map.levels, &map.scenery.rows, &map.zones.rows,
                             &last.terrain.rows, &last.blocked})
            shiftLayer(*layer, shift.x, shift.y);
    }

    void giveBiome(Map& map) {
        const Result<CatalogPtr> catalog = compile(m_pack);
        if (!catalog)
            return note("the pack has errors, so no biome was chosen for the map; set its biome");
        const BiomeChoice choice = chooseBiome(**catalog, map);
        if (choice.id.empty())
            return note("the pack has no biome, so no animals live on the map yet; add one");
        map.biome = choice.id;
        note("biomes/" + choice.id + " suits its terrain best, so its animals live there");
        if (choice.leavesLandEmpty)
            note("no walker of biomes/" + choice.id + " lives on this land; add one to its spawn table",
                 Severity::Warning);
        if (choice.leavesWaterEmpty)
            note("no swimmer of biomes/" + choice.id + " lives in this water; add one to its spawn table",
                 Severity::Warning);
    }

    Pack& m_pack;
    const Level& m_level;
    const LevelImport& m_request;
    Diagnostics m_notes;
};

} // namespace

std::string levelPathOf(const Map& map, const std::string& packFolder) {
    return map.tiled.file.empty() ? "" : resolvedPath(FilePath(packFolder) / map.tiled.file).string();
}

std::string mapImportedFrom(const Pack& pack, const std::string& path, const std::string& packFolder) {
    const std::string wanted = resolvedPath(path).string();
    for (const auto& [id, map] : pack.maps)
        if (levelPathOf(*map, packFolder) == wanted)
            return id;
    return {};
}

Diagnostics importLevel(Pack& pack, const Level& level, const LevelImport& request) {
    return LevelImporter(pack, level, request).import();
}

} // namespace fauna::tiled
