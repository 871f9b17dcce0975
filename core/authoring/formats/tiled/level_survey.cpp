#include "formats/tiled/level_survey.h"

#include "formats/tiled/shape_cells.h"

#include <cassert>

namespace fauna::tiled {
namespace {

/// How one tile is used on one layer.
struct LayerUse {
    int count = 0;
    int lowestCount = 0; ///< The cells in which no other tile lies beneath it.
    int piece = -1;
};

class Surveyor {
public:
    Surveyor(const Level& level, const Terrains& terrains)
        : m_level(level), m_terrains(terrains),
          m_isCovered(level.bounds), m_survey{.columns = level.bounds.width(),
                                              .rows = level.bounds.height()} {
        for (const Layer& layer : level.layers)
            m_layers.push_back(proposeForLayer(layer, terrains));
    }

    Survey survey() && {
        countUses();
        for (auto& [gid, uses] : m_uses)
            addTilePieces(gid, uses);
        for (int layer = 0; layer < countOf(m_layers); ++layer) {
            forEachTile(layer, [&](Pixel cell, Gid gid) { place(cell, m_uses[gid][layer].piece); });
            placeShapes(layer);
        }
        placeEmptyCells();
        settleUsualLand();
        remarkOnLayers();
        return std::move(m_survey);
    }

private:
    /// Calls `visit(cell, gid)` for each tile of a layer that lies in bounds, with its flips taken off.
    template <class Visit> void forEachTile(int index, const Visit& visit) const {
        if (!m_layers[index].isUsed)
            return;
        const Layer& layer = m_level.layers[index];
        const Vec2 offset = m_level.toCells(layer.offset);
        // An offset of half a cell or less leaves a tile mostly on its own cell.
        const auto wholeCells = [](double cells) { return roundToInt(cells * 0.999); };
        const Pixel shift{wholeCells(offset.x), wholeCells(offset.y)};
        forEachPixel(layer.cells.box().moved(shift).clippedTo(m_level.bounds), [&](Pixel cell) {
            if (const Gid gid = layer.cells[cell - shift]; gid != 0)
                visit(cell, withoutFlips(gid));
        });
        for (const LevelObject& object : layer.objects) {
            if (object.gid == 0 || !object.isVisible)
                continue;
            const Vec2 foot = m_level.toCells(footOf(object) + layer.offset);
            if (const Pixel cell{floorToInt(foot.x), floorToInt(foot.y)}; m_level.bounds.contains(cell))
                visit(cell, withoutFlips(object.gid));
        }
    }

    /// Where a tile object stands: half a cell above the middle of its bottom edge, in level pixels.
    [[nodiscard]] Vec2 footOf(const LevelObject& object) const {
        const Vec2 anchor = m_level.tilesetOf(object.gid).objectAnchor;
        const Vec2 fromAnchor{object.size.x * (0.5 - anchor.x),
                              object.size.y * (1 - anchor.y) - m_level.tileHeight / 2.0};
        return object.position + rotated(fromAnchor, direction(object.turns));
    }

    void countUses() {
        Grid<char> hasGround(m_level.bounds);
        for (int layer = 0; layer < countOf(m_layers); ++layer) {
            // Markers are not art, wherever they are in the stack.
            const bool isArt = m_level.layers[layer].isVisible && !m_layers[layer].proposal.sparesWater;
            forEachTile(layer, [&](Pixel cell, Gid gid) {
                LayerUse& use = m_uses[gid][layer];
                ++use.count;
                if (isArt && std::exchange(hasGround[cell], 1) == 0)
                    ++use.lowestCount;
            });
        }
    }

    /// A tile is judged on the layer that has most of it. Where a plain ground tile also marks a collision
    /// layer, its uses there become a piece of that layer's, so that the ground stays open.
    void addTilePieces(Gid gid, std::map<int, LayerUse>& uses) {
        const auto rank = [this](const std::pair<const int, LayerUse>& use) {
            return std::pair(!m_layers[use.first].overrulesTiles(), use.second.count);
        };
        const auto& [home, homeUse] = *std::ranges::max_element(uses, {}, rank);
        const TileSetting setting{m_level.layers[home], m_layers[home],
                                  2 * homeUse.lowestCount > homeUse.count};
        const int own = pieceFor(m_level.tilesetOf(gid).name + ":" + std::to_string(m_level.numberOf(gid)),
                                 proposeForTile(m_level, gid, setting, m_terrains), gid);
        for (auto& [layer, use] : uses) {
            const bool isOverruled =
                m_layers[layer].overrulesTiles() && m_layers[layer].role != m_layers[home].role;
            use.piece =
                isOverruled ? pieceFor("layer:" + m_level.layers[layer].name, m_layers[layer].proposal) : own;
        }
    }

