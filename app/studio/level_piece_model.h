#pragma once

#include "formats/tiled/level_survey.h"

#include <QAbstractTableModel>
#include <QIcon>

#include <functional>

namespace fauna {

/// The tiles and other pieces of a Tiled level, one to a row in the survey's order, with what each means. It
/// holds the corrections while they are being made. The level, survey and terrains must outlive it.
class LevelPieceModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { TileColumn, CountColumn, TerrainColumn, BlockedColumn, ReasonColumn, ColumnCount };
    /// The role by which rows are sorted.
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int pictureSide = 32;

    LevelPieceModel(const tiled::Level& level, const tiled::Survey& survey, const tiled::Terrains& terrains,
                    IdMap<TileMeaning> corrections);

    /// They include those for tiles that the level does not use at present.
    [[nodiscard]] const IdMap<TileMeaning>& corrections() const { return m_corrections; }
    [[nodiscard]] const TileMeaning& meaningOf(int piece) const { return m_meanings[piece]; }
    [[nodiscard]] bool isCorrected(int piece) const;

    // Each sends `corrected`. A piece that is set to what was proposed for it is no longer corrected.
    void setTerrain(const std::vector<int>& pieces, const std::string& terrain);
    void setBlocked(const std::vector<int>& pieces, bool isBlocked);
    void useProposals(const std::vector<int>& pieces);

    // For a terrain's id, or for the empty one that keeps the terrain beneath.
    [[nodiscard]] QString terrainName(const std::string& id) const;
    [[nodiscard]] QIcon terrainSwatch(const std::string& id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void corrected();
    /// A row's box was clicked. The view decides which rows that changes.
    void blockedClicked(int piece, bool isBlocked);

private:
    void correct(const std::vector<int>& pieces, const std::function<void(TileMeaning&, int piece)>& change);
    [[nodiscard]] QString textOf(int piece, int column) const;
    [[nodiscard]] QString reasonFor(int piece) const;
    [[nodiscard]] QVariant sortKeyOf(int piece, int column) const;
    [[nodiscard]] QIcon pictureOf(int piece) const;

    const tiled::Level& m_level;
    const tiled::Survey& m_survey;
    const tiled::Terrains& m_terrains;
    IdMap<TileMeaning> m_corrections;
    std::vector<TileMeaning> m_meanings;     ///< For each piece, with the corrections applied.
    mutable std::map<int, QIcon> m_pictures; ///< By piece. Each is made when its row is first shown.
};

} // namespace fauna
