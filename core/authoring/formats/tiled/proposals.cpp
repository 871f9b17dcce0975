#include "formats/tiled/proposals.h"

#include "formats/tiled/tile_look.h"

#include <filesystem>

namespace fauna::tiled {
namespace {

/// Makes a proposal from clues that are offered strongest first. Each fills only what is still open.
class Proposer {
public:
    explicit Proposer(const Terrains& terrains) : m_terrains(terrains) {}

    [[nodiscard]] bool hasTerrain() const { return !m_proposal.terrainReason.empty(); }
    [[nodiscard]] const Proposal& proposal() const { return m_proposal; }

    void offerTerrain(const std::string& id, const std::string& reason) {
        if (hasTerrain() || id.empty())
            return;
        m_proposal.meaning.terrain = id;
        m_proposal.terrainReason = reason;
    }

    void offerUsualLand(const std::string& reason) {
        if (hasTerrain())
            return;
        m_proposal.takesUsualLand = true;
        m_proposal.terrainReason = reason;
    }

    void offerBlocked(bool isBlocked, const std::string& reason, bool sparesWater = false) {
        if (!m_proposal.blockedReason.empty() || reason.empty())
            return;
        m_proposal.meaning.blocked = isBlocked;
        m_proposal.blockedReason = reason;
        m_proposal.sparesWater = sparesWater;
    }

    void offerProperties(const Properties& properties) {
        for (const auto& [name, value] : properties) {
            const std::string reason = "property " + inQuotes(name);
            const std::optional<bool> flag = asFlag(value);
            if (!flag) {
                if (hasWord(name, WordKind::TerrainKey))
                    offerName(value, reason);
            } else if (hasWord(name, WordKind::Collision) || hasWord(name, WordKind::Barrier)) {
                offerBlocked(*flag, reason, hasWord(name, WordKind::Collision));
            } else if (hasWord(name, WordKind::Passable)) {
                offerBlocked(!*flag, reason, true);
            } else if (*flag) {
                offerTerrain(terrainNamed(name, m_terrains), reason);
            }
        }
    }

    void offerNameAsTerrain(const std::string& name, const std::string& reason) {
        const std::string id = terrainNamed(name, m_terrains);
        // A "river bridge" is no river.
        if (hasWord(name, WordKind::Way) && (id.empty() || isWater(id)))
            offerUsualLand(reason);
        offerTerrain(id, reason);
    }

    void offerNameAsBlocked(const std::string& name, const std::string& reason) {
        const bool isHazard = hasWord(name, WordKind::Hazard) && terrainNamed(name, m_terrains).empty();
        if (isHazard || hasWord(name, WordKind::Barrier))
            offerBlocked(true, reason);
        else if (hasWord(name, WordKind::Collision))
            offerBlocked(true, reason, true);
    }

    /// For the name of a single thing, where a layer's name speaks of many.
    void offerName(const std::string& name, const std::string& reason) {
        offerNameAsTerrain(name, reason);
        offerNameAsBlocked(name, reason);
        if (hasWord(name, WordKind::Bulky))
            offerBlocked(true, reason);
    }

    /// Takes the name that most of a tile's corners have. A tile that is half water is land, so that no fish
    /// swims over its bank.
    void offerTerrainSet(const Names& corners) {
        const auto rank = [&](const std::string& name) {
            return std::pair(std::ranges::count(corners, name), !isWater(terrainNamed(name, m_terrains)));
        };
        if (const auto most = std::ranges::max_element(corners, {}, rank); most != corners.end())
            offerName(*most, "terrain set " + inQuotes(*most));
    }

    void offerLayer(const Proposal& layer) {
        if (layer.takesUsualLand)
            offerUsualLand(layer.terrainReason);
        offerTerrain(layer.meaning.terrain, layer.terrainReason);
        offerBlocked(layer.meaning.blocked, layer.blockedReason, layer.sparesWater);
    }

    /// The proposal, with water left open whatever the clues said.
    [[nodiscard]] Proposal finished() const {
        Proposal proposal = m_proposal;
        if (proposal.meaning.blocked && proposal.sparesWater && isWater(proposal.meaning.terrain)) {
            proposal.meaning.blocked = false;
            proposal.blockedReason = "open to swimmers in spite of " + proposal.blockedReason;
        }
        return proposal;
    }

private:
    [[nodiscard]] bool isWater(const std::string& id) const {
        const Shared<Terrain>* terrain = m_terrains.find(id);
        return terrain != nullptr && (*terrain)->isWater();
    }