    void placeShapes(int index) {
        const Layer& layer = m_level.layers[index];
        for (const LevelObject& shape : layer.objects) {
            if (shape.outline.empty() || !m_layers[index].isUsed)
                continue;
            const Proposal proposal = proposeForShape(shape, m_layers[index], m_terrains);
            Names meaning{proposal.takesUsualLand ? "land" : proposal.meaning.terrain,
                          proposal.meaning.blocked ? "blocked" : ""};
            std::erase(meaning, "");
            if (meaning.empty() || !affordShape(shape))
                continue;
            std::vector<Vec2> outline = shape.outline;
            for (Vec2& point : outline)
                point = point + m_level.toCells(layer.offset);
            const int piece = pieceFor("shapes:" + layer.name + ":" + joined(meaning, " "), proposal);
            for (const Pixel cell : cellsUnder(outline, shape.isClosed, m_level.bounds))
                place(cell, piece);
        }
    }

    /// Adds the most work that a shape can take to the total, and says whether that is still within the
    /// limit.
    bool affordShape(const LevelObject& shape) {
        const auto [left, right] = std::ranges::minmax(shape.outline, {}, &Vec2::x);
        const auto [top, bottom] = std::ranges::minmax(shape.outline, {}, &Vec2::y);
        const double width = std::min<double>(right.x - left.x + 1, maxPackMapSide);
        const double height = std::min<double>(bottom.y - top.y + 1, maxPackMapSide);
        m_shapeWork += width * height + countOf(shape.outline) * (width + height);
        return m_shapeWork <= maxShapeWork;
    }

    /// Adds the piece if its key is new.
    int pieceFor(const std::string& key, const Proposal& proposal, Gid tile = 0) {
        const auto [entry, isNew] = m_pieceByKey.try_emplace(key, countOf(m_survey.pieces));
        if (isNew)
            m_survey.pieces.push_back({key, tile, 0, proposal});
        return entry->second;
    }

    void place(Pixel cell, int piece) {
        assert(m_level.bounds.contains(cell) && isIndex(piece, m_survey.pieces));
        m_survey.placements.push_back({m_isCovered.indexOf(cell), piece});
        ++m_survey.pieces[piece].count;
        m_isCovered[cell] = 1;
    }

    /// A cell with no tile lies outside the level, unless the level's ground is one large picture.
    void placeEmptyCells() {
        const auto emptyCount = std::ranges::count(m_isCovered.cells(), 0);
        if (emptyCount == 0)
            return;
        const bool hasBackdrop = std::ranges::any_of(
            m_level.layers, [](const Layer& layer) { return layer.isVisible && !layer.image.path.empty(); });
        const bool isBlocked = !hasBackdrop && !m_uses.empty();
        const int piece = pieceFor("empty", {.meaning = {.blocked = isBlocked},
                                             .terrainReason = "the commonest land",
                                             .blockedReason = isBlocked ? "no layer has a tile there" : "",
                                             .takesUsualLand = true});
        forEachPixel(m_level.bounds, [&](Pixel cell) {
            if (m_isCovered[cell] == 0)
                place(cell, piece);
        });
        m_survey.remarks.push_back("cells that have no tile (" + std::to_string(emptyCount) +
                                   ") are proposed as " + (isBlocked ? "blocked" : "open land"));
    }

    void settleUsualLand() {
        std::map<std::string, int> counts;
        for (const Piece& piece : m_survey.pieces)
            counts[piece.proposal.meaning.terrain] += piece.count;
        const auto rank = [&](const Terrains::Entry& entry) {
            return std::pair(entry.second->walk && !entry.second->isWater(), counts[entry.first]);
        };
        m_survey.usualLand = std::ranges::max_element(m_terrains, {}, rank)->first;
        for (Piece& piece : m_survey.pieces)
            if (piece.proposal.takesUsualLand)
                piece.proposal.meaning.terrain = m_survey.usualLand;
    }

    void remarkOnLayers() {
        Names hidden;
        for (int layer = 0; layer < countOf(m_layers); ++layer)
            if (!m_layers[layer].isUsed && m_level.layers[layer].isTileLayer)
                hidden.push_back(inQuotes(m_level.layers[layer].name));
        if (!hidden.empty())
            m_survey.remarks.push_back("hidden layers were passed over: " + joined(hidden, ", "));
        if (m_shapeWork > maxShapeWork)
            m_survey.remarks.emplace_back(
                "the level has so many large shapes that the last were passed over");
    }

    /// Bounds the time and memory that shapes take. A unit is one cell, or one edge on one row.
    static constexpr double maxShapeWork = maxLevelCells;

    const Level& m_level;
    const Terrains& m_terrains;
    std::vector<LayerProposal> m_layers;           ///< One for each of the level's.
    std::map<Gid, std::map<int, LayerUse>> m_uses; ///< By tile, and then by layer.
    std::map<std::string, int> m_pieceByKey;
    Grid<char> m_isCovered; ///< 1 for each cell that has a placement.
    double m_shapeWork = 0;
    Survey m_survey;
};

} // namespace

Survey surveyLevel(const Level& level, const Terrains& terrains) {
    return Surveyor(level, terrains).survey();
}

} // namespace fauna::tiled
