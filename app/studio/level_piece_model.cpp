#include "studio/level_piece_model.h"

#include "document/qt_strings.h"
#include "formats/tiled/map_building.h"
#include "formats/tiled/stamp.h"
#include "pack/pack.h"

#include <QFont>
#include <QPainter>

namespace fauna {
namespace {

/// An icon that keeps its colours in a selected row.
QIcon untintedIcon(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

LevelPieceModel::LevelPieceModel(const tiled::Level& level, const tiled::Survey& survey,
                                 const tiled::Terrains& terrains, IdMap<TileMeaning> corrections)
    : m_level(level), m_survey(survey), m_terrains(terrains), m_corrections(std::move(corrections)),
      m_meanings(tiled::meaningsOf(survey, m_corrections, terrains)) {}

bool LevelPieceModel::isCorrected(int piece) const {
    return m_meanings[piece] != m_survey.pieces[piece].proposal.meaning;
}

void LevelPieceModel::correct(const std::vector<int>& pieces,
                              const std::function<void(TileMeaning&, int piece)>& change) {
    for (const int piece : pieces) {
        change(m_meanings[piece], piece);
        if (isCorrected(piece))
            m_corrections[m_survey.pieces[piece].key] = m_meanings[piece];
        else
            m_corrections.erase(m_survey.pieces[piece].key);
    }
    Q_EMIT dataChanged(index(0, 0), index(countOf(m_meanings) - 1, ColumnCount - 1));
    Q_EMIT corrected();
}

void LevelPieceModel::setTerrain(const std::vector<int>& pieces, const std::string& terrain) {
    correct(pieces, [&](TileMeaning& meaning, int) { meaning.terrain = terrain; });
}

void LevelPieceModel::setBlocked(const std::vector<int>& pieces, bool isBlocked) {
    correct(pieces, [&](TileMeaning& meaning, int) { meaning.blocked = isBlocked; });
}

void LevelPieceModel::useProposals(const std::vector<int>& pieces) {
    correct(pieces,
            [this](TileMeaning& meaning, int piece) { meaning = m_survey.pieces[piece].proposal.meaning; });
}

QString LevelPieceModel::terrainName(const std::string& id) const {
    return id.empty() ? tr("As beneath") : toQt(displayName(id, **m_terrains.find(id)));
}

QIcon LevelPieceModel::terrainSwatch(const std::string& id) const {
    constexpr int side = 14;
    QPixmap swatch(side, side);
    swatch.fill(id.empty() ? QColor(Qt::transparent) : QColor((*m_terrains.find(id))->planColour.rgb));
    return untintedIcon(swatch);
}

int LevelPieceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_meanings);
}

int LevelPieceModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString LevelPieceModel::reasonFor(int piece) const {
    const tiled::Proposal& proposal = m_survey.pieces[piece].proposal;
    if (isCorrected(piece))
        return (proposal.meaning.blocked ? tr("Corrected from %1, blocked") : tr("Corrected from %1"))
            .arg(terrainName(proposal.meaning.terrain));
    Names reasons{proposal.terrainReason};
    if (proposal.blockedReason != proposal.terrainReason)
        reasons.push_back(proposal.blockedReason);
    std::erase(reasons, "");
    return reasons.empty() ? tr("No clue, and it lies over other ground")
                           : asSentence(joined(reasons, "; ")).chopped(1);
}

QString LevelPieceModel::textOf(int piece, int column) const {
    switch (column) {
    case TileColumn:
        return toQt(m_survey.pieces[piece].key);
    case CountColumn:
        return QString::number(m_survey.pieces[piece].count);
    case TerrainColumn:
        return terrainName(m_meanings[piece].terrain);
    case ReasonColumn:
        return reasonFor(piece);
    default:
        return {};
    }
}

QVariant LevelPieceModel::sortKeyOf(int piece, int column) const {
    switch (column) {
    case TileColumn:
        return piece;
    case CountColumn:
        return m_survey.pieces[piece].count;
    case BlockedColumn:
        return m_meanings[piece].blocked;
    default:
        return textOf(piece, column);
    }
}

QIcon LevelPieceModel::pictureOf(int piece) const {
    const auto [entry, isNew] = m_pictures.try_emplace(piece);
    if (!isNew)
        return entry->second;
    // It is drawn at twice its size, to be sharp on a dense screen too.
    QPixmap picture(2 * pictureSide, 2 * pictureSide);
    picture.fill(Qt::transparent);
    const tiled::Gid tile = m_survey.pieces[piece].tile;
    const tiled::PicturePart part = tile != 0 ? tiled::pictureOf(m_level, tile) : tiled::PicturePart();
    if (!part.box.isEmpty()) {
        const QImage sheet(reinterpret_cast<const uchar*>(part.picture->cells().data()),
                           part.picture->box().width(), part.picture->box().height(), QImage::Format_ARGB32);
        const bool shrinks = std::max(part.box.width(), part.box.height()) > picture.width();
        const QImage cut = sheet.copy(part.box.left, part.box.top, part.box.width(), part.box.height())
                               .scaled(picture.size(), Qt::KeepAspectRatio,
                                       shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        // A middle grey shows dark tiles and pale ones in either theme.
        picture.fill(Qt::gray);
        QPainter(&picture).drawImage(picture.rect().center() - cut.rect().center(), cut);
    }
    entry->second = untintedIcon(picture);
    return entry->second;
}

QVariant LevelPieceModel::data(const QModelIndex& index, int role) const {
    const int piece = index.row(), column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(piece, column);
    if (role == sortRole)
        return sortKeyOf(piece, column);
    if (role == Qt::ToolTipRole && (column == TileColumn || column == ReasonColumn))
        return asTip(textOf(piece, column));
    if (role == Qt::DecorationRole && column == TileColumn)
        return pictureOf(piece);
    if (role == Qt::DecorationRole && column == TerrainColumn)
        return terrainSwatch(m_meanings[piece].terrain);
    if (role == Qt::CheckStateRole && column == BlockedColumn)
        return m_meanings[piece].blocked ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::TextAlignmentRole && column == CountColumn)
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::FontRole && column == ReasonColumn && isCorrected(piece)) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

QVariant LevelPieceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Tile"), tr("Cells"), tr("Terrain"), tr("Blocked"), tr("Why")}.value(section);
}

Qt::ItemFlags LevelPieceModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == BlockedColumn);
}

bool LevelPieceModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || index.column() != BlockedColumn)
        return false;
    Q_EMIT blockedClicked(index.row(), value.toInt() == Qt::Checked);
    return true;
}

} // namespace fauna
