#pragma once

#include "play/scene.h"

// A world as a save holds it. It refers to its pack only by ids, so it outlasts changes to that pack.
// Where a row holds one of the simulation's own structs, the members that are indices are not used.
namespace fauna {

/// Where a herd, or a draw that waits for room, came from.
struct SavedGroup {
    SpawnGroup group;
    std::string species;
    std::string biome;  ///< Empty if it was placed.
    int occurrence = 0; ///< Which of the species' rows in that biome's table, from 0.
};

struct SavedHerd {
    Herd herd;
    SavedGroup origin;
    Movement moves = Movement::Walk;
    std::string habitat = {}; ///< Ids of terrains, with commas between.
};

struct SavedLook {
    std::string species;
    Seed seed = 0;
    std::string variant;
};

struct SavedGene {
    int look = 0; ///< A row of `looks`.
    std::string gene;
    double value = 0;
};

struct SavedChoice {
    int look = 0;
    std::string slot, option;
};

struct SavedAnimal {
    Animal animal;
    int herd = 0, look = 0;     ///< Rows of `herds` and `looks`.
    std::string pose, taskPose; ///< Empty for none.
    /// The tile under it, by which a restore tells whether the land has changed there.
    std::string ground;
    int groundLevel = 0;
    std::string clip = {}, taskClip = {}; ///< Empty for none.
};

enum class SightingKind { Threat, Prey, Leader };
inline constexpr std::array<std::string_view, 3> sightingKindNames{"threat", "prey", "leader"};
constexpr const auto& names(Tag<SightingKind>) {
    return sightingKindNames;
}

struct SavedSighting {
    int herd = 0;
    SightingKind kind = SightingKind::Threat;
    std::uint32_t animal = 0; ///< An id.
};

struct SavedCarcass {
    Carcass carcass;
    int look = 0;
};

struct SavedEvent {
    Event event;
    std::string species;
};

struct SavedBiome {
    std::string id;
    std::int64_t day = 0;
    double animalsPerUnit = 1; ///< The unit of its counts.
};

struct SavedCount {
    int biome = 0;           ///< A row of `biomes`.
    bool isOfRegion = false; ///< Otherwise it is the count of every region that nothing has disturbed.
    RegionKey region;
    std::string species;
    double count = 0;
};

struct SavedOrder {
    Order order; ///< The corners of its route are in `corners`.
    std::uint32_t animal = 0;
    std::string clip;
};

struct SavedCorner {
    int order = 0; ///< A row of `orders`.
    Place at;
};

struct SavedLure {
    Lure lure;
    std::string species; ///< Ids with commas between; empty for all.
};

/// Tiles that lie one after another, row by row, and are all alike.
struct SavedTiles {
    MapCell cell; ///< Its indices are into its SavedMap's two lists, and into the saved biomes.
    int count = 1;
    bool isChanged = false; ///< The game has made them differ from the pack's map.
};

/// A finite map. It has no columns if the land is generated.
struct SavedMap {
    bool isIsometric = false;
    int columns = 0, rows = 0, tileSize = minTileSize;
    MapStyle style = {};
    std::string id = {};           ///< Empty unless it is one of the pack's.
    bool keepsItsOwnBiome = false; ///< The game has not put another outside the zones.
    Names terrains = {}, kits = {};
    std::vector<SavedTiles> tiles = {};
};

struct SavedWorld {
    Seed seed = 1;
    WorldProgress progress;
    int viewWidth = frameWidth, viewHeight = frameHeight;
    bool hasDirector = true;
    SavedMap map;
    SetOf<Event::Kind> reportedKinds;
    std::uint32_t lastId = 0;
    bool needsSurvey = true; ///< As `AnimalStore::needsSurvey`. There are then no sightings.
    Spawner::State spawner;  ///< Its waiting draws are in `waiting`.

    std::vector<SavedBiome> biomes;
    std::vector<SavedCount> counts;
    std::vector<SavedLook> looks;
    std::vector<SavedGene> genes;
    std::vector<SavedChoice> choices;
    std::vector<SavedHerd> herds;
    std::vector<SavedAnimal> animals; ///< In the order of their herds.
    std::vector<SavedSighting> sightings;
    std::vector<SavedCarcass> carcasses;
    std::vector<SavedEvent> events;
    std::vector<SavedGroup> waiting;
    std::vector<SavedOrder> orders;
    std::vector<SavedCorner> corners;
    std::vector<SavedLure> lures;
};

[[nodiscard]] SavedWorld captureWorld(const World& world, const Viewport& viewport = {});

/// Fits a save that `decodeSave` has checked to a catalog. It fails only if the catalog has no biome.
[[nodiscard]] Result<std::unique_ptr<Scene>> fitSaveToPack(const SavedWorld& saved,
                                                           const CatalogPtr& catalog);

/// Which of its species' rows in the biome's table a row is, from 0.
[[nodiscard]] int occurrenceOf(const BiomePlan& biome, const SpawnRow& row);

/// The one error for bytes that are not a sound save.
[[nodiscard]] inline Failure damagedSave() {
    return failure("this is not a saved world, or it is damaged; restore another, or create a new world",
                   "save");
}

} // namespace fauna
