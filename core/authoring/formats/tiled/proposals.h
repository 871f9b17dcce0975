#pragma once

#include "formats/tiled/vocabulary.h"
#include "pack/map.h"

// What a tile, a layer or a shape probably means, from the clues that the level gives.
namespace fauna::tiled {

struct Proposal {
    TileMeaning meaning = {};
    /// Each is a phrase such as "terrain set 'Water'", and is empty if there was no clue.
    std::string terrainReason = {}, blockedReason = {};
    /// Its terrain is to be the level's commonest land, which is known only when all have been proposed.
    bool takesUsualLand = false;
    /// It blocks only land. A game marks its lakes to keep its hero out, but they must stay open to fish.
    bool sparesWater = false;
};

/// What a layer is for, as its name, its class and its groups suggest.
enum class LayerRole { Ground, Props, Decor, Overhead, Blocking };

struct LayerProposal {
    LayerRole role = LayerRole::Ground;
    Proposal proposal = {};
    bool isUsed = true; ///< A hidden layer is passed over, unless it is there to mark tiles.

    /// Whether it decides what its tiles mean, even if they mean something else on other layers.
    [[nodiscard]] bool overrulesTiles() const {
        return role == LayerRole::Overhead || role == LayerRole::Blocking;
    }
};

/// Where a tile mostly lies.
struct TileSetting {
    const Layer& layer;
    const LayerProposal& layerProposal;
    bool isLowest = false; ///< No other tile lies beneath it.
};

[[nodiscard]] LayerProposal proposeForLayer(const Layer& layer, const Terrains& terrains);

/// The first clue wins. For the terrain those are properties, class, terrain set, the picture's file name,
/// the layer and colour. For blocking they are properties, collision shapes, names, the layer and size.
[[nodiscard]] Proposal proposeForTile(const Level& level, Gid gid, const TileSetting& setting,
                                      const Terrains& terrains);

/// Most shapes are a game's triggers and spawn points, and mean nothing.
[[nodiscard]] Proposal proposeForShape(const LevelObject& shape, const LayerProposal& layer,
                                       const Terrains& terrains);

} // namespace fauna::tiled
