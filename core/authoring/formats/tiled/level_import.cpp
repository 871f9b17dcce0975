#include "formats/tiled/level_import.h"

#include "base/utf8_text.h"
#include "catalog/compile.h"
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
        Map map = isNew ? newMap() : *old->second;
        map.projection = m_level.isIsometric ? MapProjection::Isometric : MapProjection::TopDown;
        map.tiled.file = fileToRemember();
        map.tiled.tiles = m_request.corrections.value_or(map.tiled.tiles);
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

    /// The level's art has its own trees and rocks, so none grow.
    Map newMap() {
        Map map{.tileSize = std::clamp(m_level.tileWidth, minTileSize, maxTileSize), .growsScenery = false};
        const int height = m_level.isIsometric ? map.tileSize / 2 : map.tileSize;
        if (map.tileSize != m_level.tileWidth || height != m_level.tileHeight)
            note("its tiles are " + std::to_string(m_level.tileWidth) + " x " +
                 std::to_string(m_level.tileHeight) + " pixels and the map's are " +
                 std::to_string(map.tileSize) + " x " + std::to_string(height) +
                 ", so places in the world are scaled from those in the level");
        return map;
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
        const bool isPainted = !map.levels.empty() || !map.scenery.rows.empty() || !map.zones.rows.empty() ||
                               !map.tiled.painted.empty();
        if (isPainted && (map.columns() != survey.columns || map.rows() != survey.rows))
            note("the level's size has changed, and what was painted on the map stayed at its top left "
                 "corner; "
                 "check that it still lines up",
                 Severity::Warning);
        layLevel(map, survey, terrains);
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