    const Terrains& m_terrains;
    Proposal m_proposal;
};

/// Nothing if the name says nothing.
std::optional<LayerRole> roleNamed(const std::string& name) {
    if (hasWord(name, WordKind::Overhead))
        return LayerRole::Overhead;
    if (hasWord(name, WordKind::Decor))
        return LayerRole::Decor;
    if (hasWord(name, WordKind::Props) || hasWord(name, WordKind::Bulky))
        return LayerRole::Props;
    return std::nullopt;
}

/// The last resort. A tile that lets the ground show through, or is a prop, says nothing of the ground by its
/// colour.
void offerLook(Proposer& proposer, const std::optional<TileLook>& look, const TileSetting& setting,
               const Terrains& terrains) {
    constexpr double groundCover = 0.75, blockingCover = 0.5;
    const LayerRole role = setting.layerProposal.role;
    const bool hidesGround = look && look->cover >= groundCover && role == LayerRole::Ground;
    if (look && !proposer.hasTerrain() && (setting.isLowest || hidesGround))
        proposer.offerTerrain(terrainColoured(look->colour, terrains),
                              "colour " + formatColour(look->colour));
    if (setting.isLowest)
        proposer.offerUsualLand("no clue, so the commonest land");
    if (look && look->cover >= blockingCover && role == LayerRole::Props)
        proposer.offerBlocked(true, "a large prop on layer " + inQuotes(setting.layer.name));
}

} // namespace

LayerProposal proposeForLayer(const Layer& layer, const Terrains& terrains) {
    Proposer proposer(terrains);
    proposer.offerProperties(layer.properties);
    const bool declaresTerrain = proposer.hasTerrain();
    std::optional<LayerRole> role;
    for (const std::string& label : layer.labels) {
        const std::string reason = "layer " + inQuotes(label);
        // The nearest label that gives a role has the last word: "Wall shadows" are no walls.
        role = roleNamed(label);
        if (!role)
            proposer.offerNameAsTerrain(label, reason);
        if (!role || role == LayerRole::Props)
            proposer.offerNameAsBlocked(label, reason);
        if (role)
            break;
    }
    const Proposal proposal = proposer.finished();
    // Water that is marked as blocked stays open, but its hidden layer still counts.
    const bool marksTiles = declaresTerrain || proposer.proposal().meaning.blocked;
    if (proposal.meaning.blocked)
        role = LayerRole::Blocking;
    else if (declaresTerrain)
        role = LayerRole::Ground;
    return {role.value_or(LayerRole::Ground), proposal, layer.isVisible || marksTiles};
}

Proposal proposeForTile(const Level& level, Gid gid, const TileSetting& setting, const Terrains& terrains) {
    if (setting.layerProposal.role == LayerRole::Overhead && !setting.isLowest)
        return {.terrainReason = "overhead, on layer " + inQuotes(setting.layer.name)};
    const TileDetails& tile = level.detailsOf(gid);
    Proposer proposer(terrains);
    proposer.offerProperties(tile.properties);
    proposer.offerProperties(level.tilesetOf(gid).properties);
    if (tile.hasCollisionShapes)
        proposer.offerBlocked(true, "collision shape", true);
    proposer.offerName(tile.className, "class " + inQuotes(tile.className));
    proposer.offerTerrainSet(tile.terrains);
    const std::string pictureName = std::filesystem::path(tile.image.path).stem().string();
    proposer.offerName(pictureName, "picture " + inQuotes(pictureName));
    proposer.offerLayer(setting.layerProposal.proposal);
    if (setting.layer.isTileLayer)
        offerLook(proposer, lookOf(level, gid), setting, terrains);
    return proposer.finished();
}

Proposal proposeForShape(const LevelObject& shape, const LayerProposal& layer, const Terrains& terrains) {
    Proposer proposer(terrains);
    proposer.offerProperties(shape.properties);
    proposer.offerName(shape.className, "class " + inQuotes(shape.className));
    proposer.offerLayer(layer.proposal);
    return proposer.finished();
}

} // namespace fauna::tiled
